//! Why a table will not do what a person asks.

use super::{Question, TableId, UserId};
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
    NotInvited,
    NobodyToRemove,
    /// Their leaving would close this lobby on other people.
    OthersSeated(TableId),
    GameOver,
    NotStarted,
    NotPlaying,
    /// It is this person's turn, or with `None` a bot's.
    NotYourTurn(Option<UserId>),
    /// The button belongs to an earlier position.
    Stale,
    Illegal(MoveError),
    OfferGone,
    /// They have agreed to it, and others have yet to.
    AlreadyAgreed,
    /// Their own question waits at this table, under this id.
    OwnQuestion(TableId, Question, u32),
    /// Someone else's question waits, and there is room for only one.
    QuestionWaiting(Question),
    NotAsker,
    /// The seat that they would resign has finished or left.
    SeatGone,
    DrawTooSoon(u8),
    UndoTooSoon(u8),
    NothingToUndo,
    /// A tournament's game has neither.
    NoHints,
    NoTakebacks,
    NotDead,
    NotModerator,
    ModeratorPlaying,
    NotStarter,
}
