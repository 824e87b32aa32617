//! Compressed streams, which hold a PDF's drawing operators and font files.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Name, Pdf, Ref};

/// This is zlib's default balance between size and speed.
const COMPRESSION_LEVEL: u8 = 6;

pub fn write_compressed(pdf: &mut Pdf, id: Ref, bytes: &[u8]) {
    let compressed = compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
    pdf.stream(id, &compressed).filter(Filter::FlateDecode);
}

/// Writes a TrueType file, whose stream must also state its length before compression.
pub fn write_font_file(pdf: &mut Pdf, id: Ref, file: &[u8]) {
    let compressed = compress_to_vec_zlib(file, COMPRESSION_LEVEL);
    let mut stream = pdf.stream(id, &compressed);
    stream.filter(Filter::FlateDecode);
    stream.pair(Name(b"Length1"), file.len() as i32);
}
