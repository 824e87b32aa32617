//! A progress bar that appears only when work proves slow.
//!
//! It keeps to the left of one line. A bar padded to the full width would wrap when the terminal
//! echoes `^C`, and could then no longer be wiped.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(100);
const WIDTH: usize = 24;
/// The length of the slug that runs along the bar while the size of the work is unknown.
const SLUG: usize = 4;

#[derive(Default)]
struct Bar {
    fraction: Option<f64>,
    is_drawn: bool,
}

impl Bar {
    fn draw(&mut self, label: &str, elapsed: Duration) {
        let step = (elapsed.as_millis() / FRAME.as_millis()) as usize % (WIDTH - SLUG + 1);
        let (filled, percent) = match self.fraction {
            Some(fraction) => (
                "=".repeat((fraction * WIDTH as f64) as usize),
                format!(" {:.0}%", 100.0 * fraction),
            ),
            None => (" ".repeat(step) + &"=".repeat(SLUG), String::new()),
        };
        self.print(&format!("{label}… [{filled:WIDTH$}]{percent} {} s", elapsed.as_secs()));
    }

    fn wipe(&mut self) {
        if self.is_drawn {
            self.print("");
        }
    }

    fn print(&mut self, line: &str) {
        self.is_drawn = !line.is_empty();
        let _ = std::io::stderr().write_all(format!("\r{line}\x1B[K").as_bytes());
    }
}

fn lock(bar: &Mutex<Bar>) -> MutexGuard<'_, Bar> {
    bar.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A bar on standard error. Dropping it wipes it.
pub struct Progress {
    bar: Arc<Mutex<Bar>>,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(label: &'static str) -> Self {
        let (bar, started) = (Arc::<Mutex<Bar>>::default(), Instant::now());
        let (shared, (stop, stopped)) = (Arc::clone(&bar), mpsc::channel());
        let ticker = thread::Builder::new().spawn(move || {
            let mut wait = DELAY;
            while stopped.recv_timeout(std::mem::replace(&mut wait, FRAME))
                == Err(RecvTimeoutError::Timeout)
            {
                lock(&shared).draw(label, started.elapsed());
            }
        });
        Self { bar, ticker: ticker.ok().map(|ticker| (stop, ticker)) }
    }

    pub fn set(&self, done: u64, total: u64) {
        lock(&self.bar).fraction = Some((done as f64 / total.max(1) as f64).min(1.0));
    }

    /// Keeps the bar off the screen while `write` prints.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut bar = lock(&self.bar);
        bar.wipe();
        write()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        lock(&self.bar).wipe();
    }
}
