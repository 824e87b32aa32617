//! Words and patterns as arguments.

use super::errors::WordsCode;
use crate::domain::words::{Letter, NotAWord, letters_of};
use crate::limits;
use crate::syntax::{Diagnostic, Locate, Node, Result};

/// A word that some grid could hold as an entry.
pub fn parse_word(node: &Node) -> Result<Vec<Letter>> {
    let letters = letters_of(node.raw()).at(&node.span())?;
    check_length(letters.len(), node)?;
    Ok(letters)
}

/// Letters, with `None` for each mark that stands for any letter.
pub fn parse_pattern(node: &Node) -> Result<Vec<Option<Letter>>> {
    let mut pattern = Vec::new();
    for character in node.raw().chars() {
        if character.is_alphabetic() {
            let letter = Letter::from_accented(character).ok_or(NotAWord::Stray(character));
            pattern.push(Some(letter.at(&node.span())?));
        } else {
            pattern.push(None);
        }
    }
    check_length(pattern.len(), node)?;
    Ok(pattern)
}

fn check_length(length: usize, node: &Node) -> Result<()> {
    if (2..=limits::GRID_SIDE).contains(&length) {
        return Ok(());
    }
    let message = format!("a word must have from 2 to {} letters", limits::GRID_SIDE);
    Err(Diagnostic::error(WordsCode::NotAWord, message).at(node.span()))
}
