//! Puzzles written with pencil marks. A cell with one candidate is a given, and any other is blank.

/// Candidates are single digits, so no larger grid can be written with them.
const LARGEST_SIDE: usize = 9;
/// Among blanks, fewer lists of candidates than this are more likely slips of the finger. It takes
/// this many open cells for a puzzle to leave any choice.
const FEWEST_LISTS_AMONG_BLANKS: usize = 4;
const FEWEST_LISTS_WITHOUT_BLANKS: usize = 2;
/// The positional form has a character for each candidate of each cell of a 9×9.
const POSITIONAL_LENGTH: usize = 9 * 9 * 9;

/// Whether a mark is several digits in rising order, or a player's own entry, which .sdx files
/// write as `u5`.
pub fn is_pencilled(mark: &str) -> bool {
    is_pencilled_up_to(mark, LARGEST_SIDE)
}

fn is_pencilled_up_to(mark: &str, side: usize) -> bool {
    let is_value = |digit: &u8| (b'1'..=b'9').contains(digit) && usize::from(digit - b'0') <= side;
    match mark.as_bytes() {
        [b'u', digit] => is_value(digit),
        [] | [_] => false,
        digits => digits.iter().all(is_value) && digits.is_sorted_by(|a, b| a < b),
    }
}

/// Whether tokens are one row of a small grid, with candidates in some of its cells.
pub fn is_pencilled_row(tokens: &[&str]) -> bool {
    let side = tokens.len();
    matches!(side, 4 | 9)
        && tokens.iter().all(|token| token.len() <= 1 || is_pencilled_up_to(token, side))
}

/// Blanks the pencilled cells among a whole puzzle's marks, unless they look like mistakes.
pub fn blank_pencilled_cells(marks: &mut [&str]) {
    let side = marks.len().isqrt();
    if side > LARGEST_SIDE {
        return;
    }
    let is_list = |mark: &str| is_pencilled_up_to(mark, side);
    let is_digit = |mark: &str| matches!(mark.as_bytes(), [b'1'..=b'9']);
    let has_blanks = marks.iter().any(|mark| !is_list(mark) && !is_digit(mark));
    let fewest = if has_blanks { FEWEST_LISTS_AMONG_BLANKS } else { FEWEST_LISTS_WITHOUT_BLANKS };
    if marks.iter().filter(|mark| is_list(mark)).count() < fewest {
        return;
    }
    for mark in marks.iter_mut().filter(|mark| is_list(mark)) {
        *mark = &mark[..0];
    }
}

/// The 81 marks of the positional form, in which each cell has nine characters and the nth is the
/// digit n or a blank. Returns `None` if `characters` are not in that form.
pub fn marks_from_positions<'a>(characters: &[&'a str]) -> Option<Vec<&'a str>> {
    if characters.len() != POSITIONAL_LENGTH {
        return None;
    }
    let mut marks = Vec::new();
    for cell in characters.chunks(LARGEST_SIDE) {
        let mut candidates = Vec::new();
        for (&character, digit) in cell.iter().zip(b'1'..) {
            if character.as_bytes() == [digit] {
                candidates.push(character);
            } else if !matches!(character, "." | "0" | "-" | "_") {
                return None;
            }
        }
        marks.push(if let [only] = candidates[..] { only } else { &cell[0][..0] });
    }
    Some(marks)
}
