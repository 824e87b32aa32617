//! `LIBRARY IMPORT`: books from a table.

use serde::Serialize;

use super::errors::ImportCode;
use super::files::WORKING;
use crate::domain::library::{Catalogue, ImportError, ImportSummary, Sheet};
use crate::files::{self, Excerpt};
use crate::handler::Parameter::Path;
use crate::handler::{Action, Context, Input, Outcome, PathArgument, Spec, action};
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, Result, Rule};
use crate::text::{counted, joined};

pub const IMPORT: Spec = Spec {
    name: "LIBRARY IMPORT",
    rules: &[Rule::library_import],
    parameters: &[Path("path")],
    summary: "Brings in books from CSV or TSV.",
    details: "It reads spreadsheets with a header row, and exports from Goodreads, LibraryThing, \
        calibre, StoryGraph and Libib. Each title's copies are raised to the number in the file, \
        so a second import changes nothing.",
    example: &[
        "ADD Austen, Jane, Emma",
        "LIBRARY EXPORT books.csv",
        "LIBRARY REMOVE Emma",
        "LIBRARY IMPORT books.csv",
    ],
    traits: &[],
    parse: import,
};

fn import(input: &mut Input) -> Result<Action> {
    let path = input.path()?;
    Ok(action(move |state, context| {
        let summary = import_file(&path, &state.catalogue, context)?;
        Ok(Outcome::answer(ImportReport::from(summary)))
    }))
}

fn import_file(
    path: &PathArgument,
    catalogue: &Catalogue,
    context: &mut Context,
) -> Result<ImportSummary> {
    let budget = context.begin_work(WORKING);
    if files::is_database(&path.resolve(context)) {
        let message = "this is a database, and IMPORT reads CSV or TSV";
        let error = Diagnostic::error(ImportCode::Nothing, message);
        return Err(error.with_help("LIBRARY OPEN opens a catalogue").at(path.span.clone()));
    }
    let mut sheet =
        Sheet::open(path.open(context)?).map_err(|error| blame(error, path, context))?;
    catalogue.atomically(|| {
        let imported = catalogue.import(&mut sheet, |sheet| {
            context.show_progress(sheet.lines());
            budget.check_cancelled()
        });
        let summary = imported.map_err(|error| blame(error, path, context))?;
        give_warnings(&summary, &sheet, path, context);
        context.fail_if_strict()?;
        Ok(summary)
    })
}

fn blame(error: ImportError, path: &PathArgument, context: &Context) -> Diagnostic {
    let excerpt = match error {
        ImportError::Line { line, .. } => Some(Excerpt::marking(line, "", "")),
        _ => None,
    };
    path.blame(error.into(), excerpt, context)
}

fn give_warnings(
    summary: &ImportSummary,
    sheet: &Sheet,
    path: &PathArgument,
    context: &mut Context,
) {
    if let Some(line) = summary.doubtful_authors.first() {
        let rows = counted(summary.doubtful_authors.len(), "row");
        let message =
            format!("in {rows}, starting with line {line}, a comma was taken to part two authors");
        let warning = Diagnostic::warning(ImportCode::DoubtfulAuthors, message)
            .with_help("if it is one name, correct it with LIBRARY RENAME");
        path.warn(warning, context);
    }
    path.warn_of_encoding(sheet.lines().legacy_line(), context);
    if !sheet.names_authors() {
        let message = format!(
            "no column is headed as an author, so every author is unknown; the headers found \
             are: {}",
            joined(sheet.headers(), ", ")
        );
        let warning = Diagnostic::warning(ImportCode::NoAuthors, message)
            .with_help("head one column Author, or two Last and First");
        path.warn(warning, context);
    }
    if let Some((line, reason)) = summary.skipped.first() {
        let rows = counted(summary.skipped.len(), "row");
        let message = format!("skipped {rows}, starting with line {line}: {reason}");
        path.warn(Diagnostic::warning(ImportCode::SkippedRows, message), context);
    }
}

#[derive(Serialize)]
struct SkippedRow {
    line: usize,
    reason: String,
}

#[derive(Serialize)]
struct ImportReport {
    added: u64,
    already_present: u64,
    skipped: Vec<SkippedRow>,
    isbns_dropped: u64,
}

impl From<ImportSummary> for ImportReport {
    fn from(summary: ImportSummary) -> Self {
        let skipped = summary.skipped.into_iter();
        Self {
            added: summary.added,
            already_present: summary.already_present,
            skipped: skipped
                .map(|(line, why)| SkippedRow { line, reason: why.to_string() })
                .collect(),
            isbns_dropped: summary.isbns_dropped,
        }
    }
}

impl Report for ImportReport {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Rows added: {}", self.added));
        text.line(format_args!("Already present: {}", self.already_present));
        text.line(format_args!("Skipped: {}", self.skipped.len()));
        for SkippedRow { line, reason } in &self.skipped {
            text.line(format_args!("  line {line}: {reason}"));
        }
        if self.isbns_dropped > 0 {
            text.line(format_args!("Mangled ISBNs dropped: {}", self.isbns_dropped));
        }
    }
}
