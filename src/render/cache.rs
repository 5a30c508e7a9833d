//! The caches that all drawing threads share, each bounded in bytes.
//!
//! No lock is held while a value is made, but threads that want the same key wait for the first. Plates and tiles are
//! made from sprites, and no other value from a cached one, so those waits cannot form a cycle.

use std::{convert::Infallible, hash::Hash, sync::Arc};

use quick_cache::{OptionsBuilder, Weighter, sync};

/// What an entry takes beside its value's own allocations.
const OVERHEAD: usize = 200;

pub type Cache<K, V> = sync::Cache<K, Arc<V>, ByBytes>;

pub trait Weigh {
    /// About how much memory it holds.
    fn bytes(&self) -> usize;
}

#[derive(Clone)]
pub struct ByBytes;

impl<K, V: Weigh> Weighter<K, Arc<V>> for ByBytes {
    fn weight(&self, _: &K, value: &Arc<V>) -> u64 {
        (value.bytes() + OVERHEAD) as u64
    }
}

/// A cache of at most `bytes`, which is expected to hold about `entries`.
pub fn bounded<K: Hash + Eq, V: Weigh>(entries: usize, bytes: u64) -> Cache<K, V> {
    let options = OptionsBuilder::new()
        .estimated_items_capacity(entries)
        .weight_capacity(bytes)
        // Shards would split the bytes, and a plate must fit in one.
        .shards(1)
        // A new entry is next wanted a move later, so the room for new entries is half and not the usual 3%.
        .hot_allocation(0.5)
        .build()
        .expect("the capacity is given");
    Cache::with_options(options, ByBytes, Default::default(), Default::default())
}

/// The cached value, or else the one that `make` gives.
pub fn get<K: Hash + Eq + Clone, V: Weigh>(
    cache: &Cache<K, V>,
    key: &K,
    make: impl FnOnce() -> V,
) -> Arc<V> {
    let Ok(value) = cache.get_or_insert_with(key, || Ok::<_, Infallible>(Arc::new(make())));
    value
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
    fn a_value_is_made_once_and_the_bytes_are_bounded() {
        let cache = bounded(10, 10 * (1000 + OVERHEAD as u64));
        for key in 0..100 {
            assert_eq!(*get(&cache, &key, || 1000), 1000);
            assert_eq!(*get(&cache, &key, || 0), 1000);
        }
        assert_eq!(cache.len(), 10);
    }
}
