//! Which line comes next: scripts, includes and loops.

use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use super::trail::Frame;
use super::{Flow, Halt, Interpreter};
use crate::commands::{Loop, legacy_encoding};
use crate::files::Lines;
use crate::script::{Assembler, Source, Statement};

impl Interpreter {
    pub(super) fn run_script(
        &mut self,
        source: &Source,
        lines: &mut Lines,
        included_from: Option<String>,
    ) -> Flow {
        self.trail.push(Frame::Script { path: source.path.clone(), included_from });
        let flow = self.run_lines(source, lines);
        self.trail.pop();
        flow
    }

    fn run_lines(&mut self, source: &Source, lines: &mut Lines) -> Flow {
        let mut assembler = Assembler::default();
        let mut has_warned = false;
        loop {
            let must_wait = lines.would_block();
            if must_wait {
                self.flush()?;
            }
            let number = lines.number() + 1;
            let next = self
                .settings
                .cancel
                .idle_while(must_wait, || lines.next_line().map(|line| line.map(str::to_owned)));
            match next {
                Ok(Some(line)) => {
                    if lines.legacy_line().is_some() && !std::mem::replace(&mut has_warned, true) {
                        self.warn_about_line(
                            source,
                            &Statement::single(number, &line),
                            legacy_encoding(&source.name, number),
                        )?;
                    }
                    self.feed(source, &mut assembler, number, &line)?;
                }
                Ok(None) => return self.finish(source, &mut assembler),
                Err(error) => self.refuse_line(source, &mut assembler, number, &error)?,
            }
        }
    }

    pub(super) fn include(
        &mut self,
        from: &Source,
        line: usize,
        path: PathBuf,
        lines: &mut Lines,
    ) -> Flow {
        let source =
            Source { uses_standard_input: from.uses_standard_input, ..Source::file(&path) };
        self.run_script(&source, lines, Some(format!("{}:{line}", from.name)))
    }

    pub(super) fn repeat(
        &mut self,
        source: &Source,
        line: usize,
        Loop { name, passes, mut values, body }: Loop,
    ) -> Flow {
        let hidden = self.variables.shadow(&name, String::new());
        let flow = (1..=passes).zip(&mut values).try_for_each(|(pass, value)| {
            self.variables.shadow(&name, value.clone());
            self.trail.push(Frame::Pass {
                name: name.clone(),
                value,
                pass,
                passes,
                line,
                body_bytes: body.len(),
            });
            let mut assembler = Assembler::default();
            let mut lines = (line + 1..).zip(body.lines());
            let mut flow = lines
                .try_for_each(|(number, text)| self.feed(source, &mut assembler, number, text));
            if flow.is_continue() {
                flow = self.finish(source, &mut assembler);
            }
            self.trail.pop();
            flow?;
            self.settle(self.errors())
        });
        self.variables.restore(&name, hidden);
        match flow {
            Break(Halt::LoopsEnded) if !self.trail.is_in_loop() => Continue(()),
            flow => flow,
        }
    }
}
