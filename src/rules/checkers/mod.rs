//! American checkers: positions, moves, their notation, and games with the history that draws need.

mod answers;
mod ballots;
pub mod bits;
pub mod cpu;
mod fen;
mod game;
mod generate;
mod moves;
mod position;
mod reading;
#[cfg(test)]
mod tests;

pub use ballots::{BALLOTS, ballot};
pub use fen::{FenError, LONGEST_FEN};
pub use game::{Claim, DEAD_PLIES, Game, MOST_PLIES};
pub use generate::Stride;
pub use moves::Move;
pub use position::{Piece, Position, Side, Square, cell};
pub use reading::MoveError;
