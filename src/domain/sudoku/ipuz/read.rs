//! Reading a Sudoku from .ipuz. A rule that Carrel cannot apply is an error, and is never dropped.

use serde_json::Value as Json;

use super::groups::{CellGroup, GroupReader, as_text, items, whole_number};
use crate::domain::sudoku::puzzle::{SMALLEST_SIDE, Sudoku};
use crate::domain::sudoku::read_error::{ReadError, ReadResult};
use crate::files::{IpuzJsonError, Located, parse_ipuz_json, starts_as_ipuz};
use crate::grid::{Grid, Position};
use crate::limits;
use crate::search::rules::{BoxShape, Regions, Rules};
use crate::text::abridged;

/// The styles that put a sign between two cells, as in a greater-than Sudoku.
const COMPARISONS: [&str; 3] = ["lessthan", "greaterthan", "equal"];

impl From<IpuzJsonError> for ReadError {
    fn from(error: IpuzJsonError) -> Self {
        match error {
            IpuzJsonError::TooManyValues => Self::TooManyValues,
            IpuzJsonError::Malformed => Self::Json,
        }
    }
}

/// Whether text is an object that names the format, as an .ipuz file's version and kinds do.
pub fn is_ipuz(text: &str) -> bool {
    starts_as_ipuz(text) && text.contains("ipuz.org")
}

pub fn read(text: &str) -> ReadResult<Sudoku> {
    let document: Json = parse_ipuz_json(text)?;
    read_document(&document).map_err(Located::nowhere)
}

fn read_document(document: &Json) -> Result<Sudoku, ReadError> {
    let variants = Variants::of(document)?;
    let sudoku = read_givens(document)?;
    let groups = GroupReader::new(document, sudoku.side());
    let mut rules = Rules::of_sudoku(sudoku.side());
    apply_zones(&mut rules, groups.read("zones")?, &variants)?;
    for cage in groups.read("cages")? {
        rules.add_cage(sum_of(&cage)?, cage.cells)?;
    }
    if variants.is_killer && !rules.has_cages() {
        return Err(ReadError::Ipuz("it is a killer, but it lists no `cages`"));
    }
    Ok(sudoku.with_rules(rules))
}

/// What a file says that it is.
#[derive(Default)]
struct Variants {
    is_diagonal: bool,
    is_killer: bool,
    /// Whether its zones are meant to take the place of boxes.
    is_jigsaw: bool,
    /// Whether it says that it has boxes.
    has_boxes: bool,
}

impl Variants {
    fn of(document: &Json) -> Result<Self, ReadError> {
        let mut variants = Self {
            is_diagonal: document["diagonal"] == true,
            is_jigsaw: document["boxes"] == false,
            has_boxes: document["boxes"] == true,
            ..Self::default()
        };
        let kind = &document["kind"];
        for uri in items(kind).iter().chain([kind]).filter_map(Json::as_str) {
            let path = uri.split('#').next().unwrap_or(uri).trim_end_matches('/');
            match path.rsplit('/').next().unwrap_or(path) {
                // A wordoku differs only in its symbols.
                "sudoku" | "wordoku" => {}
                "diagonalsudoku" => variants.is_diagonal = true,
                "jigsawsudoku" => variants.is_jigsaw = true,
                "killersudoku" => variants.is_killer = true,
                name if path.contains("sudoku") => return Err(unsupported(name)),
                _ => return Err(ReadError::Ipuz("its `kind` is not Sudoku")),
            }
        }
        if !items(&document["regions"]).is_empty() {
            return Err(unsupported("regions that are not listed as zones"));
        }
        let named_styles = document["styles"].as_object().into_iter().flat_map(|all| all.values());
        let cells = items(&document["puzzle"]).iter().flat_map(items);
        let mut styles = named_styles.chain(cells.map(|cell| &cell["style"]));
        if styles.any(|style| COMPARISONS.iter().any(|&name| !style[name].is_null())) {
            return Err(unsupported("signs between cells"));
        }
        Ok(variants)
    }
}

fn read_givens(document: &Json) -> Result<Sudoku, ReadError> {
    let rows = items(&document["puzzle"]);
    let side = rows.len();
    if !(SMALLEST_SIDE..=limits::GRID_SIDE).contains(&side) {
        return Err(ReadError::Ipuz("its `puzzle` must be a list of 4 to 100 rows"));
    }
    let symbols = Symbols::of(document);
    let mut marks = Vec::with_capacity(side * side);
    for row in rows {
        if items(row).len() != side {
            return Err(ReadError::WrongRow { found: items(row).len(), side });
        }
        for cell in items(row) {
            marks.push(symbols.usual_mark(cell)?);
        }
    }
    let marks: Vec<&str> = marks.iter().map(String::as_str).collect();
    Sudoku::from_loose_marks(&marks).map_err(|(_, error)| error)
}

/// How a file writes its cells.
struct Symbols {
    /// The symbols for 1, 2, 3 and so on, if the file names them.
    charset: Vec<String>,
    empty: Option<String>,
}

impl Symbols {
    fn of(document: &Json) -> Self {
        let charset = as_text(&document["charset"]).unwrap_or_default();
        Self {
            charset: charset.chars().map(String::from).collect(),
            empty: as_text(&document["empty"]),
        }
    }

    /// A cell as it would be typed.
    fn usual_mark(&self, cell: &Json) -> Result<String, ReadError> {
        let given = match cell.as_object() {
            Some(fields) => {
                let given = ["given", "value", "cell"].into_iter().find_map(|key| fields.get(key));
                given.unwrap_or(&Json::Null)
            }
            None => cell,
        };
        if given.is_null() {
            return Ok(String::new());
        }
        let text =
            as_text(given).ok_or_else(|| ReadError::BadMark(abridged(&given.to_string())))?;
        if self.empty.as_ref() == Some(&text) {
            return Ok(String::new());
        }
        match self.charset.iter().position(|symbol| *symbol == text) {
            // The format's own mark for a blank is 0, unless a file names another.
            Some(_) if text == "0" && self.empty.is_none() => {
                Err(ReadError::Ipuz("0 is in its `charset`, but it names no other mark as `empty`"))
            }
            Some(index) => Ok((index + 1).to_string()),
            None if !self.charset.is_empty() && text.contains(char::is_alphabetic) => {
                Err(ReadError::BadMark(abridged(&text)))
            }
            None => Ok(text),
        }
    }
}

fn apply_zones(
    rules: &mut Rules,
    mut zones: Vec<CellGroup>,
    variants: &Variants,
) -> Result<(), ReadError> {
    let side = rules.width();
    // Where there are just enough zones for regions, one of them may happen to be a diagonal.
    let lists_diagonals = zones.len() != side && take_diagonals(&mut zones, side)?;
    rules.set_diagonals(variants.is_diagonal || lists_diagonals);

    if zones.is_empty() {
        return if variants.is_jigsaw { Err(unsupported("no boxes and no zones")) } else { Ok(()) };
    }
    let regions = regions_from(&zones, side).ok_or_else(|| unsupported("extra zones"))?;
    let is_drawn_as_boxes = !variants.is_jigsaw || zones.iter().all(CellGroup::is_rectangle);
    if is_drawn_as_boxes
        && let Some(shape) = BoxShape::all_for(side).find(|&shape| regions.are_boxes(shape))
    {
        return Ok(rules.set_boxes(shape)?);
    }
    rules.set_regions(regions)?;

    // Scattered zones, such as disjoint groups, are as a rule meant to be obeyed beside the boxes.
    let mut regions = rules.houses().iter().filter(|house| house.name.is_box_or_region());
    let are_scattered = regions.any(|region| region.pieces().len() > 1);
    if !variants.is_jigsaw && (variants.has_boxes || are_scattered) {
        return Err(unsupported("zones as well as boxes"));
    }
    Ok(())
}

/// Removes the two diagonals from the zones, and says whether they were there.
fn take_diagonals(zones: &mut Vec<CellGroup>, side: usize) -> Result<bool, ReadError> {
    let mut rules = Rules::of_sudoku(side);
    rules.set_diagonals(true);
    let mut taken = 0;
    for diagonal in rules.houses().iter().filter(|house| house.name.is_diagonal()) {
        if let Some(index) = zones.iter().rposition(|zone| zone.cells == diagonal.cells) {
            zones.remove(index);
            taken += 1;
        }
    }
    if taken == 1 {
        return Err(unsupported("one diagonal without the other"));
    }
    Ok(taken == 2)
}

/// The zones as regions, if they part the whole grid among them.
fn regions_from(zones: &[CellGroup], side: usize) -> Option<Regions> {
    let mut labels = Grid::filled(side, side, 0);
    for (label, zone) in (1..).zip(zones) {
        for &cell in &zone.cells {
            if labels[cell] != 0 {
                return None;
            }
            labels[cell] = label;
        }
    }
    let is_covered = |cell: Position| labels[cell] != 0;
    if !labels.positions().all(is_covered) {
        return None;
    }
    Regions::from_labels(&labels).ok()
}

fn sum_of(cage: &CellGroup) -> Result<u32, ReadError> {
    if !matches!(cage.fields["operator"].as_str(), None | Some("" | "+")) {
        return Err(unsupported("a cage that is not a sum"));
    }
    let sum = whole_number(&cage.fields["value"]).and_then(|sum| u32::try_from(sum).ok());
    sum.ok_or(ReadError::Ipuz("a cage has no whole number as its `value`"))
}

fn unsupported(rule: &str) -> ReadError {
    ReadError::UnsupportedRule(abridged(rule))
}
