//! Any bytes as a file, for every reader.

#![no_main]

use std::sync::LazyLock;

const SCRIPT: &str = "\
SUDOKU LOAD @\nSUDOKU SHOW\nSUDOKU COUNT 1 FROM @\nBOARD LOAD @\nBOARD LOAD @ @ @\nBOARD SHOW
POINTS LOAD @\nPOINTS COUNT FROM @ COLUMNS 2 1\nSHAPE LOAD @\nPOINTS (1, 1)
CROSSWORD LOAD @\nCROSSWORD CLUES\nCODEWORD LOAD @\nCODEWORD SHOW\nWORDS LOAD @
LIBRARY OPEN @";

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = FOLDER.path().join("input");
    std::fs::write(&path, bytes).unwrap();
    for script in [SCRIPT, "LIBRARY IMPORT @\nLIBRARY LIST"] {
        let transcript = carrel::Interpreter::new()
            .run(&script.replace('@', &format!("\"{}\"", path.display())));
        assert!(
            !(transcript.output + &transcript.diagnostics)
                .contains(|c: char| c.is_control() && c != '\n')
        );
    }
});
