//! The setter's editor. Its edits are kept.

use std::rc::Rc;

use ratatui::crossterm::event::KeyCode;

use super::game::{Answer, Game, Scene, Tools, searching};
use crate::commands::{Change, numbered};
use crate::domain::crossword::{Axis, Cell, Crossword, Entry, Filler};
use crate::domain::words::{Letter, spell};
use crate::grid::Position;
use crate::text::joined;

const KEYS: &str = "Arrows/click move · letters type · Tab turn · # block · Del clear · ? suggest · Enter take the first · ! fill · Ctrl-Z undo · Esc keep and leave";
const SUGGESTIONS: usize = 14;

#[derive(Clone)]
pub struct Editor {
    original: Rc<Crossword>,
    crossword: Crossword,
    axis: Axis,
    is_mirrored: bool,
}

impl Editor {
    pub fn new(crossword: Crossword, is_mirrored: bool) -> Self {
        Self { original: Rc::new(crossword.clone()), crossword, axis: Axis::Across, is_mirrored }
    }

    fn entry_at(&self, cursor: Position) -> Option<Entry> {
        self.crossword
            .entries()
            .into_iter()
            .find(|entry| entry.axis == self.axis && entry.contains(cursor))
    }

    fn set(&mut self, at: Position, cell: Cell) -> Answer {
        let clues = self.crossword.clue_count();
        self.crossword.set(at, cell, self.is_mirrored).map_err(|error| error.to_string())?;
        Ok(if self.crossword.clue_count() < clues {
            "A clue has lost its entry. Ctrl-Z brings it back."
        } else {
            ""
        }
        .into())
    }

    fn suggestions(
        &self,
        cursor: Position,
        tools: &Tools,
    ) -> Result<(Entry, Vec<Vec<Letter>>), String> {
        let entry = self.entry_at(cursor).ok_or("No entry runs this way here.")?;
        let matches = self.crossword.suggestions(&entry, tools.words);
        let words: Vec<_> =
            matches.ids().take(SUGGESTIONS).map(|id| matches.shelf().word(id).to_vec()).collect();
        if words.is_empty() { Err(format!("No word fits {entry}.")) } else { Ok((entry, words)) }
    }
}

impl Game for Editor {
    fn scene(&self, cursor: Position) -> Scene {
        let entry = self.entry_at(cursor);
        let describe = |entry: &Entry| {
            format!(
                "{entry}: {}  {}",
                self.crossword.spelt(entry),
                self.crossword.clue(entry).unwrap_or_default()
            )
        };
        Scene {
            title: format!("Crossword, typing {}", self.axis.to_string().to_lowercase()),
            figure: numbered(&self.crossword, true),
            digits: 1,
            conflicts: Vec::new(),
            related: entry.iter().flat_map(Entry::cells).collect(),
            notes: vec![entry.as_ref().map(describe).unwrap_or_default()],
            keys: KEYS,
        }
    }

    fn press(&mut self, key: KeyCode, cursor: &mut Position, tools: &mut Tools) -> Answer {
        let (cells, here) = (self.crossword.cells(), *cursor);
        let towards = |heading| {
            cells
                .neighbour(here, heading)
                .filter(|&next| cells[next] != Cell::Block)
                .unwrap_or(here)
        };
        let (next, previous, cell) =
            (towards(self.axis.forward()), towards(self.axis.backward()), cells[here]);
        match key {
            KeyCode::Tab | KeyCode::BackTab => self.axis = self.axis.other(),
            KeyCode::Char('#' | '*') => {
                return self.set(here, if cell == Cell::Block { Cell::Blank } else { Cell::Block });
            }
            KeyCode::Delete | KeyCode::Char(' ' | '.') => return self.set(here, Cell::Blank),
            KeyCode::Backspace => {
                *cursor = if cell == Cell::Blank { previous } else { here };
                return self.set(*cursor, Cell::Blank);
            }
            KeyCode::Char('?') => {
                return Ok(joined(
                    self.suggestions(here, tools)?.1.iter().map(|word| spell(word)),
                    " ",
                ));
            }
            KeyCode::Enter => {
                let (entry, words) = self.suggestions(here, tools)?;
                self.crossword
                    .place(entry.start, entry.axis, &words[0])
                    .map_err(|error| error.to_string())?;
            }
            KeyCode::Char('!') => {
                self.crossword = searching(tools.time_limit, |budget| {
                    Filler { words: tools.words, is_pangram: false, budget }
                        .fill(&self.crossword, &mut tools.random)
                })?;
            }
            KeyCode::Char(typed) if let Some(letter) = Letter::from_accented(typed) => {
                *cursor = next;
                return self.set(here, Cell::Letter(letter));
            }
            _ => {}
        }
        Ok(String::new())
    }

    fn into_change(self) -> Option<Change> {
        (self.crossword != *self.original).then_some(Change::Crossword(Some(self.crossword)))
    }
}
