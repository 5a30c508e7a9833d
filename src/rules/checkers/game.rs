//! A position with the moves that led to it.

use super::{Move, MoveError, Position, Side, Variant, bits};

/// Two kings can chase each other for ever, so a game this long ends unfinished.
pub const MOST_PLIES: usize = 2000;

/// Marks the square that a move starts from in a game's log.
const FIRST: u8 = 0x80;
/// The bytes that a double jump takes in that log. Few moves take more.
const USUAL_ENTRY: usize = 5;

/// A ground on which a draw could be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The position stands for at least the third time.
    Repetition,
    /// The variant's number of moves has passed with no capture and no man moved.
    KingMoves,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    /// Each move's path and then the squares that it took, so two bytes for a step. Every live game is in memory.
    log: Vec<u8>,
    plies: usize,
    reversible: Vec<Position>,
}

/// A game is cloned in order to play one move, so the copy has room for one. A full `Vec` would double.
impl Clone for Game {
    fn clone(&self) -> Self {
        let mut log = Vec::with_capacity(self.log.len() + USUAL_ENTRY);
        log.extend_from_slice(&self.log);
        Self {
            log,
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
            log: Vec::new(),
            plies: 0,
            reversible: Vec::new(),
        }
    }

    pub fn variant(&self) -> Variant {
        self.start.variant
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn plies(&self) -> usize {
        self.plies
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        let variant = self.variant();
        let entries = self.log.chunk_by(|_, next| next & FIRST == 0);
        entries.map(move |entry| {
            let (path, taken) = entry.split_at(entry.len() / 2 + 1);
            let captured = taken.iter().map(|&square| variant.bit(square)).sum();
            Move::new(variant, path.iter().map(|square| square & !FIRST), captured)
        })
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves().next_back()
    }

    /// The earlier positions since the last capture or man's move, oldest first: all that can recur.
    pub fn reversible(&self) -> &[Position] {
        &self.reversible
    }

    /// Plays a move, or refuses it and changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        if self.position.matching(played.path()) != [played] {
            return Err(self.position.fault(played.path()).under(self.variant()));
        }
        self.advance(played);
        Ok(())
    }

    /// Plays a move, which must be legal.
    pub fn advance(&mut self, played: Move) {
        let (stride, variant) = (played.stride(), self.variant());
        if self.position.is_reversible(stride) {
            self.reversible.push(self.position);
        } else {
            self.reversible.clear();
        }
        self.position = self.position.make(stride);
        self.log.push(played.origin() | FIRST);
        self.log.extend_from_slice(&played.path()[1..]);
        (self.log).extend(bits::each(stride.captured).map(|index| variant.square(index)));
        self.plies += 1;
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
            self.is_dead().then_some(Claim::KingMoves)
        }
    }

    /// Whether the variant's number of moves has passed with no capture and no man moved.
    pub fn is_dead(&self) -> bool {
        self.reversible.len() >= self.variant().dead_plies() && !self.position.is_over()
    }
}
