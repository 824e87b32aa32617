//! The commands for points, lines and shapes.

mod equation;
mod errors;
mod files;
mod help;
mod parse;
mod reports;

use files::PointFile;
pub use help::HELP;
use reports::{Counts, CurrentShape, Lists, Total};

use super::paths::{PathArgument, saving};
use super::{Block, Change, Context, Outcome, Result, State};
use crate::domain::geometry::{Point, Shape, Side, saved};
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
            Self::SetShape(new) => {
                Outcome::confirmation(CurrentShape::of(&new)).changing(Change::Shape(*new))
            }
            Self::ShowShape => Outcome::answer(CurrentShape::of(shape)),
        })
    }
}

/// Each point's side. With huge numbers and high powers this can be slow, so it can be cancelled.
fn classify(shape: &Shape, points: &[Point], context: &mut Context) -> Result<Vec<Side>> {
    let budget = context.work("Classifying");
    Ok(points
        .iter()
        .map(|point| budget.check_cancelled().map(|()| shape.side_of(point)))
        .collect::<Result<_, _>>()?)
}
