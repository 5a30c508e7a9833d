//! What a table holds, and what can be read from it.

use super::{
    ChannelId, Guard, GuildId, HeadToHead, Lapse, Millis, Offer, Pairing, Person, RatingChange,
    TableId, Terms, Unseen, UserId,
};
use crate::rules::{Claim, Discipline, Game, pdn};

/// One game, from its challenge or lobby to its result.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: TableId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The channel under which it is played in a thread of its own. Until there is one, `channel` is this too.
    pub thread_under: Option<ChannelId>,
    /// Set in a tournament's game.
    pub pairing: Option<Pairing>,
    /// The game of which it is a rematch.
    pub follows: Option<TableId>,
    /// In a rematch between two people.
    pub head_to_head: Option<HeadToHead>,
    /// Whether its two players had had their rated games for the day when it began.
    pub over_daily_limit: bool,
    pub terms: Terms,
    pub stage: Stage,
    /// Before play, the creator and then whoever has joined; from then on, every player in turn order.
    pub seats: Vec<Seat>,
    pub game: Game,
    /// Set when bots play for an audience.
    pub watched: bool,
    /// Who started a watched game.
    pub starter: Option<UserId>,
    /// Whether the bot could post in the channel by itself when the table was opened.
    pub can_post: bool,
    /// When it was opened, and from the start of play when that was.
    pub started: Millis,
    /// When the mover's clock started, or while it waits for `unseen`, when the turn did.
    pub turn_started: Millis,
    pub unseen: Option<Unseen>,
    /// Time that the bot was down has been given back up to this moment.
    pub credited_until: Millis,
    /// How far the system clock was ahead of steady time when the table's moments were taken from it.
    pub skew: i64,
    /// Rises with every change that people can see.
    pub revision: u32,
    /// Rises with every change of position, takebacks included.
    pub counter: u32,
    /// The moves of the ballot, which no player chose.
    pub ballot_plies: usize,
    /// No takeback reaches before this ply: someone finished or left there.
    pub fixed_plies: usize,
    pub draw_offer: Option<Offer>,
    pub undo_request: Option<Offer>,
    /// The question that went unanswered, until a person next moves or asks another.
    pub lapsed: Option<Lapse>,
    pub taken_back: bool,
    /// Whether the mover has had this turn's ping, and its reminder.
    pub pinged: bool,
    pub reminded: bool,
    /// The counter at which a tournament's players were called to their thread.
    pub summoned: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Without a target, anyone may accept.
    Challenge {
        target: Option<Person>,
        rematch_of: Option<TableId>,
    },
    /// Without guests, anyone may join.
    Lobby(Option<Guests>),
    Playing,
    Finished(Outcome),
    /// A challenge or lobby that came to nothing.
    Closed(Closure),
}

/// Whom a lobby is kept for, besides its creator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guests {
    pub people: Vec<UserId>,
    pub rematch_of: Option<TableId>,
}

impl Stage {
    /// Whether it is a challenge or a lobby that still stands.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Challenge { .. } | Self::Lobby(_))
    }

    /// Whether other people must see it for it to begin. A lobby for anyone can be filled with bots.
    pub fn asks_others(&self) -> bool {
        matches!(self, Self::Challenge { .. } | Self::Lobby(Some(_)))
    }

    /// The people whom a challenge or lobby names, whether or not they have joined.
    pub fn invited(&self) -> Vec<UserId> {
        match self {
            Self::Challenge { target, .. } => target.iter().map(|target| target.id).collect(),
            Self::Lobby(Some(guests)) => guests.people.clone(),
            _ => Vec::new(),
        }
    }

    /// The game that a challenge or lobby would play again.
    pub fn rematch_of(&self) -> Option<TableId> {
        match self {
            Self::Challenge { rematch_of, .. } | Self::Lobby(Some(Guests { rematch_of, .. })) => {
                *rematch_of
            }
            _ => None,
        }
    }

    /// The `Result` tag of a record.
    pub fn result(&self, discipline: Discipline) -> &'static str {
        pdn::result(
            discipline.variant(),
            self.outcome().and_then(|outcome| outcome.places.as_deref()),
        )
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::Finished(outcome) => Some(outcome),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Declined,
    Cancelled,
    /// Its creator left, or started something else.
    Withdrawn,
    Lapsed,
    /// Discord showed the challenge to its sender alone.
    Unseen,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub occupant: Occupant,
    /// 1 for the first to resign or run out of time, 2 for the next. With three or more, a bot then moves for them.
    pub left: Option<usize>,
    /// Whether they left by running out of time.
    pub timed_out: bool,
    /// On a clock for the whole game, the time left after their last turn. `None` while none has been counted.
    pub time: Option<Millis>,
    pub last_acted: Millis,
    pub hinted: bool,
    /// Own moves to make before offering a draw again.
    pub draw_wait: u8,
    /// Own moves to make before asking for a takeback again.
    pub undo_wait: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(Person),
    Bot,
    /// A person who has asked to be forgotten.
    Anonymous,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Each seat's place from 1; `None` for a game left without a result.
    pub places: Option<Vec<usize>>,
    pub termination: Termination,
    pub ended: Millis,
    /// By seat; empty unless the game was rated.
    pub ratings: Vec<RatingChange>,
    /// The practice rating before and after, if the game moved one. It is narrow so as to fit in what would be padding.
    pub practice: Option<[i16; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Normal,
    Resignation,
    Time,
    Agreement,
    Repetition,
    FortyMoves,
    /// The same ground in the variants whose records have this word for it.
    KingMoves,
    NoProgress,
    Aborted,
    Abandoned,
}

impl Termination {
    /// The name in records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
            Self::Repetition => "repetition",
            Self::FortyMoves => "forty-moves",
            Self::KingMoves => "king-moves",
            Self::NoProgress => "no-progress",
            Self::Aborted => "aborted",
            Self::Abandoned => "abandoned",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        use Termination::*;
        [
            Normal,
            Resignation,
            Time,
            Agreement,
            Repetition,
            FortyMoves,
            KingMoves,
            NoProgress,
            Aborted,
            Abandoned,
        ]
        .into_iter()
        .find(|termination| termination.name() == name)
    }
}

/// Why a game changes no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    NotTwoPeople,
    Casual,
    NotInServer,
    CannotPost,
    SetUp,
    DailyLimit,
    Takeback,
    Hint,
    Forfeit,
    TooShort,
    NoResult,
}

impl Seat {
    pub fn new(occupant: Occupant, now: Millis) -> Self {
        Self {
            occupant,
            left: None,
            timed_out: false,
            time: None,
            last_acted: now,
            hinted: false,
            draw_wait: 0,
            undo_wait: 0,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.occupant {
            Occupant::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn played_by_bot(&self) -> bool {
        self.occupant == Occupant::Bot || self.left.is_some()
    }
}

impl Table {
    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn is_pending(&self) -> bool {
        self.stage.is_pending()
    }

    pub fn is_live(&self) -> bool {
        self.is_playing() || self.is_pending()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.stage.outcome()
    }

    /// The seat to move, while the game runs.
    pub fn turn(&self) -> Option<usize> {
        self.game.turn().filter(|_| self.is_playing())
    }

    /// The person to move, if it is not a bot's turn.
    pub fn mover(&self) -> Option<UserId> {
        self.turn()
            .map(|seat| &self.seats[seat])
            .filter(|seat| !seat.played_by_bot())?
            .user()
    }

    pub fn bot_to_move(&self) -> bool {
        self.turn()
            .is_some_and(|seat| self.seats[seat].played_by_bot())
    }

    /// The different people who have a seat, in seat order.
    pub fn people(&self) -> Vec<UserId> {
        let mut people: Vec<UserId> = self.seats.iter().filter_map(Seat::user).collect();
        people.dedup();
        people
    }

    /// Everyone whose id the table holds.
    pub fn named(&self) -> Vec<UserId> {
        let mut named = self.people();
        for user in self.stage.invited().into_iter().chain(self.starter) {
            if !named.contains(&user) {
                named.push(user);
            }
        }
        named
    }

    pub fn has_bots(&self) -> bool {
        self.seats.iter().any(|seat| seat.occupant == Occupant::Bot)
    }

    /// Whether one person has every seat.
    pub fn is_one_device(&self) -> bool {
        matches!(&self.seats[..], [first, _, ..] if first.user().is_some() && self.seats.iter().all(|seat| seat.user() == first.user()))
    }

    /// The players who have filled their goal, first one first.
    pub fn finishers(&self) -> &[usize] {
        self.game.finishers()
    }

    /// The seats of the people who have neither finished nor left.
    pub fn still_playing(&self) -> Vec<usize> {
        (0..self.seats.len())
            .filter(|seat| !self.seats[*seat].played_by_bot() && !self.finishers().contains(seat))
            .collect()
    }

    /// The seat from which `user` is still playing: on one device, their side that moves soonest.
    pub fn seat_of(&self, user: UserId) -> Option<usize> {
        let turn = self.turn()?;
        let theirs = |seat: &usize| self.seats[*seat].user() == Some(user);
        self.still_playing()
            .into_iter()
            .filter(theirs)
            .min_by_key(|seat| *seat < turn)
    }

    /// The moves that this seat's player has chosen.
    pub fn moves_by(&self, seat: usize) -> usize {
        (self.ballot_plies..self.game.plies())
            .filter(|ply| self.game.mover(*ply) == seat)
            .count()
    }

    pub fn has_moved(&self, seat: usize) -> bool {
        (self.ballot_plies..self.game.plies()).any(|ply| self.game.mover(ply) == seat)
    }

    pub fn guard(&self) -> Guard {
        Guard {
            counter: self.counter,
            hash: self.game.fingerprint(),
        }
    }

    /// The draw that the tournament rules would let a player claim now.
    pub fn claim(&self) -> Option<Termination> {
        self.game.claim().map(|claim| match claim {
            Claim::Repetition => Termination::Repetition,
            Claim::KingMoves => match self.game.variant().map(pdn::king_moves_termination) {
                Some("forty-moves") => Termination::FortyMoves,
                _ => Termination::KingMoves,
            },
        })
    }

    /// Whether the variant's count of moves has gone by with no capture and no man moved.
    pub fn is_dead(&self) -> bool {
        self.game.is_dead()
    }

    /// Whether the game began from something other than its board's usual start.
    pub fn is_set_up(&self) -> bool {
        self.game.is_set_up() || self.is_taken_up()
    }

    /// Whether it began with the moves of another game already played.
    pub fn is_taken_up(&self) -> bool {
        self.ballot_plies > 0 && !self.terms.tournament
    }

    /// The `Result` tag of its record.
    pub fn result(&self) -> &'static str {
        self.stage.result(self.game.discipline())
    }

    /// Marks a change that people can see.
    pub(super) fn touch(&mut self) {
        self.revision += 1;
    }
}
