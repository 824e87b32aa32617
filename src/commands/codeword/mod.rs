//! The codeword commands.

mod help;
mod puzzle;
mod reports;
mod sheet;

pub use help::HELP;
use reports::KeyLine;
pub use sheet::coded;

use super::crossword::generated_side;
use super::puzzle::{Puzzle, SolvingVerb, Verb};
use super::{Block, Context, Outcome, Result, State};
use crate::domain::codeword::{Code, Codeword, CodewordError};
use crate::domain::crossword::{Crossword, Tradition};
use crate::domain::words::Letter;
use crate::syntax::{Diagnostic, Locate, Node, Rule, Spanned};
use crate::text::{abridged, counted};

pub enum Command {
    Shared(Verb<Codeword>),
    Solving(SolvingVerb),
    Encode(Option<usize>),
    Given(Vec<Spanned<(Code, Letter)>>),
    Key,
    Generate { side: usize },
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        let first = node.arguments().next();
        Ok(match node.rule() {
            Rule::encode => Self::Encode(
                first.map(|givens| givens.bounded("the number of givens", 0..=26)).transpose()?,
            ),
            Rule::codeword_given => Self::Given(
                node.arguments().map(|given| parse_given(&given)).collect::<Result<_>>()?,
            ),
            Rule::codeword_key => Self::Key,
            Rule::codeword_generate => {
                Self::Generate { side: generated_side(first, 11, Tradition::British)? }
            }
            Rule::puzzle_solve | Rule::puzzle_count => Self::Solving(SolvingVerb::parse(node)?),
            _ => Self::Shared(Verb::parse(node, block)?),
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        match self {
            Self::Shared(verb) => verb.run(state, context),
            Self::Solving(verb) => verb.run::<Codeword>(state, context),
            Self::Encode(givens) => encode(givens, state, context),
            Self::Given(pairs) => Codeword::edit(state, context, |codeword| {
                pairs
                    .iter()
                    .try_for_each(|pair| codeword.give(pair.value.0, pair.value.1).at(&pair.span))
            }),
            Self::Key => Ok(Outcome::answer(KeyLine {
                key: puzzle::key_of(Codeword::current(state)?, state, context)?.into(),
            })),
            Self::Generate { side } => Ok(Codeword::generate(
                side,
                &state.words,
                &mut context.random(),
                &context.work("Generating"),
            )?
            .shown()),
        }
    }
}

fn parse_given(node: &Node) -> Result<Spanned<(Code, Letter)>> {
    let mut parts = node.arguments();
    let pair = Code::parse(parts.required()?.raw())
        .zip(parts.required()?.raw().bytes().find_map(Letter::from_ascii));
    Ok(node.spanned(
        pair.ok_or_else(|| CodewordError::BadPair(abridged(node.raw()))).at(&node.span())?,
    ))
}

fn encode(givens: Option<usize>, state: &State, context: &mut Context) -> Result<Outcome> {
    let crossword = Crossword::current(state)?;
    let (codeword, is_unique) = Codeword::encode(
        crossword,
        givens,
        &state.words,
        &mut context.random(),
        &context.work("Choosing the givens"),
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
    if !is_unique {
        let warning = Diagnostic::warning(
            "puzzle::several_solutions",
            "no choice of givens was found that leaves just one solution",
        );
        context.warn(warning.with_help("give more letters with `ENCODE n`, or use more words"));
    }
    Ok(codeword.shown())
}
