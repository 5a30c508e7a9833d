//! Why a request is refused, and how that is put to the person who made it.

use super::{
    Button, Message, Plain, Style,
    words::{self, counted, mention, sentence},
};
use crate::{
    rules::{checkers::FenError, chinese::SetupError, pdn::GameError},
    table::{ChannelId, GuildId, MessageId, Refusal, TableId, UserId},
};

/// Where a table's message is.
#[derive(Clone, Copy, Debug)]
pub struct Whereabouts {
    pub table: TableId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
}

impl Whereabouts {
    pub(super) fn link(&self) -> String {
        words::link(self.guild, self.channel, self.message)
    }
}

#[derive(Debug)]
pub enum Problem {
    Refused(Refusal),
    // Starting a game.
    OtherBot,
    OpenWithOpponent,
    LobbyWithOpponent,
    /// `/watch` of checkers with a board or players.
    ChineseOnly,
    BadFen(FenError),
    OverAlready,
    BadSetup(SetupError),
    /// The boards that there are.
    UnknownBoard(Vec<String>),
    BadOption(&'static str),
    ForcedPrivate,
    NobodyElseHere,
    Seated(Whereabouts),
    ChannelFull(usize),
    AlreadyWatching(Whereabouts),
    RematchPending,
    NoRematch,
    // Finding a game.
    NoGame,
    NoGameOf(UserId),
    WhichGame,
    NothingFinished,
    NothingToReview,
    UnknownGame,
    UnknownButton,
    // The club.
    NeedsServer,
    NotAPerson,
    StillRunning,
    OwnRunningGame,
    OneSource,
    TooLarge,
    TooLong(usize),
    NotDownloaded,
    NoGameInText,
    BadRecord(GameError),
    ReviewExpired,
    ReplayedJustNow,
    PuzzleGone,
    TooDeep(u32),
    NoOpening(String),
    // The machine.
    TooFast,
    Busy,
    ShuttingDown,
    StoreDown,
    Fault,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Problem {
    pub fn message(&self) -> Message {
        let message = Message::new(self.text());
        match self {
            Self::Seated(game) => message.row([Button::new(
                "Resign",
                &Plain::AskResign.on(game.table),
                Style::Danger,
            )]),
            _ => message,
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Refused(refusal) => return refusal_text(refusal),
            Self::BadFen(cause) => {
                let cause = words::plain(&cause.to_string(), 300);
                return format!("That position cannot be read: {cause}. A FEN looks like `B:W21,22,K23:B1,2`.");
            }
            Self::BadSetup(cause) => return sentence(cause),
            Self::UnknownBoard(names) => {
                let names = words::listed(names.iter().take(20).map(|name| words::plain(name, 40)));
                return format!("There is no board of that name. The boards include {names}.");
            }
            Self::BadOption(name) => return format!("`{name}` cannot have that value. Pick one from its list."),
            Self::Seated(game) => {
                return format!("You are already in a game here: {}\nFinish it or resign first. You can have one game in each channel.", game.link());
            }
            Self::ChannelFull(most) => {
                return format!("This channel already has {most} games. Wait for one to end, or use a thread or another channel.");
            }
            Self::AlreadyWatching(game) => return format!("Bots are already playing here: {}", game.link()),
            Self::NoGameOf(user) => return format!("{} has no game in this channel.", mention(*user)),
            Self::TooLong(most) => return format!("That game is too long to review: the limit is {most} turns."),
            Self::BadRecord(cause) => return format!("That record cannot be replayed: {}.", words::plain(&cause.to_string(), 600)),
            Self::TooDeep(most) => return format!("That would take too long. On this board, ask for 1 to {most} moves."),
            Self::NoOpening(cause) => return sentence(cause),
            Self::OtherBot => "Other bots cannot play. Leave `opponent` out to play me.",
            Self::OpenWithOpponent => "An open challenge is for anyone, so use either `open` or `opponent`.",
            Self::LobbyWithOpponent => "A game of more than two opens a lobby that anyone can join, so leave `opponent` out.",
            Self::ChineseOnly => "`board` and `players` are for Chinese checkers only.",
            Self::OverAlready => "In that position the side to move has no move, so the game would be over already.",
            Self::ForcedPrivate => {
                "Discord shows my replies here to you alone, so nobody else would see this. \
                 Ask a moderator to add me to the server, or to allow external apps."
            }
            Self::NobodyElseHere => "Nobody else can see this conversation. Challenge people in a server or a group chat.",
            Self::RematchPending => "You have asked for a rematch already. It starts when your opponent accepts.",
            Self::NoRematch => "Only the players of that game can have a rematch. Start your own with `/checkers` or `/chinese-checkers`.",
            Self::NoGame => "You have no game in this channel. Start one with `/checkers` or `/chinese-checkers`, or see `/games`.",
            Self::WhichGame => "There are several games here. Name one of its players with `player`.",
            Self::NothingFinished => "No game has been played here yet. Start one with `/checkers` or `/chinese-checkers`.",
            Self::NothingToReview => "No game has finished here yet. To review one from elsewhere, give its record as `pdn` or `file`.",
            Self::UnknownGame => "You have played no game with that id, and nor has this channel. Pick one from the list.",
            Self::UnknownButton => "That button is no longer in use. `/board` shows your game.",
            Self::NeedsServer => "Ratings belong to a server, so ask in one.",
            Self::NotAPerson => "Bots have no ratings.",
            Self::StillRunning => "That game is still running. It can be reviewed once it is over.",
            Self::OwnRunningGame => "Those moves are from a rated game that you are still playing. Review it once it is over.",
            Self::OneSource => "Give just one of `game`, `pdn` and `file`.",
            Self::TooLarge => "That file is over 1 MB. Send a smaller one.",
            Self::NotDownloaded => "I could not fetch that file from Discord. Please try again.",
            Self::NoGameInText => "I found no game in that. A record looks like `1. 11-15 23-19 2. 8-11`.",
            Self::ReviewExpired => "I no longer hold that record. Send it again with `/review`.",
            Self::ReplayedJustNow => "That replay was posted a moment ago.",
            Self::PuzzleGone => "That puzzle has been replaced. `/puzzle` has today's.",
            Self::TooFast => "That is too much at once. Wait a second and try again.",
            Self::Busy => "I am too busy for that just now. Please try again in a moment.",
            Self::ShuttingDown => "I am restarting. Your games are safe: try again in a moment.",
            Self::StoreDown => "Sorry, I cannot reach my storage just now. Your games are safe and their clocks are stopped: try again soon.",
            Self::Fault => "Sorry, something went wrong on my side. Please try again.",
        }
        .to_owned()
    }
}

fn refusal_text(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal(cause) => return sentence(cause),
        Refusal::NotYourTurn(Some(user)) => return format!("It is not your turn: {} is to move.", mention(*user)),
        Refusal::NotCreator(Some(user)) => return format!("Only {}, who opened it, can do that.", mention(*user)),
        Refusal::DrawTooSoon(moves) => {
            return format!("Your last offer was declined. You may offer again after {} of your own.", counted(moves, "more move"));
        }
        Refusal::UndoTooSoon(moves) => {
            return format!("Your last request was refused. You may ask again after {} of your own.", counted(moves, "more move"));
        }
        Refusal::NotYourTurn(None) => "It is not your turn: the bot is thinking.",
        Refusal::NoLongerOpen => "That invitation is no longer open. Start your own game with `/checkers` or `/chinese-checkers`.",
        Refusal::OwnChallenge => "That is your own challenge. Wait for an answer, or press Cancel.",
        Refusal::NotChallenged => "That challenge is for someone else. Start your own with `/checkers` or `/chinese-checkers`.",
        Refusal::NotCreator(None) => "Only the person who opened it can do that.",
        Refusal::AlreadyJoined => "You have a seat there already.",
        Refusal::NotJoined => "You have no seat there to leave.",
        Refusal::GameOver => "That game is over.",
        Refusal::NotStarted => "That game has not started yet.",
        Refusal::NotPlaying => "You are not playing in that game. Start your own with `/checkers` or `/chinese-checkers`.",
        Refusal::Stale => "That button is from an earlier position, so it did nothing. `/board` shows the game as it stands.",
        Refusal::OfferGone => "That offer no longer stands.",
        Refusal::AlreadyAgreed => "You have said yes already. It is for the other side to answer.",
        Refusal::UndoPending => "A takeback is already waiting for an answer.",
        Refusal::NothingToUndo => "You have no move to take back.",
        Refusal::NotDead => "The game has moved on, so it can no longer be left unfinished.",
        Refusal::NotModerator => "Ending the game of others needs the Manage Messages permission.",
        Refusal::ModeratorPlaying => "You are playing in that game, so you cannot end it. Use `/draw` or `/resign`.",
        Refusal::NotStarter => "Only the person who started it, or a moderator, can stop it.",
    }
    .to_owned()
}
