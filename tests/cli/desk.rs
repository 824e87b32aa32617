//! Barcodes, scans, holds and the rules for lending.

use serde_json::{Value, json};

use crate::support::{Scratch, assert_contains, assert_ends_with};

pub const BOOKS: &str = "Title,Author,ISBN,Barcode,Shelf,Reading level\n\
                     Emma,Jane Austen,9780141439587,001,A1,Blue\n\
                     Emma,Jane Austen,9780306406157,002,A1,Blue\n\
                     1984,George Orwell,,003,B2,Red\n\
                     Kim,Rudyard Kipling,,1984,B2,\n\
                     Dune: Messiah,Frank Herbert,,005,C3,Red\n";
const CLASSES: &str = "First name,Surname,Class,Card\n\
                       Amy,Pond,4B,P1\n\
                       Rory,Williams,4B,P2\n\
                       Sam,Lee,4A,P3\n\
                       Sam,Lee,4B,P4\n";

/// A folder whose catalogue, `books.db`, has a few books and two classes.
pub fn school() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("books.csv", BOOKS).write("classes.csv", CLASSES);
    let run = scratch
        .script("LIBRARY NEW books.db\nLIBRARY IMPORT books.csv\nBORROWER IMPORT classes.csv");
    assert_eq!(run.codes(), [""; 0]);
    scratch
}

/// The JSON record of each line, run in `books.db` on a day.
pub fn records_on(scratch: &Scratch, day: &str, lines: &str) -> Vec<Value> {
    scratch.run(&["--json", "--library", "books.db", "--today", day], lines).records()
}

pub fn records(scratch: &Scratch, lines: &str) -> Vec<Value> {
    records_on(scratch, "2026-01-01", lines)
}

pub fn last_result(scratch: &Scratch, lines: &str) -> Value {
    records(scratch, lines).pop().unwrap()["result"].take()
}

pub fn text(scratch: &Scratch, lines: &str) -> String {
    scratch.run(&["--library", "books.db", "--today", "2026-01-01"], lines).stdout
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// For each line, its status or `ok`, followed by the codes of its diagnostics and notes.
pub fn outcomes(records: &[Value]) -> Vec<String> {
    let outcome = |record: &Value| {
        let fallback = if record["ok"] == true { "ok" } else { "failed" };
        let mut words = vec![record["result"]["status"].as_str().unwrap_or(fallback)];
        for diagnostic in
            ["diagnostics", "notes"].iter().flat_map(|list| record[list].as_array().unwrap())
        {
            words.push(diagnostic["code"].as_str().unwrap().split("::").last().unwrap());
        }
        words.join(" ")
    };
    records.iter().map(outcome).collect()
}

/// Runs lines, each with the outcome that it must have.
#[track_caller]
pub fn assert_outcomes(scratch: &Scratch, steps: &[(&str, &str)]) {
    let lines: String = steps.iter().map(|(line, _)| format!("{line}\n")).collect();
    let actual = outcomes(&records(scratch, &lines));
    assert_eq!(actual.len(), steps.len());
    for ((line, expected), actual) in steps.iter().zip(actual) {
        assert_eq!(actual, *expected, "{line}");
    }
}

#[test]
fn scans_lend_and_return() {
    assert_outcomes(
        &school(),
        &[
            ("LIBRARY SCAN 001", "not_on_loan"),
            ("LIBRARY SCAN p1", "borrower"),
            ("LIBRARY SCAN 001", "loaned"),
            ("LIBRARY SCAN 001", "unchanged"),
            ("LIBRARY SCAN 1", "not_found near_matches unknown_code"),
            ("LIBRARY SCAN Rory Williams", "borrower"),
            ("LIBRARY SCAN 001", "loaned returned_first"),
            ("LIBRARY SCAN Sam Lee", "failed ambiguous_borrower"),
            ("LIBRARY SCAN 002", "failed needs_card"),
            ("LIBRARY SCAN RETURN", "returning"),
            ("LIBRARY SCAN 978-0-14-143958-7", "returned"),
            ("LIBRARY SCAN 978-0-14-143958-7", "unchanged"),
            ("LIBRARY UNDO", "ok"),
            ("LIBRARY SCAN 001", "returned"),
            ("LIBRARY SCAN 001", "unchanged"),
        ],
    );
}

#[test]
fn a_title_wins_over_a_code_except_in_a_scan() {
    let lines = "LIBRARY LEND P1: 1984\nLIBRARY SCAN P2\nLIBRARY SCAN 1984\nLIBRARY LOANS";
    let loans = &last_result(&school(), lines)["loans"];
    assert_eq!(each(&each(loans, "book"), "title"), json!(["1984", "Kim"]));
    assert_eq!(each(loans, "borrower"), json!(["Amy Pond", "Rory Williams"]));
}

#[test]
fn each_edition_keeps_its_isbn_and_is_found_in_either_length() {
    let scratch = school();
    let info =
        last_result(&scratch, "LIBRARY LEND Amy Pond: 0-306-40615-2\nLIBRARY INFO 0141439580");
    assert_eq!(each(&info["copies"], "isbn"), json!(["9780141439587", "9780306406157"]));
    assert_eq!(each(&info["copies"], "borrower"), json!([null, "Amy Pond"]));
    assert_eq!(info["fields"], json!({"reading level": "Blue", "shelf": "A1"}));
    let found = last_result(&scratch, "LIBRARY FIND 9780306406157");
    assert_eq!(each(&found["books"], "isbn"), json!(["9780141439587"]));
}

#[test]
fn an_isbn_never_stands_for_a_copy_of_another_edition_at_the_desk() {
    assert_outcomes(
        &school(),
        &[
            ("LIBRARY LEND P1: 001", "loaned"),
            ("LIBRARY REMOVE 9780141439587", "failed all_on_loan"),
            ("LIBRARY SCAN P2", "borrower"),
            ("LIBRARY SCAN 9780141439587", "loaned returned_first"),
            ("LIBRARY SCAN 9780306406157", "loaned"),
        ],
    );
}

#[test]
fn a_book_alone_must_name_one_loan() {
    assert_outcomes(
        &school(),
        &[
            ("LIBRARY RETURN Emma", "not_on_loan"),
            ("LIBRARY LEND P1: Emma", "loaned"),
            ("LIBRARY RENEW Emma", "renewed"),
            ("LIBRARY LEND P2: Emma", "loaned"),
            ("LIBRARY RETURN Emma", "failed ambiguous_loan"),
            ("LIBRARY RETURN P1: 002", "not_on_loan other_borrower"),
            ("LIBRARY LOST 002", "ok"),
            ("LIBRARY SCAN 002", "not_found gone_copy"),
            ("LIBRARY RETURN Emma", "returned"),
            ("LIBRARY FOUND Emma", "ok"),
            ("LIBRARY FOUND Emma", "failed not_lost"),
            ("LIBRARY LEND P1: Dune: Messiah", "loaned"),
            ("LIBRARY RETURN Dune: Messiah", "not_found colon_in_title"),
            ("LIBRARY LOST Dune: Messiah", "failed no_such_book colon_in_title"),
            ("LIBRARY RETURN P1: Messiah", "not_found near_matches"),
        ],
    );
}

#[test]
fn a_refusal_advises_the_command_that_was_given() {
    let scratch = school();
    text(&scratch, "LIBRARY LEND P1: Emma\nLIBRARY LEND P2: Emma");
    for command in ["LIBRARY RETURN", "LIBRARY RENEW", "LIBRARY LOST"] {
        let run = scratch.run(&["--library", "books.db"], format!("{command} Emma"));
        assert_contains(&run.stderr, &format!("say who with `{command} borrower: book`"));
    }
}

#[test]
fn a_returned_copy_goes_to_the_first_in_the_queue() {
    let scratch = school();
    let lines =
        "LIBRARY LEND P1: Kim\nLIBRARY HOLD P2: Kim\nLIBRARY HOLD P3: Kim\nLIBRARY RETURN P1: Kim";
    assert_ends_with(
        &text(&scratch, lines),
        "Book returned:\nKipling, Rudyard, Kim\nHold for Rory Williams\n",
    );
    assert_eq!(
        each(&last_result(&scratch, "LIBRARY HOLDS")["holds"], "ready"),
        json!([true, false])
    );
    assert_outcomes(
        &scratch,
        &[
            ("LIBRARY HOLD P2: Kim", "unchanged"),
            ("LIBRARY LEND P3: Kim", "not_available held"),
            ("GETBOOK Kipling, Rudyard, Kim", "not_available held"),
            ("LIBRARY UNHOLD P2: Kim", "ok"),
            ("LIBRARY LEND P3: Kim", "loaned"),
        ],
    );
    assert_eq!(last_result(&scratch, "LIBRARY HOLDS")["holds"], json!([]));
}

#[test]
fn a_holiday_date_holds_until_it_passes() {
    let scratch = school();
    let lines = "LIBRARY LEND P1: 001\nLIBRARY LEND P3: 002\nLIBRARY DUE 2026-04-13\n\
                 LIBRARY LEND P2: Kim\nLIBRARY EXTEND 2026-03-01 4b\nLIBRARY LOANS";
    let due = each(&last_result(&scratch, lines)["loans"], "due");
    assert_eq!(due, json!(["2026-03-01", "2026-04-13", "2026-01-22"]));

    let later = records_on(
        &scratch,
        "2026-04-14",
        "LIBRARY LEND P1: 005\nLIBRARY OVERDUE\nLIBRARY OVERDUE 4A",
    );
    assert_eq!(outcomes(&later)[0], "loaned due_passed");
    assert_eq!(later[0]["result"]["due"], "2026-05-05");
    assert_eq!(each(&later[1]["result"]["loans"], "card"), json!(["P3", "P1", "P2"]));
    assert_eq!(each(&later[2]["result"]["loans"], "card"), json!(["P3"]));
}

#[test]
fn under_strict_a_warning_leaves_no_loan_and_no_borrower() {
    let scratch = school();
    let lines =
        "LIBRARY LIMIT 1\nLIBRARY LEND P1: 001\nLIBRARY LEND P1: 002\nLIBRARY LEND Amy Pnod: Kim";
    let run = scratch.run(&["--strict", "--library", "books.db"], lines);
    assert_eq!(run.codes(), ["library::over_limit", "library::new_borrower"]);
    assert_contains(&run.stderr, "did you mean Amy Pond?");
    assert!(!run.stderr.contains("UNDO"), "{}", run.stderr);
    let borrowers = last_result(&scratch, "BORROWER LIST")["borrowers"].take();
    assert_eq!(each(&borrowers, "loans"), json!([0, 1, 0, 0]));
}

#[test]
fn a_card_is_not_taken_for_a_name_in_silence() {
    assert_outcomes(
        &school(),
        &[
            ("LIBRARY LEND CRL000999: 001", "failed no_such_borrower"),
            ("BORROWER RENAME Amy Pond => CRL000999", "failed no_such_borrower"),
            ("BORROWER ADD 1002", "ok"),
            ("BORROWER ADD River Song, 4B, 1002", "ok shared_name"),
        ],
    );
}

#[test]
fn an_edition_that_has_gone_is_not_said_to_be_on_loan() {
    assert_outcomes(
        &school(),
        &[
            ("LIBRARY REMOVE 9780306406157", "ok"),
            ("LIBRARY REMOVE 9780306406157", "failed no_such_book"),
            ("LIBRARY SCAN 001", "not_on_loan"),
        ],
    );
}

#[test]
fn a_part_of_a_name_lists_its_borrowers_and_chooses_none() {
    let scratch = school();
    assert_outcomes(
        &scratch,
        &[
            ("BORROWER ADD Samantha Stone, 4A", "ok"),
            ("BORROWER ADD Zoë Ben-Sam", "ok"),
            ("LIBRARY SCAN Rory", "not_found part_of_name"),
            ("LIBRARY SCAN 001", "not_on_loan"),
            ("LIBRARY SCAN zoe", "not_found part_of_name"),
            ("LIBRARY SCAN Will", "not_found near_names"),
        ],
    );
    let note = &records(&scratch, "LIBRARY SCAN sam")[0]["notes"][0];
    let listed: Vec<&str> = note["help"].as_str().unwrap().lines().collect();
    assert!(listed[0].starts_with("Zoë Ben-Sam, card CRL"));
    assert_eq!(listed[1..], ["Sam Lee (4A), card P3", "Sam Lee (4B), card P4"]);
}

#[test]
fn a_misspelt_name_is_offered_its_borrower() {
    let lines = "BORROWER ADD Seán O'Brien\nLIBRARY SCAN sean obrien";
    let scan = records(&school(), lines).pop().unwrap();
    assert_eq!(scan["result"]["status"], "not_found");
    assert_contains(scan["notes"][0]["message"].as_str().unwrap(), "mean Seán O'Brien?");
}

#[test]
fn loans_show_carrel_s_codes_only_where_barcodes_are_in_use() {
    let loans_after = |line: &str| {
        let scratch = Scratch::new();
        scratch.write("classes.csv", CLASSES);
        let stock = "ADD Austen, Jane, Emma\nADD Kipling, Rudyard, Kim";
        scratch
            .script(&format!("{stock}\n{line}\nLIBRARY LEND Amy Pond: Emma\nLIBRARY LOANS"))
            .stdout
    };
    assert_contains(&loans_after(""), "Emma   2026-01-22");
    for line in [
        "BORROWER IMPORT classes.csv",
        "LIBRARY SET Kim => barcode = 7",
        "LIBRARY SET Kim => barcode = k7",
    ] {
        assert_contains(&loans_after(line), "Emma   CRL000001");
    }
}

#[test]
fn extending_to_a_date_that_has_passed_gets_a_warning() {
    let scratch = school();
    text(&scratch, "LIBRARY LEND P1: 001");
    let lines = "LIBRARY EXTEND 2026-02-28\nLIBRARY EXTEND 2026-03-01";
    let extensions = records_on(&scratch, "2026-03-01", lines);
    assert_eq!(outcomes(&extensions), ["ok due_passed", "ok"]);
    assert_eq!(extensions[0]["diagnostics"][0]["severity"], "warning");
}
