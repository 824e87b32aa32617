//! The Sudoku commands.

mod batch;
mod help;
mod logic;
mod puzzle;
mod reports;
mod sheet;

pub use help::HELP;

use self::reports::OriginalAndSolution;
use super::paths::PathArgument;
use super::puzzle::{Puzzle, SolvingVerb, Verb, parse_limit};
use super::{Block, Context, Outcome, Result, State, explain, malformed};
use crate::domain::sudoku::{Level, Question, ReadError, Sudoku};
use crate::syntax::{Diagnostic, Explain, Node, Rule, Severity};
use crate::text::{listed, span_of, words};

pub enum Command {
    /// `SUDOKU` and its cells, with the warning if an empty grid stands in for them.
    Direct(Sudoku, Option<Diagnostic>),
    Shared(Verb<Sudoku>),
    Solving(SolvingVerb),
    Batch(Question, PathArgument),
    Generate {
        side: usize,
        level: Level,
        times: Option<u64>,
    },
    Grade,
    Hint,
    Explain,
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        let mut arguments = node.arguments();
        Ok(match node.rule() {
            Rule::sudoku_solve_from => Self::Batch(Question::Solve, arguments.required()?.into()),
            Rule::sudoku_grade_from => Self::Batch(Question::Grade, arguments.required()?.into()),
            Rule::sudoku_count_from => Self::Batch(
                Question::Count { limit: parse_limit(arguments.optional(Rule::limit))? },
                arguments.required()?.into(),
            ),
            Rule::sudoku_generate => parse_generate(node)?,
            Rule::sudoku_grade => Self::Grade,
            Rule::sudoku_hint => Self::Hint,
            Rule::sudoku_explain => Self::Explain,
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
            Self::Batch(question, path) => batch::answer_file(question, &path, context),
            Self::Generate { side, level, times: Some(count) } => {
                batch::generate_many(side, level, count, context)
            }
            Self::Generate { side, level, times: None } => Ok(Sudoku::generate(
                side,
                level,
                &mut context.random(),
                &context.work("Generating"),
            )?
            .shown()),
            Self::Grade => Ok(Outcome::answer(logic::Grade::from(
                Sudoku::current(state)?.grade(&context.work("Grading"))?,
            ))),
            Self::Hint => Ok(Outcome::answer(logic::Steps::from(
                Sudoku::current(state)?.hint(&context.work("Thinking"))?,
            ))),
            Self::Explain => Ok(Outcome::answer(logic::Steps::from(
                Sudoku::current(state)?.explain(&context.work("Thinking"))?,
            ))),
            Self::Solving(verb) => verb.run::<Sudoku>(state, context),
        }
    }
}

fn parse_generate(node: &Node) -> Result<Command> {
    let mut arguments = node.arguments();
    let refuse = |message: String, node: &Node| {
        Diagnostic::error("syntax::out_of_range", message).at(node.span())
    };
    let side = arguments.optional(Rule::side).map_or(Ok(9), |side| {
        let known = side.raw().parse().ok().filter(|side| Sudoku::GENERATED_SIDES.contains(side));
        known.ok_or_else(|| {
            refuse(
                format!(
                    "a generated Sudoku's side must be {}",
                    listed(Sudoku::GENERATED_SIDES, "or")
                ),
                &side,
            )
        })
    })?;
    let level = match arguments.optional(Rule::level) {
        Some(word) if side != 9 => {
            return Err(refuse("only a 9×9 Sudoku can be made to a level".into(), &word));
        }
        word => [Level::Easy, Level::Hard, Level::Expert]
            .into_iter()
            .find(|level| word.as_ref().is_some_and(|word| word.is(level.name()))),
    };
    let times = arguments
        .next()
        .map(|times| times.bounded("the number of puzzles", 1..=u64::MAX))
        .transpose()?;
    Ok(Command::Generate { side, level: level.unwrap_or(Level::Medium), times })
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
