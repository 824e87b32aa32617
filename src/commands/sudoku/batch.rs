//! Batches: a line of output for each puzzle, in order, from all cores.

use serde::Serialize;

use crate::commands::paths::PathArgument;
use crate::commands::{Context, Outcome, Result};
use crate::domain::sudoku::{Answer, Item, Level, LogicError, Question, ReadError, Stream, Sudoku};
use crate::files::{Excerpt, LineError, Lines};
use crate::render::{Report, Text};
use crate::search::{Pipeline, Random, Stopped};
use crate::syntax::{Diagnostic, Explain};
use crate::text::joined;

/// The weight of puzzles in one job: enough that handing it to a thread costs little.
const JOB_WEIGHT: usize = 2048;

type Answers = Vec<(usize, Answer)>;

pub fn answer_file(
    question: Question,
    path: &PathArgument,
    context: &mut Context,
) -> Result<Outcome> {
    let budget = context.work("Working through the puzzles");
    let mut lines = path.stream(context)?;
    let mut batch =
        Batch { path, stream: Stream::default(), job: Vec::new(), weight: 0, answered: 0 };
    Pipeline::run(
        context.settings.threads(),
        |items| question.ask(items, &budget),
        |pipeline| {
            let mut has_more = true;
            while has_more {
                budget.check_cancelled()?;
                let must_wait = lines.would_block();
                if must_wait {
                    batch.drain(pipeline, context)?;
                }
                has_more = context
                    .settings
                    .cancel
                    .idle_while(must_wait, || batch.read_line(&mut lines, question))?;
                if batch.weight >= JOB_WEIGHT {
                    batch.submit(pipeline, context)?;
                    context.show_progress(&lines);
                }
            }
            batch.drain(pipeline, context)
        },
    )?;
    if batch.answered == 0 {
        return Err(path.blame(ReadError::Empty.explain(), None, context));
    }
    path.note_encoding(lines.legacy_line(), context);
    Ok(Outcome::streamed())
}

struct Batch<'a> {
    path: &'a PathArgument,
    stream: Stream,
    job: Vec<Item>,
    weight: usize,
    answered: usize,
}

impl Batch<'_> {
    /// Says whether there may be more lines.
    fn read_line(&mut self, lines: &mut Lines, question: Question) -> Result<bool> {
        let number = lines.number() + 1;
        let next = lines.next_line();
        match next {
            Ok(Some(line)) => self.stream.push(number, line),
            Ok(None) => self.stream.finish(),
            Err(LineError::TooLong) => self.stream.refuse(number, "", ReadError::TooLong),
            Err(error) => return Err(error.explain().at(self.path.span.clone())),
        }
        while let Some(item) = self.stream.ready.pop_front() {
            self.weight += item.weight(question);
            self.job.push(item);
        }
        Ok(!matches!(next, Ok(None)))
    }

    fn submit(
        &mut self,
        pipeline: &mut Pipeline<Vec<Item>, Answers>,
        context: &mut Context,
    ) -> Result<()> {
        self.weight = 0;
        pipeline
            .push(std::mem::take(&mut self.job))
            .map_or(Ok(()), |answers| self.emit(answers, context))
    }

    fn drain(
        &mut self,
        pipeline: &mut Pipeline<Vec<Item>, Answers>,
        context: &mut Context,
    ) -> Result<()> {
        self.submit(pipeline, context)?;
        std::iter::from_fn(|| pipeline.pop())
            .try_for_each(|answers| self.emit(answers, context))?;
        context.host.flush();
        Ok(())
    }

    fn emit(&mut self, answers: Answers, context: &mut Context) -> Result<()> {
        self.answered += answers.len();
        let mut lines = Vec::with_capacity(answers.len());
        for (line, answer) in answers {
            let at_line = |error: Diagnostic| {
                self.path.blame(error, Some(Excerpt::marking(line, "", "")), context)
            };
            let (verdict, fault) = match answer {
                Answer::Nine(digits) => (
                    Verdict::Solved { solution: Cells::Nine(digits.map(|digit| b'0' + digit)) },
                    None,
                ),
                Answer::Solution(values) => {
                    (Verdict::Solved { solution: Cells::Spaced(joined(values, " ")) }, None)
                }
                Answer::Unsolvable => (Verdict::Unsolvable, None),
                Answer::Count { solutions, at_least } => {
                    (Verdict::Counted { solutions, at_least }, None)
                }
                Answer::Level(level) => (Verdict::Graded { difficulty: level.name() }, None),
                Answer::NotUnique => {
                    (Verdict::Invalid, Some(at_line(LogicError::SeveralSolutions.explain())))
                }
                Answer::Invalid(fault) => (
                    Verdict::Invalid,
                    Some(self.path.blame(fault.0.explain(), Some(fault.1), context)),
                ),
                Answer::Stopped(Stopped::Cancelled) => {
                    return context.emit(&lines, None).and(Err(Stopped::Cancelled.into()));
                }
                Answer::Stopped(stopped) => (Verdict::Timeout, Some(at_line(stopped.explain()))),
            };
            if fault.is_some() {
                context.emit(&std::mem::take(&mut lines), None)?;
                context.emit(&[Line { line, verdict }], fault)?;
            } else {
                lines.push(Line { line, verdict });
            }
        }
        context.emit(&lines, None)
    }
}

/// Each puzzle has a generator of its own, so the thread count cannot change which are made.
pub fn generate_many(
    side: usize,
    level: Level,
    count: u64,
    context: &mut Context,
) -> Result<Outcome> {
    let budget = context.work("Generating");
    let generate =
        |mut random: Random| Sudoku::generate(side, level, &mut random, &budget.renewed());
    Pipeline::run(context.settings.threads(), generate, |pipeline| {
        let emit = |sudoku: Result<Sudoku, Stopped>, context: &mut Context| {
            context.emit(&[Generated { puzzle: sudoku?.to_line() }], None)
        };
        for started in 0..count {
            context.host.set_progress(started, count);
            pipeline.push(context.random()).map_or(Ok(()), |sudoku| emit(sudoku, context))?;
        }
        std::iter::from_fn(|| pipeline.pop()).try_for_each(|sudoku| emit(sudoku, context))
    })?;
    Ok(Outcome::streamed())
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

enum Cells {
    Nine([u8; 81]),
    Spaced(String),
}

impl Cells {
    fn as_str(&self) -> &str {
        match self {
            Self::Nine(digits) => str::from_utf8(digits).unwrap_or_default(),
            Self::Spaced(numbers) => numbers,
        }
    }
}

impl Serialize for Cells {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Verdict {
    Solved { solution: Cells },
    Counted { solutions: u64, at_least: bool },
    Graded { difficulty: &'static str },
    Unsolvable,
    Invalid,
    Timeout,
}

#[derive(Serialize)]
struct Line {
    line: usize,
    #[serde(flatten)]
    verdict: Verdict,
}

impl Report for Line {
    fn write(&self, text: &mut Text) {
        match &self.verdict {
            Verdict::Solved { solution } => text.line(solution.as_str()),
            Verdict::Counted { solutions, at_least } => {
                text.push(solutions).line(if *at_least { "+" } else { "" })
            }
            Verdict::Graded { difficulty } => text.line(difficulty),
            Verdict::Unsolvable => text.line("unsolvable"),
            Verdict::Invalid => text.line("invalid"),
            Verdict::Timeout => text.line("timeout"),
        };
    }
}
