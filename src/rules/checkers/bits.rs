//! Sets of squares as bits.
//!
//! Every variant lies on the grid of the widest board, a smaller one in its corner. Whatever the colours and the
//! numbering, the first side starts on the low bits and moves up. A spare bit follows every second row, so that each
//! diagonal step is the same shift from anywhere, and a step off the side lands on no square:
//!
//! ```text
//!    0   1   2   3   4
//!  5   6   7   8   9  (10)
//!   11  12  13  14  15
//! 16  17  18  19  20  (21)
//! ```

use super::Side;

/// It must have room for the widest board and for a step beyond it.
pub type Set = u64;
/// The side of the widest board.
pub const WIDEST: usize = 10;

/// A diagonal direction, as the rotation that takes a step along it.
pub type Way = u32;

const HALF: Way = WIDEST as Way / 2;
/// The first two go down, and the last two up.
pub const WAYS: [Way; 4] = [Set::BITS - HALF - 1, Set::BITS - HALF, HALF, HALF + 1];

const _: () = assert!(index(WIDEST, WIDEST - 1) < Set::BITS as u8);

/// The bit of a square. The row counts from the first side's edge, and row and column add up to an odd number.
pub const fn index(row: usize, column: usize) -> u8 {
    ((row * (WIDEST + 1) + column) / 2) as u8
}

/// The ways that a side's men step.
#[inline(always)]
pub const fn forward(side: Side) -> [Way; 2] {
    match side {
        Side::First => [WAYS[2], WAYS[3]],
        Side::Second => [WAYS[0], WAYS[1]],
    }
}

#[inline(always)]
pub const fn opposite(way: Way) -> Way {
    Set::BITS - way
}

/// Each member one step on. Some may be off the board, so the result must be masked.
#[inline(always)]
pub const fn shift(set: Set, way: Way) -> Set {
    set.rotate_left(way)
}

/// The squares that the members could reach along `way` over nothing but `empty` ones.
#[inline(always)]
pub const fn slide(set: Set, way: Way, empty: Set) -> Set {
    // Each line doubles the distance covered, with no branch to mispredict.
    let two = empty & shift(empty, way);
    let four = two & shift(two, 2 * way);
    let mut reached = shift(set, way) & empty;
    reached |= shift(reached, way) & empty;
    reached |= shift(reached, 2 * way) & two;
    reached |= shift(reached, 4 * way) & four;
    reached | shift(reached, 4 * way) & four
}

/// The index of each member, lowest first.
#[inline(always)]
pub fn each(mut set: Set) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
