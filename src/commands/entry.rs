//! The shape of a family's help table.

use serde::Serialize;

use crate::syntax::Rule;

/// One command.
#[derive(Debug, Serialize)]
pub struct Entry {
    /// Its keywords.
    pub name: &'static str,
    /// What follows them. Capitals are keywords, `[x]` is optional and `a|b` a choice.
    pub arguments: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    /// A script that runs from a fresh start, in the `examples` folder.
    pub example: &'static str,
    /// What else to say when the command is malformed.
    #[serde(skip)]
    pub advice: &'static str,
    /// Whether a script must stop if it fails, as the lines after it would do harm.
    #[serde(skip)]
    pub is_vital: bool,
}

/// The commands of one domain.
#[derive(Debug)]
pub struct Family {
    pub topic: &'static str,
    pub summary: &'static str,
    pub introduction: &'static str,
    pub entries: &'static [Entry],
    /// What to call the family's grammar rules when one is missing from a line.
    pub expected: &'static [(Rule, &'static str)],
}

impl Entry {
    pub const fn new(name: &'static str, arguments: &'static str, summary: &'static str) -> Self {
        Self { name, arguments, summary, details: "", example: "", advice: "", is_vital: false }
    }

    pub const fn details(self, details: &'static str) -> Self {
        Self { details, ..self }
    }

    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub const fn advice(self, advice: &'static str) -> Self {
        Self { advice, ..self }
    }

    pub const fn vital(self) -> Self {
        Self { is_vital: true, ..self }
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    /// The keywords among its arguments.
    pub fn options(&self) -> impl Iterator<Item = &'static str> + Clone {
        let is_keyword = |word: &&str| {
            word.len() > 1
                && !word.contains(char::is_lowercase)
                && word.starts_with(char::is_uppercase)
        };
        self.arguments.split([' ', '[', ']', '|']).filter(is_keyword)
    }
}
