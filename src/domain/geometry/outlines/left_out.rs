//! A tally of what a file holds besides polygons.

use std::collections::BTreeMap;
use std::fmt;

use crate::text::{abridged, listed};

/// Any further kinds are counted together.
const MOST_KINDS: usize = 20;

/// How many geometries of each kind were left out. It displays as "2 POINT and 1 TIN".
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LeftOut {
    count_by_kind: BTreeMap<String, usize>,
}

impl LeftOut {
    pub(super) fn add(&mut self, kind: &str) {
        let mut kind = abridged(kind);
        if self.count_by_kind.len() >= MOST_KINDS && !self.count_by_kind.contains_key(&kind) {
            kind = "other".to_owned();
        }
        *self.count_by_kind.entry(kind).or_default() += 1;
    }

    pub fn count(&self) -> usize {
        self.count_by_kind.values().sum()
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kinds = self.count_by_kind.iter().map(|(kind, count)| format!("{count} {kind}"));
        f.write_str(&listed(kinds, "and"))
    }
}
