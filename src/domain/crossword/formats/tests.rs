use super::*;

fn clued(clue: &str) -> Crossword {
    let mut crossword = Crossword::from_rows("CAT#\nO#O.\nWETS").unwrap();
    crossword
        .entries()
        .iter()
        .skip(1)
        .for_each(|entry| crossword.set_clue(entry, format!("{clue} {entry}")));
    crossword.about.title = clue.into();
    crossword.about.notes = "Two\nlines".into();
    crossword
}

#[test]
fn both_formats_give_back_what_was_written() {
    for clue in ["Café, etc.", "고양이…", "<b> &amp; (x) \\ \""] {
        let crossword = clued(clue);
        for loaded in [
            Crossword::from_puz(&crossword.to_puz()).unwrap().unwrap(),
            Crossword::from_ipuz(&crossword.to_ipuz()).unwrap(),
        ] {
            assert_eq!((&loaded.puzzle, loaded.losses.len()), (&crossword, 0));
        }
    }
}

#[test]
fn a_damaged_puz_is_never_read_in_silence() {
    let file = clued("Pet").to_puz();
    let read = |bytes: &[u8]| {
        Crossword::from_puz(bytes).map(|loaded| loaded.map(|loaded| Vec::from_iter(loaded.losses)))
    };
    assert!((14..file.len() - 1).all(|length| read(&file[..length]) != Some(Ok(Vec::new()))));
    assert_eq!(
        read(&[b"junk", &file[..], b"GEXT\x01\0\0\0\x80\0GRBS\x01\0\0\0\x02\0"].concat()),
        Some(Ok(vec![Loss::Rebus, Loss::Circles]))
    );
    let patched = |at: usize, byte: u8| read(&[&file[..at], &[byte], &file[at + 1..]].concat());
    assert_eq!(patched(0x32, 4), Some(Ok(vec![Loss::Checksums, Loss::Locked])));
    assert_eq!(patched(0x2C, 255), Some(Err(GridError::TooLarge.into())));
}

#[test]
fn what_an_ipuz_file_loses_is_named() {
    let text = r##"ipuz({"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 1}, "editor": "x",
        "puzzle": [[null, {"cell": "A", "style": {"shapebg": "circle"}}, 0]], "solution": [[null, "ONE", {"value": "é"}]],
        "clues": {"Across:Over": [{"cells": [[2, 1], [3, 1]], "clue": "<i>1</i> &lt; 2 & 3"}, "Stray"]}})"##;
    let Loaded { puzzle, losses } = Crossword::from_ipuz(text).unwrap();
    assert_eq!(
        (puzzle.to_text().as_str(), puzzle.clue(&puzzle.entries()[0]), puzzle.about.notes.as_str()),
        ("#OE\n", Some("1 < 2 & 3"), "Stray")
    );
    let expected = [
        Loss::Rebus,
        Loss::Circles,
        Loss::Voids,
        Loss::Numbering,
        Loss::Clues(1),
        Loss::Markup,
        Loss::Fields("editor".into()),
    ];
    assert_eq!(losses, expected.into());
}
