//! The part of Discord that one process owns.

use std::fmt;

use crate::table::GuildId;

/// Shards `first` to `last`, both included, of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    /// Every guild, however many connections that takes.
    pub const ALL: Self = Self {
        first: 0,
        last: 0,
        total: 1,
    };

    pub fn owns(self, guild: GuildId) -> bool {
        (u64::from(self.first)..=u64::from(self.last))
            .contains(&((guild >> 22) % u64::from(self.total)))
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}
