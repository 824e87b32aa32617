//! What a handler may ask of the world outside the state.

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;
use serde::Serialize;

use super::{Change, Kind, State};
use crate::files::Lines;
use crate::render::{Report, Text};
use crate::script::{Source, Variables};
use crate::search::{Budget, Cancel, Random, Seeds, Stopped};
use crate::syntax::{Diagnostic, Severity};

/// Shows the current puzzle of a kind until the user leaves, and returns what they changed.
pub type Player = fn(Kind, &State, &mut Context) -> Result<Option<Change>, Diagnostic>;

/// The options that change what commands do.
#[derive(Debug, Clone)]
pub struct Settings {
    pub strict: bool,
    pub time_limit: Option<Duration>,
    pub threads: Option<usize>,
    pub today: Option<Date>,
    /// The scripts on the command line, which nothing may replace.
    pub scripts: Vec<PathBuf>,
    pub cancel: Cancel,
    /// The full-screen view, if the front end has a terminal for it, and whether it may use colour.
    pub player: Option<Player>,
    pub colour: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            strict: false,
            time_limit: Some(Duration::from_secs(60)),
            threads: None,
            today: None,
            scripts: Vec::new(),
            cancel: Cancel::default(),
            player: None,
            colour: false,
        }
    }
}

impl Settings {
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// Asked afresh each time, as a REPL can stay open past midnight.
    pub fn today(&self) -> Date {
        self.today.unwrap_or_else(|| jiff::ZonedDateTime::now().date())
    }
}

/// The interpreter, as a handler sees it.
pub trait Host {
    /// Commits and prints what is waiting, and shows `label` if the work that follows is slow.
    fn begin_work(&mut self, label: &'static str);
    fn set_progress(&mut self, done: u64, total: u64);
    /// Prints part of a batch's answer. Says whether the batch should go on.
    fn emit(&mut self, report: &dyn Report, fault: Option<Diagnostic>) -> bool;
    /// Whether each item of a batch needs a record of its own.
    fn wants_records(&self) -> bool;
    fn flush(&mut self);
    /// The text that the last command printed.
    fn last_output(&self) -> &str;
    /// What `UNDO` would change.
    fn next_undo(&self) -> Option<&'static str>;
    /// Checks that one more loop, of this many passes and bytes, or one more include, is within the limits.
    fn check_nesting(&mut self, passes: u64, bytes: usize) -> Result<(), Diagnostic>;
    /// Whether this script is being run now, at any depth of `INCLUDE`.
    fn is_running(&self, path: &Path) -> bool;
}

/// One command's view of the run.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub source: &'a Source,
    pub variables: &'a Variables,
    pub host: &'a mut dyn Host,
    /// A copy, which the interpreter keeps only if the command succeeds.
    pub seeds: Seeds,
    pub warnings: Vec<Diagnostic>,
}

impl Context<'_> {
    pub fn warn(&mut self, diagnostic: Diagnostic) {
        let severity = if self.settings.strict { Severity::Error } else { Severity::Warning };
        self.warnings.push(diagnostic.with_severity(severity));
    }

    /// For a handler that changes the catalogue itself, and so must know in time to undo that.
    pub fn fail_if_strict(&mut self) -> Result<(), Diagnostic> {
        self.warnings.pop_if(|_| self.settings.strict).map_or(Ok(()), Err)
    }

    pub fn random(&mut self) -> Random {
        self.seeds.generator()
    }

    /// Prints the next items of a batch, and any `fault` of theirs. An error here ends the batch unreported.
    pub fn emit<R: Report + Serialize>(
        &mut self,
        items: &[R],
        fault: Option<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let goes_on = match self.host.wants_records() {
            true => items.iter().all(|item| self.host.emit(item, fault.clone())),
            false => self.host.emit(&Run(items), fault),
        };
        if goes_on { Ok(()) } else { Err(Stopped::Cancelled.into()) }
    }

    /// Shows how far through a file the work is.
    pub fn show_progress(&mut self, lines: &Lines) {
        lines.progress().into_iter().for_each(|(done, total)| self.host.set_progress(done, total));
    }

    /// Announces work that may be slow, and starts its clock.
    pub fn work(&mut self, label: &'static str) -> Budget {
        self.host.begin_work(label);
        Budget::new(self.settings.cancel.clone(), self.settings.time_limit)
    }
}

/// Many items as one report, so that printing them costs no allocation each.
#[derive(Serialize)]
struct Run<'a, R>(&'a [R]);

impl<R: Report + Serialize> Report for Run<'_, R> {
    fn write(&self, text: &mut Text) {
        self.0.iter().for_each(|item| item.write(text));
    }
}
