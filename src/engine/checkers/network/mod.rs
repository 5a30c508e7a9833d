//! The evaluation: a small network in whole numbers, updated from one position to the next.
//!
//! The inputs feed `WIDTH` sums, which are clipped and multiplied in pairs. The products feed
//! `HIDDEN` clipped units, and those the score.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;

use std::sync::{Arc, LazyLock};

pub use features::{Features, INPUTS, STAGES, WORDS};

use super::{cpu::Avx2, score::MAN};
use crate::rules::american::{Position, bits};

pub const WIDTH: usize = 256;
pub const PAIRS: usize = WIDTH / 2;
pub const HIDDEN: usize = 16;

/// What 1.0 is stored as in each layer's weights.
pub const INPUT_SCALE: i32 = 256;
pub const HIDDEN_SCALE: i32 = 64;
pub const OUTPUT_SCALE: i32 = 1024;
/// What 1.0 is in a hidden unit's sum.
pub const UNIT: i32 = 128 * HIDDEN_SCALE;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// The layers after the first, for one stage of the game.
#[repr(align(64))]
struct Head {
    /// For each four products, each unit's four weights: the order that the instructions want.
    weights: [[[i8; 4]; HIDDEN]; PAIRS / 4],
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
}

pub struct Network {
    /// One for each input, then the biases.
    rows: Vec<Row>,
    heads: Vec<Head>,
}

impl Network {
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(include_bytes!(
                "../../../../assets/checkers/network.bin"
            )))
        });
        EMBEDDED.clone()
    }

    /// Reads little-endian 16-bit weights: the first layer by input and its biases, then for each
    /// stage the hidden layer by product, its biases and the output weights.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut values = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        let mut next = || values.next().unwrap_or(0);
        let rows = (0..=INPUTS)
            .map(|_| Row(std::array::from_fn(|_| next())))
            .collect();
        let heads = (0..STAGES).map(|_| {
            let mut weights = [[[0; 4]; HIDDEN]; PAIRS / 4];
            for pair in 0..PAIRS {
                for unit in &mut weights[pair / 4] {
                    unit[pair % 4] = next() as i8;
                }
            }
            let biases = std::array::from_fn(|_| next().into());
            Head {
                weights,
                biases,
                outputs: std::array::from_fn(|_| next().into()),
            }
        });
        Self {
            rows,
            heads: heads.collect(),
        }
    }
}

/// The first layer's sums for the position last evaluated with one side to move. The next such
/// position is nearly always close to it, so only the inputs that differ need adding.
#[derive(Clone, Copy)]
struct Sums {
    values: Row,
    words: [u64; WORDS],
    /// Room to list the inputs that differ.
    #[cfg(target_arch = "x86_64")]
    changed: [u8; INPUTS + 8],
}

pub struct Evaluator {
    network: Arc<Network>,
    sums: [Sums; 2],
    avx2: Option<Avx2>,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        let sums = Sums {
            values: network.rows[INPUTS],
            words: [0; WORDS],
            #[cfg(target_arch = "x86_64")]
            changed: [0; INPUTS + 8],
        };
        Self {
            network,
            sums: [sums; 2],
            avx2: Avx2::detect(),
        }
    }

    /// The worth of a position to the side to move, which should have no jump.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let features = Features::of(position);
        let score = features.material
            + (self.output(position, &features) >> 12) * MAN / ((UNIT * OUTPUT_SCALE) >> 12);
        // The network gives all won positions nearly the same score, so further spare pieces are added here.
        let lead = position.own().count_ones() as i32 - position.theirs().count_ones() as i32;
        let spare = (lead * score.signum() - 1).max(0);
        score + score.signum() * spare * (score.abs() - MAN).clamp(0, MAN / 2)
    }

    #[inline(always)]
    fn output(&mut self, position: &Position, features: &Features) -> i32 {
        let sums = &mut self.sums[position.turn().index()];
        let head = &self.network.heads[features.stage];
        match self.avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: an `Avx2` exists only where the features were detected.
            Some(_) => unsafe { avx2::output(&self.network.rows, head, sums, features.words) },
            _ => output(&self.network.rows, head, sums, features.words),
        }
    }
}

#[inline(never)]
fn output(rows: &[Row], head: &Head, sums: &mut Sums, words: [u64; WORDS]) -> i32 {
    for (word, (&new, old)) in words
        .iter()
        .zip(std::mem::replace(&mut sums.words, words))
        .enumerate()
    {
        for bit in bits::each(new ^ old) {
            let sign = if new >> bit & 1 == 1 { 1 } else { -1 };
            for (sum, weight) in sums
                .values
                .0
                .iter_mut()
                .zip(rows[64 * word + usize::from(bit)].0)
            {
                *sum = sum.wrapping_add(sign * weight);
            }
        }
    }
    let clipped = |at: usize| i32::from(sums.values.0[at].clamp(0, 255));
    let mut units = head.biases;
    for (group, weights) in head.weights.iter().enumerate() {
        let products = [0, 1, 2, 3]
            .map(|at| (clipped(4 * group + at) * clipped(PAIRS + 4 * group + at) + 256) >> 9);
        for (unit, weights) in units.iter_mut().zip(weights) {
            *unit += (0..4)
                .map(|at| products[at] * i32::from(weights[at]))
                .sum::<i32>();
        }
    }
    units
        .iter()
        .zip(head.outputs)
        .map(|(&unit, weight)| unit.clamp(0, UNIT) * weight)
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_depends_on_neither_the_instructions_nor_the_position_before() {
        let (mut running, mut random) = (
            Evaluator::new(Network::embedded()),
            fastrand::Rng::with_seed(1),
        );
        for _ in 0..20 {
            let mut position = Position::START;
            while let Some(played) = random.choice(position.legal_moves()) {
                position = position.after(&played);
                let mut plain = Evaluator {
                    avx2: None,
                    ..Evaluator::new(Network::embedded())
                };
                assert_eq!(
                    running.evaluate(&position),
                    plain.evaluate(&position.as_red()),
                    "{position:?}"
                );
            }
        }
    }

    #[test]
    fn the_embedded_weights_fit_the_layers() {
        let weights = (INPUTS + 1) * WIDTH + STAGES * (PAIRS + 2) * HIDDEN;
        assert_eq!(
            include_bytes!("../../../../assets/checkers/network.bin").len(),
            2 * weights
        );
    }
}
