//! Pictures and booklets.

use std::fs;
use std::process::Command;

use serde_json::json;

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

fn pdf_text(scratch: &Scratch, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(scratch.path(name)).unwrap()).into_owned()
}

/// What a tool that reads PDFs prints, if it is installed. It must succeed.
fn read_with(scratch: &Scratch, tool: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(tool).args(arguments).current_dir(scratch.path("")).output().ok()?;
    assert!(output.status.success(), "{output:?}");
    Some(String::from_utf8(output.stdout).unwrap())
}

fn example_book(threads: &str) -> Scratch {
    let scratch = Scratch::copy_of("examples");
    scratch.run(&["--strict", "--seed", "1", "--threads", threads, "book.cmd"], "").clean();
    scratch
}

#[test]
fn one_seed_gives_one_book_byte_for_byte() {
    let scratches = [example_book("1"), example_book("3")];
    let [one, other] =
        scratches.each_ref().map(|scratch| fs::read(scratch.path("book.pdf")).unwrap());
    assert!(one == other, "the bytes depend on the thread count");

    let pdf = String::from_utf8_lossy(&one);
    assert!(pdf.matches("/MediaBox [0 0 432 648]").count() >= 100);
    assert_eq!(pdf.matches("/FontFile2").count(), 2);
    for part in ["/Title (The Fireside Puzzle Book)", "/Lang (en)", "/Title (Killer Sudoku)"] {
        assert!(pdf.contains(part), "there is no {part}");
    }
    read_with(&scratches[0], "qpdf", &["--check", "book.pdf"]);
}

#[test]
fn paper_may_end_any_command_that_writes_a_pdf() {
    let scratch = Scratch::new();
    let start = "SUDOKU GENERATE 4\nBOARD GENERATE 3 3 5\nBOOKLET ADD SUDOKU\n";
    for (line, size) in [
        ("SUDOKU SAVE a.pdf", "595.28 841.89"),
        ("SUDOKU SAVE a.pdf letter", "612 792"),
        ("SUDOKU SAVE a.pdf SOLUTION 6x9in", "432 648"),
        ("BOARD SAVE a.pdf A5", "419.53 595.28"),
        ("BOARD SAVE a.pdf PAPER 5.5x8.5in", "396 612"),
        ("BOARD SAVE a.pdf SOLUTION PAPER LETTER", "612 792"),
        ("LINE y = x\nPOINTS PLOT a.pdf 6x9in", "432 648"),
        ("BOOKLET SAVE a.pdf 254x127mm", "720 360"),
        ("BOOKLET SAVE a.pdf PAPER 30x40in", "2160 2880"),
    ] {
        scratch.script(&format!("{start}{line}")).clean();
        assert!(pdf_text(&scratch, "a.pdf").contains(&format!("/MediaBox [0 0 {size}]")), "{line}");
    }
}

#[test]
fn a_layout_that_does_not_fit_leaves_the_old_file() {
    let scratch = Scratch::new();
    scratch.write("a.pdf", "old");
    let lines = "SUDOKU GENERATE\nBOOKLET LAYOUT 6\nBOOKLET ADD SUDOKU\nBOOKLET SAVE a.pdf 4x4in";
    assert_eq!(scratch.script(lines).codes(), ["booklet::does_not_fit"]);
    assert_eq!(scratch.read("a.pdf"), "old");
}

#[test]
fn among_rows_of_text_only_end_is_structure() {
    let scratch = Scratch::new();
    let lines = "LET n = 7\nBOOKLET PAGE\nRules (1)\n# ${n} tips\n\nIF in doubt\nSUDOKU SOLVE\n\
                 END\nBOOKLET SAVE a.pdf";
    assert_eq!(scratch.script(lines).codes(), ["booklet::command_in_text"]);
    let Some(text) = read_with(&scratch, "pdftotext", &["-raw", "a.pdf", "-"]) else { return };
    assert_eq!(text.trim(), "Rules (1)\n# 7 tips\nIF in doubt\nSUDOKU SOLVE");
}

#[test]
fn a_worksheet_has_a_name_line_and_its_words_in_order_but_no_answers() {
    let scratch = Scratch::new();
    let lines = "CROSSWORD BUILD\nstar: Sun\nnew moon: Dark\ncomet: Tail\nEND\n\
                 BOOKLET ADD CROSSWORD\n\
                 BOOKLET NAMELINE ON\nBOOKLET WORDBANK ON\nBOOKLET ANSWERS OFF\nBOOKLET SAVE a.pdf";
    scratch.script(lines).clean();
    let Some(text) = read_with(&scratch, "pdftotext", &["a.pdf", "-"]) else { return };
    assert_contains(&text, "Name:");
    assert_contains(&text, "COMET, NEW MOON, STAR");
    assert!(!text.contains("Answers"));
}

#[test]
fn the_example_worksheet_is_one_page_and_its_answer_sheet() {
    let scratch = Scratch::copy_of("examples");
    scratch.run(&["--strict", "worksheet.cmd"], "").clean();
    assert_eq!(pdf_text(&scratch, "worksheet.pdf").matches("/MediaBox").count(), 2);
    read_with(&scratch, "qpdf", &["--check", "worksheet.pdf"]);
    let Some(text) = read_with(&scratch, "pdftotext", &["worksheet.pdf", "-"]) else { return };
    let (questions, answers) = text.split_once("Answers").unwrap();
    assert_contains(questions, "1. Shade the region");
    assert!(!questions.contains("Satisfying"));
    assert_contains(answers, "Satisfying (2)");
}

#[test]
fn a_plots_caption_may_start_with_window() {
    let scratch = Scratch::new();
    scratch.script("BOOKLET ADD POINTS Window shapes\nBOOKLET SAVE a.pdf").clean();
    assert_contains(&pdf_text(&scratch, "a.pdf"), "/Title (1. Window shapes)");
    assert_eq!(scratch.script("BOOKLET ADD POINTS WINDOW (0, 0) Graph").status, 1);
}

#[test]
fn a_window_has_brackets_and_may_follow_the_caption() {
    let scratch = Scratch::new();
    let pdf_of = |rest: &str| {
        scratch.script(&format!("BOOKLET ADD POINTS {rest}\nBOOKLET SAVE a.pdf")).clean();
        pdf_text(&scratch, "a.pdf")
    };
    let window_first = pdf_of("WINDOW (-9,-9) (9,9) Shade it");
    assert!(window_first != pdf_of("Shade it"));
    assert!(window_first == pdf_of("Shade it WINDOW (-9,-9) (9,9)"));
    assert!(window_first == pdf_of("Shade it  window (-9, -9), (9, 9) "));

    let from_values = "LET c FROM ECHO (9,9)\nBOOKLET ADD POINTS Shade it WINDOW ${c.text} (-9,-9)";
    scratch.script(&format!("{from_values}\nBOOKLET SAVE a.pdf")).clean();
    assert!(window_first == pdf_text(&scratch, "a.pdf"));

    assert_contains(&pdf_of("Window 1, 2 3 4"), "/Title (1. Window 1, 2 3 4)");
    assert_contains(&pdf_of("Draw the window (2 marks)"), "/Title (1. Draw the window (2 marks))");
    for rest in ["Shade WINDOW (0, 0)", "WINDOW (0, 0) (1, 1) Shade WINDOW (0, 0) (2, 2)"] {
        assert_eq!(scratch.script(&format!("BOOKLET ADD POINTS {rest}")).status, 1, "{rest}");
    }
}

#[test]
fn a_command_among_a_pages_rows_gets_a_warning_but_prose_does_not() {
    let scratch = Scratch::new();
    for row in [
        "BOOKLET SECTION Easy",
        "BOOKLET PAGE",
        "  FOR n IN 1..2",
        "IF n > 1",
        "DEFINE chapter title",
        "LET p FROM SUDOKU GENERATE 4",
        "CROSSWORD BUILD",
    ] {
        scratch.write("book.cmd", format!("BOOKLET PAGE\nMy Book\n{row}\n{row}\nEND\n"));
        for arguments in [&["book.cmd"][..], &["check", "book.cmd"]] {
            assert_eq!(scratch.run(arguments, "").codes(), ["booklet::command_in_text"], "{row}");
        }
    }
    let prose = [
        "For each row, find the sum",
        "For use in schools",
        "Add the numbers, the rows, and the columns",
        "Let x = 3",
        "Booklet title",
        "FOR USE IN SCHOOLS",
        "IF STUCK",
        "IF in doubt",
        "HELP",
        "SUDOKU",
        "SUDOKU FOR BEGINNERS",
        "CROSSWORD PUZZLES",
        "BOARD GAMES",
        "POINTS TO REMEMBER",
        "SHAPE UP",
        "\"BOOKLET CLEAR\"",
    ];
    scratch.script(&format!("BOOKLET PAGE\n{}\nEND", prose.join("\n"))).clean();
}

#[test]
fn a_booklet_that_outlasts_the_time_limit_is_not_saved() {
    let scratch = Scratch::new();
    let text = "Some words to print.\n".repeat(2000);
    let lines = format!("BOOKLET PAGE\n{text}END\nBOOKLET SAVE a.pdf");
    assert_eq!(scratch.run(&["--time-limit", "0.0001"], lines).codes(), ["search::time_limit"]);
    assert!(!scratch.path("a.pdf").exists());
}

#[test]
fn settings_and_contents_are_reported_until_the_booklet_is_cleared() {
    let lines = "BOOKLET LAYOUT 4\nBOOKLET GUTTER 0.25in\nBOOKLET LARGE ON\nBOOKLET SECTION One\n\
                 BOOKLET CLEAR\nBOOKLET ANSWERS OFF";
    let records = Scratch::new().run(&["--json"], lines).records();
    let settings = json!({
        "layout": 4, "gutter_mm": 6.35, "large": true, "contents": false,
        "answers": true, "nameline": false, "wordbank": false,
    });
    assert_eq!(records[2]["result"], settings);
    assert_eq!(records[3]["result"]["sections"], 1);
    assert_eq!(records[5]["result"]["layout"], json!(null));
}

#[test]
fn a_booklets_text_has_a_limit() {
    let run = Scratch::new().script("FOR n IN 1..2001\nBOOKLET SECTION Part ${n}\nEND");
    assert_eq!(run.codes(), ["limit::block"]);
}

#[test]
fn a_png_is_as_wide_as_a4_at_200_dots_an_inch_and_has_a_limit() {
    let scratch = Scratch::new();
    scratch.script("SUDOKU GENERATE 4\nSUDOKU SAVE a.png").clean();
    let png = fs::read(scratch.path("a.png")).unwrap();
    assert!(png.starts_with(b"\x89PNG"));
    assert_eq!(png[16..20], 1654_u32.to_be_bytes());

    let clue = "word ".repeat(15_000);
    let lines = format!("CROSSWORD GRID\nOX\nEND\nCROSSWORD CLUE ox: {clue}\nCROSSWORD SAVE b.png");
    assert_eq!(scratch.script(&lines).codes(), ["limit::file"]);
}

#[test]
fn a_pdf_has_the_language_of_its_grids() {
    let scratch = Scratch::new();
    let lines = "WORDS ALPHABET SPANISH\nCROSSWORD GRID\nAÑO\nEND\nCROSSWORD CLUE año: Doce meses\n\
                 CROSSWORD SAVE one.pdf\nBOOKLET ADD CROSSWORD\nBOOKLET SAVE all.pdf";
    scratch.script(lines).clean();
    for name in ["one.pdf", "all.pdf"] {
        assert!(pdf_text(&scratch, name).contains("/Lang (es)"), "{name}");
    }
}

#[test]
fn a_booklet_is_as_if_what_was_removed_had_never_been_added() {
    let saved = |additions: &str, removals: &str| {
        let scratch = Scratch::new();
        let lines = format!(
            "BOOKLET SECTION One\nBOOKLET ADD POINTS\n\
             SUDOKU GRID 4.1..2..2..1.1..\nBOOKLET ADD SUDOKU\n{additions}\
             SUDOKU GRID 3.1..2..2..1.1..\nBOOKLET ADD SUDOKU\n{removals}\
             BOOKLET REMOVE 1\nBOOKLET SAVE a.pdf\nBOOKLET SAVE a.html"
        );
        scratch.script(&lines).clean();
        [pdf_text(&scratch, "a.pdf"), scratch.read("a.html")]
    };
    let board = "LET board FROM BOARD GENERATE 3 3 5\nBOOKLET ADD BOARD\n";
    let removals = "BOOKLET SECTION Two\nBOOKLET REMOVE\nBOOKLET REMOVE 3\n";
    assert!(saved(board, removals) == saved("", ""), "the files differ");
}

#[test]
fn lengths_may_be_written_as_a_printer_writes_them() {
    let scratch = Scratch::new();
    let lines = "BOOKLET GUTTER .5in\nBOOKLET ADD POINTS\nBOOKLET SAVE a.pdf 6×9in";
    assert_eq!(scratch.run(&["--json"], lines).records()[0]["result"]["gutter_mm"], 12.7);
    assert!(pdf_text(&scratch, "a.pdf").contains("/MediaBox [0 0 432 648]"));
}

#[test]
fn a_board_or_a_codeword_is_printed_with_any_level_that_it_has() {
    let scratch = Scratch::new();
    let levels_of = |family: &str, rest: &str| {
        let script = format!("{family} {rest}\n{family} SAVE a.svg");
        scratch.run(&["--seed", "1"], &script).clean();
        let picture = scratch.read("a.svg");
        let levels = ["Easy", "Medium", "Hard", "Expert"].into_iter();
        Vec::from_iter(levels.filter(|level| picture.contains(&format!(">{level}<"))))
    };
    for level in ["Easy", "Medium", "Hard"] {
        assert_eq!(levels_of("BOARD", &format!("GENERATE 5 5 7 {level}")), [level]);
    }
    assert_contains(&scratch.read("a.svg"), "Use 1 to 7.");
    assert_eq!(levels_of("CODEWORD", "GENERATE EASY"), ["Easy"]);
    assert!(levels_of("BOARD", "NEW 3").is_empty());
    assert!(levels_of("CODEWORD", "GRID\n1 2 3\nEND").is_empty());
}

#[test]
fn a_picture_has_a_limit_on_its_clues() {
    let scratch = Scratch::new();
    let clue = "x".repeat(1_000_000);
    let run = scratch.script(&format!(
        "CROSSWORD NEW 2 34\nLET clue = {clue}\n\
         FOR n IN 1..34\nCROSSWORD CLUE ${{n}} DOWN ${{clue}}\nEND\nCROSSWORD SAVE long.svg"
    ));
    assert_eq!(run.codes().last(), Some(&"limit::block"));
    assert!(!scratch.path("long.svg").exists());
}
