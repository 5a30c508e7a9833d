//! Learns the evaluation from the engine's own games, starting from a count of the pieces.

mod model;
mod selfplay;

use std::sync::Arc;

use self::model::Model;
pub(in crate::engine) use self::selfplay::opening;
use super::{
    Board,
    network::Network,
    search::{Search, Temper},
};

/// Small enough to stay in the processor's cache.
const TABLE_BYTES: usize = 1 << 17;
const GENERATIONS: usize = 40;
/// How often each position is learned from, on average, while the games go on.
const PASSES: usize = 5;

/// What the trainer asks of a game's rules, beyond what the search does.
pub trait Pupil: Board {
    /// A position as it is kept to learn from.
    type Packed: Copy;

    const MANNER: Manner;

    fn pack(&self) -> Self::Packed;
    fn unpack(packed: Self::Packed) -> Self;
    /// A start under the same rules, with only these men for each player.
    fn with_men(&self, men: [u64; 2]) -> Self;
}

/// How a kind of board's games are played and labelled.
pub struct Manner {
    /// Whether a random move is the better of two. Where most moves lose a man, games would otherwise be routs.
    pub plausible_slips: bool,
    pub temper: Temper,
    /// What is left of a win's worth for each ply until it comes. This teaches the network to make progress.
    pub patience: f32,
    /// The same for a win that a game's search has proved. At 1, a trade into the tables is worth more than the
    /// ending that it leads to.
    pub proof_patience: f32,
    /// For how many plies a game goes on inside the tables.
    pub ending_plies: usize,
    /// The most that an error is multiplied by in an ending that looks won, where a step of progress is worth so little
    /// that it would not be learned.
    pub emphasis: f32,
}

/// What is learned, and how.
pub struct Schooling<'a, B> {
    pub start: B,
    /// A network's file to go on from, in place of random weights.
    pub weights: Option<&'a [u8]>,
    /// Scales the rate of learning.
    pub pace: f32,
    /// How often each position is learned from after the last game.
    pub final_passes: usize,
}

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
pub(in crate::engine) fn train<B: Pupil>(
    endgames: &Arc<B::Tables>,
    schooling: &Schooling<B>,
    plan: Plan,
    progress: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(plan.seed);
    let mut model = schooling
        .weights
        .map_or_else(|| Model::new(&mut random), Model::from_bytes);
    let (mut samples, pace) = (Vec::new(), schooling.pace);
    for generation in 1..=GENERATIONS {
        let network = Arc::new(Network::from_bytes::<B>(&model.to_bytes()));
        let mut search = Search::new(endgames.clone(), network, TABLE_BYTES);
        let nodes = plan.nodes * (GENERATIONS + 3 * generation) as u64 / (4 * GENERATIONS) as u64;
        // Early generations are short, because their games are soon out of date.
        let (before, goal) = (
            samples.len(),
            plan.positions * generation.pow(2) / GENERATIONS.pow(2),
        );
        while samples.len() <= goal {
            selfplay::play(
                &mut search,
                endgames.as_ref(),
                schooling.start,
                nodes,
                &mut random,
                &mut samples,
            );
        }
        let count = PASSES * (samples.len() - before);
        let error = model.fit(
            &samples[samples.len() / 2..],
            count,
            (0.003 * pace, 0.0003 * pace),
            &mut random,
        );
        progress(samples.len().min(plan.positions), error);
    }
    let recent = &samples[samples.len() / 4..];
    model.fit(
        recent,
        schooling.final_passes * recent.len(),
        (0.002 * pace, 0.0),
        &mut random,
    );
    model.to_bytes()
}
