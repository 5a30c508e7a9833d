//! Finding and making moves.

use arrayvec::ArrayVec;

use super::{
    Move, Position, Square,
    bits::{self, Set, WAYS, Way, opposite, shift, slide},
    cpu::{self, Avx2},
    routes::{Haul, Landings},
};

/// A move in the form that is quickest to make. `from` and `to` are bits, not squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stride {
    pub from: u8,
    pub to: u8,
    pub captured: Set,
}

/// The legal captures of one position. Only a maze has enough of them to need the heap.
#[derive(Default)]
struct Captures {
    few: ArrayVec<Stride, 32>,
    more: Vec<Stride>,
}

impl Position {
    #[inline(always)]
    pub fn can_capture(&self) -> bool {
        self.capturers() != 0
    }

    #[inline(always)]
    pub fn must_capture(&self) -> bool {
        self.variant.row().must_capture && self.can_capture()
    }

    /// Whether the side to move has no move, and so has lost.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        let [left, right] = bits::forward(self.turn);
        let kings = self.own & self.kings;
        let ahead = shift(self.own, left) | shift(self.own, right);
        let behind = shift(kings, opposite(left)) | shift(kings, opposite(right));
        (ahead | behind) & self.empty() == 0 && !self.can_capture()
    }

    /// Visits every legal move, in no stated order.
    #[inline(always)]
    pub fn each_stride(&self, mut visit: impl FnMut(Stride)) {
        if self.can_capture() {
            self.each_capture(&mut visit);
            if self.variant.row().must_capture {
                return;
            }
        }
        self.each_step(visit);
    }

    /// Visits every step, whether or not a capture is due.
    #[inline(always)]
    pub fn each_step(&self, mut visit: impl FnMut(Stride)) {
        let captured = 0;
        for way in bits::forward(self.turn) {
            for to in bits::each(shift(self.own & !self.kings, way) & self.empty()) {
                let from = behind(to, way);
                visit(Stride { from, to, captured });
            }
        }
        for from in bits::each(self.own & self.kings) {
            for to in bits::each(self.king_steps(1 << from)) {
                visit(Stride { from, to, captured });
            }
        }
    }

    /// Where kings on these squares could step.
    #[inline(always)]
    pub fn king_steps(&self, kings: Set) -> Set {
        let [a, b, c, d] = self.king_steps_by_way(kings);
        a | b | c | d
    }

    #[inline(always)]
    fn king_steps_by_way(&self, kings: Set) -> [Set; 4] {
        let (empty, [a, b, c, d]) = (self.empty(), WAYS);
        if self.variant.row().flying_kings {
            let fly = |way| slide(kings, way, empty);
            [fly(a), fly(b), fly(c), fly(d)]
        } else {
            let step = |way| shift(kings, way) & empty;
            [step(a), step(b), step(c), step(d)]
        }
    }

    /// Visits every legal capture. Routes with one result are visited once, unless each path is a move.
    #[inline(always)]
    pub fn each_capture(&self, mut visit: impl FnMut(Stride)) {
        if let Some(landings) = self.plain_hops() {
            for (way, landings) in WAYS.into_iter().zip(landings) {
                for to in bits::each(landings) {
                    let (from, captured) = (behind(behind(to, way), way), 1 << behind(to, way));
                    visit(Stride { from, to, captured });
                }
            }
        } else {
            let mut found = Captures::default();
            self.find_captures(&mut found);
            for &stride in found.few.iter().chain(&found.more) {
                visit(stride);
            }
        }
    }

    /// Where men land along each way, if every capture is of one man by another. Most are, and need no walk.
    #[inline(always)]
    fn plain_hops(&self) -> Option<[Set; 4]> {
        let (men, prey) = (self.facing(self.own & !self.kings), self.prey_of_men());
        let hop = |way: usize| shift(shift(men[way], WAYS[way]) & prey, WAYS[way]) & self.empty();
        let landings = [hop(0), hop(1), hop(2), hop(3)];
        let over = |way: usize| shift(landings[way], opposite(WAYS[way]));
        let taken = over(0) | over(1) | over(2) | over(3);
        let unusual = taken & (self.kings | self.variant.crowning_prey(self.turn))
            | self.capturing_men(landings[0] | landings[1] | landings[2] | landings[3])
            | self.capturing_kings();
        (unusual == 0).then_some(landings)
    }

    #[inline(never)]
    fn find_captures(&self, found: &mut Captures) {
        let (row, mut best) = (self.variant.row(), Haul::default());
        self.each_route(self.capturers(), Landings::Nearest, |route| {
            match route.haul.against(&best, row.priorities) {
                Some((_, false)) => return,
                Some((_, true)) => {
                    best = route.haul;
                    found.few.clear();
                    found.more.clear();
                }
                None => {}
            }
            let stride = route.stride();
            let known = found.few.contains(&stride) || found.more.contains(&stride);
            if (row.each_path || !known) && found.few.try_push(stride).is_err() {
                found.more.push(stride);
            }
        });
    }

    /// The position after a stride, which must be legal here.
    #[inline(always)]
    pub fn make(&self, stride: Stride) -> Self {
        let (from, to): (Set, Set) = (1 << stride.from, 1 << stride.to);
        let crowned = self.kings & from
            | self.variant.far_row(self.turn) & to
            | self.variant.crowning_prey(self.turn) & stride.captured;
        Self {
            own: self.theirs & !stride.captured,
            theirs: self.own & !from | to,
            kings: self.kings & !(from | stride.captured) | Set::from(crowned != 0) << stride.to,
            turn: self.turn.other(),
            variant: self.variant,
        }
    }

    /// Whether a stride is a king's step, the only kind of move that can be undone.
    #[inline(always)]
    pub fn is_reversible(&self, stride: Stride) -> bool {
        stride.captured == 0 && self.kings >> stride.from & 1 == 1
    }

    /// The move that a legal stride is, under its lowest route.
    pub fn named(&self, stride: Stride) -> Move {
        let mut lowest: Option<Move> = None;
        if stride.captured != 0 {
            self.each_legal_route(1 << stride.from, Landings::Nearest, |route| {
                if route.stride() == stride {
                    let written = route.written(self);
                    lowest = Some(lowest.map_or(written, |lowest| lowest.min(written)));
                }
            });
        }
        let ends = [stride.from, stride.to].map(|index| self.variant.square(index));
        lowest.unwrap_or_else(|| Move::new(self.variant, ends, 0))
    }

    /// Every legal move, sorted by path. Buttons may carry a place in this list, so the order must never change.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.legal_captures();
        if !self.must_capture() {
            moves.reserve(16);
            self.each_step(|stride| moves.push(self.named(stride)));
            moves.sort_unstable();
        }
        moves
    }

    /// Every legal capture, sorted by path.
    pub fn legal_captures(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_legal_route(self.own, Landings::Nearest, |route| {
            moves.push(route.written(self));
        });
        if !self.variant.row().each_path {
            moves.sort_unstable_by_key(|capture| (capture.stride(), *capture));
            moves.dedup_by_key(|capture| capture.stride());
        }
        moves.sort_unstable();
        moves
    }

    /// The pieces that have a legal capture, in ascending order.
    pub fn jumpers(&self) -> Vec<Square> {
        let mut squares: Vec<_> = self.legal_captures().iter().map(Move::origin).collect();
        squares.dedup();
        squares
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
        let mut count = 0;
        if self.can_capture() {
            match self.plain_hops() {
                Some(landings) => count = members(landings),
                None => self.each_capture(|_| count += 1),
            }
            if self.variant.row().must_capture {
                return count;
            }
        }
        let [left, right] = bits::forward(self.turn);
        let step = |way| shift(self.own & !self.kings, way) & self.empty();
        count += members([step(left), step(right)]);
        match self.own & self.kings {
            0 => count,
            kings => count + members(self.king_steps_by_way(kings)),
        }
    }
}

/// The bit one step back along `way`.
#[inline(always)]
fn behind(index: u8, way: Way) -> u8 {
    ((u32::from(index) + opposite(way)) % Set::BITS) as u8
}

#[inline(always)]
fn members<const N: usize>(sets: [Set; N]) -> u64 {
    sets.iter().map(|set| u64::from(set.count_ones())).sum()
}
