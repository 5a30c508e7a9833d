//! Bounds on what one person, or everybody together, can ask for.

use std::{collections::HashMap, num::NonZeroUsize, sync::Arc, time::Instant};

use lru::LruCache;
use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit, TryAcquireError};

use crate::{table::UserId, view::Problem};

/// A little over the 25 at once and 10 a second that everyone is promised, to allow for uneven arrival.
const BURST: f64 = 30.0;
const PER_SECOND: f64 = 12.0;
const PEOPLE_TRACKED: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
const MOST_IN_FLIGHT: usize = 4096;
/// Hints, analyses, replays and openings that one person may have under way.
const CHORES_EACH: usize = 3;

pub struct Limits {
    /// What each person has left to spend, and when that was worked out.
    allowances: Mutex<LruCache<UserId, (f64, Instant)>>,
    in_flight: Semaphore,
    chores: Arc<Mutex<HashMap<UserId, usize>>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            allowances: Mutex::new(LruCache::sparse(PEOPLE_TRACKED)),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            chores: Arc::default(),
        }
    }
}

impl Limits {
    /// A place for one request, held until it has been answered.
    pub fn admit(&self, user: UserId, now: Instant) -> Result<SemaphorePermit<'_>, Problem> {
        let mut allowances = self.allowances.lock();
        let (left, since) = allowances.get_or_insert_mut(user, || (BURST, now));
        *left = BURST.min(*left + now.saturating_duration_since(*since).as_secs_f64() * PER_SECOND);
        *since = now.max(*since);
        if *left < 1.0 {
            return Err(Problem::TooFast);
        }
        *left -= 1.0;
        self.in_flight.try_acquire().map_err(|cause| match cause {
            TryAcquireError::Closed => Problem::ShuttingDown,
            TryAcquireError::NoPermits => Problem::Busy,
        })
    }

    /// A place for one piece of slow work, held until it is done.
    pub fn chore(&self, user: UserId) -> Result<Chore, Problem> {
        let mut chores = self.chores.lock();
        let count = chores.entry(user).or_default();
        if *count >= CHORES_EACH {
            return Err(Problem::TooFast);
        }
        *count += 1;
        Ok(Chore {
            user,
            chores: self.chores.clone(),
        })
    }

    pub fn close(&self) {
        self.in_flight.close();
    }

    pub fn is_closed(&self) -> bool {
        self.in_flight.is_closed()
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight.available_permits() == MOST_IN_FLIGHT
    }
}

pub struct Chore {
    user: UserId,
    chores: Arc<Mutex<HashMap<UserId, usize>>>,
}

impl Drop for Chore {
    fn drop(&mut self) {
        let mut chores = self.chores.lock();
        if let Some(count) = chores.remove(&self.user).filter(|count| *count > 1) {
            chores.insert(self.user, count - 1);
        }
    }
}

/// A lock for every id, in bounded memory: ids share a fixed set of them.
pub struct Stripes([tokio::sync::Mutex<()>; 61]);

impl Default for Stripes {
    fn default() -> Self {
        Self(std::array::from_fn(|_| tokio::sync::Mutex::default()))
    }
}

impl Stripes {
    pub async fn lock(&self, id: u64) -> tokio::sync::MutexGuard<'_, ()> {
        self.0[(id % self.0.len() as u64) as usize].lock().await
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn twenty_five_at_once_and_ten_a_second_pass_while_a_flood_is_cut_short_for_its_sender_alone() {
        let (limits, start) = (Limits::default(), Instant::now());
        assert!((0..25).all(|_| limits.admit(1, start).is_ok()));
        assert!((1..500).all(|tenth| {
            limits
                .admit(1, start + Duration::from_millis(100 * tenth))
                .is_ok()
        }));
        assert_eq!(
            (0..100).filter(|_| limits.admit(2, start).is_ok()).count(),
            BURST as usize
        );
        assert!(limits.admit(3, start).is_ok());
    }

    #[test]
    fn a_finished_chore_makes_room_for_another() {
        let limits = Limits::default();
        let mut chores: Vec<Chore> = (0..9).filter_map(|_| limits.chore(1).ok()).collect();
        assert_eq!(chores.len(), CHORES_EACH);
        chores.pop();
        assert!(limits.chore(1).is_ok());
        chores.clear();
        assert!(limits.chores.lock().is_empty());
    }
}
