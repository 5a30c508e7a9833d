//! Checkers in every variant: positions, moves, their notation, and games with the history that draws need.

mod answers;
pub mod bits;
pub mod cpu;
mod fen;
mod game;
mod generate;
mod moves;
mod position;
mod reading;
mod routes;
mod squares;
#[cfg(test)]
mod tests;
mod typed;
mod variant;

pub use fen::{FenError, FenFault, LONGEST_FEN};
pub use game::{Claim, Game, MOST_PLIES};
pub use generate::Stride;
pub use moves::{LONGEST_PATH, Move};
pub use position::{Piece, Position, Side};
pub use reading::{MoveError, MoveFault};
pub use squares::Square;
pub use typed::latin;
pub use variant::{Colour, Numbering, Priority, Variant};
