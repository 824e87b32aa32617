//! `PLAY`: one full-screen grid for all four puzzles.

mod codeword;
mod crossword;
mod game;
mod numbers;
mod screen;
mod view;

use std::io;

use game::{Game, Tools};
use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use screen::Screen;
use view::View;

use crate::commands::{Change, Context, Kind, State};
use crate::grid::{Heading, Position};
use crate::limits;
use crate::syntax::Diagnostic;

/// Takes over the terminal until the user leaves, and returns what they changed.
pub fn play(
    kind: Kind,
    state: &State,
    context: &mut Context,
) -> Result<Option<Change>, Diagnostic> {
    let tools = &mut Tools {
        words: &state.words,
        random: context.random(),
        time_limit: context.settings.time_limit,
    };
    let colour = context.settings.colour;
    let played = match kind {
        Kind::Sudoku => {
            state.sudoku.clone().map(|sudoku| run(numbers::Numbers::sudoku(sudoku), tools, colour))
        }
        Kind::Board => {
            state.board.clone().map(|board| run(numbers::Numbers::board(board), tools, colour))
        }
        Kind::Crossword => state
            .crossword
            .clone()
            .map(|crossword| run(crossword::Editor::new(crossword, state.symmetry), tools, colour)),
        Kind::Codeword => state
            .codeword
            .clone()
            .map(|codeword| run(codeword::Guesses::new(codeword), tools, colour)),
    };
    played
        .unwrap_or(Ok(None))
        .map_err(|_| Diagnostic::error("play::no_terminal", "the terminal stopped answering"))
}

fn run<G: Game>(game: G, tools: &mut Tools, colour: bool) -> io::Result<Option<Change>> {
    let (mut screen, mut table) = (Screen::enter()?, Table::new(game, colour));
    loop {
        screen.draw(|frame| table.draw(frame))?;
        if !table.handle(&event::read()?, tools) {
            return Ok(table.game.into_change());
        }
    }
}

/// A game in progress: the cursor, the last message, and the way back.
struct Table<G> {
    game: G,
    cursor: Position,
    message: String,
    earlier: Vec<(G, Position)>,
    view: View,
}

impl<G: Game> Table<G> {
    fn new(game: G, colour: bool) -> Self {
        let squares = game.scene(Position::default()).figure.squares;
        let cursor = squares.positions().find(|&at| !squares[at].is_block).unwrap_or_default();
        Self { game, cursor, message: String::new(), earlier: Vec::new(), view: View::new(colour) }
    }

    fn draw(&mut self, frame: &mut ratatui::Frame) {
        self.view.draw(frame, &self.game.scene(self.cursor), self.cursor, &self.message);
    }

    /// Says whether to go on.
    fn handle(&mut self, event: &Event, tools: &mut Tools) -> bool {
        let key = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            Event::Mouse(mouse) => {
                match (mouse.kind, self.view.cell_at(mouse.column, mouse.row)) {
                    (MouseEventKind::Down(MouseButton::Left), Some(cell)) => self.cursor = cell,
                    (MouseEventKind::ScrollUp, _) => self.step(Heading::Up),
                    (MouseEventKind::ScrollDown, _) => self.step(Heading::Down),
                    _ => {}
                }
                return true;
            }
            _ => return true,
        };
        self.message.clear();
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => return false,
            (KeyCode::Char('z'), true) => match self.earlier.pop() {
                Some(earlier) => (self.game, self.cursor) = earlier,
                None => self.message = "There is nothing to undo.".into(),
            },
            (_, true) => {}
            (KeyCode::Up, _) => self.step(Heading::Up),
            (KeyCode::Down, _) => self.step(Heading::Down),
            (KeyCode::Left, _) => self.step(Heading::Left),
            (KeyCode::Right, _) => self.step(Heading::Right),
            (code, _) => {
                let before = (self.game.clone(), self.cursor);
                self.message = self
                    .game
                    .press(code, &mut self.cursor, tools)
                    .unwrap_or_else(|message| message);
                if self.game.scene(before.1).figure != before.0.scene(before.1).figure {
                    self.earlier
                        .drain(..self.earlier.len().saturating_sub(10 * limits::UNDO_STEPS));
                    self.earlier.push(before);
                }
            }
        }
        true
    }

    fn step(&mut self, heading: Heading) {
        self.game.interrupt();
        self.cursor = self
            .game
            .scene(self.cursor)
            .figure
            .squares
            .neighbour(self.cursor, heading)
            .unwrap_or(self.cursor);
    }
}

#[cfg(test)]
mod tests;
