//! Records of every kind of game in Portable Draughts Notation.
//!
//! Reading has three stages: `tokens` cuts the text up, `games` groups the tokens, and `replay` plays the moves.
//! Time and memory are linear in the text, and only one game is held at a time.

mod error;
mod games;
mod replay;
mod squares;
mod tag;
#[cfg(test)]
mod tests;
mod tokens;
mod variants;
mod write;

pub use error::{Flaw, GameError};
pub(super) use variants::variant_tags;
pub use write::{king_moves_termination, numbered, places_tag, player_tag, result, write};

use super::{Game, checkers::Variant, chinese::Boards};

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
    /// Each player's place: by the rules if the game is over, or else as the record says.
    pub fn places(&self) -> Option<Vec<usize>> {
        let players = self.game.players();
        let tagged = || {
            let places = self.tag("Places")?.split_whitespace().map(str::parse);
            let places: Vec<usize> = places.collect::<Result<_, _>>().ok()?;
            let are_places = places.iter().all(|place| (1..=players).contains(place));
            (places.len() == players && are_places).then_some(places)
        };
        // A win is written as one point or as two, whatever the variant's own custom.
        let plain = |result: &str| result.replace("1/2", "1").replace('2', "1");
        let agrees = |places: &Vec<usize>| {
            players == 2 && plain(result(self.game.variant(), Some(places))) == plain(&self.result)
        };
        let by_result = || {
            [[1, 2], [2, 1], [1, 1]]
                .map(Vec::from)
                .into_iter()
                .find(agrees)
        };
        self.game.places().or_else(tagged).or_else(by_result)
    }

    /// The value of a tag, unless it is blank. Names match in either case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }

    /// A player's name. PlayStrategy has it in `P1` or `P2`.
    pub fn player(&self, player: usize) -> Option<&str> {
        (self.tag(player_tag(&self.game, player))).or_else(|| self.tag(&format!("P{}", player + 1)))
    }

    /// Whether it has neither a move nor a set-up. Anything in square brackets may read as such a record.
    pub fn is_blank(&self) -> bool {
        self.game.plies() == 0 && self.tag("FEN").is_none()
    }
}

/// Whether this is a picture, say, or UTF-16 without a byte order mark. Both hold NULs, and so may a damaged record,
/// but that has more in it than random bytes could spell.
pub fn is_binary(text: &str, boards: &Boards) -> bool {
    let is_meant = |record: Record| {
        record.game.plies() > 1
            || ["Event", "FEN", "GameType", "Result"]
                .iter()
                .any(|name| record.tag(name).is_some())
    };
    text.contains('\0') && !read(text, boards, None).flatten().any(is_meant)
}

/// The games of a text, in order. A bad game does not stop the ones after it.
///
/// `assumed` is the variant of a game of checkers whose tags name none. Without it such a game is American.
pub fn read(
    text: &str,
    boards: &Boards,
    assumed: Option<Variant>,
) -> impl Iterator<Item = Result<Record, GameError>> {
    games::Games::new(text, assumed).filter_map(move |game| {
        match replay::replay(&game, boards, assumed) {
            Ok(replayed) => Some(Ok(Record {
                result: (tag::find(&game.tags, "Result").or(game.mark))
                    .unwrap_or("*")
                    .to_owned(),
                tags: game.tags,
                game: replayed,
            })),
            Err(_) if game.may_be_prose() => None,
            Err(error) => Some(Err(error)),
        }
    })
}
