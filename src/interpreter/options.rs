//! How to set an interpreter up.

use crate::handler::Settings;

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub settings: Settings,
    /// Stop at the first error.
    pub bail: bool,
    /// Only parse, following loops, includes and variables.
    pub check_only: bool,
    /// Whether `CARREL_LIBRARY` names a catalogue that this run was not given.
    pub ignores_library_variable: bool,
    /// Different on each run unless given.
    pub seed: Option<u64>,
    /// Names and values that no `LET` can change.
    pub variables: Vec<(String, String)>,
}
