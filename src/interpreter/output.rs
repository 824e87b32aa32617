//! What a command's reply and diagnostics look like in each output format.

use std::rc::Rc;

use crate::commands::Reply;
use crate::limits;
use crate::render::{Notice, Record, Renderer, Report, Text};
use crate::syntax::Severity;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
    /// Results with a line a diagnostic among them, as `carrel test` compares them.
    Golden,
}

/// How output should look.
#[derive(Debug, Clone, Default)]
pub struct Presentation {
    pub format: Format,
    pub colour_results: bool,
    pub colour_diagnostics: bool,
    /// Whether each stream is a terminal, whose width is then followed.
    pub results_on_terminal: bool,
    pub diagnostics_on_terminal: bool,
    pub confirmations: bool,
}

impl Presentation {
    pub fn diagnostics_width(&self) -> Option<usize> {
        terminal_width(self.diagnostics_on_terminal)
    }
}

/// Which command some output belongs to.
#[derive(Clone)]
pub struct Origin {
    pub file: Rc<str>,
    pub line: usize,
    /// Worked out only for JSON.
    pub command: Option<&'static str>,
}

/// A reply, borrowed for printing.
#[derive(Clone, Copy)]
pub enum Said<'a> {
    Nothing,
    Answer(&'a dyn Report),
    Confirmation(&'a dyn Report),
}

impl<'a> From<&'a Reply> for Said<'a> {
    fn from(reply: &'a Reply) -> Self {
        match reply {
            Reply::Answer(report) => Self::Answer(report.as_ref()),
            Reply::Confirmation(report) => Self::Confirmation(report.as_ref()),
            Reply::Streamed => Self::Nothing,
        }
    }
}

/// Output for the two streams. Diagnostics print first.
#[derive(Default)]
pub struct Printed {
    pub diagnostics: String,
    pub results: String,
}

pub struct Printer {
    pub presentation: Presentation,
    /// The plain text of the last command's answer, or at least the end of it.
    last_output: String,
}

impl Printer {
    pub fn new(presentation: Presentation) -> Self {
        Self { presentation, last_output: String::new() }
    }

    pub fn last_output(&self) -> &str {
        let start = self.last_output.len().saturating_sub(limits::EXPECT_BYTES);
        &self.last_output[self.last_output.ceil_char_boundary(start)..]
    }

    pub fn forget_last_output(&mut self) {
        self.last_output.clear();
    }

    pub fn print(&mut self, origin: &Origin, said: Said, notices: &[Notice], out: &mut Printed) {
        let Presentation { format, confirmations, .. } = self.presentation;
        match said {
            Said::Nothing if notices.is_empty() => {}
            Said::Nothing => self.print_notices(origin, None, notices, out),
            Said::Answer(report) | Said::Confirmation(report) => {
                self.print_notices(origin, Some(report), notices, out);
                let is_answer = matches!(said, Said::Answer(_));
                if is_answer || (confirmations && format == Format::Text) {
                    self.print_text(report, is_answer, out);
                }
            }
        }
    }

    /// Prints the diagnostics, which in JSON takes the whole record.
    fn print_notices(
        &self,
        origin: &Origin,
        result: Option<&dyn Report>,
        notices: &[Notice],
        out: &mut Printed,
    ) {
        match self.presentation.format {
            Format::Json => {
                let ok =
                    notices.iter().all(|notice| notice.diagnostic.severity == Severity::Warning);
                let Origin { ref file, line, command } = *origin;
                Record { file, line, command, ok, result, diagnostics: notices }
                    .write(&mut out.results);
            }
            Format::Golden => out.results.extend(notices.iter().map(Notice::summary)),
            Format::Text => notices.iter().for_each(|notice| self.draw(notice, out)),
        }
    }

    pub fn draw(&self, notice: &Notice, out: &mut Printed) {
        let renderer = Renderer::new(
            self.presentation.colour_diagnostics,
            self.presentation.diagnostics_width(),
        );
        renderer.render(notice, &mut out.diagnostics);
    }

    fn print_text(&mut self, report: &dyn Report, is_answer: bool, out: &mut Printed) {
        let mut text = Text::new(terminal_width(self.presentation.results_on_terminal));
        report.write(&mut text);
        if self.presentation.format != Format::Json {
            text.render(self.presentation.colour_results, &mut out.results);
        }
        if is_answer {
            // Trimming only when it has doubled keeps a long batch linear.
            if self.last_output.len() > 2 * limits::EXPECT_BYTES {
                self.last_output = self.last_output().to_owned();
            }
            self.last_output.push_str(text.plain());
        }
    }
}

fn terminal_width(is_terminal: bool) -> Option<usize> {
    is_terminal.then(terminal_size::terminal_size).flatten().map(|(width, _)| width.0.into())
}
