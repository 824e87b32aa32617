//! The grammar's parser, the tree it gives, and diagnostics that point into the text.

mod diagnostic;
mod node;
mod parser;

pub use diagnostic::{Diagnostic, Explain, FileExcerpt, Locate, Severity, Span, Spanned};
pub use node::{Arguments, Node};
pub use parser::{Mismatch, Rule, matches, parse, parse_part};
