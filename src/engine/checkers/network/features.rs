//! What the network is told about a position.

use crate::{
    engine::checkers::score::MAN,
    rules::american::{
        Position,
        bits::{packed, unpacked},
    },
};

pub const WORDS: usize = 4;
/// Each bit of each word is an input.
pub const INPUTS: usize = 64 * WORDS;
/// The later layers have separate weights for each stage of the game.
pub const STAGES: usize = 4;

/// The rows whose count of pieces decides who has the opposition.
const OWN_SYSTEM: u64 = unpacked(0x0f0f_0f0f);

/// A position as the side to move sees it.
#[derive(Clone, Copy)]
pub struct Features {
    pub words: [u64; WORDS],
    pub stage: usize,
    /// Half the worth of the material lead. The network learns what to add to it.
    pub material: i32,
}

impl Features {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let position = position.as_red();
        let (own, theirs, kings) = (position.own(), position.theirs(), position.kings());
        let (own_safe, their_safe) = (position.safe_landings(), position.passed().safe_landings());
        let threatened = position.passed().jumpers() != 0;

        let count = |set: u64| set.count_ones() as i32;
        let lead = count(own) - count(theirs);
        let king_lead = count(own & kings) - count(theirs & kings);
        let opposition = count((own | theirs) & OWN_SYSTEM) & 1;
        let mut summary = 0;
        // Each count sets that many bits, so that near counts share their weights.
        let mut add =
            |count: i32, most: i32| summary = summary << most | ((1 << count.clamp(0, most)) - 1);
        add(12 - count(own), 11);
        add(12 - count(theirs), 11);
        add(6 - count(own_safe), 6);
        add(6 - count(their_safe), 6);
        add(count(own & kings), 4);
        add(count(theirs & kings), 4);
        add(lead, 3);
        add(-lead, 3);
        add(threatened.into(), 1);
        add(i32::from(lead == 0) & opposition, 1);
        add(i32::from(lead == 0) & !opposition, 1);

        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        let above = |most: u32| usize::from(position.count() > most);
        let (own, theirs, kings) = (packed(own), packed(theirs), packed(kings));
        Self {
            words: [
                pair(own & !kings, own & kings),
                pair(theirs & !kings, theirs & kings),
                pair(packed(own_safe), packed(their_safe)),
                summary,
            ],
            stage: above(7) + above(11) + above(16),
            material: MAN / 2 * lead + MAN / 8 * king_lead,
        }
    }
}
