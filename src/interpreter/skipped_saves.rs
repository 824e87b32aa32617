//! The files that a script would have saved, had `check` run it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::files::folder_of;
use crate::limits;

#[derive(Default)]
pub struct SkippedSaves {
    paths: HashSet<PathBuf>,
}

impl SkippedSaves {
    pub fn insert(&mut self, path: &Path) {
        if self.paths.len() < limits::SKIPPED_SAVES {
            self.paths.insert(comparable(path));
        }
    }

    pub fn contains(&self, path: &Path) -> bool {
        !self.paths.is_empty() && self.paths.contains(&comparable(path))
    }
}

/// One spelling for all the paths to a file that need not exist.
fn comparable(path: &Path) -> PathBuf {
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.to_owned(),
    }
}
