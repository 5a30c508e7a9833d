//! A move as its whole path.

use std::fmt;

use super::{Square, Stride, bits, generate::DIAGONALS};

/// One piece can reach only nine squares to jump over.
const LONGEST_PATH: usize = 10;

/// A legal move of some position. Moves sort by path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    squares: [Square; LONGEST_PATH],
    len: u8,
}

impl Move {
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
        self.squares[0].abs_diff(self.squares[1]) > 5
    }

    /// The squares of the pieces taken, in the order of taking.
    pub fn captured(&self) -> Vec<Square> {
        self.hops().map(|(over, _)| bits::square(over)).collect()
    }

    pub fn stride(&self) -> Stride {
        let (from, to) = (bits::index(self.origin()), bits::index(self.destination()));
        let mut stride = Stride {
            from,
            to,
            captured: 0,
            route: 1,
        };
        for (over, by) in self.hops() {
            stride.captured |= 1 << over;
            stride.route = stride.route << 2 | DIAGONALS.partition_point(|&way| way < by) as u32;
        }
        stride
    }

    /// The bit jumped over, and the diagonal, of each hop.
    fn hops(&self) -> impl Iterator<Item = (u8, i8)> {
        let path = if self.is_jump() { self.path() } else { &[] };
        path.windows(2).map(|hop| {
            let (from, to) = (bits::index(hop[0]), bits::index(hop[1]));
            ((from + to) / 2, (to as i8 - from as i8) / 2)
        })
    }
}

impl From<Stride> for Move {
    fn from(stride: Stride) -> Self {
        let hops = stride.route.ilog2() as usize / 2;
        let mut squares = [0; LONGEST_PATH];
        squares[0] = bits::square(stride.from);
        squares[1] = bits::square(stride.to);
        let mut at = stride.from;
        for (square, later) in squares[1..].iter_mut().zip((0..hops).rev()) {
            at = at.wrapping_add_signed(2 * DIAGONALS[(stride.route >> (2 * later) & 3) as usize]);
            *square = bits::square(at);
        }
        Self {
            squares,
            len: hops.max(1) as u8 + 1,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<_> = self.path().iter().map(Square::to_string).collect();
        f.pad(&squares.join(if self.is_jump() { "x" } else { "-" }))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
