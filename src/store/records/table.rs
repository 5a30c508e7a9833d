//! A table as it is stored: the set-up, the moves and, once over, the result.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{
        Game, GameKind, MoveError, checkers,
        chinese::{self, Board, FinishRule, Hole},
    },
    table::{
        ChannelId, Clock, First, Guests, GuildId, Lapse, Millis, Occupant, Offer, Outcome, Person,
        Question, RatingChange, Seat, Stage, Summary, Table, TableId, Termination, Terms, UserId,
    },
};

#[derive(Serialize, Deserialize)]
pub struct TableRecord {
    id: TableId,
    guild: GuildId,
    channel: ChannelId,
    setup: Setup,
    /// In the notation of records, with spaces between.
    moves: String,
    /// Format 1 lacks it.
    state: Option<StateRecord>,
    stage: StageRecord,
    seats: Vec<SeatRecord>,
    clock: Millis,
    level: Level,
    rated: bool,
    tournament: bool,
    first: String,
    watched: bool,
    starter: Option<UserId>,
    can_post: bool,
    started: Millis,
    turn_started: Millis,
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
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Setup {
    /// The usual start has no FEN.
    Checkers {
        fen: Option<String>,
        #[serde(default)]
        rules: CheckersRules,
    },
    ChineseCheckers {
        board: String,
        hash: String,
        players: usize,
        pegs: Option<usize>,
        /// Format 1 lacks it, and has the seating that `players` and `pegs` give.
        seating: Option<SeatingRecord>,
        #[serde(default)]
        finish: FinishRule,
    },
}

/// A record that names other rules is left unread, and never played by these.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum CheckersRules {
    #[default]
    American,
}

/// By player, the holes that they start on and those that they must fill.
#[derive(Serialize, Deserialize)]
struct SeatingRecord {
    homes: Vec<Vec<Hole>>,
    goals: Vec<Vec<Hole>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StageRecord {
    Challenge {
        target: Option<PersonRecord>,
        rematch_of: Option<TableId>,
    },
    Lobby,
    /// A lobby that only `guests` may join.
    KeptLobby {
        guests: Vec<UserId>,
        rematch_of: Option<TableId>,
    },
    Playing,
    /// `ratings` holds each seat's before and after.
    Finished {
        places: Option<Vec<usize>>,
        termination: String,
        ended: Millis,
        ratings: Vec<[i32; 2]>,
    },
}

/// What a list needs to know of where the moves have led.
#[derive(Default, Serialize, Deserialize)]
struct StateRecord {
    turn: Option<usize>,
    /// The seats of the people who have neither finished nor left.
    playing: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    id: UserId,
    name: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OccupantRecord {
    Person(PersonRecord),
    Bot,
    Anonymous,
}

#[derive(Serialize, Deserialize)]
struct SeatRecord {
    occupant: OccupantRecord,
    left: Option<usize>,
    #[serde(default)]
    timed_out: bool,
    last_acted: Millis,
    hinted: bool,
    draw_wait: u8,
    undo_wait: u8,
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
            setup: match &table.game {
                Game::Checkers(game) => Setup::Checkers {
                    fen: table.is_set_up().then(|| game.start().fen()),
                    rules: CheckersRules::American,
                },
                Game::Chinese(game) => Setup::ChineseCheckers {
                    board: game.board().name().to_owned(),
                    hash: game.board().hash().to_owned(),
                    players: game.players(),
                    pegs: game.custom_pegs(),
                    seating: Some(SeatingRecord {
                        homes: game.homes(),
                        goals: game.goals(),
                    }),
                    finish: game.finish_rule(),
                },
            },
            moves: table.game.move_names().join(" "),
            state: Some(StateRecord {
                turn: table.turn(),
                playing: table.still_playing(),
            }),
            stage: StageRecord::of(&table.stage),
            seats: table.seats.iter().map(SeatRecord::of).collect(),
            clock: table.terms.clock.0,
            level: table.terms.level,
            rated: table.terms.rated,
            tournament: table.terms.tournament,
            first: table.terms.first.name().to_owned(),
            watched: table.watched,
            starter: table.starter,
            can_post: table.can_post,
            started: table.started,
            turn_started: table.turn_started,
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
        }
    }

    /// The hash and name of the board that it needs.
    pub fn board(&self) -> Option<(&str, &str)> {
        match &self.setup {
            Setup::Checkers { .. } => None,
            Setup::ChineseCheckers { board, hash, .. } => Some((hash, board)),
        }
    }

    /// Whether only its moves tell whose turn it is, as in a game that format 1 left running.
    pub fn needs_replay(&self) -> bool {
        self.state.is_none() && matches!(self.stage, StageRecord::Playing)
    }

    pub fn summary(self) -> Result<Summary, Unsound> {
        let (kind, board, players) = match self.setup {
            Setup::Checkers { .. } => (GameKind::Checkers, None, 2),
            Setup::ChineseCheckers { board, players, .. } => {
                (GameKind::ChineseCheckers, Some(board), players)
            }
        };
        let StateRecord { turn, playing } = self.state.unwrap_or_default();
        let seats: Vec<Seat> = self.seats.into_iter().map(Seat::from).collect();
        let user = |seat: &usize| seats.get(*seat)?.user();
        Ok(Summary {
            id: self.id,
            guild: self.guild,
            channel: self.channel,
            kind,
            board,
            players,
            stage: self.stage.restore()?,
            level: self.level,
            started: self.started,
            playing: playing.iter().filter_map(user).collect(),
            mover: turn
                .filter(|turn| playing.contains(turn))
                .as_ref()
                .and_then(user),
            deadline: self.turn_started.saturating_add(self.clock),
            occupants: seats.into_iter().map(|seat| seat.occupant).collect(),
        })
    }

    pub fn restore(self, board: Option<Arc<Board>>) -> Result<Table, Unsound> {
        let mut game = match self.setup {
            Setup::Checkers {
                fen,
                rules: CheckersRules::American,
            } => Game::Checkers(checkers::Game::new(
                fen.map_or(Ok(checkers::Position::START), |fen| {
                    checkers::Position::from_fen(&fen)
                })
                .map_err(Unsound::Fen)?,
            )),
            Setup::ChineseCheckers {
                players,
                pegs,
                seating,
                finish,
                ..
            } => {
                let board = board.ok_or(Unsound::Board)?;
                let seated = match seating {
                    Some(SeatingRecord { homes, goals }) => {
                        chinese::Game::with_homes(board, &homes, &goals)
                            .map_err(|_| Unsound::Field("seating"))?
                    }
                    None => chinese::Game::new(board, players, pegs).map_err(Unsound::Setup)?,
                };
                Game::Chinese(seated.restarted_under(finish))
            }
        };
        self.moves
            .split_whitespace()
            .try_for_each(|name| game.play_typed(name))
            .map_err(Unsound::Move)?;
        let offer = |OfferRecord { id, by, agreed }| Offer { id, by, agreed };
        let table = Table {
            id: self.id,
            guild: self.guild,
            channel: self.channel,
            terms: Terms {
                clock: Clock(self.clock),
                level: self.level,
                rated: self.rated,
                tournament: self.tournament,
                first: First::named(&self.first).ok_or(Unsound::Field("first player"))?,
            },
            stage: self.stage.restore()?,
            seats: self.seats.into_iter().map(Seat::from).collect(),
            game,
            watched: self.watched,
            starter: self.starter,
            can_post: self.can_post,
            started: self.started,
            turn_started: self.turn_started,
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

impl StageRecord {
    fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Challenge { target, rematch_of } => Self::Challenge {
                target: target.as_ref().map(PersonRecord::of),
                rematch_of: *rematch_of,
            },
            Stage::Lobby(None) | Stage::Closed(_) => Self::Lobby,
            Stage::Lobby(Some(guests)) => Self::KeptLobby {
                guests: guests.people.clone(),
                rematch_of: guests.rematch_of,
            },
            Stage::Playing => Self::Playing,
            Stage::Finished(outcome) => Self::Finished {
                places: outcome.places.clone(),
                termination: outcome.termination.name().to_owned(),
                ended: outcome.ended,
                ratings: outcome
                    .ratings
                    .iter()
                    .map(|change| [change.before, change.after])
                    .collect(),
            },
        }
    }

    fn restore(self) -> Result<Stage, Unsound> {
        Ok(match self {
            Self::Challenge { target, rematch_of } => Stage::Challenge {
                target: target.map(Person::from),
                rematch_of,
            },
            Self::Lobby => Stage::Lobby(None),
            Self::KeptLobby { guests, rematch_of } => Stage::Lobby(Some(Guests {
                people: guests,
                rematch_of,
            })),
            Self::Playing => Stage::Playing,
            Self::Finished {
                places,
                termination,
                ended,
                ratings,
            } => Stage::Finished(Outcome {
                places,
                termination: Termination::named(&termination)
                    .ok_or(Unsound::Field("termination"))?,
                ended,
                ratings: ratings
                    .into_iter()
                    .map(|[before, after]| RatingChange { before, after })
                    .collect(),
            }),
        })
    }
}

impl PersonRecord {
    fn of(person: &Person) -> Self {
        Self {
            id: person.id,
            name: person.name.clone(),
        }
    }
}

impl From<PersonRecord> for Person {
    fn from(record: PersonRecord) -> Self {
        Self {
            id: record.id,
            name: record.name,
        }
    }
}

impl SeatRecord {
    fn of(seat: &Seat) -> Self {
        let Seat {
            left,
            timed_out,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
            ..
        } = *seat;
        let occupant = match &seat.occupant {
            Occupant::Person(person) => OccupantRecord::Person(PersonRecord::of(person)),
            Occupant::Bot => OccupantRecord::Bot,
            Occupant::Anonymous => OccupantRecord::Anonymous,
        };
        Self {
            occupant,
            left,
            timed_out,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }
    }
}

impl From<SeatRecord> for Seat {
    fn from(
        SeatRecord {
            occupant,
            left,
            timed_out,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }: SeatRecord,
    ) -> Self {
        let occupant = match occupant {
            OccupantRecord::Person(person) => Occupant::Person(person.into()),
            OccupantRecord::Bot => Occupant::Bot,
            OccupantRecord::Anonymous => Occupant::Anonymous,
        };
        Self {
            occupant,
            left,
            timed_out,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }
    }
}
