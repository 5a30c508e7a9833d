//! Two-player games, whose positions are labelled with the lead that the searches went on to find.

use fastrand::Rng;

use super::{Amounts, EXPLORATION, LAMBDA, fit::Sample};
use crate::{
    engine::{
        Limits,
        chinese::{
            contest::Contest,
            strategy::{Effort, Strategist},
            tables::{MOVE, Situation, Tables},
            timer::Timer,
            transpositions::Transpositions,
            weights::Weights,
        },
    },
    rules::chinese::Game,
};

/// The share of positions that become samples.
const SAMPLED: f32 = 0.4;

/// A position that came up, with the mover's lead in moves as the search saw it.
struct Step {
    game: Game,
    mover: usize,
    lead: f32,
    explored: bool,
}

pub struct Trainer {
    tables: Tables<1>,
    /// For each mover.
    contests: [Contest<1>; 2],
    effort: Effort,
}

impl Trainer {
    pub fn new(start: &Game, weights: &Weights, depth: u32) -> Self {
        let tables = Tables::new(start, weights);
        Self {
            contests: [0, 1].map(|mover| Contest::new(&Situation::new(start, &tables, mover))),
            tables,
            effort: Effort {
                depth,
                width: 8,
                playouts: 0,
            },
        }
    }

    /// Plays a game, and gives some of its positions with their labels.
    pub fn lessons(&self, start: &Game, table: &mut Transpositions, rng: &mut Rng) -> Vec<Sample> {
        let mut lessons = Vec::new();
        let mut later: Option<(usize, f32)> = None;
        for step in self.play(start.clone(), table, rng).iter().rev() {
            let label = match later.filter(|_| !step.explored) {
                Some((mover, label)) => {
                    let label = if mover == step.mover { label } else { -label };
                    step.lead + LAMBDA * (label - step.lead)
                }
                None => step.lead,
            };
            later = Some((step.mover, label));
            // Neighbouring positions teach much the same.
            if rng.f32() < SAMPLED && label.abs() < 12.0 {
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
                crowd: None,
                situation: &Situation::new(&game, &self.tables, mover),
                contest: &self.contests[mover],
                table,
                timer: &mut Timer::start(&limits),
                effort: self.effort,
                seed: rng.u64(..),
            };
            let finding = strategist.find(&game.legal_moves());
            let mut played = finding.best;
            if steps.len() < 4 || rng.f32() < EXPLORATION {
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
        let mut amounts = Amounts::new();
        let pegs = [0, 1].map(|player| step.game.pegs(player));
        for (player, seat) in self.tables.seats.iter().enumerate() {
            let sign = if player == step.mover { -1.0 } else { 1.0 };
            amounts.add(&seat.course, &pegs[player], &pegs[1 - player], sign);
            amounts.add(&seat.course, step.game.goal(player), &[], -sign);
        }
        amounts.labelled(lead - 0.5)
    }
}
