//! Points and shapes from the parse tree.

use super::equation;
use crate::commands::{Block, Result, malformed};
use crate::domain::geometry::{Number, Point, Shape};
use crate::syntax::{self, Arguments, Diagnostic, Locate, Node, Rule};
use crate::text::data_lines;

fn number(node: &Node) -> Result<Number> {
    Number::parse(node.raw()).at(&node.span())
}

fn point(arguments: &mut Arguments) -> Result<Point> {
    Ok(Point { x: number(&arguments.required()?)?, y: number(&arguments.required()?)? })
}

/// The number of points has no limit but memory, so running out of that must be an ordinary error.
pub fn make_room(points: &mut Vec<Point>, more: usize) -> Result<()> {
    points.try_reserve(more).map_err(|_| {
        Diagnostic::error("limit::file", "there is not enough memory to hold these points")
            .with_help("POINTS COUNT FROM counts a file of any size")
    })
}

fn append_points(mut arguments: Arguments, points: &mut Vec<Point>) -> Result<()> {
    while let Some(x) = arguments.next() {
        make_room(points, 1)?;
        points.push(Point { x: number(&x)?, y: number(&arguments.required()?)? });
    }
    Ok(())
}

/// The points on the command's line or, if it has none, in the rows under it.
pub fn points_or_rows(node: &Node, block: Block) -> Result<Vec<Point>> {
    let mut points = Vec::new();
    append_points(node.arguments(), &mut points)?;
    let text = node.raw();
    if text.contains(';')
        && !text.contains('(')
        && text.split(';').any(|group| group.matches(',').count() > 1)
    {
        let error = Diagnostic::error(
            "points::decimal_mark",
            "these look like decimal commas, which only files may have",
        );
        return Err(error.with_help("write 1,5 as 1.5").at(node.span()));
    }
    if !points.is_empty() {
        return Ok(points);
    }
    for row in data_lines(block.lines()?) {
        let arguments = syntax::parse_part(Rule::point_row, block.statement, row).map_err(|mismatch| {
            malformed::argument(block.statement, &mismatch).with_help("each row is one pair, such as `1.5 2` or `(1.5, 2)`, with a point as the decimal mark")
        })?;
        append_points(arguments, &mut points)?;
    }
    Ok(points)
}

/// The shape that a `LINE` or `SHAPE` command sets.
pub fn shape(node: &Node) -> Result<Shape> {
    let arguments = &mut node.arguments();
    let (keyword, shape) = match node.rule() {
        Rule::line_equation => (
            "LINE",
            Shape::line(&equation::difference(&arguments.required()?, &arguments.required()?)?),
        ),
        Rule::shape_circle => {
            ("SHAPE", Shape::circle(&point(arguments)?, &number(&arguments.required()?)?))
        }
        Rule::line_through => ("LINE", Shape::line_through(&point(arguments)?, &point(arguments)?)),
        Rule::shape_ellipse => (
            "SHAPE",
            Shape::ellipse(
                &point(arguments)?,
                &number(&arguments.required()?)?,
                &number(&arguments.required()?)?,
            ),
        ),
        Rule::shape_rectangle => {
            ("SHAPE", Shape::rectangle(&point(arguments)?, &point(arguments)?))
        }
        Rule::shape_polygon => {
            let mut ring = Vec::new();
            append_points(node.arguments(), &mut ring)?;
            ("SHAPE", Shape::polygon(vec![vec![ring]]))
        }
        Rule::shape_region => {
            let (left, comparison, right) =
                (arguments.required()?, arguments.required()?, arguments.required()?);
            let (difference, is_less) =
                (equation::difference(&left, &right)?, comparison.raw().starts_with(['<', '≤']));
            (
                "SHAPE",
                Shape::region(
                    &if is_less { difference.negated() } else { difference },
                    node.text(),
                ),
            )
        }
        _ => return Err(node.unexpected()),
    };
    let mut shape = shape.at(&node.span())?;
    shape.definition = Some(format!("{keyword} {}", node.text()));
    Ok(shape)
}

/// The shape on one line of a saved file. Nothing but a shape is accepted, so the file cannot run commands.
pub fn saved_shape(line: &str) -> Result<Shape, Diagnostic> {
    let mut nodes = syntax::parse(Rule::saved_shape, line)
        .map_err(|mismatch| malformed::argument(line, &mismatch))?;
    shape(&nodes.required()?)
}
