//! What the engine asks of a game's rules.

use super::{Tables, network::Features, search::Found};

/// A position with the side to move. Sets of squares are bits, in any layout.
pub trait Board: Copy + Eq {
    type Game: Played<Self>;
    type Move: Copy + Eq;
    /// A move in the form that is quickest to make.
    type Stride: Copy;
    type Tables: Tables<Self>;
    /// An array whose bits are the network's inputs. Its length is a power of two.
    type Words: Copy + Default + AsRef<[u64]>;

    /// From so many nodes on, a bot's search prunes more carefully. `None` where that has not been shown to pay.
    const LONG_SEARCH: Option<u64> = None;

    /// How many men each side usually starts with.
    fn men(&self) -> u32;
    /// After so many plies with no capture and no man moved, a draw can be claimed.
    fn dead_plies(&self) -> usize;
    /// Whether a side that can capture may step instead.
    fn may_decline(&self) -> bool;
    /// What a beginner thinks a king is worth, in thirds of a man.
    fn king_thirds(&self) -> u32;

    /// The player to move, 0 or 1.
    fn player(&self) -> usize;
    fn own(&self) -> u64;
    fn theirs(&self) -> u64;
    fn kings(&self) -> u64;
    fn can_capture(&self) -> bool;
    /// Whether the side to move has no move, and so has lost.
    fn is_over(&self) -> bool;
    /// The same board with the other side to move.
    fn passed(&self) -> Self;

    /// Visits the legal captures, of which there must be one.
    fn each_capture(&self, visit: impl FnMut(Self::Stride));
    /// Visits every step, whether or not a capture is due.
    fn each_step(&self, visit: impl FnMut(Self::Stride));
    fn legal_moves(&self) -> Vec<Self::Move>;
    fn make(&self, stride: Self::Stride) -> Self;
    fn is_reversible(&self, stride: Self::Stride) -> bool;
    fn stride(played: &Self::Move) -> Self::Stride;
    fn captured(stride: Self::Stride) -> u64;
    /// The bit that a move ends on.
    fn landing(stride: Self::Stride) -> u8;
    /// A number that tells a move from most others.
    fn label(stride: Self::Stride) -> u8;

    /// Where the mover could step without that piece being taken at once.
    fn safe_landings(&self) -> u64;
    /// A hash. Searches that score differently use different salts.
    fn key(&self, salt: u64) -> u64;
    fn features(&self) -> Features<Self::Words>;

    /// A move from the opening book. With `for_variety`, only where it has well-studied moves to choose among.
    fn book(&self, _for_variety: bool, _random: &mut fastrand::Rng) -> Option<Found<Self::Move>> {
        None
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        (self.own() | self.theirs()).count_ones()
    }

    #[inline(always)]
    fn must_capture(&self) -> bool {
        !self.may_decline() && self.can_capture()
    }

    /// Visits every legal move.
    #[inline(always)]
    fn each_stride(&self, mut visit: impl FnMut(Self::Stride)) {
        if self.can_capture() {
            self.each_capture(&mut visit);
        }
        if !self.must_capture() {
            self.each_step(visit);
        }
    }

    fn after(&self, played: &Self::Move) -> Self {
        self.make(Self::stride(played))
    }
}

/// A position with the moves that led to it.
pub trait Played<B: Board> {
    fn starting_at(start: B) -> Self;
    fn position(&self) -> &B;
    /// The earlier positions since the last capture or man's move, oldest first.
    fn reversible(&self) -> &[B];
    fn plies(&self) -> usize;
    /// Whether a draw could be claimed.
    fn is_claimable(&self) -> bool;
    /// Plays a move, which must be legal.
    fn advance(&mut self, played: B::Move);
}
