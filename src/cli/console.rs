//! The program's own standard output and standard error.

use crate::interpreter::{Interpreter, Options, PlacedDiagnostic};
use crate::output::{DiagnosticRenderer, Presentation, Printer, Sink, StandardStreams, Stream};
use crate::syntax::Diagnostic;

/// Printing here carries on if nobody is reading.
#[derive(Clone, Copy)]
pub struct Console {
    pub presentation: Presentation,
}

impl Console {
    /// An interpreter that prints here.
    pub fn interpreter(self, options: Options) -> Interpreter {
        Interpreter::new(options, Printer::new(self.presentation, StandardStreams))
    }

    pub fn print(self, text: &str) {
        let _ = StandardStreams.write(Stream::Results, text);
    }

    /// Reports a fault that belongs to no line of a script.
    pub fn report(self, diagnostic: Diagnostic) {
        let renderer = DiagnosticRenderer::new(self.presentation.diagnostics);
        let text = renderer.render(&PlacedDiagnostic::unplaced(diagnostic));
        let _ = StandardStreams.write(Stream::Diagnostics, &text);
    }
}
