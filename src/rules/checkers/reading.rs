//! Moves as people and files write them.

use super::{Move, Position, Side, Square, bits, cell};

/// Far more than any spelling of the longest jump needs.
const LONGEST_TEXT: usize = 200;

/// Why a move was refused. It holds nothing of what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    GameOver,
    Unreadable,
    NoSuchSquare,
    NoPiece(Square),
    /// The piece is this side's.
    NotYours(Square, Side),
    /// One of these jumps must be played.
    MustJump(Vec<Move>),
    /// The squares are only the start of these jumps.
    JumpGoesOn(Vec<Move>),
    MenGoForward(Square),
    Occupied(Square),
    OutOfReach(Square, Square),
    /// The squares fit all of these.
    Ambiguous(Vec<Move>),
}

impl Position {
    /// The move with exactly this path, or else every move that has these ends and passes the
    /// squares between them in order.
    pub fn matching(&self, squares: &[Square]) -> Vec<Move> {
        let mut found = Vec::new();
        let [from, between @ .., to] = squares else {
            return found;
        };
        self.each_stride(|stride| {
            if (bits::square(stride.from), bits::square(stride.to)) == (*from, *to) {
                found.push(Move::from(stride));
            }
        });
        if found.iter().any(|candidate| candidate.path() == squares) {
            found.retain(|candidate| candidate.path() == squares);
        }
        found.retain(|candidate| {
            let path = candidate.path();
            let mut landings = path[1..path.len() - 1].iter();
            between
                .iter()
                .all(|square| landings.any(|landing| landing == square))
        });
        found.sort_unstable();
        found
    }

    /// Reads a typed move. The squares decide, not what separates them.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.find_move(&read_squares(text)?)
    }

    /// The one move that the squares stand for, or why there is none.
    pub fn find_move(&self, squares: &[Square]) -> Result<Move, MoveError> {
        let found = self.matching(squares);
        match found[..] {
            [only] => Ok(only),
            [] => Err(self.fault(squares)),
            _ => Err(MoveError::Ambiguous(found)),
        }
    }

    pub(super) fn fault(&self, squares: &[Square]) -> MoveError {
        let legal = self.legal_moves();
        if legal.is_empty() {
            return MoveError::GameOver;
        }
        let &[from, .., to] = squares else {
            return MoveError::Unreadable;
        };
        if squares.iter().any(|square| !(1..=32).contains(square)) {
            return MoveError::NoSuchSquare;
        }
        let Some(piece) = self.piece(from) else {
            return MoveError::NoPiece(from);
        };
        if piece.side != self.turn {
            return MoveError::NotYours(from, piece.side);
        }
        if legal[0].is_jump() {
            let mut longer = legal.clone();
            longer.retain(|jump| jump.path().starts_with(squares));
            return if longer.is_empty() {
                MoveError::MustJump(legal)
            } else {
                MoveError::JumpGoesOn(longer)
            };
        }
        let backward = match self.turn {
            Side::Red => cell(to).0 < cell(from).0,
            Side::White => cell(to).0 > cell(from).0,
        };
        if backward && !piece.king {
            MoveError::MenGoForward(from)
        } else if self.piece(to).is_some() {
            MoveError::Occupied(to)
        } else {
            MoveError::OutOfReach(from, to)
        }
    }
}

fn read_squares(text: &str) -> Result<Vec<Square>, MoveError> {
    if text.len() > LONGEST_TEXT {
        return Err(MoveError::Unreadable);
    }
    let text = text.to_lowercase();
    let known = |word| ["", "x", "to", "from", "takes", "jumps", "then"].contains(&word);
    let numbers: Vec<_> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect();
    if numbers.len() < 2 || !text.split(|c: char| !c.is_alphabetic()).all(known) {
        return Err(MoveError::Unreadable);
    }
    numbers
        .iter()
        .map(|digits| digits.parse().map_err(|_| MoveError::NoSuchSquare))
        .collect()
}
