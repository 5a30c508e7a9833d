//! Learns the evaluation from the engine's own games, starting from a count of the pieces.

mod model;
mod selfplay;

use std::sync::Arc;

use self::model::Model;
pub(super) use self::selfplay::opening;
use super::{Endgames, network::Network, search::Search};

/// Small enough to stay in the processor's cache.
const TABLE_BYTES: usize = 1 << 17;
const GENERATIONS: usize = 40;
/// How often each position is learned from, on average, while the games go on and then at the end.
const PASSES: usize = 5;
const FINAL_PASSES: usize = 12;

/// How much to train.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub seed: u64,
    /// How many positions to label in all.
    pub positions: usize,
    /// The nodes for each move of the last generation. The first has a quarter as many.
    pub nodes: u64,
}

/// Gives the network's file. After each generation it reports the positions so far and the error.
pub fn train(
    endgames: &Arc<Endgames>,
    plan: Plan,
    progress: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(plan.seed);
    let (mut model, mut samples) = (Model::new(&mut random), Vec::new());
    for generation in 1..=GENERATIONS {
        let network = Arc::new(Network::from_bytes(&model.to_bytes()));
        let mut search = Search::new(endgames.clone(), network, TABLE_BYTES);
        let nodes = plan.nodes * (GENERATIONS + 3 * generation) as u64 / (4 * GENERATIONS) as u64;
        // Early generations are short, because their games are soon out of date.
        let (before, goal) = (
            samples.len(),
            plan.positions * generation.pow(2) / GENERATIONS.pow(2),
        );
        while samples.len() <= goal {
            selfplay::play(&mut search, endgames, nodes, &mut random, &mut samples);
        }
        let count = PASSES * (samples.len() - before);
        let error = model.fit(
            &samples[samples.len() / 2..],
            count,
            (0.003, 0.0003),
            &mut random,
        );
        progress(samples.len().min(plan.positions), error);
    }
    let recent = &samples[samples.len() / 4..];
    model.fit(
        recent,
        FINAL_PASSES * recent.len(),
        (0.002, 0.0),
        &mut random,
    );
    model.to_bytes()
}
