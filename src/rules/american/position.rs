//! Where the pieces stand, and whose turn it is.

use super::{
    Side,
    bits::{self, CROWNING_ROW},
};

/// A board and the side to move. Its sets of squares are laid out as [`bits`] describes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) own: u64,
    pub(super) theirs: u64,
    pub(super) kings: u64,
    pub(super) turn: Side,
}

impl Position {
    pub const START: Self = Self::from_sets(
        bits::unpacked(0xfff),
        bits::unpacked(0xfff << 20),
        0,
        Side::First,
    );

    /// The sides must not overlap. A man on its crowning row becomes a king.
    pub const fn from_sets(red: u64, white: u64, kings: u64, turn: Side) -> Self {
        let kings = kings & (red | white) | red & CROWNING_ROW[0] | white & CROWNING_ROW[1];
        let (own, theirs) = match turn {
            Side::First => (red, white),
            Side::Second => (white, red),
        };
        Self {
            own,
            theirs,
            kings,
            turn,
        }
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    pub fn own(&self) -> u64 {
        self.own
    }

    /// The pieces of the side that waits.
    pub fn theirs(&self) -> u64 {
        self.theirs
    }

    pub fn pieces(&self, side: Side) -> u64 {
        if side == self.turn {
            self.own
        } else {
            self.theirs
        }
    }

    /// The kings of both sides.
    pub fn kings(&self) -> u64 {
        self.kings
    }

    /// How many pieces are on the board.
    pub fn count(&self) -> u32 {
        (self.own | self.theirs).count_ones()
    }

    /// The same problem with Red to move: if need be, the board is turned and the colours swapped.
    #[inline(always)]
    pub fn as_red(&self) -> Self {
        match self.turn {
            Side::First => *self,
            Side::Second => Self {
                own: bits::turned(self.own),
                theirs: bits::turned(self.theirs),
                kings: bits::turned(self.kings),
                turn: Side::First,
            },
        }
    }
}
