//! `carrel test`: scripts against the output they should give.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Status, complain, say};
use crate::files::{self, Cause, FileError, Lines, StagedFile};
use crate::interpreter::{Capture, Format, Interpreter, Options, Presentation, Stream};
use crate::render::{Style, Text};
use crate::script::Source;
use crate::syntax::Diagnostic;
use crate::text::counted;

pub fn run(options: &Options, paths: &[PathBuf], bless: bool) -> Result<Status, Diagnostic> {
    let mut scripts = Vec::new();
    for path in paths {
        scripts.extend(match path.is_dir() {
            true => files_under(path)?
                .into_iter()
                .filter(|file| file.extension().is_some_and(|ending| ending == "cmd"))
                .collect(),
            false => files::open(path).map(|_| vec![path.clone()])?,
        });
    }
    if scripts.is_empty() {
        complain(
            options,
            Diagnostic::error("test::no_scripts", "there are no .cmd scripts under these paths"),
        );
        return Ok(Status::Failure);
    }
    let mut failed = 0;
    for script in &scripts {
        let output = output_of(script, options);
        if options.settings.cancel.is_raised() {
            return Ok(Status::Interrupted);
        }
        let mut report = Text::default();
        let verdict = output.and_then(|output| judge(script, &output, bless, &mut report));
        failed += usize::from(!verdict.unwrap_or_else(|error| {
            verdict_line(&mut report, false, format_args!("{}: {error}", script.display()))
        }));
        let mut text = String::new();
        report.render(options.presentation.colour_results, &mut text);
        say(&text);
    }
    say(&match bless {
        true => format!("{} blessed, {failed} failed\n", counted(scripts.len() - failed, "script")),
        false => format!("{} passed, {failed} failed\n", scripts.len() - failed),
    });
    Ok(if failed == 0 { Status::Success } else { Status::Failure })
}

/// Runs a script from a fresh, fixed start, in a scratch copy of its folder.
fn output_of(script: &Path, options: &Options) -> Result<String, FileError> {
    let scratch =
        tempfile::tempdir().map_err(|error| FileError::writing(&std::env::temp_dir(), error))?;
    let folder = files::folder_of(script);
    for file in files_under(folder)? {
        copy(&file, &scratch.path().join(file.strip_prefix(folder).unwrap_or(&file)))?;
    }
    let path = scratch.path().join(script.file_name().unwrap_or_default());
    let mut options = Options {
        presentation: Presentation { format: Format::Golden, ..Presentation::default() },
        seed: Some(0),
        ..options.clone()
    };
    options.settings.player = None;
    options.settings.today = Some(jiff::civil::date(2026, 1, 1));
    let capture = Capture::default();
    let _ = Interpreter::new(options, Box::new(capture.clone())).run(
        &Source { uses_standard_input: true, ..Source::file(&path) },
        &mut Lines::open(&path)?,
    );
    Ok(capture.take(Stream::Results))
}

/// Copies the contents alone, so that a read-only original gives a copy that can be written.
fn copy(from: &Path, to: &Path) -> Result<(), FileError> {
    let mut original = files::open(from)?;
    let copied = fs::create_dir_all(files::folder_of(to))
        .and_then(|()| std::io::copy(&mut original, &mut fs::File::create(to)?));
    copied.map(drop).map_err(|error| FileError::writing(to, error))
}

/// Every file under a folder, in order, leaving out hidden folders, build caches and links to folders.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).map_err(|error| FileError::reading(folder, error))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let mut found = Vec::new();
    for path in paths {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if path.is_file() {
            found.push(path);
        } else if path.is_dir()
            && !path.is_symlink()
            && !is_hidden
            && !path.join("CACHEDIR.TAG").exists()
        {
            found.extend(files_under(&path)?);
        }
    }
    Ok(found)
}

/// Compares or blesses, and says whether all is well.
fn judge(script: &Path, output: &str, bless: bool, report: &mut Text) -> Result<bool, FileError> {
    let golden = script.with_extension("out");
    let expected = match files::read_text(&golden) {
        Err(error) if error.cause == Cause::NotFound => None,
        expected => Some(expected?.text),
    };
    let name = script.display();
    Ok(match expected {
        Some(expected) if expected.lines().eq(output.lines()) => verdict_line(report, true, name),
        _ if bless => {
            StagedFile::new(&golden)?.write(output.as_bytes())?.replace()?;
            verdict_line(report, true, format_args!("{name}: wrote {}", golden.display()))
        }
        None => verdict_line(
            report,
            false,
            format_args!("{name}: there is no {}; --bless writes it", golden.display()),
        ),
        Some(expected) => {
            verdict_line(report, false, name);
            let diff = similar::TextDiff::from_lines(expected.as_str(), output)
                .unified_diff()
                .header("expected", "actual")
                .to_string();
            for line in diff.lines() {
                let style = [('-', Style::Bad), ('+', Style::Good), ('@', Style::Accent)]
                    .into_iter()
                    .find(|(mark, _)| line.starts_with(*mark));
                report.styled(style.map_or(Style::Plain, |(_, style)| style), line).end_line();
            }
            false
        }
    })
}

fn verdict_line(report: &mut Text, passed: bool, about: impl std::fmt::Display) -> bool {
    let (style, word) = if passed { (Style::Good, "ok  ") } else { (Style::Bad, "FAIL") };
    report.styled(style, word).line(format_args!(" {about}"));
    passed
}
