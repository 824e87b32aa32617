//! Crosswords in .xd, .jpz and Across Lite text.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Scratch, assert_contains};

const XD: &str = "\
Title: Farm & field
Author: Room 4
Special: circle


cATS
O#O#
WET#


A1. They purr ~ CATS
A3. Damp ~ WET

D1. It moos ~ COW
D2. Café child ~ TO-T


For Friday
";

const PUZZMO_XD: &str = "\
## Metadata
<!-- A draft -->
title: Farm & field
author: Room 4
splitCharacter: |

## Grid
CATS
O.O.
WET.

## Clues
A1. They purr ~ CATS
A3. Damp ~ WET
D1. It moos ~ COW
D2. Café child ~ TO|T

## Design
<style>O { background: circle }</style>
O...
.#.#
...#
";

const ACROSS_LITE: &str = "\
<ACROSS PUZZLE V2>
<TITLE>
\tFarm & field
<AUTHOR>
\tRoom 4
<COPYRIGHT>
<SIZE>
\t4x3
<GRID>
\tcATS
\tO.O.
\tWET.
<REBUS>
\tMARK;
<ACROSS>
\tThey purr
\tDamp
<DOWN>
\tIt moos
\tCafé child
<NOTEPAD>
For Friday
";

const JPZ: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler-applet xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle>
<metadata><title>Farm &amp; field</title><creator>Room 4</creator><description/></metadata>
<crossword>
<grid width="4" height="3">
<cell x="1" y="1" solution="C" number="1" background-shape="circle"/>
<cell x="2" y="1" solution="A"/><cell x="3" y="1" solution="T" number="2"/>
<cell x="4" y="1" solution="S"/>
<cell x="1" y="2" solution="O"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="O"/>
<cell x="1" y="3" solution="W" number="3"/><cell x="2" y="3" solution="E"/>
<cell x="3" y="3" solution="T"/><cell x="4" y="2-3" type="block"/>
</grid>
<word id="1" x="1-4" y="1"/><word id="2" x="1-3" y="3"/><word id="3" x="1" y="1-3"/>
<word id="4"><cells x="3" y="1"/><cells x="3" y="2-3"/></word>
<clues><title><b>Across</b></title>
<clue word="1" number="1">They
  purr</clue><clue word="2" number="3"><span>Damp</span></clue></clues>
<clues><title>Down</title>
<clue word="3" number="1">It moos</clue>
<clue word="4" number="2" format="2-1">Caf&eacute; child</clue></clues>
</crossword>
</rectangular-puzzle>
</crossword-compiler-applet>"#;

struct Loaded {
    grid: Value,
    clues: Value,
    /// The messages of the errors and warnings, a line each.
    messages: String,
}

fn load(content: impl AsRef<[u8]>) -> Loaded {
    let lines = "CROSSWORD LOAD in.jpz\nCROSSWORD CLUES";
    let records = Scratch::new().write("in.jpz", content).run(&["--json"], lines).records();
    let diagnostics = records[0]["diagnostics"].as_array().unwrap();
    let messages: Vec<&str> =
        diagnostics.iter().map(|it| it["message"].as_str().unwrap()).collect();
    Loaded {
        grid: records[0]["result"].clone(),
        clues: records[1]["result"].clone(),
        messages: messages.join("\n"),
    }
}

fn load_changed(file: &str, old: &str, new: &str) -> Loaded {
    assert_contains(file, old);
    load(file.replace(old, new))
}

fn zipped(files: &[&str]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, content) in files.iter().enumerate() {
        archive.start_file(format!("{index}.xml"), SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn each_format_gives_the_same_crossword() {
    let cases = [
        (load(XD), "2-1"),
        (load(XD.replace("\n\n\nc", "\n\nc").replace("\n\n\nA", "\nA")), "2-1"),
        (load(PUZZMO_XD), "2,1"),
        (load(ACROSS_LITE.replace('\n', "\r\n")), "3"),
        (load(JPZ), "2-1"),
        (load(zipped(&[JPZ])), "2-1"),
    ];
    for (loaded, last_enumeration) in cases {
        assert_eq!(loaded.messages, "");
        assert_eq!(loaded.grid, json!({"rows": ["CATS", "O#O#", "WET#"], "circles": [[1, 1]]}));
        assert_eq!([&loaded.clues["title"], &loaded.clues["author"]], ["Farm & field", "Room 4"]);
        let entries = loaded.clues["entries"].as_array().unwrap();
        let clues: Vec<&Value> = entries.iter().map(|entry| &entry["clue"]).collect();
        assert_eq!(clues, ["They purr", "Damp", "It moos", "Café child"]);
        assert_eq!(entries[3]["enumeration"], last_enumeration);
    }
}

#[test]
fn version_1_of_across_lite_text_has_no_circles() {
    let loaded = load(ACROSS_LITE.replace(" V2", "").replace("<REBUS>\n\tMARK;\n", ""));
    assert_eq!(loaded.grid, json!({"rows": ["CATS", "O#O#", "WET#"]}));
    assert_eq!(loaded.messages, "");
}

#[test]
fn a_paragraph_in_a_jpz_clue_is_parted_from_the_words_on_each_side() {
    let loaded = load_changed(JPZ, "<span>Damp</span>", "Not<p>very</p>dry");
    assert_eq!(loaded.clues["entries"][1]["clue"], "Not very dry");
}

#[test]
fn a_dot_is_a_blank_in_xd_if_the_answers_run_through_it() {
    let loaded = load("C.T\n..O\n\n\nA1. It purrs ~ CAT\nA4. Unknown ~ ..O");
    assert_eq!(loaded.grid["rows"], json!(["CAT", "..O"]));
    assert_eq!(loaded.messages, "");
}

#[test]
fn an_xd_file_with_no_clues_is_known_by_its_name() {
    let run = Scratch::new()
        .write("in.xd", "Title: Farm\n\n\nCAT\n")
        .script("CROSSWORD LOAD in.xd\nCROSSWORD CLUES");
    assert_eq!(run.clean(), "Title: Farm\n1 Across CAT\n");
}

#[test]
fn whatever_is_lost_is_named() {
    let letter_a = r#"solution="A""#;
    let cases = [
        (XD, "Special: circle", "Rebus: S=STAR", "rebus"),
        (XD, "Special: circle", "Special: shaded", "shading"),
        (XD, "Special: circle", "Editor: Room 5", "editor"),
        (XD, "WET#", "WET_", "outline"),
        (XD, "WET#", "W3T#", "not letters"),
        (XD, "~ WET", "~ WE", "moved to the notes"),
        (XD, "~ WET", "~ WIT", "do not fit"),
        (XD, "A3.", "A9.", "moved to the notes"),
        (XD, "A3. Damp ~ WET", "Damp", "moved to the notes"),
        (XD, "Damp", "{/Damp/}", "markup"),
        (XD, "~ WET", "~ WET\nA3 ^Hint: Rain", "Hint"),
        (PUZZMO_XD, "background: circle", "bar-top: true", "bars"),
        (PUZZMO_XD, "## Design", "## Start", "given"),
        (PUZZMO_XD, "## Design", "## Metapuzzle", "sections"),
        (ACROSS_LITE, "MARK;", "S:STAR:S", "rebus"),
        (ACROSS_LITE, "WET.", "WET:", "diagramless"),
        (ACROSS_LITE, "\tDamp\n", "", "moved to the notes"),
        (ACROSS_LITE, "<COPYRIGHT>", "<EDITOR>", "sections"),
        (JPZ, letter_a, r#"solution="ANT""#, "rebus"),
        (JPZ, letter_a, r#"solution="A" left-bar="true""#, "bars"),
        (JPZ, letter_a, r##"solution="A" background-color="#C0C0C0""##, "shading"),
        (JPZ, letter_a, r#"solution="A" hint="true""#, "given"),
        (JPZ, letter_a, r#"solution="A" solve-state="B""#, "progress"),
        (JPZ, r#"type="block""#, r#"type="void""#, "outline"),
        (JPZ, r#"solution="W" number="3""#, r#"solution="W" number="7""#, "numbering"),
        (JPZ, r#"x="1-4""#, r#"x="4-1""#, "moved to the notes"),
        (JPZ, "</word>", r#"<cells x="1-3" y="3"/></word>"#, "linked"),
        (JPZ, "span>", "i>", "markup"),
        (JPZ, "format=", "citation=", "citation"),
        (JPZ, "<description/>", "<editor>Room 5</editor>", "editor"),
    ];
    for (file, old, new, named) in cases {
        let loaded = load_changed(file, old, new);
        assert_contains(&loaded.messages, named);
        assert_eq!(loaded.grid["rows"][0], "CATS", "{new}");
    }
}

#[test]
fn an_unsound_file_is_refused_with_its_cause() {
    let cases = [
        (XD, "O#O#", "O#O", "row"),
        (XD, "Special", "Title", "field twice"),
        (ACROSS_LITE, "4x3", "3x4", "columns and rows"),
        (ACROSS_LITE, "<DOWN>", "<ACROSS>", "section twice"),
        (ACROSS_LITE, "MARK;", "STAR", "neither"),
        (JPZ, "</grid>", "", "XML is broken"),
        (JPZ, "</crossword-compiler-applet>", "", "cut short"),
        (JPZ, r#"width="4""#, r#"width="3""#, "no place"),
        (JPZ, r#"width="4""#, r#"width="101""#, "100"),
        (JPZ, r#"x="2" y="1""#, r#"x="1" y="1""#, "cell twice"),
        (JPZ, "crossword>", "acrostic>", "another kind: acrostic"),
        (JPZ, "rectangular-puzzle", "svg", "not a .jpz"),
    ];
    for (file, old, new, named) in cases {
        let loaded = load_changed(file, old, new);
        assert_contains(&loaded.messages, named);
        assert_eq!(loaded.grid, Value::Null, "{new}");
    }
    assert_contains(&load("PK\x03\x04").messages, "damaged");
    assert_contains(&load(zipped(&[JPZ, JPZ])).messages, "more than one file");
}

#[test]
fn each_reader_has_a_limit() {
    assert_contains(&load(zipped(&[&" ".repeat((16 << 20) + 1)])).messages, "16 MiB");
    assert_contains(&load_changed(JPZ, "Damp", &"<b>".repeat(100)).messages, "64 levels");
    assert_contains(&load_changed(JPZ, "Damp", &"<b/>".repeat(200_000)).messages, "elements");
    for file in [XD, ACROSS_LITE] {
        assert_contains(&load_changed(file, "Friday", &"\n".repeat(200_000)).messages, "lines");
    }
}
