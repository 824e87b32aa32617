//! Diagnostics for people, drawn by miette.

use std::fmt::{self, Display};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
    SourceCode, SourceSpan, SpanContents,
};

use super::presentation::StreamStyle;
use crate::interpreter::PlacedDiagnostic;
use crate::syntax::{DiagnosticCode, FileExcerpt, Severity};
use crate::text::{joined, printable, sanitised};

/// Columns that miette's margin takes from the line.
const MARGIN: usize = 12;
const PIPE_WIDTH: usize = 100;
const NARROWEST_WIDTH: usize = 40;

/// Draws diagnostics for one terminal or pipe.
pub struct DiagnosticRenderer {
    handler: GraphicalReportHandler,
    width: usize,
}

impl DiagnosticRenderer {
    pub fn new(style: StreamStyle) -> Self {
        let theme = if style.has_colour {
            GraphicalTheme::unicode()
        } else {
            GraphicalTheme::unicode_nocolor()
        };
        let width = style.width().unwrap_or(PIPE_WIDTH).max(NARROWEST_WIDTH);
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_width(width)
            .with_links(false)
            .with_context_lines(0)
            .with_break_words(false)
            .with_word_separator(textwrap::WordSeparator::AsciiSpace)
            .with_word_splitter(textwrap::WordSplitter::NoHyphenation);
        Self { handler, width }
    }

    pub fn render(&self, placed: &PlacedDiagnostic) -> String {
        let PlacedDiagnostic { diagnostic, place, backtrace } = placed;
        // A fault in a data file is shown there, and the command that read it is only named.
        let shown_place = diagnostic.data.as_ref().or(place.as_ref());
        let mut message = vec![diagnostic.message.clone()];
        if let (Some(_), Some(command)) = (&diagnostic.data, place) {
            message.push(format!("read by {}:{}", command.file, command.excerpt.line));
        }
        message.extend_from_slice(backtrace);

        let drawable = Drawable {
            severity: diagnostic.severity,
            code: diagnostic.code,
            message: safe_lines(message.iter().map(String::as_str)),
            help: diagnostic.help.as_ref().map(|help| safe_lines(help.split('\n'))),
            snippet: shown_place.map(|place| Snippet::new(place, self.width - MARGIN)),
        };
        let mut drawn = String::new();
        // Writing to a string cannot fail.
        let _ = self.handler.render_report(&mut drawn, &drawable);
        // The blank line goes between diagnostics, not between a code and its message.
        drawn.replacen("\n\n", "\n", 1) + "\n"
    }
}

/// The lines as one text, with no other character that a terminal would obey.
fn safe_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    joined(lines.map(sanitised), "\n")
}

/// The part of a line around a span. miette would print a long line whole, and pass control
/// characters on to the terminal.
#[derive(Debug)]
struct Snippet {
    file: String,
    line: usize,
    column: usize,
    text: String,
    span: SourceSpan,
}

impl Snippet {
    /// Keeps at most `room` characters of the line.
    fn new(FileExcerpt { file, excerpt }: &FileExcerpt, room: usize) -> Self {
        let before = &excerpt.text[..excerpt.span.start];
        let marked = &excerpt.text[excerpt.span.clone()];
        let after = &excerpt.text[excerpt.span.end..];
        // Counting stops once a part is known not to fit, as a line can be a mebibyte long.
        let length = |part: &str| part.chars().take(room + 1).count();

        // What leads up to the span gets the room that the rest leaves, and at least a third.
        let rest_length = length(marked) + length(after);
        let lead_length = room.saturating_sub(rest_length).max(room / 3).min(length(before));
        let marked_room = room - lead_length;
        let after_room = marked_room.saturating_sub(length(marked));

        let mut text = String::new();
        if lead_length < length(before) {
            text.push('…');
        }
        let lead_backwards: Vec<char> = before.chars().rev().take(lead_length).collect();
        text.extend(lead_backwards.into_iter().rev().map(printable));
        let start = text.len();
        text.extend(marked.chars().take(marked_room).map(printable));
        let end = text.len();
        text.extend(after.chars().take(after_room).map(printable));
        if lead_length + rest_length > room {
            text.push('…');
        }
        // Without a newline after it, a label at the very end is not drawn.
        text.push('\n');

        Self {
            file: sanitised(file).into_owned(),
            line: excerpt.line,
            column: excerpt.column(),
            text,
            span: (start..end).into(),
        }
    }
}

impl SourceCode for Snippet {
    /// Gives the whole snippet, whatever is asked for. miette counts lines and columns from 0.
    fn read_span<'a>(
        &'a self,
        _span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let whole = (0..self.text.len()).into();
        let line_count = 1;
        Ok(Box::new(MietteSpanContents::new_named(
            self.file.clone(),
            self.text.as_bytes(),
            whole,
            self.line.saturating_sub(1),
            self.column - 1,
            line_count,
        )))
    }
}

/// A diagnostic in the form that miette draws.
#[derive(Debug)]
struct Drawable {
    severity: Severity,
    code: DiagnosticCode,
    message: String,
    help: Option<String>,
    snippet: Option<Snippet>,
}

impl Display for Drawable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Drawable {}

impl miette::Diagnostic for Drawable {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(format!("{} {}", self.severity.name(), self.code)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Note => miette::Severity::Advice,
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.snippet.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(None, self.snippet.as_ref()?.span);
        Some(Box::new(std::iter::once(label)))
    }
}
