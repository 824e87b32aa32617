//! The specification of a command. Dispatch, `HELP`, completion, hints, the manual's reference and
//! JSON's `command` all derive from it.

use super::action::Action;
use super::input::Input;
use super::parameter::Parameter;
use crate::syntax::{Result, Rule, RuleNames};

/// The commands of one domain.
pub struct Family {
    /// The grammar's rule for all of them.
    pub rule: Rule,
    /// The word after `HELP`.
    pub topic: &'static str,
    pub summary: &'static str,
    pub introduction: &'static str,
    /// The commands that most jobs need, which `HELP` lists with their forms.
    pub common_commands: &'static [Spec],
    /// The rest, which it only names.
    pub other_commands: &'static [CommandGroup],
    /// What to call the family's grammar rules when one is missing from a line.
    pub rule_names: &'static RuleNames,
    /// What else to say when the command with this rule is malformed.
    pub advice: &'static [(Rule, &'static str)],
}

impl Family {
    /// All of its commands, the common ones first.
    pub fn commands(&self) -> impl Iterator<Item = &'static Spec> + use<> {
        let others = self.other_commands.iter().flat_map(|group| group.commands);
        self.common_commands.iter().chain(others)
    }
}

/// Some commands of a family that serve one purpose.
pub struct CommandGroup {
    pub heading: &'static str,
    pub commands: &'static [Spec],
}

/// One command. No field has a default, so none can be forgotten.
pub struct Spec {
    /// Its keywords.
    pub name: &'static str,
    /// The alternatives of its family's grammar rule that stand for it.
    pub rules: &'static [Rule],
    /// What follows the keywords.
    pub parameters: &'static [Parameter],
    /// One sentence, for lists of commands.
    pub summary: &'static str,
    /// The rest of its own page of help, if there is more to say.
    pub details: &'static str,
    /// The lines of a script that uses it, and that runs from a fresh start in an empty folder.
    pub example: &'static [&'static str],
    pub traits: &'static [Trait],
    /// Reads the arguments. It is given no state and opens no file, so `check` can call it too.
    pub parse: fn(&mut Input) -> Result<Action>,
}

/// A way in which the interpreter treats a command unlike most.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trait {
    /// If it fails the script ends, as the lines after it would do harm.
    EndsScriptOnFailure,
    /// It decides which lines come next or how they read, so even `check` runs it.
    ShapesScript,
    /// It looks at what the last command printed, and leaves that for the next to look at.
    ReadsLastOutput,
    /// It can run while the catalogue's file is locked, so earlier changes need not be committed
    /// first. It must be quick, as other programs may be waiting for the lock.
    JoinsTransaction,
    /// The same, and its result stands even if that transaction fails.
    IgnoresCatalogue,
    /// The grammar takes some misspelt verbs for its arguments, so a failure may be one of those.
    MayHideMisspeltVerb,
    /// It takes a list or record as it is, and not as the JSON that it prints as.
    KeepsValuesWhole,
    /// A value that is a number stands in parentheses in its line.
    TakesEquation,
    /// It takes words to look for in the catalogue, so a result's book stands for its words.
    SearchesForWords,
}

/// No two commands have the same keywords.
impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Spec {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        self.name.split(' ')
    }

    /// The keywords and the parameters, as in `BOARD NEW height [width]`.
    pub fn usage(&self) -> String {
        if self.parameters.is_empty() {
            self.name.to_owned()
        } else {
            format!("{} {}", self.name, Parameter::usage(self.parameters))
        }
    }

    /// The keywords among its parameters.
    pub fn options(&self) -> Vec<&'static str> {
        self.parameters.iter().flat_map(Parameter::keywords).collect()
    }
}
