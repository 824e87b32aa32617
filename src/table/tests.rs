use proptest::prelude::*;

use super::*;
use crate::files::Lines;
use crate::testing::seeded;

/// A table of text that has a column headed `name`.
struct Names;

impl Schema for Names {
    fn header_score(&self, names: &[String]) -> usize {
        usize::from(names.iter().any(|name| name == "name"))
    }
}

fn open(text: &str) -> Table {
    Table::open(Lines::from_text(text).into(), &Names).unwrap()
}

#[derive(Debug)]
struct ReadRow {
    line: usize,
    fields: Vec<String>,
    skip_cause: Option<SkipCause>,
    may_hide_rows: bool,
}

fn read(text: &str) -> Vec<ReadRow> {
    let mut rows = Vec::new();
    let keep = |Row { record, skip_cause }: Row, _: &Table| {
        let fields = record.fields.iter().map(|field| field.to_string()).collect();
        rows.push(ReadRow {
            line: record.line,
            fields,
            skip_cause,
            may_hide_rows: record.may_hide_rows,
        });
        Ok::<_, TableError>(())
    };
    open(text).read_rows(keep).unwrap();
    rows
}

/// Each row as its line and its fields, with `/` between them.
fn shown(text: &str) -> Vec<String> {
    read(text).iter().map(|row| format!("{} {}", row.line, row.fields.join("/"))).collect()
}

#[test]
fn quoted_fields_hold_anything() {
    assert_eq!(
        shown("name,b,c\na, \"b,\"\"c\"\"\nd\" ,\n\" \",é,#"),
        ["2 a/b,\"c\"\nd/", "4  /é/#"]
    );
}

#[test]
fn stray_quotes_stay_text_and_swallow_nothing() {
    let text = "name,b\n\"Go\" he said,5\" tall\n\"open,1\nx,\"y\"\nz,\"never closed\nlast,2";
    let expected =
        ["2 \"Go\" he said/5\" tall", "3 \"open/1", "4 x/y", "5 z/\"never closed", "6 last/2"];
    assert_eq!(shown(text), expected);
}

#[test]
fn quotes_that_leave_a_misfit_and_enclose_rows_are_strays() {
    assert_eq!(shown("name,b\nA,\"x\nB,y\nC\",z"), ["2 A/\"x", "3 B/y", "4 C\"/z"]);
}

#[test]
fn quotes_that_may_enclose_rows_are_pointed_out() {
    let is_doubted = |text| read(text)[0].may_hide_rows;
    assert!(is_doubted("name\treview\nA\t\"great start\nB\tends badly\"\nC\t"));
    assert!(is_doubted("name,b,c\n\"Big,1,2\nB,3,4\n5\",6,7"));
    assert!(!is_doubted("name,address\nAmy,\"1 High Street\nLeeds, England\nLS1\""));
    assert!(is_doubted("name, b\nA, \"x\nB, y\""));
    assert!(!is_doubted("name,address\nAmy,\"1 High Street\nLeeds, England\""));
    assert!(!is_doubted("name,b,c\n\"Big\nwell\",1,2"));
}

#[test]
fn every_line_is_accounted_for() {
    let table = open("Our class\n# by hand\nname|note\n---|---\n\n#1|first\n# 2 has left\nAmy|\n");
    let records = table.layout.dialect.records(table.first_text(), 1);
    let lines: Vec<TableLine> = records.map(|record| table.layout.classify(&record)).collect();
    use TableLine::{Blank, Comment, Header, Row, Title};
    assert_eq!(lines, [Title, Comment, Header, Blank, Blank, Row, Comment, Row]);
}

#[test]
fn rows_that_do_not_fit_have_a_cause() {
    let rows = read("name,b\n\nA,1\nB\nname,b\nC,1,2\nD,1,,\n,\nPrinted today,\nPage 1\nE,2");
    let causes: Vec<_> = rows.iter().map(|row| row.skip_cause).collect();
    use SkipCause::{RepeatsHeader, StandsAlone, TooManyFields};
    let expected = [
        None,
        None,
        Some(RepeatsHeader),
        Some(TooManyFields),
        None,
        Some(StandsAlone),
        Some(SkipCause::Footer),
        None,
    ];
    assert_eq!(causes, expected);
}

#[test]
fn rows_of_one_value_are_kept_where_the_table_has_such_rows() {
    for table in ["name,b\nA,1\n\nB,\nC,\n", "name\nA\n\nB\nC\n"] {
        let causes: Vec<_> = read(table).iter().map(|row| row.skip_cause).collect();
        assert_eq!(causes, [None, None, None], "{table}");
    }
}

#[test]
fn a_whole_row_in_one_field_is_pointed_out() {
    let rows = read("name,b\n\"A,1\"\nB;2\n\"Hello, you\"\n\"20,000\"\nC,3\n```\n\u{1A}");
    let causes: Vec<_> = rows.iter().map(|row| row.skip_cause).collect();
    assert_eq!(causes, [Some(SkipCause::Unsplit), Some(SkipCause::Unsplit), None, None, None]);
}

#[test]
fn the_header_in_another_order_is_pointed_out() {
    assert_eq!(read("name,b\nA,1\nb,name\n2,B")[1].skip_cause, Some(SkipCause::ReordersHeader));
}

#[test]
fn the_header_and_the_whole_sample_decide_the_delimiter() {
    for (text, delimiter) in [
        ("name;note\nSmith, Amy;a, b\n", Delimiter::Semicolon),
        ("name,note\na;b;c,d\n", Delimiter::Comma),
        ("A title; of sorts\nname\tnote\na,b\tc\n", Delimiter::Tab),
        ("pupil, in full;class\nSmith, Amy;4B\nLi;4C\n", Delimiter::Semicolon),
        ("sep=|\nname,note|b\n1,2|3\n", Delimiter::Bar),
        ("name\nAmy\n", Delimiter::Comma),
    ] {
        assert_eq!(open(text).layout.dialect.delimiter, delimiter, "{text}");
    }
}

#[test]
fn a_header_may_be_a_comment_or_start_with_a_column_of_numbers() {
    assert_eq!(open("# name,b\n1,2").layout.header, ["name", "b"]);
    assert_eq!(open("#,name\n1,Amy").layout.header, ["#", "name"]);
}

#[test]
fn chunks_never_part_a_quoted_field() {
    let field = "many\nlines\n".repeat(40);
    let text = format!("name,b\n{}", format!("a,\"{field}\"\n").repeat(1000));
    let rows = read(&text);
    assert_eq!(rows.len(), 1000);
    for (index, row) in rows.iter().enumerate() {
        assert_eq!(row.line, 2 + 81 * index);
        assert_eq!(row.fields[1], field);
    }
}

#[test]
fn a_footer_is_known_with_no_blank_line_above_it() {
    let cause = |line: &str| read(&format!("name,b\nx,1\n{line}\ny,2"))[1].skip_cause;
    let footers = [
        "Printed 2026-01-01 page 1",
        "Report generated on 3 March 2026 by Ann,",
        "Printed 1/1/2026,Page 1 of 3",
        ",Page 2",
        "Total: 12 items",
        "*** End of report ***",
    ];
    for line in footers {
        assert_eq!(cause(line), Some(SkipCause::Footer), "{line}");
    }
    for line in ["Printed in 1984", "Page,2000", "Page 99,Ben Marsh", "1001 Books", "1984"] {
        assert_eq!(cause(line), None, "{line}");
    }
}

#[test]
fn a_short_row_that_starts_with_a_comment_mark_is_accounted_for() {
    let rows = read("name,b,c\n#Girlboss,Amoruso\n# to do\nx,y,z");
    let causes: Vec<_> = rows.iter().map(|row| row.skip_cause).collect();
    assert_eq!(causes, [None, Some(SkipCause::Comment), None]);
}

#[test]
fn a_record_without_end_is_refused() {
    let text = format!("name,b\n{}", format!("\"{}\n\",", "x".repeat(60_000)).repeat(200));
    let outcome = open(&text).read_rows(|_, _| Ok::<_, TableError>(()));
    assert!(matches!(outcome, Err(TableError::RecordTooLong { line: 2 })));
}

/// Writes a table with the `csv` crate, so that the reader is not checked against itself.
fn written(
    rows: &[Vec<String>],
    delimiter: Delimiter,
    quoting: csv::QuoteStyle,
    ending: csv::Terminator,
) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter.byte())
        .quote_style(quoting)
        .terminator(ending)
        .from_writer(Vec::new());
    let header = ["name", "b", "c", "d"];
    writer.write_record(&header[..rows[0].len()]).unwrap();
    for row in rows {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Rows of one width, whose fields are awkward but not blank, and have no spaces at their ends.
fn awkward_rows() -> impl Strategy<Value = Vec<Vec<String>>> {
    let field = "[a1#\"%,;|é]([a1#\" ,;|\t\n]{0,6}[a1#\",;|])?|";
    (2..=4_usize).prop_flat_map(move |width| {
        let row = prop::collection::vec(field, width);
        let has_text = |row: &Vec<String>| row.concat().contains(char::is_alphanumeric);
        prop::collection::vec(row.prop_filter("a row of strokes is a rule", has_text), 1..6)
    })
}

/// Spaces part fields only for a schema that allows it.
struct SpacedNames;

impl Schema for SpacedNames {
    const ALLOWS_SPACES: bool = true;

    fn header_score(&self, names: &[String]) -> usize {
        Names.header_score(names)
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_table_reads_back_exactly_in_every_dialect(
        rows in awkward_rows(),
        delimiter in prop::sample::select(&Delimiter::ALL[..]),
        quotes_everything: bool,
        has_windows_endings: bool,
    ) {
        // Between spaces, only quotes keep a tab, an empty field or a leading `#`.
        let must_quote = quotes_everything || delimiter == Delimiter::Spaces;
        let quoting = if must_quote { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let ending = csv::Terminator::Any(b'\n');
        let ending = if has_windows_endings { csv::Terminator::CRLF } else { ending };
        let text = written(&rows, delimiter, quoting, ending);

        let mut read_back = Vec::new();
        let mut table = Table::open(Lines::from_text(&text).into(), &SpacedNames).unwrap();
        table.read_rows(|row, _| {
            assert_eq!(row.skip_cause, None, "{text}");
            read_back.push(Vec::from_iter(row.record.fields.into_iter().map(String::from)));
            Ok::<_, TableError>(())
        }).unwrap();
        prop_assert_eq!(read_back, rows, "{}", text);
    }

    /// LibraryThing and many scripts never quote, so a quote in their tables is only text.
    #[test]
    fn a_table_that_never_quotes_loses_no_row_without_a_word(
        rows in prop::collection::vec(prop::collection::vec("[a\"#][a\" ]?a[a\" ]?[a\"]", 3), 1..8),
        delimiter in prop::sample::select(&Delimiter::ALL[..4]),
    ) {
        let text = written(&rows, delimiter, csv::QuoteStyle::Never, csv::Terminator::CRLF);
        let read_back = read(&text);
        for line in 2..2 + rows.len() {
            let row = read_back.iter().rfind(|row| row.line <= line);
            let is_accounted_for = row.is_some_and(|row| row.line == line || row.may_hide_rows);
            prop_assert!(is_accounted_for, "line {} of\n{}", line, text);
        }
    }
}
