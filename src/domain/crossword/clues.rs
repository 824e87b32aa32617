//! Clues, which belong to entries and not to their numbers.

use super::{About, Axis, Cell, Crossword, CrosswordError, Entry};
use crate::domain::words::{Letter, spell};
use crate::grid::Grid;

impl Crossword {
    pub fn clue(&self, entry: &Entry) -> Option<&str> {
        self.clues.get(&(entry.start, entry.axis)).map(String::as_str)
    }

    /// An empty clue removes the one that is there.
    pub fn set_clue(&mut self, entry: &Entry, clue: String) {
        match clue.is_empty() {
            true => self.clues.remove(&(entry.start, entry.axis)),
            false => self.clues.insert((entry.start, entry.axis), clue),
        };
    }

    pub fn clue_count(&self) -> usize {
        self.clues.len()
    }

    /// The length of the clues and the other text together.
    pub fn text_bytes(&self) -> usize {
        let About { title, author, copyright, notes } = &self.about;
        self.clues.values().chain([title, author, copyright, notes]).map(String::len).sum()
    }

    pub fn numbered(&self, number: usize, axis: Axis) -> Result<Entry, CrosswordError> {
        self.entries()
            .into_iter()
            .find(|entry| (entry.number, entry.axis) == (number, axis))
            .ok_or(CrosswordError::NoSuchEntry { number, axis })
    }

    /// The entry that holds a word. Blanks may still surround it, as they do before the grid is closed.
    pub fn holding(&self, word: &[Letter]) -> Result<Entry, CrosswordError> {
        let holds = |entry: &Entry| {
            self.pattern(entry)
                .split(Option::is_none)
                .any(|run| run.iter().copied().eq(word.iter().copied().map(Some)))
        };
        match &self.entries().into_iter().filter(holds).collect::<Vec<_>>()[..] {
            [only] => Ok(*only),
            [] => Err(CrosswordError::NoSuchWord(spell(word))),
            several => {
                Err(CrosswordError::RepeatedWord { word: spell(word), entries: several.to_vec() })
            }
        }
    }

    /// Changes the grid. Each clue goes to the new entry that shares the most cells with its old
    /// one, letters before blanks, and is dropped if that entry is gone or taken.
    pub(super) fn reshape(&mut self, cells: Grid<Cell>) {
        let clued: Vec<(Entry, String)> = self
            .entries()
            .into_iter()
            .filter_map(|entry| Some((entry, self.clue(&entry)?.to_owned())))
            .collect();
        self.cells = cells;
        self.clues.clear();
        let entries = if clued.is_empty() { Vec::new() } else { self.entries() };
        for (old, clue) in clued {
            let is_in_line = |new: &&Entry| {
                new.axis == old.axis
                    && (new.start.row == old.start.row || new.start.column == old.start.column)
            };
            let shared = |new: &Entry| {
                let cells = new.cells().filter(|&at| old.contains(at));
                (
                    cells.clone().filter(|&at| self.cells[at] != Cell::Blank).count(),
                    cells.count(),
                    std::cmp::Reverse(new.number),
                )
            };
            let heir = entries
                .iter()
                .filter(is_in_line)
                .filter(|new| shared(new).1 > 0)
                .max_by_key(|new| shared(new))
                .copied();
            if let Some(heir) = heir.filter(|heir| self.clue(heir).is_none()) {
                self.set_clue(&heir, clue);
            }
        }
    }
}
