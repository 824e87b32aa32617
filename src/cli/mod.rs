//! The `carrel` program: its flags, its tools and its exit status.

mod arguments;
mod classic;
mod console;
mod golden;
mod scripts;
mod signals;
mod status;

use std::process::ExitCode;

use arguments::{CommandLine, Tool};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use console::Console;
use scripts::Job;
use status::ExitStatus;

use crate::interpreter::Options;
use crate::syntax::Result;

/// Runs the program on the process's own arguments. It is public only for the binary's sake.
pub fn main() -> ExitCode {
    let CommandLine { scripts, lines, interactive, library, flags, tool } = CommandLine::parse();
    let job = Job { scripts, lines, interactive, library };
    if tool.is_some() && job != Job::default() {
        let message = "scripts, -e, -i and --library cannot go with a subcommand";
        CommandLine::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let console = Console { presentation: flags.presentation() };
    let options = flags.into_options(console.presentation);
    signals::install(&options.settings.cancel);

    let outcome = match tool {
        Some(tool) => run_tool(tool, options, console),
        None => scripts::run(&job, options, console),
    };
    let status = outcome.unwrap_or_else(|error| {
        console.report(error);
        ExitStatus::Usage
    });
    ExitCode::from(status as u8)
}

fn run_tool(tool: Tool, options: Options, console: Console) -> Result<ExitStatus> {
    match tool {
        Tool::Check { scripts } => {
            let job = Job { scripts, ..Job::default() };
            scripts::run(&job, Options { check_only: true, ..options }, console)
        }
        Tool::Test { bless, paths } => {
            let mode = if bless { golden::Mode::Bless } else { golden::Mode::Compare };
            golden::run(&paths, mode, &options, console)
        }
        Tool::Classic { dialogue } => classic::run(dialogue, options, console),
        Tool::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "carrel", &mut script);
            console.print(&String::from_utf8_lossy(&script));
            Ok(ExitStatus::Success)
        }
    }
}
