//! A position with the moves that led to it.

use super::{Move, Position, Side, Stride};
use crate::rules::checkers::{self, Claim, MoveError, Variant};

/// Forty moves each.
pub const DEAD_PLIES: usize = Variant::American.dead_plies();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    moves: Vec<Move>,
    reversible: Vec<Position>,
}

impl From<&checkers::Game> for Game {
    fn from(game: &checkers::Game) -> Self {
        Self {
            position: game.position().into(),
            moves: game.moves().collect(),
            reversible: game.reversible().iter().map(Into::into).collect(),
        }
    }
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            position: start,
            moves: Vec::new(),
            reversible: Vec::new(),
        }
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
        let (stride, mut legal) = (Stride::from(&played), false);
        self.position
            .each_stride(|candidate| legal |= candidate == stride);
        if !legal {
            return checkers::Game::new(self.position.into()).play(played);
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
            self.is_dead().then_some(Claim::KingMoves)
        }
    }

    /// Whether forty moves each have passed with no capture and no man moved.
    pub fn is_dead(&self) -> bool {
        self.reversible.len() >= DEAD_PLIES && !self.position.is_over()
    }
}
