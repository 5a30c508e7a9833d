//! What a server's managers have chosen.

use super::{ChannelId, Language, RoleId};
use crate::rules::checkers::Variant;

/// Each is off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Games start only here, and in its threads.
    pub channel: Option<ChannelId>,
    /// Whether challenges and lobbies are played in threads.
    pub threads: bool,
    /// Where the daily puzzle is posted.
    pub puzzle: Option<ChannelId>,
    /// The role of whoever last won a repeating tournament.
    pub champion: Option<RoleId>,
    /// The checkers that is meant where a command names none.
    pub variant: Option<Variant>,
    /// Of what is said to everyone. Without one, that is in the language of whoever asks for it.
    pub language: Option<Language>,
    /// That of the manager who asked for the daily puzzle.
    pub puzzle_language: Language,
}
