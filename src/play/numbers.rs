//! Solving a Sudoku or a board. The player's values stay in the game, and the puzzle keeps its blanks.

use ratatui::crossterm::event::KeyCode;

use super::game::{Answer, Game, Scene, Tools, searching};
use crate::commands::Change;
use crate::domain::board::{Board, Side};
use crate::domain::sudoku::Sudoku;
use crate::drawing::Figure;
use crate::grid::{Direction, Grid, Position};
use crate::limits;
use crate::search::distinct::{Unit, Value};
use crate::text::joined;

const SUDOKU_KEYS: &str = "Arrows/click move · digits enter · Del clear · ? hint · ! solve · Ctrl-Z undo · Esc discard and leave";
const BOARD_KEYS: &str = "Arrows/click move · digits enter · Del clear · ? hint · ! solve · Tab step · W walk · N new board · Ctrl-Z undo · Esc discard and leave";

type Values = Grid<Option<Value>>;

#[derive(Clone)]
enum Rules {
    Sudoku(Sudoku),
    Board { board: Board, walk: Direction, is_new: bool },
}

#[derive(Clone)]
pub struct Numbers {
    rules: Rules,
    values: Values,
    max: Value,
    /// The cell that the last key typed a digit into, where the next may lengthen the number.
    typing: Option<Position>,
}

impl Numbers {
    pub fn sudoku(sudoku: Sudoku) -> Self {
        Self {
            values: sudoku.cells().clone(),
            max: sudoku.largest_value(),
            rules: Rules::Sudoku(sudoku),
            typing: None,
        }
    }

    pub fn board(board: Board) -> Self {
        let max = board.range().unwrap_or(limits::BOARD_VALUE);
        Self {
            values: board.cells().clone(),
            max,
            rules: Rules::Board { board, walk: Direction::Horizontal, is_new: false },
            typing: None,
        }
    }

    fn givens(&self) -> &Values {
        match &self.rules {
            Rules::Sudoku(sudoku) => sudoku.cells(),
            Rules::Board { board, .. } => board.cells(),
        }
    }

    fn box_side(&self) -> Option<usize> {
        if let Rules::Sudoku(sudoku) = &self.rules { Some(sudoku.box_side()) } else { None }
    }

    fn filled_in(&self, unit: Unit) -> Vec<(Position, Value)> {
        let cells =
            unit.cells(self.values.height(), self.values.width(), self.box_side().unwrap_or(1));
        cells.filter_map(|at| Some((at, self.values[at]?))).collect()
    }

    /// Each line's sum less what it holds so far.
    fn remaining(&self, side: Side) -> Option<Vec<i64>> {
        let Rules::Board { board, .. } = &self.rules else { return None };
        let held = |line| {
            self.filled_in(if side == Side::Rows { Unit::Row(line) } else { Unit::Column(line) })
                .iter()
                .map(|&(_, value)| i64::from(value))
                .sum::<i64>()
        };
        Some(
            board
                .sums(side)?
                .iter()
                .enumerate()
                .map(|(line, &sum)| i64::from(sum) - held(line))
                .collect(),
        )
    }

    /// Repeated values, and the player's values in a line whose sum has gone wrong.
    fn conflicts(&self) -> Vec<Position> {
        let (height, width) = (self.values.height(), self.values.width());
        let lines = |side, count, unit: fn(usize) -> Unit, length| {
            let remaining = self.remaining(side);
            (0..count).map(move |line| {
                (unit(line), remaining.as_ref().map(|remaining| remaining[line]), length)
            })
        };
        let boxes =
            (0..self.box_side().map_or(0, |_| width)).map(|index| (Unit::Box(index), None, width));
        let mut conflicts = Vec::new();
        for (unit, remaining, length) in lines(Side::Rows, height, Unit::Row, width)
            .chain(lines(Side::Columns, width, Unit::Column, height))
            .chain(boxes)
        {
            let filled = self.filled_in(unit);
            let misses_sum = remaining.is_some_and(|remaining| {
                if filled.len() == length { remaining != 0 } else { remaining <= 0 }
            });
            let is_wrong = |&&(at, value): &&(Position, Value)| {
                (misses_sum && self.givens()[at].is_none())
                    || filled.iter().any(|&(other, same)| other != at && same == value)
            };
            conflicts.extend(filled.iter().filter(is_wrong).map(|&(at, _)| at));
        }
        conflicts
    }

    fn solution_from(&self, values: &Values, tools: &Tools) -> Result<Option<Grid<Value>>, String> {
        match &self.rules {
            Rules::Sudoku(sudoku) => {
                searching(tools.time_limit, |budget| sudoku.with_cells(values).solve(budget))
            }
            Rules::Board { board, .. } => {
                let problem =
                    board.problem().map_err(|error| error.to_string())?.with_givens(values.clone());
                searching(tools.time_limit, |budget| problem.solve(budget))
            }
        }
    }

    fn own_solution(&self, tools: &Tools) -> Result<Grid<Value>, String> {
        self.solution_from(self.givens(), tools)?
            .ok_or_else(|| "This puzzle cannot be solved.".into())
    }

    fn hint(&self, cursor: &mut Position, tools: &Tools) -> Answer {
        let Some(solution) = self.solution_from(&self.values, tools)? else {
            let solution = self.own_solution(tools)?;
            *cursor = self
                .values
                .positions()
                .find(|&at| self.values[at].is_some_and(|value| value != solution[at]))
                .unwrap_or(*cursor);
            return Ok(format!("Your values lead to no solution. Look again at {cursor}."));
        };
        if let Rules::Sudoku(sudoku) = &self.rules {
            let steps =
                searching(tools.time_limit, |budget| sudoku.with_cells(&self.values).hint(budget))?
                    .steps;
            if let Some((at, _)) = steps.last().and_then(|step| step.placement) {
                *cursor = at;
                return Ok(joined(&steps[steps.len().saturating_sub(3)..], " "));
            }
        }
        *cursor = [*cursor]
            .into_iter()
            .chain(self.values.positions())
            .find(|&at| self.values[at].is_none())
            .ok_or("The grid is full.")?;
        Ok(format!("Try {} in {cursor}.", solution[*cursor]))
    }

    fn enter(&mut self, at: Position, digit: Option<Value>, is_continuing: bool) -> Answer {
        if self.givens()[at].is_some() {
            return Err("That value is given.".into());
        }
        let longer = self.values[at]
            .zip(digit)
            .map(|(start, digit)| 10 * start + digit)
            .filter(|&value| is_continuing && value <= self.max);
        let value = longer.or(digit).filter(|&value| value > 0);
        if value > Some(self.max) {
            return Err(format!("Values run from 1 to {}.", self.max));
        }
        (self.values[at], self.typing) = (value, value.map(|_| at));
        Ok(String::new())
    }

    fn press_on_board(&mut self, key: KeyCode, cursor: &mut Position, tools: &mut Tools) -> Answer {
        let (height, width) = (self.values.height(), self.values.width());
        let Rules::Board { board, walk, is_new } = &mut self.rules else {
            return Ok(String::new());
        };
        let path: Vec<Position> = walk.path(height, width).collect();
        let here = path.iter().position(|at| at == cursor).unwrap_or(0);
        match key {
            KeyCode::Tab => *cursor = path[(here + 1) % path.len()],
            KeyCode::BackTab => *cursor = path[(here + path.len() - 1) % path.len()],
            KeyCode::Char('w' | 'W') => *walk = walk.next(),
            KeyCode::Char('n' | 'N') => {
                let full = Board::random(
                    height,
                    width,
                    self.max.max(height.max(width) as Value),
                    &mut tools.random,
                )
                .map_err(|error| error.to_string())?;
                *board = full
                    .with_blanks(path.len().div_ceil(2), &mut tools.random)
                    .map_err(|error| error.to_string())?;
                (self.values, self.max, *is_new) =
                    (board.cells().clone(), board.max().unwrap_or(self.max), true);
            }
            _ => {}
        }
        Ok(String::new())
    }
}

impl Game for Numbers {
    fn scene(&self, cursor: Position) -> Scene {
        let (conflicts, blanks) =
            (self.conflicts(), self.values.cells().iter().filter(|value| value.is_none()).count());
        let [row_sums, column_sums] = [Side::Rows, Side::Columns].map(|side| {
            Some(self.remaining(side)?.into_iter().map(|left| left.max(0) as u32).collect())
        });
        let mut notes = vec![if blanks == 0 && conflicts.is_empty() {
            "Solved!".into()
        } else {
            format!("Use 1 to {}. Cells left: {blanks}.", self.max)
        }];
        let (title, keys) = match &self.rules {
            Rules::Sudoku(_) => ("Sudoku", SUDOKU_KEYS),
            Rules::Board { walk, .. } => {
                notes.push(format!(
                    "Sums show what each line still needs. Walk: {}.",
                    walk.name().replace('_', " ")
                ));
                ("Board", BOARD_KEYS)
            }
        };
        Scene {
            title: title.into(),
            figure: Figure {
                box_side: self.box_side(),
                row_sums,
                column_sums,
                ..Figure::of_numbers(self.givens(), &self.values)
            },
            digits: self.max.to_string().len(),
            related: self
                .values
                .positions()
                .filter(|&at| self.values[at].is_some() && self.values[at] == self.values[cursor])
                .collect(),
            conflicts,
            notes,
            keys,
        }
    }

    fn press(&mut self, key: KeyCode, cursor: &mut Position, tools: &mut Tools) -> Answer {
        let is_continuing = self.typing.take() == Some(*cursor);
        match key {
            KeyCode::Char(digit @ '0'..='9') => {
                self.enter(*cursor, Some(Value::from(digit as u8 - b'0')), is_continuing)
            }
            KeyCode::Delete | KeyCode::Backspace | KeyCode::Char(' ' | '-' | '.') => {
                self.enter(*cursor, None, false)
            }
            KeyCode::Char('?') => self.hint(cursor, tools),
            KeyCode::Char('!') => {
                let solution = self
                    .solution_from(&self.values, tools)?
                    .map_or_else(|| self.own_solution(tools), Ok)?;
                self.values = solution.map(|&value| Some(value));
                Ok(String::new())
            }
            _ => self.press_on_board(key, cursor, tools),
        }
    }

    fn interrupt(&mut self) {
        self.typing = None;
    }

    fn into_change(self) -> Option<Change> {
        if let Rules::Board { board, is_new: true, .. } = self.rules {
            Some(Change::Board(Some(board)))
        } else {
            None
        }
    }
}
