//! What a handler may ask of the world outside the state.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;

use super::file_tray::FileTray;
use super::outcome::{Outcome, Reply};
use super::state::{Change, PuzzleKind, State};
use crate::files::{FileScope, Lines};
use crate::game::SolverProgress;
use crate::render::{Batch, Report};
use crate::script::{Body, Procedures, Source, Variables};
use crate::search::{Budget, Cancel, Random, Seeds};
use crate::syntax::{Diagnostic, Result, Severity, Spanned};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Shows the current puzzle of a kind until the user leaves, and returns what they did.
pub type Player = fn(PuzzleKind, &State, &mut Context) -> Result<PlayResult>;

pub struct PlayResult {
    /// The change to the puzzle itself, if there is one.
    pub change: Option<Change>,
    /// The progress in all the puzzles.
    pub progress: SolverProgress,
    /// Whether a solver has left any entries in this one.
    pub is_begun: bool,
}

/// The options that change what commands do.
#[derive(Debug, Clone)]
pub struct Settings {
    /// Whether a warning is an error.
    pub strict: bool,
    /// For each search.
    pub time_limit: Option<Duration>,
    /// All cores unless given.
    pub threads: Option<usize>,
    /// The clock's date unless given.
    pub today: Option<Date>,
    /// The scripts on the command line, which nothing may replace.
    pub scripts: Vec<PathBuf>,
    /// The files that commands may read and write.
    pub file_scope: FileScope,
    pub file_tray: FileTray,
    pub cancel: Cancel,
    /// The full-screen view, if the front end has a terminal for it.
    pub player: Option<Player>,
    /// Whether the full-screen view may use colour.
    pub colour: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            strict: false,
            time_limit: Some(DEFAULT_TIME_LIMIT),
            threads: None,
            today: None,
            scripts: Vec::new(),
            file_scope: FileScope::Anywhere,
            file_tray: FileTray::default(),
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

    /// Makes a warning an error under `--strict`.
    pub fn judge(&self, warning: Diagnostic) -> Diagnostic {
        if self.strict { warning.with_severity(Severity::Error) } else { warning }
    }

    /// Asked afresh each time, as a REPL can stay open past midnight.
    pub fn today(&self) -> Date {
        self.today.unwrap_or_else(|| jiff::ZonedDateTime::now().date())
    }
}

/// The interpreter, as a handler sees it.
pub trait Host {
    /// Commits and shows what is waiting, and announces work that may be slow.
    fn begin_work(&mut self, label: &'static str);
    fn set_progress(&mut self, done: u64, total: u64);
    /// Hands on the next results of a batch, with the error that they share if they are failures.
    /// Breaks if the batch is to stop.
    fn emit(&mut self, results: Box<dyn Batch>, error: Option<Diagnostic>) -> ControlFlow<()>;
    /// Reports only that error, for results that a [`Collector`] has taken.
    fn report_failed_items(&mut self, error: Diagnostic) -> ControlFlow<()>;
    /// Commits and shows what is waiting.
    fn flush(&mut self);
    /// The text that the last command printed.
    fn last_output(&mut self) -> &str;
    /// What `UNDO` would change.
    fn next_undo(&self) -> Option<&'static str>;
    /// What else has changed since then, which `UNDO` does not cover.
    fn changed_beyond_undo(&self) -> Vec<&'static str>;
    /// Whether `check` has passed over a line that saves this file.
    fn has_skipped_saving(&self, path: &Path) -> bool;
    /// Whether this script is being run now, at any depth of `INCLUDE`.
    fn is_running(&self, path: &Path) -> bool;
    /// Whether this is `check`, which must read no table.
    fn is_checking(&self) -> bool;
    /// The statements under this `FOR` or `DEFINE`.
    fn body(&self) -> Rc<Body>;
    fn procedures(&self) -> &Procedures;
    /// A page of the command reference, which lists every family and so stands above them all.
    fn help(&self, topic: Option<Spanned<String>>) -> Result<Outcome>;
}

/// Takes a batch's results in place of the front end, for `LET … FROM` or `WRITE`.
pub trait Collector {
    fn collect(&mut self, report: &dyn Report) -> Result<()>;
}

/// One command's view of the run.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub source: &'a Source,
    pub variables: &'a Variables,
    pub host: &'a mut dyn Host,
    /// A copy, which the interpreter keeps only if the command succeeds.
    pub seeds: Seeds,
    /// The warnings and notes so far.
    pub diagnostics: Vec<Diagnostic>,
    pub collector: Option<&'a mut dyn Collector>,
}

/// Why a batch did not reach its end.
pub enum BatchError {
    Failed(Diagnostic),
    /// Nobody is reading any more, or an item failed under `--bail`.
    CutShort,
}

impl<E: Into<Diagnostic>> From<E> for BatchError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Context<'_> {
    /// Says that a result may be wrong or that something is lost.
    pub fn warn(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(self.settings.judge(diagnostic.with_severity(Severity::Warning)));
    }

    /// Warns about a change, and says how to take it back. Under `--strict` the change is not made,
    /// so that help would undo an earlier one.
    pub fn warn_of_change(&mut self, warning: Diagnostic, how_to_undo: &str) {
        if self.settings.strict {
            return self.warn(warning);
        }
        let help = match &warning.help {
            Some(help) => format!("{help} {how_to_undo}"),
            None => how_to_undo.to_owned(),
        };
        self.warn(warning.with_help(help));
    }

    /// Gives advice about something that works.
    pub fn note(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic.with_severity(Severity::Note));
    }

    /// Fails if `--strict` has made a warning an error. A handler that changes the catalogue must
    /// know that in time to roll the change back.
    pub fn fail_if_strict(&mut self) -> Result<()> {
        match self.diagnostics.iter().rposition(Diagnostic::is_error) {
            Some(index) => Err(self.diagnostics.remove(index)),
            None => Ok(()),
        }
    }

    pub fn random(&mut self) -> Random {
        self.seeds.generator()
    }

    /// Announces work that may be slow, and starts its clock.
    pub fn begin_work(&mut self, label: &'static str) -> Budget {
        self.host.begin_work(label);
        Budget::new(self.settings.cancel.clone(), self.settings.time_limit)
    }

    /// Shows how far through a file the work is.
    pub fn show_progress(&mut self, lines: &Lines) {
        if let Some(progress) = lines.progress() {
            self.host.set_progress(progress.bytes_read, progress.total_bytes);
        }
    }

    /// Runs a command so that, if it is a batch, its results go to `collector`.
    pub fn collecting<T>(
        &mut self,
        collector: &mut dyn Collector,
        run: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let mut inner = Context {
            settings: self.settings,
            source: self.source,
            variables: self.variables,
            host: &mut *self.host,
            seeds: self.seeds,
            diagnostics: std::mem::take(&mut self.diagnostics),
            collector: Some(collector),
        };
        let outcome = run(&mut inner);
        self.seeds = inner.seeds;
        self.diagnostics = inner.diagnostics;
        outcome
    }

    /// Runs a batch, which hands its results on through [`Context::emit`] as they come.
    pub fn run_batch(
        &mut self,
        batch: impl FnOnce(&mut Self) -> Result<(), BatchError>,
    ) -> Result<Outcome> {
        match batch(self) {
            Ok(()) => Ok(Reply::Streamed.into()),
            Err(BatchError::CutShort) => Ok(Reply::CutShort.into()),
            Err(BatchError::Failed(error)) => Err(error),
        }
    }

    /// Hands on the next results of a batch, with the error that they share if they are failures.
    pub fn emit<R: Report + 'static>(
        &mut self,
        results: Vec<R>,
        error: Option<Diagnostic>,
    ) -> Result<(), BatchError> {
        if results.is_empty() {
            return Ok(());
        }
        self.emit_batch(Box::new(results), error)
    }

    /// The same, for results that are held in a form of their own.
    pub fn emit_batch(
        &mut self,
        results: Box<dyn Batch>,
        error: Option<Diagnostic>,
    ) -> Result<(), BatchError> {
        let flow = match &mut self.collector {
            Some(collector) => {
                for report in results.reports() {
                    collector.collect(report)?;
                }
                match error {
                    Some(error) => self.host.report_failed_items(error),
                    None => ControlFlow::Continue(()),
                }
            }
            None => self.host.emit(results, error),
        };
        match flow {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(BatchError::CutShort),
        }
    }
}
