use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const FACTOR: &str = "a number, x, y or `(`";

pub const HELP: Family = Family {
    topic: "POINTS",
    summary: "Sort points by a line or a shape, exactly.",
    introduction: "Points are sorted against the current line or shape, which starts as y = x. Numbers are whole, decimal, 1e-3 or 1/3, and arithmetic is exact on what you type: \
        (0.1, 0.3) is on y = 3x. Give points as (1, 2) (3, 4), as 1 2; 3 4, or a pair a row up to END.",
    expected: &[
        (Rule::number, "a number"),
        (Rule::column_name, "a column's header or number"),
        (Rule::line_equation, "an equation in x and y"),
        (Rule::sum_of_terms, FACTOR),
        (Rule::term, FACTOR),
        (Rule::power, FACTOR),
        (Rule::shape_region, "a kind of shape, or an inequality in x and y"), (Rule::comparison, "one comparison, such as <="), (Rule::exponent, "a whole number as the power"),
    ],
    entries: &[
        Entry::new("POINTS", "points", "Replaces the points and lists them by side.").example("POINTS (1, 2) (0, 5.5) (3, 3) (4, 1)"),
        Entry::new("POINTS ADD", "points", "Adds to the points.").example("POINTS ADD (1, 2) (1/3, 0)\nPOINTS SHOW"),
        Entry::new("POINTS CLEAR", "", "Removes every point.").example("POINTS (1, 2)\nPOINTS CLEAR\nPOINTS COUNT"),
        Entry::new("POINTS SHOW", "", "Lists the points by side.").example("POINTS ADD 1 2; 3 3\nPOINTS SHOW"),
        Entry::new("POINTS COUNT", "", "Counts the points on each side.").example("POINTS ADD 1 2; 3 3\nPOINTS COUNT"),
        Entry::new("POINTS LOAD", "path [COLUMNS x y]", "Replaces the points from a file, and counts them.")
            .details("It reads spaces, tabs, commas, or semicolons with decimal commas, with a header or without. COLUMNS names x and y by header or number where that is not plain. A file from POINTS SAVE brings its line or shape back too.")
            .example("POINTS LOAD data/wells.csv COLUMNS east north"),
        Entry::new("POINTS COUNT FROM", "path [COLUMNS x y]", "Counts a file's points, however many.").details("It uses all cores and constant memory, and leaves the current points alone. The path - is standard input.")
            .example("POINTS COUNT FROM data/wells.csv COLUMNS 2 3"),
        Entry::new("POINTS PLOT", "[path]", "Draws the points and the line or shape.").details("It draws in the terminal, or to an .svg or .pdf file.").example("POINTS ADD (1, 2) (3, 3) (4, 1)\nPOINTS PLOT"),
        Entry::new("POINTS SAVE", "path", "Writes the points as .txt or .csv.")
            .details("A .txt file holds the line or shape and the three lists, which LOAD restores exactly. A .csv file has x, y and side.")
            .example("POINTS (1, 2) (3, 3)\nPOINTS SAVE lists.txt"),
        Entry::new("LINE", "[equation]", "Sets the line, or shows the current line or shape.")
            .details("Any form will do, such as y = 2x + 1, 2x + 3y = 6 or x = 3, and so will a polynomial curve such as y = x^2 - 1. Above means greater y however it is written. 1/2x is x/2.")
            .advice(super::errors::ACCEPTED).example("LINE 2x + 3y = 6\nLINE\nPOINTS (0, 3) (3, 0)"),
        Entry::new("LINE THROUGH", "point point", "Sets the line through two points.").example("LINE THROUGH (0, 1) (3, 2)\nLINE"),
        Entry::new("SHAPE", "inequality", "Sets any polynomial region.").details("Points where the two sides are equal are On.").advice(super::errors::ACCEPTED).example("SHAPE x^2 + y^2 <= 25\nPOINTS (3, 4) (1, 1)"),
        Entry::new("SHAPE CIRCLE", "centre radius", "Sets a circle.").example("SHAPE CIRCLE (0, 0) 1\nPOINTS (0.6, 0.8) (0, 0) (1, 1)"),
        Entry::new("SHAPE ELLIPSE", "centre rx ry", "Sets an ellipse with level axes.").example("SHAPE ELLIPSE (0, 0) 5 2.5\nPOINTS (3, 2)"),
        Entry::new("SHAPE RECTANGLE", "corner corner", "Sets a rectangle by opposite corners.").example("SHAPE RECTANGLE (0, 0) (4, 3)\nPOINTS (4, 1) (2, 2)"),
        Entry::new("SHAPE POLYGON", "points...", "Sets a polygon by its corners, in order.").details("It may be concave. Where it crosses itself, inside and outside alternate.")
            .example("SHAPE POLYGON (0, 0) (2.1, 1.2) (0, 2)\nPOINTS (0.7, 0.4)"),
        Entry::new("SHAPE LOAD", "path", "Sets polygons from WKT or GeoJSON.").details("They may have holes and several parts. Coordinates are taken as plane x and y.").example("SHAPE LOAD data/field.wkt\nLINE"),
    ],
};
