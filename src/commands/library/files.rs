//! Library commands that open, copy, import or export a file.

use serde::Serialize;

use super::listings::LoanRow;
use super::reports::Title;
use crate::commands::paths::PathArgument;
use crate::commands::saving::{not_saved, saving};
use crate::commands::{Context, Effect, Outcome, Result};
use crate::domain::library::{Catalogue, Holding, ImportError, ImportSummary, LibraryError, Sheet};
use crate::files::{self, Excerpt, Lines};
use crate::render::{Report, Text};
use crate::search::Budget;
use crate::syntax::{Diagnostic, Explain, Locate};
use crate::text::{counted, joined};

#[derive(Clone, Copy)]
pub enum Action {
    New,
    Open,
    Backup,
    Import,
    ExportCsv,
    ExportJson,
}

impl Action {
    pub fn run(
        self,
        argument: &PathArgument,
        catalogue: &Catalogue,
        context: &mut Context,
    ) -> Result<Outcome> {
        let (path, span, budget) =
            (argument.resolve(context), &argument.span, context.work("Working on the catalogue"));
        let done =
            |sentence| Outcome::confirmation(Filed { sentence, path: path.display().to_string() });
        let moved_to =
            |new| done("The catalogue is now kept in").with(Effect::Catalogue(Box::new(new)));
        Ok(match self {
            Self::New => moved_to(catalogue.create(&path, &context.settings.cancel).at(span)?),
            Self::Open if catalogue.has_unsaved_books()? => {
                return Err(LibraryError::WouldLoseBooks.into());
            }
            Self::Open => moved_to(Catalogue::open(&path, &context.settings.cancel).at(span)?),
            Self::Backup => {
                catalogue.back_up(&path).at(span).map(|()| done("Copied the catalogue to"))?
            }
            Self::Import => Outcome::answer(import(argument, catalogue, &budget, context)?),
            Self::ExportCsv => {
                if !catalogue.open_loans(None)?.is_empty() {
                    context.warn(not_saved(
                        "the loans",
                        "a .json export lists them, and LIBRARY BACKUP keeps everything",
                    ));
                }
                let holdings = catalogue.select(&budget, |_| true)?;
                saving(vec![
                    argument
                        .stage(context)?
                        .write_with(|out| Holding::write_csv(&holdings, out))
                        .at(span)?,
                ])
            }
            Self::ExportJson => {
                let export = Export {
                    loan_days: catalogue.loan_days()?,
                    books: catalogue
                        .select(&budget, |_| true)?
                        .into_iter()
                        .map(Title::from)
                        .collect(),
                    loans: LoanRow::of(
                        [catalogue.history("")?, catalogue.open_loans(None)?].concat(),
                        context.settings.today(),
                    ),
                };
                let file = argument.stage(context)?.write_with(|out| {
                    serde_json::to_writer_pretty(&mut *out, &export)
                        .map_err(Into::into)
                        .and_then(|()| writeln!(out))
                });
                saving(vec![file.at(span)?])
            }
        })
    }
}

fn import(
    argument: &PathArgument,
    catalogue: &Catalogue,
    budget: &Budget,
    context: &mut Context,
) -> Result<Imported> {
    let blame = |error: ImportError, context: &Context| {
        let excerpt = if let ImportError::Line { line, .. } = error {
            Some(Excerpt::marking(line, "", ""))
        } else {
            None
        };
        argument.blame(error.explain(), excerpt, context)
    };
    if files::sqlite_header(&argument.resolve(context)).is_ok_and(|header| header.is_some()) {
        let error =
            Diagnostic::error("import::nothing", "this is a database, and IMPORT reads CSV or TSV");
        return Err(error.with_help("LIBRARY OPEN opens a catalogue").at(argument.span.clone()));
    }
    let mut sheet = Sheet::open(Lines::open(&argument.resolve(context)).at(&argument.span)?)
        .map_err(|error| blame(error, context))?;
    catalogue.atomically(|| {
        let poll = |sheet: &Sheet| {
            context.show_progress(sheet.lines());
            budget.check_cancelled()
        };
        let summary = catalogue.import(&mut sheet, poll).map_err(|error| blame(error, context))?;
        if let Some(line) = summary.doubtful_authors.first() {
            let message = format!("in {}, starting with line {line}, a comma was taken to part two authors", counted(summary.doubtful_authors.len(), "row"));
            context.warn(Diagnostic::warning("import::doubtful_authors", message).with_help("if it is one name, correct it with LIBRARY RENAME").at(argument.span.clone()));
        }
        let imported = Imported::from(summary);
        argument.note_encoding(sheet.lines().legacy_line(), context);
        if !sheet.names_authors() {
            let message = format!("no column is headed as an author, so every author is unknown; the headers found are: {}", joined(sheet.headers(), ", "));
            context.warn(Diagnostic::warning("import::no_authors", message).with_help("head one column Author, or two Last and First").at(argument.span.clone()));
        }
        if let Some(first) = imported.skipped.first() {
            let message = format!("skipped {}, starting with line {}: {}", counted(imported.skipped.len(), "row"), first.line, first.reason);
            context.warn(Diagnostic::warning("import::skipped_rows", message).at(argument.span.clone()));
        }
        context.fail_if_strict().map(|()| imported)
    })
}

#[derive(Serialize)]
struct Export {
    loan_days: u16,
    books: Vec<Title>,
    loans: Vec<LoanRow>,
}

#[derive(Serialize)]
struct Filed {
    #[serde(skip)]
    sentence: &'static str,
    path: String,
}

impl Report for Filed {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("{} {}.", self.sentence, self.path));
    }
}

#[derive(Serialize)]
struct Skipped {
    line: usize,
    reason: String,
}

#[derive(Serialize)]
struct Imported {
    added: u64,
    already_present: u64,
    skipped: Vec<Skipped>,
    isbns_dropped: u64,
}

impl From<ImportSummary> for Imported {
    fn from(
        ImportSummary { added, already_present, skipped, isbns_dropped, .. }: ImportSummary,
    ) -> Self {
        let skipped = skipped
            .into_iter()
            .map(|(line, reason)| Skipped { line, reason: reason.to_string() })
            .collect();
        Self { added, already_present, skipped, isbns_dropped }
    }
}

impl Report for Imported {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Rows added: {}", self.added))
            .line(format_args!("Already present: {}", self.already_present));
        text.line(format_args!("Skipped: {}", self.skipped.len()));
        self.skipped.iter().for_each(|Skipped { line, reason }| {
            _ = text.line(format_args!("  line {line}: {reason}"))
        });
        if self.isbns_dropped > 0 {
            text.line(format_args!("Mangled ISBNs dropped: {}", self.isbns_dropped));
        }
    }
}
