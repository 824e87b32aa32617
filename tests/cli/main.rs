//! Tests that drive the real `carrel` binary. They share one executable, to keep the build short.
//!
//! With `BLESS=1`, snapshots and generated docs are rewritten instead of compared.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod catalogue;
mod compat;
mod diagnostics;
#[cfg(unix)]
mod durability;
mod layers;
mod manual;
mod printing;
mod program;
mod puzzles;
mod reference;
mod scripting;
mod support;
#[cfg(unix)]
mod terminal;
