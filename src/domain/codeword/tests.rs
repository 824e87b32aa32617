use super::*;
use crate::domain::crossword::Crossword;
use crate::domain::words::{LetterSet, WordList};
use crate::search::{Budget, Seeds};

fn generated(seed: u64, words: &WordList) -> Codeword {
    Codeword::generate(13, words, &mut Seeds::new(seed).generator(), &Budget::unlimited()).unwrap()
}

fn as_printed(codeword: &Codeword) -> Codeword {
    Codeword::from_text(&codeword.to_text(None)).unwrap()
}

#[test]
fn generated_codewords_are_fit_for_a_newspaper() {
    let words = WordList::default();
    for seed in 0..5 {
        let codeword = generated(seed, &words);
        let crossword = Crossword::new(codeword.decoded(&codeword.key.unwrap()));
        let review = crossword.review(&words);
        assert!(
            review.parts.len() == 1
                && review.unmatched_blocks.is_empty()
                && review.repeated.is_empty()
                && review.unknown.is_empty()
        );
        assert_eq!((codeword.codes().len(), codeword.givens.pairs().count()), (26, 3));
        let solutions = as_printed(&codeword).solve(&words, &Budget::unlimited()).unwrap();
        assert_eq!((solutions.count, solutions.best), (1, codeword.key));
    }
}

#[test]
fn up_to_two_missing_words_are_found_and_named() {
    let codeword = generated(1, &WordList::default());
    let crossword = Crossword::new(codeword.decoded(&codeword.key.unwrap()));
    let mut answers: Vec<String> =
        crossword.entries().iter().map(|entry| crossword.spelt(entry)).collect();
    answers.sort();
    for missing in 0..=3 {
        let words = WordList::read(&answers[missing..].join("\n")).unwrap().0;
        let solutions = as_printed(&codeword).solve(&words, &Budget::unlimited()).unwrap();
        assert_eq!(
            solutions.best.map(|_| solutions.missing.len()),
            (missing < 3).then_some(missing)
        );
    }
}

#[test]
fn counts_agree_with_trying_every_key() {
    let words = WordList::default();
    for rows in ["1 2 3\n2 # #\n2 # #", "1 2 1\n# # 3\n3 # #", "1 2\n2 3\nGiven: 3=E"] {
        let codeword = Codeword::from_text(rows).unwrap();
        let triples = LetterSet::ALL
            .flat_map(|a| LetterSet::ALL.flat_map(move |b| LetterSet::ALL.map(move |c| [a, b, c])));
        let keys =
            triples.filter_map(|letters| codeword.givens.extended(&codeword.codes(), &letters));
        let expected = keys
            .filter(|key| Crossword::new(codeword.decoded(key)).review(&words).unknown.is_empty())
            .count();
        assert_eq!(
            codeword.solutions(&words, u64::MAX, &Budget::unlimited()).unwrap().count,
            expected as u64,
            "{rows}"
        );
    }
}

#[test]
fn givens_are_drawn_to_settle_the_doubtful_letter() {
    let words = WordList::read("zzzzt\nzzzzk\npuzzl").unwrap().0;
    let crossword = Crossword::from_rows("ZZZZT\n#####\nPUZZL").unwrap();
    for seed in 0..10 {
        let (codeword, is_unique) = Codeword::encode(
            &crossword,
            Some(1),
            &words,
            &mut Seeds::new(seed).generator(),
            &Budget::unlimited(),
        )
        .unwrap();
        assert!(is_unique && codeword.givens.to_string().ends_with("=T"), "{}", codeword.givens);
    }
}

#[test]
fn both_formats_give_back_what_was_written() {
    let whole = generated(2, &WordList::default());
    for codeword in [as_printed(&whole), whole] {
        assert_eq!(Codeword::from_text(&codeword.to_text(codeword.key)), Ok(codeword.clone()));
        let loaded = Codeword::from_ipuz(&codeword.to_ipuz(codeword.key)).unwrap();
        assert_eq!((loaded.puzzle, loaded.losses.len()), (codeword, 0));
    }
}
