//! A move as its whole path, with what it captures.

use std::fmt;

use super::{
    Square, Stride, Variant,
    bits::{Set, WIDEST},
};

/// No piece on the edge can be captured.
pub const LONGEST_PATH: usize = (WIDEST - 2) * (WIDEST - 2) / 2 + 1;

/// A legal move of some position. Moves sort by path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    squares: [Square; LONGEST_PATH],
    len: u8,
    variant: Variant,
    captured: Set,
}

impl Move {
    pub(in crate::rules) fn new(
        variant: Variant,
        path: impl IntoIterator<Item = Square>,
        captured: Set,
    ) -> Self {
        let (mut squares, mut len) = ([0; LONGEST_PATH], 0);
        for square in path {
            squares[usize::from(len)] = square;
            len += 1;
        }
        Self {
            squares,
            len,
            variant,
            captured,
        }
    }

    /// Every square that the piece stands on, from first to last.
    pub fn path(&self) -> &[Square] {
        &self.squares[..self.len.into()]
    }

    pub fn origin(&self) -> Square {
        self.squares[0]
    }

    pub fn destination(&self) -> Square {
        self.squares[usize::from(self.len) - 1]
    }

    pub fn is_jump(&self) -> bool {
        self.captured != 0
    }

    /// The squares of the pieces taken, in the order of taking.
    pub fn captured(&self) -> Vec<Square> {
        let taken = |leg: &[Square]| {
            let over = self.variant.line(leg[0], leg[1])?.1 & self.captured;
            (over != 0).then(|| self.variant.square(over.trailing_zeros() as u8))
        };
        self.path().windows(2).filter_map(taken).collect()
    }

    pub fn stride(&self) -> Stride {
        Stride {
            from: self.variant.index(self.origin()),
            to: self.variant.index(self.destination()),
            captured: self.captured,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.path().iter();
        let names: Vec<_> = names.map(|&at| self.variant.square_name(at)).collect();
        f.pad(&names.join(if self.is_jump() { "x" } else { "-" }))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
