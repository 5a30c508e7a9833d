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

    /// No guild, for a command that only leaves requests for the owners.
    pub const NONE: Self = Self::one(1, 1);

    pub const fn one(id: u32, total: u32) -> Self {
        Self {
            first: id,
            last: id,
            total,
        }
    }

    pub fn owns(self, guild: GuildId) -> bool {
        (u64::from(self.first)..=u64::from(self.last))
            .contains(&((guild.0 >> 22) % u64::from(self.total)))
    }

    /// Whether some guild belongs to both, whatever their totals.
    pub fn overlaps(self, other: Self) -> bool {
        // Two remainders can come from one number just when they agree modulo the totals' common divisor.
        let (mut divisor, mut rest) = (self.total, other.total);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let holds_start_of = |one: Self, other: Self| {
            let distance = i64::from(other.first) - i64::from(one.first);
            distance.rem_euclid(divisor.into()) <= i64::from(one.last - one.first)
        };
        ![self, other].contains(&Self::NONE)
            && (holds_start_of(self, other) || holds_start_of(other, self))
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}/{}", self.first, self.last, self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_overlap_just_when_some_guild_belongs_to_both() {
        let ranges = |total| {
            (0..total)
                .flat_map(move |last| (0..=last).map(move |first| Shards { first, last, total }))
        };
        let all: Vec<_> = (1..=9).flat_map(ranges).chain([Shards::NONE]).collect();
        for &one in &all {
            for &other in &all {
                let shared = (0..81).any(|guild| {
                    one.owns(GuildId(guild << 22)) && other.owns(GuildId(guild << 22))
                });
                assert_eq!(one.overlaps(other), shared, "{one} and {other}");
            }
        }
    }
}
