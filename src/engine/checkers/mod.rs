//! The checkers bot. `docs/checkers-engine.md` explains how it works.

pub mod book;
mod bot;
mod budget;
mod draw;
mod endgames;
mod glance;
mod network;
pub mod puzzles;
mod score;
mod search;
#[cfg(test)]
mod tests;
pub mod train;

use crate::rules::american::cpu;

pub use bot::{Engine, bench};
pub use endgames::Endgames;
