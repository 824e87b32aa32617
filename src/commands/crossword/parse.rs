//! Crossword commands from the parse tree.

use std::collections::HashSet;

use super::{Command, Target};
use crate::commands::puzzle::{Verb, parse_position, parse_size};
use crate::commands::words::parse_word;
use crate::commands::{Block, Result, malformed};
use crate::domain::crossword::{Axis, Cell, Crossword, Tradition};
use crate::domain::words::{Letter, letters_of, spell};
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::syntax::{self, Arguments, Diagnostic, Locate, Node, Rule, Spanned};
use crate::text::data_lines;

impl Command {
    pub fn parse(node: &Node, block: Block) -> Result<Self> {
        let arguments = &mut node.arguments();
        Ok(match node.rule() {
            Rule::crossword_new => {
                let (height, width) = parse_size(arguments)?;
                Self::Shared(Verb::Grid(Crossword::new(Grid::filled(height, width, Cell::Blank))))
            }
            Rule::crossword_add_block => {
                Self::Shared(Verb::Set(parse_position(arguments)?, node.spanned(Cell::Block)))
            }
            Rule::crossword_place => {
                let (axis, start, word) = (
                    axis(&arguments.required()?),
                    parse_position(arguments)?,
                    arguments.required()?,
                );
                Self::Place {
                    axis,
                    start,
                    word: word.spanned(letters_of(word.raw()).at(&word.span())?),
                }
            }
            Rule::crossword_close => Self::Close,
            Rule::crossword_symmetry => Self::Symmetry(arguments.required()?.is("ON")),
            Rule::crossword_clue => Self::Clue(target(arguments)?, text(arguments)),
            Rule::crossword_title => Self::Title(text(arguments)),
            Rule::crossword_author => Self::Author(text(arguments)),
            Rule::crossword_clues => Self::Clues,
            Rule::crossword_check => Self::Check,
            Rule::crossword_fill => Self::Fill { is_pangram: arguments.next().is_some() },
            Rule::crossword_suggest => Self::Suggest(target(arguments)?),
            Rule::crossword_build => Self::Build(clued_words(node, block)?),
            Rule::crossword_generate => {
                let (side, is_american) = (
                    arguments.optional(Rule::side),
                    arguments.next().is_some_and(|word| word.is("AMERICAN")),
                );
                let tradition = if is_american { Tradition::American } else { Tradition::British };
                Self::Generate { side: generated_side(side, 5, tradition)?, tradition }
            }
            _ => Self::Shared(Verb::parse(node, block)?),
        })
    }
}

/// The side of a generated grid: 13 unless one is given.
pub fn generated_side(node: Option<Node>, least: usize, tradition: Tradition) -> Result<usize> {
    let Some(node) = node else { return Ok(13) };
    match node.bounded("a generated grid's side", least..=21)? {
        side if side.is_multiple_of(2) && tradition == Tradition::British => {
            Err(Diagnostic::error("syntax::out_of_range", "a BRITISH lattice's side must be odd")
                .with_help("an AMERICAN crossword can have an even side")
                .at(node.span()))
        }
        side => Ok(side),
    }
}

fn axis(node: &Node) -> Axis {
    if node.is("ACROSS") { Axis::Across } else { Axis::Down }
}

fn text(arguments: &mut Arguments) -> String {
    arguments.optional(Rule::text).map(|text| text.text()).unwrap_or_default()
}

fn target(arguments: &mut Arguments) -> Result<Spanned<Target>> {
    let first = arguments.required()?;
    let Some(way) = arguments.optional(Rule::axis) else {
        return Ok(first.spanned(Target::Word(parse_word(&first)?)));
    };
    let number = first.bounded("an entry's number", 1..=limits::GRID_SIDE.pow(2))?;
    Ok(Spanned {
        value: Target::Numbered(number, axis(&way)),
        span: first.span().start..way.span().end,
    })
}

fn clued_words(node: &Node, block: Block) -> Result<Vec<(Vec<Letter>, String)>> {
    let (mut words, mut seen) = (Vec::new(), HashSet::new());
    let mut take = |mut arguments: Arguments| {
        while let Some(node) = arguments.next() {
            let word = parse_word(&node)?;
            if !seen.insert(word.clone()) {
                return Err(Diagnostic::error(
                    "crossword::repeated_word",
                    format!("{} is listed twice", spell(&word)),
                )
                .at(node.span()));
            }
            if seen.len() > limits::GRID_SIDE.pow(2) / 2 {
                return Err(GridError::TooLarge).at(&node.span());
            }
            words.push((word, text(&mut arguments)));
        }
        Ok(())
    };
    if node.arguments().next().is_some() {
        take(node.arguments())?;
    } else {
        for row in data_lines(block.lines()?) {
            let malformed = |mismatch| {
                malformed::argument(block.statement, &mismatch)
                    .with_help("each row is `word: clue`, or words parted by commas")
            };
            take(syntax::parse_part(Rule::build_row, block.statement, row).map_err(malformed)?)?;
        }
    }
    if words.is_empty() {
        Err(Diagnostic::error("syntax::missing", "there are no words to lay out"))
    } else {
        Ok(words)
    }
}
