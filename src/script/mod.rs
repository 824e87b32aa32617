//! From lines to statements: blocks, variables, and the way back to what was written.

mod assembler;
mod expansion;
mod source;
mod statement;
mod variables;

pub use assembler::{Assembler, is_blank_or_comment};
pub use source::Source;
pub use statement::{Statement, Unexpandable, split_head};
pub use variables::Variables;
