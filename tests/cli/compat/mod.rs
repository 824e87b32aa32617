//! What each release promised its users still holds. `tests/compat/README.md` describes the
//! recordings. Nothing here looks at `BLESS`, and nothing writes to them.

mod case;
mod interfaces;
mod pattern;
mod recordings;
mod replay;
