//! Pictures and booklets.

use std::fs;

use crate::support::Scratch;

const CROSSWORD: &str = "CROSSWORD GRID\nQJZ\nEND\nCROSSWORD CLUE 1 ACROSS <b> & (x) \\\n";

#[test]
fn a_picture_holds_no_answer_unless_asked_and_clues_stay_text() {
    let scratch = Scratch::new();
    scratch
        .script(&format!(
            "{CROSSWORD}CROSSWORD SAVE puzzle.svg\nCROSSWORD SAVE answer.svg SOLUTION"
        ))
        .clean();
    let (puzzle, answer) = (scratch.read("puzzle.svg"), scratch.read("answer.svg"));
    assert!(
        puzzle.contains(">&lt;b&gt; &amp; (x) \\ (3)<")
            && !puzzle.contains(['Q', 'J'])
            && answer.contains(">Q<")
    );
}

#[test]
fn one_seed_gives_one_booklet_byte_for_byte() {
    let build = |threads| {
        let scratch = Scratch::copy_of("examples");
        scratch.run(&["--strict", "--seed", "1", "--threads", threads, "booklet.cmd"], "").clean();
        fs::read(scratch.path("booklet.pdf")).unwrap()
    };
    let pdf = build("1");
    assert!(
        pdf == build("3")
            && pdf.starts_with(b"%PDF")
            && pdf.windows(10).filter(|name| name == b"/FontFile2").count() == 2
    );
}
