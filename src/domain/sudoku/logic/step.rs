//! One deduction, and how to say it.

use std::collections::BTreeMap;
use std::fmt;

use super::Technique::{self, *};
use crate::grid::Position;
use crate::search::distinct::{Unit, Value};
use crate::text::listed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The values, cells and units of the pattern.
    pub values: Vec<Value>,
    pub cells: Vec<Position>,
    pub units: Vec<Unit>,
    pub placement: Option<(Position, Value)>,
    pub removals: Vec<(Position, Value)>,
}

impl Step {
    pub(super) fn new(technique: Technique) -> Self {
        Self {
            technique,
            values: Vec::new(),
            cells: Vec::new(),
            units: Vec::new(),
            placement: None,
            removals: Vec::new(),
        }
    }

    /// This step, if it achieves anything.
    pub(super) fn if_useful(self) -> Option<Self> {
        (self.placement.is_some() || !self.removals.is_empty()).then_some(self)
    }

    fn premise(&self) -> String {
        let (values, cells, units) = (
            listed(&self.values, "and"),
            listed(self.cells.iter().map(name), "and"),
            listed(&self.units, "and"),
        );
        let (base, cover) = self.units.split_at(self.units.len() / 2);
        let cell = |index: usize| self.cells.get(index).map(name).unwrap_or_default();
        let value = |index: usize| self.values.get(index).copied().unwrap_or_default();
        match self.technique {
            LastValue => format!("{units} lacks only {values}"),
            BoxSingle | LineSingle => format!("{units} has one place for {values}"),
            NakedSingle => format!("every value but {values} is ruled out of {cells}"),
            DirectPointing | DirectClaiming | Pointing | Claiming | XWing | Swordfish
            | Jellyfish => {
                format!(
                    "in {}, {values} fits only in {} ({cells})",
                    listed(base, "and"),
                    listed(cover, "and")
                )
            }
            NakedPair | NakedTriple | NakedQuad => {
                format!("in {units}, {cells} hold {values} between them")
            }
            DirectHiddenPair | HiddenPair | HiddenTriple | HiddenQuad => {
                format!("in {units}, {values} fit only in {cells}")
            }
            Skyscraper | TwoStringKite | TurbotFish => {
                format!(
                    "{units} have two places each for {values}, and {} sees {}, which puts it in {} or {}",
                    cell(1),
                    cell(2),
                    cell(0),
                    cell(3)
                )
            }
            XyWing => {
                format!("whichever value {} takes, {} or {} is {values}", cell(0), cell(1), cell(2))
            }
            XyzWing => format!("one of {cells} is {values}"),
            WWing => format!(
                "{units} puts {} in sight of {} or {}, which leaves that one {}",
                value(1),
                cell(0),
                cell(1),
                value(0)
            ),
            UniqueRectangle => format!(
                "if {cells} held only {values}, the two could swap and give a second solution"
            ),
        }
    }
}

/// `r2c7`.
fn name(position: &Position) -> String {
    format!("r{}c{}", position.row + 1, position.column + 1)
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut by_value: BTreeMap<Value, Vec<String>> = BTreeMap::new();
        self.removals
            .iter()
            .for_each(|(position, value)| by_value.entry(*value).or_default().push(name(position)));
        let removals = by_value
            .iter()
            .map(|(value, cells)| format!("{value} cannot go in {}", listed(cells, "or")));
        let placement =
            self.placement.map(|(position, value)| format!("{} = {value}", name(&position)));
        let technique = self.technique.to_string();
        let (initial, rest) = technique.split_at(1);
        write!(
            f,
            "{}{rest}: {}, so {}.",
            initial.to_uppercase(),
            self.premise(),
            listed(removals.chain(placement), "and")
        )
    }
}
