//! calamine panics on some damaged files. Here that becomes an error, so that a bad file cannot
//! end a session.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

use super::error::WorkbookError;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub fn without_panic<T>(
    read: impl FnOnce() -> Result<T, WorkbookError> + UnwindSafe,
) -> Result<T, WorkbookError> {
    hush_guarded_panics();
    IS_GUARDED.set(true);
    let outcome = panic::catch_unwind(read);
    IS_GUARDED.set(false);
    outcome.unwrap_or(Err(WorkbookError::Damaged))
}

/// A panic is printed before it can be caught. Any other is still reported as it was.
fn hush_guarded_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |details| {
            if !IS_GUARDED.get() {
                report(details);
            }
        }));
    });
}
