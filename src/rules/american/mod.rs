//! American checkers on a board of its own 32 squares, for the engine, tables, book and puzzles that are tuned to it.
//!
//! Everything else uses [`checkers`](super::checkers), which also reads and writes for this module.

mod ballots;
pub mod bits;
mod convert;
mod game;
mod generate;
pub mod openings;
mod position;

pub use super::checkers::{Move, Side, Square, cpu};
pub use ballots::{BALLOTS, ballot};
pub use game::{DEAD_PLIES, Game};
pub use generate::Stride;
pub use position::Position;
