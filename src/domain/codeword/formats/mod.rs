//! Codeword files. Each format adds its reader and its writer to `Codeword`.

mod grid_text;
mod ipuz;
mod text;
