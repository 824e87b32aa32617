//! Running the pest grammar.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

use super::mismatch::Mismatch;
use super::node::Arguments;
use super::rule::{Grammar, Rule};
use crate::text::span_of;

pub fn parse(rule: Rule, text: &str) -> Result<Arguments<'_>, Mismatch> {
    parse_part(rule, text, text)
}

/// Parses `part`, a slice of `whole`, with spans that count from the start of `whole`.
pub fn parse_part<'a>(rule: Rule, whole: &str, part: &'a str) -> Result<Arguments<'a>, Mismatch> {
    let span = span_of(whole, part);
    let error = match Grammar::parse(rule, part) {
        Ok(pairs) => return Ok(Arguments::new(pairs, span.start, span.end)),
        Err(error) => error,
    };
    let (InputLocation::Pos(start) | InputLocation::Span((start, _))) = error.location;
    let offset = span.start + start;
    Err(match error.variant {
        ErrorVariant::ParsingError { positives, .. } => {
            Mismatch { offset, expected: positives, ran_out_of_stack: false }
        }
        // The grammar raises no errors of its own, so this one is pest's guard on its stack.
        ErrorVariant::CustomError { .. } => {
            Mismatch { offset, expected: Vec::new(), ran_out_of_stack: true }
        }
    })
}

pub fn matches(rule: Rule, text: &str) -> bool {
    Grammar::parse(rule, text).is_ok()
}
