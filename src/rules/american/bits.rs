//! Sets of squares as bits.
//!
//! A spare bit follows every eighth square, so that each diagonal step is the same shift from
//! anywhere, and a step off the side lands on a spare bit:
//!
//! ```text
//!    0   1   2   3
//!  4   5   6   7   (8)
//!    9  10  11  12
//! 13  14  15  16  (17)
//! ```

use super::Square;

/// One more than the highest bit that is a square.
pub const SPAN: usize = 35;
pub const BOARD: u64 = ((1 << SPAN) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);
/// Where each side's men are crowned.
pub const CROWNING_ROW: [u64; 2] = [0xf << 31, 0xf];

pub const fn index(square: Square) -> u8 {
    square - 1 + (square - 1) / 8
}

pub const fn square(index: u8) -> Square {
    index - index / 9 + 1
}

pub const fn bit(square: Square) -> u64 {
    1 << index(square)
}

/// The same squares seen from the other side of the board.
pub const fn turned(set: u64) -> u64 {
    set.reverse_bits() >> (64 - SPAN)
}

/// The index of each member, lowest first.
pub fn each(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Without the spare bits: square `n` is bit `n - 1`.
pub const fn packed(set: u64) -> u32 {
    (set & 0xff | set >> 1 & 0xff00 | set >> 2 & 0xff_0000 | set >> 3 & 0xff00_0000) as u32
}

pub const fn unpacked(set: u32) -> u64 {
    let set = set as u64;
    set & 0xff | (set & 0xff00) << 1 | (set & 0xff_0000) << 2 | (set & 0xff00_0000) << 3
}
