//! From a statement to the command that it is.

use super::{malformed, reference};
use crate::handler::{Action, Input, PathArgument, Spec, Trait};
use crate::script::split_head;
use crate::syntax::{self, Arguments, Diagnostic, Node, Result, Rule};

/// A statement that is well formed.
pub struct Command {
    pub spec: &'static Spec,
    pub action: Action,
    /// Warnings about how it is written.
    pub warnings: Vec<Diagnostic>,
    /// The file that it would write, if a later line could `INCLUDE` it.
    pub saves: Option<PathArgument>,
}

/// A statement that is not.
pub struct Malformed {
    /// The command that its keywords name, if they name one.
    pub spec: Option<&'static Spec>,
    pub error: Diagnostic,
}

/// Parses a statement whose variables have been filled in. Touches no state and no file.
pub fn parse(statement: &str) -> Result<Command, Malformed> {
    let (head, _) = split_head(statement);
    let nodes = syntax::parse(Rule::line, head).map_err(|mismatch| Malformed {
        spec: reference::identify(head).map(|named| named.spec),
        error: malformed::describe(head, &mismatch),
    })?;
    let (spec, node) = find_spec(nodes).map_err(|error| Malformed { spec: None, error })?;

    let mut input = Input::new(statement, node);
    match (spec.parse)(&mut input) {
        Ok(action) => Ok(Command { spec, action, warnings: input.warnings, saves: input.saves }),
        Err(error) => {
            let error = misspelt_verb(spec, head, &input.node).unwrap_or(error);
            Err(Malformed { spec: Some(spec), error })
        }
    }
}

/// A line's tree is its family's node around its command's node.
fn find_spec(mut nodes: Arguments<'_>) -> Result<(&'static Spec, Node<'_>)> {
    let family = nodes.required()?;
    let command = family.arguments().required()?;
    match reference::spec_of(family.rule(), command.rule()) {
        Some(spec) => Ok((spec, command)),
        None => Err(command.unexpected()),
    }
}

/// A better error for a command whose arguments may really be a misspelt verb.
fn misspelt_verb(spec: &Spec, head: &str, node: &Node) -> Option<Diagnostic> {
    if !spec.has(Trait::MayHideMisspeltVerb) {
        return None;
    }
    let first_argument = node.arguments().next()?;
    malformed::unknown_keyword(head, first_argument.span().start)
}
