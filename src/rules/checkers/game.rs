//! A position with the moves that led to it.

use super::{Move, MoveError, Position, Side};

/// Forty moves each.
pub const DEAD_PLIES: usize = 80;
/// Two kings can chase each other for ever, so a game this long ends unfinished.
pub const MOST_PLIES: usize = 2000;

/// A ground on which a draw could be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The position stands for at least the third time.
    Repetition,
    /// Forty moves each have passed with no capture and no man moved.
    FortyMoves,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    reversible: Vec<Position>,
}

/// A game is cloned in order to play one move, so the copy has room for one. A full `Vec` would double.
impl Clone for Game {
    fn clone(&self) -> Self {
        let mut moves = Vec::with_capacity(self.moves.len() + 1);
        moves.extend_from_slice(&self.moves);
        Self {
            moves,
            reversible: self.reversible.clone(),
            ..*self
        }
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            position: start,
            moves: Vec::new(),
            reversible: Vec::new(),
        }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The earlier positions since the last capture or man's move, oldest first: all that can recur.
    pub fn reversible(&self) -> &[Position] {
        &self.reversible
    }

    /// Plays a move, or refuses it and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        let (stride, mut legal) = (played.stride(), false);
        self.position
            .each_stride(|candidate| legal |= candidate == stride);
        if !legal {
            return Err(self.position.fault(played.path()));
        }
        if self.position.is_reversible(stride) {
            self.reversible.push(self.position);
        } else {
            self.reversible.clear();
        }
        self.position = self.position.make(stride);
        self.moves.push(played);
        Ok(())
    }

    /// The side whose opponent has no move.
    pub fn winner(&self) -> Option<Side> {
        self.position
            .is_over()
            .then(|| self.position.turn().other())
    }

    pub fn claim(&self) -> Option<Claim> {
        let earlier = self
            .reversible
            .iter()
            .filter(|&earlier| *earlier == self.position);
        if earlier.count() >= 2 {
            Some(Claim::Repetition)
        } else {
            self.is_dead().then_some(Claim::FortyMoves)
        }
    }

    /// Whether forty moves each have passed with no capture and no man moved.
    pub fn is_dead(&self) -> bool {
        self.reversible.len() >= DEAD_PLIES && !self.position.is_over()
    }
}
