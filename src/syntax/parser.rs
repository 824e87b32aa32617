//! Running the pest grammar.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

use super::node::Arguments;
use crate::text::span_of;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/line.pest"]
#[grammar = "../grammar/common.pest"]
#[grammar = "../grammar/scripting.pest"]
#[grammar = "../grammar/library.pest"]
#[grammar = "../grammar/sudoku.pest"]
#[grammar = "../grammar/board.pest"]
#[grammar = "../grammar/geometry.pest"]
#[grammar = "../grammar/crossword.pest"]
#[grammar = "../grammar/codeword.pest"]
#[grammar = "../grammar/words.pest"]
#[grammar = "../grammar/booklet.pest"]
struct Grammar;

/// The furthest point that the grammar reached, and what could have stood there.
#[derive(Debug)]
pub struct Mismatch {
    pub offset: usize,
    pub expected: Vec<Rule>,
    /// The parser ran out of stack before it could tell.
    pub is_too_deep: bool,
}

pub fn parse(rule: Rule, text: &str) -> Result<Arguments<'_>, Mismatch> {
    parse_part(rule, text, text)
}

/// Parses `part`, a slice of `whole`, with spans that count from the start of `whole`.
pub fn parse_part<'a>(rule: Rule, whole: &str, part: &'a str) -> Result<Arguments<'a>, Mismatch> {
    let span = span_of(whole, part);
    match Grammar::parse(rule, part) {
        Ok(pairs) => Ok(Arguments::new(pairs, span.start, span.end)),
        Err(error) => {
            let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
            let is_too_deep = matches!(error.variant, ErrorVariant::CustomError { .. });
            let expected = match error.variant {
                ErrorVariant::ParsingError { positives, .. } => positives,
                ErrorVariant::CustomError { .. } => Vec::new(),
            };
            Err(Mismatch { offset: span.start + offset, expected, is_too_deep })
        }
    }
}

pub fn matches(rule: Rule, text: &str) -> bool {
    Grammar::parse(rule, text).is_ok()
}
