//! Each release's recordings are untouched, are complete, and still hold.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use super::case::{Call, Case, Comparison, read_cases};
use super::replay::replay;
use crate::support::{files_under, project};

/// A release adds a line here, and no line ever changes.
const RELEASES: [Release; 1] = [Release { version: "0.1.0", checksum: 0xf8c7_41fc_fc49_45b0 }];

/// Codes that take a signal, a failing disk or many megabytes to provoke. The tests that do so
/// keep snapshots, in which these must still be found.
const COSTLY_CODES: [&str; 7] = [
    "library::not_saved",
    "library::storage",
    "limit::block",
    "limit::file",
    "limit::search",
    "limit::variables",
    "search::cancelled",
];

struct Release {
    version: &'static str,
    /// Of the name and the bytes of every file in the release's folder.
    checksum: u64,
}

impl Release {
    fn folder(&self) -> PathBuf {
        project("tests/compat").join(self.version)
    }

    fn cases(&self) -> Vec<Case> {
        let files = files_under(&self.folder().join("cases"), ".txt");
        files.iter().flat_map(|path| read_cases(path)).collect()
    }

    fn calls(&self) -> Vec<Call> {
        self.cases().into_iter().flat_map(|case| case.calls).collect()
    }

    /// The lines of one of the release's lists.
    fn list(&self, name: &str) -> BTreeSet<String> {
        let text = fs::read_to_string(self.folder().join(name)).unwrap();
        text.lines().map(str::to_owned).collect()
    }
}

/// The patterns of what a call printed under `--json`.
fn records(call: &Call) -> Vec<Value> {
    if call.comparison != Comparison::Json {
        return Vec::new();
    }
    call.output.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The 64-bit FNV-1a hash. Unlike the standard library's hasher, it is the same in every Rust.
fn fnv1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    bytes.iter().fold(OFFSET_BASIS, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

#[test]
fn no_recording_has_been_edited() {
    for release in &RELEASES {
        let folder = release.folder();
        let mut listing = String::new();
        for path in files_under(&folder, "") {
            let name = path.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
            let hash = fnv1a(&fs::read(&path).unwrap());
            listing += &format!("{hash:016x} {name}\n");
        }
        let checksum = fnv1a(listing.as_bytes());
        assert!(
            checksum == release.checksum,
            "{} is frozen, but its checksum is {checksum:#018x}; restore it from git",
            folder.display()
        );
    }
}

#[test]
fn every_recorded_call_gets_the_same_answer() {
    let mut breaks = Vec::new();
    for release in &RELEASES {
        let files = format!("tests/compat/{}/files", release.version);
        for case in release.cases() {
            for call in &case.calls {
                if let Err(change) = replay(call, &case.input, &files) {
                    breaks.push(format!("{}\n{change}", call.place));
                }
            }
        }
    }
    assert!(breaks.is_empty(), "users would see these changes:\n\n{}", breaks.join("\n\n"));
}

#[test]
fn every_command_is_recorded_with_and_without_json() {
    for release in &RELEASES {
        let mut missing = release.list("commands.txt");
        for case in release.cases() {
            if case.calls.iter().all(|call| call.comparison == Comparison::Json) {
                continue;
            }
            for record in case.calls.iter().flat_map(records) {
                let Some(command) = record["command"].as_str() else { continue };
                // With no terminal, all that can be recorded of playing is its refusal.
                if record["ok"] == true || command.ends_with(" PLAY") {
                    missing.remove(command);
                }
            }
        }
        assert!(missing.is_empty(), "{} has no case for {missing:?}", release.version);
    }
}

#[test]
fn every_command_still_has_help() {
    for command in RELEASES.iter().flat_map(|release| release.list("commands.txt")) {
        let help = carrel::Interpreter::new().run(&format!("HELP {command}"));
        assert!(help.succeeded && help.output.contains(&command), "{command}: {help:?}");
    }
}

#[test]
fn every_flag_and_subcommand_is_recorded() {
    for release in &RELEASES {
        let mut missing = release.list("arguments.txt");
        for argument in release.calls().iter().flat_map(|call| &call.arguments) {
            missing.remove(argument);
        }
        assert!(missing.is_empty(), "{} has no case for {missing:?}", release.version);
    }
}

#[test]
fn every_diagnostic_code_is_recorded_or_is_costly() {
    for release in &RELEASES {
        let mut missing = release.list("codes.txt");
        for call in release.calls() {
            for code in &call.codes {
                missing.remove(code);
            }
            for record in records(&call) {
                for diagnostic in record["diagnostics"].as_array().unwrap() {
                    missing.remove(diagnostic["code"].as_str().unwrap());
                }
            }
        }
        for code in COSTLY_CODES {
            missing.remove(code);
        }
        assert!(missing.is_empty(), "{} has no case for {missing:?}", release.version);
    }
}

#[test]
fn every_costly_code_is_still_in_a_snapshot() {
    let files = files_under(&project("tests/snapshots"), "");
    let snapshots: String = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    for code in COSTLY_CODES {
        assert!(snapshots.contains(&format!("error {code}\n")), "{code}");
    }
}
