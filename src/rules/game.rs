//! A game of either kind, with the moves that led to where it stands.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{checkers, chinese};

/// Which of the two games.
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
}

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Checkers(checkers::Move),
    Chinese(chinese::Move),
}

/// Why a move cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Checkers(#[from] checkers::MoveError),
    #[error(transparent)]
    Chinese(#[from] chinese::MoveError),
    #[error("that move belongs to the other game")]
    OtherGame,
}

/// A game of either kind. Players count from 0 in turn order, and places from 1.
#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "a game is copied at every move, and a box would add an allocation"
)]
pub enum Game {
    Checkers(checkers::Game),
    Chinese(chinese::Game),
}

impl Game {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Checkers(_) => GameKind::Checkers,
            Self::Chinese(_) => GameKind::ChineseCheckers,
        }
    }

    pub fn players(&self) -> usize {
        match self {
            Self::Checkers(_) => 2,
            Self::Chinese(game) => game.players(),
        }
    }

    /// The player to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        match self {
            Self::Checkers(game) => game
                .winner()
                .is_none()
                .then(|| game.position().turn().index()),
            Self::Chinese(game) => game.turn(),
        }
    }

    /// Each player's place, once the game is over.
    pub fn places(&self) -> Option<Vec<usize>> {
        match self {
            Self::Checkers(game) => game
                .winner()
                .map(|side| vec![1 + side.index(), 2 - side.index()]),
            Self::Chinese(game) => game.places(),
        }
    }

    pub fn plies(&self) -> usize {
        match self {
            Self::Checkers(game) => game.moves().len(),
            Self::Chinese(game) => game.moves().len(),
        }
    }

    /// The moves so far.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Checkers(game) => game.moves().iter().copied().map(Move::Checkers).collect(),
            Self::Chinese(game) => game.moves().iter().copied().map(Move::Chinese).collect(),
        }
    }

    /// Who made the move at `ply`, which must have been played.
    pub fn mover(&self, ply: usize) -> usize {
        match self {
            Self::Checkers(game) => (game.start().turn().index() + ply) % 2,
            Self::Chinese(game) => usize::from(game.movers()[ply]),
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::Checkers(game) => game
                .position()
                .legal_moves()
                .into_iter()
                .map(Move::Checkers)
                .collect(),
            Self::Chinese(game) => game.legal_moves().into_iter().map(Move::Chinese).collect(),
        }
    }

    /// A move in the notation of records: `9x18x27` or `c3-e7`.
    pub fn move_name(&self, played: Move) -> String {
        match (self, played) {
            (_, Move::Checkers(played)) => played.to_string(),
            (Self::Chinese(game), Move::Chinese(played)) => game.move_name(played),
            (Self::Checkers(_), Move::Chinese(played)) => format!("{}-{}", played.from, played.to),
        }
    }

    /// The moves so far, in the notation of records.
    pub fn move_names(&self) -> Vec<String> {
        self.moves()
            .into_iter()
            .map(|played| self.move_name(played))
            .collect()
    }

    /// The legal move that `typed` means.
    pub fn read_move(&self, typed: &str) -> Result<Move, MoveError> {
        Ok(match self {
            Self::Checkers(game) => Move::Checkers(game.position().read_move(typed)?),
            Self::Chinese(game) => Move::Chinese(game.read_move(typed)?),
        })
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        match (self, chosen) {
            (Self::Checkers(game), Move::Checkers(chosen)) => Ok(game.play(chosen)?),
            (Self::Chinese(game), Move::Chinese(chosen)) => Ok(game.play(chosen)?),
            _ => Err(MoveError::OtherGame),
        }
    }

    pub fn play_typed(&mut self, typed: &str) -> Result<(), MoveError> {
        self.play(self.read_move(typed)?)
    }

    /// A hash of the pieces and the turn. Buttons carry it, so it must never change.
    pub fn fingerprint(&self) -> u32 {
        match self {
            Self::Checkers(game) => crc32fast::hash(game.position().fen().as_bytes()),
            Self::Chinese(game) => {
                let owners = game.board().holes().map(|hole| game.owner(hole));
                let players = owners
                    .chain([game.turn()])
                    .map(|player| player.map_or(0, |player| player as u8 + 1));
                crc32fast::hash(&players.collect::<Vec<u8>>())
            }
        }
    }

    /// The game as it stood after its first `plies` moves.
    pub fn after(&self, plies: usize) -> Self {
        let mut earlier = match self {
            Self::Checkers(game) => Self::Checkers(checkers::Game::new(game.start().to_owned())),
            Self::Chinese(game) => Self::Chinese(
                chinese::Game::new(game.board().clone(), game.players(), game.custom_pegs())
                    .expect("the game has been set up this way before"),
            ),
        };
        for played in self.moves().into_iter().take(plies) {
            earlier
                .play(played)
                .expect("the move has been played before");
        }
        earlier
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Checkers(game) => game.position().fmt(f),
            Self::Chinese(game) => game.fmt(f),
        }
    }
}
