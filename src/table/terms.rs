//! What the players agree to before a game.

use serde::{Deserialize, Serialize};

use super::{Clock, Language};
use crate::engine::{
    Level, Strength,
    checkers::practice::{Ending, Outlook},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub clock: Clock,
    /// The level of every bot at the table, or the nearest to their strength.
    pub level: Level,
    /// False for a casual game.
    pub rated: bool,
    /// Checkers' tournament rules: a ballot, and draws that can be claimed.
    pub tournament: bool,
    pub first: First,
    pub coaching: Option<Coaching>,
    /// Of all that is said to everyone: the board, the pings and the thread.
    pub language: Language,
}

/// What a game against the bot does to teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Coaching {
    /// A won ending, which the person plays as Red, and how it stands. The table's owner keeps that up to date.
    Ending(Ending, Outlook),
    /// `level:auto`, at the strength that suited the table's creator when it opened.
    Auto(Strength),
}

impl Terms {
    pub fn strength(&self) -> Strength {
        match self.coaching {
            Some(Coaching::Auto(strength)) => strength,
            Some(Coaching::Ending(..)) | None => Strength::of(self.level),
        }
    }

    /// `None` for `level:auto`.
    pub fn fixed_level(&self) -> Option<Level> {
        (!matches!(self.coaching, Some(Coaching::Auto(_)))).then_some(self.level)
    }

    pub fn ending(&self) -> Option<(Ending, Outlook)> {
        match self.coaching {
            Some(Coaching::Ending(ending, outlook)) => Some((ending, outlook)),
            _ => None,
        }
    }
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
