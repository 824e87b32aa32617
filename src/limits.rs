//! Every documented limit, so that each is stated once.

use std::ops::RangeInclusive;

const MIB: usize = 1 << 20;

/// A size as messages give it, such as "64 MiB".
pub fn in_mebibytes(bytes: usize) -> String {
    format!("{} MiB", bytes / MIB)
}

/// Bytes in a line, before and after variables are expanded.
pub const LINE_BYTES: usize = MIB;
/// Bytes in a block of rows, a loop body, all variables together, or a file read whole.
pub const WHOLE_BYTES: usize = 64 * MIB;
/// Bytes in the list from one search.
pub const COMBINED_BYTES: usize = 128 * MIB;
/// Bytes that the blocks being run take once parsed, with the values of loops and calls.
pub const PARSED_BYTES: usize = 256 * MIB;
/// Bytes in a row of a table, which quoted fields can spread over many lines.
pub const TABLE_ROW_BYTES: usize = 2 * MIB;
/// Bytes that a workbook unpacks to.
pub const WORKBOOK_BYTES: usize = 128 * MIB;
/// Cells in a workbook, from A1 to the last that is filled in each sheet.
pub const WORKBOOK_CELLS: usize = 5_000_000;
/// Columns in a sheet. Excel has 16,384, and Google Sheets 18,278.
pub const WORKBOOK_COLUMNS: usize = 20_000;
/// XML tags in the styles of an `.xlsx` file. Excel allows 65,490 styles, of a few tags each.
pub const WORKBOOK_STYLE_TAGS: usize = 2_000_000;
/// The text of one cell of a workbook. Excel allows 32,767 characters.
pub const WORKBOOK_CELL_BYTES: usize = 256 << 10;
/// Bytes of the last output that `EXPECT` can see.
pub const EXPECT_BYTES: usize = MIB;
/// Depth of blocks and includes, of calls, and of parentheses.
pub const NESTING: usize = 64;
/// Depth of calls together with the blocks and includes in each.
pub const TOTAL_NESTING: usize = 512;
/// Passes of a loop with those of the loops inside it. A call counts as a pass.
pub const LOOP_PASSES: u64 = 10_000_000;
/// Passes of a `WHILE` in a row that may each have an error.
pub const FAILED_PASSES: usize = 1000;
/// Operators and operands in an expression.
pub const EXPRESSION_TERMS: usize = 1000;
/// Changes that `UNDO` can take back.
pub const UNDO_STEPS: usize = 100;
/// Keys that can be taken back in `PLAY`.
pub const PLAY_UNDO_STEPS: usize = 1000;
/// Bytes that the steps of `UNDO`, or of `PLAY`, may hold. Older steps are then forgotten.
pub const UNDO_BYTES: usize = 200 * MIB;
/// Files that `check` remembers a script would have saved.
pub const SKIPPED_SAVES: usize = 100_000;

/// Bytes that a marked script may print, beyond the size of the model.
pub const MARKED_EXTRA_OUTPUT_BYTES: usize = MIB;
/// Bytes of memory for a marked script.
pub const MARKED_MEMORY_BYTES: usize = 1024 * MIB;
/// Bytes of data that are copied for a marked script.
pub const MARKED_COPY_BYTES: usize = 128 * MIB;
/// Files of data that are copied for a marked script.
pub const MARKED_COPY_FILES: usize = 5000;
/// Bytes in a marked script's folder, with what it has written.
pub const MARKED_FOLDER_BYTES: usize = 256 * MIB;
/// Files in a marked script's folder, with those that it has written.
pub const MARKED_FOLDER_FILES: usize = 10_000;

/// Bytes in one request from a browser, unless it is a file.
pub const REQUEST_BYTES: usize = 8 * MIB;
/// Bytes in a file that a browser sends.
pub const UPLOAD_BYTES: usize = 64 * MIB;
/// Bytes of the results and diagnostics that a browser is sent for one request.
pub const REPLY_BYTES: usize = 16 * MIB;
/// Results and diagnostics that a browser is sent for one request.
pub const REPLY_EVENTS: usize = 5000;
/// Bytes of the commands that `carrel serve` keeps for a script.
pub const JOURNAL_BYTES: usize = 16 * MIB;
/// Commands that the browser's console lists.
pub const LISTED_COMMANDS: usize = 200;
/// Files that are kept in memory for a browser to fetch.
pub const HELD_FILES: usize = 8;
/// Files that a browser is offered.
pub const LISTED_FILES: usize = 5000;
/// Previews of web pages whose addresses work at one time.
pub const PREVIEWS: usize = 32;
/// Seconds for which the address of a preview works.
pub const PREVIEW_SECONDS: u64 = 300;
/// Connections that `carrel serve` takes at one time. Any more wait.
pub const CONNECTIONS: usize = 128;
/// Seconds for which a connection may be silent before it is closed. The HTTP library leaves an
/// error on it, which Chromium shows as the next page if it has kept that connection in reserve. So
/// this must be longer than the minute for which it keeps one.
pub const SILENT_CONNECTION_SECONDS: u64 = 75;

/// Days in the loan period.
pub const LOAN_DAYS: u16 = 3650;
/// Books in the limit on one borrower's loans.
pub const LOAN_LIMIT: u32 = 100_000;
/// Characters in a barcode or a card's code. More would not scan at the width of a label.
pub const CODE_LENGTH: usize = 32;
/// Changes that `LIBRARY UNDO` is sure to be able to take back.
pub const LIBRARY_UNDO_STEPS: u32 = 1000;
/// Books that are not found, for which a script is told of near matches.
pub const NEAR_SEARCHES: u32 = 500;
/// Labels, cards or slips in one file.
pub const PRINTED_ITEMS: usize = 20_000;
/// Rows of a class list, which are all held until they are matched.
pub const CLASS_LIST_ROWS: usize = 200_000;
/// Codes in a stocktake.
pub const STOCKTAKE_CODES: usize = 1_000_000;
/// A side of a sheet of paper, in millimetres.
pub const PAPER_MILLIMETRES: RangeInclusive<f32> = 100.0..=1200.0;
/// Rows that an import may skip, each of which it must list.
pub const SKIPPED_ROWS: usize = 100_000;
/// Guesses that an import lists. It counts any more.
pub const LISTED_GUESSES: usize = 100_000;
/// Copies of one title that an import can give.
pub const IMPORTED_COPIES: u32 = 100_000;
/// Copies that any row of an import may give, however long the table is.
pub const ORDINARY_ROW_COPIES: u32 = 10;
/// Copies beyond those, in one import into memory, which a short file could otherwise fill.
pub const IMPORTED_BULK_COPIES: u64 = 1_000_000;

/// Significant digits in a typed number.
pub const NUMBER_DIGITS: usize = 100;
/// Size of a typed number's exponent.
pub const NUMBER_EXPONENT: i64 = 1000;
/// Digits in a coefficient worked out from typed numbers.
pub const COEFFICIENT_DIGITS: usize = 10_000;
/// Terms in an equation.
pub const EQUATION_TERMS: usize = 1000;
/// Comparisons in one shape.
pub const COMPARISONS: usize = 32;
/// The size of a coordinate that is plotted.
pub const PLOT_COORDINATE: f64 = 1e150;
/// Labels that a plot shows. More could not be read, and each takes memory to draw.
pub const PLOT_LABELS: usize = 1000;
/// Further curves on a plot.
pub const DRAWN_CURVES: usize = 8;
/// Characters in a point's label.
pub const POINT_LABEL_CHARACTERS: usize = 32;
/// Degree of an equation.
pub const EQUATION_DEGREE: u32 = 32;

/// Vertices in a shape read from a file.
pub const VERTICES: usize = 1_000_000;

/// Rows or columns of any grid.
pub const GRID_SIDE: usize = 100;

/// Letters in the alphabet of a crossword, a codeword or a word list.
pub const ALPHABET_LETTERS: usize = 40;
/// An .ipuz, an .xd, Across Lite text, or a .jpz once it is unzipped.
pub const PUZZLE_FILE_BYTES: usize = 16 * MIB;

/// Lines in an .xd or in Across Lite text, and elements in a .jpz.
pub const PUZZLE_FILE_PARTS: usize = 200_000;
/// JSON values in an .ipuz. Once parsed, each may take 600 bytes.
pub const IPUZ_VALUES: usize = 500_000;
/// Bytes in the text of one Sudoku with its rules.
pub const SUDOKU_RULES_BYTES: usize = MIB;
/// Cells in all the puzzles of a booklet.
pub const BOOKLET_CELLS: usize = 500_000;
/// Bytes in the captions, instructions and clues of a booklet or a picture.
pub const PRINTED_PUZZLE_TEXT_BYTES: usize = 32 * MIB;
/// Plots in a booklet.
pub const BOOKLET_PLOTS: usize = 200;
/// Corners of lines and of shading in all of those.
pub const BOOKLET_PLOT_PLACES: usize = 1_000_000;
/// The corners that a marked point counts as, since its dot and its ring are drawn as polygons.
pub const PLACES_PER_MARK: usize = 10;
/// Sections and pages of text in a booklet.
pub const BOOKLET_TEXTS: usize = 2000;
/// Bytes in all of those.
pub const BOOKLET_TEXT_BYTES: usize = MIB;
/// The room for binding, in millimetres.
pub const GUTTER_MILLIMETRES: f32 = 40.0;
/// Pages in one PNG, each of which takes 12 MB to make.
pub const PNG_PAGES: usize = 10;
/// Puzzles on one playable page.
pub const PAGE_PUZZLES: usize = 1000;
/// Cells in a puzzle whose hints in a browser have reasons.
pub const HINTED_CELLS: usize = 625;
/// Bytes in the links of all the chains among one puzzle's hints in a browser.
pub const HINT_CHAIN_BYTES: usize = 32 << 10;
/// The largest value on a board.
pub const BOARD_VALUE: u16 = 1000;
/// The largest value on a board that is graded, explained or made to a level.
pub const REASONED_BOARD_VALUE: u16 = 100;
/// Rows or columns of a board that is made to a level.
pub const LEVELLED_BOARD_SIDE: usize = 30;
/// Rows or columns of a board that is made hard.
pub const HARD_BOARD_SIDE: usize = 12;
/// The largest value on a board that is made hard.
pub const HARD_BOARD_VALUE: u16 = 30;
/// Literals in the clauses of one search; about half a gigabyte in the solver.
pub const SEARCH_LITERALS: usize = 9_000_000;

/// The user's clues for one word. Of more, the first are kept.
pub const CLUES_FOR_A_WORD: usize = 100;
/// Phrases in a loaded list that keep their lengths, which take far more room than their letters.
pub const LOADED_PHRASES: usize = 1_000_000;
/// Words and clues together in a table that is merged.
pub const MERGED_WORDS_AND_CLUES: usize = 1_000_000;
