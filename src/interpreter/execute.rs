//! One statement: parse it, run it, check its warnings, apply its effect, report it.

use std::ops::ControlFlow::{Break, Continue};

use super::host::{Running, Site};
use super::output::Said;
use super::{Flow, Halt, Interpreter};
use crate::commands::{Command, Context, Effect, Outcome, Reply};
use crate::files::StagedFile;
use crate::script::{Piece, Source, Statement, is_silent};
use crate::search::Seeds;
use crate::syntax::{Diagnostic, Severity};

/// A statement that has been through its handler.
#[derive(Default)]
struct Attempt {
    /// None if it failed, or was only checked.
    outcome: Option<Outcome>,
    diagnostics: Vec<Diagnostic>,
    uses_catalogue: bool,
    keeps_last_output: bool,
    /// What a failure does to the rest of the run, beyond the usual.
    halt: Option<Halt>,
}

impl Attempt {
    fn failed(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic], ..Self::default() }
    }
}

impl Interpreter {
    pub(super) fn execute(&mut self, source: &Source, Piece { statement, fault }: Piece) -> Flow {
        let errors = self.errors();
        let expanded = match fault.map_or_else(
            || statement.expand(&self.variables),
            |fault| Err((fault, statement.whole_head())),
        ) {
            Ok(expanded) if is_silent(&expanded) => return Continue(()),
            Ok(expanded) => expanded,
            Err((diagnostic, excerpt)) => {
                let site = Site { source, statement: &statement, expanded: &statement.written };
                self.outbox.forget_last_output();
                self.outbox.post(
                    &site,
                    Said::Nothing,
                    &[site.notice_at(diagnostic, excerpt, &self.trail)],
                    false,
                );
                self.settle(errors)?;
                return self.after_failure(&site, None);
            }
        };
        let site = Site { source, statement: &statement, expanded: &expanded };
        let command = Command::parse(&expanded);
        if self.state.catalogue.has_uncommitted_changes()
            && command.as_ref().is_ok_and(|command| !command.joins_transaction())
        {
            self.flush()?;
        }
        let mut attempt =
            command.map_or_else(Attempt::failed, |command| self.attempt(&site, command));

        let (mut reply, mut effect) =
            attempt.outcome.take().map(|Outcome { reply, effect }| (reply, effect)).unzip();
        if let Some(Effect::Write(files)) =
            effect.take_if(|effect| matches!(effect, Effect::Write(_)))
            && let Err(error) = files.into_iter().try_for_each(StagedFile::replace)
        {
            attempt.diagnostics.push(error.into());
            reply = None;
        }
        let halt = attempt.halt;
        self.report(&site, reply.as_ref(), attempt);
        effect.map_or(Continue(()), |effect| self.apply(effect, source, statement.line))?;
        self.settle(errors)?;
        if reply.is_none() { self.after_failure(&site, halt) } else { Continue(()) }
    }

    fn after_failure(&self, site: &Site, halt: Option<Halt>) -> Flow {
        let is_vital = !self.check_only && site.entry().is_some_and(|entry| entry.is_vital);
        halt.or(is_vital.then_some(Halt::Failed)).map_or(Continue(()), Break)
    }

    fn attempt(&mut self, site: &Site, command: Command) -> Attempt {
        let (uses_catalogue, keeps_last_output) =
            (command.uses_catalogue(), command.keeps_last_output());
        if !keeps_last_output {
            self.outbox.forget_last_output();
        }

        let Self { settings, state, history, variables, trail, outbox, .. } = self;
        let mut host = Running {
            site,
            variables,
            outbox,
            state,
            history,
            trail,
            bail: self.bail,
            is_cut_short: false,
            halt: None,
        };
        let mut context = Context {
            settings,
            source: site.source,
            variables,
            host: &mut host,
            seeds: self.seeds,
            warnings: Vec::new(),
        };
        command.doubt().into_iter().for_each(|doubt| context.warn(doubt));
        let result =
            (!self.check_only || command.shapes_script()).then(|| command.run(state, &mut context));

        let Context { seeds, warnings: mut diagnostics, .. } = context;
        // A batch that the host ended has already said why.
        let result = result.filter(|_| !host.is_cut_short);
        let outcome =
            result.and_then(|result| result.map_err(|error| diagnostics.push(error)).ok());
        let outcome = outcome.filter(|_| {
            diagnostics.iter().all(|diagnostic| diagnostic.severity == Severity::Warning)
        });
        if outcome.is_some() {
            self.seeds = seeds;
        }
        let halt = host.halt;
        self.outbox.end_work();
        Attempt { outcome, diagnostics, uses_catalogue, keeps_last_output, halt }
    }

    fn report(&mut self, site: &Site, reply: Option<&Reply>, attempt: Attempt) {
        let notice = |diagnostic| site.notice(diagnostic, &self.variables, &self.trail);
        let notices: Vec<_> = attempt.diagnostics.into_iter().map(notice).collect();
        if self.check_only && notices.is_empty() {
            return;
        }
        if reply.is_none() && !attempt.keeps_last_output {
            self.outbox.forget_last_output();
        }
        let is_covered = reply.is_some()
            && attempt.uses_catalogue
            && self.state.catalogue.has_uncommitted_changes();
        self.outbox.post(site, reply.map_or(Said::Nothing, Said::from), &notices, is_covered);
    }

    fn apply(&mut self, effect: Effect, source: &Source, line: usize) -> Flow {
        match effect {
            Effect::None | Effect::Write(_) => {}
            Effect::Change(change) => self.history.apply(*change, &mut self.state),
            Effect::Catalogue(catalogue) => self.state.catalogue = *catalogue,
            Effect::Words(words) => self.state.words = words,
            Effect::Booklet(edit) => edit.apply(&mut self.state.booklet),
            Effect::Undo => self.history.undo(&mut self.state),
            Effect::Seed(seed) => self.seeds = Seeds::new(seed),
            Effect::Let { name, value } => self.variables.assign(&name, value),
            Effect::Repeat(repeat) => return self.repeat(source, line, *repeat),
            Effect::Include(path, mut lines) => {
                return self.include(source, line, path, &mut lines);
            }
            Effect::Quit => return Break(Halt::Quit),
        }
        Continue(())
    }

    /// Prints what has waited long enough, and decides whether to go on.
    pub(super) fn settle(&mut self, errors_before: usize) -> Flow {
        if self.outbox.is_due(&self.state.catalogue) {
            self.outbox.flush(&self.state.catalogue);
        }
        self.flow_since(errors_before)
    }

    /// A warning about a line itself. Under `--strict` it ends the script, as later lines share the fault.
    pub(super) fn warn_about_line(
        &mut self,
        source: &Source,
        statement: &Statement,
        warning: Diagnostic,
    ) -> Flow {
        let site = Site { source, statement, expanded: &statement.written };
        if self.settings.strict {
            let notice =
                site.notice(warning.with_severity(Severity::Error), &self.variables, &self.trail);
            self.outbox.post(&site, Said::Nothing, &[notice], false);
            return Break(Halt::Failed);
        }
        self.outbox.hold_for_next(site.notice(warning, &self.variables, &self.trail));
        Continue(())
    }
}
