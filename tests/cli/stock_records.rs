//! A title's fields, its copies' labels, and taking stock.

use serde_json::json;

use crate::desk::{assert_outcomes, each, last_result, school, text};
use crate::support::{Scratch, assert_contains};

#[test]
fn several_words_of_a_field_are_found_and_the_books_written_as_a_table() {
    let scratch = school();
    let genres = "LIBRARY SET Kim => genre = Science fiction, young\n\
                  LIBRARY SET 1984 => genre = Science";
    let searches = [
        "genre:science fiction",
        "genre:\"science fiction\" kipling",
        "genre:${\"Science fiction, young\"}",
        "author:\"Rudyard Kipling\"",
        "author:\"Kipling, Rudyard\"",
    ];
    for search in searches {
        let found = last_result(&scratch, &format!("{genres}\nLIBRARY FIND {search}"));
        assert_eq!(each(&found["books"], "title"), json!(["Kim"]), "{search}");
    }
    let found = last_result(&scratch, "ADD A, B, Red, White\nLIBRARY FIND title:\"red, white\"");
    assert_eq!(each(&found["books"], "title"), json!(["Red, White"]));

    last_result(&scratch, &format!("{genres}\nWRITE found.csv FROM LIBRARY FIND genre:science"));
    assert_eq!(scratch.read("found.csv").lines().count(), 3);
}

#[test]
fn fields_are_set_and_found() {
    let scratch = school();
    let titles = |lines| each(&last_result(&scratch, lines)["books"], "title");
    assert_eq!(titles("LIBRARY FIND reading_level:red shelf:b"), json!(["1984"]));
    assert_eq!(titles("LIBRARY FIND dune:"), json!(["Dune: Messiah"]));
    assert_eq!(
        titles("LIBRARY SET Kim => Genre = Spies, a = b\nLIBRARY FIND genre:spies"),
        json!(["Kim"])
    );
    assert_eq!(titles("LIBRARY SET Kim => genre =\nLIBRARY FIND genre:spies"), json!([]));
    assert_outcomes(
        &scratch,
        &[
            ("LIBRARY SET Kim => barcode = 009", "failed code"),
            ("ADD Kipling, Rudyard, Kim", "ok"),
            ("LIBRARY SET Kim => barcode = p1", "failed code"),
            ("LIBRARY SET Kim => barcode = 009", "ok"),
            ("LIBRARY LEND P1: 009", "loaned"),
        ],
    );
    assert_eq!(titles("LIBRARY POPULAR"), json!(["Kim"]));
    assert_eq!(titles("LIBRARY UNLENT"), json!(["Emma", "Dune: Messiah", "1984"]));
}

#[test]
fn a_stocktake_accounts_for_every_code_and_changes_nothing() {
    let scratch = school();
    text(&scratch, "LIBRARY LEND P1: 003\nLIBRARY REMOVE 005");
    scratch.write("scans.txt", "001\r\n001\r\n\r\n003\r\n005\r\n9780306406157\r\nP1\r\n77\r\n77");
    let before = std::fs::read(scratch.path("books.db")).unwrap();
    let result = last_result(&scratch, "LIBRARY STOCKTAKE scans.txt");
    assert_eq!(each(&result["missing"], "barcode"), json!(["1984"]));
    assert_eq!(each(&result["recorded_out"], "borrower"), json!(["Amy Pond"]));
    assert_eq!(result["unknown"], json!(["P1", "77", "005"]));
    assert_eq!(std::fs::read(scratch.path("books.db")).unwrap(), before);
}

#[test]
fn an_isbn_is_no_barcode() {
    let run = Scratch::new().script("ADD a, b, c\nLIBRARY SET c => barcode = 9780141439587");
    assert!(run.stderr.contains("this is an ISBN"), "{}", run.stderr);
}

#[test]
fn a_field_is_one_however_its_words_are_joined() {
    let scratch = school();
    let info = last_result(&scratch, "LIBRARY SET Emma => reading_level = Red\nLIBRARY INFO Emma");
    assert_eq!(info["fields"], json!({"reading level": "Red", "shelf": "A1"}));

    scratch.write("scans.txt", "001\n002\n003\n005\n");
    let lines = "LIBRARY SET Kim => shelf =\nLIBRARY SET Kim => Class mark = F KIP\n\
                 LIBRARY STOCKTAKE scans.txt";
    assert_eq!(each(&last_result(&scratch, lines)["missing"], "shelf"), json!(["F KIP"]));
}

#[test]
fn part_of_a_barcode_labels_only_the_copies_that_have_it() {
    let lines = "ADD Austen, Jane, Emma\nLIBRARY LABELS new.pdf barcode:CRL";
    assert_eq!(last_result(&school(), lines)["count"], 1);
}

#[test]
fn a_stocktake_is_one_table_in_a_spreadsheet() {
    let scratch = school();
    text(&scratch, "LIBRARY LEND P1: 003\nLIBRARY LOST 005");
    scratch.write("scans.txt", "001\n002\n003\n005\n77");
    let run =
        scratch.run(&["--library", "books.db"], "WRITE stock.csv FROM LIBRARY STOCKTAKE scans.txt");
    assert_contains(&run.stderr, "`LIBRARY FOUND 005`");
    let table = scratch.read("stock.csv");
    assert_eq!(
        Vec::from_iter(table.trim_start_matches('\u{FEFF}').lines()),
        [
            r#""status","barcode","author","title","shelf","borrower""#,
            r#""missing",1984,"Kipling, Rudyard","Kim","B2","""#,
            r#""recorded_out",003,"Orwell, George",1984,"B2","Amy Pond""#,
            r#""recorded_gone",005,"Herbert, Frank","Dune: Messiah","C3","""#,
            r#""unknown",77,"","","","""#,
        ]
    );
}
