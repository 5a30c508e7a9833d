//! Finding and making moves.

use super::{
    Move, Position, Side,
    bits::{self, BOARD, CROWNING_ROW},
    cpu::{self, Avx2},
};

/// The four diagonals as differences between bits. Red's men take the last two.
pub(super) const DIAGONALS: [i8; 4] = [-5, -4, 4, 5];

/// A move in the form that is quickest to make. `from` and `to` are bits, not square numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: u8,
    pub to: u8,
    pub captured: u64,
    /// A 1, then two bits for the diagonal of each hop.
    pub(super) route: u32,
}

#[inline(always)]
const fn shift(set: u64, by: i8) -> u64 {
    if by > 0 { set << by } else { set >> -by }
}

impl Position {
    #[inline(always)]
    fn empty(&self) -> u64 {
        BOARD & !(self.own | self.theirs)
    }

    /// The mover's pieces that may go along each diagonal.
    #[inline(always)]
    fn movers(&self) -> [u64; 4] {
        let kings = self.own & self.kings;
        let (up, down) = match self.turn {
            Side::Red => (kings, self.own),
            Side::White => (self.own, kings),
        };
        [up, up, down, down]
    }

    /// The pieces that can step along each diagonal, if no jump is due.
    #[inline(always)]
    fn steppers(&self) -> [u64; 4] {
        let (movers, empty) = (self.movers(), self.empty());
        [0, 1, 2, 3].map(|way| movers[way] & shift(empty, -DIAGONALS[way]))
    }

    /// The mover's pieces that can jump.
    #[inline(always)]
    pub fn jumpers(&self) -> u64 {
        let ([up, _, down, _], empty, prey) = (self.movers(), self.empty(), self.theirs);
        up & ((empty << 4 & prey) << 4 | (empty << 5 & prey) << 5)
            | down & ((empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5)
    }

    /// Whether the side to move has no move, and so has lost.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.steppers() == [0; 4] && self.jumpers() == 0
    }

    /// The same board with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self {
            own: self.theirs,
            theirs: self.own,
            kings: self.kings,
            turn: self.turn.other(),
        }
    }

    /// Visits every legal move, in no stated order.
    #[inline(always)]
    pub fn each_stride(&self, mut visit: impl FnMut(Stride)) {
        let jumpers = self.jumpers();
        if jumpers == 0 {
            return self.each_step(visit);
        }
        for from in bits::each(jumpers) {
            // A man on the far row has no forward hop, so crowning ends its move unaided.
            let ways = match (self.kings >> from & 1 == 1, self.turn) {
                (true, _) => (0, 4),
                (false, Side::Red) => (2, 4),
                (false, Side::White) => (0, 2),
            };
            let begun = Stride {
                from,
                to: from,
                captured: 0,
                route: 1,
            };
            self.finish_jump(begun, ways, self.empty() | 1 << from, &mut visit);
        }
    }

    /// Visits every step, whether or not a jump is due.
    #[inline(always)]
    pub fn each_step(&self, mut visit: impl FnMut(Stride)) {
        for (way, steppers) in self.steppers().into_iter().enumerate() {
            for from in bits::each(steppers) {
                let to = from.wrapping_add_signed(DIAGONALS[way]);
                visit(Stride {
                    from,
                    to,
                    captured: 0,
                    route: 1,
                });
            }
        }
    }

    fn finish_jump(
        &self,
        so_far: Stride,
        ways: (usize, usize),
        empty: u64,
        visit: &mut impl FnMut(Stride),
    ) {
        let mut finished = true;
        for way in ways.0..ways.1 {
            // A rotation serves both directions; whatever wraps round is off the board.
            let by = DIAGONALS[way % 4];
            let over = (1u64 << so_far.to).rotate_left(by as u32) & self.theirs & !so_far.captured;
            if over.rotate_left(by as u32) & empty != 0 {
                finished = false;
                let longer = Stride {
                    from: so_far.from,
                    to: so_far.to.wrapping_add_signed(2 * by),
                    captured: so_far.captured | over,
                    route: so_far.route << 2 | way as u32,
                };
                self.finish_jump(longer, ways, empty, visit);
            }
        }
        if finished {
            visit(so_far);
        }
    }

    /// The position after a stride, which must be legal here.
    #[inline(always)]
    pub fn make(&self, stride: Stride) -> Self {
        let (from, to) = (1u64 << stride.from, 1u64 << stride.to);
        let king =
            (self.kings >> stride.from & 1) << stride.to | to & (CROWNING_ROW[0] | CROWNING_ROW[1]);
        Self {
            own: self.theirs & !stride.captured,
            theirs: self.own & !from | to,
            kings: self.kings & !(from | stride.captured) | king,
            turn: self.turn.other(),
        }
    }

    /// Whether a stride is a king's step, the only kind of move that can be undone.
    #[inline(always)]
    pub fn is_reversible(&self, stride: Stride) -> bool {
        stride.captured == 0 && self.kings >> stride.from & 1 == 1
    }

    /// Every legal move, sorted by path.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        self.each_stride(|stride| moves.push(stride.into()));
        moves.sort_unstable();
        moves
    }

    /// The position after a move, which must be legal here.
    pub fn after(&self, played: &Move) -> Self {
        self.make(played.stride())
    }

    /// The number of move sequences of this length.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.move_count(),
            _ => self.count_sequences(depth, Avx2::detect()),
        }
    }

    /// `depth` is at least 2.
    fn count_sequences(&self, depth: u32, avx2: Option<Avx2>) -> u64 {
        cpu::with(
            avx2,
            #[inline(always)]
            || {
                let mut count = 0;
                match depth {
                    2 => self.each_stride(
                        #[inline(always)]
                        |stride| count += self.make(stride).move_count(),
                    ),
                    _ => self.each_stride(|stride| {
                        count += self.make(stride).count_sequences(depth - 1, avx2)
                    }),
                }
                count
            },
        )
    }

    #[inline(always)]
    fn move_count(&self) -> u64 {
        let jumpers = self.jumpers();
        if jumpers == 0 {
            return self
                .steppers()
                .iter()
                .map(|set| u64::from(set.count_ones()))
                .sum();
        }
        // Most jumps are single hops by men, which can be counted all at once.
        let (empty, [left, right]) = (
            self.empty(),
            match self.turn {
                Side::Red => [4, 5],
                Side::White => [60, 59],
            },
        );
        let hop = |from: u64, by: u32| (from.rotate_left(by) & self.theirs).rotate_left(by) & empty;
        let (one, other) = (hop(jumpers, left), hop(jumpers, right));
        if jumpers & self.kings | hop(one | other, left) | hop(one | other, right) == 0 {
            return (one.count_ones() + other.count_ones()).into();
        }
        let mut count = 0;
        self.each_stride(|_| count += 1);
        count
    }
}
