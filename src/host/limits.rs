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

/// What a person may have only so many of under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    Request,
    Hint,
    /// An analysis, a replay or an opening.
    Chore,
}

impl Effort {
    fn most(self) -> usize {
        match self {
            Self::Request => 60,
            Self::Hint | Self::Chore => 4,
        }
    }
}

type UnderWay = Arc<Mutex<HashMap<(UserId, Effort), usize>>>;

pub struct Limits {
    /// What each person has left to spend, and when that was worked out.
    allowances: Mutex<LruCache<UserId, (f64, Instant)>>,
    in_flight: Semaphore,
    under_way: UnderWay,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            allowances: Mutex::new(LruCache::sparse(PEOPLE_TRACKED)),
            in_flight: Semaphore::new(MOST_IN_FLIGHT),
            under_way: Arc::default(),
        }
    }
}

impl Limits {
    /// A place for one request, held until it has been answered.
    pub fn admit(
        &self,
        user: UserId,
        now: Instant,
    ) -> Result<(SemaphorePermit<'_>, Turn), Problem> {
        let mut allowances = self.allowances.lock();
        let (left, since) = allowances.get_or_insert_mut(user, || (BURST, now));
        *left = BURST.min(*left + now.saturating_duration_since(*since).as_secs_f64() * PER_SECOND);
        *since = now.max(*since);
        if *left < 1.0 {
            return Err(Problem::TooFast);
        }
        *left -= 1.0;
        let place = self.in_flight.try_acquire().map_err(|cause| match cause {
            TryAcquireError::Closed => Problem::ShuttingDown,
            TryAcquireError::NoPermits => Problem::Busy,
        })?;
        Ok((place, self.begin(user, Effort::Request)?))
    }

    /// One of the person's turns at `effort`, held until it is done.
    pub fn begin(&self, user: UserId, effort: Effort) -> Result<Turn, Problem> {
        let mut under_way = self.under_way.lock();
        let count = under_way.entry((user, effort)).or_default();
        if *count >= effort.most() {
            return Err(Problem::TooFast);
        }
        *count += 1;
        Ok(Turn {
            key: (user, effort),
            under_way: self.under_way.clone(),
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

pub struct Turn {
    key: (UserId, Effort),
    under_way: UnderWay,
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut under_way = self.under_way.lock();
        if let Some(count) = under_way.remove(&self.key).filter(|count| *count > 1) {
            under_way.insert(self.key, count - 1);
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
        let mut chores: Vec<Turn> = (0..9)
            .filter_map(|_| limits.begin(1, Effort::Chore).ok())
            .collect();
        assert_eq!(chores.len(), Effort::Chore.most());
        assert!(limits.begin(1, Effort::Hint).is_ok() && limits.begin(2, Effort::Chore).is_ok());
        chores.pop();
        assert!(limits.begin(1, Effort::Chore).is_ok());
        chores.clear();
        assert!(limits.under_way.lock().is_empty());
    }
}
