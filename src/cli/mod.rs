//! The `carrel` program: its flags, its tools and its exit status.

mod arguments;
mod classic;
mod golden;
mod scripts;
mod signals;

use std::io::Write;
use std::ops::ControlFlow::Break;
use std::process::ExitCode;

use arguments::{Arguments, Tool};
use clap::{CommandFactory, Parser};
use scripts::Job;

use crate::interpreter::{Flow, Halt, Interpreter, Options};
use crate::render::{Notice, Renderer};
use crate::syntax::Diagnostic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    Success = 0,
    Failure = 1,
    /// Wrong usage, or a script that cannot be read.
    Usage = 2,
    Interrupted = 130,
}

impl Status {
    fn after(flow: Flow, interpreter: &Interpreter) -> Self {
        match flow {
            Break(Halt::Interrupted) => Self::Interrupted,
            _ if interpreter.errors() > 0 => Self::Failure,
            _ => Self::Success,
        }
    }
}

/// Runs the program on the process's own arguments. It is public only for the binary's sake.
pub fn main() -> ExitCode {
    let Arguments { scripts, lines, interactive, library, flags, tool } = Arguments::parse();
    let options = flags.options();
    signals::install(&options.settings.cancel);
    let outcome = match tool {
        None => scripts::run(options.clone(), &Job { scripts, lines, interactive, library }),
        Some(_) if interactive || !lines.is_empty() || !scripts.is_empty() || library.is_some() => {
            Arguments::command()
                .error(
                    clap::error::ErrorKind::ArgumentConflict,
                    "scripts, -e, -i and --library cannot go with a subcommand",
                )
                .exit()
        }
        Some(Tool::Check { scripts }) => scripts::run(
            Options { check_only: true, ..options.clone() },
            &Job { scripts, ..Job::default() },
        ),
        Some(Tool::Test { bless, paths }) => golden::run(&options, &paths, bless),
        Some(Tool::Classic { dialogue }) => classic::run(&options, dialogue),
        Some(Tool::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "carrel", &mut script);
            say(&String::from_utf8_lossy(&script));
            Ok(Status::Success)
        }
    };
    let status = outcome.unwrap_or_else(|error| {
        complain(&options, error);
        Status::Usage
    });
    ExitCode::from(status as u8)
}

/// Prints, and carries on if nobody is reading.
fn say(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes()).and_then(|()| std::io::stdout().flush());
}

/// Reports a fault that belongs to no line of a script.
fn complain(options: &Options, diagnostic: Diagnostic) {
    let mut text = String::new();
    Renderer::new(
        options.presentation.colour_diagnostics,
        options.presentation.diagnostics_width(),
    )
    .render(&Notice::unplaced(diagnostic), &mut text);
    let _ = std::io::stderr().write_all(text.as_bytes());
}
