//! Gathering lines into statements. Scripts, `check` and the REPL all feed one of these.

use std::borrow::Cow;

use super::statement::Statement;
use super::variables::ExpansionError;
use crate::limits;
use crate::syntax::{self, Diagnostic, Explain, Rule};
use crate::text::{trim, words};

/// What a line does to the shape of a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shape {
    Opens(Block),
    Closes,
    Plain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Block {
    Loop,
    /// Rows of numbers, which no command can be mistaken for.
    Numbers,
    /// Rows of letters, which can be anything.
    Words,
}

impl Shape {
    fn of(line: &str) -> Self {
        // Only a loop's first line runs past two words. This spares most lines a second parse.
        let mut words = words(line);
        if !words.next().is_some_and(|first| first.eq_ignore_ascii_case("FOR"))
            && words.nth(1).is_some()
        {
            return Self::Plain;
        }
        match syntax::parse(Rule::structure, line)
            .ok()
            .and_then(|mut nodes| nodes.next())
            .map(|node| node.rule())
        {
            Some(Rule::closes_block) => Self::Closes,
            Some(Rule::opens_loop) => Self::Opens(Block::Loop),
            Some(Rule::opens_numbers) => Self::Opens(Block::Numbers),
            Some(Rule::opens_words) => Self::Opens(Block::Words),
            _ => Self::Plain,
        }
    }
}

/// A statement, and what is wrong with it if its shape already rules out running it.
#[derive(Debug)]
pub struct Piece<'a> {
    pub statement: Statement<'a>,
    pub fault: Option<Diagnostic>,
}

/// The block being gathered.
#[derive(Debug)]
struct Open {
    line: usize,
    written: String,
    /// Loops still open, the outermost included.
    loops: usize,
    /// The block of rows still open, which is innermost as rows hold no blocks.
    rows: Option<Block>,
    is_loop: bool,
    fault: Option<Diagnostic>,
}

impl Open {
    fn into_piece(self) -> Piece<'static> {
        let statement =
            Statement { line: self.line, written: Cow::Owned(self.written), is_loop: self.is_loop };
        Piece { statement, fault: self.fault }
    }

    fn abandon(mut self, help: String) -> Piece<'static> {
        self.fault.get_or_insert(
            Diagnostic::error("script::unclosed_block", "this block has no END").with_help(help),
        );
        self.into_piece()
    }

    fn append(&mut self, line: &str) {
        if self.written.len() + line.len() >= limits::WHOLE_BYTES {
            self.fault.get_or_insert_with(|| ExpansionError::BlockTooLong.explain());
        } else if self.fault.is_none() {
            self.written.extend([line, "\n"]);
        }
    }
}

/// Turns lines into statements as soon as they are complete.
#[derive(Debug, Default)]
pub struct Assembler {
    open: Option<Open>,
}

impl Assembler {
    /// Whether a block is waiting for its `END`.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether the next line is a row of data and not a command.
    pub fn wants_rows(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.rows.is_some())
    }

    /// Takes the next line. It can complete two pieces, if it is a command that cuts a block short.
    pub fn push<'a>(&mut self, number: usize, line: &'a str) -> [Option<Piece<'a>>; 2] {
        let Some(open) = &mut self.open else { return [self.start(number, line), None] };
        if open.rows == Some(Block::Numbers) && is_command(line) {
            open.rows = None;
            if open.loops == 0 {
                let help =
                    format!("put END after its last row, before the command on line {number}");
                return [self.open.take().map(|open| open.abandon(help)), self.start(number, line)];
            }
        }
        let could_close = || trim(line).eq_ignore_ascii_case("END");
        match if open.rows.is_none() || could_close() { Shape::of(line) } else { Shape::Plain } {
            Shape::Closes if open.rows.is_some() => open.rows = None,
            Shape::Closes => open.loops -= 1,
            _ if open.rows.is_some() => {}
            Shape::Opens(Block::Loop) => open.loops += 1,
            Shape::Opens(rows) => open.rows = Some(rows),
            Shape::Plain => {}
        }
        if open.loops == 0 && open.rows.is_none() {
            return [self.open.take().map(Open::into_piece), None];
        }
        open.append(line);
        [None, None]
    }

    /// Makes the open block fail when it reaches its `END`, and says whether there is one.
    pub fn spoil(&mut self, fault: &Diagnostic) -> bool {
        self.open.as_mut().map(|open| open.fault.get_or_insert_with(|| fault.clone())).is_some()
    }

    /// The block left open when the lines ran out, if any.
    pub fn finish(&mut self) -> Option<Piece<'static>> {
        self.open.take().map(|open| {
            open.abandon("put END on a line of its own after the block's last line".into())
        })
    }

    fn start<'a>(&mut self, number: usize, line: &'a str) -> Option<Piece<'a>> {
        if is_silent(line) {
            return None;
        }
        let fault = match Shape::of(line) {
            Shape::Plain => None,
            Shape::Closes => Some(
                Diagnostic::error("script::stray_end", "this END has no block to close").with_help(
                    "a block opens with FOR, or with nothing after keywords such as `BOARD GRID`",
                ),
            ),
            Shape::Opens(block) => {
                let is_loop = block == Block::Loop;
                let (loops, rows) = (usize::from(is_loop), Some(block).filter(|_| !is_loop));
                self.open = Some(Open {
                    line: number,
                    written: format!("{line}\n"),
                    loops,
                    rows,
                    is_loop,
                    fault: None,
                });
                return None;
            }
        };
        Some(Piece { statement: Statement::single(number, line), fault })
    }
}

/// Whether a line is blank or a comment.
pub fn is_silent(line: &str) -> bool {
    trim(line).chars().next().is_none_or(|first| first == '#')
}

fn is_command(line: &str) -> bool {
    trim(line).starts_with(char::is_alphabetic) && syntax::matches(Rule::starts_command, line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assemble(script: &str) -> Vec<(usize, String, Option<&'static str>)> {
        let mut assembler = Assembler::default();
        let mut pieces: Vec<_> = (1..)
            .zip(script.lines())
            .flat_map(|(number, line)| assembler.push(number, line))
            .collect();
        pieces.push(assembler.finish());
        let summary = |piece: Piece| {
            (
                piece.statement.line,
                piece.statement.written.into(),
                piece.fault.map(|fault| fault.code),
            )
        };
        pieces.into_iter().flatten().map(summary).collect()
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
