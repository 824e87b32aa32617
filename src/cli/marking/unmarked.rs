//! Work that was not handed in as a `.cmd` file, whose author would be missing from the marks.

use std::path::{Path, PathBuf};

use crate::commands;
use crate::files::Lines;
use crate::script::is_blank_or_comment;
use crate::syntax::{Diagnostic, TestCode};
use crate::text::{counted, first_few, sanitised};

const DOCUMENT_ENDINGS: [&str; 7] = ["doc", "docx", "odt", "pages", "pdf", "rtf", "zip"];
/// Lines of a text file among which its first command is sought.
const LINES_SEARCHED: usize = 100;
const FILES_LISTED: usize = 50;

/// Whether a file is a document, or is plain text that starts as a script does.
pub fn may_be_work(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if DOCUMENT_ENDINGS.contains(&ending.as_str()) {
        return true;
    }
    // A pipe would never end, and a link may lead out of the sandbox.
    let is_ordinary = file.is_file() && !file.is_symlink();
    matches!(ending.as_str(), "txt" | "") && is_ordinary && starts_with_command(file)
}

fn starts_with_command(file: &Path) -> bool {
    let Ok(mut lines) = Lines::open(file) else { return false };
    for _ in 0..LINES_SEARCHED {
        let Ok(Some(line)) = lines.next_line() else { break };
        if !is_blank_or_comment(line) {
            return commands::identify(line).is_some();
        }
    }
    false
}

pub fn note(files: &[PathBuf]) -> Diagnostic {
    let count = counted(files.len(), "file");
    let message = format!("only .cmd files are marked, which leaves {count} that may be work");
    let names = files.iter().map(|file| sanitised(&file.to_string_lossy()).into_owned());
    let names = first_few(names, FILES_LISTED).join("\n");
    let help = format!("save each as plain text, with a name that ends in .cmd:\n{names}");
    Diagnostic::note(TestCode::NotMarked, message).with_help(help)
}
