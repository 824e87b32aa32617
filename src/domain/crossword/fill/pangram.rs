//! Steering a fill towards a pangram, which uses all 26 letters.

use rand::seq::IndexedRandom;

use super::domains::FillDomains;
use super::problem::{CellId, FillProblem};
use crate::domain::words::{Letter, LetterSet};
use crate::search::Random;

/// These letters are placed before any word, as hardly any fill would come upon them by chance.
const RARE_LETTERS: &[u8] = b"QJXZ";
/// Any other missing letter is placed once no more than this many cells can take it.
const FEW_CELLS: usize = 14;
/// The cell for a letter is the best of this many, drawn at random.
const TOURNAMENT_SIZE: usize = 3;

/// The letters that no cell has settled on yet.
pub fn missing_letters(domains: &FillDomains) -> LetterSet {
    let settled: LetterSet =
        domains.letters.iter().filter_map(|letters| letters.single()).collect();
    LetterSet::ALL - settled
}

/// Whether each missing letter fits some unsettled cell, and there are enough such cells for all.
/// A pangram needs this, but may be impossible even so.
pub fn has_room_for_missing_letters(domains: &FillDomains) -> bool {
    let mut available = LetterSet::EMPTY;
    let mut unsettled_cells = 0;
    for &letters in domains.letters.iter().filter(|letters| letters.len() > 1) {
        available = available | letters;
        unsettled_cells += 1;
    }
    let missing = missing_letters(domains);
    (missing - available).is_empty() && missing.len() <= unsettled_cells
}

/// Of the missing letters that should be placed before the next word, the one with fewest cells.
pub fn most_urgent_letter(domains: &FillDomains, missing: LetterSet) -> Option<Letter> {
    let (letter, _) = missing
        .map(|letter| (letter, cells_allowing(domains, letter).count()))
        .filter(|&(letter, cells)| cells <= FEW_CELLS || RARE_LETTERS.contains(&letter.to_ascii()))
        .min_by_key(|&(_, cells)| cells)?;
    Some(letter)
}

/// A cell for a letter, favouring those where even the worse off of its slots keeps many words.
pub fn choose_cell(
    problem: &FillProblem,
    domains: &FillDomains,
    letter: Letter,
    random: &mut Random,
) -> Option<CellId> {
    let cells: Vec<CellId> = cells_allowing(domains, letter).collect();
    let drawn = (0..TOURNAMENT_SIZE).filter_map(|_| cells.choose(random).copied());
    drawn.max_by_key(|&cell| {
        problem.slots_through[cell].iter().map(|&at| domains.words_left(at, letter)).min()
    })
}

/// What a word adds to its worth by supplying some of the missing letters.
pub fn bonus_for_missing_letters(word: &[Letter], missing: LetterSet) -> u32 {
    let letters: LetterSet = word.iter().copied().collect();
    (letters & missing).map(scarcity).sum()
}

/// How unlikely English is to supply a letter unasked, in the units of a word's worth.
fn scarcity(letter: Letter) -> u32 {
    match letter.to_ascii() {
        b'J' | b'Q' | b'X' | b'Z' => 90,
        b'V' => 50,
        b'W' => 45,
        b'K' => 40,
        b'F' => 30,
        b'B' | b'Y' => 20,
        b'G' | b'H' | b'M' | b'P' => 10,
        b'C' | b'D' | b'U' => 5,
        _ => 0,
    }
}

fn cells_allowing(domains: &FillDomains, letter: Letter) -> impl Iterator<Item = CellId> {
    (0..domains.letters.len()).filter(move |&cell| domains.letters[cell].contains(letter))
}
