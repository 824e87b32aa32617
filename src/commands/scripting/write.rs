//! `WRITE`: a command's result, into a file.

use std::io::{self, Write};

use super::assign::{json_of, value_of};
use super::csv_rows::{CsvRows, ResultList, list_in};
use crate::files::{self, FileError, StagedFile};
use crate::handler::Parameter::{Command, Keyword, Path};
use crate::handler::{
    Action, Collector, Context, Effect, Input, PathArgument, Reply, Spec, action, saved,
};
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, FileCode, Locate, Result, Rule};

pub const WRITE: Spec = Spec {
    name: "WRITE",
    rules: &[Rule::write],
    parameters: &[Path("path"), Keyword(&["FROM"]), Command],
    summary: "Runs a command, and puts its result in a file.",
    details: "A .txt file holds it as it would print, and a .json file as data. A .csv file needs \
        a result that is a list or holds just one, and has columns such as book.title. A batch \
        streams, and gives a list.",
    example: &["ADD Austen, Jane, Emma", "WRITE books.csv FROM LIBRARY LIST"],
    traits: &[],
    parse: write,
};

#[derive(Clone, Copy)]
enum ResultFormat {
    Text,
    Json,
    Csv,
}

const FORMATS: [(&str, ResultFormat); 3] =
    [("txt", ResultFormat::Text), ("json", ResultFormat::Json), ("csv", ResultFormat::Csv)];

fn write(input: &mut Input) -> Result<Action> {
    let path = input.path()?;
    let format = path.format(&FORMATS)?;
    let command = input.command()?;
    input.saves = Some(path.clone());
    Ok(action(move |state, context| {
        // Made before the command runs, so that a bad path changes nothing.
        let mut file = ResultFile::new(&path, format, context)?;
        let rows_changed = state.catalogue.rows_changed();
        let outcome = context.collecting(&mut file, |context| command(state, context))?;
        let has_changed_catalogue = state.catalogue.rows_changed() != rows_changed;

        check_not_made_by_command(&path, &outcome.effect, context)?;
        let finished = match &outcome.reply {
            Reply::Answer(report) | Reply::Confirmation(report) => {
                file.finish_with(report.as_ref(), has_changed_catalogue)
            }
            Reply::Streamed => file.finish_batch(),
            Reply::CutShort => return Ok(outcome),
        };
        match finished {
            Ok(staged) => Ok(saved(vec![staged]).after_effect(outcome.effect)),
            Err(error) if has_changed_catalogue => {
                Err(error
                    .with_help("the command itself ran, and its change to the catalogue stands"))
            }
            Err(error) => Err(error),
        }
    }))
}

/// The result must not replace the very file that the command saves, such as a backup.
fn check_not_made_by_command(
    path: &PathArgument,
    effect: &Effect,
    context: &Context,
) -> Result<()> {
    let destination = path.resolve(context)?;
    if !writes_to(effect, &destination) && !files::is_database(&destination) {
        return Ok(());
    }
    let message = format!("{} is also the file that the command makes", path.typed);
    Err(Diagnostic::error(FileCode::Protected, message)
        .with_help("choose another name for the result")
        .at(path.span.clone()))
}

fn writes_to(effect: &Effect, destination: &std::path::Path) -> bool {
    match effect {
        Effect::Write(staged) => {
            staged.iter().any(|file| files::is_same_destination(file.path(), destination))
        }
        Effect::Both(both) => both.iter().any(|effect| writes_to(effect, destination)),
        _ => false,
    }
}

/// The file, while results are written to it.
struct ResultFile<'a> {
    path: &'a PathArgument,
    staged: io::BufWriter<StagedFile>,
    encoder: Encoder,
}

enum Encoder {
    Text,
    Json { has_items: bool },
    Csv(Box<CsvRows>),
}

impl<'a> ResultFile<'a> {
    fn new(path: &'a PathArgument, format: ResultFormat, context: &Context) -> Result<Self> {
        let encoder = match format {
            ResultFormat::Text => Encoder::Text,
            ResultFormat::Json => Encoder::Json { has_items: false },
            ResultFormat::Csv => Encoder::Csv(Box::new(CsvRows::new(path.stage(context)?))),
        };
        Ok(Self { path, staged: io::BufWriter::new(path.stage(context)?), encoder })
    }

    /// Writes the one result of a command that is no batch.
    fn finish_with(
        mut self,
        report: &dyn Report,
        is_too_late_to_refuse: bool,
    ) -> Result<StagedFile> {
        let written = match &mut self.encoder {
            Encoder::Text => write_text(report, &mut self.staged),
            Encoder::Json { .. } => write_json(report, &mut self.staged),
            Encoder::Csv(rows) => {
                let result = json_of(report)?;
                let list = match list_in(&result, report.table_field()) {
                    Ok(list) => list,
                    Err(_) if is_too_late_to_refuse => {
                        ResultList { name: String::new(), items: vec![&result] }
                    }
                    Err(error) => return Err(error.at(self.path.span.clone())),
                };
                rows.push_list(&list)
            }
        };
        self.blame(written)?;
        self.finish()
    }

    fn finish_batch(mut self) -> Result<StagedFile> {
        if let Encoder::Json { has_items } = self.encoder {
            let written = self.staged.write_all(if has_items { b"\n]\n" } else { b"[]\n" });
            self.blame(written)?;
        }
        self.finish()
    }

    fn finish(self) -> Result<StagedFile> {
        let Self { path, mut staged, encoder } = self;
        let written = match encoder {
            Encoder::Csv(rows) => rows.write_table(&mut staged),
            Encoder::Text | Encoder::Json { .. } => Ok(()),
        };
        let written = written.and_then(|()| staged.flush());
        let (staged, _) = staged.into_parts();
        staged.write_with(|_| written).at(&path.span)
    }

    fn blame(&self, written: io::Result<()>) -> Result<()> {
        let path = self.staged.get_ref().path();
        written.map_err(|error| FileError::writing(path, error)).at(&self.path.span)
    }
}

impl Collector for ResultFile<'_> {
    fn collect(&mut self, report: &dyn Report) -> Result<()> {
        let written = match &mut self.encoder {
            Encoder::Text => write_text(report, &mut self.staged),
            Encoder::Json { has_items } => {
                let before = if *has_items { ",\n" } else { "[\n" };
                *has_items = true;
                write_json_item(before, report, &mut self.staged)
            }
            Encoder::Csv(rows) => rows.push("", &value_of(report)?),
        };
        self.blame(written)
    }
}

fn write_text(report: &dyn Report, out: &mut impl Write) -> io::Result<()> {
    let mut text = Text::new(None);
    report.write(&mut text);
    out.write_all(text.plain().as_bytes())
}

fn write_json(report: &dyn Report, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, report)?;
    out.write_all(b"\n")
}

fn write_json_item(before: &str, report: &dyn Report, out: &mut impl Write) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    Ok(serde_json::to_writer(out, report)?)
}
