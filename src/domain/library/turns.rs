//! Taking turns at a catalogue's write lock.
//!
//! SQLite keeps no queue: a writer that finds the lock taken sleeps, and tries again. One that
//! commits and begins again at once would keep it for ever, so a busy writer pauses now and then
//! for long enough that a waiting one is sure to try.

use std::time::{Duration, Instant};

/// How long a waiting program sleeps between tries for a lock.
pub(super) const RETRY_INTERVAL: Duration = Duration::from_millis(5);
/// Several tries long, as a busy machine may be late to wake the program that waits.
const PAUSE: Duration = RETRY_INTERVAL.saturating_mul(5);
/// Once transactions have followed each other for this long, the next waits for a pause.
const LONGEST_TURN: Duration = Duration::from_secs(1);

/// A run of transactions with no pause between them.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    began: Instant,
    last_release: Instant,
}

impl Turn {
    pub(super) fn starting(now: Instant) -> Self {
        Self { began: now, last_release: now }
    }

    /// Records that the lock was let go.
    pub(super) fn released(self, now: Instant) -> Self {
        Self { last_release: now, ..self }
    }

    /// How much longer to leave the lock to others before the next transaction.
    pub(super) fn pause_owed(self, now: Instant) -> Duration {
        if now - self.began < LONGEST_TURN {
            return Duration::ZERO;
        }
        PAUSE.saturating_sub(now - self.last_release)
    }

    /// The turn that a transaction belongs to if it gets the lock now.
    pub(super) fn resumed(self, now: Instant) -> Self {
        let has_paused = now - self.last_release >= PAUSE;
        if has_paused { Self::starting(now) } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often a writer pauses in so many transactions of one length, with this gap after each.
    fn count_pauses(transactions: usize, length: Duration, gap: Duration) -> usize {
        let mut now = Instant::now();
        let mut turn = Turn::starting(now);
        let mut pauses = 0;
        for _ in 0..transactions {
            let pause = turn.pause_owed(now);
            if !pause.is_zero() {
                pauses += 1;
            }
            now += pause;
            turn = turn.resumed(now).released(now + length);
            now += length + gap;
        }
        pauses
    }

    #[test]
    fn a_busy_writer_pauses_after_each_turn() {
        assert_eq!(count_pauses(10, LONGEST_TURN * 2, Duration::ZERO), 9);
        assert_eq!(count_pauses(1000, LONGEST_TURN / 100, Duration::ZERO), 9);
    }

    #[test]
    fn a_writer_that_leaves_gaps_is_never_held_up() {
        assert_eq!(count_pauses(10, LONGEST_TURN * 2, PAUSE), 0);
    }
}
