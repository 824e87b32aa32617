//! What `FIND`, `HISTORY` and `STATS` take to be the same, and what they keep apart.

use crate::support::{Scratch, assert_contains, assert_ends_with, script};

/// The titles that `LIBRARY HISTORY` lists for these words.
fn history(words: &str) -> Vec<String> {
    let lines = format!(
        "ADD Oliver, Lauren, Delirium\n\
         ADD Austen, Jane, Emma\n\
         LIBRARY LEND Grace Jones: Delirium\n\
         LIBRARY RETURN Grace Jones: Delirium\n\
         LIBRARY LEND Oliver Jones: Emma\n\
         LIBRARY RETURN Oliver Jones: Emma\n\
         LIBRARY LEND Jane: Delirium\n\
         LIBRARY HISTORY {words}"
    );
    let records = Scratch::new().run(&["--json", "--today", "2026-01-01"], lines).records();
    let loans = records.last().unwrap()["result"]["loans"].as_array().unwrap();
    loans.iter().map(|loan| loan["book"]["title"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_borrower_s_name_gives_only_that_borrower_s_history() {
    for words in ["Oliver Jones", "oliver jones:", "Jones, Oliver", "2026-01 Oliver Jones"] {
        assert_eq!(history(words), ["Emma"], "{words}");
    }
    assert_eq!(history("Jane"), [""; 0]);
    assert_eq!(history("Oliver Jones delirium"), [""; 0]);
    assert_eq!(history("Jane Austen"), ["Emma"]);
    assert_eq!(history("oliver"), ["Delirium", "Emma"]);
}

#[test]
fn a_blank_field_is_not_found_by_a_part_of_the_word_unknown() {
    let after_loan = |command: &str| {
        let book = "Homer,,Odyssey";
        script(&format!("ADD {book}\nGETBOOK {book}\nRETURNBOOK {book}\n{command}")).clean()
    };
    assert_ends_with(&after_loan("LIBRARY FIND now"), "No books match now.\n");
    assert_ends_with(&after_loan("LIBRARY HISTORY now"), "No past loans match now.\n");
    assert_contains(&after_loan("LIBRARY FIND Homer, unknown"), "Homer   Odyssey");
}

#[test]
fn spellings_of_one_author_are_counted_once() {
    let lines = "ADD Austen, Jane, Emma\n\
                 ADD AUSTEN, JANE, Persuasion\n\
                 ADD Zola, Émile, Nana\n\
                 ADD Zola, Emile, Germinal\n\
                 LIBRARY STATS";
    assert_contains(&script(lines).clean(), "Authors:     2\n");
}

#[test]
fn an_isbn_finds_its_book_however_it_is_written() {
    let scratch = Scratch::new();
    scratch.write("b.csv", "Title,Author,ISBN\nTen,Ash,080442957X\nThirteen,Elm,9780306406157");
    let searches = [
        ("0-8044-2957-x", "Ten"),
        ("9780804429573", "Ten"),
        ("ash 0-8044-2957-X", "Ten"),
        ("0306406152", "Thirteen"),
        ("ISBN 0 306 40615 2", "Thirteen"),
    ];
    for (words, title) in searches {
        let run = scratch.run(&["--json"], format!("LIBRARY IMPORT b.csv\nLIBRARY FIND {words}"));
        let books = run.records()[1]["result"]["books"].clone();
        assert_eq!(books.as_array().unwrap().len(), 1, "{words}");
        assert_eq!(books[0]["title"], title, "{words}");
    }
}
