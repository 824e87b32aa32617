//! Running or checking the scripts named on the command line.

use std::io::{IsTerminal, stdin};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use super::Status;
use crate::domain::library::Catalogue;
use crate::files::{FileError, Lines};
use crate::interpreter::{Halt, Interpreter, Options, Terminal};
use crate::repl;
use crate::script::Source;
use crate::syntax::Diagnostic;

const STANDARD_INPUT: &str = "-";

/// What the command line asks to be run.
#[derive(Default)]
pub struct Job {
    pub scripts: Vec<PathBuf>,
    pub lines: Vec<String>,
    pub interactive: bool,
    pub library: Option<PathBuf>,
}

pub fn run(
    mut options: Options,
    Job { scripts, lines, interactive, library }: &Job,
) -> Result<Status, Diagnostic> {
    // A slip in the last name should not be found only after the first script has run.
    for path in scripts.iter().filter(|path| {
        *path != STANDARD_INPUT && (path.is_file() || path.is_dir() || !path.exists())
    }) {
        Lines::open(path)?;
    }
    let goes_on = *interactive || (scripts.is_empty() && lines.is_empty());
    let wants_repl = goes_on && stdin().is_terminal();
    let input_is_script =
        (goes_on && !wants_repl) || scripts.iter().any(|path| path == STANDARD_INPUT);

    options.settings.scripts.clone_from(scripts);
    let mut interpreter = Interpreter::new(options.clone(), Box::new(Terminal));
    // No script file, nor one piped in, may reach a real catalogue unless that is asked for.
    let is_typed = scripts.is_empty() && !input_is_script;
    let from_environment =
        std::env::var_os("CARREL_LIBRARY").filter(|path| is_typed && !path.is_empty());
    if let Some(path) = library.clone().or(from_environment.map(PathBuf::from)) {
        interpreter.use_catalogue(Catalogue::open(&path, &options.settings.cancel)?);
    }
    let mut flow = Continue(());
    let files = scripts.iter().map(|path| open(path));
    let given =
        (!lines.is_empty()).then(|| Ok((Source::text("-e"), Lines::from_text(&lines.join("\n")))));
    let piped = (goes_on && !wants_repl).then_some(Path::new(STANDARD_INPUT));
    for script in files.chain(given).chain(piped.into_iter().map(open)) {
        let (source, mut lines) = script?;
        flow =
            interpreter.run(&Source { uses_standard_input: input_is_script, ..source }, &mut lines);
        if flow.is_break() {
            break;
        }
    }
    if wants_repl && !matches!(flow, Break(Halt::Quit | Halt::OutputClosed)) {
        repl::run(interpreter, &options)?;
        return Ok(Status::Success);
    }
    Ok(Status::after(flow, &interpreter))
}

fn open(path: &Path) -> Result<(Source, Lines), FileError> {
    Ok(match path == STANDARD_INPUT {
        true => (Source::standard_input("<stdin>"), Lines::standard_input()),
        false => (Source::file(path), Lines::open(path)?),
    })
}
