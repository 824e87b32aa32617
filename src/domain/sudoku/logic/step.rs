//! One deduction, and how to say it.

use std::collections::BTreeMap;
use std::fmt;

use super::technique::Technique;
use crate::grid::Position;
use crate::search::distinct::{Unit, Value};
use crate::text::listed;

/// A pattern in the grid, and what follows from it. It displays as one sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LogicStep {
    pub technique: Technique,
    /// The values of the pattern. A W-wing has the value that it removes, then the linked one.
    pub values: Vec<Value>,
    /// The cells of the pattern. A chain's are in order, and a wing's pivot comes first.
    pub cells: Vec<Position>,
    /// The houses of the pattern. For locked candidates and fish, the first half are those in
    /// which the value is confined, and the second half those that it is confined to.
    pub units: Vec<Unit>,
    /// The cell that the step fills, if any, and its value.
    pub placement: Option<(Position, Value)>,
    /// The candidates that the step rules out.
    pub removals: Vec<(Position, Value)>,
}

impl LogicStep {
    /// The pattern in words, such as "row 3 has one place for 7".
    fn premise(&self) -> String {
        use Technique::*;

        let values = listed(&self.values, "and");
        let cells = listed(self.cells.iter().map(cell_name), "and");
        let units = listed(&self.units, "and");
        match self.technique {
            LastValue => format!("{units} lacks only {values}"),
            BoxSingle | LineSingle => format!("{units} has one place for {values}"),
            NakedSingle => format!("every value but {values} is ruled out of {cells}"),
            DirectPointing | DirectClaiming | Pointing | Claiming | XWing | Swordfish
            | Jellyfish => {
                let (base, cover) = self.units.split_at(self.units.len() / 2);
                let base = listed(base, "and");
                let cover = listed(cover, "and");
                format!("in {base}, {values} fits only in {cover} ({cells})")
            }
            NakedPair | NakedTriple | NakedQuad => {
                format!("in {units}, {cells} hold {values} between them")
            }
            DirectHiddenPair | HiddenPair | HiddenTriple | HiddenQuad => {
                format!("in {units}, {values} fit only in {cells}")
            }
            Skyscraper | TwoStringKite | TurbotFish => {
                let [start, second, third, end] = self.first_cell_names();
                format!(
                    "{units} have two places each for {values}, and {second} sees {third}, \
                     which puts it in {start} or {end}"
                )
            }
            XyWing => {
                let [pivot, pincer, other_pincer] = self.first_cell_names();
                format!("whichever value {pivot} takes, {pincer} or {other_pincer} is {values}")
            }
            XyzWing => format!("one of {cells} is {values}"),
            WWing => {
                let [cell, other_cell] = self.first_cell_names();
                let removed = self.values.first().copied().unwrap_or_default();
                let linked = self.values.get(1).copied().unwrap_or_default();
                format!(
                    "{units} puts {linked} in sight of {cell} or {other_cell}, \
                     which leaves that one {removed}"
                )
            }
            UniqueRectangle => format!(
                "if {cells} held only {values}, the two could swap and give a second solution"
            ),
        }
    }

    /// What follows in words, such as "4 cannot go in r1c2 or r1c3", or "r2c7 = 5".
    fn conclusion(&self) -> String {
        let mut cells_by_value: BTreeMap<Value, Vec<String>> = BTreeMap::new();
        for (cell, value) in &self.removals {
            cells_by_value.entry(*value).or_default().push(cell_name(cell));
        }
        let mut clauses = Vec::new();
        for (value, cells) in cells_by_value {
            clauses.push(format!("{value} cannot go in {}", listed(cells, "or")));
        }
        if let Some((cell, value)) = &self.placement {
            clauses.push(format!("{} = {value}", cell_name(cell)));
        }
        listed(clauses, "and")
    }

    fn first_cell_names<const COUNT: usize>(&self) -> [String; COUNT] {
        std::array::from_fn(|index| self.cells.get(index).map(cell_name).unwrap_or_default())
    }
}

/// A cell in the usual notation, such as `r2c7`.
fn cell_name(cell: &Position) -> String {
    format!("r{}c{}", cell.row + 1, cell.column + 1)
}

impl fmt::Display for LogicStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut technique = self.technique.to_string();
        technique[..1].make_ascii_uppercase();
        write!(f, "{technique}: {}, so {}.", self.premise(), self.conclusion())
    }
}
