//! The interpreter, and how it reads a script a line at a time.

use std::ops::ControlFlow::Continue;

use super::advice;
use super::call_site::CallSite;
use super::ending::Flow;
use super::event::{Listener, PlacedDiagnostic};
use super::executor::Executor;
use super::knowledge::Knowledge;
use super::last_output::LastOutput;
use super::options::Options;
use super::stack::Frame;
use crate::commands::upgrade_note;
use crate::domain::library::Catalogue;
use crate::files::{FileScope, LineError, Lines};
use crate::handler::{PromptRequests, Settings, State};
use crate::script::{Assembler, Binding, Body, Procedures, Source, Statement, Variables, Written};
use crate::search::Seeds;
use crate::syntax::{Result, ToDiagnostic, legacy_encoding};
use crate::value::Value;

/// Even a long run of comments must not hold the catalogue's lock, or outlast Ctrl-C.
const LINES_BETWEEN_CHECKPOINTS: usize = 1024;

pub struct Interpreter {
    pub(super) executor: Executor,
    /// Only `check` uses this.
    pub(super) knowledge: Knowledge,
    /// Passes of all loops so far, which time the checkpoints.
    pub(super) passes_run: u64,
}

impl Interpreter {
    pub fn new(options: Options, listener: Box<dyn Listener>) -> Self {
        Self {
            executor: Executor::new(options, listener),
            knowledge: Knowledge::default(),
            passes_run: 0,
        }
    }

    pub fn use_catalogue(&mut self, catalogue: Catalogue) {
        if let Some(note) = upgrade_note(&catalogue) {
            self.executor.outbox.send_warning(PlacedDiagnostic::unplaced(note));
        }
        self.executor.state.catalogue = catalogue;
    }

    /// What commands have asked of the prompt since this was last called.
    pub fn take_prompt_requests(&mut self) -> PromptRequests {
        std::mem::take(&mut self.executor.state.prompt_requests)
    }

    pub fn set_file_scope(&mut self, scope: FileScope) {
        self.executor.settings.file_scope = scope;
    }

    pub fn state(&self) -> &State {
        &self.executor.state
    }

    /// What `UNDO` would change.
    pub fn next_undo(&self) -> Option<&'static str> {
        self.executor.history.next_undo()
    }

    pub fn settings(&self) -> &Settings {
        &self.executor.settings
    }

    /// A count that rises whenever a command changes anything but the catalogue's rows.
    pub fn changes_made(&self) -> u64 {
        self.executor.changes_made
    }

    /// Where the next random choices will come from.
    pub fn seeds_mut(&mut self) -> &mut Seeds {
        &mut self.executor.seeds
    }

    /// What the next `EXPECT` will see.
    pub fn last_output_mut(&mut self) -> &mut LastOutput {
        &mut self.executor.last_output
    }

    pub fn variables(&self) -> &Variables {
        &self.executor.variables
    }

    pub fn procedures(&self) -> &Procedures {
        &self.executor.procedures
    }

    /// Sets a variable to data from outside the script, such as the field of a form.
    pub fn bind(&mut self, name: &str, value: Value) -> Result<()> {
        let binding = self.executor.variables.binding_after_let(name, Binding::data(value))?;
        self.executor.set_variable(name, binding);
        Ok(())
    }

    /// Gives back the listener that it had.
    pub fn replace_listener(&mut self, listener: Box<dyn Listener>) -> Box<dyn Listener> {
        self.executor.outbox.replace_listener(listener)
    }

    /// How many errors there have been.
    pub fn errors(&self) -> usize {
        self.executor.outbox.errors()
    }

    /// Goes on with a person at the keyboard, for whom no error ends the run.
    pub fn become_interactive(&mut self, listener: Box<dyn Listener>) {
        self.executor.bail = false;
        // The edits of a script are not lost, as it can be run again.
        self.executor.state.count_edits_as_saved();
        self.replace_listener(listener);
    }

    /// Runs a script to its end, and has all that it said shown.
    pub fn run(&mut self, source: &Source, lines: &mut Lines) -> Flow {
        let frame = Frame::Script { path: source.path.clone() };
        let flow = self.within(frame, |interpreter| {
            interpreter.run_lines(source, lines)?;
            interpreter.check_procedures()
        });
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
        for statement in assembler.push(number, line) {
            self.run_outermost(source, &statement)?;
        }
        if number.is_multiple_of(LINES_BETWEEN_CHECKPOINTS) {
            self.executor.checkpoint()?;
        }
        Continue(())
    }

    /// Fails a line that could not be read, or the block that it is in.
    pub fn feed_unreadable(
        &mut self,
        source: &Source,
        assembler: &mut Assembler,
        number: usize,
        error: &LineError,
    ) -> Flow {
        match assembler.push_unreadable(number, error.to_diagnostic()) {
            Some(statement) => self.run_outermost(source, &statement),
            None => Continue(()),
        }
    }

    /// Commits the catalogue, and has what was waiting on that shown.
    pub fn flush(&mut self) -> Flow {
        self.executor.flush()
    }

    pub(super) fn run_lines(&mut self, source: &Source, lines: &mut Lines) -> Flow {
        let mut assembler = Assembler::default();
        let mut has_warned_of_encoding = false;
        loop {
            // Whoever writes the next line may be waiting for the answer to the last.
            let must_wait = lines.would_block();
            if must_wait {
                self.flush()?;
            }
            let number = lines.number() + 1;
            let read_line = || lines.next_line().map(|line| line.map(str::to_owned));
            let line = match self.executor.settings.cancel.idle_while(must_wait, read_line) {
                Ok(Some(line)) => line,
                Ok(None) => return self.finish(source, assembler),
                Err(error) => {
                    self.feed_unreadable(source, &mut assembler, number, &error)?;
                    continue;
                }
            };
            if lines.legacy_line().is_some() && !has_warned_of_encoding {
                has_warned_of_encoding = true;
                let warning = legacy_encoding(&source.name, number);
                let written = Written::new(number, line.as_str());
                let site = CallSite::new(source, &written).identified();
                self.executor.warn_about_line(&site, warning)?;
            }
            self.feed(source, &mut assembler, number, &line)?;
        }
    }

    /// Reports the block that was left open, if any.
    fn finish(&mut self, source: &Source, mut assembler: Assembler) -> Flow {
        match assembler.finish() {
            Some(statement) => self.run_outermost(source, &statement),
            None => Continue(()),
        }
    }

    /// Runs a statement that is in no block of its script.
    fn run_outermost(&mut self, source: &Source, statement: &Statement) -> Flow {
        if !matches!(statement, Statement::Command(_)) {
            self.note_quoted_variables(source, statement);
        }
        let bytes: usize = statement.bodies().iter().map(|body| body.bytes).sum();
        let holding = self.executor.stack.memory.hold_bytes(bytes);
        let flow = self.run_statement(source, statement);
        self.executor.stack.memory.release(holding);
        flow.map_continue(drop)
    }

    fn note_quoted_variables(&mut self, source: &Source, outermost: &Statement) {
        let inner = outermost.bodies().into_iter().flat_map(Body::descendants);
        for statement in std::iter::once(outermost).chain(inner) {
            for (written, condition) in statement.conditions() {
                if let Some(note) = advice::variable_in_quotes(condition) {
                    self.executor.note_ahead(&CallSite::new(source, written).identified(), note);
                }
            }
        }
    }
}
