//! The bots: search, evaluation and draw judgement for each game.

mod alphabeta;
mod bots;
pub mod checkers;
pub mod chinese;
mod level;
pub mod lines;
pub mod puzzles;
pub mod review;
mod strength;
#[cfg(test)]
mod testing;
mod thought;

pub use alphabeta::train::Plan;
pub use bots::Bots;
pub use level::Level;
pub use strength::Strength;
pub use thought::{DrawAnswer, Limits, Options, Thought, Verdict};
