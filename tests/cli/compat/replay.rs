//! Making a recorded call again, and comparing the answers.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::case::{Call, Comparison};
use super::pattern;
use crate::support::{Run, Scratch, files_under};

/// Far longer than any call needs, even on a busy machine.
const TIME_ALLOWED: Duration = Duration::from_secs(120);

/// Makes the call in a scratch copy of the folder `files`. The error says what has changed.
pub fn replay(call: &Call, input: &str, files: &str) -> Result<(), String> {
    let scratch = Scratch::copy_of(files);
    for path in files_under(&scratch.path(""), ".frozen") {
        fs::rename(&path, path.with_extension("")).unwrap();
    }
    let run = run(call, input, &scratch)?;
    if call.status != Some(run.status) || call.codes != run.codes() {
        return Err(format!(
            "the status was {:?} with the codes {:?}, and is {} with:\n{}{}",
            call.status, call.codes, run.status, run.stderr, run.stdout
        ));
    }
    match &call.comparison {
        Comparison::Text => compare_text(&call.output, &run.stdout),
        Comparison::Words => compare_words(&call.output, &run.stdout),
        Comparison::Status => Ok(()),
        Comparison::Json => compare_json(&call.output, run.stdout.lines().collect()),
        Comparison::File(name) => compare_json(&call.output, vec![&scratch.read(name)]),
    }
}

/// The streams are files, so that a run can be given up on while nothing is reading from it.
fn run(call: &Call, input: &str, scratch: &Scratch) -> Result<Run, String> {
    let streams = Scratch::new();
    streams.write("stdin", input);
    let child = scratch
        .command(&[])
        .args(&call.arguments)
        .envs(call.environment.iter().cloned())
        .stdin(File::open(streams.path("stdin")).unwrap())
        .stdout(File::create(streams.path("stdout")).unwrap())
        .stderr(File::create(streams.path("stderr")).unwrap())
        .spawn()
        .unwrap();
    let status = wait_for_status(child)?;
    Ok(Run { stdout: streams.read("stdout"), stderr: streams.read("stderr"), status })
}

/// A file's name that is taken for a subcommand could start something that never ends.
fn wait_for_status(mut child: Child) -> Result<i32, String> {
    let start = Instant::now();
    while start.elapsed() < TIME_ALLOWED {
        if let Some(status) = child.try_wait().unwrap() {
            return status.code().ok_or_else(|| format!("the run ended with {status}"));
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    Err("the run did not end".to_owned())
}

fn compare_text(recorded: &[String], actual: &str) -> Result<(), String> {
    let recorded: String = recorded.iter().map(|line| format!("{line}\n")).collect();
    if recorded == actual {
        return Ok(());
    }
    let diff = similar::TextDiff::from_lines(recorded.as_str(), actual);
    Err(diff.unified_diff().header("recorded", "actual").to_string())
}

fn compare_words(recorded: &[String], actual: &str) -> Result<(), String> {
    let recorded = recorded.join("\n");
    let lost: Vec<&str> = words(&recorded).difference(&words(actual)).copied().collect();
    if lost.is_empty() {
        return Ok(());
    }
    Err(format!("the words {lost:?} are missing from:\n{actual}"))
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn compare_json(patterns: &[String], documents: Vec<&str>) -> Result<(), String> {
    for (pattern, document) in patterns.iter().zip(&documents) {
        let pattern: Value = serde_json::from_str(pattern).unwrap();
        let actual: Value = serde_json::from_str(document)
            .map_err(|error| format!("{error}, in this JSON:\n{document}"))?;
        pattern::check(&pattern, &actual).map_err(|fault| format!("{fault}, in:\n{document}"))?;
    }
    if patterns.len() != documents.len() {
        return Err(format!("there were {} objects, and are {}", patterns.len(), documents.len()));
    }
    Ok(())
}
