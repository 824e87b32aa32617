//! A book's name, and the order of the shelves.

use std::cmp::Ordering;
use std::fmt;
use std::sync::LazyLock;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};
use unicode_normalization::UnicodeNormalization;

use crate::text::collapse_spaces;

/// What a blank field is catalogued as.
const UNKNOWN: &str = "unknown";

/// An author and a title, spelt as they were given.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Book {
    pub last: String,
    pub first: String,
    pub title: String,
}

impl Book {
    pub fn new(last: &str, first: &str, title: &str) -> Self {
        Self { last: Self::field(last), first: Self::field(first), title: Self::field(title) }
    }

    /// A field as it is stored: single spaces, one Unicode form, and never blank.
    pub fn field(text: &str) -> String {
        match collapse_spaces(text) {
            text if text.is_empty() => UNKNOWN.to_owned(),
            text if text.is_ascii() => text.into_owned(),
            text => text.nfc().collect(),
        }
    }

    /// By last name, first name and title. Accents and case only break ties.
    pub fn shelf_order(&self, other: &Self) -> Ordering {
        alphabetical(&self.last, &other.last)
            .then_with(|| alphabetical(&self.first, &other.first))
            .then_with(|| alphabetical(&self.title, &other.title))
            .then_with(|| self.cmp(other))
    }

    /// `last, first`, or the last name alone if the first is not known.
    pub fn author(&self) -> String {
        if self.first == UNKNOWN {
            self.last.clone()
        } else {
            format!("{}, {}", self.last, self.first)
        }
    }

    /// A name as a command must spell it: in quotes if it holds a comma.
    pub fn quoted(name: &str) -> String {
        let looks_quoted = name.starts_with(['"', '“']) && name.ends_with(['"', '”']);
        if name.contains(',') || looks_quoted {
            format!("\"{}\"", name.replace('"', "\"\""))
        } else {
            name.to_owned()
        }
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}, {}", Self::quoted(&self.last), Self::quoted(&self.first), self.title)
    }
}

/// Ignores accents and case, and compares runs of digits as numbers.
pub fn alphabetical(a: &str, b: &str) -> Ordering {
    static COLLATOR: LazyLock<Option<CollatorBorrowed>> = LazyLock::new(|| {
        let mut preferences = CollatorPreferences::default();
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        let mut options = CollatorOptions::default();
        options.strength = Some(Strength::Primary);
        Collator::try_new(preferences, options).ok()
    });
    if a == b {
        return Ordering::Equal;
    }
    COLLATOR.as_ref().map_or_else(|| a.cmp(b), |collator| collator.compare(a, b))
}
