//! Reading a crossword from a file, whose content shows its format.

use crate::commands::puzzle::sheets::note_guesses;
use crate::commands::words::note_folding;
use crate::domain::crossword::{
    Crossword, LoadedPuzzle, Loss, is_across_lite_text, is_xd, is_xml, unzip_jpz,
};
use crate::domain::words::Alphabet;
use crate::files::starts_as_ipuz;
use crate::handler::{Context, PathArgument};
use crate::syntax::{Diagnostic, FileCode, Locate, Result};

/// The file is read in the `usual` alphabet, unless it names its own.
pub fn load(path: &PathArgument, usual: &Alphabet, context: &mut Context) -> Result<Crossword> {
    let mut bytes = path.read_bytes(context)?;
    if let Some(loaded) = Crossword::from_puz(&bytes, usual) {
        return Ok(warn_of_losses(loaded.at(&path.span)?, path, context));
    }
    if let Some(unzipped) = unzip_jpz(&bytes, &path.typed) {
        bytes = unzipped.at(&path.span)?;
    }
    let text = path.decode(&bytes, context)?;
    let reader = if starts_as_ipuz(&text) {
        Crossword::from_ipuz
    } else if is_across_lite_text(&text) {
        Crossword::from_across_lite_text
    } else if is_xd(&text, &path.typed) {
        Crossword::from_xd
    } else if is_xml(&text) {
        Crossword::from_jpz
    } else {
        let read_rows = |text| Crossword::from_file_of_rows(text, usual);
        let (crossword, guesses) = path.parse(&text, read_rows, context)?;
        note_folding(crossword.alphabet().first_folded_letter(&text), &path.span, context);
        note_guesses(crossword.cells(), &guesses, path, context);
        return Ok(crossword);
    };
    let loaded = path.parse(&text, |text| reader(text, usual), context)?;
    Ok(warn_of_losses(loaded, path, context))
}

/// The puzzle from a file, after a warning for each thing that did not come with it.
pub fn warn_of_losses<P>(loaded: LoadedPuzzle<P>, path: &PathArgument, context: &mut Context) -> P {
    for loss in loaded.losses {
        let message = format!("this puzzle does not load whole: {loss}");
        let mut warning = Diagnostic::warning(FileCode::NotLoaded, message);
        if loss == Loss::Symbols {
            warning = warning.with_help("if it is in another alphabet, say WORDS ALPHABET first");
        }
        path.warn(warning, context);
    }
    note_folding(loaded.folded_letter, &path.span, context);
    loaded.puzzle
}
