//! What a person sees, as plain data, in their language.
//!
//! A view chooses what to say and lays it out. The words themselves are in `assets/languages/`: see [`Language`].

mod advice;
mod alt;
mod board;
pub mod cause;
mod choices;
pub mod club;
pub mod coaching;
pub mod command;
mod commentary;
mod controls;
mod diagram;
mod directory;
mod ending;
pub mod help;
mod invitation;
mod keypad;
mod language;
pub mod long_moves;
mod markup;
mod message;
pub mod notice;
pub mod opening;
pub mod playground;
mod press;
mod problem;
pub mod puzzle;
mod remark;
pub mod review;
pub mod scene;
pub mod setup;
mod staging;
pub mod suggest;
#[cfg(test)]
pub mod tests;
pub mod thread;
pub mod touch;
pub mod tournament;
pub mod typed;
mod variants;
mod words;

pub use board::{Look, advice, private_board, table_message, viewer};
pub use directory::{directory, everyones_games};
use language::say;
#[cfg(test)]
pub use language::tests::{assert_worded, drawn_texts};
pub use message::*;
pub use press::{Act, Angle, Choosing, Spot, Study};
pub use press::{
    Focus, Plain, Press, PuzzlePress, PuzzleSpot, ReviewSource, Setting, TablePress,
    TournamentPress,
};
pub use problem::{Problem, Whereabouts};
pub use remark::Remark;

pub use crate::table::Language;
