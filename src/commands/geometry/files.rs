//! Commands that read a file of points.

use super::parse;
use super::reports::Counts;
use crate::commands::paths::PathArgument;
use crate::commands::{Change, Context, Outcome, Result};
use crate::domain::geometry::table::{Fault, Notes, Table, TableError};
use crate::domain::geometry::{Outlines, Shape, saved};
use crate::files::{Chunk, Excerpt, Lines};
use crate::search::Pipeline;
use crate::syntax::{Diagnostic, Explain, Locate, Node};
use crate::text::{counted, joined};

pub struct PointFile {
    path: PathArgument,
    columns: Option<[String; 2]>,
}

impl PointFile {
    pub fn parse(node: &Node) -> Result<Self> {
        let mut arguments = node.arguments();
        let path = arguments.required()?.into();
        let mut name = || arguments.next().map(|name| name.text().trim_matches('"').to_owned());
        Ok(Self { path, columns: name().zip(name()).map(<[_; 2]>::from) })
    }

    pub fn load(&self, current: &Shape, context: &mut Context) -> Result<Outcome> {
        let budget = context.work("Reading points");
        let mut table =
            self.open(Lines::open(&self.path.resolve(context)).at(&self.path.span)?, context)?;
        let (mut points, mut notes) = (Vec::new(), Notes::default());
        while let Some(chunk) = table.next_chunk().map_err(|fault| self.blame(fault, context))? {
            budget.check_cancelled()?;
            // No point takes fewer bytes than `1 2` and a newline.
            parse::make_room(&mut points, chunk.text.len() / 4)?;
            notes.append(
                table
                    .layout
                    .scan(&chunk, |point| points.push(point))
                    .map_err(|fault| self.blame(fault, context))?,
            );
            context.show_progress(&table.lines);
        }
        self.finish(&table, &notes, points.len() as u64, context)?;
        let saved = self.saved_shape(&notes, context)?;
        let counts =
            Outcome::answer(Counts::of(saved.as_ref().unwrap_or(current), &points, context)?);
        let points = Change::Points { keep: 0, then: points };
        Ok(counts.changing(match saved {
            Some(shape) => Change::Both(Box::new([points, Change::Shape(shape)])),
            None => points,
        }))
    }

    /// Counts in constant memory, a chunk of lines to a thread.
    pub fn count(&self, shape: &Shape, context: &mut Context) -> Result<Counts> {
        let budget = context.work("Counting points");
        let mut table = self.open(self.path.stream(context)?, context)?;
        let layout = table.layout.clone();
        let tally = |chunk: Chunk| {
            let mut counts = [0_u64; 3];
            let count = |point| {
                budget
                    .check_cancelled()
                    .into_iter()
                    .for_each(|()| counts[shape.side_of(&point) as usize] += 1)
            };
            layout.scan(&chunk, count).map(|notes| (counts, notes))
        };
        let (mut totals, mut notes) = ([0; 3], Notes::default());
        let mut add = |(counts, more): ([u64; 3], Notes)| {
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
            notes.append(Notes { shape_lines: Vec::new(), ..more });
        };
        let counted = Pipeline::run(context.settings.threads(), tally, |pipeline| {
            while budget.check_cancelled().is_ok()
                && let Some(chunk) = table.next_chunk()?
            {
                pipeline.push(chunk).transpose()?.map(&mut add);
                context.show_progress(&table.lines);
            }
            std::iter::from_fn(|| pipeline.pop()).try_for_each(|tallied| tallied.map(&mut add))
        });
        budget.check_cancelled()?;
        counted.map_err(|fault| self.blame(fault, context))?;
        self.finish(&table, &notes, totals.iter().sum(), context)?;
        Ok(Counts::new(shape, totals))
    }

    fn open(&self, lines: Lines, context: &Context) -> Result<Table> {
        let columns = self.columns.as_ref().map(|[x, y]| [x.as_str(), y.as_str()]);
        Table::open(lines, columns).map_err(|fault| self.blame(fault, context))
    }

    fn blame(&self, fault: Fault, context: &Context) -> Diagnostic {
        self.path.blame(fault.error.explain(), fault.excerpt, context)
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
        self.path.note_encoding(table.lines.legacy_line(), context);
        if notes.skipped > 0 {
            let more = if notes.skipped > notes.first_skipped.len() as u64 { ", …" } else { "" };
            let lines = format!(
                "line{} {}{more}",
                if notes.skipped == 1 { "" } else { "s" },
                joined(&notes.first_skipped, ", ")
            );
            let message =
                format!("skipped {} without both x and y: {lines}", counted(notes.skipped, "row"));
            context.warn(
                Diagnostic::warning("points::skipped_rows", message).at(self.path.span.clone()),
            );
        }
        Ok(())
    }

    fn saved_shape(&self, notes: &Notes, context: &Context) -> Result<Option<Shape>> {
        let Some((line, text)) = notes.shape_lines.first() else { return Ok(None) };
        if text == saved::OUTLINE {
            let parts = saved::read_outlines(&notes.shape_lines).map_err(|(line, text)| {
                self.path.blame(
                    Diagnostic::error("file::malformed", "this is no part of a saved shape"),
                    Some(Excerpt::marking(*line, text, text)),
                    context,
                )
            })?;
            return Shape::polygon(parts).at(&self.path.span).map(Some);
        }
        parse::saved_shape(text).map(Some).map_err(|error| {
            let excerpt = Excerpt {
                line: *line,
                text: text.clone(),
                span: error.span.clone().unwrap_or(0..text.len()),
            };
            self.path.blame(error, Some(excerpt), context)
        })
    }
}

pub fn load_shape(path: &PathArgument, context: &mut Context) -> Result<Shape> {
    let Outlines { parts, ignored, .. } = path.read(context, Outlines::read)?;
    if ignored > 0 {
        let message =
            format!("left out {} that cannot be read as a polygon", counted(ignored, "geometry"));
        context.warn(Diagnostic::warning("file::not_loaded", message).at(path.span.clone()));
    }
    Shape::polygon(parts).at(&path.span)
}
