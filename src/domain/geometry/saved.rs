//! The files that `POINTS SAVE` writes.

use std::io::{self, Write};

use super::{Point, Shape, Side};

/// How the first line of a saved `.txt` file starts. The format's version follows.
pub(super) const SIGNATURE: &str = "# Carrel points, format ";
pub(super) const VERSION: u32 = 1;

/// The shape and the three lists. Points start with a digit or a sign; all else with a letter.
pub fn write_text(
    out: &mut dyn Write,
    shape: &Shape,
    points: &[Point],
    sides: &[Side],
) -> io::Result<()> {
    writeln!(out, "{SIGNATURE}{VERSION}\n{}", shape.definition)?;
    for (name, side) in shape.side_names().into_iter().zip(Side::ALL) {
        writeln!(out, "{name}:")?;
        side.select(points, sides).try_for_each(|Point { x, y }| writeln!(out, "{x} {y}"))?;
    }
    Ok(())
}

pub fn write_csv(
    out: &mut dyn Write,
    shape: &Shape,
    points: &[Point],
    sides: &[Side],
) -> io::Result<()> {
    writeln!(out, "x,y,side")?;
    let names = shape.side_names();
    points
        .iter()
        .zip(sides)
        .try_for_each(|(Point { x, y }, &side)| writeln!(out, "{x},{y},{}", names[side as usize]))
}
