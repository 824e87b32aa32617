//! The board commands.

mod help;
mod puzzle;
mod reports;
mod sheet;

pub use help::HELP;
use puzzle::Format;
use reports::{Cell, Walk};

use super::paths::PathArgument;
use super::puzzle::{Puzzle, SolvingVerb, Verb, parse_position, parse_side, parse_size};
use super::saving::saving;
use super::{Block, Context, Outcome, Result, State};
use crate::domain::board::{Board, LARGEST_SUM, Side};
use crate::grid::{Direction, Grid, Position};
use crate::limits;
use crate::search::distinct::Value;
use crate::syntax::{Arguments, Diagnostic, Locate, Node, Rule, Spanned};

pub enum Command {
    Shared(Verb<Board>),
    Solving(SolvingVerb),
    LoadFiles([PathArgument; 3]),
    SaveFiles([PathArgument; 3]),
    Sums(Side, Spanned<Vec<u32>>),
    Max(Spanned<Value>),
    Get(Spanned<Position>),
    Walk(Direction),
    Random { size: (usize, usize), max: Spanned<Value>, blanks: Spanned<usize> },
    Generate { size: (usize, usize), max: Spanned<Value> },
    Latin { side: usize, blanks: Spanned<usize> },
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        let arguments = &mut node.arguments();
        Ok(match node.rule() {
            Rule::board_new => {
                let (height, width) = parse_size(arguments)?;
                Self::Shared(Verb::Grid(Board::new(Grid::filled(height, width, None))))
            }
            Rule::board_load_files => Self::LoadFiles(parse_paths(arguments)?),
            Rule::board_save_files => {
                let paths = parse_paths(arguments)?;
                paths
                    .iter()
                    .try_for_each(|path| path.format(&[("txt", Format::Text)]).map(drop))?;
                Self::SaveFiles(paths)
            }
            Rule::board_row_sums => Self::Sums(Side::Rows, parse_sums(node)?),
            Rule::board_column_sums => Self::Sums(Side::Columns, parse_sums(node)?),
            Rule::board_max => Self::Max(parse_max(arguments)?),
            Rule::board_get => Self::Get(parse_position(arguments)?),
            Rule::board_walk => Self::Walk(
                arguments.next().map_or(Direction::Horizontal, |word| parse_direction(&word)),
            ),
            Rule::board_random => Self::Random {
                size: parse_size(arguments)?,
                max: parse_max(arguments)?,
                blanks: parse_blanks(arguments)?,
            },
            Rule::board_generate => {
                Self::Generate { size: parse_size(arguments)?, max: parse_max(arguments)? }
            }
            Rule::board_latin => Self::Latin {
                side: parse_side(&arguments.required()?)?,
                blanks: parse_blanks(arguments)?,
            },
            Rule::puzzle_solve | Rule::puzzle_count => Self::Solving(SolvingVerb::parse(node)?),
            _ => Self::Shared(Verb::parse(node, block)?),
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        match self {
            Self::Shared(verb) => verb.run(state, context),
            Self::Solving(verb) => verb.run::<Board>(state, context),
            Self::LoadFiles([cells, rows, columns]) => {
                let mut board = Board::load(&cells, context)?;
                rows.read(context, |text| board.read_sums(Side::Rows, text))?;
                columns.read(context, |text| board.read_sums(Side::Columns, text))?;
                Ok(board.confirmed())
            }
            Self::SaveFiles(paths) => save_files(Board::current(state)?, &paths, context),
            Self::Sums(side, sums) => {
                Board::edit(state, context, |board| board.set_sums(side, sums.value).at(&sums.span))
            }
            Self::Max(max) => {
                Board::edit(state, context, |board| board.set_max(max.value).at(&max.span))
            }
            Self::Get(position) => {
                let board = Board::current(state)?;
                Ok(Outcome::answer(Cell { value: board.cells()[board.locate(&position)?] }))
            }
            Self::Walk(direction) => {
                let cells = Board::current(state)?.cells().walk(direction).copied().collect();
                Ok(Outcome::answer(Walk { direction: direction.name(), cells }))
            }
            Self::Random { size: (height, width), max, blanks } => {
                let random = &mut context.random();
                let board = Board::random(height, width, max.value, random).at(&max.span)?;
                Ok(board.with_blanks(blanks.value, random).at(&blanks.span)?.shown())
            }
            Self::Generate { size: (height, width), max } => {
                let (random, budget) = (&mut context.random(), context.work("Generating"));
                Ok(Board::random(height, width, max.value, random)
                    .at(&max.span)?
                    .with_unique_blanks(random, &budget)?
                    .shown())
            }
            Self::Latin { side, blanks } => {
                let random = &mut context.random();
                Ok(Board::latin(side, random)
                    .with_blanks(blanks.value, random)
                    .at(&blanks.span)?
                    .shown())
            }
        }
    }
}

fn save_files(board: &Board, paths: &[PathArgument; 3], context: &mut Context) -> Result<Outcome> {
    let [cells, rows, columns] = paths;
    let sums = |side: Side, path: &PathArgument| {
        board.sums_to_file(side).ok_or_else(|| {
            Diagnostic::error("board::no_sums", format!("the board has no {side} sums to save"))
                .with_help("set them with BOARD ROWSUMS and BOARD COLSUMS, or save the board alone")
                .at(path.span.clone())
        })
    };
    let contents = [
        (cells, board.to_file()),
        (rows, sums(Side::Rows, rows)?),
        (columns, sums(Side::Columns, columns)?),
    ];
    if let Some((_, again)) = [(cells, rows), (cells, columns), (rows, columns)]
        .iter()
        .find(|(a, b)| a.resolve(context) == b.resolve(context))
    {
        let error = Diagnostic::error(
            "file::protected",
            "this file is named twice, so one part would replace another",
        );
        return Err(error.at(again.span.clone()));
    }
    puzzle::warn_of_max(board, context);
    Ok(saving(
        contents
            .iter()
            .map(|(path, text)| path.stage_bytes(text.as_bytes(), context))
            .collect::<Result<_>>()?,
    ))
}

fn parse_paths(arguments: &mut Arguments) -> Result<[PathArgument; 3]> {
    Ok([arguments.required()?.into(), arguments.required()?.into(), arguments.required()?.into()])
}

fn parse_sums(node: &Node) -> Result<Spanned<Vec<u32>>> {
    let value =
        node.arguments().map(|sum| sum.bounded("a sum", 1..=LARGEST_SUM)).collect::<Result<_>>()?;
    Ok(Spanned { value, span: node.arguments().required()?.span().start..node.span().end })
}

fn parse_max(arguments: &mut Arguments) -> Result<Spanned<Value>> {
    let max = arguments.required()?;
    Ok(max.spanned(max.bounded("a board's maximum", 1..=limits::BOARD_VALUE)?))
}

fn parse_blanks(arguments: &mut Arguments) -> Result<Spanned<usize>> {
    let blanks = arguments.required()?;
    Ok(blanks.spanned(blanks.bounded("the number of blanks", 0..=limits::GRID_SIDE.pow(2))?))
}

fn parse_direction(node: &Node) -> Direction {
    let word = node.raw().to_ascii_uppercase();
    match (word.starts_with("HORIZONTAL"), word.ends_with("SNAKE")) {
        (true, false) => Direction::Horizontal,
        (true, true) => Direction::HorizontalSnake,
        (false, false) => Direction::Vertical,
        (false, true) => Direction::VerticalSnake,
    }
}
