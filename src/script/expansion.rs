//! A statement with its `${…}` filled in, and the way back to what was written.

use std::borrow::Cow;

use super::equation_part::EquationPart;
use super::template::{Filling, Template};
use super::variables::{Binding, Variables};
use super::written::{block_too_long, result_name};
use crate::domain::geometry::Number;
use crate::limits;
use crate::syntax::{Diagnostic, LimitCode, MaskedText, Result, ScriptCode, Span};
use crate::text::{abridged, is_space, span_of, trim, words};
use crate::value::Value;

/// How a command wants data written into its line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueStyle {
    /// As it prints.
    Text,
    /// A list or record is left out, as the command takes it by [`Expansion::binding_of`].
    Whole,
    /// A number or a sum of terms stands in parentheses.
    Equation,
    /// Null is a blank. A list or record is an error, as its JSON is no name.
    Name,
    /// The same, except that a result's book stands as `last, first, title`.
    Book,
}

/// The text to parse.
pub struct Expansion<'a> {
    pub masked: MaskedText<'a>,
    /// In order.
    places: Vec<PlacedFilling<'a>>,
}

/// Where a filling is in the expanded text.
struct PlacedFilling<'a> {
    filling: &'a Filling,
    expanded: Span,
}

impl<'a> Expansion<'a> {
    /// Text with nothing filled in.
    pub fn of_typed(text: &'a str) -> Self {
        Self { masked: MaskedText::typed(text), places: Vec::new() }
    }

    /// The span of any error is in the text as written.
    pub fn new(written: &'a str, fillings: &'a [Filling], style: ValueStyle) -> Result<Self> {
        let Some(first) = fillings.first() else { return Ok(Self::of_typed(written)) };
        let mut expansion = Self::of_typed(&written[..first.span.start]);
        let mut line_start = expansion.text().rfind('\n').map_or(0, |newline| newline + 1);
        for (index, filling) in fillings.iter().enumerate() {
            let after = &written[filling.span.end..];
            expansion
                .fill(filling, after, style)
                .map_err(|error| error.at(filling.span.clone()))?;

            let typed_end = fillings.get(index + 1).map_or(written.len(), |next| next.span.start);
            let typed = &written[filling.span.end..typed_end];
            let typed_start = expansion.text().len();
            if typed_start + typed.find('\n').unwrap_or(typed.len()) - line_start
                > limits::LINE_BYTES
            {
                return Err(line_too_long().at(filling.span.clone()));
            }
            if typed_start + typed.len() > limits::WHOLE_BYTES {
                return Err(block_too_long());
            }
            if let Some(newline) = typed.rfind('\n') {
                line_start = typed_start + newline + 1;
            }
            expansion.masked.push_typed(typed);
        }
        Ok(expansion)
    }

    pub fn text(&self) -> &str {
        self.masked.text()
    }

    /// `after` is what was written after the filling.
    fn fill(&mut self, filling: &'a Filling, after: &str, style: ValueStyle) -> Result<()> {
        let start = self.text().len();
        let Binding { value, is_typed } = &filling.binding;
        match style {
            _ if *is_typed => self.masked.push_typed(&value.to_text()),
            ValueStyle::Whole if value.is_list_or_record() => self.masked.push_value(""),
            ValueStyle::Whole | ValueStyle::Text => self.push_text(&value.to_text()),
            ValueStyle::Name => self.push_name(value)?,
            ValueStyle::Book => self.push_book_or_name(value)?,
            ValueStyle::Equation => self.push_into_equation(value, after)?,
        }
        self.places.push(PlacedFilling { filling, expanded: start..self.text().len() });
        Ok(())
    }

    fn push_name(&mut self, value: &Value) -> Result<()> {
        if value.is_list_or_record() {
            let message = format!("{} cannot stand here in a library command", value.describe());
            return Err(Diagnostic::error(ScriptCode::MisplacedValue, message)
                .with_help("give one of its fields or items, as in ${row.name} or ${list[1]}"));
        }
        match value {
            Value::Null => self.push_text(""),
            _ => self.push_text(&value.to_text()),
        }
        Ok(())
    }

    fn push_book_or_name(&mut self, value: &Value) -> Result<()> {
        let Some([last, first, title]) = value.as_book() else { return self.push_name(value) };
        for name in [last, first] {
            self.push_text(name);
            self.masked.push_typed(", ");
        }
        self.push_text(title);
        Ok(())
    }

    fn push_into_equation(&mut self, value: &Value, after: &str) -> Result<()> {
        let text = value.to_text();
        match EquationPart::of(&text, self.text(), after) {
            Some(EquationPart::Relation) => self.push_text(&text),
            Some(EquationPart::Factor | EquationPart::Region) => {
                self.masked.push_typed("(");
                self.push_text(&text);
                self.masked.push_typed(")");
            }
            None => {
                let message = format!("{} cannot stand here in an equation", value.describe());
                return Err(Diagnostic::error(ScriptCode::MisplacedValue, message)
                    .with_help(
                        "a value is all of a number or of a term, and stands as if in parentheses",
                    )
                    .with_subjects([abridged(&text)]));
            }
        }
        Ok(())
    }

    fn push_text(&mut self, text: &str) {
        // A point at the end could make a range with one that is typed next.
        if !text.ends_with('.') && Number::parse(text).is_ok() {
            self.masked.push_number(text);
        } else {
            self.masked.push_value(&on_one_line(text));
        }
    }

    /// What a variable would hold for this span of the text. It is data if any of it is, and a
    /// value that stands alone keeps its kind.
    pub fn binding_of(&self, span: Span) -> Result<Binding> {
        let text = self.text();
        let first = self.places.partition_point(|place| place.expanded.start < span.start);
        let data: Vec<&PlacedFilling> = self.places[first..]
            .iter()
            .take_while(|place| place.expanded.end <= span.end)
            .filter(|place| !place.filling.binding.is_typed)
            .collect();
        let (Some(first), Some(last)) = (data.first(), data.last()) else {
            return Ok(Binding::typed(trim(&text[span])));
        };

        let before = text[span.start..first.expanded.start].trim_start_matches(is_space);
        let after = text[last.expanded.end..span.end].trim_end_matches(is_space);
        if data.len() == 1 && before.is_empty() && after.is_empty() {
            return Ok(first.filling.binding.clone());
        }
        let mut joined = before.to_owned();
        let mut copied = first.expanded.start;
        for PlacedFilling { filling, expanded } in data {
            joined += &text[copied..expanded.start];
            joined += &filling.binding.value.to_text();
            copied = expanded.end;
            if joined.len() > limits::LINE_BYTES {
                return Err(line_too_long().at(expanded.clone()));
            }
        }
        joined += after;
        Ok(Binding::data(joined.as_str().into()))
    }

    /// A span of the expanded text as a span of the written one. One that touches a value covers
    /// its whole `${…}`.
    pub fn as_written(&self, span: Span) -> Span {
        // The last filling at or before each end decides where that end moves to.
        let Span { mut start, mut end } = span;
        for PlacedFilling { filling, expanded } in &self.places {
            let written = &filling.span;
            if span == *expanded && !filling.binding.is_typed {
                return written.clone();
            }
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

/// The variable of `LET name FROM` in a line that cannot all be filled in. It may be pasted.
pub fn pasted_result_name(line: &str, variables: &Variables) -> Option<String> {
    let from = words(line).skip(2).find(|word| word.eq_ignore_ascii_case("FROM"))?;
    let start = &line[..span_of(line, from).end];
    let mut fillings = Vec::new();
    for substitution in Template::parse(start, start).ok()?.substitutions {
        let binding = substitution.typed_text(variables)?;
        fillings.push(Filling { span: substitution.span, binding });
    }
    let expansion = Expansion::new(start, &fillings, ValueStyle::Text).ok()?;
    result_name(expansion.text()).map(str::to_owned)
}

/// A command is one line, so in it a value's line break is a space.
fn on_one_line(text: &str) -> Cow<'_, str> {
    if !text.contains(['\r', '\n']) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.replace("\r\n", " ").replace(['\r', '\n'], " "))
}

pub fn line_too_long() -> Diagnostic {
    let limit = limits::in_mebibytes(limits::LINE_BYTES);
    let message =
        format!("with its variables filled in, this line is longer than the limit of {limit}");
    Diagnostic::error(LimitCode::Line, message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::Scope;
    use crate::search::Seeds;

    fn fillings(line: &str) -> Vec<Filling> {
        let mut variables = Variables::new(|| "2026-01-01");
        variables.assign("a", Binding::typed("${today} one"));
        variables.assign("none", Binding::typed(""));
        variables.assign("list", Binding::data(Value::list(vec![1.into()])));
        let mut scope = Scope { variables: &variables, seeds: &mut Seeds::new(0) };
        Template::parse(line, line).unwrap().evaluate(&mut scope).unwrap()
    }

    fn expanded(line: &str, style: ValueStyle) -> String {
        Expansion::new(line, &fillings(line), style).unwrap().text().to_owned()
    }

    #[test]
    fn values_and_escapes_are_not_expanded_again() {
        let text = expanded("${a} $${a} $5 ${today} ${\"}\"}", ValueStyle::Text);
        assert_eq!(text, "${today} one ${a} $5 2026-01-01 }");
    }

    #[test]
    fn in_an_equation_a_number_stands_in_parentheses() {
        assert_eq!(expanded("y = ${-1/3}x^${2}", ValueStyle::Equation), "y = (-1/3)x^(2)");
    }

    #[test]
    fn a_list_is_kept_whole_only_if_it_stands_alone() {
        for (line, description) in [(" ${list} ", "a list"), (" ${list}! ", "the text \"[1]!\"")] {
            let fillings = fillings(line);
            let expansion = Expansion::new(line, &fillings, ValueStyle::Whole).unwrap();
            let binding = expansion.binding_of(0..expansion.text().len()).unwrap();
            assert_eq!(binding.value.describe(), description);
        }
    }

    #[test]
    fn spans_lead_back_to_what_was_written() {
        let line = "x ${a} y${none} z";
        let fillings = fillings(line);
        let expansion = Expansion::new(line, &fillings, ValueStyle::Text).unwrap();
        let written = |part: &str| {
            let start = expansion.text().rfind(part).unwrap();
            &line[expansion.as_written(start..start + part.len())]
        };
        assert_eq!(["x", "one", "e y", "z"].map(written), ["x", "${a}", "${a} y", "z"]);
    }
}
