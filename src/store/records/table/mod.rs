//! A table as it is stored: the set-up, the moves and, once over, the result.

mod seat;
mod setup;
mod stage;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::{seat::SeatRecord, setup::Setup, stage::StageRecord};
use crate::{
    engine::Level,
    rules::{
        MoveError, checkers,
        chinese::{self, Board},
    },
    table::{
        ChannelId, Clock, Coaching, First, GuildId, HeadToHead, Language, Lapse, Millis, Offer,
        Pairing, Question, Seat, Stage, Summary, Table, TableId, Terms, TournamentId, Unseen,
        UserId,
    },
};

#[derive(Serialize, Deserialize)]
pub struct TableRecord {
    id: TableId,
    guild: GuildId,
    channel: ChannelId,
    #[serde(skip_serializing_if = "Option::is_none")]
    thread_under: Option<ChannelId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairing: Option<PairingRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    follows: Option<TableId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_to_head: Option<HeadToHeadRecord>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    over_daily_limit: bool,
    setup: Setup,
    /// In the notation of records, with spaces between.
    moves: String,
    /// Format 1 lacks it.
    state: Option<StateRecord>,
    stage: StageRecord,
    seats: Vec<SeatRecord>,
    /// For each move, or with an increment for the whole game.
    clock: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<Millis>,
    level: Level,
    rated: bool,
    tournament: bool,
    first: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    coaching: Option<Coaching>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    language: Language,
    watched: bool,
    starter: Option<UserId>,
    can_post: bool,
    started: Millis,
    turn_started: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    unseen: Option<UnseenRecord>,
    credited_until: Millis,
    #[serde(default)]
    skew: i64,
    revision: u32,
    counter: u32,
    ballot_plies: usize,
    fixed_plies: usize,
    draw_offer: Option<OfferRecord>,
    undo_request: Option<OfferRecord>,
    /// Format 1 lacks it.
    lapsed: Option<LapseRecord>,
    taken_back: bool,
    pinged: bool,
    reminded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    summoned: Option<u32>,
}

/// What a list needs to know of where the moves have led.
#[derive(Default, Serialize, Deserialize)]
struct StateRecord {
    turn: Option<usize>,
    /// The seats of the people who have neither finished nor left.
    playing: Vec<usize>,
    /// The time for this turn, where that is not `clock`.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn_time: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
struct HeadToHeadRecord {
    /// The first seat's wins, draws and losses.
    tally: [u32; 3],
    tournaments_won: [usize; 2],
}

#[derive(Serialize, Deserialize)]
struct PairingRecord {
    tournament: TournamentId,
    event: String,
    round: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum UnseenRecord {
    Turn,
    Board,
}

#[derive(Serialize, Deserialize)]
struct OfferRecord {
    id: u32,
    by: usize,
    agreed: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct LapseRecord {
    question: String,
    by: usize,
}

/// Why a well-formed record makes no table.
#[derive(Debug, thiserror::Error)]
pub enum Unsound {
    #[error("its board is missing or damaged")]
    Board,
    #[error("its set-up is wrong: {0:?}")]
    Fen(checkers::FenError),
    #[error("its set-up is wrong: {0:?}")]
    Setup(chinese::SetupError),
    #[error("one of its moves is illegal: {0:?}")]
    Move(MoveError),
    #[error("its {0} makes no sense")]
    Field(&'static str),
}

impl TableRecord {
    pub const FORMAT: u32 = 2;

    /// `table` must be live or finished: closed ones are not kept.
    pub fn of(table: &Table) -> Self {
        let offer = |offer: &Offer| OfferRecord {
            id: offer.id,
            by: offer.by,
            agreed: offer.agreed.clone(),
        };
        Self {
            id: table.id,
            guild: table.guild,
            channel: table.channel,
            thread_under: table.thread_under,
            follows: table.follows,
            head_to_head: table.head_to_head.map(|past| HeadToHeadRecord {
                tally: past.tally.into(),
                tournaments_won: past.tournaments_won,
            }),
            over_daily_limit: table.over_daily_limit,
            pairing: table.pairing.clone().map(|pairing| PairingRecord {
                tournament: pairing.tournament,
                event: pairing.event,
                round: pairing.round,
            }),
            setup: Setup::of(&table.game),
            moves: table.game.move_names().join(" "),
            state: Some(StateRecord {
                turn: table.turn(),
                playing: table.still_playing(),
                turn_time: Some(table.turn_time()).filter(|time| *time != table.terms.clock.time()),
            }),
            stage: StageRecord::of(&table.stage),
            seats: table.seats.iter().map(SeatRecord::of).collect(),
            clock: table.terms.clock.time(),
            increment: table.terms.clock.increment(),
            level: table.terms.level,
            rated: table.terms.rated,
            tournament: table.terms.tournament,
            first: table.terms.first.name().to_owned(),
            coaching: table.terms.coaching,
            language: table.terms.language,
            watched: table.watched,
            starter: table.starter,
            can_post: table.can_post,
            started: table.started,
            turn_started: table.turn_started,
            unseen: table.unseen.map(|unseen| match unseen {
                Unseen::Turn => UnseenRecord::Turn,
                Unseen::Board => UnseenRecord::Board,
            }),
            credited_until: table.credited_until,
            skew: table.skew,
            revision: table.revision,
            counter: table.counter,
            ballot_plies: table.ballot_plies,
            fixed_plies: table.fixed_plies,
            draw_offer: table.draw_offer.as_ref().map(offer),
            undo_request: table.undo_request.as_ref().map(offer),
            lapsed: table.lapsed.map(|Lapse { question, by }| LapseRecord {
                question: question.name().to_owned(),
                by,
            }),
            taken_back: table.taken_back,
            pinged: table.pinged,
            reminded: table.reminded,
            summoned: table.summoned,
        }
    }

    /// The hash and name of the board that it needs.
    pub fn board(&self) -> Option<(&str, &str)> {
        self.setup.board()
    }

    /// Whether only its moves tell whose turn it is, as in a game that format 1 left running.
    pub fn needs_replay(&self) -> bool {
        self.state.is_none() && matches!(self.stage, StageRecord::Playing)
    }

    pub fn summary(self) -> Result<Summary, Unsound> {
        let (discipline, board, players) = self.setup.outline();
        let StateRecord {
            turn,
            playing,
            turn_time,
        } = self.state.unwrap_or_default();
        let seats: Vec<Seat> = self.seats.into_iter().map(Seat::from).collect();
        let user = |seat: &usize| seats.get(*seat)?.user();
        Ok(Summary {
            id: self.id,
            guild: self.guild,
            channel: self.channel,
            discipline,
            board,
            players,
            stage: self.stage.restore()?,
            paired: self.pairing.is_some(),
            level: (!matches!(self.coaching, Some(Coaching::Auto(_)))).then_some(self.level),
            started: self.started,
            playing: playing.iter().filter_map(user).collect(),
            mover: turn
                .filter(|turn| playing.contains(turn))
                .as_ref()
                .and_then(user),
            deadline: self
                .turn_started
                .saturating_add(turn_time.unwrap_or(self.clock)),
            occupants: seats.into_iter().map(|seat| seat.occupant).collect(),
        })
    }

    pub fn restore(self, board: Option<Arc<Board>>) -> Result<Table, Unsound> {
        let mut game = self.setup.restore(board)?;
        self.moves
            .split_whitespace()
            .try_for_each(|name| game.play_typed(name))
            .map_err(Unsound::Move)?;
        let offer = |OfferRecord { id, by, agreed }| Offer { id, by, agreed };
        let table = Table {
            id: self.id,
            guild: self.guild,
            channel: self.channel,
            thread_under: self.thread_under,
            follows: self.follows,
            head_to_head: self.head_to_head.map(|record| HeadToHead {
                tally: record.tally.into(),
                tournaments_won: record.tournaments_won,
            }),
            over_daily_limit: self.over_daily_limit,
            pairing: self.pairing.map(|record| Pairing {
                tournament: record.tournament,
                event: record.event,
                round: record.round,
            }),
            terms: Terms {
                clock: match self.increment {
                    Some(increment) => Clock::PerGame {
                        time: self.clock,
                        increment,
                    },
                    None => Clock::PerMove(self.clock),
                },
                level: self.level,
                rated: self.rated,
                tournament: self.tournament,
                first: First::named(&self.first).ok_or(Unsound::Field("first player"))?,
                coaching: self.coaching,
                language: self.language,
            },
            stage: self.stage.restore()?,
            seats: self.seats.into_iter().map(Seat::from).collect(),
            game,
            watched: self.watched,
            starter: self.starter,
            can_post: self.can_post,
            started: self.started,
            turn_started: self.turn_started,
            unseen: self.unseen.map(|record| match record {
                UnseenRecord::Turn => Unseen::Turn,
                UnseenRecord::Board => Unseen::Board,
            }),
            credited_until: self.credited_until,
            skew: self.skew,
            revision: self.revision,
            counter: self.counter,
            ballot_plies: self.ballot_plies,
            fixed_plies: self.fixed_plies,
            draw_offer: self.draw_offer.map(offer),
            undo_request: self.undo_request.map(offer),
            lapsed: self.lapsed.and_then(|LapseRecord { question, by }| {
                Some(Lapse {
                    question: Question::named(&question)?,
                    by,
                })
            }),
            taken_back: self.taken_back,
            pinged: self.pinged,
            reminded: self.reminded,
            summoned: self.summoned,
        };
        seats_fit(&table)
            .then_some(table)
            .ok_or(Unsound::Field("seating"))
    }
}

/// Whether everything that is looked up by seat can be.
fn seats_fit(table: &Table) -> bool {
    let (seats, players) = (table.seats.len(), table.game.players());
    let offers_fit = table
        .draw_offer
        .iter()
        .chain(&table.undo_request)
        .all(|offer| offer.by < seats);
    offers_fit
        && table.lapsed.is_none_or(|lapse| lapse.by < seats)
        && match &table.stage {
            Stage::Playing => seats == players && table.turn().is_some(),
            Stage::Finished(outcome) => {
                seats == players && outcome.places.iter().all(|places| places.len() == seats)
            }
            _ => (1..players).contains(&seats),
        }
}
