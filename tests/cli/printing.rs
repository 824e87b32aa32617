//! Pictures and booklets.

use std::fs;

use crate::support::{Scratch, assert_contains};

#[test]
fn a_picture_holds_no_answer_unless_asked_and_clues_stay_text() {
    let scratch = Scratch::new();
    let lines = "CROSSWORD GRID\nQJZ\nEND\n\
                 CROSSWORD CLUE 1 ACROSS <b> & (x) \\\n\
                 CROSSWORD SAVE puzzle.svg\n\
                 CROSSWORD SAVE answer.svg SOLUTION";
    scratch.script(lines).clean();

    let puzzle = scratch.read("puzzle.svg");
    assert_contains(&puzzle, ">&lt;b&gt; &amp; (x) \\ (3)<");
    assert!(!puzzle.contains(['Q', 'J']));
    assert_contains(&scratch.read("answer.svg"), ">Q<");
}

fn example_booklet(threads: &str) -> Vec<u8> {
    let scratch = Scratch::copy_of("examples");
    scratch.run(&["--strict", "--seed", "1", "--threads", threads, "booklet.cmd"], "").clean();
    fs::read(scratch.path("booklet.pdf")).unwrap()
}

#[test]
fn one_seed_gives_one_booklet_byte_for_byte() {
    let pdf = example_booklet("1");
    assert!(pdf == example_booklet("3"), "the bytes depend on the thread count");
    assert!(pdf.starts_with(b"%PDF"));

    let embedded_fonts = String::from_utf8_lossy(&pdf).matches("/FontFile2").count();
    assert_eq!(embedded_fonts, 2);
}
