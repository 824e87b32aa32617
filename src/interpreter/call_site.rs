//! The statement being run, and where it stands.

use super::event::{Origin, PlacedDiagnostic};
use super::stack::Stack;
use crate::commands::may_be_misspelt_opening;
use crate::files::Excerpt;
use crate::handler::{Spec, Trait};
use crate::script::{Source, Statement, Variables, split_head};
use crate::syntax::{Diagnostic, FileExcerpt};

/// A command's call site.
pub struct CallSite<'a> {
    pub source: &'a Source,
    pub statement: &'a Statement<'a>,
    /// The statement with its variables filled in, which spans count in.
    pub expanded: &'a str,
    /// The command that its keywords name, even if the rest is malformed.
    pub spec: Option<&'static Spec>,
}

impl CallSite<'_> {
    pub fn command_has(&self, wanted: Trait) -> bool {
        self.spec.is_some_and(|spec| spec.has(wanted))
    }

    /// Whether it names no command, but may have been meant as `LIBRARY OPEN` or `LIBRARY NEW`.
    pub fn may_be_misspelt_opening(&self) -> bool {
        let (head, _) = split_head(self.expanded);
        self.spec.is_none() && may_be_misspelt_opening(head)
    }

    /// Whether the lines after it would do harm if it failed.
    pub fn ends_script_on_failure(&self) -> bool {
        self.command_has(Trait::EndsScriptOnFailure) || self.may_be_misspelt_opening()
    }

    pub fn origin(&self) -> Origin {
        Origin {
            file: self.source.name.clone(),
            line: self.statement.line,
            command: self.spec.map(|spec| spec.name),
        }
    }

    /// Points a diagnostic at the statement as it was written.
    pub fn place(
        &self,
        diagnostic: Diagnostic,
        variables: &Variables,
        stack: &Stack,
    ) -> PlacedDiagnostic {
        let excerpt = self.statement.locate(self.expanded, diagnostic.span.as_ref(), variables);
        self.place_at(diagnostic, excerpt, stack)
    }

    pub fn place_at(
        &self,
        diagnostic: Diagnostic,
        excerpt: Excerpt,
        stack: &Stack,
    ) -> PlacedDiagnostic {
        let place = FileExcerpt { file: self.source.name.to_string(), excerpt };
        PlacedDiagnostic { diagnostic, place: Some(place), backtrace: stack.backtrace() }
    }
}
