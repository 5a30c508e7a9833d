//! How people, places, tables and moments are named.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

/// Discord's ids. Each is stored as a decimal string, because JSON tools round numbers this large.
macro_rules! discord_ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

discord_ids!(UserId, ChannelId, GuildId, MessageId, RoleId);

impl GuildId {
    /// Direct messages, which all count as one server.
    pub const DMS: Self = Self(0);
}

/// Milliseconds: a length of time, or a moment counted from 1970.
pub type Millis = u64;

/// Someone who plays or asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    /// The display name, else the username.
    pub name: String,
}

/// A table's id: 60 random bits, so that a restored backup cannot hand one out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TableId(u64);

/// Crockford's base 32, which leaves out the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 12;

impl TableId {
    pub fn from_random(bits: u64) -> Self {
        Self(bits >> (64 - 5 * LENGTH))
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..LENGTH).rev().try_for_each(|place| {
            write!(
                f,
                "{}",
                char::from(DIGITS[(self.0 >> (5 * place) & 31) as usize])
            )
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a game's id")]
pub struct NotAnId;

impl FromStr for TableId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        if text.len() != LENGTH {
            return Err(NotAnId);
        }
        text.bytes().try_fold(Self(0), |id, byte| {
            let digit = DIGITS
                .iter()
                .position(|&digit| digit == byte.to_ascii_lowercase())
                .ok_or(NotAnId)?;
            Ok(Self(id.0 << 5 | digit as u64))
        })
    }
}

impl From<TableId> for String {
    fn from(id: TableId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for TableId {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<Self, NotAnId> {
        text.parse()
    }
}

/// A tournament's id, which is made and spelt as a table's is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(TableId);

impl TournamentId {
    pub fn from_random(bits: u64) -> Self {
        Self(TableId::from_random(bits))
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TournamentId {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Self, NotAnId> {
        text.parse().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_reads_back_in_either_case() {
        for bits in [0, u64::MAX, 0x1234_5678_9abc_def0] {
            let id = TableId::from_random(bits);
            assert_eq!(id.to_string().parse::<TableId>().unwrap(), id);
            assert_eq!(
                id.to_string().to_uppercase().parse::<TableId>().unwrap(),
                id
            );
        }
    }

    #[test]
    fn other_text_is_no_id() {
        for text in ["", "nothing", "0123456789a/", "éééééé"] {
            assert!(text.parse::<TableId>().is_err(), "{text}");
        }
    }
}
