//! A statement that matched a command's grammar rule.

use super::paths::PathArgument;
use crate::files::Located;
use crate::script::split_head;
use crate::syntax::{Arguments, Diagnostic, Node, Result, Rule, ScriptCode, ToDiagnostic};
use crate::text::{span_of, trim};

/// What a command's `parse` reads.
pub struct Input<'a> {
    /// The whole statement, with its variables filled in. Spans count from its start.
    pub statement: &'a str,
    /// What the command's rule matched.
    pub node: Node<'a>,
    /// The nodes inside that, less those already taken.
    pub arguments: Arguments<'a>,
    /// Warnings about how the statement is written, which `check` gives too.
    pub warnings: Vec<Diagnostic>,
    /// The file that the command would write, if a later line could `INCLUDE` it.
    pub saves: Option<PathArgument>,
}

impl<'a> Input<'a> {
    pub fn new(statement: &'a str, node: Node<'a>) -> Self {
        Self { statement, arguments: node.arguments(), node, warnings: Vec::new(), saves: None }
    }

    /// The next argument, which is a path.
    pub fn path(&mut self) -> Result<PathArgument> {
        Ok(self.arguments.required()?.into())
    }

    /// The free text that ends the line, which may be empty.
    pub fn text(&mut self) -> String {
        self.arguments.optional(Rule::text).map(|text| text.text()).unwrap_or_default()
    }

    /// The same with the spaces inside it kept as they are.
    pub fn verbatim_text(&mut self) -> String {
        let text = self.arguments.optional(Rule::text);
        text.map(|text| trim(text.raw()).to_owned()).unwrap_or_default()
    }

    /// The lines under the command, up to its `END`.
    pub fn block(&self) -> Result<&'a str> {
        let (_, block) = split_head(self.statement);
        // Blocks are found before variables are filled in, so only a variable can have hidden one.
        block.ok_or_else(|| {
            let message = "this command needs a block, and a variable cannot open one";
            Diagnostic::error(ScriptCode::BlockFromVariable, message).with_help(
                "write the command's keywords out, with no variable in their place or after them",
            )
        })
    }

    /// Reads `part` of the statement with a domain's reader, and points its error at the place.
    pub fn read<T, E: ToDiagnostic>(
        &self,
        part: &'a str,
        reader: impl FnOnce(&'a str) -> Result<T, Located<E>>,
    ) -> Result<T> {
        let offset = span_of(self.statement, part).start;
        reader(part).map_err(|located| Diagnostic::within(offset, &located))
    }
}
