//! The two classroom dialogues: a prompt, one line of input, the output, and a farewell.

use std::path::Path;

use super::arguments::Dialogue;
use super::{Status, complain, say};
use crate::domain::sudoku::Sudoku;
use crate::files::Lines;
use crate::interpreter::{Interpreter, Options, Terminal};
use crate::script::Source;
use crate::syntax::{Diagnostic, Severity};
use crate::text::{sanitised, trim, words};

pub fn run(options: &Options, dialogue: Dialogue) -> Result<Status, Diagnostic> {
    let (source, mut lines) = match dialogue {
        Dialogue::Library => ask_for_file(options)?,
        Dialogue::Sudoku => ask_for_board(options)?,
    };
    let mut interpreter = Interpreter::new(options.clone(), Box::new(Terminal));
    let status = Status::after(interpreter.run(&source, &mut lines), &interpreter);
    if status != Status::Interrupted {
        say("Program terminated normally.\n");
    }
    Ok(status)
}

fn ask(options: &Options, prompt: &str) -> Result<String, Diagnostic> {
    say(prompt);
    let mut input = Lines::standard_input();
    let line = options
        .settings
        .cancel
        .idle_while(true, || input.next_line().map(|line| line.map(str::to_owned)))?;
    Ok(trim(&line.unwrap_or_default()).to_owned())
}

fn ask_for_file(options: &Options) -> Result<(Source, Lines), Diagnostic> {
    let name = ask(options, "Please enter the input file name (.txt files only):\n")?;
    let path = Path::new(&name);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")) {
        return Err(Diagnostic::error("file::format", "the input file's name must end in .txt")
            .with_help("`carrel FILE` runs a script with any name"));
    }
    let lines = Lines::open(path)?;
    say(&format!("Processing file {}...\n", sanitised(&name)));
    Ok((Source::file(path), lines))
}

fn ask_for_board(options: &Options) -> Result<(Source, Lines), Diagnostic> {
    let mut board = ask(
        options,
        "Please enter a game board, row by row, with - to represent empty cells and spaces between each cell:\n",
    )?;
    let is_cell =
        |word: &str, side: usize| word == "-" || (1..=side).any(|value| value.to_string() == word);
    if !Sudoku::side_for(words(&board).count())
        .is_some_and(|side| words(&board).all(|word| is_cell(word, side)))
    {
        let fault = Diagnostic::error(
            "sudoku::cell_count",
            "a board is 16, 81, 256 or more spaced cells, each a - or a number from 1 to its side",
        );
        if options.settings.strict {
            return Err(fault);
        }
        complain(
            options,
            fault.with_severity(Severity::Warning).with_help("an empty 9×9 grid is used instead"),
        );
        board = "- ".repeat(81);
    }
    Ok((Source::standard_input("<stdin>"), Lines::from_text(&format!("SUDOKU {board}"))))
}
