//! Each release's recordings are untouched, are complete, and still hold.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use super::case::{Call, Case, Comparison, read_cases};
use super::replay::replay;
use crate::support::{files_under, project};

/// A release adds a line here, and no line ever changes.
const RELEASES: [Release; 2] = [
    Release { version: "0.1.0", checksum: 0xf8c7_41fc_fc49_45b0 },
    Release { version: "0.2.0", checksum: 0x54e0_af2c_80ee_9282 },
];

/// Codes that no recorded call can hold. They take a signal, a second program, a failing disk or
/// large input to provoke, or are notes that only go to standard error. The tests that provoke
/// them keep snapshots, in which these must still be found, each with its severity.
const UNRECORDED_CODES: [(&str, &str); 15] = [
    ("error", "library::changed_since"),
    ("error", "library::not_saved"),
    ("error", "library::storage"),
    ("warning", "library::unfinished"),
    ("note", "library::upgrade"),
    ("error", "limit::block"),
    ("error", "limit::expression"),
    ("error", "limit::file"),
    ("error", "limit::search"),
    ("error", "limit::variables"),
    ("error", "search::cancelled"),
    ("note", "test::not_copied"),
    ("note", "test::not_marked"),
    ("note", "usage::idle_flag"),
    ("error", "usage::port"),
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

    /// The lines of one of the release's lists.
    fn list(&self, name: &str) -> Vec<String> {
        let text = fs::read_to_string(self.folder().join(name)).unwrap();
        text.lines().map(str::to_owned).collect()
    }
}

/// A release records only what it added, so it takes them all to cover its lists.
fn all_cases() -> impl Iterator<Item = Case> {
    RELEASES.iter().flat_map(Release::cases)
}

fn all_calls() -> impl Iterator<Item = Call> {
    all_cases().flat_map(|case| case.calls)
}

/// What any release has in the list of this name.
fn all_listed(name: &str) -> BTreeSet<String> {
    RELEASES.iter().flat_map(|release| release.list(name)).collect()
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
    let mut missing = all_listed("commands.txt");
    for case in all_cases() {
        if case.calls.iter().all(|call| call.comparison == Comparison::Json) {
            continue;
        }
        for record in case.calls.iter().flat_map(records) {
            let Some(command) = record["command"].as_str() else { continue };
            // With no terminal, all that can be recorded of these is their refusal.
            let needs_terminal = command.ends_with(" PLAY") || command == "LIBRARY DESK";
            if record["ok"] == true || needs_terminal {
                missing.remove(command);
            }
        }
    }
    assert!(missing.is_empty(), "there is no case for {missing:?}");
}

#[test]
fn every_command_still_has_help() {
    for command in all_listed("commands.txt") {
        let help = carrel::Interpreter::new().run(&format!("HELP {command}"));
        assert!(help.succeeded && help.output.contains(&command), "{command}: {help:?}");
    }
}

#[test]
fn every_flag_and_subcommand_is_recorded() {
    let mut missing = all_listed("arguments.txt");
    for argument in all_calls().flat_map(|call| call.arguments) {
        missing.remove(&argument);
    }
    assert!(missing.is_empty(), "there is no case for {missing:?}");
}

#[test]
fn every_diagnostic_code_that_can_be_recorded_is() {
    let mut missing = all_listed("codes.txt");
    for call in all_calls() {
        for code in &call.codes {
            missing.remove(code);
        }
        for record in records(&call) {
            let lists = [&record["diagnostics"], &record["notes"]["<including>"]];
            for diagnostic in lists.into_iter().filter_map(Value::as_array).flatten() {
                missing.remove(diagnostic["code"].as_str().unwrap());
            }
        }
    }
    assert_eq!(Vec::from_iter(missing), UNRECORDED_CODES.map(|(_, code)| code));
}

#[test]
fn every_unrecorded_code_is_still_in_a_snapshot() {
    let files = files_under(&project("tests/snapshots"), "");
    let snapshots: String = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    for (severity, code) in UNRECORDED_CODES {
        assert!(snapshots.contains(&format!("{severity} {code}\n")), "{code}");
    }
}
