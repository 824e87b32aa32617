//! `LIBRARY EXPORT`: the books as CSV, or everything as JSON.

use serde::Serialize;

use super::files::WORKING;
use super::reports::{LoanRecord, TitleRecord};
use crate::domain::library::{Catalogue, Holding};
use crate::files::StagedFile;
use crate::handler::Parameter::Path;
use crate::handler::{Action, Context, Input, PathArgument, Spec, action, not_saved, saved};
use crate::syntax::{Locate, Result, Rule};

#[derive(Clone, Copy)]
enum ExportFormat {
    Csv,
    Json,
}

pub const EXPORT: Spec = Spec {
    name: "LIBRARY EXPORT",
    rules: &[Rule::library_export],
    parameters: &[Path("path")],
    summary: "Writes the books as .csv, or everything as .json.",
    details: "",
    example: &["ADD Austen, Jane, Emma", "LIBRARY EXPORT shelf.csv"],
    traits: &[],
    parse: export,
};

fn export(input: &mut Input) -> Result<Action> {
    let path = input.path()?;
    let format = path.format(&[("csv", ExportFormat::Csv), ("json", ExportFormat::Json)])?;
    Ok(action(move |state, context| {
        let catalogue = &state.catalogue;
        let holdings = catalogue.holdings_matching(&context.begin_work(WORKING), |_| true)?;
        let file = match format {
            ExportFormat::Csv => write_csv(&holdings, catalogue, &path, context)?,
            ExportFormat::Json => write_json(holdings, catalogue, &path, context)?,
        };
        Ok(saved(vec![file]))
    }))
}

fn write_csv(
    holdings: &[Holding],
    catalogue: &Catalogue,
    path: &PathArgument,
    context: &mut Context,
) -> Result<StagedFile> {
    if !catalogue.open_loans(None)?.is_empty() {
        let remedy = "a .json export lists them, and LIBRARY BACKUP keeps everything";
        context.warn(not_saved("the loans", remedy));
    }
    path.stage(context)?.write_with(|out| Holding::write_csv(holdings, out)).at(&path.span)
}

#[derive(Serialize)]
struct JsonExport {
    loan_days: u16,
    books: Vec<TitleRecord>,
    loans: Vec<LoanRecord>,
}

fn write_json(
    holdings: Vec<Holding>,
    catalogue: &Catalogue,
    path: &PathArgument,
    context: &Context,
) -> Result<StagedFile> {
    let mut loans = catalogue.history("")?;
    loans.extend(catalogue.open_loans(None)?);
    let export = JsonExport {
        loan_days: catalogue.loan_days()?,
        books: TitleRecord::list(holdings),
        loans: LoanRecord::list(loans, context.settings.today()),
    };
    let file = path.stage(context)?.write_with(|out| {
        serde_json::to_writer_pretty(&mut *out, &export)?;
        writeln!(out)
    });
    file.at(&path.span)
}
