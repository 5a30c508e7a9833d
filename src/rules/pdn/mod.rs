//! Records of every kind of game in Portable Draughts Notation.
//!
//! Reading has three stages: `tokens` cuts the text up, `games` groups the tokens, and `replay` plays the moves.
//! Time and memory are linear in the text, and only one game is held at a time.

mod error;
mod games;
mod replay;
mod tag;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

pub use error::{Flaw, GameError};
pub(super) use replay::AMERICAN;
pub use write::{places_tag, player_tag, result, write};

use super::{Game, chinese::Boards};

/// How deep variations may nest.
pub const MAX_NESTING: usize = 100;
pub const MAX_TAGS: usize = 200;
pub const MAX_TAG_BYTES: usize = 4096;
pub const MAX_PLIES: usize = 20_000;
/// How many readings of a game's short jumps are followed at once.
pub const MAX_READINGS: usize = 64;

/// A game that has been read and replayed.
#[derive(Clone, Debug)]
pub struct Record {
    /// As the file has them, so the values may hold anything.
    pub tags: Vec<(String, String)>,
    /// After the last move of the main line.
    pub game: Game,
    /// The `Result` tag, whatever it says; else the mark that ends the moves; else `*`.
    pub result: String,
}

impl Record {
    /// The value of a tag, unless it is blank. Names match in either case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }
}

/// The games of a text, in order. A bad game does not stop the ones after it.
pub fn read(text: &str, boards: &Boards) -> impl Iterator<Item = Result<Record, GameError>> {
    games::Games::new(text).filter_map(move |game| match replay::replay(&game, boards) {
        Ok(replayed) => Some(Ok(Record {
            result: (tag::find(&game.tags, "Result").or(game.mark))
                .unwrap_or("*")
                .to_owned(),
            tags: game.tags,
            game: replayed,
        })),
        Err(_) if game.may_be_prose() => None,
        Err(error) => Some(Err(error)),
    })
}
