//! The kinds of game, and a game or a move of any of them.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Serialize};

use super::{Rules, checkers, chinese};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Checkers,
    ChineseCheckers,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Checkers, Self::ChineseCheckers];

    /// The name in commands, options and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
            Self::ChineseCheckers => "chinese-checkers",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether it can be played with a ballot, and with draws that can be claimed.
    pub fn has_tournament_rules(self) -> bool {
        match self {
            Self::Checkers => true,
            Self::ChineseCheckers => false,
        }
    }
}

/// A move of any kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Checkers(checkers::Move),
    Chinese(chinese::Move),
}

impl Move {
    pub fn checkers(self) -> Option<checkers::Move> {
        match self {
            Self::Checkers(own) => Some(own),
            Self::Chinese(_) => None,
        }
    }

    pub fn chinese(self) -> Option<chinese::Move> {
        match self {
            Self::Checkers(_) => None,
            Self::Chinese(own) => Some(own),
        }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Debug)]
pub enum MoveError {
    Checkers(checkers::MoveError),
    Chinese(chinese::MoveError),
    /// The move belongs to another kind of game.
    OtherGame,
}

impl From<checkers::MoveError> for MoveError {
    fn from(cause: checkers::MoveError) -> Self {
        Self::Checkers(cause)
    }
}

impl From<chinese::MoveError> for MoveError {
    fn from(cause: chinese::MoveError) -> Self {
        Self::Chinese(cause)
    }
}

/// A game of any kind. It derefs to [`Rules`], which has its methods.
#[derive(Clone, Debug)]
pub enum Game {
    Checkers(checkers::Game),
    Chinese(chinese::Game),
}

impl Deref for Game {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Checkers(game) => game,
            Self::Chinese(game) => game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Checkers(game) => game,
            Self::Chinese(game) => game,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chinese::testing::start;

    fn american(fen: &str) -> Game {
        Game::Checkers(checkers::Game::new(
            checkers::Position::from_fen(checkers::Variant::American, fen).unwrap(),
        ))
    }

    #[test]
    fn a_game_is_small_enough_to_keep_a_hundred_thousand() {
        assert!(size_of::<Game>() <= 128, "{}", size_of::<Game>());
    }

    #[test]
    fn checkers_is_level_until_it_is_won() {
        let mut game = american("W:W27:B23,14");
        let jump = game.legal_moves()[0];
        assert!(game.must_jump() && game.is_set_up());
        assert_eq!((game.captures(jump), game.path(jump)), (2, vec![27, 18, 9]));
        assert_eq!((game.standings(), game.places()), (vec![1, 1], None));
        game.play(jump).unwrap();
        assert_eq!((game.places(), game.mover(0)), (Some(vec![2, 1]), 1));
        assert_eq!(game.after(0).fen(), game.start_fen());
    }

    #[test]
    fn only_the_usual_start_of_checkers_has_ballots() {
        let games = [
            american("B:W21-32:B1-12"),
            american("B:W21:B1"),
            Game::Chinese(start("star", 2)),
        ];
        assert_eq!(games.map(|game| game.ballots()), [156, 0, 0]);
    }

    #[test]
    fn a_move_of_another_kind_is_refused() {
        let mut games = [american("B:W21-32:B1-12"), Game::Chinese(start("star", 2))];
        let moves = games.each_ref().map(|game| game.legal_moves()[0]);
        for (game, foreign) in games.iter_mut().rev().zip(moves) {
            assert!(matches!(game.play(foreign), Err(MoveError::OtherGame)));
            assert_eq!(game.plies(), 0);
        }
    }
}
