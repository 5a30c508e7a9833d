//! Tournaments for tests to enter and play.

use super::*;
use crate::table::{
    Actor, ChannelId, GuildId, Invitation, Millis, TournamentId, UserId,
    testing::{ANN, checkers_start, person, proposal},
};

/// Entrants have ids as long as Discord's can be.
pub fn user(number: usize) -> UserId {
    UserId(u64::MAX - number as u64)
}

pub fn plan(format: Format) -> Plan {
    let table = proposal(Invitation::Oneself, checkers_start());
    Plan {
        name: None,
        format,
        rounds: None,
        game: table.game,
        terms: table.terms,
        repeat: None,
    }
}

/// A tournament that `ANN` has opened, with its clock and its dice.
pub struct Cup {
    pub tournament: Tournament,
    pub now: Millis,
    pub dice: fastrand::Rng,
}

impl Cup {
    pub fn open(plan: Plan, entrants: usize) -> Self {
        let (id, venue) = (
            TournamentId::from_random(1 << 40),
            (GuildId(7), ChannelId(8)),
        );
        let mut cup = Self {
            tournament: Tournament::open(id, venue, plan, Some(ANN), 0, None),
            now: 0,
            dice: fastrand::Rng::with_seed(entrants as u64),
        };
        (0..entrants).for_each(|number| cup.act(user(number), Action::Join).unwrap());
        cup
    }

    /// Seeded in order of joining.
    pub fn started(plan: Plan, entrants: usize) -> Self {
        let mut cup = Self::open(plan, entrants);
        cup.act(ANN, Action::Start(vec![1500; entrants])).unwrap();
        cup
    }

    /// Played to its end by chance.
    pub fn finished(plan: Plan, entrants: usize) -> Self {
        let mut cup = Self::started(plan, entrants);
        while !cup.tournament.is_over() {
            let scores = [
                Score::Won(0),
                Score::Won(0),
                Score::Won(1),
                Score::Won(1),
                Score::Draw,
            ];
            let score = cup.dice.choice(scores).unwrap();
            cup.score_next(score);
        }
        cup
    }

    pub fn step(&mut self, actor: &Actor, action: Action) -> Result<(), Refusal> {
        self.tournament = step(&self.tournament, actor, action, self.now, self.dice.u64(..))?;
        Ok(())
    }

    pub fn act(&mut self, user: UserId, action: Action) -> Result<(), Refusal> {
        let (person, moderator) = (person(user), false);
        self.step(&Actor::Person { person, moderator }, action)
    }

    pub fn host(&mut self, action: Action) {
        self.step(&Actor::Host, action).unwrap();
    }

    /// Scores the first game that is running.
    pub fn score_next(&mut self, score: Score) {
        let table = self.tournament.unscored().next().unwrap().table;
        self.host(Action::Score(table, score));
    }
}
