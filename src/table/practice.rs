//! The practice rating, which games against the bot move and `level:auto` follows.

use super::{Coaching, Occupant, RatingChange, Table, rating::LEAST_MOVES};
use crate::engine::{Level, Strength};

/// A newcomer's opponent.
pub const FIRST_STRENGTH: Strength = Strength::of(Level::Easy);
/// Elo's K. It starts high to find a newcomer's level in a few games, and stays high enough to follow a learner.
const FIRST_K: f64 = 600.0;
const LEAST_K: f64 = 80.0;
/// Not far under the weakest bot, so that a long run of losses is soon made up.
const LEAST_RATING: i32 = 400;
/// How many past ratings the graph keeps.
const HISTORY: usize = 200;

/// One person's practice rating at one game in one server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The rating before the first game kept, and after each since. Empty until there has been one.
    pub history: Vec<i32>,
}

impl Practice {
    pub fn rating(&self) -> i32 {
        (self.history.last().copied()).unwrap_or(FIRST_STRENGTH.into())
    }

    /// The opponent against whom they should score a half.
    pub fn opponent(&self) -> Strength {
        self.rating().into()
    }

    /// Enters a game in which they scored from 0 to 1.
    pub fn enter(&mut self, against: Strength, score: f64) -> RatingChange {
        let before = self.rating();
        if self.history.is_empty() {
            self.history.push(before);
        }
        let k = LEAST_K.max(FIRST_K * 2.0 / (self.history.len() + 2) as f64);
        let gain = elo_gain(before, against.into(), score, k);
        let after = LEAST_RATING.max(before.saturating_add(gain));
        self.history.push(after);
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        RatingChange { before, after }
    }
}

/// What a score from 0 to 1 adds to the rating `own`.
pub(super) fn elo_gain(own: i32, against: i32, score: f64, k: f64) -> i32 {
    let expected = 1.0 / (1.0 + 10f64.powf((f64::from(against) - f64::from(own)) / 400.0));
    (k * (score - expected)).round() as i32
}

/// The share of the other seats that `seat` came ahead of, a tie counting half.
pub fn score(places: &[usize], seat: usize) -> f64 {
    let behind = places.iter().filter(|place| **place > places[seat]).count();
    let level = places
        .iter()
        .filter(|place| **place == places[seat])
        .count()
        - 1;
    (behind as f64 + level as f64 / 2.0) / (places.len() - 1) as f64
}

impl Table {
    /// The seat of the only person among bots.
    pub fn lone_seat(&self) -> Option<usize> {
        let mut people =
            (0..self.seats.len()).filter(|seat| self.seats[*seat].occupant != Occupant::Bot);
        people.next().filter(|_| people.next().is_none())
    }

    /// The seat whose practice rating its result moves: a real game against bots alone, with no help.
    pub(super) fn practising_seat(&self) -> Option<usize> {
        let seat = self.lone_seat()?;
        let helped = self.taken_back || self.seats[seat].hinted;
        (!helped && !self.is_set_up() && self.moves_by(seat) >= LEAST_MOVES).then_some(seat)
    }

    /// The level to try next, once a lone person has beaten a fixed one.
    pub fn next_level(&self) -> Option<Level> {
        let places = self.outcome()?.places.as_ref()?;
        let won = score(places, self.lone_seat()?) == 1.0;
        self.terms.fixed_level().filter(|_| won)?.next()
    }

    /// Sets the strength of `level:auto`. Its owner does so once, as the table opens.
    pub fn suit(&mut self, practice: &Practice) {
        if let Some(Coaching::Auto(strength)) = &mut self.terms.coaching {
            *strength = practice.opponent();
            self.terms.level = strength.nearest();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_the_share_of_the_others_beaten() {
        assert_eq!([0, 1].map(|seat| score(&[2, 1], seat)), [0.0, 1.0]);
        assert_eq!([0, 2].map(|seat| score(&[1, 1, 3], seat)), [0.75, 0.0]);
    }

    #[test]
    fn a_player_of_any_strength_comes_to_win_about_half() {
        let mut random = fastrand::Rng::with_seed(1);
        // The levels are further apart in some games than the scale says, and closer in others.
        for (own, scale) in [(700, 400.0), (1400, 150.0), (1800, 400.0), (2300, 600.0)] {
            let (mut practice, mut wins) = (Practice::default(), 0);
            for game in 0..60 {
                let against = practice.opponent();
                let chance = 1.0 / (1.0 + 10f64.powf(f64::from(i32::from(against) - own) / scale));
                let won = random.f64() < chance;
                practice.enter(against, f64::from(u8::from(won)));
                wins += u32::from(won && game >= 30);
            }
            assert!((11..=19).contains(&wins), "{own} won {wins}");
        }
    }

    #[test]
    fn the_history_is_bounded_and_so_is_a_run_of_losses() {
        let mut practice = Practice::default();
        for _ in 0..1000 {
            practice.enter(practice.opponent(), 0.0);
        }
        assert_eq!(
            (practice.history.len(), practice.rating()),
            (HISTORY, LEAST_RATING)
        );
    }
}
