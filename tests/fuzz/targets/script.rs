//! Any text as a script. It is checked, and also run unless it could touch a file or take long.

#![no_main]

/// A script with any of these is only checked. A variable could spell any of the others.
const UNSAFE_TO_RUN: [&str; 17] = [
    "SAVE", "EXPORT", "PLOT", "BACKUP", "LIBRARY", "LOAD", "FROM", "$", "FOR", "SOLVE", "COUNT",
    "GENERATE", "FILL", "BUILD", "ENCODE", "BOOKLET", "KEY",
];

libfuzzer_sys::fuzz_target!(|script: &str| {
    let upper_case = script.to_uppercase();
    // Even checking reads an included file.
    if upper_case.contains("INCLUDE") {
        return;
    }
    let mut printed = carrel::Interpreter::check(script).diagnostics;
    let is_safe_to_run = !UNSAFE_TO_RUN.iter().any(|keyword| upper_case.contains(keyword));
    if is_safe_to_run {
        let transcript = carrel::Interpreter::new().run(script);
        printed += &transcript.output;
        printed += &transcript.diagnostics;
    }
    // A terminal would obey a control character that was passed on from the script.
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
});
