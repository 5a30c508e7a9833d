//! Learns the evaluation's weights by self-play.
//!
//! Each round plays games on many boards with the current weights, labels their positions with the lead that the
//! searches went on to find, and fits new weights to the labels by least squares.

mod boards;
mod fit;

use fastrand::Rng;

use self::fit::Sample;
use super::{
    Weights,
    clock::Clock,
    contest::Contest,
    features::{FEATURES, Features},
    strategy::{Effort, Strategist},
    tables::{MOVE, Situation, Tables},
    transpositions::Transpositions,
};
use crate::{engine::Limits, rules::chinese::Game};

/// Games on a board before the next is drawn. Building its tables costs about as much as one game.
const GAMES_PER_BOARD: usize = 10;
/// How much of a label comes from the positions that followed, against the position's own search.
const LAMBDA: f32 = 0.7;
/// The share of moves played at random, so that the weights also learn what is bad.
const EXPLORATION: f32 = 0.12;
/// The share of earlier rounds' samples that is kept after each new one.
const MEMORY: f32 = 0.5;

/// What to train. The same plan always gives the same weights.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub rounds: usize,
    /// In each round.
    pub games: usize,
    /// Of the searches, in plies.
    pub depth: u32,
    pub seed: u64,
}

/// Trains from nothing. After each board, `progress` gets the games played so far and the round's
/// root-mean-square error, in moves.
pub fn train(plan: Plan, mut progress: impl FnMut(usize, f64)) -> Weights {
    let mut rng = Rng::with_seed(plan.seed);
    let (mut weights, mut samples) = (Weights::untrained(), Vec::new());
    for round in 0..plan.rounds {
        let mut table = Transpositions::default();
        let (mut squares, kept) = (0.0, samples.len());
        for done in (0..plan.games).step_by(GAMES_PER_BOARD) {
            let start = boards::draw(&mut rng);
            let trainer = Trainer::new(&start, &weights, plan.depth);
            let games = GAMES_PER_BOARD.min(plan.games - done);
            for _ in 0..games {
                for sample in trainer.lessons(&start, &mut table, &mut rng) {
                    squares += f64::from(sample.label - sample.estimate(&weights.0)).powi(2);
                    samples.push(sample);
                }
            }
            let error = (squares / (samples.len() - kept).max(1) as f64).sqrt();
            progress(round * plan.games + done + games, error);
        }
        fit::improve(&mut weights.0, &samples);
        samples.retain(|_| rng.f32() < MEMORY);
    }
    weights
}

/// A position that came up, with the mover's lead in moves as the search saw it.
struct Step {
    game: Game,
    mover: usize,
    lead: f32,
    explored: bool,
}

struct Trainer {
    tables: Tables<1>,
    /// For each mover.
    contests: [Contest<1>; 2],
    effort: Effort,
}

impl Trainer {
    fn new(start: &Game, weights: &Weights, depth: u32) -> Self {
        let tables = Tables::new(start, weights);
        Self {
            contests: [0, 1].map(|mover| Contest::new(&Situation::new(start, &tables, mover))),
            tables,
            effort: Effort { depth, width: 8 },
        }
    }

    /// Plays a game, and gives some of its positions with their labels.
    fn lessons(&self, start: &Game, table: &mut Transpositions, rng: &mut Rng) -> Vec<Sample> {
        let mut lessons = Vec::new();
        let mut later: Option<(usize, f32)> = None;
        for step in self.play(start.clone(), table, rng).iter().rev() {
            let label = match later.filter(|_| !step.explored) {
                Some((mover, label)) => {
                    let label = if mover == step.mover { label } else { -label };
                    LAMBDA * label + (1.0 - LAMBDA) * step.lead
                }
                None => step.lead,
            };
            later = Some((step.mover, label));
            // Neighbouring positions teach much the same.
            if rng.f32() < (0.4) && label.abs() < 12.0 {
                lessons.push(self.sample(step, label));
            }
        }
        lessons
    }

    fn play(&self, mut game: Game, table: &mut Transpositions, rng: &mut Rng) -> Vec<Step> {
        let (limits, mut steps) = (Limits::nodes(100_000), Vec::new());
        while let Some(mover) = game
            .turn()
            .filter(|_| steps.len() < 300 && game.moves_until_stall() > 24)
        {
            let mut strategist = Strategist {
                situation: &Situation::new(&game, &self.tables, mover),
                contest: &self.contests[mover],
                table,
                clock: &mut Clock::start(&limits),
                effort: self.effort,
                seed: rng.u64(..),
            };
            let finding = strategist.find();
            let mut played = finding.best;
            if steps.len() < 4 || rng.f32() < (EXPLORATION) {
                let mut moves = game.legal_moves();
                let least = rng.i32(-1..=1);
                moves.retain(|&played| game.gain(played) >= least);
                played = rng.choice(moves).unwrap_or(played);
            }
            steps.push(Step {
                game: game.clone(),
                mover,
                lead: finding.lead as f32 / MOVE as f32,
                explored: played != finding.best,
            });
            if game.play(played).is_err() {
                break;
            }
        }
        steps
    }

    /// The rival's terms less the mover's, which should add up to the lead without the half move for the turn.
    fn sample(&self, step: &Step, lead: f32) -> Sample {
        let mut amounts = vec![0.0; FEATURES];
        let pegs = [0, 1].map(|player| step.game.pegs(player));
        for (player, seat) in self.tables.seats.iter().enumerate() {
            let features = Features::new(&seat.course);
            let mut add = |own: &[_], others: &[_], sign: f32| {
                let emit = &mut |index: usize, amount: f32| amounts[index] += sign * amount;
                for (number, &peg) in own.iter().enumerate() {
                    features.single(peg, emit);
                    own[..number]
                        .iter()
                        .for_each(|&b| features.own_pair(peg, b, emit));
                    others
                        .iter()
                        .for_each(|&b| features.other_pair(peg, b, emit));
                }
            };
            let sign = if player == step.mover { -1.0 } else { 1.0 };
            add(&pegs[player], &pegs[1 - player], sign);
            add(step.game.goal(player), &[], -sign);
        }
        let terms = (0_u16..)
            .zip(amounts)
            .filter(|(_, amount)| amount.abs() > 1e-4);
        let (indices, amounts): (Vec<_>, Vec<_>) = terms.unzip();
        Sample {
            indices: indices.into(),
            amounts: amounts.into(),
            label: lead - 0.5,
        }
    }
}
