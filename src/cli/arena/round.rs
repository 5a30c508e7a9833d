//! One opening, played with the first entrant in each seat in turn.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use fastrand::Rng;

use super::{Args, outsider::Outsider};
use crate::{
    cli::{
        Settings, progress,
        protocol::{self, Question},
    },
    engine::{Bots, Limits, Options, checkers::Endgames},
    rules::{Game, Move, american, checkers::Variant, pdn},
    view::cause::in_english,
};

const OPENING_MOVES_EACH: usize = 2;
/// A variant's random opening is kept if a search of so many nodes finds it within this score of level.
const OPENING_NODES: u64 = 2000;
const LEVEL: i32 = 35;
const OPENING_TRIES: usize = 20;

pub struct Match<'a> {
    args: &'a Args,
    start: Game,
    /// The first entrant's, and the second's.
    limits: [Limits; 2],
    ballots: Vec<usize>,
    endgames: Arc<Endgames>,
}

/// A finished game.
pub struct Played {
    pub game: Game,
    pub round: u64,
    /// Where the first entrant sat.
    pub seat: usize,
    pub places: Vec<usize>,
    /// Each entrant's moves, and the time that they took.
    pub thinking: [(u64, Duration); 2],
}

impl<'a> Match<'a> {
    pub fn new(args: &'a Args, settings: &Settings) -> Result<Self> {
        let start = args.setup.start(settings)?;
        start.turn().context("the game is over before it starts")?;
        let limits = |level| protocol::limits(level, args.ms.map(f64::from), args.nodes);
        let limits = [limits(args.first)?, limits(args.second)?];
        let mut ballots: Vec<usize> = (0..american::BALLOTS.len()).collect();
        Rng::with_seed(args.seed).shuffle(&mut ballots);
        let endgames = Endgames::new(&settings.data_dir);
        if let Some(variant) = start.variant() {
            let _spinner = progress::spinner("Preparing the endgame tables");
            endgames.prepare(variant);
            endgames.look_for_large();
        }
        Ok(Self {
            args,
            start,
            limits,
            ballots,
            endgames,
        })
    }

    pub fn players(&self) -> usize {
        self.start.players()
    }

    pub fn names(&self) -> [String; 2] {
        let Args {
            first,
            second,
            engine,
            ..
        } = self.args;
        let second = match engine.first() {
            Some(program) => format!("{second} of {program}"),
            None => second.to_string(),
        };
        [first.to_string(), second]
    }

    pub fn start_outsider(&self) -> Result<Option<Outsider>> {
        let Some((program, arguments)) = self.args.engine.split_first() else {
            return Ok(None);
        };
        let setup = self.args.setup.clone();
        let terms = Question {
            game: Some(setup.kind()),
            variant: setup.variant,
            fen: setup.fen,
            board: setup.board,
            players: setup.players,
            pegs: setup.pegs,
            finish: setup.finish,
            level: Some(self.args.second),
            ms: self.args.ms.map(Into::into),
            nodes: self.args.nodes,
            book: Some(self.args.book),
            ..Question::default()
        };
        let mut outsider = Outsider::start(program, arguments, terms)?;
        // Its start-up must not count as thinking.
        outsider.choose(&self.start, 0)?;
        Ok(Some(outsider))
    }

    pub fn play_round(
        &self,
        round: u64,
        mut outsider: Option<&mut Outsider>,
    ) -> Result<Vec<Played>> {
        let mut random = Rng::with_seed(Rng::with_seed(self.args.seed).u64(..) ^ round);
        let opening = self.opening(round, &mut random)?;
        let seed = random.u32(..).into();
        let play = |seat| {
            let mut game = Played {
                game: opening.clone(),
                round,
                seat,
                places: Vec::new(),
                thinking: Default::default(),
            };
            self.finish(&mut game, seed, outsider.as_deref_mut())?;
            Ok(game)
        };
        (0..self.players()).map(play).collect()
    }

    fn opening(&self, round: u64, random: &mut Rng) -> Result<Game> {
        let mut game = self.start.clone();
        match &mut game {
            Game::Checkers(_) if self.args.setup.fen.is_some() => {}
            Game::Checkers(own) if own.variant() != Variant::American => {
                return level_opening(&self.start, Bots::new(self.endgames.clone()), random);
            }
            Game::Checkers(game) => {
                for played in american::ballot(self.ballots[round as usize % self.ballots.len()]) {
                    game.play(played).map_err(in_english)?;
                }
            }
            Game::Chinese(game) => {
                for _ in 0..OPENING_MOVES_EACH * game.players() {
                    let mut forward = game.legal_moves();
                    forward.retain(|&candidate| game.gain(candidate) > 0);
                    if let Some(chosen) = random.choice(forward) {
                        game.play(chosen).map_err(in_english)?;
                    }
                }
            }
        }
        Ok(game)
    }

    fn finish(
        &self,
        game: &mut Played,
        seed: u64,
        mut outsider: Option<&mut Outsider>,
    ) -> Result<()> {
        // Fresh bots, so that neither learns from the other's searches or from an earlier game.
        let mut bots = [(); 2].map(|()| Bots::new(self.endgames.clone()));
        while let Some(mover) = game.game.turn().filter(|_| game.game.claim().is_none()) {
            let (entrant, started) = (usize::from(mover != game.seat), Instant::now());
            let chosen = match &mut outsider {
                Some(outsider) if entrant == 1 => outsider.choose(&game.game, seed)?,
                _ => self.choose(&mut bots[entrant], entrant, &game.game, seed)?,
            };
            let (moves, time) = &mut game.thinking[entrant];
            (*moves, *time) = (*moves + 1, *time + started.elapsed());
            game.game.play(chosen).map_err(in_english)?;
        }
        game.places = game.game.places().unwrap_or(vec![1, 1]);
        Ok(())
    }

    fn choose(&self, bots: &mut Bots, entrant: usize, game: &Game, seed: u64) -> Result<Move> {
        let options = Options {
            level: [self.args.first, self.args.second][entrant],
            limits: self.limits[entrant].clone(),
            seed,
            book: self.args.book,
        };
        Ok(bots
            .think(game, &options)
            .context("a bot found no move")?
            .best)
    }

    pub fn record(&self, game: &Played) -> String {
        let (kind, result) = (
            game.game.kind(),
            pdn::result(game.game.variant(), Some(&game.places)),
        );
        let mut tags = vec![
            ("Event", "kingme arena".to_owned()),
            ("Round", format!("{}.{}", game.round + 1, game.seat + 1)),
        ];
        tags.extend(pdn::places_tag(kind, &game.places));
        let name = |seat: usize| self.names()[usize::from(seat != game.seat)].clone();
        tags.extend(
            (0..self.players()).map(|seat| (pdn::player_tag(&game.game, seat), name(seat))),
        );
        tags.push(("Result", result.to_owned()));
        pdn::write(&tags, &game.game, result)
    }
}

/// Random moves that give nothing away, for the variants that have no ballot.
fn level_opening(start: &Game, mut bots: Bots, random: &mut Rng) -> Result<Game> {
    for _ in 0..OPENING_TRIES {
        let mut game = start.clone();
        for _ in 0..OPENING_MOVES_EACH * game.players() {
            if let Some(chosen) = random.choice(game.legal_moves()) {
                game.play(chosen).map_err(in_english)?;
            }
        }
        let thought = bots.analyse(&game, &Limits::nodes(OPENING_NODES));
        if thought.is_some_and(|thought| thought.score.abs() < LEVEL) {
            return Ok(game);
        }
    }
    Ok(start.clone())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::checkers;

    #[test]
    fn a_variants_openings_differ_and_give_nothing_away() {
        let start = Game::Checkers(checkers::Game::new(checkers::Position::start(
            Variant::Russian,
        )));
        let (bots, mut seen) = (|| Bots::new(Endgames::new("")), HashSet::new());
        for seed in 0..6 {
            let game = level_opening(&start, bots(), &mut Rng::with_seed(seed)).unwrap();
            let deeper = bots()
                .analyse(&game, &Limits::nodes(2 * OPENING_NODES))
                .unwrap();
            assert!(
                game.plies() == 4 && deeper.score.abs() < 2 * LEVEL,
                "{:?}",
                game.move_names()
            );
            seen.insert(game.fen());
        }
        assert!(seen.len() >= 5);
    }
}
