//! The Sudoku commands.

mod help;
mod puzzle;
mod reports;

pub use help::HELP;

use self::reports::OriginalAndSolution;
use super::puzzle::{Puzzle, SolvingVerb, Verb};
use super::{Block, Context, Outcome, Result, State, explain, malformed};
use crate::domain::sudoku::{ReadError, Sudoku};
use crate::syntax::{Diagnostic, Explain, Node, Rule, Severity};
use crate::text::{span_of, words};

pub enum Command {
    /// `SUDOKU` and its cells, with the warning if an empty grid stands in for them.
    Direct(Sudoku, Option<Diagnostic>),
    Shared(Verb<Sudoku>),
    Solving(SolvingVerb),
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        Ok(match node.rule() {
            Rule::sudoku_direct => parse_direct(node, block)?,
            Rule::sudoku_grid => {
                let (cells, offset) = cells_of(node, block)?;
                Self::Shared(Verb::Grid(
                    Sudoku::read(cells).map_err(|error| explain::within(offset, &error))?,
                ))
            }
            Rule::puzzle_solve | Rule::puzzle_count => Self::Solving(SolvingVerb::parse(node)?),
            _ => Self::Shared(Verb::parse(node, block)?),
        })
    }

    pub fn doubt(&self) -> Option<Diagnostic> {
        match self {
            Self::Direct(_, doubt) => doubt.clone(),
            _ => None,
        }
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        match self {
            Self::Direct(sudoku, _) => {
                let report = OriginalAndSolution(puzzle::solution(&sudoku, context)?);
                Ok(Outcome::answer(report).changing(sudoku.into_change()))
            }
            Self::Shared(verb) => verb.run(state, context),
            Self::Solving(verb) => verb.run::<Sudoku>(state, context),
        }
    }
}

/// The cells on the command's line or under it, and where in the statement they start.
fn cells_of<'a>(node: &Node<'a>, block: Block<'a>) -> Result<(&'a str, usize)> {
    let cells = node.arguments().next().map_or_else(|| block.lines(), |cells| Ok(cells.raw()))?;
    Ok((cells, span_of(block.statement, cells).start))
}

fn parse_direct(node: &Node, block: Block) -> Result<Command> {
    let (cells, offset) = cells_of(node, block)?;
    let located = match Sudoku::read(cells) {
        Ok(sudoku) => return Ok(Command::Direct(sudoku, None)),
        Err(located) => located,
    };
    let span = located.span.as_ref().map(|span| offset + span.start..offset + span.end);
    let error = located
        .error
        .explain()
        .at(span.or_else(|| node.arguments().next().map(|cells| cells.span())));
    if is_spaced_numbers(cells)
        && !matches!(located.error, ReadError::BadMark(_) | ReadError::TooLong)
    {
        let warning =
            error.with_severity(Severity::Warning).with_help("an empty 9×9 grid is used instead");
        return Ok(Command::Direct(Sudoku::empty(9), Some(warning)));
    }
    let is_inline = node.arguments().next().is_some();
    let misspelt_verb = malformed::unknown_keyword(block.statement, offset).filter(|_| is_inline);
    Err(misspelt_verb.unwrap_or_else(|| {
        match cells.contains(char::is_alphabetic) && is_inline && cells.len() < 80 {
            true => error.with_help("to read a file, use `SUDOKU LOAD path`"),
            false => error,
        }
    }))
}

/// Whether the text is two or more numbers or dashes, and not a few runs of cells.
fn is_spaced_numbers(cells: &str) -> bool {
    let marks = || crate::text::data_lines(cells).flat_map(words);
    let is_number = |mark: &str| {
        mark.strip_prefix('-').unwrap_or(mark).bytes().all(|byte| byte.is_ascii_digit())
    };
    marks().nth(1).is_some() && marks().all(is_number) && marks().any(|mark| mark.len() <= 2)
}
