//! The word list's commands.

mod help;

pub use help::HELP;
use serde::Serialize;

use super::paths::PathArgument;
use super::{Context, Effect, Outcome, Result};
use crate::domain::words::{
    Letter, ListError, Matches, NotAWord, Score, WordList, letters_of, spell,
};
use crate::files::Located;
use crate::limits;
use crate::render::{Report, Style, Text};
use crate::syntax::{Diagnostic, Explain, Locate, Node, Rule};
use crate::text::{abridged, counted, joined};

/// Words that a list of matches shows. It says how many more there are.
const SHOWN: usize = 100;

pub enum Command {
    Load(PathArgument),
    Default,
    Add(Vec<Vec<Letter>>),
    Ban(Vec<Vec<Letter>>),
    Match(Vec<Option<Letter>>),
}

impl Command {
    pub(super) fn parse(node: &Node) -> Result<Self> {
        let words = || node.arguments().map(|word| parse_word(&word)).collect::<Result<_>>();
        Ok(match node.rule() {
            Rule::words_load => Self::Load(node.arguments().required()?.into()),
            Rule::words_default => Self::Default,
            Rule::words_add => Self::Add(words()?),
            Rule::words_ban => Self::Ban(words()?),
            _ => Self::Match(parse_pattern(&node.arguments().required()?)?),
        })
    }

    pub fn run(self, list: &WordList, context: &mut Context) -> Result<Outcome> {
        let (list, action, words) = match self {
            Self::Match(pattern) => {
                return Ok(Outcome::answer(Found::of(&pattern, &list.matching(&pattern))));
            }
            Self::Default => (WordList::default(), "default", None),
            Self::Add(words) => (list.with_words(&words), "added", Some(words.len())),
            Self::Ban(words) => (list.with_bans(&words), "banned", Some(words.len())),
            Self::Load(path) => {
                load(&path, context).map(|(list, count)| (list, "loaded", Some(count)))?
            }
        };
        Ok(Outcome::confirmation(Changed { action, words }).with(Effect::Words(list)))
    }
}

fn load(path: &PathArgument, context: &mut Context) -> Result<(WordList, usize)> {
    let (list, count, skipped, first) = path.read(context, |text| {
        let (list, count, skipped) = WordList::read(text)?;
        Ok::<_, Located<ListError>>((
            list,
            count,
            skipped.len(),
            joined(skipped.into_iter().take(3).map(abridged), ", "),
        ))
    })?;
    if skipped > 0 {
        let message = format!(
            "skipped {} that no grid can hold, such as: {first}",
            counted(skipped, "entry")
        );
        context.warn(Diagnostic::warning("words::skipped", message).at(path.span.clone()));
    }
    Ok((list, count))
}

/// A word that some grid could hold as an entry.
pub fn parse_word(node: &Node) -> Result<Vec<Letter>> {
    fitting_a_grid(letters_of(node.raw()).at(&node.span())?, node)
}

fn parse_pattern(node: &Node) -> Result<Vec<Option<Letter>>> {
    let cell = |c: char| {
        if c.is_alphabetic() {
            Letter::from_accented(c).map(Some).ok_or(NotAWord::Stray(c))
        } else {
            Ok(None)
        }
    };
    fitting_a_grid(node.raw().chars().map(cell).collect::<Result<_, _>>().at(&node.span())?, node)
}

fn fitting_a_grid<T>(letters: Vec<T>, node: &Node) -> Result<Vec<T>> {
    let message = format!("a word must have from 2 to {} letters", limits::GRID_SIDE);
    (2..=limits::GRID_SIDE)
        .contains(&letters.len())
        .then_some(letters)
        .ok_or_else(|| Diagnostic::error("words::not_a_word", message).at(node.span()))
}

impl Explain for NotAWord {
    fn explain(&self) -> Diagnostic {
        self.coded("words::not_a_word").with_help(
            "spaces, hyphens, apostrophes and accents are dropped; spell anything else out",
        )
    }
}

impl Explain for ListError {
    fn explain(&self) -> Diagnostic {
        self.coded("words::bad_list")
            .with_help("give a word a line, alone or as `word;score` with a score from 0 to 100")
    }
}

#[derive(Serialize)]
struct Changed {
    action: &'static str,
    words: Option<usize>,
}

impl Report for Changed {
    fn write(&self, text: &mut Text) {
        text.line(self.words.map_or("Back to the built-in word list.".into(), |words| {
            format!("{} {}.", counted(words, "word"), self.action)
        }));
    }
}

#[derive(Serialize)]
struct Scored {
    word: String,
    score: Score,
}

/// The words that fit a pattern, the commonest first.
#[derive(Serialize)]
pub struct Found {
    pattern: String,
    count: usize,
    words: Vec<Scored>,
}

impl Found {
    pub fn of(pattern: &[Option<Letter>], matches: &Matches) -> Self {
        let scored =
            |id| Scored { word: spell(matches.shelf().word(id)), score: matches.shelf().score(id) };
        let pattern = pattern.iter().map(|letter| letter.map_or('?', char::from)).collect();
        Self {
            pattern,
            count: matches.count(),
            words: matches.ids().take(SHOWN).map(scored).collect(),
        }
    }
}

impl Report for Found {
    fn write(&self, text: &mut Text) {
        if self.words.is_empty() {
            text.line(format_args!("No word fits {}.", self.pattern));
            return;
        }
        text.wrapped(0, &joined(self.words.iter().map(|scored| &scored.word), " "));
        if self.count > self.words.len() {
            text.styled(Style::Faint, format_args!("… and {} more", self.count - self.words.len()))
                .end_line();
        }
    }
}
