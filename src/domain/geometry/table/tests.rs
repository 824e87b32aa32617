use super::*;

fn read_with(text: &str, columns: Option<[&str; 2]>) -> String {
    let read = || -> Result<String, Fault> {
        let mut table = Table::open(Lines::from_text(text), columns)?;
        let (mut points, mut notes) = (Vec::new(), Notes::default());
        while let Some(chunk) = table.next_chunk()? {
            notes.append(table.layout.scan(&chunk, |point| points.push(point))?);
        }
        let skipped = if notes.skipped > 0 {
            format!(" skipping {:?}", notes.first_skipped)
        } else {
            String::new()
        };
        Ok(joined(points, " ") + &skipped)
    };
    read().unwrap_or_else(|fault| fault.error.to_string())
}

fn read(text: &str) -> String {
    read_with(text, None)
}

#[test]
fn forms_of_one_file_agree() {
    for text in [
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
    ] {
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
    for (text, cause) in [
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
    ] {
        assert!(read(text).contains(cause), "{text}: {}", read(text));
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(3000))]

    #[test]
    fn the_plain_reader_agrees_with_the_careful_one(
        sample in proptest::sample::select(vec!["1,2", "1.5 2", "1,5;2", "1,5 2", "a,1,2", "a 1 2", "1\t2\ta", "\"1,5\",2"]),
        fields in proptest::collection::vec(" ?-?[0-9]{1,10}([.,][0-9]{0,10})?|[-a.# \"(/%]{0,2}|Total", 3),
    ) {
        let layout = Layout::of(sample, None).unwrap();
        let row = fields[..layout.width].join(&char::from(layout.delimiter.0).to_string()) + "\n";
        if let Some((point, _)) = layout.plain_row(row.as_bytes(), 0) {
            let careful = layout.read_record(1, &layout.delimiter.record(&row), &mut Notes::default());
            proptest::prop_assert_eq!(careful.ok().flatten(), Some(point));
        }
    }
}
