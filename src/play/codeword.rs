//! Solving a codeword: a letter typed once appears wherever its number does.

use ratatui::crossterm::event::KeyCode;

use super::game::{Answer, Game, Scene, Tools, searching};
use crate::commands::coded;
use crate::domain::codeword::{Code, Codeword, Key};
use crate::domain::crossword::Crossword;
use crate::domain::words::{Letter, LetterSet};
use crate::grid::Position;
use crate::text::joined;

const KEYS: &str = "Arrows/click move · letters guess · Del clear · ? reveal · ! solve · Ctrl-Z undo · Esc discard and leave";

#[derive(Clone)]
pub struct Guesses {
    codeword: Codeword,
    key: Key,
    is_solved: bool,
}

impl Guesses {
    pub fn new(codeword: Codeword) -> Self {
        Self { key: codeword.givens(), codeword, is_solved: false }
    }

    /// A letter that is in use elsewhere moves here, unless it was given there.
    fn guess(&mut self, code: Code, letter: Option<Letter>) -> Answer {
        let touched = [Some(code), letter.and_then(|letter| self.key.code_of(letter))];
        if let Some((code, letter)) =
            self.codeword.givens().pairs().find(|&(given, _)| touched.contains(&Some(given)))
        {
            return Err(format!("{code} is given as {letter}."));
        }
        self.key = self.key.only(
            &Code::all().filter(|&other| !touched.contains(&Some(other))).collect::<Vec<_>>(),
        );
        letter
            .map_or(Ok(()), |letter| self.key.assign(code, letter))
            .map_err(|error| error.to_string())?;
        Ok(touched[1]
            .filter(|&other| other != code)
            .map(|other| format!("That letter was on {other}, which is now blank."))
            .unwrap_or_default())
    }

    fn solution(&self, tools: &Tools) -> Result<Key, String> {
        searching(tools.time_limit, |budget| self.codeword.solve(tools.words, budget))?
            .best
            .ok_or_else(|| "This puzzle cannot be solved.".into())
    }
}

impl Game for Guesses {
    fn scene(&self, cursor: Position) -> Scene {
        let cells = self.codeword.cells();
        Scene {
            title: "Codeword".into(),
            figure: coded(&self.codeword, &self.key),
            digits: 1,
            conflicts: Vec::new(),
            related: cells
                .positions()
                .filter(|&at| cells[at].is_some() && cells[at] == cells[cursor])
                .collect(),
            notes: vec![if self.is_solved {
                "Solved!".into()
            } else {
                format!("Unused: {}", joined(LetterSet::ALL - self.key.letters(), " "))
            }],
            keys: KEYS,
        }
    }

    fn press(&mut self, key: KeyCode, cursor: &mut Position, tools: &mut Tools) -> Answer {
        let code = self.codeword.cells()[*cursor].ok_or("That is a block.");
        let message = match key {
            KeyCode::Char('!') => {
                self.solution(tools).map(|solution| self.key = solution).map(|()| String::new())
            }
            KeyCode::Char('?') => self.guess(code?, self.solution(tools)?.letter_of(code?)),
            KeyCode::Delete | KeyCode::Backspace | KeyCode::Char(' ' | '.') => {
                self.guess(code?, None)
            }
            KeyCode::Char(typed) if let Some(letter) = Letter::from_accented(typed) => {
                self.guess(code?, Some(letter))
            }
            _ => Ok(String::new()),
        }?;
        let grid = Crossword::new(self.codeword.decoded(&self.key));
        let is_intended = || {
            self.solution(tools)
                .is_ok_and(|solution| self.codeword.decoded(&solution) == *grid.cells())
        };
        self.is_solved =
            grid.blanks() == 0 && (grid.review(tools.words).unknown.is_empty() || is_intended());
        Ok(message)
    }
}
