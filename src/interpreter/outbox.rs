//! Output waits here, in order, until the catalogue changes that it reports are committed.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use super::host::Site;
use super::output::{Format, Origin, Presentation, Printed, Printer, Said};
use super::sink::{Sink, Stream};
use crate::domain::library::Catalogue;
use crate::files::Cause;
use crate::render::{Notice, Progress};
use crate::syntax::{Diagnostic, Explain, Severity};
use crate::text::counted;

const MOST_BYTES: usize = 256 * 1024;
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// A commit costs far more than a write, so commands that need one gather for longer.
const LONGEST_TRANSACTION: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Entry {
    printed: Printed,
    /// Commands whose success depends on the next commit. `printed` is theirs alone.
    covered: Vec<Origin>,
}

pub struct Outbox {
    printer: Printer,
    sink: Box<dyn Sink>,
    entries: Vec<Entry>,
    bytes: usize,
    flushed: Instant,
    /// Warnings about lines, to go out with the next command.
    held: Vec<Notice>,
    progress: Option<Progress>,
    errors: usize,
    is_closed: bool,
}

impl Outbox {
    pub fn new(presentation: Presentation, sink: Box<dyn Sink>) -> Self {
        Self {
            printer: Printer::new(presentation),
            sink,
            entries: Vec::new(),
            bytes: 0,
            flushed: Instant::now(),
            held: Vec::new(),
            progress: None,
            errors: 0,
            is_closed: false,
        }
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether nobody is reading the results any more.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn is_json(&self) -> bool {
        self.printer.presentation.format == Format::Json
    }

    pub fn become_interactive(&mut self) {
        self.printer.presentation.confirmations = true;
    }

    pub fn last_output(&self) -> &str {
        self.printer.last_output()
    }

    pub fn forget_last_output(&mut self) {
        self.printer.forget_last_output();
    }

    pub fn begin_work(&mut self, label: &'static str) {
        if self.printer.presentation.diagnostics_on_terminal && self.progress.is_none() {
            self.progress = Some(Progress::start(label));
        }
    }

    pub fn set_progress(&self, done: u64, total: u64) {
        self.progress.iter().for_each(|progress| progress.set(done, total));
    }

    pub fn end_work(&mut self) {
        self.progress = None;
    }

    /// JSON has no place for a warning outside a command's record, so there it waits for the next.
    pub fn hold_for_next(&mut self, notice: Notice) {
        if self.is_json() {
            self.held.push(notice);
        } else {
            self.append(
                &Origin { file: "".into(), line: 0, command: None },
                Said::Nothing,
                &[notice],
                false,
            );
        }
    }

    /// Queues one command's output. It `is_covered` if a failed commit would make it untrue.
    pub fn post(&mut self, site: &Site, said: Said, notices: &[Notice], is_covered: bool) {
        if self.is_closed {
            return;
        }
        let command = if self.is_json() { site.entry().map(|entry| entry.name) } else { None };
        let origin = Origin { file: site.source.name.clone(), line: site.statement.line, command };
        self.errors +=
            notices.iter().filter(|notice| notice.diagnostic.severity == Severity::Error).count();
        let mut all = std::mem::take(&mut self.held);
        all.extend_from_slice(notices);
        self.append(&origin, said, &all, is_covered);
    }

    fn append(&mut self, origin: &Origin, said: Said, notices: &[Notice], is_covered: bool) {
        let can_join = |last: &mut Entry| {
            last.covered.is_empty() != is_covered
                && (notices.is_empty() || last.printed.results.is_empty())
        };
        let mut entry = self.entries.pop_if(can_join).unwrap_or_default();
        let size = |printed: &Printed| printed.results.len() + printed.diagnostics.len();
        self.bytes -= size(&entry.printed);
        self.printer.print(origin, said, notices, &mut entry.printed);
        self.bytes += size(&entry.printed);
        entry.covered.extend(is_covered.then(|| origin.clone()));
        self.entries.push(entry);
    }

    pub fn is_due(&self, catalogue: &Catalogue) -> bool {
        let (most_bytes, longest) = match catalogue.has_uncommitted_changes() {
            true => (16 * MOST_BYTES, LONGEST_TRANSACTION),
            false => (MOST_BYTES, LONGEST_WAIT),
        };
        self.bytes >= most_bytes
            || self.flushed.elapsed() >= longest
            || catalogue.has_lost_changes()
    }

    /// Commits, then prints.
    pub fn flush(&mut self, catalogue: &Catalogue) {
        if let Err(error) = catalogue.commit() {
            self.fail_covered(&error.explain());
        }
        for Entry { printed, .. } in std::mem::take(&mut self.entries) {
            self.write(Stream::Diagnostics, &printed.diagnostics);
            self.write(Stream::Results, &printed.results);
        }
        self.bytes = 0;
        self.flushed = Instant::now();
    }

    /// Replaces what the covered commands would have said with the news that they were undone.
    fn fail_covered(&mut self, cause: &Diagnostic) {
        let is_json = self.is_json();
        for Entry { printed, covered } in &mut self.entries {
            let (Some(first), Some(last)) = (covered.first(), covered.last()) else { continue };
            let lost = match covered.len() {
                1 => format!("the command at {}:{} was", first.file, first.line),
                count => format!(
                    "{} from {}:{} to {}:{} were",
                    counted(count, "library command"),
                    first.file,
                    first.line,
                    last.file,
                    last.line
                ),
            };
            let error = Diagnostic::error(
                "library::not_saved",
                format!("{lost} not saved: {}", cause.message),
            );
            let notice = [Notice::unplaced(error.with_help(
                "the catalogue is as it was before; mend the cause and run them again",
            ))];
            *printed = Printed::default();
            for origin in &covered[..if is_json { covered.len() } else { 1 }] {
                self.printer.print(origin, Said::Nothing, &notice, printed);
            }
            self.errors += covered.len();
        }
    }

    fn write(&mut self, stream: Stream, text: &str) {
        if text.is_empty() || self.is_closed {
            return;
        }
        let mut write = || self.sink.write(stream, text);
        let written = match &self.progress {
            Some(progress) => progress.suspend(write),
            None => write(),
        };
        let Err(error) = written else { return };
        self.is_closed = stream == Stream::Results;
        if self.is_closed && error.kind() != ErrorKind::BrokenPipe {
            self.errors += 1;
            let error = Diagnostic::error(
                "file::unusable",
                format!("cannot write the results: {}", Cause::from(error)),
            );
            let mut printed = Printed::default();
            self.printer.draw(&Notice::unplaced(error), &mut printed);
            let _ = self.sink.write(Stream::Diagnostics, &printed.diagnostics);
        }
    }
}
