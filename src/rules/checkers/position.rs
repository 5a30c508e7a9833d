//! Where the pieces stand, and whose turn it is.

use std::fmt;

use super::bits::{self, CROWNING_ROW};

/// A dark square, by its number from 1 to 32.
pub type Square = u8;

/// The row and column of a square, counted from 0 at the top left with Red at the top.
pub const fn cell(square: Square) -> (usize, usize) {
    let (row, place) = ((square as usize - 1) / 4, (square as usize - 1) % 4);
    (row, 2 * place + 1 - row % 2)
}

/// Red starts on 1-12 and moves first. PDN calls it Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Red,
    White,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::White,
            Self::White => Self::Red,
        }
    }

    /// 0 for Red, 1 for White.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Red", "White"][self.index()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub king: bool,
}

/// A board and the side to move. Its sets of squares are laid out as [`bits`] describes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) own: u64,
    pub(super) theirs: u64,
    pub(super) kings: u64,
    pub(super) turn: Side,
}

impl Position {
    pub const START: Self = Self::from_sets(
        bits::unpacked(0xfff),
        bits::unpacked(0xfff << 20),
        0,
        Side::Red,
    );

    /// The sides must not overlap. A man on its crowning row becomes a king.
    pub const fn from_sets(red: u64, white: u64, kings: u64, turn: Side) -> Self {
        let kings = kings & (red | white) | red & CROWNING_ROW[0] | white & CROWNING_ROW[1];
        let (own, theirs) = match turn {
            Side::Red => (red, white),
            Side::White => (white, red),
        };
        Self {
            own,
            theirs,
            kings,
            turn,
        }
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    pub fn own(&self) -> u64 {
        self.own
    }

    /// The pieces of the side that waits.
    pub fn theirs(&self) -> u64 {
        self.theirs
    }

    pub fn pieces(&self, side: Side) -> u64 {
        if side == self.turn {
            self.own
        } else {
            self.theirs
        }
    }

    /// The kings of both sides.
    pub fn kings(&self) -> u64 {
        self.kings
    }

    /// How many pieces are on the board.
    pub fn count(&self) -> u32 {
        (self.own | self.theirs).count_ones()
    }

    /// What stands on a square. A number that is no square holds nothing.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        let bit = (1..=32).contains(&square).then(|| bits::bit(square))?;
        let side = [Side::Red, Side::White]
            .into_iter()
            .find(|&side| self.pieces(side) & bit != 0)?;
        Some(Piece {
            side,
            king: self.kings & bit != 0,
        })
    }

    /// The same problem with Red to move: if need be, the board is turned and the colours swapped.
    #[inline(always)]
    pub fn as_red(&self) -> Self {
        match self.turn {
            Side::Red => *self,
            Side::White => Self {
                own: bits::turned(self.own),
                theirs: bits::turned(self.theirs),
                kings: bits::turned(self.kings),
                turn: Side::Red,
            },
        }
    }
}

/// Red at the top, beside the squares' numbers. `r` and `w` are men, `R` and `W` kings.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..8 {
            let (mut pieces, mut numbers) = ([' '; 16], String::new());
            for square in 4 * row + 1..=4 * row + 4 {
                pieces[2 * cell(square).1] = self.piece(square).map_or('.', |piece| {
                    [['r', 'R'], ['w', 'W']][piece.side.index()][usize::from(piece.king)]
                });
                numbers += &format!("{square:4}");
            }
            let indent = if row % 2 == 0 { "  " } else { "" };
            let end = if row < 7 { "\n" } else { "" };
            write!(f, "{}  {indent}{numbers}{end}", String::from_iter(pieces))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}
