//! Learns the evaluation's weights by self-play.
//!
//! Each round plays games on many boards with the current weights, labels their positions by how the games went
//! on, and fits new weights to the labels by least squares.

mod boards;
mod crowd;
mod duel;
mod fit;

use fastrand::Rng;

use self::fit::Sample;
use super::{
    course::Course,
    features::{FEATURES, Features},
    transpositions::Transpositions,
    weights::Weights,
};
use crate::rules::chinese::Hole;

/// Games on a board before the next is drawn. Building its tables costs about as much as one game.
const GAMES_PER_BOARD: usize = 10;
/// How much of a label comes from the positions that followed, against the position's own search.
const LAMBDA: f32 = 0.7;
/// The share of moves played at random, so that the weights also learn what is bad.
const EXPLORATION: f32 = 0.12;
/// The share of earlier rounds' samples that is kept after each new one.
const MEMORY: f32 = 0.5;

/// Which weights to train.
#[derive(Clone, Copy, Debug)]
pub enum Company {
    /// Two players, who search this many plies. Training starts from nothing.
    Duel { depth: u32 },
    /// Three or more. Training starts from what the duel's weights say about a player's own pegs.
    Crowd,
}

/// What to train. The same plan always gives the same weights.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub company: Company,
    pub rounds: usize,
    /// In each round.
    pub games: usize,
    pub seed: u64,
}

/// After each board, `progress` gets the games played so far and the round's root-mean-square error, in moves.
pub fn train(plan: Plan, mut progress: impl FnMut(usize, f64)) -> Weights {
    let mut rng = Rng::with_seed(plan.seed);
    let mut weights = match plan.company {
        Company::Duel { .. } => Weights::untrained(),
        Company::Crowd => Weights::for_players(2).without_others(),
    };
    let mut samples = Vec::new();
    for round in 0..plan.rounds {
        let mut table = Transpositions::default();
        let (mut squares, kept) = (0.0, samples.len());
        for done in (0..plan.games).step_by(GAMES_PER_BOARD) {
            let (games, known) = (GAMES_PER_BOARD.min(plan.games - done), samples.len());
            if let Company::Duel { depth } = plan.company {
                let start = boards::draw(&mut rng);
                let trainer = duel::Trainer::new(&start, &weights, depth);
                samples
                    .extend((0..games).flat_map(|_| trainer.lessons(&start, &mut table, &mut rng)));
            } else {
                samples.extend(crowd::lessons(
                    &boards::draw_crowd(&mut rng),
                    &weights,
                    games,
                    &mut rng,
                ));
            }
            let miss = |sample: &Sample| f64::from(sample.label - sample.estimate(&weights.0));
            squares += samples[known..]
                .iter()
                .map(|sample| miss(sample).powi(2))
                .sum::<f64>();
            let error = (squares / (samples.len() - kept).max(1) as f64).sqrt();
            progress(round * plan.games + done + games, error);
        }
        fit::improve(&mut weights.0, &samples);
        samples.retain(|_| rng.f32() < MEMORY);
    }
    weights
}

/// How much of each term a sample has.
struct Amounts(Vec<f32>);

impl Amounts {
    fn new() -> Self {
        Self(vec![0.0; FEATURES])
    }

    /// Adds the terms of a player's `own` pegs among `others`, or with a negative `sign` takes them away.
    fn add(&mut self, course: &Course, own: &[Hole], others: &[Hole], sign: f32) {
        let features = Features::new(course);
        let emit = &mut |index: usize, amount: f32| self.0[index] += sign * amount;
        for (number, &peg) in own.iter().enumerate() {
            features.single(peg, emit);
            own[..number]
                .iter()
                .for_each(|&b| features.own_pair(peg, b, emit));
            others
                .iter()
                .for_each(|&b| features.other_pair(peg, b, emit));
        }
    }

    fn labelled(self, label: f32) -> Sample {
        let terms = (0_u16..)
            .zip(self.0)
            .filter(|(_, amount)| amount.abs() > 1e-4);
        let (indices, amounts): (Vec<_>, Vec<_>) = terms.unzip();
        Sample {
            indices: indices.into(),
            amounts: amounts.into(),
            label,
        }
    }
}
