//! The ZIP archive that an `.xlsx` or `.ods` file is.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::error::WorkbookError;
use crate::limits;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The part of an OpenDocument file that holds its sheets.
pub const ODS_CONTENT: &str = "content.xml";

pub enum ArchiveFormat {
    Xlsx,
    Ods,
}

pub fn open(bytes: &[u8]) -> Result<Archive<'_>, WorkbookError> {
    ZipArchive::new(Cursor::new(bytes)).map_err(|_| WorkbookError::Damaged)
}

/// Finds which kind of workbook an archive is, and checks that it is safe to unpack.
pub fn inspect(bytes: &[u8]) -> Result<ArchiveFormat, WorkbookError> {
    let mut archive = open(bytes)?;
    let has = |name| archive.index_for_name(name).is_some();
    let format = if has("xl/workbook.xml") {
        ArchiveFormat::Xlsx
    } else if has(ODS_CONTENT) {
        ArchiveFormat::Ods
    } else {
        return Err(WorkbookError::OtherFormat);
    };
    check_unpacked_size(&mut archive)?;
    Ok(format)
}

/// An archive may lie about its sizes, so each part is unpacked as far as it claims to go.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), WorkbookError> {
    let mut room = limits::WORKBOOK_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| WorkbookError::Damaged)?;
        let claimed = part.size();
        room = room.checked_sub(claimed).ok_or(WorkbookError::UnpacksTooLarge)?;
        let unpacked = io::copy(&mut part.take(claimed + 1), &mut io::sink());
        if unpacked.ok() != Some(claimed) {
            return Err(WorkbookError::Damaged);
        }
    }
    Ok(())
}
