//! Why a request is refused, and how that is put to the person who made it.

use super::{
    Button, Language, Message, Plain, Press, RoleFault, Style, TablePress,
    cause::{clause, sentence},
    coaching,
    command::option_name,
    markup::{self, mention, plain},
    say, setup,
    variants::Notation,
    words,
};
use crate::{
    engine::{checkers::practice::Ending, chinese::opening::OpeningError},
    rules::{
        GameKind,
        checkers::{Colour, FenError},
        chinese::SetupError,
        pdn::GameError,
    },
    table::{ChannelId, GuildId, MessageId, NoRematch, Refusal, TableId, UserId},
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
        markup::link(self.guild, self.channel, self.message)
    }
}

#[derive(Debug)]
pub enum Problem {
    Refused(Refusal),
    // Starting a game.
    OtherBot,
    OpenWithOpponent,
    LobbyWithOpponent,
    /// `invite` with `opponent` or `open`.
    InviteWithOthers,
    InviteForTwo,
    /// `invite` names nobody else, or something that is not a person.
    NotMentions,
    TooManyGuests(usize),
    /// `/watch` of checkers with a board or players.
    ChineseOnly,
    /// `variant` with Chinese checkers.
    CheckersOnly,
    BadFen(FenError),
    OverAlready,
    NoPieces(Colour),
    BadSetup(SetupError),
    /// The boards that there are.
    UnknownBoard(Vec<String>),
    BadOption(&'static str),
    ForcedPrivate,
    NobodyElseHere,
    Seated(Whereabouts),
    ChannelFull(usize),
    /// How many games they have running.
    TooManyOwnGames(usize),
    TooManyGames,
    AlreadyWatching(Whereabouts),
    /// Games start only there.
    GamesChannel(ChannelId),
    RematchPending,
    NoRematch(NoRematch),
    // Finding a game.
    NoGame,
    NoGameOf(UserId),
    NoGameOfBot,
    WhichGame,
    NothingFinished,
    NothingToReview,
    UnknownGame,
    /// The stored record is not understood.
    Unreadable,
    UnknownButton,
    // The club.
    NeedsServer,
    OnlyInServers,
    NotManager,
    /// `/setup` both sets and clears this option.
    SetAndCleared(&'static str),
    BadRole(RoleFault),
    RoleUnchecked,
    NotAPerson,
    StillRunning,
    OwnRunningGame,
    OwnRunningPosition,
    OneSource,
    TooLarge,
    TooLong(usize),
    NotDownloaded,
    NotText,
    NoGameInText,
    /// The text holds no checkers game, and this is why its first record is none.
    OtherRecord(GameError),
    BadRecord(GameError),
    ReviewExpired,
    ExplorationExpired,
    /// `/opening` of checkers with a board or a number of moves.
    BookOptions,
    ReplayedJustNow,
    PuzzleGone,
    /// `/puzzle` with a theme of the other game.
    ThemeOfOtherGame(GameKind),
    /// The themes that `/practice` has.
    UnknownEnding(Vec<Ending>),
    TooDeep(u32),
    NoOpening(OpeningError),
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
    pub fn message(&self, language: Language) -> Message {
        Message::new(self.text(language)).row(self.way_out(language))
    }

    /// The button that does what the caller may really want.
    fn way_out(&self, language: Language) -> Option<Button> {
        let (label, press) = match *self {
            Self::Seated(game) => (
                say!(language, "button-resign"),
                Plain::AskResign.on(game.table),
            ),
            Self::Refused(Refusal::OthersSeated(lobby)) => {
                (say!(language, "button-yes-leave"), Plain::Disband.on(lobby))
            }
            Self::Refused(Refusal::OwnQuestion(table, _, id)) => (
                say!(language, "button-withdraw"),
                Press::Table(table, TablePress::Retract(id)),
            ),
            _ => return None,
        };
        Some(Button::new(label, &press, Style::Danger))
    }

    fn text(&self, language: Language) -> String {
        match self {
            Self::Refused(refusal) => refusal_text(language, refusal),
            Self::OtherBot => say!(language, "problem-other-bot"),
            Self::OpenWithOpponent => say!(language, "problem-open-with-opponent"),
            Self::LobbyWithOpponent => say!(language, "problem-lobby-with-opponent"),
            Self::InviteWithOthers => say!(language, "problem-invite-with-others"),
            Self::InviteForTwo => say!(language, "problem-invite-for-two"),
            Self::NotMentions => say!(language, "problem-not-mentions"),
            Self::TooManyGuests(most) => say!(language, "problem-too-many-guests", count = most),
            Self::ChineseOnly => say!(language, "problem-chinese-only"),
            Self::CheckersOnly => say!(language, "problem-checkers-only"),
            Self::BadFen(cause) => say!(
                language,
                "problem-bad-fen",
                cause = plain(&clause(language, cause), 300),
                fen = Notation::of(cause.variant).fen,
            ),
            Self::OverAlready => say!(language, "problem-over-already"),
            Self::NoPieces(side) => {
                say!(language, "problem-no-pieces", side = words::colour(*side))
            }
            Self::BadSetup(cause) => plain(&sentence(language, cause), 900),
            Self::UnknownBoard(names) => {
                let names = names
                    .iter()
                    .take(20)
                    .map(|name| plain(&words::board(language, name), 40));
                say!(
                    language,
                    "problem-unknown-board",
                    boards = words::all_of(language, names)
                )
            }
            Self::BadOption(name) => say!(
                language,
                "problem-bad-option",
                option = option_name(language, name)
            ),
            Self::ForcedPrivate => say!(language, "problem-forced-private"),
            Self::NobodyElseHere => say!(language, "problem-nobody-else-here"),
            Self::Seated(game) => say!(language, "problem-seated", link = game.link()),
            Self::ChannelFull(most) => say!(language, "problem-channel-full", count = most),
            Self::TooManyOwnGames(count) => {
                say!(language, "problem-too-many-own-games", count = count)
            }
            Self::TooManyGames => say!(language, "problem-too-many-games"),
            Self::AlreadyWatching(game) => {
                say!(language, "problem-already-watching", link = game.link())
            }
            Self::RematchPending => say!(language, "problem-rematch-pending"),
            Self::NoRematch(NoRematch::NotAPlayer) => say!(language, "problem-no-rematch"),
            Self::NoRematch(NoRematch::Gone) => say!(language, "problem-rematch-gone"),
            Self::NoRematch(NoRematch::Paired) => say!(language, "problem-no-rematch-paired"),
            Self::NoGame => say!(language, "problem-no-game"),
            Self::NoGameOf(user) => say!(language, "problem-no-game-of", player = mention(*user)),
            Self::NoGameOfBot => say!(language, "problem-no-game-of-bot"),
            Self::WhichGame => say!(language, "problem-which-game"),
            Self::NothingFinished => say!(language, "problem-nothing-finished"),
            Self::NothingToReview => say!(language, "problem-nothing-to-review"),
            Self::UnknownGame => say!(language, "problem-unknown-game"),
            Self::Unreadable => say!(language, "problem-unreadable"),
            Self::UnknownButton => say!(language, "problem-unknown-button"),
            Self::NeedsServer => say!(language, "problem-needs-server"),
            Self::GamesChannel(games) => say!(
                language,
                "problem-games-channel",
                channel = markup::channel(*games)
            ),
            Self::OnlyInServers => say!(language, "problem-only-in-servers"),
            Self::NotManager => say!(language, "problem-not-manager"),
            Self::SetAndCleared(name) => say!(
                language,
                "problem-set-and-cleared",
                option = option_name(language, name)
            ),
            Self::BadRole(fault) => say!(
                language,
                "problem-bad-role",
                fault = setup::role_fault(language, *fault)
            ),
            Self::RoleUnchecked => say!(language, "problem-role-unchecked"),
            Self::NotAPerson => say!(language, "problem-not-a-person"),
            Self::StillRunning => say!(language, "problem-still-running"),
            Self::OwnRunningPosition => say!(language, "problem-own-running-position"),
            Self::OwnRunningGame => say!(language, "problem-own-running-game"),
            Self::OneSource => say!(language, "problem-one-source"),
            Self::TooLarge => say!(language, "problem-too-large"),
            Self::TooLong(most) => say!(language, "problem-too-long", count = most),
            Self::NotDownloaded => say!(language, "problem-not-downloaded"),
            Self::NotText => say!(language, "problem-not-text"),
            Self::NoGameInText => say!(language, "problem-no-game-in-text"),
            Self::OtherRecord(cause) => say!(
                language,
                "problem-other-record",
                cause = plain(&clause(language, cause), 600)
            ),
            Self::BadRecord(cause) => say!(
                language,
                "problem-bad-record",
                cause = plain(&clause(language, cause), 600)
            ),
            Self::ExplorationExpired => say!(language, "problem-exploration-expired"),
            Self::BookOptions => say!(language, "problem-book-options"),
            Self::ReviewExpired => say!(language, "problem-review-expired"),
            Self::ReplayedJustNow => say!(language, "problem-replayed-just-now"),
            Self::PuzzleGone => say!(language, "problem-puzzle-gone"),
            Self::UnknownEnding(offered) => coaching::unknown_ending(language, offered),
            Self::ThemeOfOtherGame(kind) => {
                say!(language, "problem-theme-of-other-game", kind = kind.name())
            }
            Self::TooDeep(most) => say!(language, "problem-too-deep", count = most),
            Self::NoOpening(cause) => sentence(language, cause),
            Self::TooFast => say!(language, "problem-too-fast"),
            Self::Busy => say!(language, "problem-busy"),
            Self::ShuttingDown => say!(language, "problem-shutting-down"),
            Self::StoreDown => say!(language, "problem-store-down"),
            Self::Fault => say!(language, "problem-fault"),
        }
    }
}

fn refusal_text(language: Language, refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoLongerOpen => say!(language, "refusal-no-longer-open"),
        Refusal::OwnChallenge => say!(language, "refusal-own-challenge"),
        Refusal::NotChallenged => say!(language, "refusal-not-challenged"),
        Refusal::NotCreator(Some(user)) => {
            say!(language, "refusal-not-creator", player = mention(*user))
        }
        Refusal::NotCreator(None) => say!(language, "refusal-not-anonymous-creator"),
        Refusal::AlreadyJoined => say!(language, "refusal-already-joined"),
        Refusal::NotJoined => say!(language, "refusal-not-joined"),
        Refusal::NotInvited => say!(language, "refusal-not-invited"),
        Refusal::NobodyToRemove => say!(language, "refusal-nobody-to-remove"),
        Refusal::OthersSeated(_) => say!(language, "refusal-others-seated"),
        Refusal::GameOver => say!(language, "refusal-game-over"),
        Refusal::NotStarted => say!(language, "refusal-not-started"),
        Refusal::NotPlaying => say!(language, "refusal-not-playing"),
        Refusal::NotYourTurn(Some(user)) => {
            say!(language, "refusal-not-your-turn", player = mention(*user))
        }
        Refusal::NotYourTurn(None) => say!(language, "refusal-bots-turn"),
        Refusal::Stale => say!(language, "refusal-stale"),
        Refusal::Illegal(cause) => sentence(language, cause),
        Refusal::OfferGone => say!(language, "refusal-offer-gone"),
        Refusal::AlreadyAgreed => say!(language, "refusal-already-agreed"),
        Refusal::DrawTooSoon(moves) => say!(language, "refusal-draw-too-soon", count = moves),
        Refusal::UndoTooSoon(moves) => say!(language, "refusal-undo-too-soon", count = moves),
        Refusal::OwnQuestion(_, question, _) => {
            say!(language, "refusal-own-question", question = question.name())
        }
        Refusal::QuestionWaiting(question) => say!(
            language,
            "refusal-question-waiting",
            question = question.name()
        ),
        Refusal::NotAsker => say!(language, "refusal-not-asker"),
        Refusal::SeatGone => say!(language, "refusal-seat-gone"),
        Refusal::NothingToUndo => say!(language, "refusal-nothing-to-undo"),
        Refusal::NoHints => say!(language, "refusal-no-hints"),
        Refusal::NoTakebacks => say!(language, "refusal-no-takebacks"),
        Refusal::NotDead => say!(language, "refusal-not-dead"),
        Refusal::NotModerator => say!(language, "refusal-not-moderator"),
        Refusal::ModeratorPlaying => say!(language, "refusal-moderator-playing"),
        Refusal::NotStarter => say!(language, "refusal-not-starter"),
    }
}
