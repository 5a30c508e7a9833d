//! The rules of both games. Knows nothing of players, clocks or I/O.

pub mod checkers;
pub mod chinese;
pub mod pdn;
mod position;

pub use position::{GameKind, Move, MoveError, Position};
pub mod text;
