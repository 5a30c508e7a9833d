//! How a stored game began: its rules, its board and who starts where.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Unsound;
use crate::rules::{
    Discipline, Game,
    checkers::{self, Position, Variant},
    chinese::{self, Board, FinishRule, Hole},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setup {
    /// The usual start has no FEN.
    Checkers {
        fen: Option<String>,
        /// A kingme that lacks these rules leaves the record unread, and never plays it by others.
        #[serde(default)]
        rules: Variant,
    },
    ChineseCheckers {
        board: String,
        hash: String,
        players: usize,
        pegs: Option<usize>,
        /// Format 1 lacks it, and has the seating that `players` and `pegs` give.
        seating: Option<SeatingRecord>,
        #[serde(default)]
        finish: FinishRule,
    },
}

/// By player, the holes that they start on and those that they must fill.
#[derive(Serialize, Deserialize)]
pub struct SeatingRecord {
    homes: Vec<Vec<Hole>>,
    goals: Vec<Vec<Hole>>,
}

impl Setup {
    pub fn of(played: &Game) -> Self {
        match played {
            Game::Checkers(game) => Self::Checkers {
                fen: played.is_set_up().then(|| game.start().fen()),
                rules: game.variant(),
            },
            Game::Chinese(game) => Self::ChineseCheckers {
                board: game.board().name().to_owned(),
                hash: game.board().hash().to_owned(),
                players: game.players(),
                pegs: game.custom_pegs(),
                seating: Some(SeatingRecord {
                    homes: game.homes(),
                    goals: game.goals(),
                }),
                finish: game.finish_rule(),
            },
        }
    }

    /// The hash and name of the board that it needs.
    pub fn board(&self) -> Option<(&str, &str)> {
        match self {
            Self::Checkers { .. } => None,
            Self::ChineseCheckers { board, hash, .. } => Some((hash, board)),
        }
    }

    /// What is played, its board's name and its number of players.
    pub fn outline(self) -> (Discipline, Option<String>, usize) {
        match self {
            Self::Checkers { rules, .. } => (Discipline::Checkers(rules), None, 2),
            Self::ChineseCheckers { board, players, .. } => {
                (Discipline::ChineseCheckers, Some(board), players)
            }
        }
    }

    /// The game before its first move.
    pub fn restore(self, board: Option<Arc<Board>>) -> Result<Game, Unsound> {
        Ok(match self {
            Self::Checkers { fen, rules } => Game::Checkers(checkers::Game::new(match fen {
                Some(fen) => Position::from_fen(rules, &fen).map_err(Unsound::Fen)?,
                None => Position::start(rules),
            })),
            Self::ChineseCheckers {
                players,
                pegs,
                seating,
                finish,
                ..
            } => {
                let board = board.ok_or(Unsound::Board)?;
                let seated = match seating {
                    Some(SeatingRecord { homes, goals }) => {
                        chinese::Game::with_homes(board, &homes, &goals)
                            .map_err(|_| Unsound::Field("seating"))?
                    }
                    None => chinese::Game::new(board, players, pegs).map_err(Unsound::Setup)?,
                };
                Game::Chinese(seated.restarted_under(finish))
            }
        })
    }
}
