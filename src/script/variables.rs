//! `${name}` and what it stands for.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use crate::limits;
use crate::syntax::{self, Diagnostic, Explain, Rule};
use crate::text::{abridged, nearest};

/// Why a line could not be expanded.
#[derive(Debug, thiserror::Error)]
pub enum ExpansionError {
    #[error("there is no variable called {name}")]
    Unknown { name: String, nearest: Option<String> },
    #[error("this `${{` has no name and `}}` after it")]
    Malformed,
    #[error("with its variables filled in, this line is longer than the limit of 1 MiB")]
    LineTooLong,
    #[error("this block is longer than the limit of 64 MiB")]
    BlockTooLong,
    #[error("the variables would hold more than the limit of 64 MiB")]
    TooMuch,
}

impl Explain for ExpansionError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Unknown { name, nearest } => {
                self.coded("script::unknown_variable").with_help(match nearest {
                    Some(nearest) => format!("did you mean ${{{nearest}}}?"),
                    None => format!(
                        "set it first with `LET {name} = text`, or write `$${{` for a literal `${{`"
                    ),
                })
            }
            Self::Malformed => self
                .coded("script::malformed_variable")
                .with_help("write `${name}` for a variable, or `$${` for a literal `${`"),
            Self::LineTooLong => self.coded("limit::line"),
            Self::BlockTooLong => self.coded("limit::block"),
            Self::TooMuch => self.coded("limit::variables"),
        }
    }
}

/// An [`ExpansionError`] at some bytes of the line as written.
#[derive(Debug)]
pub struct Failure {
    error: ExpansionError,
    pub span: Range<usize>,
}

impl Failure {
    pub fn explain(&self) -> Diagnostic {
        self.error.explain()
    }
}

/// A line with its variables filled in.
pub struct Expansion {
    pub text: String,
    /// Where each substitution is in the line as written and in `text`.
    substitutions: Vec<(Range<usize>, Range<usize>)>,
}

impl Expansion {
    /// A span of the expanded text as a span of the line. One that touches a value covers its `${name}`.
    pub fn as_written(&self, span: Range<usize>) -> Range<usize> {
        let (mut start, mut end) = (span.start, span.end);
        for (written, expanded) in &self.substitutions {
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

#[derive(Debug, Clone)]
pub struct Binding {
    value: String,
    /// Set on the command line, so `LET` only supplies its default.
    is_fixed: bool,
}

/// Every variable in force.
pub struct Variables {
    bindings: BTreeMap<String, Binding>,
    bytes: usize,
    /// Asked only when `${today}` is used, as finding the time zone is slow.
    today: Box<dyn Fn() -> String>,
}

impl Variables {
    pub fn new<D: fmt::Display>(today: impl Fn() -> D + 'static) -> Self {
        Self { bindings: BTreeMap::new(), bytes: 0, today: Box::new(move || today().to_string()) }
    }

    pub fn is_name(name: &str) -> bool {
        syntax::matches(Rule::lone_name, name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.bindings.keys().map(String::as_str).chain(["today"])
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let bound = self.bindings.get(name).map(|binding| binding.value.clone());
        bound.or_else(|| (name == "today").then(&self.today))
    }

    /// What `LET name = value` would leave the variable holding.
    pub fn after_let(&self, name: &str, value: String) -> Result<String, ExpansionError> {
        match self.bindings.get(name) {
            Some(binding) if binding.is_fixed => Ok(binding.value.clone()),
            _ if self.bytes + cost(name, &value) > limits::WHOLE_BYTES => {
                Err(ExpansionError::TooMuch)
            }
            _ => Ok(value),
        }
    }

    /// `LET`: sets a variable unless the command line has.
    pub fn assign(&mut self, name: &str, value: String) {
        if !self.bindings.get(name).is_some_and(|binding| binding.is_fixed) {
            self.shadow(name, value);
        }
    }

    /// `--set`: sets a variable for good.
    pub fn fix(&mut self, name: &str, value: String) {
        self.restore(name, Some(Binding { value, is_fixed: true }));
    }

    /// `FOR`: sets a variable, and returns what to [`Variables::restore`] after the loop.
    pub fn shadow(&mut self, name: &str, value: String) -> Option<Binding> {
        self.restore(name, Some(Binding { value, is_fixed: false }))
    }

    pub fn restore(&mut self, name: &str, binding: Option<Binding>) -> Option<Binding> {
        let size = |binding: &Option<Binding>| {
            binding.as_ref().map_or(0, |binding| cost(name, &binding.value))
        };
        self.bytes += size(&binding);
        let previous = match binding {
            Some(binding) => self.bindings.insert(name.to_owned(), binding),
            None => self.bindings.remove(name),
        };
        self.bytes -= size(&previous);
        previous
    }

    /// Fills in a line's variables, once: a value is never expanded in its turn.
    pub fn expand(&self, line: &str) -> Result<Expansion, Failure> {
        let mut expansion = Expansion { text: String::new(), substitutions: Vec::new() };
        let mut done = 0;
        while let Some(found) = line[done..].find("${") {
            let at = done + found;
            let (written, value) = if line[done..at].ends_with('$') {
                (at - 1..at + 2, "${".to_owned())
            } else {
                self.reference(line, at)?
            };
            expansion.text += &line[done..written.start];
            let start = expansion.text.len();
            expansion.text += &value;
            done = written.end;
            if expansion.text.len() + line.len() - done > limits::LINE_BYTES {
                return Err(Failure { error: ExpansionError::LineTooLong, span: written });
            }
            expansion.substitutions.push((written, start..expansion.text.len()));
        }
        expansion.text += &line[done..];
        Ok(expansion)
    }

    /// The span and value of the `${name}` that starts at `at`.
    fn reference(&self, line: &str, at: usize) -> Result<(Range<usize>, String), Failure> {
        let malformed = Failure { error: ExpansionError::Malformed, span: at..at + 2 };
        let Some((name, _)) = line[at + 2..].split_once('}') else { return Err(malformed) };
        let span = at..at + name.len() + 3;
        match self.get(name) {
            Some(value) => Ok((span, value)),
            None if Self::is_name(name) => {
                let nearest = nearest(name, self.names().take(1000)).map(abridged);
                Err(Failure {
                    error: ExpansionError::Unknown { name: abridged(name), nearest },
                    span,
                })
            }
            None => Err(malformed),
        }
    }
}

/// Roughly the memory that a variable takes.
fn cost(name: &str, value: &str) -> usize {
    name.len() + value.len() + 128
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
        let expansion = variables().expand("${a} $${a} $5 ${today}").ok().unwrap();
        assert_eq!(expansion.text, "${today} one ${a} $5 2026-01-01");
    }

    #[test]
    fn spans_lead_back_to_what_was_written() {
        let line = "x ${a} y${none} z";
        let expansion = variables().expand(line).ok().unwrap();
        let written = |part: &str| {
            let start = expansion.text.rfind(part).unwrap();
            &line[expansion.as_written(start..start + part.len())]
        };
        assert_eq!(["x", "one", "e y", "z"].map(written), ["x", "${a}", "${a} y", "z"]);
    }
}
