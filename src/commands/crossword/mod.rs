//! The crossword commands.

mod errors;
mod help;
mod puzzle;
mod reports;

pub use help::HELP;

use super::puzzle::{Puzzle, Verb, parse_position, parse_size};
use super::{Block, Context, Outcome, Result, State};
use crate::domain::crossword::{Axis, Cell, Crossword};
use crate::domain::words::{Letter, letters_of};
use crate::grid::{Grid, Position};
use crate::syntax::{Locate, Node, Rule, Spanned};

pub enum Command {
    Shared(Verb<Crossword>),
    Place { axis: Axis, start: Spanned<Position>, word: Spanned<Vec<Letter>> },
    Close,
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        let arguments = &mut node.arguments();
        Ok(match node.rule() {
            Rule::crossword_new => {
                let (height, width) = parse_size(arguments)?;
                Self::Shared(Verb::Grid(Crossword::new(Grid::filled(height, width, Cell::Blank))))
            }
            Rule::crossword_add_block => {
                Self::Shared(Verb::Set(parse_position(arguments)?, node.spanned(Cell::Block)))
            }
            Rule::crossword_place => Self::Place {
                axis: parse_axis(&arguments.required()?),
                start: parse_position(arguments)?,
                word: parse_word(&arguments.required()?)?,
            },
            Rule::crossword_close => Self::Close,
            _ => Self::Shared(Verb::parse(node, block)?),
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        match self {
            Self::Shared(verb) => verb.run(state, context),
            Self::Place { axis, start, word } => Crossword::edit(state, |crossword| {
                crossword.place(crossword.locate(&start)?, axis, &word.value).at(&word.span)
            }),
            Self::Close => Crossword::edit(state, |crossword| {
                crossword.close();
                Ok(())
            }),
        }
    }
}

fn parse_axis(node: &Node) -> Axis {
    if node.is("ACROSS") { Axis::Across } else { Axis::Down }
}

fn parse_word(node: &Node) -> Result<Spanned<Vec<Letter>>> {
    Ok(node.spanned(letters_of(node.raw()).at(&node.span())?))
}
