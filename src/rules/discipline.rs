//! A kind of game, and in checkers its variant.

use super::{Game, GameKind, checkers::Variant};

/// What is played, as far as that has a name, sides and ratings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Discipline {
    Checkers(Variant),
    ChineseCheckers,
}

impl Discipline {
    pub const AMERICAN: Self = Self::Checkers(Variant::American);

    pub fn all() -> impl Iterator<Item = Self> {
        let variants = Variant::ALL.into_iter().map(Self::Checkers);
        variants.chain([Self::ChineseCheckers])
    }

    /// The name in stored keys and in buttons, so it must never change. American checkers is plain `checkers`.
    pub fn name(self) -> &'static str {
        match self {
            Self::AMERICAN => GameKind::Checkers.name(),
            Self::Checkers(variant) => variant.name(),
            Self::ChineseCheckers => GameKind::ChineseCheckers.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|discipline| discipline.name() == name)
    }

    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Checkers(variant) => Some(variant),
            Self::ChineseCheckers => None,
        }
    }
}

impl Game {
    pub fn discipline(&self) -> Discipline {
        match self {
            Self::Checkers(game) => Discipline::Checkers(game.variant()),
            Self::Chinese(_) => Discipline::ChineseCheckers,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_that_ratings_are_stored_under_stay_as_they_are() {
        let names = Vec::from_iter(Discipline::all().map(Discipline::name));
        assert_eq!(
            names.join(" "),
            "checkers free-jump international russian brazilian pool italian spanish chinese-checkers"
        );
        assert!(Discipline::all().all(|each| Discipline::named(each.name()) == Some(each)));
    }
}
