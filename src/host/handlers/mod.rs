//! What each command and button does.

mod bots;
mod club;
mod forget;
mod lookup;
mod opening;
mod play;
mod puzzle;
mod replay;
mod review;
mod showing;
mod start;

use std::{
    hash::Hash,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use futures::future::{BoxFuture, Shared};
use lru::LruCache;
use parking_lot::Mutex;

use super::{
    Host,
    call::Call,
    limits::{Effort, Turn},
};
use crate::{
    table::{TableId, UserId},
    view::Problem,
};

/// Past this many waiting analyses, replays and openings, more are refused.
const MOST_CHORES: usize = 40;

/// Work on the chores' threads, which several requests may wait for.
type Pending<T> = Shared<BoxFuture<'static, Option<T>>>;

/// What the handlers remember between requests. All of it is bounded, and none of it matters after a restart.
#[derive(Default)]
pub struct Memory {
    /// Senders whose challenge has pinged a target and had no answer.
    challenged: Cache<(UserId, UserId), Instant, 10_000>,
    /// The counter at which each table last announced a hint, so that it does so once a turn.
    hinted: Cache<TableId, u32, 1000>,
    replayed: Cache<TableId, Instant, 1000>,
    reviews: review::Reviews,
    openings: opening::Openings,
}

struct Cache<K, V, const MOST: usize>(Mutex<LruCache<K, V>>);

impl<K: Hash + Eq, V, const MOST: usize> Default for Cache<K, V, MOST> {
    fn default() -> Self {
        Self(Mutex::new(LruCache::sparse(
            const { NonZeroUsize::new(MOST).unwrap() },
        )))
    }
}

impl<K: Hash + Eq, V: Clone, const MOST: usize> Cache<K, V, MOST> {
    fn get(&self, key: &K) -> Option<V> {
        self.0.lock().get(key).cloned()
    }

    fn put(&self, key: K, value: V) {
        self.0.lock().put(key, value);
    }

    fn remove(&self, key: &K) {
        self.0.lock().pop(key);
    }
}

impl<K: Hash + Eq, const MOST: usize> Cache<K, Instant, MOST> {
    /// Notes that it happens now, unless it has within `pause`.
    fn claim(&self, key: K, pause: Duration) -> bool {
        let mut times = self.0.lock();
        let free = times.get(&key).is_none_or(|last| last.elapsed() >= pause);
        if free {
            times.put(key, Instant::now());
        }
        free
    }
}

impl Host {
    /// The caller's place in the queue for slow work.
    fn chore(&self, call: &Call) -> Result<Turn, Problem> {
        if self.pools.chores.backlog() >= MOST_CHORES {
            return Err(Problem::Busy);
        }
        self.limits.begin(call.who.id, Effort::Chore)
    }
}
