//! Diagnostics for people, drawn by miette.

use std::fmt::{self, Display};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::Notice;
use crate::syntax::{FileExcerpt, Severity};
use crate::text::{printable, sanitised};

/// Columns that miette's margin takes from the line.
const MARGIN: usize = 12;

/// Draws notices for one terminal or pipe.
pub struct Renderer {
    handler: GraphicalReportHandler,
    width: usize,
}

impl Renderer {
    pub fn new(colour: bool, width: Option<usize>) -> Self {
        let theme =
            if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let width = width.unwrap_or(100).max(40);
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_width(width)
            .with_links(false)
            .with_context_lines(0)
            .with_break_words(false)
            .with_word_separator(textwrap::WordSeparator::AsciiSpace)
            .with_word_splitter(textwrap::WordSplitter::NoHyphenation);
        Self { handler, width }
    }

    pub fn render(&self, notice: &Notice, out: &mut String) {
        let diagnostic = &notice.diagnostic;
        let window = |place| Window::new(place, self.width - MARGIN);
        let in_script = notice.place.as_ref().map(window);
        // A fault in a data file is shown there, and the command that read it is only named.
        let (shown, read_by) = match (&diagnostic.data, &notice.place) {
            (Some(data), Some(FileExcerpt { file, excerpt })) => {
                (Some(window(data)), Some(format!("read by {file}:{}", excerpt.line)))
            }
            (data, _) => (data.as_ref().map(window).or(in_script), None),
        };
        let trail = read_by.iter().chain(&notice.trail).map(String::as_str);
        let lines = |lines: &mut dyn Iterator<Item = &str>| {
            lines.map(sanitised).collect::<Vec<_>>().join("\n")
        };
        let drawable = Drawable {
            notice,
            message: lines(&mut [diagnostic.message.as_str()].into_iter().chain(trail)),
            help: diagnostic.help.as_ref().map(|help| lines(&mut help.split('\n'))),
            window: shown,
        };
        let mut drawn = String::new();
        let _ = self.handler.render_report(&mut drawn, &drawable);
        // The blank line goes between diagnostics, not between a code and its message.
        out.push_str(&drawn.replacen("\n\n", "\n", 1));
        out.push('\n');
    }
}

/// The part of a line round a span. miette would print a long line whole, and pass control
/// characters on to the terminal.
#[derive(Debug)]
struct Window {
    file: String,
    line: usize,
    column: usize,
    text: String,
    span: SourceSpan,
}

impl Window {
    fn new(FileExcerpt { file, excerpt }: &FileExcerpt, room: usize) -> Self {
        let (text, span) = (&excerpt.text, &excerpt.span);
        let (before, marked, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let length = |part: &str| part.chars().take(room + 1).count();
        let lead =
            length(before).min(room.saturating_sub(length(marked) + length(after)).max(room / 3));
        let is_cut = lead < length(before);

        let mut shown = String::from(if is_cut { "…" } else { "" });
        let kept: Vec<char> = before.chars().rev().take(lead).collect();
        shown.extend(kept.into_iter().rev().map(printable));
        let start = shown.len();
        shown.extend(marked.chars().take(room - lead).map(printable));
        let end = shown.len();
        shown.extend(
            after.chars().take((room - lead).saturating_sub(length(marked))).map(printable),
        );
        if lead + length(marked) + length(after) > room {
            shown.push('…');
        }
        // Without a newline after it, a label at the very end is not drawn.
        shown.push('\n');
        let file = sanitised(file).into_owned();
        Self {
            file,
            line: excerpt.line,
            column: excerpt.column(),
            text: shown,
            span: (start..end).into(),
        }
    }
}

impl SourceCode for Window {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let (name, whole) = (self.file.clone(), (0..self.text.len()).into());
        let (line, column) = (self.line.saturating_sub(1), self.column - 1);
        Ok(Box::new(MietteSpanContents::new_named(
            name,
            self.text.as_bytes(),
            whole,
            line,
            column,
            1,
        )))
    }
}

#[derive(Debug)]
struct Drawable<'a> {
    notice: &'a Notice,
    message: String,
    help: Option<String>,
    window: Option<Window>,
}

impl Display for Drawable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Drawable<'_> {}

impl miette::Diagnostic for Drawable<'_> {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        let diagnostic = &self.notice.diagnostic;
        Some(Box::new(format!("{} {}", diagnostic.severity.name(), diagnostic.code)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.notice.diagnostic.severity {
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.window.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(None, self.window.as_ref()?.span);
        Some(Box::new(std::iter::once(label)))
    }
}
