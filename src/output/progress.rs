//! A progress bar that appears only when work proves slow.
//!
//! It keeps to the left of one line. A bar padded to the full width would wrap when the terminal
//! echoes `^C`, and could then no longer be erased.

use std::io::Write;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Work that finishes sooner than this shows no bar.
const INITIAL_DELAY: Duration = Duration::from_millis(500);
const FRAME_INTERVAL: Duration = Duration::from_millis(100);
/// The number of characters between the bar's brackets.
const BAR_WIDTH: usize = 24;
/// The length of the marker that runs along the bar while the amount of work is unknown.
const MARKER_WIDTH: usize = 4;
const ERASE_TO_END_OF_LINE: &str = "\x1B[K";

/// A bar on standard error, which a thread of its own redraws. Dropping this erases the bar.
pub struct ProgressBar {
    bar: Arc<Mutex<Bar>>,
    /// This is `None` if no thread could be started, and then the work goes on without a bar.
    redrawing: Option<RedrawThread>,
}

struct RedrawThread {
    /// Nothing is ever sent. Dropping this wakes the thread and tells it to stop.
    stop: Sender<()>,
    handle: JoinHandle<()>,
}

impl ProgressBar {
    /// Starts timing the work that `label` names, such as "Solving".
    pub fn start(label: &'static str) -> Self {
        let bar = Bar { label, started: Instant::now(), fraction_done: None, is_on_screen: false };
        let bar = Arc::new(Mutex::new(bar));
        let shared_bar = Arc::clone(&bar);
        let (stop, stopped) = mpsc::channel();
        let spawned = thread::Builder::new().spawn(move || redraw_until(&stopped, &shared_bar));
        let redrawing = spawned.ok().map(|handle| RedrawThread { stop, handle });
        Self { bar, redrawing }
    }

    /// Records how much of the work is done, for the next frame to show.
    pub fn set(&self, done: u64, total: u64) {
        let fraction = done as f64 / total.max(1) as f64;
        lock(&self.bar).fraction_done = Some(fraction.min(1.0));
    }

    /// Keeps the bar off the screen while `write` prints.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        // Holding the lock until `write` returns is what stops the thread from drawing.
        let mut bar = lock(&self.bar);
        bar.erase();
        write()
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let Some(RedrawThread { stop, handle }) = self.redrawing.take() {
            drop(stop);
            let _ = handle.join();
        }
        lock(&self.bar).erase();
    }
}

/// Draws frame after frame until the other end of `stopped` is dropped.
fn redraw_until(stopped: &Receiver<()>, bar: &Mutex<Bar>) {
    let mut wait = INITIAL_DELAY;
    while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        lock(bar).draw();
        wait = FRAME_INTERVAL;
    }
}

/// Locks the bar even after a panic elsewhere, since no state of it is unsafe to draw.
fn lock(bar: &Mutex<Bar>) -> MutexGuard<'_, Bar> {
    bar.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the working thread and the redrawing thread share.
struct Bar {
    label: &'static str,
    started: Instant,
    /// From 0 to 1, or `None` while the amount of work is unknown.
    fraction_done: Option<f64>,
    is_on_screen: bool,
}

impl Bar {
    fn draw(&mut self) {
        let elapsed = self.started.elapsed();
        let gauge = match self.fraction_done {
            Some(fraction) => filled_gauge(fraction),
            None => moving_gauge(elapsed),
        };
        overwrite_line(&format!("{}… {gauge} {} s", self.label, elapsed.as_secs()));
        self.is_on_screen = true;
    }

    fn erase(&mut self) {
        if self.is_on_screen {
            overwrite_line("");
            self.is_on_screen = false;
        }
    }
}

/// A gauge that is filled from the left, with a percentage after it.
fn filled_gauge(fraction: f64) -> String {
    let filled = "=".repeat((fraction * BAR_WIDTH as f64) as usize);
    let percent = 100.0 * fraction;
    format!("[{filled:BAR_WIDTH$}] {percent:.0}%")
}

/// A gauge whose marker moves one place to the right in each frame, and then starts again.
fn moving_gauge(elapsed: Duration) -> String {
    let frame = (elapsed.as_millis() / FRAME_INTERVAL.as_millis()) as usize;
    let offset = frame % (BAR_WIDTH - MARKER_WIDTH + 1);
    let marker = " ".repeat(offset) + &"=".repeat(MARKER_WIDTH);
    format!("[{marker:BAR_WIDTH$}]")
}

/// Replaces the current line of standard error, in a single write so that it does not flicker.
fn overwrite_line(line: &str) {
    let output = format!("\r{line}{ERASE_TO_END_OF_LINE}");
    // The work matters more than its bar, so a failure to draw is ignored.
    let _ = std::io::stderr().write_all(output.as_bytes());
}
