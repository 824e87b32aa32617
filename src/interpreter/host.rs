//! The interpreter's side of a running command.

use std::path::Path;

use super::Halt;
use super::history::History;
use super::outbox::Outbox;
use super::output::Said;
use super::trail::Trail;
use crate::commands::{Host, State, reference};
use crate::files::Excerpt;
use crate::render::{Notice, Report};
use crate::script::{Source, Statement, Variables, split_head};
use crate::syntax::{Diagnostic, FileExcerpt};

/// The statement being run, and where it stands.
pub struct Site<'a> {
    pub source: &'a Source,
    pub statement: &'a Statement<'a>,
    pub expanded: &'a str,
}

impl Site<'_> {
    /// The command that the statement's keywords name, even if the rest is malformed.
    pub fn entry(&self) -> Option<&'static reference::Entry> {
        reference::identify(split_head(self.expanded).0).map(|(entry, _)| entry)
    }

    pub fn notice(&self, diagnostic: Diagnostic, variables: &Variables, trail: &Trail) -> Notice {
        let excerpt = self.statement.locate(self.expanded, diagnostic.span.as_ref(), variables);
        self.notice_at(diagnostic, excerpt, trail)
    }

    pub fn notice_at(&self, diagnostic: Diagnostic, excerpt: Excerpt, trail: &Trail) -> Notice {
        Notice {
            diagnostic,
            place: Some(FileExcerpt { file: self.source.name.to_string(), excerpt }),
            trail: trail.describe(),
        }
    }
}

pub struct Running<'a> {
    pub site: &'a Site<'a>,
    pub variables: &'a Variables,
    pub outbox: &'a mut Outbox,
    pub state: &'a State,
    pub history: &'a History,
    pub trail: &'a Trail,
    pub bail: bool,
    /// Whether a batch was told to stop.
    pub is_cut_short: bool,
    pub halt: Option<Halt>,
}

impl Host for Running<'_> {
    fn begin_work(&mut self, label: &'static str) {
        self.flush();
        self.outbox.begin_work(label);
    }

    fn emit(&mut self, report: &dyn Report, fault: Option<Diagnostic>) -> bool {
        let notice = fault.map(|fault| self.site.notice(fault, self.variables, self.trail));
        self.outbox.post(self.site, Said::Answer(report), notice.as_slice(), false);
        if self.outbox.is_due(&self.state.catalogue) {
            self.flush();
        }
        self.is_cut_short |= self.outbox.is_closed() || (self.bail && notice.is_some());
        !self.is_cut_short
    }

    fn wants_records(&self) -> bool {
        self.outbox.is_json()
    }

    fn flush(&mut self) {
        self.outbox.flush(&self.state.catalogue);
    }

    fn set_progress(&mut self, done: u64, total: u64) {
        self.outbox.set_progress(done, total);
    }

    fn last_output(&self) -> &str {
        self.outbox.last_output()
    }

    fn next_undo(&self) -> Option<&'static str> {
        self.history.next_undo()
    }

    fn check_nesting(&mut self, passes: u64, bytes: usize) -> Result<(), Diagnostic> {
        // Left to run, the loops round this one would repeat the error on every pass.
        self.trail
            .check_room(passes, bytes)
            .inspect_err(|_| self.halt = self.trail.is_in_loop().then_some(Halt::LoopsEnded))
    }

    fn is_running(&self, path: &Path) -> bool {
        self.trail.is_running(path)
    }
}
