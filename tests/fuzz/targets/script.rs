//! Any text as a script. It is checked, and also run unless it could touch a file or search for long.

#![no_main]

const NOT_RUN: [&str; 17] = [
    "SAVE", "EXPORT", "PLOT", "BACKUP", "LIBRARY", "LOAD", "FROM", "$", "FOR", "SOLVE", "COUNT",
    "GENERATE", "FILL", "BUILD", "ENCODE", "BOOKLET", "KEY",
];

libfuzzer_sys::fuzz_target!(|script: &str| {
    let keywords = script.to_uppercase();
    if keywords.contains("INCLUDE") {
        return;
    }
    let mut printed = carrel::Interpreter::check(script).diagnostics;
    if !NOT_RUN.iter().any(|keyword| keywords.contains(keyword)) {
        let transcript = carrel::Interpreter::new().run(script);
        printed.extend([transcript.output, transcript.diagnostics]);
    }
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
});
