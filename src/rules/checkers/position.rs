//! Where the pieces stand, and whose turn it is.

use std::fmt;

use super::{Colour, Square, Variant, bits::Set};

/// The first side is the one that moves first from the usual start. [`Variant::colour`] says what each is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[inline(always)]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The player, counted from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub king: bool,
}

/// A board, the side to move and the rules. Its sets of squares are laid out as [`bits`](super::bits) describes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) own: Set,
    pub(super) theirs: Set,
    pub(super) kings: Set,
    pub(super) turn: Side,
    pub(super) variant: Variant,
}

impl Position {
    /// The start of American checkers.
    pub const START: Self = Self::start(Variant::American);

    pub const fn start(variant: Variant) -> Self {
        let (first, second) = (variant.home(Side::First), variant.home(Side::Second));
        Self::from_sets(variant, first, second, 0, Side::First)
    }

    /// The sides must be on the board, and must not overlap. A man on its far row becomes a king.
    pub const fn from_sets(
        variant: Variant,
        first: Set,
        second: Set,
        kings: Set,
        turn: Side,
    ) -> Self {
        let crowned = first & variant.far_row(Side::First) | second & variant.far_row(Side::Second);
        let (own, theirs) = match turn {
            Side::First => (first, second),
            Side::Second => (second, first),
        };
        Self {
            own,
            theirs,
            kings: kings & (first | second) | crowned,
            turn,
            variant,
        }
    }

    #[inline(always)]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline(always)]
    pub fn own(&self) -> Set {
        self.own
    }

    /// The pieces of the side that waits.
    #[inline(always)]
    pub fn theirs(&self) -> Set {
        self.theirs
    }

    #[inline(always)]
    pub fn pieces(&self, side: Side) -> Set {
        if side == self.turn {
            self.own
        } else {
            self.theirs
        }
    }

    /// The kings of both sides.
    #[inline(always)]
    pub fn kings(&self) -> Set {
        self.kings
    }

    #[inline(always)]
    pub fn empty(&self) -> Set {
        self.variant.board() & !(self.own | self.theirs)
    }

    /// How many pieces are on the board.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        (self.own | self.theirs).count_ones()
    }

    /// Where a side's pieces stand, in ascending order.
    pub fn squares(&self, side: Side) -> impl Iterator<Item = Square> + use<> {
        let (variant, pieces) = (self.variant, self.pieces(side));
        (variant.squares()).filter(move |&square| pieces & variant.bit(square) != 0)
    }

    /// What stands on a square. A number that is no square holds nothing.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        let bit = (self.variant.squares().contains(&square)).then(|| self.variant.bit(square))?;
        let side = (Side::BOTH.into_iter()).find(|&side| self.pieces(side) & bit != 0)?;
        Some(Piece {
            side,
            king: self.kings & bit != 0,
        })
    }

    /// The same board with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self {
            own: self.theirs,
            theirs: self.own,
            turn: self.turn.other(),
            ..*self
        }
    }

    /// The same problem with the first side to move: if need be, the board is turned and the colours swapped.
    #[inline(always)]
    pub fn as_first(&self) -> Self {
        match self.turn {
            Side::First => *self,
            Side::Second => Self {
                own: self.variant.turned(self.own),
                theirs: self.variant.turned(self.theirs),
                kings: self.variant.turned(self.kings),
                turn: Side::First,
                variant: self.variant,
            },
        }
    }

    /// A man is the first letter of its colour, and a king the capital.
    fn letter(&self, square: Square) -> char {
        self.piece(square).map_or('.', |piece| {
            let letters = match self.variant.colour(piece.side) {
                Colour::Red => ['r', 'R'],
                Colour::Black => ['b', 'B'],
                Colour::White => ['w', 'W'],
            };
            letters[usize::from(piece.king)]
        })
    }
}

/// White at the bottom, beside the squares' names.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.variant.row().size;
        for row in 0..size {
            let (mut pieces, mut names) = (String::new(), String::new());
            for square in (0..size).map(|column| self.variant.square_at(row, column)) {
                let name = square.map(|square| self.variant.square_name(square));
                pieces.extend([square.map_or(' ', |square| self.letter(square)), ' ']);
                names += &format!("{:>2}", name.unwrap_or_default());
            }
            let end = if row + 1 < size { "\n" } else { "" };
            write!(f, "{pieces}    {}{end}", names.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.variant, self.fen())
    }
}
