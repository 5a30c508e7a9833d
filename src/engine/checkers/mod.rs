//! The checkers bot. `docs/checkers-engine.md` explains how it works.

mod board;
pub mod book;
mod bot;
mod endgames;
mod features;
mod parent;
pub mod practice;
pub mod puzzles;
#[cfg(test)]
mod tests;
pub mod variants;

use super::alphabeta::score;
use crate::rules::american::cpu;

pub use bot::{Engine, bench, train};
pub use endgames::{Endgames, Extent};
pub use parent::Parent;

type Found = super::alphabeta::search::Found<crate::rules::american::Move>;
type Search = super::alphabeta::search::Search<crate::rules::american::Position>;
