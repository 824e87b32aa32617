//! The language's commands: a folder a family, each parsing, running and documenting its own.

mod board;
mod booklet;
mod codeword;
mod context;
mod crossword;
mod entry;
mod explain;
mod geometry;
mod library;
mod malformed;
mod outcome;
mod paths;
mod puzzle;
pub mod reference;
mod saving;
mod scripting;
mod state;
mod sudoku;
mod words;

pub use codeword::coded;
pub use context::{Context, Host, Settings};
pub use crossword::numbered;
pub use explain::legacy_encoding;
pub use outcome::{Effect, Loop, Outcome, Reply};
pub use state::{Change, Kind, State};

use crate::script::split_head;
use crate::syntax::{self, Diagnostic, Rule};

/// What parsing or running a command gives.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// A statement that is well formed.
pub enum Command {
    Scripting(scripting::Command),
    Library(library::Command),
    Sudoku(sudoku::Command),
    Board(board::Command),
    Geometry(geometry::Command),
    Crossword(crossword::Command),
    Codeword(codeword::Command),
    Words(words::Command),
    Booklet(booklet::Command),
}

impl Command {
    /// Parses a statement whose variables have been expanded. Touches no state and no file.
    pub fn parse(text: &str) -> Result<Self> {
        let (line, _) = split_head(text);
        let mut nodes =
            syntax::parse(Rule::line, line).map_err(|mismatch| malformed::line(line, &mismatch))?;
        let family = nodes.required()?;
        let node = family.arguments().required()?;
        let block = Block { statement: text };
        Ok(match family.rule() {
            Rule::scripting => Self::Scripting(scripting::Command::parse(&node, block)?),
            Rule::library => Self::Library(library::Command::parse(&node)?),
            Rule::sudoku => Self::Sudoku(sudoku::Command::parse(&node, block)?),
            Rule::board => Self::Board(board::Command::parse(&node, block)?),
            Rule::geometry => Self::Geometry(geometry::Command::parse(&node, block)?),
            Rule::crossword => Self::Crossword(crossword::Command::parse(&node, block)?),
            Rule::codeword => Self::Codeword(codeword::Command::parse(&node, block)?),
            Rule::words => Self::Words(words::Command::parse(&node)?),
            Rule::booklet => Self::Booklet(booklet::Command::parse(&node)?),
            _ => return Err(family.unexpected()),
        })
    }

    /// A warning about how the statement was written, which `check` can give too.
    pub fn doubt(&self) -> Option<Diagnostic> {
        match self {
            Self::Sudoku(command) => command.doubt(),
            _ => None,
        }
    }

    /// Whether this decides which lines come next or how they read, so that `check` must follow it.
    pub fn shapes_script(&self) -> bool {
        matches!(self, Self::Scripting(command) if command.shapes_script())
    }

    pub fn uses_catalogue(&self) -> bool {
        matches!(self, Self::Library(_))
    }

    /// Whether this can run while the catalogue's file is locked. It must be quick and open no
    /// files, as on Unix closing any handle to the catalogue would silently drop the lock.
    pub fn joins_transaction(&self) -> bool {
        match self {
            Self::Library(command) => !command.opens_files(),
            Self::Scripting(command) => !matches!(command, scripting::Command::Include(_)),
            _ => false,
        }
    }

    /// Whether the next `EXPECT` looks past this command, to the one before.
    pub fn keeps_last_output(&self) -> bool {
        matches!(self, Self::Scripting(scripting::Command::Expect(_)))
    }

    /// Works out what to say and what to change. Only the catalogue is changed here and now.
    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        match self {
            Self::Scripting(command) => command.run(context),
            Self::Library(command) => command.run(&state.catalogue, context),
            Self::Sudoku(command) => command.run(state, context),
            Self::Board(command) => command.run(state, context),
            Self::Geometry(command) => command.run(state, context),
            Self::Crossword(command) => command.run(state, context),
            Self::Codeword(command) => command.run(state, context),
            Self::Booklet(command) => command.run(state, context),
            Self::Words(command) => command.run(&state.words, context),
        }
    }
}

/// The lines under a command, if it has any.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    statement: &'a str,
}

impl<'a> Block<'a> {
    fn lines(self) -> Result<&'a str> {
        split_head(self.statement).1.ok_or_else(|| {
            Diagnostic::error(
                "script::block_from_variable",
                "this command needs a block, and a variable cannot open one",
            )
            .with_help(
                "write the command's keywords out, with no variable in their place or after them",
            )
        })
    }

    /// Reads the rows with a domain's reader, and points its error at the right one.
    fn read<T, E: syntax::Explain>(
        self,
        reader: impl FnOnce(&'a str) -> Result<T, crate::files::Located<E>>,
    ) -> Result<T> {
        let rows = self.lines()?;
        reader(rows).map_err(|located| explain::within(self.statement.len() - rows.len(), &located))
    }
}
