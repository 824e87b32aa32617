//! What rustyline asks while a line is being typed.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use rustyline::{Context, Result};

use super::{complete, highlight, hint};
use crate::interpreter::Interpreter;
use crate::render::Style;
use crate::script::Assembler;
use crate::text::{sanitised, trim};

/// It owns the interpreter, as completion reads the catalogue and the variables.
pub struct Helper {
    pub interpreter: Interpreter,
    pub assembler: Assembler,
    pub colour: bool,
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let start = line[..cursor].rfind('\n').map_or(0, |newline| newline + 1);
        let typed = &line[start..cursor];
        // Pasted without bracketing, a tab between cells or before a loop's line arrives as this key.
        if self.assembler.wants_rows() || (self.assembler.is_open() && trim(typed).is_empty()) {
            return Ok((cursor, vec![Pair { display: " ".into(), replacement: " ".into() }]));
        }
        let (offset, choices) =
            complete::choices(typed, self.interpreter.state(), self.interpreter.variables());
        let safe = choices.into_iter().filter(|choice| sanitised(choice) == choice.as_str());
        Ok((
            start + offset,
            safe.map(|choice| Pair { display: choice.trim_end().to_owned(), replacement: choice })
                .collect(),
        ))
    }
}

/// A hint that describes what to type, and so must never be accepted as the text itself.
pub struct Reminder(String);

impl Hint for Reminder {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Helper {
    type Hint = Reminder;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Reminder> {
        match self.assembler.wants_rows() {
            true => line.is_empty().then(|| "a row, or END".to_owned()),
            false if line.is_empty() && self.assembler.is_open() => {
                Some("a command, or END".to_owned())
            }
            false => (cursor == line.len() && !line.contains('\n'))
                .then(|| hint::still_to_come(line))
                .flatten(),
        }
        .map(Reminder)
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let is_plain = !self.colour || self.assembler.wants_rows();
        let show =
            |line: &str| if is_plain { highlight::plain(line) } else { highlight::coloured(line) };
        line.split('\n').map(show).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        let mut painted = String::new();
        if self.colour { Style::Heading } else { Style::Plain }.paint(prompt, &mut painted);
        painted.into()
    }

    /// Without colour it is still dimmed, or it could not be told from what was typed.
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let mut painted = String::new();
        if self.colour { Style::Faint } else { Style::Dim }.paint(hint, &mut painted);
        painted.into()
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        // Redrawing a long pasted line for each character would take quadratic time.
        self.colour && kind != CmdKind::MoveCursor && line.len() < 300
    }
}

impl Validator for Helper {}

impl rustyline::Helper for Helper {}
