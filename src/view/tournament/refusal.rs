//! Why a tournament is not opened, or will not do what is asked.

use super::button;
use crate::{
    table::TournamentId,
    tournament::{LONGEST_NAME, MOST_ROUNDS, Refusal},
    view::{Language, Message, TournamentPress, markup::mention, say},
};

/// Why `/tournament` opens none.
#[derive(Clone, Copy, Debug)]
pub enum Unfit {
    NotTextChannel,
    NoThreads,
    /// `repeat` from someone without Manage Server.
    NotManager,
    LongName,
    /// `rounds` is out of range.
    Rounds,
    /// `rounds` with another format than Swiss.
    SwissOnly,
    /// `board` with checkers.
    ChineseOnly,
    /// `rules` with Chinese checkers.
    CheckersOnly,
    /// The server holds this many.
    ServerFull(usize),
    TooMany,
}

impl Unfit {
    pub fn message(self, language: Language) -> Message {
        Message::new(match self {
            Self::NotTextChannel => say!(language, "tournament-needs-channel"),
            Self::NoThreads => say!(language, "tournament-needs-threads"),
            Self::NotManager => say!(language, "tournament-needs-manager"),
            Self::LongName => say!(language, "tournament-long-name", most = LONGEST_NAME),
            Self::Rounds => say!(language, "tournament-bad-rounds", most = MOST_ROUNDS),
            Self::SwissOnly => say!(language, "tournament-swiss-only"),
            Self::ChineseOnly => say!(language, "tournament-chinese-only"),
            Self::CheckersOnly => say!(language, "tournament-checkers-only"),
            Self::ServerFull(most) => say!(language, "tournament-server-full", most = most),
            Self::TooMany => say!(language, "tournament-too-many"),
        })
    }
}

/// An unconfirmed `Cancel` gets the button that confirms it.
pub fn refusal(language: Language, id: TournamentId, refusal: Refusal) -> Message {
    let confirm = refusal == Refusal::Unconfirmed;
    let text = match refusal {
        Refusal::Started => say!(language, "tournament-started-already"),
        Refusal::Over => say!(language, "tournament-over"),
        Refusal::AlreadyJoined => say!(language, "tournament-joined-already"),
        Refusal::NotJoined => say!(language, "tournament-not-joined"),
        Refusal::Full(most) => say!(language, "tournament-full", most = most),
        Refusal::TooFew => say!(language, "tournament-needs-two"),
        Refusal::NotCreator(Some(user)) => {
            say!(language, "tournament-not-creator", creator = mention(user))
        }
        Refusal::NotCreator(None) => say!(language, "tournament-not-moderator"),
        Refusal::AlreadyWithdrawn => say!(language, "tournament-withdrawn-already"),
        Refusal::NothingToLeave => say!(language, "tournament-nothing-to-leave"),
        Refusal::Unconfirmed => say!(language, "tournament-cancel-question"),
    };
    Message::new(text).row(confirm.then(|| button(language, id, TournamentPress::YesCancel)))
}
