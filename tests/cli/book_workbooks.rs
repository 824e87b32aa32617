//! Finding the books in a workbook, and the header above them.

use serde_json::{Value, json};

use crate::support::{Run, Scratch, assert_contains};

fn import(name: &str) -> Run {
    let script = format!("LIBRARY IMPORT {name}\nLIBRARY LIST");
    Scratch::copy_of("tests/fixtures").run(&["--json"], &script)
}

fn results(run: &Run) -> Vec<Value> {
    run.records().iter().map(|record| record["result"].clone()).collect()
}

#[test]
fn a_workbook_imports_as_its_csv_does() {
    let expected = results(&import("school-books.csv"));
    assert_eq!(expected[0]["added"], 3);
    for name in ["school-openpyxl.xlsx", "school.xlsx", "school.ods", "school.xls"] {
        let imported = results(&import(name));
        assert_eq!(imported[1], expected[1], "{name}");
        // In the CSV this row is on line 8, as a title above it takes two lines.
        assert_eq!(imported[0]["skipped"], json!([{"line": 7, "reason": "it has no title"}]));
    }
}

#[test]
fn a_hidden_sheet_and_a_cover_are_passed_over() {
    for name in ["stock.xlsx", "stock.ods", "stock.xls"] {
        let records = import(name).records();
        assert_contains(&records[0]["notes"].to_string(), "only `Stock` was read");
        assert_eq!(records[0]["diagnostics"].to_string(), "[]", "{name}");
        assert_contains(&records[1]["result"].to_string(), "\"copies\":3");
    }
}

#[test]
fn cells_merged_down_a_column_are_named() {
    for name in ["stock-openpyxl.xlsx", "stock.xlsx", "stock.ods", "stock.xls"] {
        assert_contains(&import(name).records()[0]["notes"].to_string(), "the first is B2");
    }
}

#[test]
fn a_formula_with_no_result_is_named() {
    let warning = &import("stock-openpyxl.xlsx").records()[0]["diagnostics"][0];
    assert_eq!(warning["code"], "file::uncalculated");
    assert_contains(&warning["message"].to_string(), "C2");
}

#[test]
fn a_fuller_header_further_down_loses_no_books_above_it() {
    let table = "Title,Author\nEmma,Jane Austen\nTitle,Author,Year\nKim,Kipling,1901\n";
    let run = Scratch::new().write("books.csv", table).run(&["--json"], "LIBRARY IMPORT books.csv");
    let summary = &results(&run)[0];
    assert_eq!(summary["added"], 1);
    assert_eq!(summary["skipped"].as_array().unwrap().len(), 2);
}
