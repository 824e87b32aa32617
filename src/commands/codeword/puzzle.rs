//! The codeword as one of the four puzzles.

use super::described::described;
use super::printed::printed;
use super::reports::{CodewordReport, SolvedCodeword};
use super::solving::{key_of, solve, warn_of_missing_words, words_for};
use crate::commands::crossword::warn_of_losses;
use crate::commands::puzzle::sheets::note_guesses;
use crate::commands::puzzle::{AnswerKey, Detail, Puzzle, Solvable};
use crate::commands::words::note_folding;
use crate::domain::codeword::{Code, Codeword};
use crate::drawing::PrintedPuzzle;
use crate::files::starts_as_ipuz;
use crate::grid::{Grid, Position};
use crate::handler::{Change, Context, PathArgument, PuzzleKind, State};
use crate::playable::Description;
use crate::render::Report;
use crate::search::Budget;
use crate::syntax::{Locate, Node, Result, Spanned};

#[derive(Clone, Copy)]
pub enum CodewordFormat {
    Text,
    Ipuz,
}

impl Puzzle for Codeword {
    const KIND: PuzzleKind = PuzzleKind::Codeword;
    const NAME: &'static str = "codeword";
    const HOW_TO_START: &'static str = "CODEWORD GENERATE";
    const FORMATS: &'static [(&'static str, CodewordFormat)] =
        &[("txt", CodewordFormat::Text), ("ipuz", CodewordFormat::Ipuz)];

    type Format = CodewordFormat;
    type Cell = Option<Code>;
    type TypedCell = Option<Code>;

    fn in_state(state: &State) -> Option<&Self> {
        state.codeword.as_ref()
    }

    fn into_change(self) -> Change {
        Change::Codeword(Some(self))
    }

    fn cells(&self) -> &Grid<Self::Cell> {
        self.cells()
    }

    fn report(&self) -> impl Report + 'static {
        CodewordReport::of(self)
    }

    fn parse_cell(node: &Node) -> Result<Self::Cell> {
        Self::read_cell(node.raw()).at(&node.span())
    }

    fn set_cell(&mut self, position: Position, cell: Spanned<Self::Cell>, _: &State) -> Result<()> {
        self.set(position, cell.value).at(&cell.span)
    }

    fn load(path: &PathArgument, state: &State, context: &mut Context) -> Result<Self> {
        let alphabet = state.alphabet();
        let text = path.read_text(context)?;
        if starts_as_ipuz(&text) {
            let loaded = path.parse(&text, |text| Self::from_ipuz(text, alphabet), context)?;
            return Ok(warn_of_losses(loaded, path, context));
        }
        let (codeword, guesses) =
            path.parse(&text, |text| Self::from_file_of_rows(text, alphabet), context)?;
        note_folding(codeword.alphabet().first_folded_letter(&text), &path.span, context);
        note_guesses(codeword.cells(), &guesses, path, context);
        Ok(codeword)
    }

    /// A key that is known is kept even if it is not asked for.
    fn export(
        &self,
        format: CodewordFormat,
        answer: AnswerKey,
        state: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>> {
        let key = match answer {
            AnswerKey::Included => Some(key_of(self, state, context)?),
            AnswerKey::Hidden => self.key(),
        };
        Ok(match format {
            CodewordFormat::Text => self.to_text(key).into(),
            CodewordFormat::Ipuz => self.to_ipuz(key).into(),
        })
    }

    fn printed(
        &self,
        answer: AnswerKey,
        state: &State,
        context: &mut Context,
    ) -> Result<PrintedPuzzle> {
        printed(self, answer, state, context)
    }

    fn described(&self, detail: Detail, state: &State, budget: &Budget) -> Result<Description> {
        described(self, detail, state, budget)
    }

    /// Solving warns if the answer has words that the list lacks.
    fn warn_before_publishing(&self, state: &State, context: &mut Context) -> Result<()> {
        solve(self, state, context)?;
        Ok(())
    }
}

impl Solvable for Codeword {
    fn solution_report(
        &self,
        state: &State,
        context: &mut Context,
    ) -> Result<impl Report + 'static> {
        Ok(SolvedCodeword::of(self, solve(self, state, context)?))
    }

    fn count_solutions(&self, limit: u64, state: &State, context: &mut Context) -> Result<u64> {
        let words = words_for(self, state)?;
        let solutions = self.solutions(&words, limit, &context.begin_work("Counting"))?;
        warn_of_missing_words(&solutions, context);
        Ok(solutions.count)
    }
}
