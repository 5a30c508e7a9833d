//! Which language something is in. What it says is the business of `view::language`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One of the files in `assets/languages/`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    /// The files' names, which options and records use too. English is first.
    pub const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_codes.rs"));
    pub const COUNT: usize = Self::CODES.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code() == code)
    }

    pub fn code(self) -> &'static str {
        Self::CODES[self.index()]
    }

    /// Below [`Self::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_english(&self) -> bool {
        *self == Self::default()
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// A language that only another kingme has is English here, so that its games play on.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
