//! What each kind of puzzle provides, so that one set of verbs serves them all.

use crate::drawing::PrintedPuzzle;
use crate::grid::{Grid, Position};
use crate::handler::{Change, Context, Outcome, PathArgument, PuzzleKind, State};
use crate::playable::Description;
use crate::render::Report;
use crate::search::Budget;
use crate::syntax::{Diagnostic, Locate, Node, PuzzleCode, Result, Spanned};

/// Whether a file or a page gives the answer away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnswerKey {
    Hidden,
    Included,
}

/// How much the player in a browser is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    PuzzleOnly,
    AnswerAndSteps,
}

/// A kind of puzzle, of which the state holds at most one.
pub trait Puzzle: Clone + 'static {
    const KIND: PuzzleKind;
    /// As it reads in a sentence.
    const NAME: &'static str;
    /// A command that makes one.
    const HOW_TO_START: &'static str;
    /// The endings that `SAVE` knows, besides those of pictures and of a playable page.
    const FORMATS: &'static [(&'static str, Self::Format)];

    type Format: Copy;
    type Cell;
    /// The value in a `SET`, as far as it can be read without the puzzle.
    type TypedCell;

    fn in_state(state: &State) -> Option<&Self>;
    /// The change that makes this the current puzzle.
    fn into_change(self) -> Change;
    fn cells(&self) -> &Grid<Self::Cell>;
    /// What `SHOW` says.
    fn report(&self) -> impl Report + 'static;

    /// Reads the value in a `SET`.
    fn parse_cell(node: &Node) -> Result<Self::TypedCell>;
    fn set_cell(
        &mut self,
        position: Position,
        cell: Spanned<Self::TypedCell>,
        state: &State,
    ) -> Result<()>;

    fn load(path: &PathArgument, state: &State, context: &mut Context) -> Result<Self>;
    /// The bytes of a file in one of its own formats.
    fn export(
        &self,
        format: Self::Format,
        answer: AnswerKey,
        state: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>>;
    fn printed(
        &self,
        answer: AnswerKey,
        state: &State,
        context: &mut Context,
    ) -> Result<PrintedPuzzle>;
    /// What the player in a browser is told.
    fn described(&self, detail: Detail, state: &State, budget: &Budget) -> Result<Description>;

    /// Warns of anything that readers would find missing or wrong.
    fn warn_before_publishing(&self, _state: &State, _context: &mut Context) -> Result<()> {
        Ok(())
    }

    /// A warning if an edit has cost the puzzle something else.
    fn lost_since(&self, _before: &Self) -> Option<Diagnostic> {
        None
    }

    /// Fails if the puzzle lacks something without which it can only be shown and edited.
    fn check_complete(&self) -> Result<()> {
        Ok(())
    }

    /// The current puzzle, if it is complete.
    fn current(state: &State) -> Result<&Self> {
        let puzzle = Self::draft(state)?;
        puzzle.check_complete()?;
        Ok(puzzle)
    }

    /// The current puzzle, complete or not.
    fn draft(state: &State) -> Result<&Self> {
        Self::in_state(state).ok_or_else(|| {
            Diagnostic::error(PuzzleCode::None, format!("there is no {} yet", Self::NAME))
                .with_help(format!("start one with `{}`", Self::HOW_TO_START))
        })
    }

    /// The change that makes this the current puzzle, of which it is an edited copy.
    fn into_edit(self) -> Change {
        self.into_change().into_edit()
    }

    /// Becomes the current puzzle, and is shown only at the prompt.
    fn into_confirmation(self) -> Outcome {
        Outcome::confirmation(self.report()).with_change(self.into_change())
    }

    /// Becomes the current puzzle, and is shown.
    fn into_answer(self) -> Outcome {
        Outcome::answer(self.report()).with_change(self.into_change())
    }

    /// Changes a copy of the current puzzle, so that a failure leaves no mark.
    fn edit(
        state: &State,
        context: &mut Context,
        edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Outcome> {
        let before = Self::draft(state)?;
        let mut puzzle = before.clone();
        edit(&mut puzzle)?;
        if let Some(warning) = puzzle.lost_since(before) {
            context.warn_of_change(warning, "UNDO brings everything back");
        }
        Ok(Outcome::confirmation(puzzle.report()).with_change(puzzle.into_edit()))
    }

    /// A position that the user gave, if it is in this puzzle.
    fn check_position(&self, position: &Spanned<Position>) -> Result<Position> {
        self.cells().check(position.value).at(&position.span)
    }
}
