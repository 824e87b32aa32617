//! Errors and warnings as plain data.

use std::fmt::Display;
use std::ops::{Deref, Range};

use crate::files::Excerpt;

/// Bytes of a statement: its first line and any rows, with variables expanded.
pub type Span = Range<usize>;

/// A parsed argument that may yet be blamed when its command runs.
#[derive(Debug, Clone)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// A stretch of a line of a named file.
#[derive(Debug, Clone)]
pub struct FileExcerpt {
    pub file: String,
    pub excerpt: Excerpt,
}

/// What went wrong with a statement. Boxed, to keep every `Result` that carries one small.
#[derive(Debug, Clone)]
pub struct Diagnostic(Box<Details>);

#[derive(Debug, Clone)]
pub struct Details {
    pub severity: Severity,
    /// Permanent, unlike the message.
    pub code: &'static str,
    pub message: String,
    pub help: Option<String>,
    /// Without one, the statement's whole first line is to blame.
    pub span: Option<Span>,
    /// The place in a data file that the statement read.
    pub data: Option<FileExcerpt>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Display) -> Self {
        let (severity, message) = (Severity::Error, message.to_string());
        Self(Box::new(Details { severity, code, message, help: None, span: None, data: None }))
    }

    pub fn warning(code: &'static str, message: impl Display) -> Self {
        Self::error(code, message).with_severity(Severity::Warning)
    }

    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    pub fn with_help(mut self, help: impl Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    pub fn at(mut self, span: impl Into<Option<Span>>) -> Self {
        self.0.span = span.into();
        self
    }

    pub fn in_file(mut self, file: impl Display, excerpt: Excerpt) -> Self {
        self.0.data = Some(FileExcerpt { file: file.to_string(), excerpt });
        self
    }
}

impl Deref for Diagnostic {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// Gives an error from a lower layer its code and its help.
pub trait Explain: Display {
    fn explain(&self) -> Diagnostic;

    /// This error's own message under `code`.
    fn coded(&self, code: &'static str) -> Diagnostic {
        Diagnostic::error(code, self)
    }
}

impl<E: Explain> From<E> for Diagnostic {
    fn from(error: E) -> Self {
        error.explain()
    }
}

/// Blames a failure on an argument.
pub trait Locate<T> {
    fn at(self, span: &Span) -> Result<T, Diagnostic>;
}

impl<T, E: Explain> Locate<T> for Result<T, E> {
    fn at(self, span: &Span) -> Result<T, Diagnostic> {
        self.map_err(|error| error.explain().at(span.clone()))
    }
}
