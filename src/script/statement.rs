//! A command as it was written.

use std::borrow::Cow;

use super::variables::{ExpansionError, Variables};
use crate::files::Excerpt;
use crate::limits;
use crate::syntax::{Diagnostic, Explain, Span};
use crate::text::{span_of, trim};

/// A line, or a block's first line with the lines under it up to `END`.
#[derive(Debug, Clone)]
pub struct Statement<'a> {
    /// The number of the first line.
    pub line: usize,
    /// A block has a newline after its first line, even if it has no rows.
    pub written: Cow<'a, str>,
    /// A loop's body is expanded afresh on each pass, not with its first line.
    pub is_loop: bool,
}

/// A statement's first line, and its block if it has one.
pub fn split_head(text: &str) -> (&str, Option<&str>) {
    text.split_once('\n').map_or((text, None), |(head, block)| (head, Some(block)))
}

impl<'a> Statement<'a> {
    pub fn single(line: usize, written: impl Into<Cow<'a, str>>) -> Self {
        Self { line, written: written.into(), is_loop: false }
    }

    /// The text to parse. A failure comes with its place, as it has no span in that text.
    pub fn expand(&self, variables: &Variables) -> Result<Cow<'_, str>, (Diagnostic, Excerpt)> {
        let (head, block) = split_head(&self.written);
        if !(if self.is_loop { head } else { &self.written }).contains('$') {
            return Ok(Cow::Borrowed(&self.written));
        }
        let mut text = String::new();
        for (index, line) in self.written.split('\n').enumerate() {
            let place = |span| Excerpt { line: self.line + index, text: line.to_owned(), span };
            if index > 0 {
                text.push('\n');
            }
            match variables.expand(line) {
                Ok(expansion) => text += &expansion.text,
                // In a comment, or among a crossword's blocks, `${` is nobody's variable.
                Err(_) if index > 0 && trim(line).starts_with('#') => text += line,
                Err(failure) => return Err((failure.explain(), place(failure.span))),
            }
            if text.len() > limits::WHOLE_BYTES {
                return Err((ExpansionError::BlockTooLong.explain(), self.whole_head()));
            }
            if self.is_loop {
                text.extend(["\n", block.unwrap_or_default()]);
                break;
            }
        }
        Ok(Cow::Owned(text))
    }

    /// The place, as written, of a span in the expanded text.
    pub fn locate(&self, expanded: &str, span: Option<&Span>, variables: &Variables) -> Excerpt {
        let Some(span) = span else { return self.whole_head() };
        let found = Excerpt::of(expanded, span.clone());
        let written = self.written.split('\n').nth(found.line - 1).unwrap_or_default();
        let span = match variables.expand(written) {
            _ if written == found.text => found.span,
            Ok(expansion) if expansion.text == found.text => expansion.as_written(found.span),
            _ => span_of(written, trim(written)),
        };
        Excerpt { line: self.line + found.line - 1, text: written.to_owned(), span }
    }

    pub fn whole_head(&self) -> Excerpt {
        let (head, _) = split_head(&self.written);
        Excerpt::marking(self.line, head, trim(head))
    }
}
