//! Catalogue files, loans over time, and books in and out.

use std::fs;

use crate::support::{Scratch, assert_snapshot, finish, project, script};

/// Runs lines in `books.db` on a given day.
fn on(scratch: &Scratch, day: &str, lines: &str) -> String {
    scratch.run(&["--library", "books.db", "--today", day], lines).clean()
}

#[test]
fn the_first_format_still_opens_whole() {
    let scratch = Scratch::new();
    scratch.write("books.db", fs::read(project("tests/fixtures/catalogue-v1.db")).unwrap());
    let lines = "LIBRARY LIST\nLIBRARY LOANS\nLIBRARY HISTORY\nLIBRARY FIND 9780141439587\nLIBRARY LEND blue TABLE: bronte, charlotte, jane eyre\nLIBRARY STATS";
    assert_snapshot("catalogue_v1", &on(&scratch, "2026-02-01", lines));
}

#[test]
fn loans_fall_due_and_follow_their_book() {
    let scratch = Scratch::new();
    scratch.script("ADD Austin, J., Emma\nADD Austin, J., Emma\nADD Austen, J., Emma\nLIBRARY NEW books.db\nLIBRARY PERIOD 10").clean();
    assert!(
        on(
            &scratch,
            "2026-02-20",
            "LIBRARY LEND Ann: Austin, J., Emma\nLIBRARY LEND Bo: Austin, J., Emma"
        )
        .ends_with("Due 2026-03-02\n")
    );
    assert_eq!(on(&scratch, "2026-03-02", "LIBRARY OVERDUE"), "Nothing is overdue.\n");
    assert!(
        on(
            &scratch,
            "2026-03-05",
            "LIBRARY RENAME Austin, J., Emma => Austen, J., Emma\nLIBRARY RENEW ann: Emma"
        )
        .ends_with("Due 2026-03-15\n")
    );
    assert!(
        on(&scratch, "2026-03-05", "LIBRARY OVERDUE")
            .ends_with("Late\nBo        Austen  Emma   2026-03-02  3 days\n")
    );
    let end = "LIBRARY LOST Bo: Emma\nRETURNBOOK Austen, J., Emma\nLIBRARY REMOVE Emma\nLIBRARY REMOVE Emma\nLIBRARY LIST\nLIBRARY HISTORY bo";
    assert!(on(&scratch, "2026-03-06", end).ends_with("no books.\nBorrower  Author  Title        Lent  Returned\nBo        Austen  Emma   2026-02-20      lost\n"));
}

#[test]
fn a_title_with_commas_stands_for_its_book() {
    let run = script(
        "ADD A, B, One, Two, Three\nLIBRARY LEND C: One, Two, Three\nLIBRARY RENAME One, Two, Three => 1, 2, 3\nLIBRARY RENAME One, Two, Three => Four\nSEARCHA A",
    );
    assert_eq!(
        (run.codes(), run.stdout.starts_with("Book loaned:"), run.stdout.ends_with("A, B, Four\n")),
        (vec!["library::ambiguous_book"], true, true)
    );
}

#[test]
fn other_files_are_refused_and_left_untouched() {
    let scratch = Scratch::new();
    let good = fs::read(project("tests/fixtures/catalogue-v1.db")).unwrap();
    let patched =
        |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    let files = [
        b"Title\nEmma\n".to_vec(),
        Vec::new(),
        patched(68, b"ELSE"),
        patched(63, &[2]),
        good[..good.len() / 2].to_vec(),
        patched(4096, &[0xFF; 64]),
    ];
    let mut messages = String::new();
    for content in files {
        let run = scratch.write("x.db", &content).script("LIBRARY OPEN x.db\nECHO never");
        assert_eq!(
            (run.status, run.stdout.as_str(), fs::read(scratch.path("x.db")).unwrap()),
            (1, "", content)
        );
        messages += &run.stderr;
    }
    assert_snapshot("refused_catalogues", &messages);
}

#[test]
fn nothing_replaces_a_catalogue() {
    let scratch = Scratch::new();
    let run = scratch.script("ADD A, B, C\nLIBRARY NEW books.csv\nLIBRARY EXPORT books.csv\nLIBRARY BACKUP books.csv\nLIBRARY BACKUP copy.db\nLIBRARY NEW copy.db\nECHO never");
    assert_eq!((run.codes(), run.stdout.as_str()), (vec!["file::protected"; 3], ""));
    assert_eq!(
        scratch.script("LIBRARY OPEN copy.db\nSEARCHT C").clean(),
        "Books named C:\nA, B, C\n"
    );
    assert_eq!(scratch.script("LIBRARY OPEN ${typo}\nECHO never").stdout, "");
    assert_eq!(scratch.run(&["--library", "typo.db", "-e", "ECHO never"], "").status, 2);
}

#[test]
fn the_environment_s_catalogue_is_never_given_to_a_script() {
    let scratch = Scratch::new();
    scratch.write("s.cmd", "SEARCHT C").script("ADD A, B, C\nLIBRARY NEW books.db").clean();
    let sees_it = |arguments: &[&str]| {
        finish(scratch.command(arguments).env("CARREL_LIBRARY", "books.db"), b"SEARCHT C")
            .clean()
            .contains("A, B, C")
    };
    assert_eq!([&["-e", "SEARCHT C"][..], &["s.cmd"], &[]].map(sees_it), [true, false, false]);
}

#[test]
fn an_export_holds_no_formulas_and_imports_back_unchanged() {
    let scratch = Scratch::new();
    let titles = [
        "=1+1",
        "+x",
        "-30-",
        "@home",
        "'=quoted",
        "'Salem's Lot",
        "a;=b",
        "\"Hi\", he said",
        "Resume",
        "Résumé",
        "1984",
        "1984",
    ];
    let adds: String =
        titles.iter().map(|title| format!("ADD \"King, Jr.\", =M, {title}\n")).collect();
    let listed = scratch.script(&format!("{adds}LIBRARY EXPORT out.csv\nLIBRARY LIST")).clean();
    assert!(
        !["\"=", "\"+", "\"-", "\"@"].iter().any(|start| scratch.read("out.csv").contains(start))
    );
    assert!(scratch.script("LIBRARY IMPORT out.csv\nLIBRARY LIST").clean().ends_with(&listed));
}

#[test]
fn an_import_is_all_or_nothing() {
    let scratch = Scratch::new();
    scratch.write("skips.csv", "Title,Author\nEmma,Austen\n,Homer").write(
        "breaks.csv",
        format!("Title,Author\n{}{}", "Emma,Austen\n".repeat(500), "x".repeat(2 << 20)),
    );
    let run = scratch.run(
        &["--strict"],
        "ADD A, B, C\nLIBRARY IMPORT skips.csv\nLIBRARY IMPORT breaks.csv\nLIBRARY STATS",
    );
    assert_eq!(
        (run.codes(), run.stdout.contains("Copies:      1\n")),
        (vec!["import::skipped_rows", "limit::line"], true)
    );
}

#[test]
fn a_due_date_must_be_in_the_calendar() {
    assert_snapshot(
        "due_date",
        &Scratch::new().run(&["--today", "9999-12-30"], "ADD A, B, C\nGETBOOK A, B, C").stderr,
    );
}

#[test]
fn sqlite_s_own_file_names_are_kept_clear() {
    let scratch = Scratch::new();
    let run = scratch
        .write("old.db-wal", "stale")
        .script("ADD A, B, C\nLIBRARY BACKUP c.db-journal\nLIBRARY NEW old.db");
    assert_eq!(
        (run.codes(), scratch.path("old.db").exists()),
        (vec!["file::unusable", "file::protected"], false)
    );
}

#[test]
fn an_import_cannot_pile_up_copies_past_the_limit() {
    let run = Scratch::new()
        .write("b.csv", format!("Title,Copies\n{}", "T,60000\n".repeat(2)))
        .script("LIBRARY IMPORT b.csv\nLIBRARY STATS");
    assert!(
        run.stdout.contains("line 3: `120000`") && run.stdout.contains("Copies:      60000\n"),
        "{run:?}"
    );
}

#[test]
fn importing_a_catalogue_or_json_says_what_the_file_is() {
    let run = script(
        "ADD A, B, C\nLIBRARY BACKUP b.db\nLIBRARY EXPORT b.json\nLIBRARY IMPORT b.db\nLIBRARY IMPORT b.json",
    );
    assert!(
        run.stderr.contains("this is a database") && run.stderr.contains("this is JSON"),
        "{}",
        run.stderr
    );
}
