//! The rules of both games. Knows nothing of players, clocks or I/O.

pub mod checkers;
pub mod chinese;
mod game;
pub mod pdn;

pub use game::{Game, GameKind, Move, MoveError};
pub mod text;
