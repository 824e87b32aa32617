//! Across Lite's binary format.

use std::collections::BTreeSet;

use super::{FormatError, Loaded, Loss};
use crate::domain::crossword::{About, Cell, Crossword};
use crate::domain::words::Letter;
use crate::grid::{Grid, GridError};
use crate::limits;

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER_BYTES: usize = 0x34;
/// Where the header has its version, and the eight bytes that give the size, clue count, kind and lock.
const VERSION: usize = 0x18;
const SHAPE: usize = 0x2C;

/// The parts of a file that its checksums cover.
struct Body<'a> {
    shape: &'a [u8],
    solution: &'a [u8],
    progress: &'a [u8],
    /// Title, author, copyright, the clues, then notes.
    strings: Vec<&'a [u8]>,
    /// Before version 1.3 the notes are left out.
    covers_notes: bool,
}

fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

impl Body<'_> {
    fn text_checksum(&self, start: u16) -> u16 {
        let notes = self.strings.len() - 1;
        self.strings
            .iter()
            .enumerate()
            .filter(|&(index, text)| !text.is_empty() && (index < notes || self.covers_notes))
            .fold(start, |sum, (index, text)| {
                let is_clue = (3..notes).contains(&index);
                checksum(checksum(sum, text), if is_clue { b"" } else { b"\0" })
            })
    }

    /// The header up to the version: the file's checksum, the magic, and the other checksums.
    fn header_start(&self) -> Vec<u8> {
        let parts = [
            checksum(0, self.shape),
            checksum(0, self.solution),
            checksum(0, self.progress),
            self.text_checksum(0),
        ];
        let whole = self.text_checksum(checksum(checksum(parts[0], self.solution), self.progress));
        let halves = [0, 1].into_iter().flat_map(|half| parts.map(|sum| sum.to_le_bytes()[half]));
        let masked: Vec<u8> = halves.zip(b"ICHEATED").map(|(byte, mask)| byte ^ mask).collect();
        [&whole.to_le_bytes(), MAGIC, &parts[0].to_le_bytes(), &masked].concat()
    }
}

impl Crossword {
    /// None if the bytes are not in this format at all. Downloads may have junk before the header.
    pub fn from_puz(bytes: &[u8]) -> Option<Result<Loaded, FormatError>> {
        Some(read(&bytes[memchr::memmem::find(bytes, MAGIC)?.checked_sub(2)?..]))
    }

    /// Version 1.3, which every program reads, unless the text needs the UTF-8 of version 2.0.
    pub fn to_puz(&self) -> Vec<u8> {
        let (About { title, author, copyright, notes }, entries) = (&self.about, self.entries());
        let clues = entries.iter().map(|entry| self.clue(entry).unwrap_or_default());
        let texts: Vec<String> = [title, author, copyright]
            .map(String::as_str)
            .into_iter()
            .chain(clues)
            .chain([notes.as_str()])
            .map(|text| text.replace('\0', "␀"))
            .collect();
        let is_latin = texts
            .iter()
            .flat_map(|text| text.chars())
            .all(|c| matches!(c, '\0'..='\x7F' | '\u{A0}'..='\u{FF}'));
        let encoded: Vec<Vec<u8>> = texts
            .into_iter()
            .map(
                |text| if is_latin { text.chars().map(|c| c as u8).collect() } else { text.into() },
            )
            .collect();

        let cells = |shown: fn(Cell) -> Option<Letter>| -> Vec<u8> {
            self.cells
                .cells()
                .iter()
                .map(|&cell| {
                    if cell == Cell::Block {
                        b'.'
                    } else {
                        shown(cell).map_or(b'-', |letter| char::from(letter) as u8)
                    }
                })
                .collect()
        };
        let (solution, progress) = (cells(Cell::letter), cells(|_| None));
        let shape = [
            &[self.cells.width() as u8, self.cells.height() as u8][..],
            &(entries.len() as u16).to_le_bytes(),
            &[1, 0, 0, 0],
        ]
        .concat();
        let body = Body {
            shape: &shape,
            solution: &solution,
            progress: &progress,
            strings: encoded.iter().map(Vec::as_slice).collect(),
            covers_notes: true,
        };

        let mut file = body.header_start();
        file.extend(if is_latin { b"1.3\0" } else { b"2.0\0" });
        file.resize(SHAPE, 0);
        file.extend([shape, solution, progress, encoded.join(&0), vec![0]].concat());
        file
    }
}

fn read(bytes: &[u8]) -> Result<Loaded, FormatError> {
    let (header, rest) =
        bytes.split_at_checked(HEADER_BYTES).ok_or(FormatError::Truncated("header"))?;
    let shape = &header[SHAPE..];
    let (width, height, clues) = (
        usize::from(shape[0]),
        usize::from(shape[1]),
        usize::from(u16::from_le_bytes([shape[2], shape[3]])),
    );
    if width.min(height) == 0 || width.max(height) > limits::GRID_SIDE {
        return Err(
            if width.min(height) == 0 { GridError::Empty } else { GridError::TooLarge }.into()
        );
    }
    let (grids, mut rest) =
        rest.split_at_checked(2 * width * height).ok_or(FormatError::Truncated("grid"))?;
    let (solution, progress) = grids.split_at(width * height);
    let mut next_string = || {
        let end = memchr::memchr(0, rest)?;
        let text = &rest[..end];
        rest = &rest[end + 1..];
        Some(text)
    };
    let mut strings = (0..3 + clues)
        .map(|_| next_string())
        .collect::<Option<Vec<_>>>()
        .ok_or(FormatError::Truncated("clues"))?;
    strings.push(next_string().unwrap_or_default());
    let version = &header[VERSION..VERSION + 3];
    let body = Body { shape, solution, progress, strings, covers_notes: version >= &b"1.3"[..] };

    let is_locked = shape[6] & 4 != 0;
    let mut losses = extras(rest);
    losses.extend((body.header_start() != header[..VERSION]).then_some(Loss::Checksums));
    losses.extend(is_locked.then_some(Loss::Locked));
    losses.extend(progress.iter().any(u8::is_ascii_alphabetic).then_some(Loss::Progress));
    let cells = Grid::filled(height, width, ()).refilled(solution).map(|&byte| {
        match (byte, Letter::from_ascii(byte)) {
            (b'.' | b':', _) => Cell::Block,
            (_, Some(letter)) if !is_locked && shape[6] & 2 == 0 => Cell::Letter(letter),
            (_, letter) => {
                losses
                    .extend((letter.is_none() && !b"- ?".contains(&byte)).then_some(Loss::Symbols));
                Cell::Blank
            }
        }
    });

    let encoding =
        if version >= &b"2.0"[..] { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let mut texts =
        body.strings.iter().map(|text| encoding.decode_without_bom_handling(text).0.into_owned());
    let mut crossword = Crossword::new(cells);
    let [title, author, copyright] = [(); 3].map(|()| texts.next().unwrap_or_default());
    crossword.about =
        About { title, author, copyright, notes: texts.next_back().unwrap_or_default() };
    let entries = crossword.entries();
    // With too many or too few clues there is no telling which belongs where.
    if entries.len() == clues {
        entries.iter().zip(&mut texts).for_each(|(entry, clue)| crossword.set_clue(entry, clue));
    }
    crossword.keep_stray_clues(&texts.collect::<Vec<_>>(), &mut losses);
    Ok(Loaded { puzzle: crossword, losses })
}

/// What the optional sections hold. Each is a name, a length, a checksum, its data and a zero.
fn extras(mut rest: &[u8]) -> BTreeSet<Loss> {
    let mut losses = BTreeSet::new();
    while let Some((head, after)) = rest.split_first_chunk::<8>() {
        let length = usize::from(u16::from_le_bytes([head[4], head[5]]));
        let data = &after[..length.min(after.len())];
        match &head[..4] {
            b"GRBS" if data.iter().any(|&byte| byte != 0) => _ = losses.insert(Loss::Rebus),
            b"GEXT" if data.iter().any(|byte| byte & 0x80 != 0) => _ = losses.insert(Loss::Circles),
            _ => {}
        }
        rest = after.get(length + 1..).unwrap_or_default();
    }
    losses
}
