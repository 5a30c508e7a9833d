//! To and from the types that every variant shares.

use std::fmt;

use super::{Move, Position, Side, Stride, bits, generate::DIAGONALS};
use crate::rules::checkers::{self, FenError, MoveError, Variant::American, bits::Set};

fn widened(set: u64) -> Set {
    let squares = bits::each(set).map(bits::square);
    squares.map(|square| American.bit(square)).sum()
}

fn narrowed(set: Set) -> u64 {
    let squares = checkers::bits::each(set).map(|index| American.square(index));
    squares.map(bits::bit).sum()
}

/// The position must be American.
impl From<&checkers::Position> for Position {
    fn from(position: &checkers::Position) -> Self {
        debug_assert_eq!(position.variant(), American);
        let [red, white] = Side::BOTH.map(|side| narrowed(position.pieces(side)));
        Self::from_sets(red, white, narrowed(position.kings()), position.turn())
    }
}

impl From<Position> for checkers::Position {
    fn from(position: Position) -> Self {
        let [red, white] = Side::BOTH.map(|side| widened(position.pieces(side)));
        Self::from_sets(American, red, white, widened(position.kings), position.turn)
    }
}

/// The move must be American.
impl From<&Move> for Stride {
    fn from(played: &Move) -> Self {
        let mut stride = Self {
            from: bits::index(played.origin()),
            to: bits::index(played.destination()),
            captured: 0,
            route: 1,
        };
        for hop in played.path().windows(2).filter(|_| played.is_jump()) {
            let (from, to) = (bits::index(hop[0]), bits::index(hop[1]));
            let by = (to as i8 - from as i8) / 2;
            stride.captured |= 1 << ((from + to) / 2);
            stride.route = stride.route << 2 | DIAGONALS.partition_point(|&way| way < by) as u32;
        }
        stride
    }
}

impl From<Stride> for Move {
    fn from(stride: Stride) -> Self {
        let (hops, mut at) = (stride.route.ilog2() / 2, stride.from);
        let between = (1..hops).rev().map(|later| {
            at = at.wrapping_add_signed(2 * DIAGONALS[(stride.route >> (2 * later) & 3) as usize]);
            at
        });
        let path = [stride.from].into_iter().chain(between).chain([stride.to]);
        Self::new(American, path.map(bits::square), widened(stride.captured))
    }
}

impl Position {
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        checkers::Position::from_fen(American, text).map(|position| Self::from(&position))
    }

    pub fn fen(&self) -> String {
        checkers::Position::from(*self).fen()
    }

    pub fn fingerprint(&self) -> u32 {
        checkers::Position::from(*self).fingerprint()
    }

    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        checkers::Position::from(*self).read_move(text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}
