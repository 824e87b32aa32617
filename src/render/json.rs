//! The one object a line that `--json` prints.

use std::fmt::Write;

use serde::{Serialize, Serializer};

use super::{Notice, Report};
use crate::syntax::FileExcerpt;
use crate::text::printable;

/// What became of one command.
#[derive(Serialize)]
pub struct Record<'a> {
    pub file: &'a str,
    pub line: usize,
    pub command: Option<&'a str>,
    pub ok: bool,
    pub result: Option<&'a dyn Report>,
    pub diagnostics: &'a [Notice],
}

impl Record<'_> {
    /// Appends the record as a line of JSON.
    pub fn write(&self, out: &mut String) {
        // Reports are plain structs with text keys, so nothing here can fail to serialise.
        let json = serde_json::to_string(self).unwrap_or_default();
        // JSON allows DEL and the C1 controls unescaped, but a terminal would obey them.
        for c in json.chars() {
            if printable(c) == c {
                out.push(c);
            } else {
                let _ = write!(out, "\\u{:04x}", u32::from(c));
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

impl Serialize for Notice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let diagnostic = &self.diagnostic;
        JsonDiagnostic {
            code: diagnostic.code,
            severity: diagnostic.severity.name(),
            message: &diagnostic.message,
            help: diagnostic.help.as_deref(),
            span: self.place.as_ref().map(JsonSpan::from),
            data_span: diagnostic.data.as_ref().map(JsonSpan::from),
            trail: &self.trail,
        }
        .serialize(serializer)
    }
}
