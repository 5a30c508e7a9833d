//! What retrograde analysis asks of each kind of position.

use crate::{
    engine::alphabeta::Board,
    rules::{
        american,
        checkers::{
            self, Side,
            bits::{self, shift},
        },
    },
};

/// A position stands for its rules too, where only those matter.
pub trait Solvable: Board {
    /// How many squares of each row are in play.
    fn row_length(&self) -> usize;
    /// The mover's pieces, the other's and the kings, counted from the mover's edge with no spare bits.
    fn dense(&self) -> [u64; 3];
    /// The position that has these [`dense`](Self::dense) sets, with the first player to move.
    fn with_dense(&self, sets: [u64; 3]) -> Self;
    /// Visits the positions from which the second player reaches this one by a step that does not crown, or
    /// the same with the board turned and the colours swapped.
    fn each_predecessor(&self, visit: impl FnMut(Self));
}

impl Solvable for american::Position {
    #[inline(always)]
    fn row_length(&self) -> usize {
        4
    }

    #[inline(always)]
    fn dense(&self) -> [u64; 3] {
        let (position, dense) = (self.as_red(), |set| american::bits::packed(set).into());
        [
            dense(position.own()),
            dense(position.theirs()),
            dense(position.kings()),
        ]
    }

    #[inline(always)]
    fn with_dense(&self, [first, second, kings]: [u64; 3]) -> Self {
        let spread = |set| american::bits::unpacked(set as u32);
        Self::from_sets(spread(first), spread(second), spread(kings), Side::First)
    }

    #[inline(always)]
    fn each_predecessor(&self, mut visit: impl FnMut(Self)) {
        // The board is turned once here, and not for each of them when it is looked up.
        let turned = self.passed().as_red();
        let (own, theirs, kings) = (turned.own(), turned.theirs(), turned.kings());
        let empty = american::bits::BOARD & !(own | theirs);
        for index in bits::each(own) {
            let to = 1 << index;
            let king = to & kings;
            for from in bits::each((to >> 4 | to >> 5 | king << 4 | king << 5) & empty) {
                let moved = to | 1 << from;
                let kings = if king == 0 { kings } else { kings ^ moved };
                let before = Self::from_sets(own ^ moved, theirs, kings, Side::First);
                if before.jumpers() == 0 {
                    visit(before);
                }
            }
        }
    }
}

impl Solvable for checkers::Position {
    #[inline(always)]
    fn row_length(&self) -> usize {
        self.variant().row().size / 2
    }

    #[inline(always)]
    fn dense(&self) -> [u64; 3] {
        let (board, last) = (self.variant().board(), self.variant().square_count() - 1);
        let mut sets = [0; 3];
        for index in bits::each(self.own() | self.theirs()) {
            let place = (board & ((1 << index) - 1)).count_ones() as u8;
            let place = if self.turn() == Side::First {
                place
            } else {
                last - place
            };
            sets[0] |= (self.own() >> index & 1) << place;
            sets[1] |= (self.theirs() >> index & 1) << place;
            sets[2] |= (self.kings() >> index & 1) << place;
        }
        sets
    }

    #[inline(always)]
    fn with_dense(&self, dense: [u64; 3]) -> Self {
        let (length, mut sets) = (self.row_length() as u8, [0; 3]);
        for place in bits::each(dense[0] | dense[1]) {
            let row = usize::from(place / length);
            let index = bits::index(row, 2 * usize::from(place % length) + 1 - row % 2);
            for (set, dense) in sets.iter_mut().zip(dense) {
                *set |= (dense >> place & 1) << index;
            }
        }
        Self::from_sets(self.variant(), sets[0], sets[1], sets[2], Side::First)
    }

    #[inline(always)]
    fn each_predecessor(&self, mut visit: impl FnMut(Self)) {
        let [left, right] = bits::forward(Side::First);
        for index in bits::each(self.theirs()) {
            let to = 1 << index;
            let king = to & self.kings();
            let origins = match king {
                0 => (shift(to, left) | shift(to, right)) & self.empty(),
                _ => self.king_steps(king),
            };
            for from in bits::each(origins) {
                let moved = to | 1 << from;
                let kings = self.kings() ^ if king == 0 { 0 } else { moved };
                let before = Self::from_sets(
                    self.variant(),
                    self.own(),
                    self.theirs() ^ moved,
                    kings,
                    Side::Second,
                );
                if !before.must_capture() {
                    visit(before);
                }
            }
        }
    }
}
