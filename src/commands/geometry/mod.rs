//! The commands for points, lines and shapes.

mod equation;
mod errors;
mod files;
mod help;
mod parse;
mod plot;
mod reports;

use files::PointFile;
pub use help::{FACTOR, HELP};
use reports::{Counts, CurrentShape, Lists, Total};

use super::paths::PathArgument;
use super::saving::{PICTURES, print, saving};
use super::{Block, Change, Context, Outcome, Result, State};
use crate::domain::geometry::{Plot, Point, Shape, Side, saved};
use crate::drawing::{CHART_ASPECT, Medium, chart};
use crate::syntax::{Locate, Node, Rule};

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Csv,
}

pub enum Command {
    Replace(Vec<Point>),
    Add(Vec<Point>),
    Clear,
    Show,
    Count,
    Load(PointFile),
    CountFrom(PointFile),
    Plot,
    PlotTo(PathArgument, Medium),
    LoadShape(PathArgument),
    Save(PathArgument, Format),
    SetShape(Box<Shape>),
    ShowShape,
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        Ok(match node.rule() {
            Rule::points_direct => Self::Replace(parse::points_or_rows(node, block)?),
            Rule::points_add => Self::Add(parse::points_or_rows(node, block)?),
            Rule::points_clear => Self::Clear,
            Rule::points_show => Self::Show,
            Rule::points_count => Self::Count,
            Rule::points_load => Self::Load(PointFile::parse(node)?),
            Rule::points_save => {
                let path = PathArgument::from(node.arguments().required()?);
                let format = path.format(&[("txt", Format::Text), ("csv", Format::Csv)])?;
                Self::Save(path, format)
            }
            Rule::points_count_from => Self::CountFrom(PointFile::parse(node)?),
            Rule::points_plot => match node.arguments().next().map(PathArgument::from) {
                Some(path) => path.format(&PICTURES).map(|medium| Self::PlotTo(path, medium))?,
                None => Self::Plot,
            },
            Rule::shape_load => Self::LoadShape(node.arguments().required()?.into()),
            Rule::line_show => Self::ShowShape,
            _ => Self::SetShape(Box::new(parse::shape(node)?)),
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        let State { points, shape, .. } = state;
        Ok(match self {
            Self::Replace(new) => Outcome::answer(Lists::of(shape, &new, context)?)
                .changing(Change::Points { keep: 0, then: new }),
            Self::Add(more) => {
                let total = Total { points: points.len() + more.len() };
                Outcome::confirmation(total)
                    .changing(Change::Points { keep: points.len(), then: more })
            }
            Self::Clear => Outcome::confirmation(Total { points: 0 })
                .changing(Change::Points { keep: 0, then: Vec::new() }),
            Self::Show => Outcome::answer(Lists::of(shape, points, context)?),
            Self::Count => Outcome::answer(Counts::of(shape, points, context)?),
            Self::Load(file) => file.load(shape, context)?,
            Self::Save(path, format) => {
                let sides = classify(shape, points, context)?;
                let file = path.stage(context)?.write_with(|out| match format {
                    Format::Text => saved::write_text(out, shape, points, &sides),
                    Format::Csv => saved::write_csv(out, shape, points, &sides),
                });
                saving(vec![file.at(&path.span)?])
            }
            Self::CountFrom(file) => Outcome::answer(file.count(shape, context)?),
            Self::Plot => {
                Outcome::answer(plot::Picture::from(plotted(state, plot::ASPECT, context)?))
            }
            Self::PlotTo(path, medium) => {
                let bytes = print(&chart(&plotted(state, CHART_ASPECT, context)?), medium, context);
                saving(vec![path.stage_bytes(&bytes, context)?])
            }
            Self::LoadShape(path) => {
                Self::SetShape(Box::new(files::load_shape(&path, context)?)).run(state, context)?
            }
            Self::SetShape(new) => {
                Outcome::confirmation(CurrentShape::of(&new)).changing(Change::Shape(*new))
            }
            Self::ShowShape => Outcome::answer(CurrentShape::of(shape)),
        })
    }
}

fn plotted(
    State { shape, points, .. }: &State,
    aspect: f64,
    context: &mut Context,
) -> Result<Plot> {
    Ok(Plot::new(
        shape,
        points,
        &classify(shape, points, context)?,
        aspect,
        &context.work("Plotting"),
    )?)
}

/// Each point's side. With huge numbers and high powers this can be slow, so it can be cancelled.
fn classify(shape: &Shape, points: &[Point], context: &mut Context) -> Result<Vec<Side>> {
    let budget = context.work("Classifying");
    Ok(points
        .iter()
        .map(|point| budget.check_cancelled().map(|()| shape.side_of(point)))
        .collect::<Result<_, _>>()?)
}
