//! The evaluation: a small network in whole numbers, updated from one position to the next.
//!
//! The inputs feed `WIDTH` sums, which are clipped and multiplied in pairs. The products feed
//! `HIDDEN` clipped units, and those the score.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;

use std::sync::Arc;

pub use features::{Counts, Features, STAGES, Tally};

use super::{Board, cpu::Avx2, score::MAN};
use crate::rules::checkers::bits;

pub const WIDTH: usize = 256;
pub const PAIRS: usize = WIDTH / 2;
pub const HIDDEN: usize = 16;

/// What 1.0 is stored as in each layer's weights.
pub const INPUT_SCALE: i32 = 256;
pub const HIDDEN_SCALE: i32 = 64;
pub const OUTPUT_SCALE: i32 = 1024;
/// What 1.0 is in a hidden unit's sum.
pub const UNIT: i32 = 128 * HIDDEN_SCALE;

/// The most that any network has.
pub const MOST_INPUTS: usize = 512;

pub const fn inputs<Words>() -> usize {
    8 * size_of::<Words>()
}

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
    pub const fn file_size<B: Board>() -> usize {
        2 * ((inputs::<B::Words>() + 1) * WIDTH + STAGES * (PAIRS + 2) * HIDDEN)
    }

    /// Reads little-endian 16-bit weights: the first layer by input and its biases, then for each
    /// stage the hidden layer by product, its biases and the output weights.
    pub fn from_bytes<B: Board>(bytes: &[u8]) -> Self {
        let mut values = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair));
        let mut next = || values.next().unwrap_or(0);
        let rows = (0..=inputs::<B::Words>())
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
struct Sums<Words> {
    values: Row,
    words: Words,
    /// Room to list the inputs that differ.
    #[cfg(target_arch = "x86_64")]
    changed: [u16; MOST_INPUTS + 8],
}

pub struct Evaluator<B: Board> {
    network: Arc<Network>,
    sums: [Sums<B::Words>; 2],
    avx2: Option<Avx2>,
}

impl<B: Board> Evaluator<B> {
    pub fn new(network: Arc<Network>) -> Self {
        let sums = Sums {
            values: network.rows[inputs::<B::Words>()],
            words: B::Words::default(),
            #[cfg(target_arch = "x86_64")]
            changed: [0; MOST_INPUTS + 8],
        };
        Self {
            network,
            sums: [sums; 2],
            avx2: Avx2::detect(),
        }
    }

    /// The worth of a position to the side to move, which should have no jump.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &B) -> i32 {
        let features = position.features();
        let score = features.material
            + (self.output(position, &features) >> 12) * MAN / ((UNIT * OUTPUT_SCALE) >> 12);
        // The network gives all won positions nearly the same score, so further spare pieces are added here.
        let lead = position.own().count_ones() as i32 - position.theirs().count_ones() as i32;
        let spare = (lead * score.signum() - 1).max(0);
        score + score.signum() * spare * (score.abs() - MAN).clamp(0, MAN / 2)
    }

    #[inline(always)]
    fn output(&mut self, position: &B, features: &Features<B::Words>) -> i32 {
        let sums = &mut self.sums[position.player()];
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
fn output<Words: Copy + AsRef<[u64]>>(
    rows: &[Row],
    head: &Head,
    sums: &mut Sums<Words>,
    words: Words,
) -> i32 {
    let before = std::mem::replace(&mut sums.words, words);
    for (word, (&new, old)) in words.as_ref().iter().zip(before.as_ref()).enumerate() {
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
impl Network {
    /// Checks a file's size, and that a score depends on neither the instructions nor the position before.
    pub fn check<B: Board>(bytes: &[u8], start: B) {
        assert_eq!(bytes.len(), Self::file_size::<B>());
        let network = Arc::new(Self::from_bytes::<B>(bytes));
        let (mut running, mut random) =
            (Evaluator::new(network.clone()), fastrand::Rng::with_seed(1));
        for _ in 0..5 {
            let mut position = start;
            while let Some(played) = random.choice(position.legal_moves()) {
                position = position.after(&played);
                let mut plain = Evaluator {
                    avx2: None,
                    ..Evaluator::new(network.clone())
                };
                assert_eq!(running.evaluate(&position), plain.evaluate(&position));
            }
        }
    }
}
