//! Codeword files. Each format adds its reader and its writer to `Codeword`.

mod ipuz;
mod text;
