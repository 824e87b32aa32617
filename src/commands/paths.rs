//! Paths as commands take them: resolving, reading and safely writing.

use std::path::{Path, PathBuf};

use super::explain::legacy_encoding;
use super::{Context, Result};
use crate::files::{self, Excerpt, FileError, Lines, Located};
use crate::syntax::{Diagnostic, Explain, Locate, Node, Span};
use crate::text::{listed, nearest};

/// A path as it was typed.
#[derive(Debug, Clone)]
pub struct PathArgument {
    pub typed: String,
    pub span: Span,
}

impl From<Node<'_>> for PathArgument {
    fn from(node: Node) -> Self {
        Self { typed: node.raw().to_owned(), span: node.span() }
    }
}

impl PathArgument {
    pub fn resolve(&self, context: &Context) -> PathBuf {
        files::resolve(&self.typed, &context.source.folder)
    }

    /// The format that the path's extension names, among those on offer.
    pub fn format<F: Copy>(&self, formats: &[(&str, F)]) -> Result<F> {
        let extension = Path::new(&self.typed).extension().unwrap_or_default();
        let found = formats.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let endings = listed(formats.iter().map(|(name, _)| format!(".{name}")), "or");
            Diagnostic::error("file::format", "this command cannot write a file with that ending")
                .with_help(format!("the ending chooses the format: use {endings}"))
                .at(self.span.clone())
        })
    }

    /// Reads a whole text file with a domain's reader, and points its error into the file.
    pub fn read<T, E: Explain>(
        &self,
        context: &mut Context,
        reader: impl FnOnce(&str) -> Result<T, Located<E>>,
    ) -> Result<T> {
        let text = self.text(&self.bytes(context)?, context)?;
        self.parse(&text, reader, context)
    }

    pub fn bytes(&self, context: &Context) -> Result<Vec<u8>> {
        files::read_bytes(&self.resolve(context)).at(&self.span)
    }

    /// Decodes this file's bytes.
    pub fn text(&self, bytes: &[u8], context: &mut Context) -> Result<String> {
        let decoded = files::decode(bytes)
            .map_err(|cause| FileError::reading(&self.resolve(context), cause))
            .at(&self.span)?;
        self.note_encoding(decoded.legacy_line, context);
        Ok(decoded.text)
    }

    /// Reads this file's text.
    pub fn parse<T, E: Explain>(
        &self,
        text: &str,
        reader: impl FnOnce(&str) -> Result<T, Located<E>>,
        context: &Context,
    ) -> Result<T> {
        reader(text).map_err(|located| {
            self.blame(
                located.error.explain(),
                located.span.map(|span| Excerpt::of(text, span)),
                context,
            )
        })
    }

    /// The lines of the file, or for `-` of standard input.
    pub fn stream(&self, context: &Context) -> Result<Lines> {
        match self.typed.as_str() {
            "-" if context.source.uses_standard_input => Err(Diagnostic::error(
                "file::standard_input",
                "standard input is where the commands come from, so it cannot supply data too",
            )
            .with_help("give the commands in a file or with -e")
            .at(self.span.clone())),
            "-" => Ok(Lines::standard_input()),
            _ => Lines::open(&self.resolve(context)).at(&self.span),
        }
    }

    pub fn note_encoding(&self, legacy_line: Option<usize>, context: &mut Context) {
        if let Some(line) = legacy_line {
            context.warn(legacy_encoding(&self.typed, line).at(self.span.clone()));
        }
    }

    /// Ties a diagnostic to this argument and, if one is known, to a place in its file.
    pub fn blame(
        &self,
        diagnostic: Diagnostic,
        excerpt: Option<Excerpt>,
        context: &Context,
    ) -> Diagnostic {
        let diagnostic = diagnostic.at(self.span.clone());
        match excerpt {
            Some(excerpt) => diagnostic.in_file(self.resolve(context).display(), excerpt),
            None => diagnostic,
        }
    }
}

/// The name of a file beside `path` that it may be a slip for.
pub fn similar_file(path: &Path) -> Option<String> {
    let entries = std::fs::read_dir(files::folder_of(path)).ok()?.flatten().take(2000);
    let mut names: Vec<String> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    nearest(path.file_name()?.to_str()?, names.iter().map(String::as_str)).map(str::to_owned)
}
