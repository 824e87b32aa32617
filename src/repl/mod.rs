//! The interactive front end.

mod books;
mod complete;
mod helper;
mod highlight;
mod hint;

use std::io::Write;
use std::ops::ControlFlow::Break;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use helper::Helper;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use crate::files::LineError;
use crate::interpreter::{Flow, Halt, Interpreter, Options};
use crate::limits;
use crate::render::Style;
use crate::script::{Assembler, Source};
use crate::syntax::Diagnostic;
use crate::text::sanitised;

const PROMPT: &str = "carrel> ";
const CONTINUATION: &str = "   ...> ";
const HISTORY_LINES: usize = 10_000;

/// Reads and runs lines until the user leaves.
pub fn run(mut interpreter: Interpreter, options: &Options) -> Result<(), Diagnostic> {
    interpreter.become_interactive();
    let colour = options.presentation.colour_results;
    let whereabouts = match interpreter.state().catalogue.path() {
        Some(path) => format!("The catalogue is {}.", sanitised(&path.to_string_lossy())),
        None => "The catalogue is only in memory. LIBRARY NEW path keeps it in a file.".to_owned(),
    };
    let helper = Helper { interpreter, assembler: Assembler::default(), colour };
    let mut repl = Repl::new(helper).map_err(unusable)?;
    tell(
        colour,
        &format!(
            "Carrel {}. Type HELP to begin, Tab to complete, and QUIT to leave.",
            env!("CARGO_PKG_VERSION")
        ),
    );
    tell(colour, &whereabouts);
    let mut has_warned = false;
    loop {
        options.settings.cancel.set(false);
        let is_open = repl.helper().is_some_and(|helper| helper.assembler.is_open());
        let wants_to_leave = match repl.editor.readline(if is_open { CONTINUATION } else { PROMPT })
        {
            Ok(text) => match repl.enter(&text) {
                Break(Halt::OutputClosed) => return Ok(()),
                Break(Halt::Interrupted) => {
                    tell(colour, "Interrupted. What had finished before then is kept.");
                    false
                }
                flow => flow == Break(Halt::Quit),
            },
            Err(ReadlineError::Interrupted | ReadlineError::Eof) if is_open => {
                repl.abandon_block();
                tell(colour, "The block was dropped, and nothing in it was run.");
                false
            }
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                tell(colour, "That line was not UTF-8, and was dropped.");
                false
            }
            Err(ReadlineError::Interrupted) => false,
            Err(ReadlineError::Eof) => true,
            Err(error) => return Err(unusable(error)),
        };
        if !wants_to_leave {
            // Once is enough only while nothing more has been typed.
            has_warned = false;
        } else {
            if std::mem::replace(&mut has_warned, true) || !repl.has_unsaved_books() {
                return Ok(());
            }
            tell(
                false,
                "Your books are only in memory, and leaving will lose them.\nKeep them with LIBRARY NEW path, or leave again to let them go.",
            );
        }
    }
}

fn unusable(_: ReadlineError) -> Diagnostic {
    Diagnostic::error("file::unusable", "the terminal cannot be read")
}

/// A remark of the REPL's own, kept off standard output so that it never mixes with results.
fn tell(colour: bool, remark: &str) {
    let mut line = String::new();
    if colour { Style::Faint } else { Style::Plain }.paint(remark, &mut line);
    let _ = writeln!(std::io::stderr(), "{line}");
}

struct Repl {
    editor: Editor<Helper, FileHistory>,
    history: Option<PathBuf>,
    source: Source,
    lines_read: usize,
}

impl Repl {
    fn new(helper: Helper) -> rustyline::Result<Self> {
        let config = Config::builder()
            .max_history_size(HISTORY_LINES)?
            .completion_type(CompletionType::List)
            .color_mode(rustyline::ColorMode::Forced)
            .behavior(rustyline::Behavior::PreferTerm)
            .build();
        let mut editor = Editor::with_config(config)?;
        editor.set_helper(Some(helper));
        // History is a convenience, so a folder that cannot be written is no reason to stop.
        let folder = etcetera::base_strategy::choose_native_strategy()
            .ok()
            .map(|strategy| strategy.data_dir().join("carrel"));
        let history = folder
            .filter(|folder| std::fs::create_dir_all(folder).is_ok())
            .map(|folder| folder.join("history"));
        history.iter().for_each(|path| _ = editor.load_history(path));
        Ok(Self { editor, history, source: Source::standard_input("<repl>"), lines_read: 0 })
    }

    fn helper(&self) -> Option<&Helper> {
        self.editor.helper()
    }

    fn has_unsaved_books(&self) -> bool {
        self.helper().is_some_and(|helper| {
            helper.interpreter.state().catalogue.has_unsaved_books().unwrap_or(true)
        })
    }

    fn abandon_block(&mut self) {
        self.editor
            .helper_mut()
            .into_iter()
            .for_each(|helper| helper.assembler = Assembler::default());
    }

    /// Runs what was entered, which is many lines if it was pasted.
    fn enter(&mut self, text: &str) -> Flow {
        for line in text.lines().filter(|line| line.len() < 2000) {
            let _ = self.editor.add_history_entry(line);
        }
        self.history.iter().for_each(|path| _ = self.editor.append_history(path));

        let Some(Helper { interpreter, assembler, .. }) = self.editor.helper_mut() else {
            return Break(Halt::Quit);
        };
        let flow = text.lines().try_for_each(|line| {
            self.lines_read += 1;
            match line.len() <= limits::LINE_BYTES {
                true => interpreter.feed(&self.source, assembler, self.lines_read, line),
                false => interpreter.refuse_line(
                    &self.source,
                    assembler,
                    self.lines_read,
                    &LineError::TooLong,
                ),
            }
        });
        let flushed = interpreter.flush();
        if flow.is_break() {
            self.abandon_block();
        }
        flow?;
        flushed
    }
}
