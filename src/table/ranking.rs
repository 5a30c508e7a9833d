//! The order of a leaderboard, its shared places and its medals.

use std::cmp::{Ordering, Reverse};

use skillratings::glicko2::{Glicko2Rating, decay_deviation};

use super::{DAY, Millis, SECOND, Standing, UserId};

/// A medal needs this many rated games, against this many people.
pub const MEDAL_GAMES: u32 = 5;
pub const MEDAL_OPPONENTS: u32 = 2;
/// Each idle stretch of this length makes a rating less certain.
const RATING_PERIOD: Millis = 5 * DAY;
/// A rating with a larger deviation is provisional.
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// A month of the calendar, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Month(i32, time::Month);

/// The play that a leaderboard ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Period {
    AllTime,
    Month(Month),
}

/// Someone's rated play in one period.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    pub rating: Glicko2Rating,
    pub last_rated: Millis,
    pub games: u32,
    /// How many different people those games were against.
    pub opponents: u32,
}

/// The part of a standing that ranks it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub user: UserId,
    pub all_time: Form,
    /// In the month of their last rated game.
    pub month: Form,
    pub needs_recount: bool,
}

/// A line of a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leader {
    pub user: UserId,
    pub form: Form,
}

impl Month {
    pub fn of(moment: Millis) -> Self {
        let date = time::OffsetDateTime::from_unix_timestamp((moment / SECOND).cast_signed())
            .map_or(time::Date::MAX, |moment| moment.date());
        Self(date.year(), date.month())
    }
}

impl Form {
    /// The rating as it is shown.
    pub fn points(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn is_provisional(&self, now: Millis) -> bool {
        self.rating_at(now).deviation > PROVISIONAL_DEVIATION
    }

    pub fn qualifies_for_medal(&self) -> bool {
        self.games >= MEDAL_GAMES && self.opponents >= MEDAL_OPPONENTS
    }

    pub(super) fn rating_at(&self, now: Millis) -> Glicko2Rating {
        // A thousand periods take any deviation to its ceiling.
        let periods = (now.saturating_sub(self.last_rated) / RATING_PERIOD).min(1000);
        (0..periods).fold(self.rating, |rating, _| decay_deviation(&rating))
    }
}

impl Ranked {
    /// `None` for someone with no rated game.
    pub fn of(user: UserId, standing: &Standing) -> Option<Self> {
        (standing.rated.games() > 0).then(|| Self {
            user,
            all_time: standing.form(),
            month: standing.meetings.month,
            needs_recount: standing.needs_recount,
        })
    }

    /// `None` if they have no rated game in `period`.
    pub fn line(&self, period: Period) -> Option<Leader> {
        let form = match period {
            Period::AllTime => self.all_time,
            Period::Month(month) if month == Month::of(self.month.last_rated) => self.month,
            Period::Month(_) => return None,
        };
        (form.games > 0).then_some(Leader {
            user: self.user,
            form,
        })
    }
}

impl Leader {
    /// Those who qualify for a medal come first, and then the higher rating.
    pub fn best_first(&self, other: &Self) -> Ordering {
        (self.merit().cmp(&other.merit()))
            .then_with(|| other.form.rating.rating.total_cmp(&self.form.rating.rating))
            .then(self.user.cmp(&other.user))
    }

    /// From 1, in `ranking`, which has the best first. Those who show the same rating share a place.
    pub fn place_in(&self, ranking: &[Self]) -> usize {
        1 + ranking.partition_point(|other| other.merit() < self.merit())
    }

    fn merit(&self) -> Reverse<(bool, i32)> {
        Reverse((self.form.qualifies_for_medal(), self.form.points()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_who_qualify_come_first_and_equal_ratings_share_a_place() {
        let lines = [
            (1900.0, 9, 1),
            (1500.2, 5, 2),
            (1499.8, 8, 3),
            (1400.0, 5, 2),
            (1800.0, 4, 4),
            (1400.0, 1, 1),
        ];
        let mut ranking = Vec::from_iter(lines.into_iter().zip(0..).map(
            |((rating, games, opponents), user)| Leader {
                user: UserId(user),
                form: Form {
                    rating: Glicko2Rating {
                        rating,
                        ..Glicko2Rating::new()
                    },
                    last_rated: 0,
                    games,
                    opponents,
                },
            },
        ));
        ranking.sort_by(Leader::best_first);
        let places = ranking
            .iter()
            .map(|line| (line.user.0, line.place_in(&ranking)));
        assert_eq!(
            Vec::from_iter(places),
            [(1, 1), (2, 1), (3, 3), (0, 4), (4, 5), (5, 6)]
        );
    }

    #[test]
    fn a_month_turns_at_midnight_utc_and_does_not_come_round_again() {
        let february = 31 * DAY;
        assert_eq!(Month::of(0), Month::of(february - 1));
        assert_ne!(Month::of(0), Month::of(february));
        assert_ne!(Month::of(0), Month::of(365 * DAY));
    }
}
