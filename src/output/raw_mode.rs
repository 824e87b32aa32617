//! Giving the terminal back when a signal ends the program while it is in raw mode.
//!
//! The prompt and the full-screen view wait for keys inside libraries that no signal wakes. So a
//! thread waits for the signal instead, restores the terminal, and lets the signal take its usual
//! effect. The same thread notices a terminal that closes without a signal, on which those
//! libraries would wait for ever.

use std::fs::File;
use std::io::{self, Read, Write, stdin};
use std::os::fd::AsFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use nix::errno::Errno;
use nix::fcntl::OFlag;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

const FATAL_SIGNALS: [i32; 3] = [SIGHUP, SIGQUIT, SIGTERM];

/// There is one for the process, as signals have one set of handlers. It starts on first use, so
/// a script that never takes over the terminal keeps the signals as it inherited them.
static WATCH: LazyLock<Option<Watch>> = LazyLock::new(|| Watch::start().ok());

/// While this lives, a fatal signal restores the terminal first. Make it before entering raw mode,
/// and drop it after leaving. If signals cannot be watched, they keep their usual effect.
pub struct RawModeGuard(());

impl RawModeGuard {
    /// `reset_codes` are the escape codes that turn off whatever is about to be turned on.
    pub fn new(reset_codes: &'static str) -> Self {
        if let Some(watch) = &*WATCH
            && let Ok(settings) = tcgetattr(stdin())
        {
            let mut original = watch.original.lock().unwrap_or_else(PoisonError::into_inner);
            *original = Some(OriginalModes { settings, reset_codes });
            Self::resume();
        }
        Self(())
    }

    /// Says that the terminal is back in its owner's hands, as when Ctrl-Z stops the program.
    /// A program in the background that touched it would be stopped again, instead of ending.
    pub fn suspend() {
        if let Some(watch) = &*WATCH {
            watch.can_end_at_once.store(true, Ordering::SeqCst);
        }
    }

    /// Says that the terminal is in raw mode again.
    pub fn resume() {
        if let Some(watch) = &*WATCH {
            watch.can_end_at_once.store(false, Ordering::SeqCst);
        }
    }
}

impl Drop for RawModeGuard {
    fn drop(&mut self) {
        Self::suspend();
    }
}

/// How to put the terminal back as it was.
struct OriginalModes {
    settings: Termios,
    reset_codes: &'static str,
}

impl OriginalModes {
    /// Nothing more can be done for a terminal that refuses, or has gone.
    fn restore(&self) {
        // A handle that never blocks, so that a terminal which nobody reads cannot delay the end.
        let mut options = File::options();
        options.write(true).custom_flags(OFlag::O_NONBLOCK.bits());
        let _ = match options.open("/dev/tty") {
            Ok(mut terminal) => terminal.write_all(self.reset_codes.as_bytes()),
            Err(_) => io::stderr().write_all(self.reset_codes.as_bytes()),
        };
        let _ = tcsetattr(stdin(), SetArg::TCSANOW, &self.settings);
    }
}

/// What the program shares with the signal handlers and the watching thread.
#[derive(Clone)]
struct Watch {
    original: Arc<Mutex<Option<OriginalModes>>>,
    /// Set while there is nothing to restore. A signal then takes its usual effect in its handler.
    can_end_at_once: Arc<AtomicBool>,
    last_signal: Arc<AtomicUsize>,
}

impl Watch {
    fn start() -> io::Result<Self> {
        let watch = Self {
            original: Arc::default(),
            can_end_at_once: Arc::new(AtomicBool::new(true)),
            last_signal: Arc::new(AtomicUsize::new(SIGHUP as usize)),
        };
        let (alarm, alarm_writer) = UnixStream::pair()?;
        let shared = watch.clone();
        // Handlers keep copies of the writer. Without any, the thread reads the end and returns.
        std::thread::Builder::new().spawn(move || shared.end_when_told(alarm))?;
        for signal in FATAL_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&watch.can_end_at_once))?;
            flag::register_usize(signal, Arc::clone(&watch.last_signal), signal as usize)?;
            low_level::pipe::register(signal, alarm_writer.try_clone()?)?;
        }
        Ok(watch)
    }

    /// Waits for a signal, or for the terminal to close, which counts as SIGHUP.
    fn end_when_told(&self, mut alarm: UnixStream) {
        if !terminal_closes_before(&alarm) && alarm.read_exact(&mut [0]).is_err() {
            return;
        }
        // The lock is held to the end, so that raw mode cannot be entered anew.
        let original = self.original.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(original) = &*original {
            original.restore();
        }
        let signal = self.last_signal.load(Ordering::SeqCst) as i32;
        let _ = low_level::emulate_default_handler(signal);
    }
}

/// Waits until the terminal closes or `alarm` can be read. Returns false at once on a system that
/// cannot watch a terminal.
fn terminal_closes_before(alarm: &UnixStream) -> bool {
    let terminal = stdin();
    // A hang-up is always reported, and asking for nothing more leaves the keys alone.
    let mut watched = [
        PollFd::new(terminal.as_fd(), PollFlags::empty()),
        PollFd::new(alarm.as_fd(), PollFlags::POLLIN),
    ];
    while poll(&mut watched, PollTimeout::NONE) == Err(Errno::EINTR) {}
    watched[0].revents().is_some_and(|events| events.contains(PollFlags::POLLHUP))
}
