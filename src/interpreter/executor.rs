//! One command: fill it in, parse it, have it attempted, and apply its effect.

use std::ops::ControlFlow::{Break, Continue};

use super::advice;
use super::call_site::CallSite;
use super::ending::{Ending, Flow, Halt, Next};
use super::event::{Listener, Status};
use super::history::History;
use super::last_output::LastOutput;
use super::options::Options;
use super::outbox::{Message, Outbox};
use super::skipped_saves::SkippedSaves;
use super::stack::Stack;
use crate::commands::{self, Command, Malformed, reference};
use crate::handler::{Effect, Settings, State, Trait};
use crate::script::{
    Binding, Filling, Parsed, Procedures, Scope, Template, Variables, is_blank_or_comment,
    pasted_result_name, result_name,
};
use crate::search::Seeds;
use crate::syntax::Diagnostic;
use crate::value::Value;

/// Everything that lasts from one statement to the next.
pub struct Executor {
    pub settings: Settings,
    pub bail: bool,
    pub check_only: bool,
    pub state: State,
    pub variables: Variables,
    pub procedures: Procedures,
    pub stack: Stack,
    pub outbox: Outbox,
    pub history: History,
    pub skipped_saves: SkippedSaves,
    pub seeds: Seeds,
    pub last_output: LastOutput,
    /// How many times anything but the catalogue's rows has been changed.
    pub changes_made: u64,
    /// Whether the note that `CARREL_LIBRARY` is ignored is yet to be given.
    owes_library_note: bool,
    /// Whether the run changed a catalogue file that it has since left.
    has_changed_earlier_file: bool,
}

impl Executor {
    pub fn new(options: Options, listener: Box<dyn Listener>) -> Self {
        let settings = options.settings.clone();
        let mut variables = Variables::new(move || settings.today());
        for (name, value) in options.variables {
            variables.fix(&name, &value);
        }
        Self {
            settings: options.settings,
            bail: options.bail,
            check_only: options.check_only,
            state: State::default(),
            variables,
            procedures: Procedures::default(),
            stack: Stack::default(),
            outbox: Outbox::new(listener),
            history: History::default(),
            skipped_saves: SkippedSaves::default(),
            seeds: options.seed.map_or_else(Seeds::fresh, Seeds::new),
            last_output: LastOutput::default(),
            changes_made: 0,
            owes_library_note: options.ignores_library_variable && !options.check_only,
            has_changed_earlier_file: false,
        }
    }

    /// What an expression can see.
    pub fn scope(&mut self) -> Scope<'_> {
        Scope { variables: &self.variables, seeds: &mut self.seeds }
    }

    /// Works out a command's `${…}`, and runs it.
    pub fn execute(&mut self, site: CallSite, command: &Parsed<Template>) -> Flow<Next> {
        match command.form().and_then(|template| template.evaluate(&mut self.scope())) {
            Ok(fillings) => self.execute_filled(site, &fillings),
            Err(error) => {
                let ending = Ending::of_fault(&error);
                self.refuse(&site.identified(), error, ending)?;
                Continue(Next::FollowingLine)
            }
        }
    }

    pub fn execute_filled(&mut self, site: CallSite, fillings: &[Filling]) -> Flow<Next> {
        let expansion = match commands::expand(&site.written.text, fillings) {
            Ok(expansion) => expansion,
            Err(error) => {
                // In a loop of fixed length, pasted text may be too long on some passes only.
                let may_run_away = self.stack.is_open_ended()
                    || fillings.iter().any(|filling| !filling.binding.is_typed);
                let ending = if may_run_away { Ending::of_fault(&error) } else { Ending::Failed };
                self.refuse(&site.identified(), error, ending)?;
                return Continue(Next::FollowingLine);
            }
        };
        if !fillings.is_empty() && is_blank_or_comment(expansion.masked.mask()) {
            return Continue(Next::FollowingLine);
        }
        let site = CallSite { expansion: Some(&expansion), ..site };
        match commands::parse(&expansion) {
            Ok(command) => {
                let site = CallSite { spec: Some(command.spec), inner: command.inner, ..site };
                self.run(&site, command)
            }
            Err(Malformed { spec, error }) => {
                let inner = commands::inner_spec(site.head());
                self.refuse(&CallSite { spec, inner, ..site }, error, Ending::Failed)?;
                Continue(Next::FollowingLine)
            }
        }
    }

    /// Gives a warning about a line itself. Under `--strict` it ends the script, as later lines
    /// share the fault.
    pub fn warn_about_line(&mut self, site: &CallSite, warning: Diagnostic) -> Flow {
        let placed = site.place(self.settings.judge(warning), &self.stack);
        if self.settings.strict {
            self.outbox.post(Message::failure(site.origin(), placed));
            return Break(Halt::Failed);
        }
        self.flush()?;
        self.outbox.send_warning(placed);
        Continue(())
    }

    /// Gives a warning or a note that belongs to no result.
    pub fn warn(&mut self, site: &CallSite, diagnostic: Diagnostic) -> Flow {
        self.outbox.post(Message {
            diagnostics: vec![site.place(diagnostic, &self.stack)],
            status: Some(Status::Checked),
            ..Message::empty(site.origin())
        });
        self.checkpoint()
    }

    /// Gives a note that goes with the next result, so that a program which reads one answer for
    /// each line keeps in step. `check` has no results, so there the note stands alone.
    pub fn note_ahead(&mut self, site: &CallSite, note: Diagnostic) {
        self.outbox.post(Message {
            diagnostics: vec![site.place(note, &self.stack)],
            status: self.check_only.then_some(Status::Checked),
            ..Message::empty(site.origin())
        });
    }

    pub fn set_variable(&mut self, name: &str, binding: Binding) {
        self.changes_made += 1;
        self.history.record_assignment();
        self.variables.assign(name, binding);
    }

    /// Commits the catalogue, and has everything shown.
    pub fn flush(&mut self) -> Flow {
        self.outbox.flush(&self.state.catalogue);
        self.check_for_halt()
    }

    /// Flushes if that is due, and decides whether to go on.
    pub fn checkpoint(&mut self) -> Flow {
        self.outbox.flush_if_due(&self.state.catalogue);
        self.check_for_halt()
    }

    fn check_for_halt(&self) -> Flow {
        // A run that has changed a file goes on to any next statement, to say where it stops.
        if self.outbox.is_closed() && !self.has_changed_catalogue_file() {
            Break(Halt::OutputClosed)
        } else if self.settings.cancel.is_raised() {
            Break(Halt::Interrupted)
        } else if self.bail && self.outbox.errors() > 0 {
            Break(Halt::Failed)
        } else {
            Continue(())
        }
    }

    fn has_changed_catalogue_file(&self) -> bool {
        self.has_changed_earlier_file || self.state.catalogue.has_changed_file()
    }

    /// Stops before a statement if nobody is reading, and warns if that leaves a job half done.
    fn stop_if_output_closed(&mut self, site: &CallSite) -> Flow {
        if !self.outbox.is_closed() {
            return Continue(());
        }
        if self.has_changed_catalogue_file() {
            let warning = self.settings.judge(advice::stopped_by_closed_output());
            self.outbox.report_while_closed(site.place(warning, &self.stack));
        }
        Break(Halt::OutputClosed)
    }

    /// Reports a statement that cannot be run at all.
    pub fn refuse(&mut self, site: &CallSite, mut error: Diagnostic, ending: Ending) -> Flow {
        self.stop_if_output_closed(site)?;
        if site.may_be_misspelt_opening() {
            error = advice::explain_ending(error);
        }
        self.last_output.clear();
        self.outbox.post(Message::failure(site.origin(), site.place(error, &self.stack)));
        self.conclude(site, ending).map_continue(drop)
    }

    fn run(&mut self, site: &CallSite, command: Command) -> Flow<Next> {
        if self.state.catalogue.is_in_group() && !site.command_has(Trait::JoinsTransaction) {
            self.refuse(site, advice::cannot_join_group(), Ending::Failed)?;
            return Continue(Next::FollowingLine);
        }
        let can_run_in_transaction =
            site.command_has(Trait::JoinsTransaction) || site.command_has(Trait::IgnoresCatalogue);
        if self.state.catalogue.has_uncommitted_changes() && !can_run_in_transaction {
            self.flush()?;
        }
        self.stop_if_output_closed(site)?;
        if !site.command_has(Trait::ReadsLastOutput) {
            self.last_output.clear();
        }
        let (ending, mut diagnostics) = self.attempt(site, command.parsed);
        if self.owes_library_note && self.uses_catalogue_in_memory(site) {
            self.owes_library_note = false;
            diagnostics.push(advice::library_variable_ignored());
        }
        self.report(site, &ending, diagnostics);
        self.conclude(site, ending)
    }

    fn uses_catalogue_in_memory(&self, site: &CallSite) -> bool {
        let chooses_catalogue = site.command_has(Trait::EndsScriptOnFailure);
        self.state.catalogue.path().is_none()
            && site.acting().is_some_and(reference::is_library_command)
            && !chooses_catalogue
    }

    /// Applies the effect of a command that has been reported, and decides what comes next.
    fn conclude(&mut self, site: &CallSite, ending: Ending) -> Flow<Next> {
        if ending.status() != Status::Succeeded {
            self.clear_result_variable(site);
        }
        let ends_script = site.ends_script_on_failure() && !self.check_only;
        let next = match ending {
            Ending::Succeeded { effect, .. } => self.apply(effect),
            Ending::Failed | Ending::PastLimit if ends_script => Break(Halt::Failed),
            Ending::PastLimit if self.stack.is_in_loop_or_call() => Break(Halt::LoopsEnded),
            Ending::Checked | Ending::CutShort | Ending::Failed | Ending::PastLimit => {
                Continue(Next::FollowingLine)
            }
        };
        self.checkpoint()?;
        next
    }

    /// After `LET name FROM` has failed, the name must not keep an earlier result.
    fn clear_result_variable(&mut self, site: &CallSite) {
        let name = match site.expansion {
            Some(_) if site.spec != Some(&commands::LET) => None,
            Some(_) => result_name(site.head()).map(str::to_owned),
            None => pasted_result_name(site.head(), &self.variables),
        };
        if let Some(name) = name
            && let Ok(null) = self.variables.binding_after_let(&name, Binding::data(Value::Null))
        {
            self.set_variable(&name, null);
        }
    }

    fn apply(&mut self, effect: Effect) -> Flow<Next> {
        if effect.is_change() {
            self.changes_made += 1;
        }
        self.history.record_effect(&effect);
        match effect {
            Effect::None | Effect::Write(_) => {}
            Effect::Change(change) => self.history.apply(*change, &mut self.state),
            Effect::PuzzleSaved(kind) => {
                self.state.unsaved_puzzles.remove(&kind);
            }
            Effect::Progress(progress) => self.state.progress = *progress,
            Effect::Catalogue(catalogue) => {
                self.has_changed_earlier_file = self.has_changed_catalogue_file();
                self.state.catalogue = *catalogue;
            }
            Effect::Words(words) => self.state.set_words(words),
            Effect::Alphabet(alphabet) => self.state.set_alphabet(&alphabet),
            Effect::EditWords(edit, words) => self.state.words.edit(edit, words),
            Effect::MergeWords(words) => self.state.words.record(words),
            Effect::WordsSaved => self.state.words.has_unsaved_edits = false,
            Effect::Booklet(edit) => edit.apply(&mut self.state),
            Effect::Prompt(request) => self.state.prompt_requests.add(request),
            Effect::Undo => self.history.undo(&mut self.state),
            Effect::Seed(seed) => self.seeds = Seeds::new(seed),
            Effect::Let { name, binding } => self.set_variable(&name, binding),
            Effect::Define(procedure) => self.procedures.define(procedure),
            Effect::Both(effects) => {
                let [first, second] = *effects;
                self.apply(first)?;
                return self.apply(second);
            }
            Effect::Loop(repeat) => return Continue(Next::Loop(repeat)),
            Effect::Include(script) => return Continue(Next::Include(script)),
            Effect::Call(call) => return Continue(Next::Call(call)),
            Effect::Quit => return Break(Halt::Quit),
        }
        Continue(Next::FollowingLine)
    }
}
