//! The time to pair a round of the largest Swiss.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::{Figure, MS, checkers_start, timed};
use crate::{
    engine::Level,
    table::{Actor, ChannelId, Clock, First, GuildId, Person, Terms, TournamentId, UserId},
    tournament::{self, Action, Format, Plan, Score, Tournament},
};

const TOURNAMENTS: u64 = 20;

/// Times each step that begins a round: it scores the last game, ranks the field, and pairs it.
pub fn swiss() -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for (rounds, label) in [(None, "the usual 6"), (Some(30), "30")] {
        let mut times = Vec::new();
        for seed in 0..TOURNAMENTS {
            times.extend(play(rounds, seed).map_err(|refusal| anyhow!("{refusal:?}"))?);
        }
        times.sort();
        let ms = |index: usize| times[index].as_secs_f64() * 1e3;
        let label = format!("Pairing a Swiss round of 64, in {label} rounds");
        figures.push(Figure::new(
            format!("{label}: median"),
            ms(times.len() / 2),
            MS,
        ));
        figures.push(Figure::new(format!("{label}: worst"), ms(times.len() - 1), MS).at_most(10.0));
    }
    Ok(figures)
}

fn play(rounds: Option<usize>, seed: u64) -> Result<Vec<Duration>, tournament::Refusal> {
    let plan = Plan {
        name: None,
        format: Format::Swiss,
        rounds,
        game: checkers_start(),
        terms: Terms {
            language: Default::default(),
            clock: Clock::BETWEEN_PEOPLE,
            level: Level::Medium,
            coaching: None,
            rated: true,
            tournament: false,
            first: First::Me,
        },
        repeat: None,
    };
    let (id, venue) = (TournamentId::from_random(seed), (GuildId(1), ChannelId(1)));
    let mut cup = Tournament::open(id, venue, plan, None, 0, Some(0));
    for number in 1..=Format::Swiss.most_entrants() as u64 {
        let (id, name, moderator) = (UserId(number), format!("player {number}"), false);
        let person = Person { id, name };
        cup = tournament::step(
            &cup,
            &Actor::Person { person, moderator },
            Action::Join,
            0,
            0,
        )?;
    }
    let (mut dice, mut times) = (fastrand::Rng::with_seed(seed), Vec::new());
    while !cup.is_over() {
        let score = [Score::Won(0), Score::Won(1), Score::Draw][dice.usize(..5) / 2];
        let next = cup
            .unscored()
            .next()
            .map(|bout| Action::Score(bout.table, score));
        let (action, seed) = (next.unwrap_or(Action::Tick(Vec::new())), dice.u64(..));
        let (after, time) = timed(|| tournament::step(&cup, &Actor::Host, action, 0, seed));
        let before = std::mem::replace(&mut cup, after?);
        times.extend((cup.rounds.len() > before.rounds.len()).then_some(time));
    }
    Ok(times)
}
