//! Guesses which moves to try first, from what has worked elsewhere in the search.

use crate::engine::alphabeta::Board;

/// Every step of either side, as `step` numbers them.
const STEPS: usize = 512;
const LIMIT: i32 = 8192;
const SAFE_BONUS: i32 = 2000;

/// A legal move, with its place in the generator's order and the score by which it is sorted.
#[derive(Clone, Copy)]
pub struct Candidate<Stride> {
    pub stride: Stride,
    pub place: u8,
    pub promise: i32,
}

/// The numbers of the last two moves, latest first.
pub type Recent = [u16; 2];

/// A number for a player's move.
#[inline(always)]
pub fn step<B: Board>(stride: B::Stride, player: usize) -> u16 {
    (player as u16) << 8 | u16::from(B::label(stride))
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
    pub fn list<B: Board>(
        &self,
        position: &B,
        recent: Recent,
        list: &mut Vec<Candidate<B::Stride>>,
    ) {
        let mut place = 0u8;
        let mut add = |stride, promise| {
            list.push(Candidate {
                stride,
                place,
                promise,
            });
            place = place.wrapping_add(1);
        };
        if position.can_capture() {
            // A capture that could be declined comes before every step.
            let urgency = if position.may_decline() { 4 * LIMIT } else { 0 };
            position.each_capture(|stride| {
                let captured = B::captured(stride);
                let taken = 2 * captured.count_ones() + (captured & position.kings()).count_ones();
                add(stride, urgency + taken as i32);
            });
            if !position.may_decline() {
                return;
            }
        }
        let safe = position.safe_landings();
        let last = &self.following[usize::from(recent[0])];
        let before = &self.following[usize::from(recent[1])];
        position.each_step(
            #[inline(always)]
            |stride| {
                let step = usize::from(step::<B>(stride, position.player())) % STEPS;
                let learned =
                    i32::from(self.alone[step]) + i32::from(last[step]) + i32::from(before[step]);
                add(
                    stride,
                    learned + SAFE_BONUS * (safe >> B::landing(stride) & 1) as i32,
                );
            },
        );
    }

    /// Credits the last of the steps tried, which refuted the opponent's move, and debits the rest.
    #[inline(always)]
    pub fn learn<B: Board>(
        &mut self,
        tried: &[Candidate<B::Stride>],
        player: usize,
        recent: Recent,
        depth: i32,
    ) {
        let bonus = (120 * depth).min(1200);
        for (number, candidate) in tried.iter().enumerate() {
            let change = if number + 1 == tried.len() {
                bonus
            } else {
                -bonus
            };
            let nudge =
                |value: &mut i16| *value += (change - i32::from(*value) * bonus / LIMIT) as i16;
            let step = usize::from(step::<B>(candidate.stride, player)) % STEPS;
            nudge(&mut self.alone[step]);
            for earlier in recent {
                nudge(&mut self.following[usize::from(earlier)][step]);
            }
        }
    }
}

/// Brings the most promising candidate to the front.
#[inline(always)]
pub fn pick<Stride: Copy>(candidates: &mut [Candidate<Stride>]) -> Candidate<Stride> {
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
