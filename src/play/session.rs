//! A game in progress, with what all games share: the cursor, the mouse, messages and undo.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use ratatui::Frame;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::game::{Game, SolverResources};
use super::palette::Palette;
use super::view::SceneView;
use crate::grid::{Heading, Position};
use crate::limits;

/// How many snapshots are kept besides the newest. A step here is a single key, so there are more
/// of them than `UNDO` keeps of commands.
const MAX_OLDER_SNAPSHOTS: usize = 10 * limits::UNDO_STEPS;

pub struct GameSession<G> {
    game: G,
    cursor: Position,
    /// The response to the last key, which is empty if there was none.
    message: String,
    /// The newest is at the back.
    undo_history: VecDeque<GameSnapshot<G>>,
    view: SceneView,
}

/// How things stood just before a key changed the grid.
struct GameSnapshot<G> {
    game: G,
    cursor: Position,
}

impl<G: Game> GameSession<G> {
    /// Starts with the cursor on the first cell that is not a block.
    pub fn new(game: G, palette: Palette) -> Self {
        let cells = game.scene(Position::default()).figure.cells;
        let first_open_cell = cells.positions().find(|&at| !cells[at].is_block);
        Self {
            game,
            cursor: first_open_cell.unwrap_or_default(),
            message: String::new(),
            undo_history: VecDeque::new(),
            view: SceneView::new(palette),
        }
    }

    pub fn into_game(self) -> G {
        self.game
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let scene = self.game.scene(self.cursor);
        self.view.draw(frame, &scene, self.cursor, &self.message);
    }

    /// Acts on an event from the terminal, and breaks if the user asks to leave.
    pub fn handle_event(
        &mut self,
        event: &Event,
        resources: &mut SolverResources,
    ) -> ControlFlow<()> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if is_exit_key(key) => return ControlFlow::Break(()),
            Event::Key(key) => self.handle_key(key, resources),
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn handle_key(&mut self, key: &KeyEvent, resources: &mut SolverResources) {
        self.message.clear();
        if key.modifiers == KeyModifiers::CONTROL {
            if key.code == KeyCode::Char('z') {
                self.undo();
            }
            return;
        }
        match key.code {
            KeyCode::Up => self.move_cursor(Heading::Up),
            KeyCode::Down => self.move_cursor(Heading::Down),
            KeyCode::Left => self.move_cursor(Heading::Left),
            KeyCode::Right => self.move_cursor(Heading::Right),
            other => self.pass_to_game(other, resources),
        }
    }

    fn handle_mouse(&mut self, mouse: &MouseEvent) {
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                if let Some(cell) = self.view.cell_at(mouse.column, mouse.row) {
                    self.game.finish_typing();
                    self.cursor = cell;
                }
            }
            MouseEventKind::ScrollUp => self.move_cursor(Heading::Up),
            MouseEventKind::ScrollDown => self.move_cursor(Heading::Down),
            _ => {}
        }
    }

    /// Moves the cursor by one cell, unless it is at the edge of the grid.
    fn move_cursor(&mut self, heading: Heading) {
        self.game.finish_typing();
        let cells = self.game.scene(self.cursor).figure.cells;
        if let Some(neighbour) = cells.neighbour(self.cursor, heading) {
            self.cursor = neighbour;
        }
    }

    /// Lets the game act on a key. That becomes a step to undo only if it changes the figure.
    fn pass_to_game(&mut self, key: KeyCode, resources: &mut SolverResources) {
        let before = GameSnapshot { game: self.game.clone(), cursor: self.cursor };
        self.message = match self.game.press(key, &mut self.cursor, resources) {
            Ok(message) => message.unwrap_or_default(),
            Err(refusal) => refusal,
        };

        let old_figure = before.game.scene(before.cursor).figure;
        let new_figure = self.game.scene(before.cursor).figure;
        if new_figure != old_figure {
            if self.undo_history.len() > MAX_OLDER_SNAPSHOTS {
                self.undo_history.pop_front();
            }
            self.undo_history.push_back(before);
        }
    }

    fn undo(&mut self) {
        match self.undo_history.pop_back() {
            Some(snapshot) => {
                self.game = snapshot.game;
                self.cursor = snapshot.cursor;
            }
            None => self.message = "There is nothing to undo.".to_owned(),
        }
    }
}

/// Whether `key` is Esc, Ctrl-C or Ctrl-D.
fn is_exit_key(key: &KeyEvent) -> bool {
    match key.code {
        KeyCode::Esc => true,
        KeyCode::Char('c' | 'd') => key.modifiers == KeyModifiers::CONTROL,
        _ => false,
    }
}
