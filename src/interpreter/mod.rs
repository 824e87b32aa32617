//! Running statements: one path for the REPL, scripts, `-e`, `check` and `test`.

mod execute;
mod history;
mod host;
mod outbox;
mod output;
mod sink;
mod trail;

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;

use history::History;
use outbox::Outbox;
pub use output::{Format, Presentation};
pub use sink::{Capture, Sink, Stream, Terminal};
use trail::{Frame, Trail};

use crate::commands::{Loop, Settings, State, legacy_encoding};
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
        Continue(())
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

    fn run_script(
        &mut self,
        source: &Source,
        lines: &mut Lines,
        included_from: Option<String>,
    ) -> Flow {
        self.trail.push(Frame::Script { path: source.path.clone(), included_from });
        let flow = self.run_lines(source, lines);
        self.trail.pop();
        flow
    }

    fn run_lines(&mut self, source: &Source, lines: &mut Lines) -> Flow {
        let mut assembler = Assembler::default();
        let mut has_warned = false;
        loop {
            let must_wait = lines.would_block();
            if must_wait {
                self.flush()?;
            }
            let number = lines.number() + 1;
            let next = self
                .settings
                .cancel
                .idle_while(must_wait, || lines.next_line().map(|line| line.map(str::to_owned)));
            match next {
                Ok(Some(line)) => {
                    if lines.legacy_line().is_some() && !std::mem::replace(&mut has_warned, true) {
                        self.warn_about_line(
                            source,
                            &Statement::single(number, &line),
                            legacy_encoding(&source.name, number),
                        )?;
                    }
                    self.feed(source, &mut assembler, number, &line)?;
                }
                Ok(None) => return self.finish(source, &mut assembler),
                Err(error) => self.refuse_line(source, &mut assembler, number, &error)?,
            }
        }
    }

    fn include(&mut self, from: &Source, line: usize, path: PathBuf, lines: &mut Lines) -> Flow {
        let source =
            Source { uses_standard_input: from.uses_standard_input, ..Source::file(&path) };
        self.run_script(&source, lines, Some(format!("{}:{line}", from.name)))
    }

    fn repeat(
        &mut self,
        source: &Source,
        line: usize,
        Loop { name, passes, mut values, body }: Loop,
    ) -> Flow {
        let hidden = self.variables.shadow(&name, String::new());
        let flow = (1..=passes).zip(&mut values).try_for_each(|(pass, value)| {
            self.variables.shadow(&name, value.clone());
            self.trail.push(Frame::Pass { name: name.clone(), value, pass, passes, line });
            let mut assembler = Assembler::default();
            let mut lines = (line + 1..).zip(body.lines());
            let mut flow = lines
                .try_for_each(|(number, text)| self.feed(source, &mut assembler, number, text));
            if flow.is_continue() {
                flow = self.finish(source, &mut assembler);
            }
            self.trail.pop();
            flow?;
            self.flow_since(self.errors())
        });
        self.variables.restore(&name, hidden);
        match flow {
            Break(Halt::LoopsEnded) if !self.trail.is_in_loop() => Continue(()),
            flow => flow,
        }
    }
}
