//! The parse tree, with the conversions that every command needs.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pest::iterators::{Pair, Pairs};

use super::code::SyntaxCode;
use super::diagnostic::{Diagnostic, Result, Span, Spanned};
use super::rule::Rule;
use crate::text::{abridged, collapse_spaces, span_of, trim};

/// Rules that exist only to be named when they are missing, and so are no arguments.
const PUNCTUATION: [Rule; 8] = [
    Rule::EOI,
    Rule::closing_quote,
    Rule::closing_bracket,
    Rule::equals,
    Rule::comma,
    Rule::colon,
    Rule::arrow,
    Rule::in_,
];

/// A stretch of a line that matched one rule.
#[derive(Debug, Clone)]
pub struct Node<'a> {
    pair: Pair<'a, Rule>,
    /// Where in the statement the parsed text starts.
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
        let end = self.offset + self.pair.as_span().end();
        Arguments::new(self.pair.clone().into_inner(), self.offset, end)
    }

    /// A whole number that must lie in `range`. `what` starts the message: "a row".
    pub fn bounded<N>(&self, what: &str, range: RangeInclusive<N>) -> Result<N>
    where
        N: FromStr + PartialOrd + Display,
    {
        if let Ok(number) = self.raw().parse()
            && range.contains(&number)
        {
            return Ok(number);
        }
        let typed = abridged(self.raw());
        let message =
            format!("{what} must be from {} to {}, not {typed}", range.start(), range.end());
        Err(Diagnostic::error(SyntaxCode::OutOfRange, message).at(self.span()))
    }

    /// Which of some keywords this is.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        match choices.iter().find(|(keyword, _)| self.is(keyword)) {
            Some(&(_, value)) => Ok(value),
            None => Err(self.unexpected()),
        }
    }

    /// The error for text that the grammar allows here but the command does not.
    pub fn unexpected(&self) -> Diagnostic {
        Diagnostic::error(SyntaxCode::Unexpected, "this does not belong here").at(self.span())
    }
}

/// The nodes inside a node, in order.
#[derive(Debug, Clone)]
pub struct Arguments<'a> {
    pairs: Pairs<'a, Rule>,
    /// Where in the statement the parsed text starts.
    offset: usize,
    /// Where in the statement the last node ends, which is where a missing one is reported.
    end: usize,
}

impl<'a> Arguments<'a> {
    pub(super) fn new(pairs: Pairs<'a, Rule>, offset: usize, end: usize) -> Self {
        Self { pairs, offset, end }
    }

    /// The next node, which the grammar requires.
    pub fn required(&mut self) -> Result<Node<'a>> {
        let missing = self.end..self.end;
        self.next().ok_or_else(|| {
            Diagnostic::error(SyntaxCode::Missing, "something is missing here").at(missing)
        })
    }

    /// The next node, if it matched `rule`.
    pub fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        let upcoming = self.clone().next()?;
        if upcoming.rule() == rule { self.next() } else { None }
    }
}

impl<'a> Iterator for Arguments<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let pair = self.pairs.find(|pair| !PUNCTUATION.contains(&pair.as_rule()))?;
        Some(Node { pair, offset: self.offset })
    }
}
