//! Filling `${name}` in, and finding the way back to what was written.

use std::ops::Range;

use super::variables::Variables;
use crate::limits;
use crate::syntax::{Diagnostic, LimitCode, ScriptCode, ToDiagnostic};
use crate::text::{abridged, nearest};

const OPENING: &str = "${";
/// Variables looked at for a "did you mean".
const MOST_NAMES_COMPARED: usize = 1000;

/// Why a line could not be expanded, and the bytes of it to blame.
#[derive(Debug)]
pub struct ExpansionError {
    pub cause: ExpansionCause,
    pub span: Range<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExpansionCause {
    #[error("there is no variable called {name}")]
    Unknown { name: String, nearest: Option<String> },
    #[error("this `${{` has no name and `}}` after it")]
    Malformed,
    #[error(
        "with its variables filled in, this line is longer than the limit of {}",
        limits::in_mebibytes(limits::LINE_BYTES)
    )]
    LineTooLong,
}

impl ToDiagnostic for ExpansionCause {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::Unknown { nearest: Some(nearest), .. } => self
                .to_error(ScriptCode::UnknownVariable)
                .with_help(format!("did you mean ${{{nearest}}}?")),
            Self::Unknown { name, nearest: None } => {
                self.to_error(ScriptCode::UnknownVariable).with_help(format!(
                    "set it first with `LET {name} = text`, or write `$${{` for a literal `${{`"
                ))
            }
            Self::Malformed => self
                .to_error(ScriptCode::MalformedVariable)
                .with_help("write `${name}` for a variable, or `$${` for a literal `${`"),
            Self::LineTooLong => self.to_error(LimitCode::Line),
        }
    }
}

/// A line with its variables filled in.
pub struct Expansion {
    pub text: String,
    substitutions: Vec<Substitution>,
}

/// Where one `${name}` is in the line as written, and where its value is in the expanded text.
struct Substitution {
    written: Range<usize>,
    expanded: Range<usize>,
}

impl Expansion {
    /// A span of the expanded text as a span of the line. One that touches a value covers its
    /// whole `${name}`.
    pub fn as_written(&self, span: Range<usize>) -> Range<usize> {
        // The last substitution at or before each end decides where that end moves to.
        let Range { mut start, mut end } = span;
        for Substitution { written, expanded } in &self.substitutions {
            if span.start >= expanded.end {
                start = written.end + (span.start - expanded.end);
            } else if span.start >= expanded.start {
                start = written.start;
            }
            if span.end > expanded.start {
                end = written.end + span.end.saturating_sub(expanded.end);
            }
        }
        start..end.max(start)
    }
}

/// Fills in a line's variables, once: a value is never expanded in its turn.
pub fn expand(line: &str, variables: &Variables) -> Result<Expansion, ExpansionError> {
    let mut text = String::new();
    let mut substitutions = Vec::new();
    let mut copied = 0;
    while let Some(distance) = line[copied..].find(OPENING) {
        let opening = copied + distance;
        let is_escaped = line[copied..opening].ends_with('$');
        let (written, value) = if is_escaped {
            (opening - 1..opening + OPENING.len(), OPENING.to_owned())
        } else {
            look_up(line, opening, variables)?
        };

        text += &line[copied..written.start];
        let expanded = text.len()..text.len() + value.len();
        text += &value;
        copied = written.end;
        if text.len() + line[copied..].len() > limits::LINE_BYTES {
            return Err(ExpansionError { cause: ExpansionCause::LineTooLong, span: written });
        }
        substitutions.push(Substitution { written, expanded });
    }
    text += &line[copied..];
    Ok(Expansion { text, substitutions })
}

/// The span and value of the `${name}` that starts at `opening`.
fn look_up(
    line: &str,
    opening: usize,
    variables: &Variables,
) -> Result<(Range<usize>, String), ExpansionError> {
    let name_start = opening + OPENING.len();
    let malformed = ExpansionError { cause: ExpansionCause::Malformed, span: opening..name_start };
    let Some((name, _)) = line[name_start..].split_once('}') else { return Err(malformed) };
    let span = opening..name_start + name.len() + "}".len();
    if let Some(value) = variables.get(name) {
        return Ok((span, value));
    }
    if !Variables::is_name(name) {
        return Err(malformed);
    }
    let nearest = nearest(name, variables.names().take(MOST_NAMES_COMPARED)).map(abridged);
    Err(ExpansionError { cause: ExpansionCause::Unknown { name: abridged(name), nearest }, span })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variables() -> Variables {
        let mut variables = Variables::new(|| "2026-01-01");
        variables.assign("a", "${today} one".into());
        variables.assign("none", String::new());
        variables
    }

    #[test]
    fn values_and_escapes_are_not_expanded_again() {
        let expansion = expand("${a} $${a} $5 ${today}", &variables()).unwrap();
        assert_eq!(expansion.text, "${today} one ${a} $5 2026-01-01");
    }

    #[test]
    fn spans_lead_back_to_what_was_written() {
        let line = "x ${a} y${none} z";
        let expansion = expand(line, &variables()).unwrap();
        let written = |part: &str| {
            let start = expansion.text.rfind(part).unwrap();
            &line[expansion.as_written(start..start + part.len())]
        };
        assert_eq!(["x", "one", "e y", "z"].map(written), ["x", "${a}", "${a} y", "z"]);
    }
}
