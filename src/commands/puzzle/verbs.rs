//! The verbs that all four puzzles have.

use super::arguments::parse_position;
use super::kind::{AnswerKey, Puzzle};
use super::playable::page_of_current;
use super::reports::Played;
use crate::commands::paper::optional_paper;
use crate::drawing::{Document, Medium, Paper};
use crate::grid::Position;
use crate::handler::{
    Action, Context, Effect, Input, Outcome, PICTURE_FORMATS, PlayResult, action, render_document,
};
use crate::limits;
use crate::syntax::{Diagnostic, FileCode, LimitCode, PlayCode, Result, Rule, Spanned, SyntaxCode};

/// Makes a puzzle that the statement itself gave the current one.
pub fn start<P: Puzzle>(puzzle: P) -> Action {
    action(move |_, _| Ok(puzzle.into_confirmation()))
}

pub fn load<P: Puzzle>(input: &mut Input) -> Result<Action> {
    let path = input.path()?;
    Ok(action(move |state, context| Ok(P::load(&path, state, context)?.into_confirmation())))
}

pub fn show<P: Puzzle>(_: &mut Input) -> Result<Action> {
    Ok(action(|state, _| Ok(Outcome::answer(P::draft(state)?.report()))))
}

pub fn set<P: Puzzle>(input: &mut Input) -> Result<Action> {
    let position = parse_position(&mut input.arguments)?;
    let value = input.arguments.required()?;
    Ok(set_cell::<P>(position, value.spanned(P::parse_cell(&value)?)))
}

pub fn set_cell<P: Puzzle>(position: Spanned<Position>, cell: Spanned<P::TypedCell>) -> Action {
    action(move |state, context| {
        P::edit(state, context, |puzzle| {
            let position = puzzle.check_position(&position)?;
            puzzle.set_cell(position, cell, state)
        })
    })
}

/// What `SAVE` writes: one of a puzzle's own formats, a picture, or a page to play it on.
#[derive(Clone, Copy)]
enum SaveFormat<F> {
    Own(F),
    Picture(Medium),
    Playable,
}

pub fn save<P: Puzzle>(input: &mut Input) -> Result<Action> {
    let path = input.path()?;
    input.saves = Some(path.clone());
    let own = P::FORMATS.iter().map(|&(ending, format)| (ending, SaveFormat::Own(format)));
    let pictures = PICTURE_FORMATS.map(|(ending, medium)| (ending, SaveFormat::Picture(medium)));
    let playable = [("html", SaveFormat::Playable)];
    let format = path.format(&Vec::from_iter(own.chain(pictures).chain(playable)))?;
    let answer = match input.arguments.optional(Rule::solution) {
        Some(word) if matches!(format, SaveFormat::Playable) => {
            let message = "an .html file is for playing, so it does not open at the solution";
            return Err(Diagnostic::error(SyntaxCode::Unexpected, message)
                .with_help("leave out SOLUTION; readers can reveal it on the page")
                .at(word.span()));
        }
        Some(_) => AnswerKey::Included,
        None => AnswerKey::Hidden,
    };
    let paper = optional_paper(input, &path)?.unwrap_or(Paper::A4);
    Ok(action(move |state, context| {
        let puzzle = P::current(state)?;
        match format {
            SaveFormat::Own(format) => {
                let bytes = puzzle.export(format, answer, state, context)?;
                let outcome = path.save(&bytes, context)?;
                if has_left_something_out(context) {
                    return Ok(outcome);
                }
                Ok(outcome.after_effect(Effect::PuzzleSaved(P::KIND)))
            }
            SaveFormat::Picture(medium) => {
                let printed = puzzle.printed(answer, state, context)?;
                check_text_length(printed.text_bytes())?;
                let budget = context.begin_work("Laying out the pages");
                let document = printed.lay_out(medium, paper, &budget)?;
                check_page_count(&document, medium)?;
                path.save(&render_document(&document, medium, context), context)
            }
            SaveFormat::Playable => {
                path.save(page_of_current::<P>(state, context)?.as_bytes(), context)
            }
        }
    }))
}

/// Whether the command has said that its format cannot hold part of the puzzle.
fn has_left_something_out(context: &Context) -> bool {
    context.diagnostics.iter().any(|said| said.code == FileCode::NotSaved.into())
}

fn check_text_length(bytes: usize) -> Result<()> {
    if bytes > limits::PRINTED_PUZZLE_TEXT_BYTES {
        let most = limits::in_mebibytes(limits::PRINTED_PUZZLE_TEXT_BYTES);
        let message = format!("a picture is limited to {most} of captions and clues");
        return Err(Diagnostic::error(LimitCode::Block, message));
    }
    Ok(())
}

fn check_page_count(document: &Document, medium: Medium) -> Result<()> {
    if medium == Medium::Png && document.page_count() > limits::PNG_PAGES {
        let message = format!("a .png file is limited to {} pages", limits::PNG_PAGES);
        return Err(Diagnostic::error(LimitCode::File, message).with_help("save it as .pdf"));
    }
    Ok(())
}

pub fn play<P: Puzzle>(_: &mut Input) -> Result<Action> {
    Ok(action(|state, context| {
        let Some(play) = context.settings.player else {
            let message = "PLAY needs a full-screen terminal, for both input and output";
            return Err(Diagnostic::error(PlayCode::NoTerminal, message));
        };
        P::current(state)?;
        context.host.flush();
        let PlayResult { change, progress, is_begun } = play(P::KIND, state, context)?;
        let mut outcome =
            Outcome::confirmation(Played { changed: change.is_some(), progress_kept: is_begun });
        if let Some(change) = change {
            outcome = outcome.with_change(change);
        }
        Ok(outcome.after_effect(Effect::Progress(Box::new(progress))))
    }))
}
