//! What it takes to finish.

use serde::{Deserialize, Serialize};

/// How many of the pegs in a full goal must be the player's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FinishRule {
    /// At least one. It holds wherever no rule is named, since the oldest games and records name none.
    #[default]
    One,
    /// More than half.
    Most,
}

impl FinishRule {
    pub const ALL: [Self; 2] = [Self::One, Self::Most];
    /// The rule of every new game in the chat. Under `One`, a lone peg can win a game in three moves.
    pub const FOR_NEW_TABLES: Self = Self::Most;

    /// The name in options and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::One => "one",
            Self::Most => "most",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    /// The fewest own pegs that finish a full goal of this many holes.
    pub fn pegs_needed(self, holes: usize) -> usize {
        match self {
            Self::One => 1,
            Self::Most => holes / 2 + 1,
        }
    }
}
