//! What the players agree to before a game.

use super::Clock;
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub clock: Clock,
    /// The level of every bot at the table.
    pub level: Level,
    /// False for a casual game.
    pub rated: bool,
    /// Checkers' tournament rules: a ballot, and draws that can be claimed.
    pub tournament: bool,
    pub first: First,
}

/// Whether the table's creator is player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Me,
    Opponent,
    Random,
}

impl First {
    pub fn name(self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::Opponent => "opponent",
            Self::Random => "random",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Me, Self::Opponent, Self::Random]
            .into_iter()
            .find(|first| first.name() == name)
    }
}
