//! The network in floating point, and its fitting by gradient descent.

use std::marker::PhantomData;

use super::Pupil;
use crate::{
    engine::alphabeta::{
        cpu::{self, Avx2},
        network::{
            HIDDEN, HIDDEN_SCALE, INPUT_SCALE, MOST_INPUTS, OUTPUT_SCALE, PAIRS, STAGES, UNIT,
            WIDTH, inputs,
        },
        score::MAN,
    },
    rules::checkers::bits,
};

const BATCH: usize = 1024;
const DECAY: f32 = 0.02;
/// A head's rows: one for each product, then the biases, then the output weights.
const HEAD_ROWS: usize = PAIRS + 2;
const HEADS: usize = STAGES * HEAD_ROWS * HIDDEN;
const MOST_WEIGHTS: usize = (MOST_INPUTS + 1) * WIDTH + HEADS;

/// A position, and its worth to the side to move from -1 (lost) to 1 (won).
#[derive(Clone, Copy)]
pub struct Sample<B: Pupil> {
    position: B::Packed,
    worth: f32,
}

impl<B: Pupil> Sample<B> {
    pub fn new(position: &B, worth: f32) -> Self {
        Self {
            position: position.pack(),
            worth,
        }
    }
}

/// A number for each weight, aligned so that no vector straddles two cache lines.
#[repr(align(64))]
struct Weights([f32; MOST_WEIGHTS]);

fn zeros() -> Box<Weights> {
    Box::new(Weights([0.0; MOST_WEIGHTS]))
}

/// The weights in the order of the network's file, with Adam's running averages.
pub struct Model<B> {
    weights: Box<Weights>,
    gradient: Box<Weights>,
    mean: Box<Weights>,
    square: Box<Weights>,
    /// How far each weight may go and still fit the network's integers.
    limits: Box<Weights>,
    board: PhantomData<B>,
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for at in 0..N {
        sum[at] += row[at] * factor;
    }
}

#[inline(always)]
fn clip(values: &mut [f32]) {
    for value in values {
        *value = value.clamp(0.0, 1.0);
    }
}

/// Adds in a fixed order that vector instructions can follow, so every processor gets the same sum.
#[inline(always)]
fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
        + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

impl<B: Pupil> Model<B> {
    const INPUTS: usize = inputs::<B::Words>();
    const FIRST_LAYER: usize = (Self::INPUTS + 1) * WIDTH;
    const WEIGHTS: usize = Self::FIRST_LAYER + HEADS;

    /// What 1.0 is stored as for a weight, the weight's limit, and how far from 0 it starts.
    fn kind(at: usize) -> (i32, f32, f32) {
        match at
            .checked_sub(Self::FIRST_LAYER)
            .map(|at| at / HIDDEN % HEAD_ROWS)
        {
            None => (INPUT_SCALE, 1.98, 0.12),
            Some(row) if row < PAIRS => (HIDDEN_SCALE, 1.98, 0.3),
            Some(PAIRS) => (UNIT, 3.9, 0.1),
            Some(_) => (OUTPUT_SCALE, 3.9, 0.1),
        }
    }

    fn weights(mut value: impl FnMut(usize) -> f32) -> Box<Weights> {
        let mut weights = zeros();
        for at in 0..Self::WEIGHTS {
            weights.0[at] = value(at);
        }
        weights
    }

    pub fn new(random: &mut fastrand::Rng) -> Self {
        let mut start = Self::weights(|at| Self::kind(at).2 * (2.0 * random.f32() - 1.0));
        start.0[Self::INPUTS * WIDTH..Self::FIRST_LAYER].fill(0.2);
        // The stages start alike, so that they ask the same of the first layer.
        for at in Self::FIRST_LAYER + HEAD_ROWS * HIDDEN..Self::WEIGHTS {
            start.0[at] = start.0[at - HEAD_ROWS * HIDDEN];
        }
        Self::starting_at(start)
    }

    /// Goes on from a network's file.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let pairs = bytes.as_chunks().0;
        Self::starting_at(Self::weights(|at| {
            f32::from(i16::from_le_bytes(pairs[at])) / Self::kind(at).0 as f32
        }))
    }

    fn starting_at(start: Box<Weights>) -> Self {
        Self {
            board: PhantomData,
            weights: start,
            gradient: zeros(),
            mean: zeros(),
            square: Self::weights(|_| 1.0),
            limits: Self::weights(|at| Self::kind(at).1),
        }
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded =
            |(at, weight): (usize, &f32)| (weight * Self::kind(at).0 as f32).round() as i16;
        self.weights.0[..Self::WEIGHTS]
            .iter()
            .enumerate()
            .map(rounded)
            .flat_map(i16::to_le_bytes)
            .collect()
    }

    /// Learns from `count` samples drawn at random, at a rate that falls from the first of `rates`
    /// to the second. Gives the root of the mean squared error.
    pub fn fit(
        &mut self,
        samples: &[Sample<B>],
        count: usize,
        rates: (f32, f32),
        random: &mut fastrand::Rng,
    ) -> f32 {
        let (batches, mut error) = (count.div_ceil(BATCH), 0.0);
        for number in 0..batches {
            let batch: Vec<_> = (0..BATCH)
                .map(|_| samples[random.u32(..samples.len() as u32) as usize])
                .collect();
            let rate = rates.0 + (rates.1 - rates.0) * number as f32 / batches as f32;
            error += cpu::with(
                Avx2::detect(),
                #[inline(always)]
                || {
                    let mut error = 0.0;
                    for sample in &batch {
                        error += self.add_gradient(sample).powi(2);
                    }
                    self.descend(rate);
                    f64::from(error)
                },
            );
        }
        (error / (batches * BATCH) as f64).sqrt() as f32
    }

    /// Adds the gradient of one sample's cross-entropy, and gives its error.
    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample<B>) -> f32 {
        let features = B::unpack(sample.position).features();
        let (mut inputs, mut count) = ([Self::INPUTS as u16; MOST_INPUTS + 1], 1);
        for (word, &set) in features.words.as_ref().iter().enumerate() {
            for bit in bits::each(set) {
                inputs[count] = 64 * word as u16 + u16::from(bit);
                count += 1;
            }
        }
        let (rows, heads) = self.weights.0.split_at(Self::FIRST_LAYER);
        let (rows, head) = (
            rows.as_chunks::<64>().0,
            &heads.as_chunks::<HIDDEN>().0[features.stage * HEAD_ROWS..],
        );
        // Sixty-four sums at a time stay in registers.
        let mut sums = [0.0f32; WIDTH];
        for (part, sums) in sums.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut sum = [0.0; 64];
            for &input in &inputs[..count] {
                add_scaled(
                    &mut sum,
                    &rows[usize::from(input) * (WIDTH / 64) + part],
                    1.0,
                );
            }
            clip(&mut sum);
            *sums = sum;
        }
        let (mut live, mut live_count) = ([0; PAIRS], 0);
        for pair in 0..PAIRS {
            live[live_count] = pair;
            live_count += usize::from(sums[pair] * sums[PAIRS + pair] > 0.0);
        }
        let mut units = head[PAIRS];
        for &pair in &live[..live_count] {
            add_scaled(&mut units, &head[pair], sums[pair] * sums[PAIRS + pair]);
        }
        clip(&mut units);
        let outputs = &head[PAIRS + 1];
        let guess = (dot(&units, outputs) + features.material as f32 / MAN as f32).tanh();
        let miss = guess - sample.worth;
        // The weight goes by the guess and not by the label, so it leaves the best guess where it was.
        let most = if features.stage == 0 {
            B::MANNER.emphasis
        } else {
            1.0
        };
        let error = miss * (0.6 / (1.0001 - guess * guess)).clamp(1.0, most);

        let (row_slopes, head_slopes) = self.gradient.0.split_at_mut(Self::FIRST_LAYER);
        let head_slopes =
            &mut head_slopes.as_chunks_mut::<HIDDEN>().0[features.stage * HEAD_ROWS..];
        let unclipped = |value: f32, slope: f32| {
            if (value > 0.0) & (value < 1.0) {
                slope
            } else {
                0.0
            }
        };
        let mut unit_slopes = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            unit_slopes[unit] = unclipped(units[unit], error * outputs[unit]);
        }
        add_scaled(&mut head_slopes[PAIRS + 1], &units, error);
        add_scaled(&mut head_slopes[PAIRS], &unit_slopes, 1.0);
        let (mut pair_slopes, mut sum_slopes) = ([0.0; PAIRS], [0.0; WIDTH]);
        for &pair in &live[..live_count] {
            add_scaled(
                &mut head_slopes[pair],
                &unit_slopes,
                sums[pair] * sums[PAIRS + pair],
            );
            pair_slopes[pair] = dot(&head[pair], &unit_slopes);
        }
        for pair in 0..PAIRS {
            sum_slopes[pair] = unclipped(sums[pair], pair_slopes[pair] * sums[PAIRS + pair]);
            sum_slopes[PAIRS + pair] =
                unclipped(sums[PAIRS + pair], pair_slopes[pair] * sums[pair]);
        }
        let row_slopes = row_slopes.as_chunks_mut::<64>().0;
        for (part, &slopes) in sum_slopes.as_chunks::<64>().0.iter().enumerate() {
            for &input in &inputs[..count] {
                add_scaled(
                    &mut row_slopes[usize::from(input) * (WIDTH / 64) + part],
                    &slopes,
                    1.0,
                );
            }
        }
        miss
    }

    /// One step of Adam with weight decay.
    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let (weights, gradient, limits) =
            (&mut self.weights.0, &mut self.gradient.0, &self.limits.0);
        let (mean, square) = (&mut self.mean.0, &mut self.square.0);
        for at in 0..Self::WEIGHTS {
            // The tiny term keeps unused weights' averages out of the slow subnormal range.
            let slope = std::mem::take(&mut gradient[at]) + 1e-12;
            mean[at] += 0.1 * (slope - mean[at]);
            square[at] += 0.005 * (slope * slope - square[at]);
            let step = mean[at] / (square[at].sqrt() + 1e-4) + DECAY * weights[at];
            weights[at] = (weights[at] - rate * step).max(-limits[at]).min(limits[at]);
        }
    }
}
