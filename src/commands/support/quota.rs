//! Bounds on how much of one kind of work may be under way, for one person and in all. `held` is a leaf lock.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::MutexGuard;

use crate::{table::UserId, view::Problem};

pub struct Quota {
    each: usize,
    in_all: usize,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    in_all: usize,
    /// How many slots each person has, and the lock by which those take turns.
    people: HashMap<UserId, (usize, Arc<tokio::sync::Mutex<()>>)>,
}

/// Leave to do one piece of work, until it is dropped.
pub struct Slot {
    user: UserId,
    turns: Arc<tokio::sync::Mutex<()>>,
    held: Arc<Mutex<Held>>,
}

impl Quota {
    pub fn new(each: usize, in_all: usize) -> Self {
        Self {
            each,
            in_all,
            held: Arc::default(),
        }
    }

    pub fn take(&self, user: UserId) -> Result<Slot, Problem> {
        let held = &mut *self.held.lock();
        if held.in_all >= self.in_all {
            return Err(Problem::Busy);
        }
        let (count, turns) = held.people.entry(user).or_default();
        if *count >= self.each {
            return Err(Problem::TooFast);
        }
        *count += 1;
        held.in_all += 1;
        Ok(Slot {
            user,
            turns: turns.clone(),
            held: self.held.clone(),
        })
    }

    pub fn is_idle(&self) -> bool {
        self.held.lock().in_all == 0
    }
}

impl Slot {
    /// Waits for the person's other slots, so that each person has one place in a queue however much they ask for.
    pub async fn turn(&self) -> MutexGuard<'_, ()> {
        self.turns.lock().await
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut held = self.held.lock();
        held.in_all -= 1;
        if let Some((count @ 2.., turns)) = held.people.remove(&self.user) {
            held.people.insert(self.user, (count - 1, turns));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::testing::*;

    #[test]
    fn both_limits_hold_and_finished_work_makes_room() {
        let quota = Quota::new(2, 3);
        let mut slots = vec![quota.take(ANN).unwrap(), quota.take(ANN).unwrap()];
        assert!(matches!(quota.take(ANN), Err(Problem::TooFast)));
        slots.push(quota.take(BOB).unwrap());
        assert!(matches!(quota.take(CAT), Err(Problem::Busy)));
        slots.remove(0);
        assert!(quota.take(ANN).is_ok());
        slots.clear();
        assert!(quota.is_idle() && quota.held.lock().people.is_empty());
    }
}
