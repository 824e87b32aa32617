use serde::Serialize;

use crate::commands::puzzle::write_bracketed;
use crate::domain::crossword::{Crossword, Entry, Review};
use crate::grid::Position;
use crate::render::{Report, Style, Text};
use crate::text::joined;

#[derive(Serialize)]
pub struct View {
    pub rows: Vec<String>,
    /// The words that `BUILD` found no place for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_out: Option<Vec<String>>,
}

impl View {
    pub fn of(crossword: &Crossword) -> Self {
        Self { rows: crossword.rows(), left_out: None }
    }
}

impl Report for View {
    fn write(&self, text: &mut Text) {
        let rows: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        write_bracketed(text, &rows, 1, |&mark| match mark {
            '.' => (Style::Plain, " ".into()),
            '#' => (Style::Faint, "*".into()),
            letter => (Style::Heading, letter.into()),
        });
        if let Some(left_out) = self.left_out.as_ref().filter(|words| !words.is_empty()) {
            text.styled(Style::Caution, "Left out:").line(format_args!(" {}", left_out.join(", ")));
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Noted {
    Symmetry { symmetry: bool },
    Clue { entry: String, clue: String },
    Title { title: String },
    Author { author: String },
}

impl Report for Noted {
    fn write(&self, text: &mut Text) {
        match self {
            Self::Symmetry { symmetry } => text.line(if *symmetry {
                "New blocks are now mirrored."
            } else {
                "Blocks are no longer mirrored."
            }),
            Self::Clue { entry, clue } => text.line(format_args!("{entry}: {clue}")),
            Self::Title { title } => text.line(format_args!("Title: {title}")),
            Self::Author { author } => text.line(format_args!("Author: {author}")),
        };
    }
}

#[derive(Serialize)]
struct Clue {
    number: usize,
    direction: String,
    row: usize,
    column: usize,
    answer: String,
    clue: Option<String>,
}

#[derive(Serialize)]
pub struct Clues {
    title: String,
    author: String,
    entries: Vec<Clue>,
}

impl Clues {
    pub fn of(crossword: &Crossword) -> Self {
        let mut entries = crossword.entries();
        entries.sort_by_key(|entry| entry.axis);
        let clue = |entry: &Entry| Clue {
            number: entry.number,
            direction: entry.axis.to_string(),
            row: entry.start.row + 1,
            column: entry.start.column + 1,
            answer: crossword.spelt(entry),
            clue: crossword.clue(entry).map(str::to_owned),
        };
        Self {
            title: crossword.about.title.clone(),
            author: crossword.about.author.clone(),
            entries: entries.iter().map(clue).collect(),
        }
    }
}

impl Report for Clues {
    fn write(&self, text: &mut Text) {
        for (label, value) in [("Title:", &self.title), ("Author:", &self.author)]
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
        {
            text.styled(Style::Heading, label).line(format_args!(" {value}"));
        }
        let widest = |width: fn(&Clue) -> usize| self.entries.iter().map(width).max().unwrap_or(0);
        let (digits, letters) =
            (widest(|clue| clue.number.to_string().len()), widest(|clue| clue.answer.len()));
        for Clue { number, direction, answer, clue, .. } in &self.entries {
            let start = format!("{number:>digits$} {direction:<6} {answer:<letters$}  ");
            match clue {
                Some(clue) => text.push(&start).flowing(start.len(), clue),
                None => text.line(start.trim_end()),
            };
        }
        if self.entries.is_empty() {
            text.line("The grid has no entries.");
        }
    }
}

#[derive(Serialize)]
struct Used {
    word: String,
    entries: Vec<String>,
}

#[derive(Serialize)]
pub struct Checked {
    blanks: usize,
    unknown: Vec<Used>,
    repeated: Vec<Used>,
    unclued: Vec<String>,
    parts: Vec<[usize; 2]>,
    unmatched_blocks: Vec<[usize; 2]>,
}

impl From<Review> for Checked {
    fn from(review: Review) -> Self {
        let names = |entries: &[Entry]| entries.iter().map(Entry::to_string).collect();
        let places =
            |cells: &[Position]| cells.iter().map(|at| [at.row + 1, at.column + 1]).collect();
        Self {
            blanks: review.blanks,
            unknown: review
                .unknown
                .into_iter()
                .map(|(entry, word)| Used { word, entries: names(&[entry]) })
                .collect(),
            repeated: review
                .repeated
                .into_iter()
                .map(|(word, entries)| Used { word, entries: names(&entries) })
                .collect(),
            unclued: names(&review.unclued),
            parts: places(&review.parts),
            unmatched_blocks: places(&review.unmatched_blocks),
        }
    }
}

impl Report for Checked {
    fn write(&self, text: &mut Text) {
        let uses = |uses: &[Used]| {
            joined(
                uses.iter().map(|used| format!("{} ({})", used.word, used.entries.join(", "))),
                ", ",
            )
        };
        let cells = |cells: &[[usize; 2]]| {
            joined(cells.iter().map(|[row, column]| format!("r{row}c{column}")), ", ")
        };
        let findings = [
            (self.blanks > 0, "Blanks:", self.blanks.to_string()),
            (!self.unknown.is_empty(), "Unknown words:", uses(&self.unknown)),
            (!self.repeated.is_empty(), "Repeated words:", uses(&self.repeated)),
            (!self.unclued.is_empty(), "Missing clues:", self.unclued.join(", ")),
            (
                self.parts.len() > 1,
                "Disconnected parts:",
                format!("{}, starting at {}", self.parts.len(), cells(&self.parts)),
            ),
            (
                !self.unmatched_blocks.is_empty(),
                "Not symmetric:",
                format!("no block opposite {}", cells(&self.unmatched_blocks)),
            ),
        ];
        for (_, label, finding) in findings.iter().filter(|(is_found, ..)| *is_found) {
            text.styled(Style::Caution, label).push(" ").flowing(label.len() + 1, finding);
        }
        if findings.iter().all(|(is_found, ..)| !is_found) {
            text.line("No problems found.");
        }
    }
}
