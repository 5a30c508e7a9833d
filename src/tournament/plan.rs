//! What a tournament's creator chooses.

use crate::{rules::Game, table::Terms};

/// The most characters in a tournament's name.
pub const LONGEST_NAME: usize = 60;
/// The most rounds of a Swiss: enough for the largest field to meet in full.
pub const MOST_ROUNDS: usize = 63;

/// What every tournament of a series has in common.
#[derive(Clone, Debug)]
pub struct Plan {
    pub name: Option<String>,
    pub format: Format,
    /// For a Swiss. Without it, the size of the field decides.
    pub rounds: Option<usize>,
    /// The start of every game.
    pub game: Game,
    pub terms: Terms,
    pub repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Swiss, Self::RoundRobin, Self::Knockout];

    /// The name in options and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Knockout => "knockout",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    pub fn most_entrants(self) -> usize {
        match self {
            Self::Swiss | Self::Knockout => 64,
            Self::RoundRobin => 16,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Weekly,
    Monthly,
}

impl Repeat {
    /// The name in options and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Weekly => "weekly",
            Self::Monthly => "monthly",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Weekly, Self::Monthly]
            .into_iter()
            .find(|repeat| repeat.name() == name)
    }
}

impl Plan {
    /// The rounds that a field of this size plays, unless it runs out of pairings first.
    pub fn rounds_for(&self, entrants: usize) -> usize {
        let halvings = entrants.next_power_of_two().ilog2() as usize;
        let all_meet = entrants.next_multiple_of(2).saturating_sub(1);
        match self.format {
            Format::Swiss => self.rounds.unwrap_or(halvings).min(all_meet),
            Format::RoundRobin => all_meet,
            Format::Knockout => halvings,
        }
    }
}
