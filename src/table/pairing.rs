//! What sets a tournament's game apart.

use super::{Table, TournamentId};

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub tournament: TournamentId,
    /// The tournament's name, as somebody typed it.
    pub event: String,
    /// From 1.
    pub round: u32,
}

impl Table {
    /// Whether hints and takebacks can be had, and a rematch afterwards.
    pub fn allows_help(&self) -> bool {
        self.pairing.is_none()
    }

    /// The seat that has lost a tournament's game without making a move, whether on time or by giving up.
    pub fn forfeiter(&self) -> Option<usize> {
        self.pairing.as_ref().and(self.outcome())?;
        (0..self.seats.len())
            .find(|seat| self.seats[*seat].left.is_some() && !self.has_moved(*seat))
    }
}
