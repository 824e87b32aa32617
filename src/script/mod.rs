//! From lines to statements: blocks, variables, and the way back to what was written.

mod assembler;
mod source;
mod statement;
mod variables;

pub use assembler::{Assembler, Piece, is_silent};
pub use source::Source;
pub use statement::{Statement, split_head};
pub use variables::Variables;
