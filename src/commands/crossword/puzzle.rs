//! The crossword as one of the four puzzles.

use unicode_normalization::UnicodeNormalization;

use super::described::described;
use super::errors::CrosswordCode;
use super::load::load;
use super::printed::{printed, warn_of_faulty_clues};
use super::reports::CrosswordReport;
use super::stale::warn_of_stale_clues;
use crate::commands::puzzle::{AnswerKey, Detail, Puzzle};
use crate::domain::crossword::{About, Cell, Crossword, CrosswordError};
use crate::domain::words::Alphabet;
use crate::drawing::PrintedPuzzle;
use crate::grid::{Grid, Position};
use crate::handler::{Change, Context, PathArgument, PuzzleKind, State, not_saved};
use crate::limits;
use crate::playable::Description;
use crate::render::Report;
use crate::search::Budget;
use crate::syntax::{Diagnostic, FileCode, Locate, Node, Result, Spanned};
use crate::text::{abridged, counted, listed};

#[derive(Clone, Copy)]
pub enum CrosswordFormat {
    Text,
    Puz,
    Ipuz,
}

impl Puzzle for Crossword {
    const KIND: PuzzleKind = PuzzleKind::Crossword;
    const NAME: &'static str = "crossword";
    const HOW_TO_START: &'static str = "CROSSWORD NEW 5";
    const FORMATS: &'static [(&'static str, CrosswordFormat)] = &[
        ("txt", CrosswordFormat::Text),
        ("puz", CrosswordFormat::Puz),
        ("ipuz", CrosswordFormat::Ipuz),
    ];

    type Format = CrosswordFormat;
    type Cell = Cell;
    type TypedCell = char;

    fn in_state(state: &State) -> Option<&Self> {
        state.crossword.as_ref()
    }

    fn into_change(self) -> Change {
        Change::Crossword(Some(self))
    }

    fn cells(&self) -> &Grid<Cell> {
        self.cells()
    }

    fn report(&self) -> impl Report + 'static {
        CrosswordReport::of(self)
    }

    fn parse_cell(node: &Node) -> Result<char> {
        let Ok(mark) = String::from_iter(node.raw().nfc()).parse() else {
            return Err(CrosswordError::BadCell(abridged(node.raw()))).at(&node.span());
        };
        match Cell::from_mark(mark, &Alphabet::English) {
            // The grid may be in an alphabet that has it.
            Ok(_) | Err(CrosswordError::Foreign(_)) => Ok(mark),
            Err(error) => Err(error).at(&node.span()),
        }
    }

    fn set_cell(&mut self, position: Position, mark: Spanned<char>, state: &State) -> Result<()> {
        let cell = Cell::from_mark(mark.value, self.alphabet()).at(&mark.span)?;
        self.set(position, cell, state.symmetry).at(&mark.span)
    }

    fn load(path: &PathArgument, state: &State, context: &mut Context) -> Result<Self> {
        load(path, state.alphabet(), context)
    }

    /// Every format but a picture holds the answers.
    fn export(
        &self,
        format: CrosswordFormat,
        _: AnswerKey,
        _: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>> {
        warn_of_stale_clues(self, context);
        Ok(match format {
            CrosswordFormat::Puz => {
                check_letters_for_puz(self, context)?;
                note_lost_enumerations(self, context);
                if !self.fits_puz() {
                    context.warn(not_saved("the null character, U+0000", "save it as .ipuz"));
                }
                let file = self.to_puz();
                warn_if_too_large_to_load(&file, limits::WHOLE_BYTES, context);
                file
            }
            CrosswordFormat::Ipuz => {
                let file = self.to_ipuz().into_bytes();
                warn_if_too_large_to_load(&file, limits::PUZZLE_FILE_BYTES, context);
                file
            }
            CrosswordFormat::Text => {
                warn_of_lost_text(self, context);
                note_lost_enumerations(self, context);
                self.to_text().into()
            }
        })
    }

    fn printed(
        &self,
        answer: AnswerKey,
        _: &State,
        context: &mut Context,
    ) -> Result<PrintedPuzzle> {
        printed(self, answer, context)
    }

    fn described(&self, detail: Detail, _: &State, _: &Budget) -> Result<Description> {
        Ok(described(self, detail))
    }

    fn warn_before_publishing(&self, _: &State, context: &mut Context) -> Result<()> {
        warn_of_faulty_clues(self, context);
        Ok(())
    }

    fn lost_since(&self, before: &Self) -> Option<Diagnostic> {
        let lost = before.clue_count().saturating_sub(self.clue_count());
        if lost == 0 {
            return None;
        }
        let message = format!("this leaves no entry for {}", counted(lost, "clue"));
        Some(Diagnostic::warning(CrosswordCode::ClueDropped, message))
    }
}

/// A .puz file has a Latin-1 byte for each cell, and does not say what its alphabet is.
fn check_letters_for_puz(crossword: &Crossword, context: &mut Context) -> Result<()> {
    if let Some(letter) = crossword.first_letter_unfit_for_puz() {
        let message = format!("a .puz file cannot hold the letter {letter}");
        return Err(Diagnostic::error(FileCode::Format, message).with_help("save it as .ipuz"));
    }
    let alphabet = crossword.alphabet();
    if *alphabet != Alphabet::English {
        let help = format!("save it as .ipuz, or say WORDS ALPHABET {alphabet} before loading it");
        context.warn(not_saved("the alphabet", &help));
    }
    Ok(())
}

/// This is only a note, as every letter is saved.
fn note_lost_enumerations(crossword: &Crossword, context: &mut Context) {
    if crossword.has_unstated_enumerations() {
        context.note(not_saved("the lengths of a phrase's words", "save it as .ipuz"));
    }
}

fn warn_if_too_large_to_load(file: &[u8], limit: usize, context: &mut Context) {
    if file.len() > limit {
        let what = format!("more than {} and be loaded again", limits::in_mebibytes(limit));
        context.warn(not_saved(&what, "shorten the clues or the notes"));
    }
}

/// For a file of rows, which holds only the grid.
fn warn_of_lost_text(crossword: &Crossword, context: &mut Context) {
    let mut lost = Vec::new();
    if crossword.clue_count() > 0 {
        lost.push("the clues");
    }
    if crossword.about != About::default() {
        lost.push("the title, author and notes");
    }
    if !lost.is_empty() {
        context.warn(not_saved(&listed(lost, "or"), "save it as .ipuz or .puz"));
    }
}
