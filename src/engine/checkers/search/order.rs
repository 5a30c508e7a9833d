//! Guesses which moves to try first, from what has worked elsewhere in the search.

use crate::rules::american::{Position, Side, Stride};

/// Every step of either side, as `step` numbers them.
const STEPS: usize = 512;
const LIMIT: i32 = 8192;
const SAFE_BONUS: i32 = 2000;

/// A legal move, with its place in the generator's order and the score by which it is sorted.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub stride: Stride,
    pub place: u8,
    pub promise: i32,
}

/// The numbers of the last two moves, latest first.
pub type Recent = [u16; 2];

/// A number for a move: exact for steps, and good enough for jumps.
#[inline(always)]
pub fn step(stride: Stride, side: Side) -> u16 {
    let way = u16::from(stride.to > stride.from) << 1 | u16::from((stride.to ^ stride.from) & 1);
    (side.index() as u16) << 8 | u16::from(stride.from) << 2 | way
}

pub struct History {
    alone: [i16; STEPS],
    /// Scores of a move as the follow-up to an earlier one. One table serves both the last move and the one before it,
    /// since they are by different sides.
    following: Vec<[i16; STEPS]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            alone: [0; STEPS],
            following: vec![[0; STEPS]; STEPS],
        }
    }

    /// Appends every legal move.
    #[inline(always)]
    pub fn list(&self, position: &Position, recent: Recent, list: &mut Vec<Candidate>) {
        let mut place = 0u8;
        let mut add = |stride, promise| {
            list.push(Candidate {
                stride,
                place,
                promise,
            });
            place = place.wrapping_add(1);
        };
        if position.jumpers() != 0 {
            return position.each_stride(|stride| {
                let taken = 2 * stride.captured.count_ones()
                    + (stride.captured & position.kings()).count_ones();
                add(stride, taken as i32);
            });
        }
        let safe = position.safe_landings();
        let last = &self.following[usize::from(recent[0])];
        let before = &self.following[usize::from(recent[1])];
        position.each_step(
            #[inline(always)]
            |stride| {
                let step = usize::from(step(stride, position.turn())) % STEPS;
                let learned =
                    i32::from(self.alone[step]) + i32::from(last[step]) + i32::from(before[step]);
                add(
                    stride,
                    learned + SAFE_BONUS * (safe >> stride.to & 1) as i32,
                );
            },
        );
    }

    /// Credits the last of the steps tried, which refuted the opponent's move, and debits the rest.
    #[inline(always)]
    pub fn learn(&mut self, tried: &[Candidate], side: Side, recent: Recent, depth: i32) {
        let bonus = (120 * depth).min(1200);
        for (number, candidate) in tried.iter().enumerate() {
            let change = if number + 1 == tried.len() {
                bonus
            } else {
                -bonus
            };
            let nudge =
                |value: &mut i16| *value += (change - i32::from(*value) * bonus / LIMIT) as i16;
            let step = usize::from(step(candidate.stride, side)) % STEPS;
            nudge(&mut self.alone[step]);
            for earlier in recent {
                nudge(&mut self.following[usize::from(earlier)][step]);
            }
        }
    }
}

/// Brings the most promising candidate to the front.
#[inline(always)]
pub fn pick(candidates: &mut [Candidate]) -> Candidate {
    let mut best = (0, i32::MIN);
    for (at, candidate) in candidates.iter().enumerate() {
        best = std::hint::select_unpredictable(
            candidate.promise > best.1,
            (at, candidate.promise),
            best,
        );
    }
    candidates.swap(0, best.0);
    candidates[0]
}
