//! What a person sees, as plain data. All wording is here.

mod alt;
mod board;
pub mod club;
mod commentary;
pub mod help;
mod invitation;
mod keypad;
mod message;
pub mod notice;
pub mod opening;
mod press;
mod problem;
pub mod puzzle;
pub mod review;
pub mod scene;
mod staging;
pub mod suggest;
#[cfg(test)]
pub mod tests;
mod words;

pub use board::{Look, private_board, table_message, viewer};
pub use message::*;
pub use press::{Focus, Plain, Press, PuzzlePress, PuzzleSpot, ReviewSource, Setting, TablePress};
pub use problem::{Problem, Whereabouts};
