//! A position of any variant, as the shared engine sees it.

use super::features;
use crate::{
    engine::{
        alphabeta::{
            Board, Played,
            network::Features,
            search::{Temper, mix},
            train::{Manner, Pupil},
        },
        checkers::endgames::VariantTables,
    },
    rules::checkers::{Game, Move, Position, Side, Stride, Variant},
};

/// No board reaches this bit, so a set has room above it for the variant.
const SPARE: u32 = 56;

impl Board for Position {
    type Game = Game;
    type Move = Move;
    type Stride = Stride;
    type Tables = VariantTables;
    type Words = [u64; features::WORDS];

    fn men(&self) -> u32 {
        self.variant().men()
    }

    #[inline(always)]
    fn dead_plies(&self) -> usize {
        self.variant().dead_plies()
    }

    #[inline(always)]
    fn may_decline(&self) -> bool {
        !self.variant().row().must_capture
    }

    fn king_thirds(&self) -> u32 {
        if self.variant().row().flying_kings {
            8
        } else {
            4
        }
    }

    #[inline(always)]
    fn player(&self) -> usize {
        self.turn().index()
    }

    #[inline(always)]
    fn own(&self) -> u64 {
        self.own()
    }

    #[inline(always)]
    fn theirs(&self) -> u64 {
        self.theirs()
    }

    #[inline(always)]
    fn kings(&self) -> u64 {
        self.kings()
    }

    #[inline(always)]
    fn can_capture(&self) -> bool {
        self.can_capture()
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.is_over()
    }

    #[inline(always)]
    fn passed(&self) -> Self {
        self.passed()
    }

    #[inline(always)]
    fn each_capture(&self, visit: impl FnMut(Stride)) {
        self.each_capture(visit);
    }

    #[inline(always)]
    fn each_step(&self, visit: impl FnMut(Stride)) {
        self.each_step(visit);
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves()
    }

    #[inline(always)]
    fn make(&self, stride: Stride) -> Self {
        self.make(stride)
    }

    #[inline(always)]
    fn is_reversible(&self, stride: Stride) -> bool {
        self.is_reversible(stride)
    }

    fn stride(played: &Move) -> Stride {
        played.stride()
    }

    #[inline(always)]
    fn captured(stride: Stride) -> u64 {
        stride.captured
    }

    #[inline(always)]
    fn landing(stride: Stride) -> u8 {
        stride.to
    }

    /// Exact for short steps. A flying king's move is known by where it ends, which matters more than where it began.
    #[inline(always)]
    fn label(stride: Stride) -> u8 {
        stride.to << 2 | u8::from(stride.to > stride.from) << 1 | (stride.to ^ stride.from) & 1
    }

    #[inline(always)]
    fn safe_landings(&self) -> u64 {
        let landings = features::Landings::of(self);
        landings.steps | landings.flights
    }

    #[inline(always)]
    fn key(&self, salt: u64) -> u64 {
        let terms = (self.variant() as u64) << 1 | self.player() as u64;
        let sides = mix(self.own() ^ 0x2545_f491_4f6c_dd1d) ^ self.theirs() ^ terms << SPARE;
        mix(mix(mix(sides) ^ self.kings()) ^ salt)
    }

    #[inline(always)]
    fn features(&self) -> Features<Self::Words> {
        features::of(self)
    }
}

impl Pupil for Position {
    /// The sets with the first side to move, and the variant above the kings.
    type Packed = [u64; 3];

    const MANNER: Manner = Manner {
        plausible_slips: true,
        temper: Temper::Thorough,
        patience: 0.997,
        proof_patience: 1.0,
        ending_plies: 30,
        emphasis: 1.0,
    };

    fn pack(&self) -> [u64; 3] {
        let position = self.as_first();
        let kings = position.kings() | (self.variant() as u64) << SPARE;
        [position.own(), position.theirs(), kings]
    }

    #[inline(always)]
    fn unpack([first, second, kings]: [u64; 3]) -> Self {
        let variant = Variant::ALL[(kings >> SPARE) as usize];
        Self::from_sets(variant, first, second, kings, Side::First)
    }

    fn with_men(&self, [first, second]: [u64; 2]) -> Self {
        Self::from_sets(self.variant(), first, second, 0, Side::First)
    }
}

impl Played<Position> for Game {
    fn starting_at(start: Position) -> Self {
        Self::new(start)
    }

    fn position(&self) -> &Position {
        self.position()
    }

    fn reversible(&self) -> &[Position] {
        self.reversible()
    }

    fn plies(&self) -> usize {
        self.plies()
    }

    fn is_claimable(&self) -> bool {
        self.claim().is_some()
    }

    fn advance(&mut self, played: Move) {
        self.advance(played);
    }
}
