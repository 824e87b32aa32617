//! Running the binary in a scratch folder, and comparing with files.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// `CARREL_BINARY` names another build, to show that a new test fails on an earlier release.
pub const BINARY: &str = match option_env!("CARREL_BINARY") {
    Some(other_build) => other_build,
    None => env!("CARGO_BIN_EXE_carrel"),
};

/// A path from the root of the repository.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder whose name ends in `ending`, in order.
pub fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();

    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(files_under(&path, ending));
        } else if path.to_str().unwrap().ends_with(ending) {
            files.push(path);
        }
    }
    files
}

/// What a finished run of the binary printed, and its exit status.
#[derive(Debug)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

impl Run {
    /// Standard output, of a run that had nothing to complain of.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!(self.stderr, "", "{}", self.stdout);
        assert_eq!(self.status, 0, "{}", self.stdout);
        self.stdout
    }

    /// The codes of the errors and warnings on standard error, in order.
    pub fn codes(&self) -> Vec<&str> {
        self.stderr
            .lines()
            .filter_map(|line| line.strip_prefix("error ").or(line.strip_prefix("warning ")))
            .collect()
    }

    /// The objects that a run under `--json` printed.
    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A folder that is the working directory and the home of the runs in it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A scratch copy of a folder of the repository.
    pub fn copy_of(folder: &str) -> Self {
        let scratch = Self::new();
        let folder = project(folder);
        for file in files_under(&folder, "") {
            let name = file.strip_prefix(&folder).unwrap().to_str().unwrap();
            scratch.write(name, fs::read(&file).unwrap());
        }
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and makes any folders that its name needs.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The binary, ready to start in this folder with its three streams piped.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.other_command(BINARY);
        command.args(arguments);
        command
    }

    /// The same for another program, such as a shell that is to start the binary.
    pub fn other_command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env("HOME", self.0.path())
            .env_remove("CARREL_LIBRARY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs the binary to its end, with `input` as its standard input.
    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        finish(&mut self.command(arguments), input.as_ref())
    }

    /// Runs a script from standard input, with a fixed seed and date.
    pub fn script(&self, script: &str) -> Run {
        self.run(&["--seed", "0", "--today", "2026-01-01"], script)
    }
}

/// Runs a command with piped streams to its end, with `input` as its standard input.
pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // Another thread writes, since the run may fill its output pipe before it has read everything.
    let output = std::thread::scope(|scope| {
        scope.spawn(move || {
            // A run may rightly end before it has read everything.
            let _ = stdin.write_all(input);
        });
        child.wait_with_output().unwrap()
    });
    Run {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().unwrap(),
    }
}

/// Sends a run the signal that Ctrl-C does.
#[cfg(unix)]
pub fn interrupt(child: &std::process::Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Runs a script in an empty folder, with a fixed seed and date.
pub fn script(script: &str) -> Run {
    Scratch::new().script(script)
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{start:?} does not start:\n{text}");
}

#[track_caller]
pub fn assert_ends_with(text: &str, end: &str) {
    assert!(text.ends_with(end), "{end:?} does not end:\n{text}");
}

/// Checks that a file of the repository holds `actual`. With `BLESS` set, it is made to.
#[track_caller]
pub fn assert_file(path: &str, actual: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::write(project(path), actual).unwrap();
    }
    let expected = fs::read_to_string(project(path)).unwrap_or_default();
    let diff = similar::TextDiff::from_lines(expected.as_str(), actual).unified_diff().to_string();
    assert!(
        diff.is_empty(),
        "{path} differs; if that is right, run the tests with BLESS=1\n{diff}"
    );
}

#[track_caller]
pub fn assert_snapshot(name: &str, actual: &str) {
    assert_file(&format!("tests/snapshots/{name}.txt"), actual);
}
