//! Random numbers that are the same on every platform.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;

/// The generator behind every random choice.
pub type Random = rand_chacha::ChaCha8Rng;

/// A source of independent generators. Being `Copy`, it is easy to put back after a failure.
#[derive(Debug, Clone, Copy)]
pub struct Seeds {
    seed: u64,
    next_stream: u64,
}

impl Seeds {
    pub fn new(seed: u64) -> Self {
        Self { seed, next_stream: 0 }
    }

    /// Seeds that differ on each call.
    pub fn fresh() -> Self {
        // Each `RandomState` has its own random keys, so the hash of any value is random.
        Self::new(RandomState::new().hash_one(0))
    }

    /// The next generator. Each has its own ChaCha stream, so how much is drawn from one has no
    /// effect on the others.
    pub fn generator(&mut self) -> Random {
        let mut random = Random::seed_from_u64(self.seed);
        random.set_stream(self.next_stream);
        self.next_stream += 1;
        random
    }
}
