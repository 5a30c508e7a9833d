//! Which games are rated, and what a result does to a player's standing.

use std::collections::BTreeMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{
    Form, GuildId, Meeting, Meetings, Millis, Occupant, Stage, Table, Unrated,
    practice::{self, Practice},
};
use crate::engine::Level;

/// The moves that each side must make for a game to count.
pub(super) const LEAST_MOVES: usize = 3;
/// How many past ratings the graph keeps.
const HISTORY: usize = 200;

/// One person's record at one game in one server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub rating: Glicko2Rating,
    pub last_rated: Millis,
    /// The rating before the first game kept, and after each since.
    pub history: Vec<f64>,
    pub rated: Tally,
    /// Other games with people.
    pub casual: Tally,
    pub against_bots: Tally,
    /// The games of three or more, by their number of players. They are in no tally.
    pub crowds: BTreeMap<usize, Placings>,
    /// Wins in a row, up to now.
    pub streak: u32,
    pub best_streak: u32,
    /// The strongest bot beaten from the usual start, with no hint or takeback.
    pub best_bot: Option<Level>,
    pub practice: Practice,
    pub meetings: Meetings,
    /// Whether it was stored without `meetings`, which must then be counted from the person's games.
    pub needs_recount: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placings {
    /// How often each place was taken.
    pub places: BTreeMap<usize, u32>,
    /// The games in which first place was shared.
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn add(&mut self, result: Outcomes) {
        match result {
            Outcomes::WIN => self.wins += 1,
            Outcomes::DRAW => self.draws += 1,
            Outcomes::LOSS => self.losses += 1,
        }
    }
}

impl Standing {
    /// All of their rated play.
    pub fn form(&self) -> Form {
        Form {
            rating: self.rating,
            last_rated: self.last_rated,
            games: self.rated.games(),
            opponents: self.meetings.rated_opponents,
        }
    }

    fn points(&self) -> i32 {
        self.form().points()
    }

    fn rate(&mut self, rating: Glicko2Rating, now: Millis) -> RatingChange {
        let before = self.points();
        if self.history.is_empty() {
            self.history.push(f64::from(before));
        }
        (self.rating, self.last_rated) = (rating, now);
        self.history.push(f64::from(self.points()));
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        RatingChange {
            before,
            after: self.points(),
        }
    }

    fn count(&mut self, table: &Table, seat: usize, place: usize, result: Outcomes) {
        let only_bots = table
            .seats
            .iter()
            .filter(|seat| seat.occupant != Occupant::Bot)
            .count()
            == 1;
        if table.seats.len() > 2 {
            let placings = self.crowds.entry(table.seats.len()).or_default();
            match result {
                Outcomes::DRAW => placings.draws += 1,
                Outcomes::WIN | Outcomes::LOSS => *placings.places.entry(place).or_default() += 1,
            }
        } else {
            let tally = match table.unrated() {
                None => &mut self.rated,
                Some(_) if only_bots => &mut self.against_bots,
                Some(_) => &mut self.casual,
            };
            tally.add(result);
        }
        let won = result == Outcomes::WIN;
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if won && only_bots && !(table.is_set_up() || table.taken_back || table.seats[seat].hinted)
        {
            self.best_bot = self.best_bot.max(table.terms.fixed_level());
        }
    }
}

impl Table {
    /// Why the game is not rated, as things stand; `None` if it is.
    pub fn unrated(&self) -> Option<Unrated> {
        let reasons = [
            (
                self.game.players() != 2 || self.has_bots() || self.is_one_device(),
                Unrated::NotTwoPeople,
            ),
            (!self.terms.rated, Unrated::Casual),
            (self.guild == GuildId::DMS, Unrated::NotInServer),
            (!self.can_post, Unrated::CannotPost),
            (self.is_set_up(), Unrated::SetUp),
            (self.over_daily_limit, Unrated::DailyLimit),
            (self.taken_back, Unrated::Takeback),
            (
                self.seats.iter().filter(|seat| seat.hinted).count() == 2,
                Unrated::Hint,
            ),
        ];
        if let Some((_, reason)) = reasons.into_iter().find(|(applies, _)| *applies) {
            return Some(reason);
        }
        let Some(places) = &self.outcome()?.places else {
            return Some(Unrated::NoResult);
        };
        if self.forfeiter().is_some() {
            return Some(Unrated::Forfeit);
        }
        if (0..2).any(|seat| self.moves_by(seat) < LEAST_MOVES) {
            return Some(Unrated::TooShort);
        }
        self.seats
            .iter()
            .zip(places)
            .any(|(seat, place)| seat.hinted && *place == 1)
            .then_some(Unrated::Hint)
    }

    /// Whether its result belongs in its players' standings.
    pub fn counts(&self) -> bool {
        self.outcome()
            .is_some_and(|outcome| outcome.places.is_some())
            && !self.is_one_device()
            && self.forfeiter().is_none()
            && self.terms.ending().is_none()
    }
}

/// A first place is a win unless it is shared.
pub(super) fn result_of(places: &[usize], seat: usize) -> Outcomes {
    match places[seat] {
        1 if places.iter().filter(|place| **place == 1).count() == 1 => Outcomes::WIN,
        1 => Outcomes::DRAW,
        _ => Outcomes::LOSS,
    }
}

/// Enters a finished game in the standings of its seats, and notes the rating changes in its outcome.
pub fn settle(table: &mut Table, standings: &mut [Standing]) {
    let Some((places, ended)) = table
        .outcome()
        .and_then(|outcome| Some((outcome.places.clone()?, outcome.ended)))
    else {
        return;
    };
    let result = |seat| result_of(&places, seat);
    let before = Vec::from_iter(
        standings
            .iter()
            .map(|standing| standing.form().rating_at(ended)),
    );
    for (seat, standing) in standings.iter_mut().enumerate() {
        standing.count(table, seat, places[seat], result(seat));
        if let Some(pair) = table.pair() {
            standing.meetings.add(Meeting {
                opponent: pair[1 - seat],
                result: result(seat),
                ended,
                rated_against: table.unrated().is_none().then_some(before[1 - seat]),
            });
        }
    }
    if let (Some(seat), Stage::Finished(outcome)) = (table.practising_seat(), &mut table.stage) {
        let score = practice::score(&places, seat);
        let change = standings[seat]
            .practice
            .enter(table.terms.strength(), score);
        let narrow = |rating: i32| i16::try_from(rating).unwrap_or(i16::MAX);
        outcome.practice = Some([change.before, change.after].map(narrow));
    }
    if let (None, [one, other], Stage::Finished(outcome)) =
        (table.unrated(), standings, &mut table.stage)
    {
        let rated = glicko2(&before[0], &before[1], &result(0), &Glicko2Config::new());
        outcome.ratings = vec![one.rate(rated.0, ended), other.rate(rated.1, ended)];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Action, DAY, Invitation, UserId, testing::*};

    fn resigned(mut game: Sitting, plies: usize, loser: UserId) -> Table {
        game.play(plies);
        game.act(loser, Action::Resign).unwrap();
        game.table
    }

    #[test]
    fn a_first_rated_game_moves_both_ratings_as_glicko_2_does() {
        let mut table = resigned(Sitting::between_people(checkers_start()), 6, BOB);
        let mut standings = [Standing::default(), Standing::default()];
        settle(&mut table, &mut standings);
        let changes = [
            RatingChange {
                before: 1500,
                after: 1662,
            },
            RatingChange {
                before: 1500,
                after: 1338,
            },
        ];
        assert_eq!(table.outcome().unwrap().ratings, changes);
        assert_eq!(
            (
                standings[0].rated.wins,
                standings[0].streak,
                standings[1].rated.losses
            ),
            (1, 1, 1)
        );
        assert_eq!(standings[0].history, [1500.0, 1662.0]);
    }

    #[test]
    fn games_that_do_not_qualify_say_why() {
        let between = Sitting::between_people;
        assert_eq!(
            resigned(between(checkers_start()), 5, BOB).unrated(),
            Some(Unrated::TooShort)
        );
        assert_eq!(
            resigned(between(set_up("B:W21-32:B1-11")), 6, BOB).unrated(),
            Some(Unrated::SetUp)
        );
        assert_eq!(resigned(between(star(2)), 6, BOB).unrated(), None);
        let alone = Sitting::open(proposal(Invitation::Oneself, checkers_start()));
        assert_eq!(
            resigned(alone, 6, ANN).unrated(),
            Some(Unrated::NotTwoPeople)
        );
    }

    #[test]
    fn after_a_hint_only_its_takers_loss_is_rated() {
        for (loser, unrated) in [(ANN, None), (BOB, Some(Unrated::Hint))] {
            let mut game = Sitting::between_people(checkers_start());
            game.act(ANN, Action::Hint).unwrap();
            assert_eq!(resigned(game, 6, loser).unrated(), unrated);
        }
    }

    #[test]
    fn a_bot_counts_as_beaten_only_without_help() {
        for (hinted, best) in [(false, Some(Level::Medium)), (true, None)] {
            let mut table = resigned(
                Sitting::open(proposal(Invitation::Bot, checkers_start())),
                6,
                ANN,
            );
            table.seats[0].hinted = hinted;
            if let Stage::Finished(outcome) = &mut table.stage {
                outcome.places = Some(vec![1, 2]);
            }
            let mut standings = [Standing::default(), Standing::default()];
            settle(&mut table, &mut standings);
            assert_eq!(
                (standings[0].against_bots.wins, standings[0].best_bot),
                (1, best)
            );
        }
    }

    #[test]
    fn a_rating_left_alone_for_years_is_provisional_again() {
        let standing = Standing {
            rating: Glicko2Rating {
                deviation: 60.0,
                ..Glicko2Rating::new()
            },
            ..Standing::default()
        };
        let form = standing.form();
        assert!(!form.is_provisional(30 * DAY) && form.is_provisional(730 * DAY));
    }
}
