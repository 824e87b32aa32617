//! The verbs that all four puzzles share, written once.

mod solving;
mod views;

pub use solving::{Solvable, SolvingVerb, parse_limit, warn_unless_unique};
use views::Played;
pub use views::{NumberGrid, SOLVED, Solution, UNSOLVABLE, write_bracketed};

use super::paths::PathArgument;
use super::saving::{PICTURES, print, saving};
use super::{Block, Change, Context, Kind, Outcome, Result, State};
use crate::drawing::{Medium, Sheet};
use crate::grid::{Grid, Position};
use crate::limits;
use crate::render::Report;
use crate::syntax::{Arguments, Diagnostic, Locate, Node, Rule, Spanned};

/// What `SAVE` writes: a puzzle's own format, or a picture.
#[derive(Clone, Copy)]
pub enum Target<F> {
    Data(F),
    Picture(Medium),
}

/// A kind of puzzle, of which the state holds at most one.
pub trait Puzzle: Clone {
    const KIND: Kind;
    /// As it reads in a sentence.
    const NAME: &'static str;
    /// A command that makes one.
    const HOW_TO_START: &'static str;
    /// The endings that `SAVE` knows, besides those of pictures.
    const FORMATS: &'static [(&'static str, Self::Format)];

    type Format: Copy + 'static;
    type Cell;

    fn held(state: &State) -> Option<&Self>;
    fn into_change(self) -> Change;
    fn cells(&self) -> &Grid<Self::Cell>;
    fn view(&self) -> impl Report + 'static;

    fn parse_cell(node: &Node) -> Result<Self::Cell>;
    fn set_cell(
        &mut self,
        position: Position,
        cell: Spanned<Self::Cell>,
        state: &State,
    ) -> Result<()>;

    fn from_rows(block: Block) -> Result<Self>;
    fn load(path: &PathArgument, context: &mut Context) -> Result<Self>;
    fn export(
        &self,
        format: Self::Format,
        solution: bool,
        state: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>>;

    fn sheet(&self, with_answer: bool, state: &State, context: &mut Context) -> Result<Sheet>;

    /// A warning if an edit has cost the puzzle something else.
    fn lost_since(&self, _before: &Self) -> Option<Diagnostic> {
        None
    }

    fn current(state: &State) -> Result<&Self> {
        Self::held(state).ok_or_else(|| {
            Diagnostic::error("puzzle::none", format!("there is no {} yet", Self::NAME))
                .with_help(format!("start one with `{}`", Self::HOW_TO_START))
        })
    }

    /// Becomes the current puzzle, and is shown only in the REPL.
    fn confirmed(self) -> Outcome {
        Outcome::confirmation(self.view()).changing(self.into_change())
    }

    /// Becomes the current puzzle, and is shown.
    fn shown(self) -> Outcome {
        Outcome::answer(self.view()).changing(self.into_change())
    }

    /// Changes a copy of the current puzzle, so that a failure leaves no mark.
    fn edit(
        state: &State,
        context: &mut Context,
        edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Outcome> {
        let mut puzzle = Self::current(state)?.clone();
        edit(&mut puzzle)?;
        puzzle
            .lost_since(Self::current(state)?)
            .into_iter()
            .for_each(|warning| context.warn(warning));
        Ok(puzzle.confirmed())
    }

    /// A position that the user gave, if it is in this puzzle.
    fn locate(&self, position: &Spanned<Position>) -> Result<Position> {
        self.cells().check(position.value).at(&position.span)
    }
}

pub enum Verb<P: Puzzle> {
    Grid(P),
    Load(PathArgument),
    Show,
    Set(Spanned<Position>, Spanned<P::Cell>),
    Save { path: PathArgument, format: Target<P::Format>, solution: bool },
    Play,
}

impl<P: Puzzle> Verb<P> {
    pub fn parse(node: &Node, block: Block) -> Result<Self> {
        let mut arguments = node.arguments();
        Ok(match node.rule() {
            Rule::puzzle_grid => Self::Grid(P::from_rows(block)?),
            Rule::puzzle_load => Self::Load(arguments.required()?.into()),
            Rule::puzzle_show => Self::Show,
            Rule::puzzle_play => Self::Play,
            Rule::puzzle_set => {
                let (position, cell) = (parse_position(&mut arguments)?, arguments.required()?);
                Self::Set(position, cell.spanned(P::parse_cell(&cell)?))
            }
            Rule::puzzle_save => {
                let path = PathArgument::from(arguments.required()?);
                let data =
                    P::FORMATS.iter().map(|&(ending, format)| (ending, Target::Data(format)));
                let formats: Vec<_> = data
                    .chain(PICTURES.map(|(ending, medium)| (ending, Target::Picture(medium))))
                    .collect();
                Self::Save {
                    format: path.format(&formats)?,
                    path,
                    solution: arguments.next().is_some(),
                }
            }
            _ => return Err(node.unexpected()),
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        match self {
            Self::Grid(puzzle) => Ok(puzzle.confirmed()),
            Self::Load(path) => Ok(P::load(&path, context)?.confirmed()),
            Self::Play => {
                let play = context.settings.player.ok_or_else(|| {
                    Diagnostic::error(
                        "play::no_terminal",
                        "PLAY needs a terminal, for both input and output",
                    )
                })?;
                P::current(state)?;
                context.host.flush();
                let change = play(P::KIND, state, context)?;
                let outcome = Outcome::confirmation(Played { changed: change.is_some() });
                Ok(change.into_iter().fold(outcome, Outcome::changing))
            }
            Self::Show => Ok(Outcome::answer(P::current(state)?.view())),
            Self::Set(position, cell) => P::edit(state, context, |puzzle| {
                puzzle.set_cell(puzzle.locate(&position)?, cell, state)
            }),
            Self::Save { path, format, solution } => {
                let bytes = match format {
                    Target::Data(format) => {
                        P::current(state)?.export(format, solution, state, context)?
                    }
                    Target::Picture(medium) => print(
                        &P::current(state)?.sheet(solution, state, context)?.lay_out(medium),
                        medium,
                        context,
                    ),
                };
                Ok(saving(vec![path.stage_bytes(&bytes, context)?]))
            }
        }
    }
}

/// The next two arguments as a row and a column.
pub fn parse_position(arguments: &mut Arguments) -> Result<Spanned<Position>> {
    let (row, column) = (arguments.required()?, arguments.required()?);
    let index =
        |node: &Node, what| node.bounded(what, 1..=limits::GRID_SIDE).map(|number| number - 1);
    let value = Position::new(index(&row, "a row")?, index(&column, "a column")?);
    Ok(Spanned { value, span: row.span().start..column.span().end })
}

pub fn parse_side(node: &Node) -> Result<usize> {
    node.bounded("a grid's side", 1..=limits::GRID_SIDE)
}

/// A height and, if one follows, a width. A grid with none is square.
pub fn parse_size(arguments: &mut Arguments) -> Result<(usize, usize)> {
    let height = parse_side(&arguments.required()?)?;
    Ok((height, arguments.optional(Rule::width).map_or(Ok(height), |width| parse_side(&width))?))
}

/// A cell that holds a number up to `max`, or is marked as empty by one of `empty`.
pub fn parse_number_cell(node: &Node, max: u16, empty: &[&str]) -> Result<Option<u16>> {
    if empty.iter().any(|mark| node.is(mark)) {
        return Ok(None);
    }
    let value = match node.raw().bytes().all(|byte| byte.is_ascii_digit()) {
        true => node.bounded("a cell's value", 1..=max),
        false => Err(node.unexpected()),
    };
    value
        .map(Some)
        .map_err(|error| error.with_help(format!("give a number, or {} for none", empty[0])))
}
