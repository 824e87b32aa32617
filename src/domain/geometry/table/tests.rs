use proptest::prelude::*;

use super::layout::Layout;
use super::*;
use crate::files::Lines;
use crate::testing::seeded;
use crate::text::joined;

/// Shows a file's points, and then any lines that were skipped.
fn show_points(text: &str, columns: Option<[&str; 2]>) -> Result<String, Fault> {
    let mut table = Table::open(Lines::from_text(text), columns)?;
    let mut points = Vec::new();
    let mut notes = Notes::default();
    while let Some(chunk) = table.next_chunk()? {
        let chunk_notes = table.layout.scan(&chunk, |point| points.push(point))?;
        notes.append(chunk_notes);
    }
    let mut shown = joined(points, " ");
    if notes.skipped > 0 {
        shown += &format!(" skipping {:?}", notes.first_skipped);
    }
    Ok(shown)
}

/// Shows a file's points, or else its error.
fn read_with(text: &str, columns: Option<[&str; 2]>) -> String {
    show_points(text, columns).unwrap_or_else(|fault| fault.error.to_string())
}

fn read(text: &str) -> String {
    read_with(text, None)
}

#[test]
fn forms_of_one_file_agree() {
    let forms = [
        "1.5 2\n-3 4.25",
        "  1.5 \t 2 # first\n\n# note\n-3   4.25\n",
        "1.5,2\r\n-3,4.25\r\n",
        "1.5, 2,\n−3, 425e-2,",
        "x;y\n1,5;2\n-3;4,25",
        "1,5 2\n-3 4,25",
        "1,5\t2\n-3\t4,25",
        "\"x\",\"y\"\n\"1,5\",\"2\"\n\"-3\",\"4,25\"",
        "(1.5, 2)\n(-3, 4.25)",
        "[1.5, 2],\n[-3, 4.25]",
        "(1,5; 2)\n(-3; 4,25)",
        "Survey of 2024, part 2\n\ny,x\n2,1.5\n4.25,-3",
        "id,Latitude (deg),name,Longitude (deg)\n1,2,\"A, \"\"a\"\"\nmore\",1.5\n2,4.25,B,-3",
        "# lat lon\n2 1.5\n4.25 -3",
        "a,1.5,2\nb,-3,4.25",
        "sep=;\nwidth;height\n3/2;2\n;\n-3;4.25",
        "1.5 2 New York\n-3 4.25 Oslo",
    ];
    for text in forms {
        assert_eq!(read(text), "(1.5, 2) (-3, 4.25)", "{text}");
    }
}

#[test]
fn rows_without_both_numbers_are_counted() {
    assert_eq!(read("x,y\nNA,1\n1,2\n3,\nTotal\n"), "(1, 2) skipping [2, 4, 5]");
    assert_eq!(read("n,x,y\na,1,2\nTotal,1,2\n"), "(1, 2) skipping [3]");
    assert_eq!(read("NA,1\n1,2\n"), "(1, 2) skipping [1]");
}

#[test]
fn columns_can_be_named_or_numbered() {
    assert_eq!(read_with("a,b,c\n1,2,3", Some(["C", "1"])), "(3, 1)");
    assert_eq!(read_with("a,b,c\n1,2,3", Some(["d", "1"])), "the file has no column `d`");
}

#[test]
fn doubtful_files_are_refused_with_the_cause() {
    let cases = [
        ("1,2,3\n4,5,6", "any two of these columns: 1, 2, 3"),
        ("x,y,lon,lat\n1,2,3,4", "any two of these columns: x, y, lon, lat"),
        ("x,y\n1,5,2,5", "has 4 fields, but the others have 2"),
        ("1,234\t5\n6\t7", "the comma in 1,234"),
        ("1,5;2\n1.234;7", "the point in 1.234"),
        ("x,y\n1,2\n\"1,234.5\",2", "`1,234.5` is not a number"),
        ("1O 2\n3 4", "`1O` is not a number"),
        ("1,2\n3,4o", "`4o` is not a number"),
        ("(1, 2) (3, 4)", "more than one point"),
        ("x,y,n\n1,2,\"open\n3,4,b", "never closed"),
        ("just words", "no row of this file has two numbers"),
    ];
    for (text, cause) in cases {
        let message = read(text);
        assert!(message.contains(cause), "{text}: {message}");
    }
}

/// One-line files that between them have each kind of layout.
const LAYOUT_SAMPLES: &[&str] =
    &["1,2", "1.5 2", "1,5;2", "1,5 2", "a,1,2", "a 1 2", "1\t2\ta", "\"1,5\",2"];

/// Matches a number with either mark, a scrap of awkward punctuation, or the label of a total.
const ANY_FIELD: &str = " ?-?[0-9]{1,10}([.,][0-9]{0,10})?|[-a.# \"(/%]{0,2}|Total";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_fast_path_agrees_with_the_careful_reader(
        sample in prop::sample::select(LAYOUT_SAMPLES),
        fields in prop::collection::vec(ANY_FIELD, 3),
    ) {
        let layout = Layout::detect(sample, None).unwrap();
        let delimiter = char::from(layout.delimiter.0).to_string();
        let row = fields[..layout.width].join(&delimiter) + "\n";
        if let Some((point, _)) = layout.read_plain_row(row.as_bytes(), 0) {
            let record = layout.delimiter.first_record(&row, 1);
            let careful = layout.read_record(&record, &mut Notes::default()).unwrap();
            prop_assert_eq!(careful, Some(point));
        }
    }
}
