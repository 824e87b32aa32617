//! The one object a line that `--json` prints.

use std::fmt::Write;

use serde::Serialize;

use crate::interpreter::{Origin, PlacedDiagnostic};
use crate::render::Report;
use crate::syntax::FileExcerpt;
use crate::text::printable;

/// What became of one command, or of one item of a batch.
#[derive(Serialize)]
pub struct JsonRecord<'a> {
    file: &'a str,
    line: usize,
    command: Option<&'a str>,
    ok: bool,
    result: Option<&'a dyn Report>,
    diagnostics: Vec<JsonDiagnostic<'a>>,
    notes: Vec<JsonDiagnostic<'a>>,
}

impl<'a> JsonRecord<'a> {
    pub fn new(
        origin: &'a Origin,
        ok: bool,
        result: Option<&'a dyn Report>,
        diagnostics: &'a [PlacedDiagnostic],
        notes: &'a [PlacedDiagnostic],
    ) -> Self {
        Self {
            file: &origin.file,
            line: origin.line,
            command: origin.command,
            ok,
            result,
            diagnostics: diagnostics.iter().map(JsonDiagnostic::from).collect(),
            notes: notes.iter().map(JsonDiagnostic::from).collect(),
        }
    }

    /// Appends the record as a line of JSON.
    pub fn write(&self, out: &mut String) {
        // Reports are plain structs with text keys, so nothing here can fail to serialise.
        let json = serde_json::to_string(self).unwrap_or_default();
        // Left to grow, the buffer could take twice the room of a very long record.
        out.reserve(json.len() + 1);
        // JSON allows DEL and the C1 controls unescaped, but a terminal would obey them.
        for character in json.chars() {
            if printable(character) == character {
                out.push(character);
            } else {
                let _ = write!(out, "\\u{:04x}", u32::from(character));
            }
        }
        out.push('\n');
    }
}

#[derive(Serialize)]
struct JsonDiagnostic<'a> {
    code: &'a str,
    severity: &'a str,
    message: &'a str,
    help: Option<&'a str>,
    span: Option<JsonSpan<'a>>,
    data_span: Option<JsonSpan<'a>>,
    trail: &'a [String],
}

impl<'a> From<&'a PlacedDiagnostic> for JsonDiagnostic<'a> {
    fn from(PlacedDiagnostic { diagnostic, place, backtrace }: &'a PlacedDiagnostic) -> Self {
        Self {
            code: diagnostic.code.as_str(),
            severity: diagnostic.severity.name(),
            message: &diagnostic.message,
            help: diagnostic.help.as_deref(),
            span: place.as_ref().map(JsonSpan::from),
            data_span: diagnostic.data.as_ref().map(JsonSpan::from),
            trail: backtrace,
        }
    }
}

#[derive(Serialize)]
struct JsonSpan<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    length: usize,
}

impl<'a> From<&'a FileExcerpt> for JsonSpan<'a> {
    fn from(FileExcerpt { file, excerpt }: &'a FileExcerpt) -> Self {
        Self { file, line: excerpt.line, column: excerpt.column(), length: excerpt.length() }
    }
}
