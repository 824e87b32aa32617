//! `SUDOKU GENERATE`: one puzzle, or many from all cores.

use serde::Serialize;

use crate::commands::puzzle::Puzzle;
use crate::domain::sudoku::{Level, Sudoku};
use crate::handler::Parameter::{Keyword, Optional, Value};
use crate::handler::{Action, BatchError, Context, Input, Spec, action};
use crate::render::{Report, Text};
use crate::search::{Pipeline, Random, Stopped};
use crate::syntax::{Arguments, Diagnostic, Result, Rule, SyntaxCode};
use crate::text::listed;

const LEVELS: [(&str, Level); 4] = [
    ("EASY", Level::Easy),
    ("MEDIUM", Level::Medium),
    ("HARD", Level::Hard),
    ("EXPERT", Level::Expert),
];

pub const GENERATE: Spec = Spec {
    name: "SUDOKU GENERATE",
    rules: &[Rule::sudoku_generate],
    parameters: &[
        Optional(&[&[Value("side")]]),
        Optional(&[&[Keyword(&["EASY", "MEDIUM", "HARD", "EXPERT"])]]),
        Optional(&[&[Keyword(&["TIMES"]), Value("n")]]),
    ],
    summary: "Makes a symmetric puzzle with one solution.",
    details: "The side is 4, 9, 16 or 25. Levels are for 9×9, which is MEDIUM unless told; other \
        sizes need only singles. With TIMES it prints a puzzle a line, and leaves the current one \
        alone.",
    example: &["SUDOKU GENERATE HARD"],
    traits: &[],
    parse: generate,
};

fn generate(input: &mut Input) -> Result<Action> {
    let side = parse_side(&mut input.arguments)?;
    let level = parse_level(&mut input.arguments, side)?;
    if let Some(times) = input.arguments.next() {
        let count = times.bounded("the number of puzzles", 1..=u64::MAX)?;
        return Ok(action(move |_, context| {
            context.run_batch(|context| generate_many(side, level, count, context))
        }));
    }
    Ok(action(move |_, context| {
        let mut random = next_generator(side, level, context);
        let budget = context.begin_work("Generating");
        Ok(Sudoku::generate(side, level, &mut random, &budget)?.into_answer())
    }))
}

fn next_generator(side: usize, level: Level, context: &mut Context) -> Random {
    context.seeds.generator_for(&format!("sudoku {side} {}", level.name()))
}

fn parse_side(arguments: &mut Arguments) -> Result<usize> {
    let Some(node) = arguments.optional(Rule::side) else { return Ok(9) };
    if let Ok(side) = node.raw().parse()
        && Sudoku::GENERATED_SIDES.contains(&side)
    {
        return Ok(side);
    }
    let sides = listed(Sudoku::GENERATED_SIDES, "or");
    let message = format!("a generated Sudoku's side must be {sides}");
    Err(Diagnostic::error(SyntaxCode::OutOfRange, message).at(node.span()))
}

fn parse_level(arguments: &mut Arguments, side: usize) -> Result<Level> {
    let Some(node) = arguments.optional(Rule::level) else { return Ok(Level::Medium) };
    if side != 9 {
        let message = "only a 9×9 Sudoku can be made to a level";
        return Err(Diagnostic::error(SyntaxCode::OutOfRange, message).at(node.span()));
    }
    node.choice(&LEVELS)
}

/// Each puzzle has a generator of its own, so the thread count cannot change which are made.
fn generate_many(
    side: usize,
    level: Level,
    count: u64,
    context: &mut Context,
) -> Result<(), BatchError> {
    let budget = context.begin_work("Generating");
    let generate_one =
        |mut random: Random| Sudoku::generate(side, level, &mut random, &budget.renewed());
    Pipeline::run(context.settings.threads(), generate_one, |pipeline| {
        for started in 0..count {
            context.host.set_progress(started, count);
            if let Some(generated) = pipeline.push(next_generator(side, level, context)) {
                emit(generated, context)?;
            }
        }
        while let Some(generated) = pipeline.pop() {
            emit(generated, context)?;
        }
        Ok(())
    })
}

fn emit(generated: Result<Sudoku, Stopped>, context: &mut Context) -> Result<(), BatchError> {
    context.emit(vec![Generated { puzzle: generated?.to_line() }], None)
}

#[derive(Serialize)]
struct Generated {
    puzzle: String,
}

impl Report for Generated {
    fn write(&self, text: &mut Text) {
        text.line(&self.puzzle);
    }
}
