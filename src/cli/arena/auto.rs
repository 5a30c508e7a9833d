//! A level in the place of a person who keeps playing `level:auto`.

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::Serialize;

use super::Args;
use crate::{
    cli::{Settings, progress, protocol},
    engine::{Bots, Options, checkers::Endgames},
    table::practice::{self, Practice},
    view::cause::in_english,
};

#[derive(Serialize)]
struct Summary {
    games: u64,
    score: f64,
    /// In the later half of the games, when the rating has settled.
    late_score: f64,
    rating: i32,
}

/// The games go as they would in a chat: from the usual start, with the book, and in each seat by turns.
pub fn run(args: &Args, settings: &Settings) -> Result<()> {
    let start = args.setup.start(settings)?;
    start.turn().context("the game is over before it starts")?;
    let endgames = Endgames::new(&settings.data_dir);
    start
        .variant()
        .into_iter()
        .for_each(|variant| endgames.prepare(variant));
    endgames.look_for_large();
    let mut bots = [(); 2].map(|()| Bots::new(endgames.clone()));
    let (mut random, bar) = (
        Rng::with_seed(args.seed),
        progress::bar("Playing", args.games),
    );
    let (mut practice, mut scores) = (Practice::default(), Vec::new());
    for number in 0..args.games as usize {
        let (mut game, seat, against) =
            (start.clone(), number % start.players(), practice.opponent());
        while let Some(mover) = game.turn().filter(|_| game.claim().is_none()) {
            let level = if mover == seat {
                args.first
            } else {
                against.draw(&mut random)
            };
            let options = Options {
                level,
                limits: protocol::limits(level, args.ms.map(f64::from), args.nodes)?,
                seed: random.u64(..),
                book: true,
            };
            let thought = bots[usize::from(mover != seat)].think(&game, &options);
            game.play(thought.context("a bot found no move")?.best)
                .map_err(in_english)?;
        }
        let score = practice::score(&game.standings(), seat);
        practice.enter(against, score);
        scores.push(score);
        bar.inc(1);
    }
    bar.finish_and_clear();
    let mean = |scores: &[f64]| scores.iter().sum::<f64>() / scores.len() as f64;
    let late = &scores[scores.len() / 2..];
    let summary = Summary {
        games: args.games,
        score: mean(&scores),
        late_score: mean(late),
        rating: practice.rating(),
    };
    if args.json {
        return say!("{}", serde_json::to_string(&summary)?);
    }
    say!(
        "{} against auto\n{:.0}% of {} games, and {:.0}% of the last {}. Practice rating: {}",
        args.first,
        summary.score * 100.0,
        summary.games,
        summary.late_score * 100.0,
        late.len(),
        summary.rating
    )
}
