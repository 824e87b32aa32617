//! Text with styles kept to one side, so that one report serves pipes, terminals and `EXPECT`.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use owo_colors::OwoColorize;

use crate::text::sanitised;

/// What a stretch of text is, rather than how it looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Heading,
    Faint,
    /// Faint without the use of colour.
    Dim,
    Keyword,
    Accent,
    Good,
    Caution,
    Bad,
}

impl Style {
    /// Appends `text` with the terminal codes for this style.
    pub fn paint(self, text: &str, out: &mut String) {
        let plain = owo_colors::Style::new();
        let style = match self {
            Self::Plain => plain,
            Self::Heading => plain.bold(),
            Self::Faint => plain.bright_black(),
            Self::Dim => plain.dimmed(),
            Self::Keyword => plain.cyan().bold(),
            Self::Accent => plain.cyan(),
            Self::Good => plain.green(),
            Self::Caution => plain.yellow(),
            Self::Bad => plain.red(),
        };
        let _ = write!(out, "{}", text.style(style));
    }
}

/// Lines of output. Whatever is pushed is made safe for a terminal.
#[derive(Debug, Default)]
pub struct Text {
    plain: String,
    runs: Vec<(Range<usize>, Style)>,
    width: Option<usize>,
}

impl Text {
    /// Text for a terminal this many columns wide, or for a pipe.
    pub fn new(width: Option<usize>) -> Self {
        Self { width, ..Self::default() }
    }

    pub fn width(&self) -> Option<usize> {
        self.width
    }

    pub fn push(&mut self, text: impl Display) -> &mut Self {
        let _ = write!(self, "{text}");
        self
    }

    pub fn styled(&mut self, style: Style, text: impl Display) -> &mut Self {
        let start = self.plain.len();
        self.push(text);
        if style != Style::Plain {
            self.runs.push((start..self.plain.len(), style));
        }
        self
    }

    pub fn end_line(&mut self) -> &mut Self {
        self.plain.push('\n');
        self
    }

    pub fn line(&mut self, text: impl Display) -> &mut Self {
        self.push(text).end_line()
    }

    pub fn heading(&mut self, text: impl Display) -> &mut Self {
        self.styled(Style::Heading, text).end_line()
    }

    /// A paragraph that goes on from column `indent`, wrapped to the terminal or to 80 columns.
    pub fn wrapped(&mut self, indent: usize, paragraph: &str) -> &mut Self {
        let room = self.width.unwrap_or(80).min(100).saturating_sub(indent).max(20);
        for (index, line) in textwrap::wrap(paragraph, room).iter().enumerate() {
            let margin = if index == 0 { 0 } else { indent };
            self.line(format_args!("{:margin$}{line}", ""));
        }
        self
    }

    /// One line in a pipe, and wrapped on a terminal.
    pub fn flowing(&mut self, indent: usize, paragraph: &str) -> &mut Self {
        if self.width.is_some() { self.wrapped(indent, paragraph) } else { self.line(paragraph) }
    }

    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// Appends the text to `out`, in colour or not.
    pub fn render(&self, colour: bool, out: &mut String) {
        let mut done = 0;
        for (run, style) in self.runs.iter().filter(|_| colour) {
            out.push_str(&self.plain[done..run.start]);
            style.paint(&self.plain[run.clone()], out);
            done = run.end;
        }
        out.push_str(&self.plain[done..]);
    }
}

impl Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.plain.push_str(&sanitised(text));
        Ok(())
    }
}
