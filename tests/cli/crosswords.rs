//! Crossword and codeword commands, where the examples do not already show them.

use crate::support::{Scratch, assert_contains, script};

#[test]
fn clues_follow_their_entries() {
    let run = script(
        "CROSSWORD NEW 3 5\n\
         CROSSWORD ACROSS 3 2 ink\n\
         CROSSWORD DOWN 1 3 pen\n\
         CROSSWORD CLUE ink: Fluid\n\
         CROSSWORD CLUE 3 DOWN Tool: nib\n\
         CROSSWORD CLOSE\n\
         CROSSWORD CLUES",
    );
    assert_eq!(run.clean(), "2 Across INK  Fluid\n1 Down   PEN  Tool: nib\n");
}

#[test]
fn symmetry_mirrors_blocks_as_they_come_and_go() {
    let scratch = Scratch::new();
    let lines = "CROSSWORD SYMMETRY ON\n\
                 CROSSWORD 2 3\n\
                 CROSSWORD BLOCK 1 1\n\
                 CROSSWORD SET 2 1 *\n\
                 CROSSWORD SET 2 3 a\n\
                 CROSSWORD SAVE g.txt";
    scratch.script(lines).clean();
    assert_eq!(scratch.read("g.txt"), "..#\n#.A\n");
}

#[test]
fn build_joins_the_words_and_nothing_else() {
    let run = script(
        "CROSSWORD BUILD\n\
           mercury, venus, earth, mars\n\
           jupiter: Big, red spot\n\
           saturn\n\
           zzz\n\
         END\n\
         CROSSWORD CLUES\n\
         CROSSWORD CHECK",
    );
    assert_eq!(run.codes(), ["crossword::left_out"]);
    assert_contains(&run.stdout, "Left out: ZZZ\n");

    let across_entries = run.stdout.matches(" Across ").count();
    let down_entries = run.stdout.matches(" Down  ").count();
    assert_eq!(across_entries + down_entries, 6);
    assert_contains(&run.stdout, "JUPITER  Big, red spot\n");
    assert!(!run.stdout.contains("Disconnected"), "{}", run.stdout);
}

#[test]
fn a_codeword_hides_the_crossword_under_its_key() {
    let lines = "CROSSWORD GRID\nbook\ne##i\nEND\n\
                 ENCODE 2\n\
                 CODEWORD KEY";
    let records = Scratch::new().run(&["--json"], lines).records();
    let codeword = &records[1]["result"];
    let key = &records[2]["result"]["key"];

    let mut decoded = String::new();
    for row in codeword["rows"].as_array().unwrap() {
        for code in row.as_array().unwrap() {
            decoded += key[code.to_string()].as_str().unwrap_or("#");
        }
    }
    assert_eq!(decoded, "BOOKE##I");
    assert_eq!(key.as_object().unwrap().len(), 26);
    assert_eq!(codeword["givens"].as_object().unwrap().len(), 2);
}
