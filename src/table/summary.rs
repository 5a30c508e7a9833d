//! A game as a list shows it.

use super::{ChannelId, GuildId, Millis, Occupant, Stage, Table, TableId, UserId};
use crate::{engine::Level, rules::Discipline};

/// What can be told of a table without replaying its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: TableId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub discipline: Discipline,
    /// The board's name, in a game that has a choice of boards.
    pub board: Option<String>,
    pub players: usize,
    pub stage: Stage,
    /// Whether it is a tournament's game.
    pub paired: bool,
    /// By seat.
    pub occupants: Vec<Occupant>,
    /// `None` for `level:auto`.
    pub level: Option<Level>,
    pub started: Millis,
    /// The people who have neither finished nor left.
    pub playing: Vec<UserId>,
    /// The person to move, if the game runs and it is not a bot's turn.
    pub mover: Option<UserId>,
    /// When the mover's time runs out.
    pub deadline: Millis,
}

impl Summary {
    pub fn of(table: &Table) -> Self {
        let seats = table.still_playing().into_iter();
        Self {
            id: table.id,
            guild: table.guild,
            channel: table.channel,
            discipline: table.game.discipline(),
            board: table.game.board_name().map(str::to_owned),
            players: table.game.players(),
            stage: table.stage.clone(),
            paired: table.pairing.is_some(),
            occupants: table
                .seats
                .iter()
                .map(|seat| seat.occupant.clone())
                .collect(),
            level: table.terms.fixed_level(),
            started: table.started,
            playing: seats.filter_map(|seat| table.seats[seat].user()).collect(),
            mover: table.mover(),
            deadline: table.deadline(),
        }
    }

    /// The `Result` tag of its record.
    pub fn result(&self) -> &'static str {
        self.stage.result(self.discipline)
    }
}
