//! Commands that read or write a file of points.

use super::arguments::make_room;
use super::errors::PointsCode;
use super::points::classify;
use super::reports::SideCounts;
use super::shapes::read_saved_shape;
use crate::domain::geometry::table::{Fault, Notes, Table, TableError};
use crate::domain::geometry::{Shape, saved};
use crate::files::{Chunk, Lines};
use crate::handler::Parameter::{self, Keyword, Optional, Path, Value};
use crate::handler::{
    self, Action, Change, Context, Input, Outcome, PathArgument, Spec, State, action,
};
use crate::search::Pipeline;
use crate::syntax::{Diagnostic, Locate, Result, Rule};
use crate::text::{counted, joined};

/// No point takes fewer bytes than `1 2` and a newline.
const FEWEST_BYTES_PER_POINT: usize = 4;

const PATH_AND_COLUMNS: &[Parameter] =
    &[Path("path"), Optional(&[&[Keyword(&["COLUMNS"]), Value("x"), Value("y")]])];

pub const LOAD: Spec = Spec {
    name: "POINTS LOAD",
    rules: &[Rule::points_load],
    parameters: PATH_AND_COLUMNS,
    summary: "Replaces the points from a file, and counts them.",
    details: "It reads spaces, tabs, commas, or semicolons with decimal commas, with a header or \
        without. COLUMNS names x and y by header or number where that is not plain. A file from \
        POINTS SAVE brings its line or shape back too.",
    example: &[
        "POINTS ADD (1.5, 2.25) (3, 3) (4.5, 0.75)",
        "POINTS SAVE wells.csv",
        "POINTS LOAD wells.csv COLUMNS x y",
    ],
    traits: &[],
    parse: load,
};

fn load(input: &mut Input) -> Result<Action> {
    let file = PointFile::parse(input)?;
    Ok(action(move |state, context| file.load(&state.shape, context)))
}

pub const COUNT_FROM: Spec = Spec {
    name: "POINTS COUNT FROM",
    rules: &[Rule::points_count_from],
    parameters: PATH_AND_COLUMNS,
    summary: "Counts a file's points, however many.",
    details: "It uses all cores and constant memory, and leaves the current points alone. The path \
        - is standard input.",
    example: &[
        "POINTS ADD (1.5, 2.25) (3, 3) (4.5, 0.75)",
        "POINTS SAVE wells.csv",
        "POINTS COUNT FROM wells.csv COLUMNS 1 2",
    ],
    traits: &[],
    parse: count_from,
};

fn count_from(input: &mut Input) -> Result<Action> {
    let file = PointFile::parse(input)?;
    Ok(action(move |state, context| Ok(Outcome::answer(file.count(&state.shape, context)?))))
}

pub const SAVE: Spec = Spec {
    name: "POINTS SAVE",
    rules: &[Rule::points_save],
    parameters: &[Path("path")],
    summary: "Writes the points as .txt or .csv.",
    details: "A .txt file holds the line or shape and the three lists, which LOAD restores \
        exactly. A .csv file has x, y and side.",
    example: &["POINTS (1, 2) (3, 3)", "POINTS SAVE lists.txt"],
    traits: &[],
    parse: save,
};

#[derive(Clone, Copy)]
enum PointsFormat {
    Text,
    Csv,
}

fn save(input: &mut Input) -> Result<Action> {
    let path = input.path()?;
    let format = path.format(&[("txt", PointsFormat::Text), ("csv", PointsFormat::Csv)])?;
    Ok(action(move |State { shape, points, .. }, context| {
        let sides = classify(shape, points, context)?;
        let file = path.stage(context)?.write_with(|out| match format {
            PointsFormat::Text => saved::write_text(out, shape, points, &sides),
            PointsFormat::Csv => saved::write_csv(out, shape, points, &sides),
        });
        Ok(handler::saved(vec![file.at(&path.span)?]))
    }))
}

/// A path, and the columns that hold x and y if they are given.
struct PointFile {
    path: PathArgument,
    columns: Option<[String; 2]>,
}

/// What part of a file held.
#[derive(Default)]
struct Census {
    counts: [u64; 3],
    notes: Notes,
}

impl Census {
    fn add(&mut self, later: Self) {
        for (total, count) in self.counts.iter_mut().zip(later.counts) {
            *total += count;
        }
        // A count has no use for a saved shape, whose lines could fill memory.
        self.notes.append(Notes { shape_lines: Vec::new(), ..later.notes });
    }
}

impl PointFile {
    fn parse(input: &mut Input) -> Result<Self> {
        let path = input.path()?;
        let names: Vec<String> =
            input.arguments.by_ref().map(|name| name.text().trim_matches('"').to_owned()).collect();
        Ok(Self { path, columns: names.try_into().ok() })
    }

    fn load(&self, current_shape: &Shape, context: &mut Context) -> Result<Outcome> {
        let budget = context.begin_work("Reading points");
        let mut table = self.open(self.path.open(context)?, context)?;
        let mut points = Vec::new();
        let mut notes = Notes::default();
        while let Some(chunk) = table.next_chunk().map_err(|fault| self.blame(fault, context))? {
            budget.check_cancelled()?;
            make_room(&mut points, chunk.text.len() / FEWEST_BYTES_PER_POINT)?;
            let scanned = table.layout.scan(&chunk, |point| points.push(point));
            notes.append(scanned.map_err(|fault| self.blame(fault, context))?);
            context.show_progress(&table.lines);
        }
        self.finish(&table, &notes, points.len() as u64, context)?;

        let saved_shape = read_saved_shape(&self.path, &notes.shape_lines, context)?;
        let shape = saved_shape.as_ref().unwrap_or(current_shape);
        let counts = SideCounts::of(shape, &classify(shape, &points, context)?);
        let change = match saved_shape {
            Some(shape) => {
                Change::Both(Box::new([Change::all_points(points), Change::Shape(shape)]))
            }
            None => Change::all_points(points),
        };
        Ok(Outcome::answer(counts).with_change(change))
    }

    /// Counts in constant memory, a chunk of lines to a thread.
    fn count(&self, shape: &Shape, context: &mut Context) -> Result<SideCounts> {
        let budget = context.begin_work("Counting points");
        let mut table = self.open(self.path.open_or_standard_input(context)?, context)?;
        let layout = table.layout.clone();
        let count_chunk = |chunk: Chunk| {
            let mut counts = [0; 3];
            let notes = layout.scan(&chunk, |point| {
                if budget.check_cancelled().is_ok() {
                    counts[shape.side_of(&point) as usize] += 1;
                }
            })?;
            Ok::<_, Fault>(Census { counts, notes })
        };
        let counted = Pipeline::run(context.settings.threads(), count_chunk, |pipeline| {
            let mut whole = Census::default();
            while budget.check_cancelled().is_ok()
                && let Some(chunk) = table.next_chunk()?
            {
                if let Some(part) = pipeline.push(chunk) {
                    whole.add(part?);
                }
                context.show_progress(&table.lines);
            }
            while let Some(part) = pipeline.pop() {
                whole.add(part?);
            }
            Ok(whole)
        });
        budget.check_cancelled()?;
        let Census { counts, notes } = counted.map_err(|fault| self.blame(fault, context))?;
        self.finish(&table, &notes, counts.iter().sum(), context)?;
        Ok(SideCounts::new(shape, counts))
    }

    fn open(&self, lines: Lines, context: &Context) -> Result<Table> {
        let columns = self.columns.as_ref().map(|[x, y]| [x.as_str(), y.as_str()]);
        Table::open(lines, columns).map_err(|fault| self.blame(fault, context))
    }

    fn blame(&self, fault: Fault, context: &Context) -> Diagnostic {
        self.path.blame(fault.error.into(), fault.excerpt, context)
    }

    /// Gives the warnings that only the whole file can tell, or the error that it held nothing.
    fn finish(
        &self,
        table: &Table,
        notes: &Notes,
        points: u64,
        context: &mut Context,
    ) -> Result<()> {
        if points == 0 && !table.layout.is_saved() {
            return Err(self.blame(TableError::NoPoints.into(), context));
        }
        self.path.warn_of_encoding(table.lines.legacy_line(), context);
        if notes.skipped > 0 {
            self.path.warn(skipped_rows(notes), context);
        }
        Ok(())
    }
}

fn skipped_rows(notes: &Notes) -> Diagnostic {
    let noun = if notes.skipped == 1 { "line" } else { "lines" };
    let mut lines = joined(&notes.first_skipped, ", ");
    if notes.skipped > notes.first_skipped.len() as u64 {
        lines += ", …";
    }
    let rows = counted(notes.skipped, "row");
    let message = format!("skipped {rows} without both x and y: {noun} {lines}");
    Diagnostic::warning(PointsCode::SkippedRows, message)
}
