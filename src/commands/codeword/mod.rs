//! The codeword commands.

mod help;
mod reports;

pub use help::HELP;
use reports::{KeyLine, View};

use super::puzzle::Puzzle;
use super::{Block, Change, Context, Outcome, Result, State};
use crate::domain::codeword::{Codeword, CodewordError};
use crate::domain::crossword::Crossword;
use crate::syntax::{Diagnostic, Explain, Node, Rule};
use crate::text::counted;

const DEFAULT_GIVENS: usize = 3;

pub enum Command {
    Encode(Option<usize>),
    Show,
    Key,
}

impl Command {
    pub(super) fn parse(node: &Node, _: Block) -> Result<Self> {
        Ok(match node.rule() {
            Rule::encode => Self::Encode(
                node.arguments()
                    .next()
                    .map(|givens| givens.bounded("the number of givens", 0..=26))
                    .transpose()?,
            ),
            Rule::puzzle_show => Self::Show,
            Rule::codeword_key => Self::Key,
            _ => return Err(node.unexpected()),
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        let current = || {
            state.codeword.as_ref().ok_or_else(|| {
                Diagnostic::error("puzzle::none", "there is no codeword yet")
                    .with_help("start one with `ENCODE`")
            })
        };
        match self {
            Self::Encode(givens) => {
                let crossword = Crossword::current(state)?;
                let codeword = Codeword::encode(
                    crossword,
                    givens.unwrap_or(DEFAULT_GIVENS),
                    &mut context.random(),
                )?;
                if crossword.blanks() > 0 {
                    let message = format!(
                        "the codeword has blocks in place of the crossword's {}",
                        counted(crossword.blanks(), "blank")
                    );
                    context.warn(
                        Diagnostic::warning("codeword::blanks", message)
                            .with_help("if that is meant, say CROSSWORD CLOSE first"),
                    );
                }
                Ok(Outcome::answer(View::of(&codeword)).changing(Change::Codeword(Some(codeword))))
            }
            Self::Show => Ok(Outcome::answer(View::of(current()?))),
            Self::Key => {
                Ok(Outcome::answer(KeyLine { key: current()?.key().unwrap_or_default().into() }))
            }
        }
    }
}

impl Explain for CodewordError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::NoLetters => self
                .coded("codeword::no_letters")
                .with_help("put words in with CROSSWORD ACROSS and CROSSWORD DOWN"),
            Self::TooManyGivens { letters, .. } => self
                .coded("codeword::givens")
                .with_help(format!("ask for fewer, as in `ENCODE {}`", letters - 1)),
        }
    }
}
