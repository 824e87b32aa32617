//! A command as it was written.

use std::borrow::Cow;

use super::expansion::expand;
use super::variables::Variables;
use crate::files::Excerpt;
use crate::limits;
use crate::syntax::{Diagnostic, LimitCode, Span, ToDiagnostic};
use crate::text::{span_of, trim};

/// A line, or a block's first line (its head) with the lines under it up to `END`.
#[derive(Debug, Clone)]
pub struct Statement<'a> {
    /// The number of the first line.
    pub line: usize,
    /// A block has a newline after its head, even if it has no rows.
    pub written: Cow<'a, str>,
    /// A loop's body is expanded afresh on each pass, not with its head.
    pub(super) is_loop: bool,
    /// What rules out running it before it is even parsed, such as a missing `END`.
    pub(super) error: Option<Diagnostic>,
}

/// Why a statement has no text to parse. It comes with its place, as it has no span in that text.
pub struct Unexpandable {
    pub error: Diagnostic,
    pub place: Excerpt,
}

/// A statement's head, and its block if it has one.
pub fn split_head(text: &str) -> (&str, Option<&str>) {
    match text.split_once('\n') {
        Some((head, block)) => (head, Some(block)),
        None => (text, None),
    }
}

pub fn block_too_long() -> Diagnostic {
    let limit = limits::in_mebibytes(limits::WHOLE_BYTES);
    Diagnostic::error(LimitCode::Block, format!("this block is longer than the limit of {limit}"))
}

impl<'a> Statement<'a> {
    pub fn single(line: usize, written: &'a str) -> Self {
        Self { line, written: written.into(), is_loop: false, error: None }
    }

    pub(super) fn with_error(self, error: Diagnostic) -> Self {
        Self { error: Some(error), ..self }
    }

    /// The text to parse: the statement with its variables filled in.
    pub fn expand(&self, variables: &Variables) -> Result<Cow<'_, str>, Unexpandable> {
        if let Some(error) = &self.error {
            return Err(Unexpandable { error: error.clone(), place: self.whole_head() });
        }
        let expanded_now = if self.is_loop { split_head(&self.written).0 } else { &self.written };
        if !expanded_now.contains('$') {
            return Ok(Cow::Borrowed(&self.written));
        }

        let mut text = String::new();
        for (index, line) in expanded_now.split('\n').enumerate() {
            if index > 0 {
                text.push('\n');
            }
            match expand(line, variables) {
                Ok(expansion) => text += &expansion.text,
                // In a comment, or among a crossword's blocks, `${` is nobody's variable.
                Err(_) if index > 0 && trim(line).starts_with('#') => text += line,
                Err(error) => {
                    let span = error.span.clone();
                    let place = Excerpt { line: self.line + index, text: line.to_owned(), span };
                    return Err(Unexpandable { error: error.cause.to_diagnostic(), place });
                }
            }
            if text.len() > limits::WHOLE_BYTES {
                return Err(Unexpandable { error: block_too_long(), place: self.whole_head() });
            }
        }
        let loop_body = &self.written[expanded_now.len()..];
        Ok(Cow::Owned(text + loop_body))
    }

    /// The place, as written, of a span in the expanded text.
    pub fn locate(&self, expanded: &str, span: Option<&Span>, variables: &Variables) -> Excerpt {
        let Some(span) = span else { return self.whole_head() };
        let found = Excerpt::of(expanded, span.clone());
        let written = self.written.split('\n').nth(found.line - 1).unwrap_or_default();
        let span = if written == found.text {
            found.span
        } else if let Ok(expansion) = expand(written, variables)
            && expansion.text == found.text
        {
            expansion.as_written(found.span)
        } else {
            span_of(written, trim(written))
        };
        Excerpt { line: self.line + found.line - 1, text: written.to_owned(), span }
    }

    fn whole_head(&self) -> Excerpt {
        let (head, _) = split_head(&self.written);
        Excerpt::marking(self.line, head, trim(head))
    }
}
