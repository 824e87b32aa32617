//! Turning signals into orderly stops.

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::status::ExitStatus;
use crate::search::Cancel;

/// Ctrl-C cancels the work in hand, or ends the program if it is only waiting for input.
/// Should a handler be refused, the signal keeps its usual effect, which loses nothing that was
/// acknowledged.
pub fn install(cancel: &Cancel) {
    let _ = flag::register_conditional_shutdown(
        SIGINT,
        ExitStatus::Interrupted as i32,
        cancel.idle.clone(),
    );
    let _ = flag::register(SIGINT, cancel.raised.clone());
    // Caught, a file size limit is a failed write that can be reported, and not sudden death.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
