//! From a crossword to a codeword with one solution.

use rand::seq::SliceRandom;

use super::{Codeword, CodewordError, Key};
use crate::domain::crossword::{Crossword, Filler, GenerateError, Tradition};
use crate::domain::words::WordList;
use crate::search::{Budget, Random, Stopped};

pub const USUAL_GIVENS: usize = 3;
/// Draws of givens to consider, and how many of them to put to the solver.
const DRAWS: usize = 3000;
const SEARCHES: usize = 40;

impl Codeword {
    /// Hides a crossword's letters under a random key, and gives a few away. Blanks become blocks.
    /// Also says whether the givens leave just one solution.
    pub fn encode(
        crossword: &Crossword,
        givens: Option<usize>,
        words: &WordList,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(Self, bool), CodewordError> {
        let mut codeword = Self::under(Key::random(random), crossword);
        let letters = codeword.codes().len();
        match givens.unwrap_or(USUAL_GIVENS.min(letters)) {
            _ if letters == 0 => Err(CodewordError::NoLetters),
            wanted if wanted > letters => Err(CodewordError::TooManyGivens { wanted, letters }),
            wanted => Ok(codeword
                .draw_givens(wanted, words, random, budget)
                .map(|is_unique| (codeword, is_unique))?),
        }
    }

    /// A newspaper's codeword: a symmetric lattice with all 26 letters, three givens and one solution.
    pub fn generate(
        side: usize,
        words: &WordList,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, GenerateError> {
        Filler { words, is_pangram: true, budget }.generate(
            side,
            Tradition::British,
            random,
            |crossword, random| {
                let mut codeword = Self::under(Key::random(random), &crossword);
                Ok(codeword.draw_givens(USUAL_GIVENS, words, random, budget)?.then_some(codeword))
            },
        )
    }

    fn under(key: Key, crossword: &Crossword) -> Self {
        Self {
            cells: crossword.cells().map(|cell| key.code_of(cell.letter()?)),
            givens: Key::default(),
            key: Some(key),
        }
    }

    /// Each rival solution that turns up rules out, without a search, every draw that it agrees with.
    fn draw_givens(
        &mut self,
        count: usize,
        words: &WordList,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        let (key, mut codes, mut rivals) =
            (self.key.unwrap_or_default(), self.codes(), Vec::<Key>::new());
        let words = self.with_own_words(words);
        for _ in 0..DRAWS {
            codes.shuffle(random);
            let draw = key.only(&codes[..count]);
            if rivals.iter().any(|rival| draw.agrees_with(rival)) {
                continue;
            }
            self.givens = draw;
            match self
                .keys(&words, 0, 2, budget)?
                .keys
                .into_iter()
                .find(|found| !found.agrees_with(&key))
            {
                None => return Ok(true),
                Some(rival) if rivals.len() < SEARCHES => rivals.push(rival),
                Some(_) => break,
            }
        }
        Ok(false)
    }
}
