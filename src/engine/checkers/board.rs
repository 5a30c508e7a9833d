//! American checkers as the shared engine sees it.

use super::{Endgames, book, features};
use crate::{
    engine::alphabeta::{
        Board, Played,
        network::Features,
        search::{Found, Temper, mix},
        train::{Manner, Pupil},
    },
    rules::american::{DEAD_PLIES, Game, Move, Position, Side, Stride, bits},
};

impl Board for Position {
    type Game = Game;
    type Move = Move;
    type Stride = Stride;
    type Tables = Endgames;
    type Words = [u64; features::WORDS];

    const LONG_SEARCH: Option<u64> = Some(30_000);

    fn men(&self) -> u32 {
        12
    }

    #[inline(always)]
    fn dead_plies(&self) -> usize {
        DEAD_PLIES
    }

    #[inline(always)]
    fn may_decline(&self) -> bool {
        false
    }

    fn king_thirds(&self) -> u32 {
        4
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
        self.jumpers() != 0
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
        self.each_stride(visit);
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
        played.into()
    }

    #[inline(always)]
    fn captured(stride: Stride) -> u64 {
        stride.captured
    }

    #[inline(always)]
    fn landing(stride: Stride) -> u8 {
        stride.to
    }

    /// Exact for steps, and good enough for jumps.
    #[inline(always)]
    fn label(stride: Stride) -> u8 {
        stride.from << 2 | u8::from(stride.to > stride.from) << 1 | (stride.to ^ stride.from) & 1
    }

    #[inline(always)]
    fn safe_landings(&self) -> u64 {
        self.safe_landings()
    }

    #[inline(always)]
    fn key(&self, salt: u64) -> u64 {
        let first = self.own() | self.kings() << 35;
        let second = self.theirs() | self.kings() >> 29 << 35 | (self.player() as u64) << 41;
        mix(mix(mix(first ^ 0x2545_f491_4f6c_dd1d) ^ second) ^ salt)
    }

    #[inline(always)]
    fn features(&self) -> Features<Self::Words> {
        features::of(self)
    }

    fn book(&self, for_variety: bool, random: &mut fastrand::Rng) -> Option<Found<Move>> {
        book::choose(self, for_variety, random)
    }
}

impl Pupil for Position {
    /// The sets with Red to move.
    type Packed = [u32; 3];

    const MANNER: Manner = Manner {
        plausible_slips: false,
        temper: Temper::Unhurried,
        patience: 0.9992,
        proof_patience: 0.9992,
        ending_plies: 60,
        emphasis: 8.0,
    };

    fn pack(&self) -> [u32; 3] {
        let position = self.as_red();
        [position.own(), position.theirs(), position.kings()].map(bits::packed)
    }

    #[inline(always)]
    fn unpack(packed: [u32; 3]) -> Self {
        let [red, white, kings] = packed.map(bits::unpacked);
        Self::from_sets(red, white, kings, Side::First)
    }

    fn with_men(&self, [first, second]: [u64; 2]) -> Self {
        Self::from_sets(first, second, 0, Side::First)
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
        self.moves().len()
    }

    fn is_claimable(&self) -> bool {
        self.claim().is_some()
    }

    fn advance(&mut self, played: Move) {
        self.play(played).expect("the move is legal");
    }
}
