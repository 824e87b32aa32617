//! Commands about the script itself.

mod expect;
mod help;
mod topics;

pub use help::HELP;
use serde::Serialize;

use super::paths::PathArgument;
use super::{Block, Context, Effect, Loop, Outcome, Result};
use crate::files::Lines;
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, Locate, Node, Rule, Spanned};
use crate::text::{abridged, trim};

pub enum Command {
    Help(Option<Spanned<String>>),
    Echo(String),
    Let { name: String, value: String },
    For(Loop),
    Include(PathArgument),
    Seed(u64),
    Expect(Spanned<String>),
    Undo,
    Quit,
}

impl Command {
    pub(super) fn parse(node: &Node, block: Block) -> Result<Self> {
        let mut arguments = node.arguments();
        let verbatim =
            |text: Option<Node>| text.map(|text| trim(text.raw()).to_owned()).unwrap_or_default();
        Ok(match node.rule() {
            Rule::help => Self::Help(arguments.next().map(|topic| topic.spanned(topic.text()))),
            Rule::echo => Self::Echo(verbatim(arguments.next())),
            Rule::let_ => {
                Self::Let { name: arguments.required()?.text(), value: verbatim(arguments.next()) }
            }
            Rule::for_ => Self::For(parse_loop(node, block)?),
            Rule::include => Self::Include(arguments.required()?.into()),
            Rule::seed => Self::Seed(arguments.required()?.bounded("a seed", 0..=u64::MAX)?),
            Rule::expect => {
                arguments.required().map(|text| Self::Expect(text.spanned(text.text())))?
            }
            Rule::undo => Self::Undo,
            Rule::quit => Self::Quit,
            _ => return Err(node.unexpected()),
        })
    }

    pub fn shapes_script(&self) -> bool {
        matches!(self, Self::Let { .. } | Self::For(_) | Self::Include(_))
    }

    pub fn run(self, context: &mut Context) -> Result<Outcome> {
        Ok(match self {
            Self::Help(topic) => topics::help(topic)?,
            Self::Echo(text) => Outcome::answer(Echoed { text }),
            Self::Let { name, value } => {
                let value = context.variables.after_let(&name, value)?;
                Outcome::confirmation(Done::Let { name: name.clone(), value: value.clone() })
                    .with(Effect::Let { name, value })
            }
            Self::For(repeat) => {
                context.host.check_nesting(repeat.passes, repeat.body.len())?;
                let done = Done::For { name: repeat.name.clone(), passes: repeat.passes };
                Outcome::confirmation(done).with(Effect::Repeat(Box::new(repeat)))
            }
            Self::Include(path) => include(&path, context)?,
            Self::Seed(seed) => Outcome::confirmation(Done::Seed { seed }).with(Effect::Seed(seed)),
            Self::Expect(text) => {
                expect::check(&text, context.host.last_output())?;
                Outcome::confirmation(Done::Expect { found: text.value })
            }
            Self::Undo => {
                let undone = context.host.next_undo().ok_or_else(|| {
                    Diagnostic::error("script::nothing_to_undo", "there is nothing to undo")
                        .with_help("UNDO takes back changes to puzzles, points and shapes, not to the catalogue or to files")
                })?;
                Outcome::confirmation(Done::Undo { undone }).with(Effect::Undo)
            }
            Self::Quit => Outcome::confirmation(Done::Quit {}).with(Effect::Quit),
        })
    }
}

fn parse_loop(node: &Node, block: Block) -> Result<Loop> {
    let mut arguments = node.arguments().peekable();
    let name = arguments.next().map(|name| name.text()).unwrap_or_default();
    let body = block.lines()?.to_owned();
    let Some(range) = arguments.next_if(|node| node.rule() == Rule::range) else {
        let items: Vec<String> = arguments.map(|item| item.text()).collect();
        return Ok(Loop {
            name,
            passes: items.len() as u64,
            values: Box::new(items.into_iter()),
            body,
        });
    };
    let mut ends = range.arguments();
    let mut end = || ends.required()?.bounded("the end of a range", i64::MIN..=i64::MAX);
    let (first, last) = (end()?, end()?);
    let values: Box<dyn Iterator<Item = i64>> =
        if first <= last { Box::new(first..=last) } else { Box::new((last..=first).rev()) };
    let passes = first.abs_diff(last).saturating_add(1);
    Ok(Loop { name, passes, values: Box::new(values.map(|value| value.to_string())), body })
}

fn include(argument: &PathArgument, context: &mut Context) -> Result<Outcome> {
    let path = argument.resolve(context);
    if context.host.is_running(&path) {
        let message =
            format!("{} is already running, so including it would never end", path.display());
        return Err(Diagnostic::error("script::include_cycle", message).at(argument.span.clone()));
    }
    context.host.check_nesting(1, 0)?;
    let lines = Lines::open(&path).at(&argument.span)?;
    Ok(Outcome::confirmation(Done::Include { path: path.display().to_string() })
        .with(Effect::Include(path, Box::new(lines))))
}

#[derive(Serialize)]
struct Echoed {
    text: String,
}

impl Report for Echoed {
    fn write(&self, text: &mut Text) {
        text.line(&self.text);
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Done {
    Let { name: String, value: String },
    For { name: String, passes: u64 },
    Include { path: String },
    Seed { seed: u64 },
    Expect { found: String },
    Undo { undone: &'static str },
    Quit {},
}

impl Report for Done {
    fn write(&self, text: &mut Text) {
        match self {
            Self::Let { name, value } => text.line(format_args!("{name} = {}", abridged(value))),
            Self::Seed { seed } => {
                text.line(format_args!("Random choices now follow seed {seed}."))
            }
            Self::Expect { .. } => text.line("As expected."),
            Self::Undo { undone } => {
                text.line(format_args!("Took back the last change to the {undone}."))
            }
            Self::For { .. } | Self::Include { .. } | Self::Quit {} => text,
        };
    }
}
