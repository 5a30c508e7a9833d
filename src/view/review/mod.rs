//! Reviews: the games in a file, and stepping through one of them with the engine's opinion of it.

mod book;
mod contents;
mod easel;
mod explorer;
mod lesson;
mod reviewed;
mod sight;
mod slides;
mod stepper;

pub use book::BookLine;
pub use contents::{Entry, contents, entry};
pub use easel::Easel;
pub use explorer::Exploration;
pub use reviewed::Reviewed;
pub use sight::{Lesson, Sight, Step};
pub use stepper::Opinion;

use super::{Language, markup, say, words};
use crate::rules::{Discipline, pdn};

/// The most characters that are shown of a name or an event from a record.
const LONGEST_TAG: usize = 20;

/// As much as is shown of a record's tag, on one line and not yet escaped. Empty if the record has none.
fn tag(record: &pdn::Record, name: &str) -> String {
    markup::cut(record.tag(name).unwrap_or_default(), LONGEST_TAG)
}

fn tagged_name(record: &pdn::Record, player: usize) -> String {
    markup::cut(record.player(player).unwrap_or_default(), LONGEST_TAG)
}

/// A player by their [`tagged_name`], or else by their side.
fn shown_name(language: Language, discipline: Discipline, player: usize, name: &str) -> String {
    match name {
        "" => say!(language, "side", side = words::side(discipline, player)),
        name => markup::plain(name, LONGEST_TAG),
    }
}
