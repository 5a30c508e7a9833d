//! What can be done to a table, by whom, and what comes of it.

use super::{ChannelId, Millis, Person, UserId};
use crate::rules::Move;

/// Who acts.
#[derive(Clone, Debug)]
pub enum Actor {
    Person {
        person: Person,
        moderator: bool,
    },
    /// The program itself: the clock, a bot, or housekeeping.
    Host,
}

/// Ties a button or a search to the position that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    pub counter: u32,
    pub hash: u32,
}

#[derive(Clone, Debug)]
pub enum Action {
    Accept,
    Decline,
    Cancel,
    Join,
    /// Refused to a creator who would close the lobby on other people: that takes [`Action::Disband`].
    Leave,
    Disband,
    AddBot,
    /// Frees the seat that was taken last.
    Remove,
    Start,
    /// A button's move has a guard; a typed one has none.
    Move {
        typed: String,
        guard: Option<Guard>,
    },
    /// Offers, accepts or claims a draw. If bots must be asked, the step says so in an event and changes nothing,
    /// and the same action is taken again with their answer.
    Draw {
        bots_agree: Option<bool>,
    },
    /// `Draw` by its button, which on one device never accepts: a second tap must not end the game.
    TapDraw {
        bots_agree: Option<bool>,
    },
    AnswerDraw {
        offer: u32,
        accept: bool,
    },
    Undo {
        guard: Option<Guard>,
    },
    AnswerUndo {
        request: u32,
        allow: bool,
    },
    /// Withdraws one's own draw offer or takeback request, by its id.
    Retract(u32),
    Hint,
    Resign,
    /// Resigns this seat and no other, whoever is to move by now.
    ResignSeat(usize),
    LeaveUnfinished,
    /// A moderator ends the game of others.
    End,
    /// Ends a watched game.
    Stop,

    // The host's own.
    BotMove {
        chosen: Move,
        guard: Guard,
    },
    /// The mover can now see the position that has this counter, so their clock starts.
    Seen {
        counter: u32,
    },
    /// Moves the game to its thread, or back to the parent of one that has been deleted.
    Relocate(ChannelId),
    /// The game gets no thread after all.
    StayInChannel,
    /// Does whatever time has made due.
    Tick,
    /// Gives back the time for which the bot was down, and follows the system clock to a new [`Table::skew`].
    ///
    /// [`Table::skew`]: super::Table::skew
    Credit {
        downtime: Millis,
        skew: i64,
    },
    /// Takes someone out of a challenge or lobby because they have started something else.
    Withdraw(UserId),
    /// Closes a challenge that only its sender can see.
    Unseen,
    /// Ends the table without a result.
    Abandon,
    /// Takes someone out of the game, and their id and name out of the table.
    Forget(UserId),
}

/// What a step asks of the world beyond showing the new table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved,
    /// These seats' bots must judge a draw.
    AskBots(Vec<usize>),
}
