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

impl Position {
    #[inline(always)]
    fn empty(&self) -> u64 {
        BOARD & !(self.own | self.theirs)
    }

    /// The mover's pieces that may go towards lower bits, and those that may go towards higher ones.
    #[inline(always)]
    pub fn movers(&self) -> [u64; 2] {
        let white = (self.turn.index() as u64).wrapping_neg();
        [
            self.own & (self.kings | white),
            self.own & (self.kings | !white),
        ]
    }

    /// The pieces that can step along each diagonal, if no jump is due.
    #[inline(always)]
    fn steppers(&self) -> [u64; 4] {
        let ([up, down], empty) = (self.movers(), self.empty());
        [
            up & empty << 5,
            up & empty << 4,
            down & empty >> 4,
            down & empty >> 5,
        ]
    }

    /// The mover's pieces that can jump.
    #[inline(always)]
    pub fn jumpers(&self) -> u64 {
        let ([up, down], empty, prey) = (self.movers(), self.empty(), self.theirs);
        up & ((empty << 4 & prey) << 4 | (empty << 5 & prey) << 5)
            | down & ((empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5)
    }

    /// Whether the side to move has no move, and so has lost.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        let [up, down] = self.movers();
        (up >> 4 | up >> 5 | down << 4 | down << 5) & self.empty() == 0 && self.jumpers() == 0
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
            let [up, down] = self.movers();
            let ways = ((up >> from & 1) * 0b0011 + (down >> from & 1) * 0b1100) as u8;
            let begun = Stride {
                from,
                to: from,
                captured: 0,
                route: 1,
            };
            self.continue_jump(begun, ways, self.empty() | 1 << from, &mut visit);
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

    /// Which of the diagonals in `ways`, a bit for each, a jump can go on along.
    #[inline(always)]
    fn onward(&self, so_far: Stride, ways: u8, empty: u64) -> u64 {
        let prey = self.theirs & !so_far.captured;
        let can = |over: u64, beyond: u64| (over & beyond) >> so_far.to & 1;
        let open = can(prey << 5, empty << 10)
            | can(prey << 4, empty << 8) << 1
            | can(prey >> 4, empty >> 8) << 2
            | can(prey >> 5, empty >> 10) << 3;
        open & u64::from(ways)
    }

    /// Visits every way to finish a jump that can go on.
    #[inline(always)]
    fn continue_jump(&self, so_far: Stride, ways: u8, empty: u64, visit: &mut impl FnMut(Stride)) {
        for way in bits::each(self.onward(so_far, ways, empty)) {
            let by = DIAGONALS[usize::from(way) % 4];
            let longer = Stride {
                from: so_far.from,
                to: so_far.to.wrapping_add_signed(2 * by),
                captured: so_far.captured | 1 << so_far.to.wrapping_add_signed(by),
                route: so_far.route << 2 | u32::from(way),
            };
            if self.onward(longer, ways, empty) == 0 {
                visit(longer);
            } else {
                self.continue_long_jump(longer, ways, empty, visit);
            }
        }
    }

    /// Keeps the recursion apart, so that single jumps can be inlined.
    #[inline(never)]
    fn continue_long_jump(
        &self,
        so_far: Stride,
        ways: u8,
        empty: u64,
        visit: &mut impl FnMut(Stride),
    ) {
        self.continue_jump(so_far, ways, empty, visit);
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

    /// Where the mover could step without that piece being jumped at once.
    #[inline(always)]
    pub fn safe_landings(&self) -> u64 {
        let ([up, down], [foes_up, foes_down]) = (self.movers(), self.passed().movers());
        let empty = self.empty();
        let arrivals = |by: u32| down << by & !(foes_up >> by) | up >> by & !(foes_down << by);
        let exposed = |by: u32| foes_up >> by & empty << by | foes_down << by & empty >> by;
        (arrivals(4) & !exposed(5) | arrivals(5) & !exposed(4)) & empty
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
        self.make(played.into())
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
                Side::First => [4, 5],
                Side::Second => [60, 59],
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
