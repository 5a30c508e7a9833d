//! Why a table will not do what a person asks.

use super::UserId;
use crate::rules::MoveError;

#[derive(Debug)]
pub enum Refusal {
    /// The challenge or lobby has been answered, started or closed.
    NoLongerOpen,
    OwnChallenge,
    NotChallenged,
    /// Only this person may.
    NotCreator(Option<UserId>),
    AlreadyJoined,
    NotJoined,
    GameOver,
    NotStarted,
    NotPlaying,
    /// It is this person's turn, or with `None` a bot's.
    NotYourTurn(Option<UserId>),
    /// The button belongs to an earlier position.
    Stale,
    Illegal(MoveError),
    OfferGone,
    /// They made the offer, or have agreed to it already.
    AlreadyAgreed,
    DrawTooSoon(u8),
    UndoTooSoon(u8),
    UndoPending,
    NothingToUndo,
    NotDead,
    NotModerator,
    ModeratorPlaying,
    NotStarter,
}
