//! A table as it is stored: the set-up, the moves and, once over, the result.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Id;
use crate::{
    engine::Level,
    rules::{
        Game, MoveError, checkers,
        chinese::{self, Board, BoardData, Hole},
    },
    table::{
        Clock, First, Millis, Occupant, Offer, Outcome, Person, RatingChange, Seat, Stage, Table,
        TableId, Termination, Terms,
    },
};

#[derive(Serialize, Deserialize)]
pub struct TableRecord {
    id: TableId,
    pub guild: Id,
    channel: Id,
    setup: Setup,
    /// In the notation of records, with spaces between.
    moves: String,
    stage: StageRecord,
    seats: Vec<SeatRecord>,
    clock: Millis,
    level: Level,
    rated: bool,
    tournament: bool,
    first: String,
    watched: bool,
    starter: Option<Id>,
    can_post: bool,
    started: Millis,
    turn_started: Millis,
    credited_until: Millis,
    revision: u32,
    counter: u32,
    ballot_plies: usize,
    fixed_plies: usize,
    draw_offer: Option<OfferRecord>,
    undo_request: Option<OfferRecord>,
    taken_back: bool,
    pinged: bool,
    reminded: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Setup {
    /// The usual start has no FEN.
    Checkers { fen: Option<String> },
    ChineseCheckers {
        board: String,
        hash: String,
        players: usize,
        pegs: Option<usize>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StageRecord {
    Challenge {
        target: Option<PersonRecord>,
        rematch_of: Option<TableId>,
    },
    Lobby,
    Playing,
    /// `ratings` holds each seat's before and after.
    Finished {
        places: Option<Vec<usize>>,
        termination: String,
        ended: Millis,
        ratings: Vec<[i32; 2]>,
    },
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    id: Id,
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

/// Why a well-formed record makes no table.
#[derive(Debug, thiserror::Error)]
pub enum Unsound {
    #[error("its board is missing or damaged")]
    Board,
    #[error("its set-up is wrong: {0}")]
    Fen(#[from] checkers::FenError),
    #[error("its set-up is wrong: {0}")]
    Setup(#[from] chinese::SetupError),
    #[error("one of its moves is illegal: {0}")]
    Move(#[from] MoveError),
    #[error("its {0} makes no sense")]
    Field(&'static str),
}

impl TableRecord {
    /// `table` must be live or finished: closed ones are not kept.
    pub fn of(table: &Table) -> Self {
        let offer = |offer: &Offer| OfferRecord {
            id: offer.id,
            by: offer.by,
            agreed: offer.agreed.clone(),
        };
        Self {
            id: table.id,
            guild: Id(table.guild),
            channel: Id(table.channel),
            setup: match &table.game {
                Game::Checkers(game) => Setup::Checkers {
                    fen: table.is_set_up().then(|| game.start().fen()),
                },
                Game::Chinese(game) => Setup::ChineseCheckers {
                    board: game.board().name().to_owned(),
                    hash: game.board().hash().to_owned(),
                    players: game.players(),
                    pegs: game.custom_pegs(),
                },
            },
            moves: table.game.move_names().join(" "),
            stage: StageRecord::of(&table.stage),
            seats: table.seats.iter().map(SeatRecord::of).collect(),
            clock: table.terms.clock.0,
            level: table.terms.level,
            rated: table.terms.rated,
            tournament: table.terms.tournament,
            first: table.terms.first.name().to_owned(),
            watched: table.watched,
            starter: table.starter.map(Id),
            can_post: table.can_post,
            started: table.started,
            turn_started: table.turn_started,
            credited_until: table.credited_until,
            revision: table.revision,
            counter: table.counter,
            ballot_plies: table.ballot_plies,
            fixed_plies: table.fixed_plies,
            draw_offer: table.draw_offer.as_ref().map(offer),
            undo_request: table.undo_request.as_ref().map(offer),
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

    pub fn restore(self, board: Option<Arc<Board>>) -> Result<Table, Unsound> {
        let mut position = match self.setup {
            Setup::Checkers { fen } => Game::Checkers(checkers::Game::new(
                fen.map_or(Ok(checkers::Position::START), |fen| {
                    checkers::Position::from_fen(&fen)
                })?,
            )),
            Setup::ChineseCheckers { players, pegs, .. } => Game::Chinese(chinese::Game::new(
                board.ok_or(Unsound::Board)?,
                players,
                pegs,
            )?),
        };
        self.moves
            .split_whitespace()
            .try_for_each(|name| position.play_typed(name))?;
        let offer = |OfferRecord { id, by, agreed }| Offer { id, by, agreed };
        let table = Table {
            id: self.id,
            guild: self.guild.0,
            channel: self.channel.0,
            terms: Terms {
                clock: Clock(self.clock),
                level: self.level,
                rated: self.rated,
                tournament: self.tournament,
                first: First::named(&self.first).ok_or(Unsound::Field("first player"))?,
            },
            stage: self.stage.restore()?,
            seats: self.seats.into_iter().map(Seat::from).collect(),
            game: position,
            watched: self.watched,
            starter: self.starter.map(|id| id.0),
            can_post: self.can_post,
            started: self.started,
            turn_started: self.turn_started,
            credited_until: self.credited_until,
            revision: self.revision,
            counter: self.counter,
            ballot_plies: self.ballot_plies,
            fixed_plies: self.fixed_plies,
            draw_offer: self.draw_offer.map(offer),
            undo_request: self.undo_request.map(offer),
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
            Stage::Lobby | Stage::Closed(_) => Self::Lobby,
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
            Self::Lobby => Stage::Lobby,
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
            id: Id(person.id),
            name: person.name.clone(),
        }
    }
}

impl From<PersonRecord> for Person {
    fn from(record: PersonRecord) -> Self {
        Self {
            id: record.id.0,
            name: record.name,
        }
    }
}

impl SeatRecord {
    fn of(seat: &Seat) -> Self {
        let Seat {
            left,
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
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }
    }
}

/// A board as it was derived, so that no change to a reader alters an old game.
#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    names: Vec<String>,
    points: Vec<[f64; 3]>,
    steps: Vec<[Hole; 2]>,
    hops: Vec<[Hole; 3]>,
    homes: Vec<Vec<Hole>>,
    faces: Vec<Vec<Hole>>,
    poles: Option<[Hole; 2]>,
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        let BoardData {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        } = board.data().clone();
        Self {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        }
    }
}

impl From<BoardRecord> for BoardData {
    fn from(
        BoardRecord {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        }: BoardRecord,
    ) -> Self {
        Self {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        }
    }
}
