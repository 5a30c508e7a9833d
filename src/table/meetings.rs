//! Whom a person has played: head-to-head scores, and the month's rating.

use std::collections::BTreeMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{
    Form, Millis, Month, Occupant, Stage, Summary, Table, Tally, UserId, rating::result_of,
};

/// How many games between the same two people can start rated in one server and UTC day.
pub const RATED_GAMES_A_DAY: usize = 3;
/// Stands for every opponent who has been forgotten. Discord has no such id.
const FORGOTTEN: UserId = UserId(0);

/// What one person's games of two with other people add up to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meetings {
    pub rivals: BTreeMap<UserId, Rivalry>,
    /// How many different people they have had a rated game with, those since forgotten among them.
    pub rated_opponents: u32,
    /// The month of their last rated game, at whose start this rating began afresh.
    pub month: Form,
}

/// Their games with one other person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    /// Rated or not.
    pub tally: Tally,
    pub last_rated: Option<Millis>,
}

/// One finished game, from one player's side.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub opponent: UserId,
    pub result: Outcomes,
    pub ended: Millis,
    /// The opponent's rating before it, if it was rated.
    pub rated_against: Option<Glicko2Rating>,
}

/// What the two players of a rematch had done before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadToHead {
    /// The first seat's results against the other.
    pub tally: Tally,
    /// By seat.
    pub tournaments_won: [usize; 2],
}

impl Meetings {
    pub fn of(mut games: Vec<Meeting>) -> Self {
        let mut meetings = Self::default();
        games.sort_by_key(|game| game.ended);
        games.into_iter().for_each(|game| meetings.add(game));
        meetings.rivals.remove(&FORGOTTEN);
        meetings
    }

    pub fn against(&self, opponent: UserId) -> Tally {
        self.rivals
            .get(&opponent)
            .map_or_else(Tally::default, |rivalry| rivalry.tally)
    }

    pub(super) fn add(&mut self, game: Meeting) {
        let rivalry = self.rivals.entry(game.opponent).or_default();
        rivalry.tally.add(game.result);
        let Some(opponent) = game.rated_against else {
            return;
        };
        let (earlier, month) = (
            rivalry.last_rated.replace(game.ended),
            Month::of(game.ended),
        );
        self.rated_opponents += u32::from(earlier.is_none());
        if Month::of(self.month.last_rated) != month {
            self.month = Form::default();
        }
        let own = self.month.rating_at(game.ended);
        self.month = Form {
            rating: glicko2(&own, &opponent, &game.result, &Glicko2Config::new()).0,
            last_rated: game.ended,
            games: self.month.games + 1,
            opponents: self.month.opponents + u32::from(earlier.map(Month::of) != Some(month)),
        };
    }
}

impl Meeting {
    /// `None` unless `game` has a result between `user` and one other person. A game keeps no deviation, so the
    /// opponent's is taken to be a newcomer's.
    pub fn of(game: &Summary, user: UserId) -> Option<Self> {
        let id = |occupant: &Occupant| match occupant {
            Occupant::Person(person) => Some(person.id),
            Occupant::Anonymous => Some(FORGOTTEN),
            Occupant::Bot => None,
        };
        let ([one, other], outcome) = (game.occupants.as_array()?, game.stage.outcome()?);
        let pair = [id(one)?, id(other)?];
        let seat = (0..2).find(|seat| pair[*seat] == user && pair[1 - seat] != user)?;
        let places = outcome.places.as_ref().filter(|places| places.len() == 2)?;
        Some(Self {
            opponent: pair[1 - seat],
            result: result_of(places, seat),
            ended: outcome.ended,
            rated_against: outcome.ratings.get(1 - seat).map(|change| Glicko2Rating {
                rating: change.before.into(),
                ..Glicko2Rating::new()
            }),
        })
    }
}

impl Table {
    /// The two different people of a game of two, by seat. In a challenge, its sender and then its target.
    pub fn pair(&self) -> Option<[UserId; 2]> {
        let pair = match (&self.seats[..], &self.stage) {
            ([one], Stage::Challenge { target, .. }) => [one.user()?, target.as_ref()?.id],
            ([one, other], Stage::Playing | Stage::Finished(_)) => [one.user()?, other.user()?],
            _ => return None,
        };
        (pair[0] != pair[1]).then_some(pair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{DAY, testing::*};

    fn game(opponent: UserId, result: Outcomes, day: Millis, rated: bool) -> Meeting {
        Meeting {
            opponent,
            result,
            ended: day * DAY,
            rated_against: rated.then(Glicko2Rating::new),
        }
    }

    #[test]
    fn a_new_month_begins_afresh_and_only_rated_games_make_an_opponent_count() {
        let meetings = Meetings::of(vec![
            game(BOB, Outcomes::WIN, 31, true),
            game(CAT, Outcomes::LOSS, 30, true),
            game(BOB, Outcomes::LOSS, 29, true),
            game(FORGOTTEN, Outcomes::LOSS, 28, true),
            game(DAN, Outcomes::DRAW, 32, false),
        ]);
        let month = meetings.month;
        assert_eq!((month.points(), month.games, month.opponents), (1662, 1, 1));
        assert_eq!(meetings.rated_opponents, 3);
        assert!(meetings.rivals.keys().eq(&[BOB, CAT, DAN]));
        assert_eq!(
            meetings.against(BOB),
            Tally {
                wins: 1,
                draws: 0,
                losses: 1
            }
        );
    }
}
