//! Chinese checkers on any board. A board is a graph: only its readers know about grids and meshes.

mod answers;
mod board;
mod catalogue;
mod error;
mod finish;
mod game;
mod mesh;
mod notation;
mod overlap;
mod picture;
mod reader;
mod route;
mod setup;
mod symmetry;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod wavefront;

pub use board::{Board, BoardData, Hole};
pub use catalogue::{Boards, DEFAULT_BOARD};
pub use error::{BoardError, HopFault, MoveError, SetupError};
pub use finish::FinishRule;
pub use game::{Game, Move, PATIENCE};
pub use reader::{BoardKind, MAX_BOARD_BYTES, read_board};
