//! How many tables are live, in all and for each person, and the limits on both. Its one lock is a leaf.

use std::collections::HashMap;

use parking_lot::Mutex;
use prometheus_client::{metrics::gauge::Gauge, registry::Registry};

use super::Denied;
use crate::table::{Table, UserId};

/// For one process, whose memory this bounds.
pub const MOST_IN_ALL: usize = 200_000;
pub const MOST_EACH: usize = 200;

#[derive(Default)]
pub struct Census {
    counts: Mutex<Counts>,
    games: Gauge,
}

#[derive(Default)]
struct Counts {
    in_all: usize,
    each: HashMap<UserId, usize>,
}

impl Counts {
    fn add(&mut self, tables: isize, people: &[UserId], seats: isize) {
        self.in_all = self.in_all.saturating_add_signed(tables);
        for user in people {
            match self
                .each
                .remove(user)
                .unwrap_or(0)
                .saturating_add_signed(seats)
            {
                0 => None,
                count => self.each.insert(*user, count),
            };
        }
    }
}

/// Holds a place while its change is being stored, so that changes in several channels cannot pass a limit together.
pub struct Reservation<'a> {
    census: &'a Census,
    user: UserId,
    opens: bool,
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.census
            .counts
            .lock()
            .add(-isize::from(self.opens), &[self.user], -1);
    }
}

impl Census {
    /// A place for `user` at a table, and for the table itself if they are the one who `opens` it.
    pub fn reserve(&self, user: UserId, opens: bool) -> Result<Reservation<'_>, Denied> {
        let mut counts = self.counts.lock();
        if counts
            .each
            .get(&user)
            .is_some_and(|count| *count >= MOST_EACH)
        {
            return Err(Denied::TooManyOwn(MOST_EACH));
        } else if opens && counts.in_all >= MOST_IN_ALL {
            return Err(Denied::TooMany);
        }
        counts.add(opens.into(), &[user], 1);
        Ok(Reservation {
            census: self,
            user,
            opens,
        })
    }

    /// Counts `after` in place of `before`. It refuses nothing, since the table is stored already.
    pub fn replace(&self, before: Option<&Table>, after: Option<&Table>) {
        let mut counts = self.counts.lock();
        for (table, change) in [(before, -1), (after, 1)] {
            if let Some(table) = table.filter(|table| table.is_live()) {
                // Being challenged does not count, or others could use up one's places.
                let seated = table.seats.iter().filter(|seat| seat.left.is_none());
                let mut people: Vec<UserId> = seated
                    .filter_map(|seat| seat.user())
                    .chain(table.starter)
                    .collect();
                people.dedup();
                counts.add(change, &people, change);
                self.games.inc_by(change as i64);
            }
        }
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "games",
            "Running games, challenges and lobbies",
            self.games.clone(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Action, testing::*};

    #[test]
    fn a_persons_limit_counts_their_seats_and_reservations_but_not_challenges_to_them() {
        let (census, mut game) = (Census::default(), Sitting::challenge(checkers_start()));
        (1..MOST_EACH).for_each(|_| census.replace(None, Some(&game.table)));
        let last = census.reserve(ANN, true);
        assert!(last.is_ok() && census.reserve(BOB, false).is_ok());
        assert!(matches!(
            census.reserve(ANN, false),
            Err(Denied::TooManyOwn(MOST_EACH))
        ));
        let before = game.table.clone();
        game.act(ANN, Action::Cancel).unwrap();
        census.replace(Some(&before), Some(&game.table));
        assert!(census.reserve(ANN, true).is_ok());
    }

    #[test]
    fn at_the_limit_in_all_a_seat_can_be_taken_but_no_table_opened() {
        let census = Census::default();
        census.counts.lock().in_all = MOST_IN_ALL;
        assert!(matches!(census.reserve(ANN, true), Err(Denied::TooMany)));
        assert!(census.reserve(ANN, false).is_ok());
        assert!(census.counts.lock().each.is_empty());
    }
}
