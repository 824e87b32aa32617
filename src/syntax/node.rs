//! The parse tree, with the conversions that every command needs.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pest::iterators::{Pair, Pairs};

use super::diagnostic::{Diagnostic, Span, Spanned};
use super::parser::Rule;
use crate::text::{abridged, collapse_spaces, span_of, trim};

/// A stretch of a line that matched one rule.
#[derive(Debug, Clone)]
pub struct Node<'a> {
    pair: Pair<'a, Rule>,
    offset: usize,
}

impl<'a> Node<'a> {
    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    /// The text as typed.
    pub fn raw(&self) -> &'a str {
        self.pair.as_str()
    }

    /// The text as a field: trimmed, and with each run of spaces as one.
    pub fn text(&self) -> String {
        collapse_spaces(self.raw()).into_owned()
    }

    /// Whether this is `keyword`, in any letter case.
    pub fn is(&self, keyword: &str) -> bool {
        trim(self.raw()).eq_ignore_ascii_case(keyword)
    }

    /// Where the text lies, without spaces at its ends.
    pub fn span(&self) -> Span {
        let start = self.offset + self.pair.as_span().start();
        let inner = span_of(self.raw(), trim(self.raw()));
        start + inner.start..start + inner.end
    }

    pub fn spanned<T>(&self, value: T) -> Spanned<T> {
        Spanned { value, span: self.span() }
    }

    pub fn arguments(&self) -> Arguments<'a> {
        Arguments::new(
            self.pair.clone().into_inner(),
            self.offset,
            self.offset + self.pair.as_span().end(),
        )
    }

    /// A whole number that must lie in `range`. `what` starts the message: "a row".
    pub fn bounded<N>(&self, what: &str, range: RangeInclusive<N>) -> Result<N, Diagnostic>
    where
        N: FromStr + PartialOrd + Display,
    {
        self.raw().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (low, high, typed) = (range.start(), range.end(), abridged(self.raw()));
            let message = format!("{what} must be from {low} to {high}, not {typed}");
            Diagnostic::error("syntax::out_of_range", message).at(self.span())
        })
    }

    /// For a rule that the grammar allows here but no command handles.
    pub fn unexpected(&self) -> Diagnostic {
        Diagnostic::error("syntax::unexpected", "this does not belong here").at(self.span())
    }
}

/// The nodes inside a node, in order.
#[derive(Debug, Clone)]
pub struct Arguments<'a> {
    pairs: Pairs<'a, Rule>,
    offset: usize,
    end: usize,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(pairs: Pairs<'a, Rule>, offset: usize, end: usize) -> Self {
        Self { pairs, offset, end }
    }

    /// The next node, which the grammar requires.
    pub fn required(&mut self) -> Result<Node<'a>, Diagnostic> {
        let missing = self.end..self.end;
        self.next().ok_or_else(|| {
            Diagnostic::error("syntax::missing", "something is missing here").at(missing)
        })
    }

    /// The next node, if it matched `rule`.
    pub fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        self.clone().next().filter(|node| node.rule() == rule).and_then(|_| self.next())
    }
}

impl<'a> Iterator for Arguments<'a> {
    type Item = Node<'a>;

    /// Skips the rules that exist only to be named when they are missing.
    fn next(&mut self) -> Option<Node<'a>> {
        let is_punctuation = |rule| {
            matches!(
                rule,
                Rule::EOI
                    | Rule::closing_quote
                    | Rule::closing_bracket
                    | Rule::equals
                    | Rule::comma
                    | Rule::colon
                    | Rule::arrow
                    | Rule::in_
            )
        };
        let pair = self.pairs.find(|pair| !is_punctuation(pair.as_rule()))?;
        Some(Node { pair, offset: self.offset })
    }
}
