//! Reading one square of an ipuz grid.
//!
//! A file has two grids, `puzzle` for what is printed and `solution` for the answers. In each, a
//! square is either a bare value or an object that holds that value among other things.

use std::collections::BTreeSet;

use serde_json::Value;

use super::value::as_text;
use crate::domain::crossword::cell::Cell;
use crate::domain::crossword::formats::loss::Loss;
use crate::domain::words::Letter;

/// The fields of a style that circle or shade a square.
const HIGHLIGHTING_STYLES: [&str; 3] = ["shapebg", "highlight", "color"];

/// What both grids say about one square.
#[derive(Debug, Clone)]
pub struct IpuzSquare {
    /// The square as it is in the solution.
    pub cell: Cell,
    /// The number that is printed in it, if any.
    pub label: Option<String>,
    /// The letter that is printed in it from the start, if any.
    pub given: Option<Letter>,
}

impl IpuzSquare {
    const BLOCK: Self = Self { cell: Cell::Block, label: None, given: None };
}

/// The values by which a file marks a block, and a square with nothing in it.
pub struct SquareNotation {
    pub block: String,
    pub empty: String,
}

impl SquareNotation {
    /// Reads a square from its values in the two grids, and records whatever it loses.
    pub fn read(
        &self,
        printed: &Value,
        solution: &Value,
        losses: &mut BTreeSet<Loss>,
    ) -> IpuzSquare {
        record_style_losses(&printed["style"], losses);

        let is_void = printed.is_null() || printed.get("cell").is_some_and(Value::is_null);
        if is_void {
            losses.insert(Loss::Voids);
            return IpuzSquare::BLOCK;
        }

        let bare_label = if printed.is_object() { &printed["cell"] } else { printed };
        let label = self.content(bare_label);
        let answer = self.first_answer(solution, losses);
        if answer.as_ref() == Some(&self.block) {
            return IpuzSquare::BLOCK;
        }
        if label.as_ref() == Some(&self.block) {
            if answer.as_deref().and_then(first_letter).is_some() {
                losses.insert(Loss::SolutionShape);
            }
            return IpuzSquare::BLOCK;
        }

        let given = self.first_answer(&printed["value"], losses);
        let cell = match answer.as_ref().or(given.as_ref()) {
            Some(text) => cell_for_answer(text, losses),
            None => Cell::Blank,
        };
        IpuzSquare { cell, label, given: given.as_deref().and_then(first_letter) }
    }

    /// A square's answer. The value may be bare, a list of alternatives, or an object that has a
    /// `value` or one for each direction.
    fn first_answer(&self, value: &Value, losses: &mut BTreeSet<Loss>) -> Option<String> {
        let (choices, loss): (Vec<&Value>, Loss) = match value {
            Value::Array(alternatives) => (alternatives.iter().collect(), Loss::Alternatives),
            Value::Object(fields) => {
                record_style_losses(&value["style"], losses);
                let directions = fields.iter().filter(|(name, _)| is_direction(name));
                let mut choices = vec![&value["value"]];
                choices.extend(directions.map(|(_, answer)| answer));
                (choices, Loss::Directional)
            }
            bare => return self.content(bare),
        };
        let mut answers: Vec<String> =
            choices.into_iter().filter_map(|choice| self.first_answer(choice, losses)).collect();
        answers.dedup();
        if answers.len() > 1 {
            losses.insert(loss);
        }
        answers.into_iter().next()
    }

    /// The text of a bare value, unless it stands for nothing.
    fn content(&self, bare: &Value) -> Option<String> {
        let text = as_text(bare)?;
        let is_nothing = text.is_empty() || text == self.empty || text == "0";
        if is_nothing { None } else { Some(text) }
    }
}

/// Whether a field of an answer is named for a direction, such as `Down` or `Diagonal Up`.
fn is_direction(name: &str) -> bool {
    let name = name.to_lowercase();
    ["across", "down", "diagonal"].iter().any(|direction| name.starts_with(direction))
}

fn record_style_losses(style: &Value, losses: &mut BTreeSet<Loss>) {
    if style.is_null() {
        return;
    }
    let is_highlighted = HIGHLIGHTING_STYLES.iter().any(|name| style.get(name).is_some());
    if is_highlighted {
        losses.insert(Loss::Circles);
    }
    if !is_highlighted || style.get("barred").is_some() {
        losses.insert(Loss::Styles);
    }
}

/// The nearest cell to a square's answer, which may be several letters or none.
fn cell_for_answer(answer: &str, losses: &mut BTreeSet<Loss>) -> Cell {
    let Some(letter) = first_letter(answer) else {
        losses.insert(Loss::Symbols);
        return Cell::Blank;
    };
    if answer.chars().count() > 1 {
        losses.insert(Loss::Rebus);
    }
    Cell::Letter(letter)
}

fn first_letter(text: &str) -> Option<Letter> {
    text.chars().next().and_then(Letter::from_accented)
}
