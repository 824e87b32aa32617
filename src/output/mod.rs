//! The interpreter's events as text, JSON or a golden test's output.

mod diagnostic;
mod json;
mod presentation;
mod printer;
mod progress;
mod sink;

pub use diagnostic::DiagnosticRenderer;
pub use presentation::{Format, Presentation, StreamStyle};
pub use printer::Printer;
pub use sink::{Capture, Sink, StandardStreams, Stream};
