//! Running the binary in a scratch folder, and comparing with files.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_carrel");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder whose name ends in `ending`.
pub fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let within =
        |path: PathBuf| if path.is_dir() { files_under(&path, ending) } else { vec![path] };
    paths
        .into_iter()
        .flat_map(within)
        .filter(|path| path.to_str().unwrap().ends_with(ending))
        .collect()
}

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
        assert_eq!((self.stderr.as_str(), self.status), ("", 0), "{}", self.stdout);
        self.stdout
    }

    /// The codes of the diagnostics, in order.
    pub fn codes(&self) -> Vec<&str> {
        self.stderr
            .lines()
            .filter_map(|line| line.strip_prefix("error ").or(line.strip_prefix("warning ")))
            .collect()
    }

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

    pub fn copy_of(folder: &str) -> Self {
        let (scratch, folder) = (Self::new(), project(folder));
        for file in files_under(&folder, "") {
            scratch.write(
                file.strip_prefix(&folder).unwrap().to_str().unwrap(),
                fs::read(&file).unwrap(),
            );
        }
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("HOME", self.0.path())
            .env_remove("CARREL_LIBRARY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        finish(&mut self.command(arguments), input.as_ref())
    }

    /// Runs a script from standard input, with a fixed seed and date.
    pub fn script(&self, script: &str) -> Run {
        self.run(&["--seed", "0", "--today", "2026-01-01"], script)
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A run may rightly end before it has read everything.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        stdout: text(output.stdout),
        stderr: text(output.stderr),
        status: output.status.code().unwrap(),
    }
}

/// Sends a run the signal that Ctrl-C does.
#[cfg(unix)]
pub fn interrupt(child: &std::process::Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

pub fn script(script: &str) -> Run {
    Scratch::new().script(script)
}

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
