//! Things that may happen only once in a while.

use std::{
    hash::Hash,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use quick_cache::unsync::Cache;

const REMEMBERED: usize = 10_000;

pub struct Cooldown<K> {
    pause: Duration,
    last: Mutex<Cache<K, Instant>>,
}

impl<K: Hash + Eq> Cooldown<K> {
    pub fn new(pause: Duration) -> Self {
        Self {
            pause,
            last: Mutex::new(Cache::new(REMEMBERED)),
        }
    }

    /// Notes that it happens now, unless it has within the pause.
    pub fn claim(&self, key: K) -> bool {
        let mut last = self.last.lock();
        let free = last
            .get(&key)
            .is_none_or(|last| last.elapsed() >= self.pause);
        if free {
            last.insert(key, Instant::now());
        }
        free
    }

    pub fn release(&self, key: &K) {
        self.last.lock().remove(key);
    }
}
