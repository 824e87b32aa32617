use super::*;

const LINE: &str =
    "1.......2.........3.......4.5.6.7.8..........9...8...1.2.....3....4.5...6.......7";

fn read(text: &str) -> Vec<String> {
    let mut stream = Stream::default();
    (1..).zip(text.lines()).for_each(|(number, line)| stream.push(number, line));
    stream.finish();
    let show = |item: Item| {
        item.entry.into_sudoku().map_or_else(
            |fault| format!("line {}: {}", fault.1.line, fault.0),
            |sudoku| sudoku.to_line(),
        )
    };
    stream.ready.into_iter().map(show).collect()
}

fn rows(convert: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| convert(row, &LINE[9 * row..9 * row + 9]) + "\n").collect()
}

#[test]
fn collections_in_every_form_agree() {
    let (zeros, full) = (LINE.replace('.', "0"), "1".repeat(81));
    let boxed = rows(|row, cells| {
        format!(
            "{}|{}|{}{}",
            &cells[..3],
            &cells[3..6],
            &cells[6..],
            if row % 3 == 2 { "\n-----------" } else { "" }
        )
    });
    let spaced = |cells: &str| crate::text::joined(cells.replace('.', "-").chars(), " ");
    for (header, each) in [
        ("# made up\n2\n", format!("{LINE} # rated 3\n")),
        ("", format!("00ab12cd34ef {zeros}  7.2\n")),
        ("id,solution,puzzle\n", format!("7,{full},\"{zeros}\"\n")),
        ("", format!("Puzzle 1:\n{}\n", spaced(LINE))),
        ("", format!("Grid 01\n{}", rows(|_, cells| cells.replace('.', "0")))),
        ("", boxed),
        ("", rows(|_, cells| spaced(cells))),
        ("", rows(|_, cells| cells.replace('.', "-")) + "\n"),
        ("#Aanon\n", format!("[Puzzle]\n{0}[State]\n{0}", rows(|_, cells| cells.into()))),
    ] {
        assert_eq!(read(&format!("{header}{each}{each}")), [LINE, LINE], "{each}");
    }
}

#[test]
fn each_bad_puzzle_takes_one_place_and_the_rest_go_on() {
    let found = read(&format!("{}\n{LINE}\nnonsense\n{}?\n{LINE}", &LINE[1..], &LINE[1..]));
    assert!(
        found[0].ends_with("this has 80")
            && found[2].starts_with("line 3")
            && found[3].starts_with("line 4: `?`"),
        "{found:?}"
    );
    assert_eq!((found.len(), &*found[1], &*found[4]), (5, LINE, LINE));
    let found = read(
        &(rows(|row, cells| cells[usize::from(row == 2)..].into())
            + &rows(|_, cells| cells.into())),
    );
    assert_eq!(found, ["line 3: this row has 8 cells, but the grid's side is 9", LINE]);
}

#[test]
fn damage_is_never_passed_over() {
    let full = "1".repeat(81);
    let found =
        read(&format!("{}\n{},{full}\n,\n{LINE},{full}", LINE.replace('.', "?"), &LINE[1..]));
    assert!(
        found.len() == 3
            && found[0].starts_with("line 1")
            && found[1].starts_with("line 2")
            && found[2] == LINE,
        "{found:?}"
    );
    let extra = Sudoku::read_first(&format!("123456789\n{}", rows(|_, cells| cells.into())));
    assert_eq!(extra.unwrap_err().error, ReadError::TooManyRows { rows: 10, side: 9 });
}

#[test]
fn dashes_that_could_be_rows_or_borders_are_refused() {
    let dashed = rows(|_, cells| cells.replace('.', "-"));
    assert!(read(&dashed.repeat(2))[0].contains("borders or rows of blanks"));
}

#[test]
fn one_sixteen_by_sixteen_is_told_from_sixteen_small_puzzles() {
    let first =
        |text: &str| Sudoku::read_first(text).map(|(sudoku, has_more)| (sudoku.side(), has_more));
    assert_eq!(first(&"4.1..2..2..1.1..\n".repeat(16)), Ok((4, true)));
    assert_eq!(
        first(&format!("1...............\n{}", "................\n".repeat(15))),
        Ok((16, false))
    );
}
