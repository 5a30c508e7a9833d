//! A cache of bounded size that threads share.

use std::{hash::Hash, sync::Arc};

use lru::LruCache;
use parking_lot::Mutex;

/// What an entry takes beside its value's own allocations.
const OVERHEAD: usize = 200;

pub trait Weigh {
    /// About how much memory it holds.
    fn bytes(&self) -> usize;
}

/// Keeps the values that were used last.
pub struct Cache<K, V> {
    budget: usize,
    /// The entries, and the bytes that they take.
    held: Mutex<(LruCache<K, Arc<V>>, usize)>,
}

impl<K: Hash + Eq, V: Weigh> Cache<K, V> {
    /// `budget` is in bytes.
    pub fn new(budget: usize) -> Self {
        Self {
            budget,
            held: Mutex::new((LruCache::unbounded(), 0)),
        }
    }

    pub fn find(&self, key: &K) -> Option<Arc<V>> {
        self.held.lock().0.get(key).cloned()
    }

    pub fn keep(&self, key: K, value: V) -> Arc<V> {
        let value = Arc::new(value);
        let (entries, bytes) = &mut *self.held.lock();
        *bytes += value.bytes() + OVERHEAD;
        if let Some(replaced) = entries.put(key, value.clone()) {
            *bytes -= replaced.bytes() + OVERHEAD;
        }
        while *bytes > self.budget
            && let Some((_, oldest)) = entries.pop_lru()
        {
            *bytes -= oldest.bytes() + OVERHEAD;
        }
        value
    }

    /// `make` runs outside the lock, so a slow value holds up no other thread. Two threads may both make it.
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        self.find(&key).unwrap_or_else(|| {
            let value = make(&key);
            self.keep(key, value)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Weigh for usize {
        fn bytes(&self) -> usize {
            *self
        }
    }

    #[test]
    fn the_values_used_longest_ago_make_room() {
        let cache = Cache::new(3 * (1000 + OVERHEAD));
        for key in ['a', 'b', 'c', 'a'] {
            cache.get(key, |_| 1000);
        }
        cache.keep('a', 1000);
        cache.keep('d', 2000);
        let kept = ['a', 'b', 'c', 'd'].map(|key| cache.find(&key).is_some());
        assert_eq!(kept, [true, false, false, true]);
    }
}
