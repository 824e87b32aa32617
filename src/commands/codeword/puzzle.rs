//! The codeword as one of the four puzzles.

use super::reports::{Solved, View};
use crate::commands::crossword::accept_loaded;
use crate::commands::paths::PathArgument;
use crate::commands::puzzle::{Puzzle, Solvable};
use crate::commands::{Block, Change, Context, Kind, Result, State};
use crate::domain::codeword::{Code, Codeword, CodewordError, Key, Solutions};
use crate::domain::crossword::ipuz::is_ipuz;
use crate::drawing::Sheet;
use crate::grid::{Grid, Position};
use crate::render::Report;
use crate::syntax::{Diagnostic, Explain, Locate, Node, Spanned};
use crate::text::listed;

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Ipuz,
}

impl Puzzle for Codeword {
    const KIND: Kind = Kind::Codeword;
    const NAME: &'static str = "codeword";
    const HOW_TO_START: &'static str = "CODEWORD GENERATE";
    const FORMATS: &'static [(&'static str, Format)] =
        &[("txt", Format::Text), ("ipuz", Format::Ipuz)];

    type Format = Format;
    type Cell = Option<Code>;

    fn held(state: &State) -> Option<&Self> {
        state.codeword.as_ref()
    }

    fn into_change(self) -> Change {
        Change::Codeword(Some(self))
    }

    fn cells(&self) -> &Grid<Self::Cell> {
        self.cells()
    }

    fn view(&self) -> impl Report + 'static {
        View::of(self)
    }

    fn parse_cell(node: &Node) -> Result<Self::Cell> {
        Self::read_cell(node.raw()).at(&node.span())
    }

    fn set_cell(&mut self, position: Position, cell: Spanned<Self::Cell>, _: &State) -> Result<()> {
        self.set(position, cell.value);
        Ok(())
    }

    fn from_rows(block: Block) -> Result<Self> {
        block.read(Self::from_text)
    }

    fn load(path: &PathArgument, context: &mut Context) -> Result<Self> {
        let text = path.text(&path.bytes(context)?, context)?;
        match is_ipuz(&text) {
            true => Ok(accept_loaded(path.parse(&text, Self::from_ipuz, context)?, path, context)),
            false => path.parse(&text, Self::from_text, context),
        }
    }

    fn sheet(&self, with_answer: bool, state: &State, context: &mut Context) -> Result<Sheet> {
        super::sheet::sheet(self, with_answer, state, context)
    }

    fn export(
        &self,
        format: Format,
        solution: bool,
        state: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>> {
        let key = if solution { Some(key_of(self, state, context)?) } else { self.key() };
        Ok(match format {
            Format::Text => self.to_text(key).into(),
            Format::Ipuz => self.to_ipuz(key).into(),
        })
    }
}

impl Solvable for Codeword {
    fn solution_report(
        &self,
        state: &State,
        context: &mut Context,
    ) -> Result<impl Report + 'static> {
        Ok(Solved::of(self, solve(self, state, context)?))
    }

    fn count_solutions(&self, limit: u64, state: &State, context: &mut Context) -> Result<u64> {
        Ok(noting_missing(self.solutions(&state.words, limit, &context.work("Counting"))?, context)
            .count)
    }
}

pub fn solve(codeword: &Codeword, state: &State, context: &mut Context) -> Result<Solutions> {
    Ok(noting_missing(codeword.solve(&state.words, &context.work("Solving"))?, context))
}

fn noting_missing(solutions: Solutions, context: &mut Context) -> Solutions {
    if !solutions.missing.is_empty() {
        let warning = Diagnostic::warning(
            "codeword::missing_words",
            format!("the word list lacks {}", listed(&solutions.missing, "and")),
        );
        context.warn(warning.with_help("if that is right, WORDS ADD teaches it"));
    }
    solutions
}

/// The setter's key, or else the solver's.
pub fn key_of(codeword: &Codeword, state: &State, context: &mut Context) -> Result<Key> {
    codeword
        .key()
        .map_or_else(|| solve(codeword, state, context)?.best.ok_or_else(Codeword::unsolvable), Ok)
}

impl Explain for CodewordError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Grid(error) => error.explain(),
            Self::Stopped(stopped) => stopped.explain(),
            Self::NoLetters => self
                .coded("codeword::no_letters")
                .with_help("put words in with CROSSWORD ACROSS, CROSSWORD DOWN or CROSSWORD FILL"),
            Self::TooManyGivens { letters, .. } => self
                .coded("codeword::givens")
                .with_help(format!("ask for fewer, as in `ENCODE {}`", letters - 1)),
            Self::BadCell(_) => self
                .coded("codeword::bad_cell")
                .with_help("give spaced numbers, with #, * or 0 for a block"),
            Self::BadPair(_) | Self::LetterTaken { .. } | Self::AgainstKey { .. } => {
                self.coded("codeword::givens")
            }
        }
    }
}
