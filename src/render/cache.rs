//! A bounded cache that threads share.

use std::{hash::Hash, num::NonZeroUsize, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;

/// Keeps the values that were used last.
pub struct Cache<K, V>(Mutex<LruCache<K, Arc<V>>>);

impl<K: Hash + Eq, V> Cache<K, V> {
    pub fn new(capacity: usize) -> Self {
        let capacity = NonZeroUsize::new(capacity).unwrap_or(NonZeroUsize::MIN);
        Self(Mutex::new(LruCache::new(capacity)))
    }

    /// `make` runs outside the lock, so a slow value holds up no other thread. Two threads may both make it.
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        if let Some(known) = self.0.lock().get(&key) {
            return known.clone();
        }
        let made = Arc::new(make(&key));
        self.0.lock().put(key, made.clone());
        made
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_value_used_longest_ago_makes_room() {
        let cache = Cache::new(2);
        for key in [1, 2, 1, 3] {
            cache.get(key, |_| "first");
        }
        assert_eq!(*cache.get(1, |_| "again"), "first");
        assert_eq!(*cache.get(2, |_| "again"), "again");
    }
}
