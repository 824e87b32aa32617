//! Gathering lines into statements. Scripts, `check` and the REPL all feed one of these.

use std::borrow::Cow;

use super::statement::{Statement, block_too_long};
use crate::limits;
use crate::syntax::{self, Diagnostic, Rule, ScriptCode};
use crate::text::{trim, words};

/// What a line does to the structure of a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    OpensLoop,
    OpensRows(Rows),
    Closes,
    Plain,
}

/// What the rows of a block hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Rows {
    /// No command can be mistaken for these.
    Numbers,
    /// These can spell anything.
    Words,
}

impl Role {
    fn of(line: &str) -> Self {
        // Only a loop's first line runs past two words. This spares most lines a second parse.
        let starts_with_for =
            words(line).next().is_some_and(|word| word.eq_ignore_ascii_case("FOR"));
        if !starts_with_for && words(line).nth(2).is_some() {
            return Self::Plain;
        }
        let Ok(mut nodes) = syntax::parse(Rule::structure, line) else { return Self::Plain };
        match nodes.next().map(|node| node.rule()) {
            Some(Rule::closes_block) => Self::Closes,
            Some(Rule::opens_loop) => Self::OpensLoop,
            Some(Rule::opens_numbers) => Self::OpensRows(Rows::Numbers),
            Some(Rule::opens_words) => Self::OpensRows(Rows::Words),
            _ => Self::Plain,
        }
    }
}

/// A block that is waiting for its `END`.
#[derive(Debug)]
struct OpenBlock {
    statement: Statement<'static>,
    /// Loops still open, the outermost included.
    open_loops: usize,
    /// The block of rows still open, which is innermost as rows hold no blocks.
    open_rows: Option<Rows>,
}

impl OpenBlock {
    fn new(number: usize, line: &str, role: Role) -> Self {
        let statement = Statement {
            line: number,
            written: Cow::Owned(format!("{line}\n")),
            is_loop: role == Role::OpensLoop,
            error: None,
        };
        let mut block = Self { statement, open_loops: 0, open_rows: None };
        block.follow(role);
        block
    }

    /// Keeps count of the blocks that a line opens or closes.
    fn follow(&mut self, role: Role) {
        match role {
            Role::OpensLoop => self.open_loops += 1,
            Role::OpensRows(rows) => self.open_rows = Some(rows),
            Role::Closes if self.open_rows.is_some() => self.open_rows = None,
            Role::Closes => self.open_loops -= 1,
            Role::Plain => {}
        }
    }

    /// Among rows, only `END` is structure.
    fn role_of(&self, line: &str) -> Role {
        if self.open_rows.is_none() {
            Role::of(line)
        } else if trim(line).eq_ignore_ascii_case("END") {
            Role::Closes
        } else {
            Role::Plain
        }
    }

    fn is_complete(&self) -> bool {
        self.open_loops == 0 && self.open_rows.is_none()
    }

    fn append(&mut self, line: &str) {
        if self.statement.written.len() + line.len() >= limits::WHOLE_BYTES {
            self.fail(block_too_long());
        }
        if self.statement.error.is_none() {
            let written = self.statement.written.to_mut();
            written.push_str(line);
            written.push('\n');
        }
    }

    /// Only the first error is kept, as later ones may follow from it.
    fn fail(&mut self, error: Diagnostic) {
        self.statement.error.get_or_insert(error);
    }

    fn into_unclosed(mut self, help: &str) -> Statement<'static> {
        let error = Diagnostic::error(ScriptCode::UnclosedBlock, "this block has no END");
        self.fail(error.with_help(help));
        self.statement
    }
}

/// Turns lines into statements as soon as they are complete.
#[derive(Debug, Default)]
pub struct Assembler {
    open: Option<OpenBlock>,
}

impl Assembler {
    /// Whether a block is waiting for its `END`.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether the next line is a row of data and not a command.
    pub fn wants_rows(&self) -> bool {
        self.open.as_ref().is_some_and(|block| block.open_rows.is_some())
    }

    /// Takes the next line, and gives the statements that it completes. There are two if it is a
    /// command that cuts a block of numbers short.
    pub fn push<'a>(
        &mut self,
        number: usize,
        line: &'a str,
    ) -> impl Iterator<Item = Statement<'a>> + use<'a> {
        let unclosed = self.cut_rows_short(number, line);
        let completed = match self.open.take() {
            Some(block) => self.extend(block, line),
            None => self.start(number, line),
        };
        unclosed.into_iter().chain(completed)
    }

    /// Takes a line that could not be read. Inside a block, the block fails when it ends.
    pub fn push_unreadable(
        &mut self,
        number: usize,
        error: Diagnostic,
    ) -> Option<Statement<'static>> {
        match &mut self.open {
            Some(block) => {
                block.fail(error);
                None
            }
            None => Some(Statement::single(number, "").with_error(error)),
        }
    }

    /// The block left open when the lines ran out, if any.
    pub fn finish(&mut self) -> Option<Statement<'static>> {
        let block = self.open.take()?;
        Some(block.into_unclosed("put END on a line of its own after the block's last line"))
    }

    /// A command among rows of numbers shows that their `END` was forgotten.
    fn cut_rows_short(&mut self, number: usize, line: &str) -> Option<Statement<'static>> {
        let block = self.open.as_mut()?;
        if block.open_rows != Some(Rows::Numbers) || !is_command(line) {
            return None;
        }
        block.open_rows = None;
        if block.open_loops > 0 {
            // The rows are in a loop's body, and are reported when that runs.
            return None;
        }
        let help = format!("put END after its last row, before the command on line {number}");
        Some(self.open.take()?.into_unclosed(&help))
    }

    fn extend(&mut self, mut block: OpenBlock, line: &str) -> Option<Statement<'static>> {
        block.follow(block.role_of(line));
        if block.is_complete() {
            return Some(block.statement);
        }
        block.append(line);
        self.open = Some(block);
        None
    }

    fn start<'a>(&mut self, number: usize, line: &'a str) -> Option<Statement<'a>> {
        if is_blank_or_comment(line) {
            return None;
        }
        match Role::of(line) {
            Role::Plain => Some(Statement::single(number, line)),
            Role::Closes => Some(Statement::single(number, line).with_error(stray_end())),
            role @ (Role::OpensLoop | Role::OpensRows(_)) => {
                self.open = Some(OpenBlock::new(number, line, role));
                None
            }
        }
    }
}

fn stray_end() -> Diagnostic {
    Diagnostic::error(ScriptCode::StrayEnd, "this END has no block to close")
        .with_help("a block opens with FOR, or with nothing after keywords such as `BOARD GRID`")
}

pub fn is_blank_or_comment(line: &str) -> bool {
    let line = trim(line);
    line.is_empty() || line.starts_with('#')
}

fn is_command(line: &str) -> bool {
    trim(line).starts_with(char::is_alphabetic) && syntax::matches(Rule::starts_command, line)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each statement's line, text and error code.
    fn assemble(script: &str) -> Vec<(usize, String, Option<&'static str>)> {
        let mut assembler = Assembler::default();
        let mut statements = Vec::new();
        for (number, line) in (1..).zip(script.lines()) {
            statements.extend(assembler.push(number, line));
        }
        statements.extend(assembler.finish());
        let summarise = |statement: Statement| {
            let code = statement.error.map(|error| error.code.as_str());
            (statement.line, statement.written.into(), code)
        };
        statements.into_iter().map(summarise).collect()
    }

    #[test]
    fn a_loop_keeps_the_blocks_inside_it() {
        let body = "FOR i IN 1..2\nCROSSWORD GRID\nFOR\nend\nFOR j IN a\nEND\n";
        assert_eq!(
            assemble(&format!("{body}END\nECHO")),
            [(1, body.into(), None), (8, "ECHO".into(), None)]
        );
    }

    #[test]
    fn a_command_cuts_rows_of_numbers_short() {
        let expected = [
            (1, "POINTS\n1 2\n".into(), Some("script::unclosed_block")),
            (3, "ECHO hi".into(), None),
        ];
        assert_eq!(assemble("POINTS\n1 2\nECHO hi"), expected);
    }
}
