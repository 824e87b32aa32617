//! Running statements: one path for the REPL, scripts, `-e`, `check` and `test`.

mod execute;
mod flow;
mod history;
mod host;
mod outbox;
mod output;
mod sink;
mod trail;

use std::ops::ControlFlow::{self, Break, Continue};

use history::History;
use outbox::Outbox;
pub use output::{Format, Presentation};
pub use sink::{Capture, Sink, Stream, Terminal};
use trail::Trail;

use crate::commands::{Settings, State};
use crate::domain::library::Catalogue;
use crate::files::{LineError, Lines};
use crate::script::{Assembler, Piece, Source, Statement, Variables};
use crate::search::Seeds;
use crate::syntax::Explain;

/// How to set an interpreter up.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub settings: Settings,
    pub presentation: Presentation,
    /// Stop at the first error.
    pub bail: bool,
    /// Only parse, following loops, includes and variables.
    pub check_only: bool,
    pub seed: Option<u64>,
    pub variables: Vec<(String, String)>,
}

/// Why no more lines are to be run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Quit,
    /// An error under `--bail`, or one that later lines must not run after.
    Failed,
    Interrupted,
    OutputClosed,
    /// Loops went past their limit. This ends them all, and the script goes on.
    LoopsEnded,
}

pub type Flow = ControlFlow<Halt>;

pub struct Interpreter {
    settings: Settings,
    bail: bool,
    check_only: bool,
    state: State,
    history: History,
    variables: Variables,
    seeds: Seeds,
    trail: Trail,
    outbox: Outbox,
}

impl Interpreter {
    pub fn new(options: Options, sink: Box<dyn Sink>) -> Self {
        let settings = options.settings.clone();
        let mut variables = Variables::new(move || settings.today());
        options.variables.into_iter().for_each(|(name, value)| variables.fix(&name, value));
        Self {
            outbox: Outbox::new(options.presentation, sink),
            settings: options.settings,
            bail: options.bail,
            check_only: options.check_only,
            state: State::default(),
            history: History::default(),
            variables,
            seeds: options.seed.map_or_else(Seeds::fresh, Seeds::new),
            trail: Trail::default(),
        }
    }

    pub fn use_catalogue(&mut self, catalogue: Catalogue) {
        self.state.catalogue = catalogue;
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    /// How many errors there have been.
    pub fn errors(&self) -> usize {
        self.outbox.errors()
    }

    /// From now on a person is typing: confirmations show, and no error ends the run.
    pub fn become_interactive(&mut self) {
        self.bail = false;
        self.outbox.become_interactive();
    }

    /// Runs a script to its end, and prints all that it had to say.
    pub fn run(&mut self, source: &Source, lines: &mut Lines) -> Flow {
        let flow = self.run_script(source, lines, None);
        let flushed = self.flush();
        flow?;
        flushed
    }

    /// Takes the next line of a script, and runs whatever that completes.
    pub fn feed(
        &mut self,
        source: &Source,
        assembler: &mut Assembler,
        number: usize,
        line: &str,
    ) -> Flow {
        for piece in assembler.push(number, line).into_iter().flatten() {
            self.execute(source, piece)?;
        }
        // Even a long run of comments must not hold the catalogue's lock, or outlast Ctrl-C.
        if number.is_multiple_of(1024) { self.settle(self.errors()) } else { Continue(()) }
    }

    /// Fails a line that could not be read, or the block that it is in.
    pub fn refuse_line(
        &mut self,
        source: &Source,
        assembler: &mut Assembler,
        number: usize,
        error: &LineError,
    ) -> Flow {
        if assembler.spoil(&error.explain()) {
            return Continue(());
        }
        self.execute(
            source,
            Piece { statement: Statement::single(number, ""), fault: Some(error.explain()) },
        )
    }

    /// Reports the block that was left open, if any.
    pub fn finish(&mut self, source: &Source, assembler: &mut Assembler) -> Flow {
        assembler.finish().map_or(Continue(()), |piece| self.execute(source, piece))
    }

    /// Commits the catalogue, then prints what was waiting on that.
    pub fn flush(&mut self) -> Flow {
        let errors = self.errors();
        self.outbox.flush(&self.state.catalogue);
        self.flow_since(errors)
    }

    fn flow_since(&self, errors: usize) -> Flow {
        if self.outbox.is_closed() {
            Break(Halt::OutputClosed)
        } else if self.settings.cancel.is_raised() {
            Break(Halt::Interrupted)
        } else if self.bail && self.errors() > errors {
            Break(Halt::Failed)
        } else {
            Continue(())
        }
    }
}
