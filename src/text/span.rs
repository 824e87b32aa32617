//! Finding where a slice came from.

use std::ops::Range;

/// Returns the bytes of `whole` that `part`, a slice of it, covers.
///
/// This compares addresses and does not search. If `part` is not a slice of `whole`, the range
/// means nothing, but it still lies within `whole`.
pub fn span_of(whole: &str, part: &str) -> Range<usize> {
    let offset = part.as_ptr().addr().saturating_sub(whole.as_ptr().addr());
    let start = offset.min(whole.len());
    let end = (start + part.len()).min(whole.len());
    start..end
}
