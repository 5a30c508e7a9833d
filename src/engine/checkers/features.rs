//! What the network is told about a position.

use crate::{
    engine::alphabeta::{
        network::{Counts, Features},
        score::MAN,
    },
    rules::american::{
        Position,
        bits::{packed, unpacked},
    },
};

pub const WORDS: usize = 4;

/// The rows whose count of pieces decides who has the opposition.
const OWN_SYSTEM: u64 = unpacked(0x0f0f_0f0f);

#[inline(always)]
pub fn of(position: &Position) -> Features<[u64; WORDS]> {
    let position = position.as_red();
    let (own, theirs, kings) = (position.own(), position.theirs(), position.kings());
    let (own_safe, their_safe) = (position.safe_landings(), position.passed().safe_landings());
    let threatened = position.passed().jumpers() != 0;

    let counts = Counts {
        sides: [own, theirs],
        kings,
        safe: [own_safe, their_safe],
        threatened,
    };
    let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
    let above = |most: u32| usize::from(position.count() > most);
    let (own, theirs, kings) = (packed(own), packed(theirs), packed(kings));
    Features {
        words: [
            pair(own & !kings, own & kings),
            pair(theirs & !kings, theirs & kings),
            pair(packed(own_safe), packed(their_safe)),
            counts.summary(12, OWN_SYSTEM),
        ],
        stage: above(7) + above(11) + above(16),
        material: MAN / 2 * counts.lead(!0) + MAN / 8 * counts.lead(counts.kings),
    }
}
