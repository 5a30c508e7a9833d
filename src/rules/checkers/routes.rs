//! The routes that a capture can take, and what each is worth where the best is compulsory.
//!
//! Captured pieces stay on the board until the move ends, so `empty` never changes along a route.

use super::{
    LONGEST_PATH, Move, Position, Priority, Side, Stride,
    bits::{self, Set, WAYS, Way, opposite, shift, slide},
};

/// Where a flying king may land when it then carries straight on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Landings {
    /// Directly behind the piece, as in a move's name. That loses no move, and spares most of the routes.
    Nearest,
    Any,
}

/// What a route has taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Haul {
    pub captured: Set,
    pieces: u8,
    by_king: bool,
    /// A bit for each piece that was a king, the first piece's highest.
    kings_met: u64,
}

impl Haul {
    #[inline(always)]
    fn and(self, prey: Set, kings: Set) -> Self {
        let king = u64::from(prey & kings != 0);
        Self {
            captured: self.captured | prey,
            pieces: self.pieces + 1,
            kings_met: self.kings_met | king << (63 - self.pieces),
            ..self
        }
    }

    #[inline(always)]
    pub fn measure(&self, priority: Priority) -> u64 {
        match priority {
            Priority::MostPieces => self.pieces.into(),
            Priority::WithKing => self.by_king.into(),
            Priority::MostKings => self.kings_met.count_ones().into(),
            Priority::KingSoonest => self.kings_met,
        }
    }

    /// The first priority that tells two hauls apart, and whether it favours this one.
    #[inline(always)]
    pub fn against(&self, other: &Self, priorities: &[Priority]) -> Option<(Priority, bool)> {
        priorities.iter().find_map(|&priority| {
            let (one, other) = (self.measure(priority), other.measure(priority));
            (one != other).then_some((priority, one > other))
        })
    }
}

/// A capture that can go no further.
pub(super) struct Route<'a> {
    /// The bits that the piece stands on.
    path: &'a [u8],
    pub haul: Haul,
}

impl Route<'_> {
    #[inline(always)]
    pub fn stride(&self) -> Stride {
        Stride {
            from: self.path[0],
            to: self.path[self.path.len() - 1],
            captured: self.haul.captured,
        }
    }

    /// The route as it would be written, whether or not that is its move's name.
    pub fn written(&self, position: &Position) -> Move {
        let variant = position.variant;
        let path = self.path.iter().map(|&index| variant.square(index));
        Move::new(variant, path, self.haul.captured)
    }
}

/// The `pieces` that could take one of `prey` from the next square along `way`.
#[inline(always)]
fn hoppers(pieces: Set, way: Way, prey: Set, empty: Set) -> Set {
    pieces & shift(prey & shift(empty, opposite(way)), opposite(way))
}

/// The `kings` that could take one of `prey` from any distance.
#[inline(always)]
fn flyers(kings: Set, prey: Set, empty: Set) -> Set {
    let along = |back: Way| {
        let exposed = prey & shift(empty, back);
        shift(exposed | slide(exposed, back, empty), back)
    };
    kings & (along(WAYS[0]) | along(WAYS[1]) | along(WAYS[2]) | along(WAYS[3]))
}

impl Position {
    /// The pieces that the mover's men may take.
    #[inline(always)]
    pub(super) fn prey_of_men(&self) -> Set {
        match self.variant.row().men_take_kings {
            true => self.theirs,
            false => self.theirs & !self.kings,
        }
    }

    /// For each of the [`WAYS`], those of `men` that may capture along it.
    #[inline(always)]
    pub(super) fn facing(&self, men: Set) -> [Set; 4] {
        let backward = self.variant.row().backward_captures;
        let only_if = |side| men & Set::from(backward | (self.turn == side)).wrapping_neg();
        let (down, up) = (only_if(Side::Second), only_if(Side::First));
        [down, down, up, up]
    }

    /// The squares among `men` from which a man of the mover's could capture.
    #[inline(always)]
    pub(super) fn capturing_men(&self, men: Set) -> Set {
        let (men, prey, empty) = (self.facing(men), self.prey_of_men(), self.empty());
        let along = |way: usize| hoppers(men[way], WAYS[way], prey, empty);
        along(0) | along(1) | along(2) | along(3)
    }

    #[inline(always)]
    pub(super) fn capturing_kings(&self) -> Set {
        let (kings, empty) = (self.own & self.kings, self.empty());
        if kings == 0 {
            0
        } else if self.variant.row().flying_kings {
            flyers(kings, self.theirs, empty)
        } else {
            let along = |way: usize| hoppers(kings, WAYS[way], self.theirs, empty);
            along(0) | along(1) | along(2) | along(3)
        }
    }

    /// The mover's pieces that could capture, whether or not another's capture is compulsory.
    #[inline(always)]
    pub(super) fn capturers(&self) -> Set {
        self.capturing_men(self.own & !self.kings) | self.capturing_kings()
    }

    /// Visits every route of these [`capturers`](Self::capturers), whatever it is worth.
    pub(super) fn each_route(&self, capturers: Set, landings: Landings, visit: impl FnMut(Route)) {
        let mut walk = Walk {
            position: self,
            landings,
            empty: 0,
            path: [0; _],
            visit,
        };
        for from in bits::each(capturers) {
            (walk.path[0], walk.empty) = (from, self.empty() | 1 << from);
            let haul = Haul {
                by_king: self.kings >> from & 1 == 1,
                ..Haul::default()
            };
            walk.go_on(1 << from, haul, haul.by_king);
        }
    }

    /// The haul of a capture that no other outranks.
    pub(super) fn best_haul(&self) -> Haul {
        let (priorities, mut best) = (self.variant.row().priorities, Haul::default());
        if !priorities.is_empty() {
            self.each_route(self.capturers(), Landings::Nearest, |route| {
                if let Some((_, true)) = route.haul.against(&best, priorities) {
                    best = route.haul;
                }
            });
        }
        best
    }

    /// Visits the routes of the pieces among `starts` that may be played.
    pub(super) fn each_legal_route(
        &self,
        starts: Set,
        landings: Landings,
        mut visit: impl FnMut(Route),
    ) {
        let (priorities, best) = (self.variant.row().priorities, self.best_haul());
        self.each_route(self.capturers() & starts, landings, |route| {
            if route.haul.against(&best, priorities).is_none() {
                visit(route);
            }
        });
    }
}

/// A depth-first walk over one piece's routes.
struct Walk<'a, Visit> {
    position: &'a Position,
    landings: Landings,
    empty: Set,
    path: [u8; LONGEST_PATH],
    visit: Visit,
}

impl<Visit: FnMut(Route)> Walk<'_, Visit> {
    /// Follows every route of a piece that has come to `at`.
    fn go_on(&mut self, at: Set, haul: Haul, king: bool) {
        let position = self.position;
        let row = position.variant.row();
        if king && row.flying_kings {
            return match flyers(at, position.theirs & !haul.captured, self.empty) {
                0 => self.finish(haul),
                _ => self.fly(at, haul, None),
            };
        }
        let (pieces, prey) = match king {
            true => ([at; 4], position.theirs),
            false => (position.facing(at), position.prey_of_men()),
        };
        let can = |way: usize| {
            Set::from(hoppers(pieces[way], WAYS[way], prey & !haul.captured, self.empty) != 0)
                << way
        };
        let open = can(0) | can(1) | can(2) | can(3);
        if open == 0 {
            return self.finish(haul);
        }
        for way in bits::each(open).map(|way| WAYS[usize::from(way) % 4]) {
            let (to, haul) = (shift(at, 2 * way), haul.and(shift(at, way), position.kings));
            let crowned =
                row.crowns_in_passing && to & position.variant.far_row(position.turn) != 0;
            self.path[usize::from(haul.pieces)] = to.trailing_zeros() as u8;
            self.go_on(to, haul, king || crowned);
        }
    }

    /// The same for a flying king that can capture, but not along `barred`.
    fn fly(&mut self, at: Set, haul: Haul, barred: Option<Way>) {
        let (prey, empty) = (self.position.theirs & !haul.captured, self.empty);
        for way in WAYS {
            let over = shift(at | slide(at, way, empty), way) & prey;
            let nearest = shift(over, way) & empty;
            if nearest == 0 || barred == Some(way) {
                continue;
            }
            let (haul, beyond) = (haul.and(over, self.position.kings), slide(over, way, empty));
            // If it can capture again from some of those squares, it must land on one of them.
            let onward = flyers(beyond, prey & !over, empty);
            for to in bits::each(if onward == 0 { beyond } else { onward }) {
                self.path[usize::from(haul.pieces)] = to;
                if onward == 0 {
                    self.finish(haul);
                } else {
                    let straight = 1 << to == nearest || self.landings == Landings::Any;
                    self.fly(1 << to, haul, (!straight).then_some(way));
                }
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, haul: Haul) {
        let path = &self.path[..=haul.pieces.into()];
        (self.visit)(Route { path, haul });
    }
}
