//! The files that `POINTS SAVE` writes.

use std::io::{self, Write};

use super::polygon::{Polygons, Ring};
use super::{Number, Point, Shape, Side};

/// How the first line of a saved `.txt` file starts. The format's version follows.
pub(super) const SIGNATURE: &str = "# Carrel points, format ";
pub(super) const VERSION: u32 = 1;
pub const OUTLINE: &str = "OUTLINE";

/// The shape and the three lists. Points start with a digit or a sign; all else with a letter.
pub fn write_text(
    out: &mut dyn Write,
    shape: &Shape,
    points: &[Point],
    sides: &[Side],
) -> io::Result<()> {
    writeln!(out, "{SIGNATURE}{VERSION}")?;
    match &shape.definition {
        Some(command) => writeln!(out, "{command}")?,
        // A vertex a line, as one line might not hold them all.
        None => {
            for (index, ring) in shape
                .polygons()
                .into_iter()
                .flat_map(Polygons::parts)
                .flat_map(|rings| rings.iter().enumerate())
            {
                writeln!(out, "{}", if index == 0 { OUTLINE } else { "HOLE" })?;
                ring.iter().try_for_each(|Point { x, y }| writeln!(out, "VERTEX {x} {y}"))?;
            }
        }
    }
    for (name, side) in shape.side_names().into_iter().zip(Side::ALL) {
        writeln!(out, "{name}:")?;
        side.select(points, sides).try_for_each(|Point { x, y }| writeln!(out, "{x} {y}"))?;
    }
    Ok(())
}

/// The polygons of a file whose shape starts with [`OUTLINE`], or else the line that makes no sense.
pub fn read_outlines(lines: &[(usize, String)]) -> Result<Vec<Vec<Ring>>, &(usize, String)> {
    let mut parts: Vec<Vec<Ring>> = Vec::new();
    for line in lines {
        let number = |text| Number::parse_saved(text).map_err(|_| line);
        match line.1.split_whitespace().collect::<Vec<_>>()[..] {
            [OUTLINE] => parts.push(vec![Ring::new()]),
            ["HOLE"] => parts.last_mut().ok_or(line)?.push(Ring::new()),
            ["VERTEX", x, y] => parts
                .last_mut()
                .and_then(|rings| rings.last_mut())
                .ok_or(line)?
                .push(Point { x: number(x)?, y: number(y)? }),
            _ => return Err(line),
        }
    }
    Ok(parts)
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
