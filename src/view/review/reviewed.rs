//! A game to step through, with its players and how it ended.

use super::{shown_name, tagged_name};
use crate::{
    rules::{Game, pdn},
    table::{Seat, Table},
    view::{Language, ending, say, touch, words},
};

/// It holds no wording, so readers of any language can share one.
#[derive(Clone, Debug)]
pub struct Reviewed {
    pub game: Game,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Table(Box<Table>),
    Record {
        names: Vec<String>,
        places: Option<Vec<usize>>,
    },
}

impl Reviewed {
    pub fn of_table(table: Table) -> Self {
        Self {
            game: table.game.clone(),
            origin: Origin::Table(Box::new(table)),
        }
    }

    pub fn of_record(record: pdn::Record) -> Self {
        let names = (0..record.game.players()).map(|player| tagged_name(&record, player));
        Self {
            origin: Origin::Record {
                names: names.collect(),
                places: record.places(),
            },
            game: record.game,
        }
    }

    /// Empty for a record.
    pub(super) fn seats(&self) -> &[Seat] {
        match &self.origin {
            Origin::Table(table) => &table.seats,
            Origin::Record { .. } => &[],
        }
    }

    /// A player's name as plain text. Empty if a record gives none.
    pub(super) fn name(&self, language: Language, seat: usize) -> String {
        match &self.origin {
            Origin::Table(table) => touch::player_name(language, table, seat),
            Origin::Record { names, .. } => names[seat].clone(),
        }
    }

    pub(super) fn line_up(&self, language: Language) -> String {
        let discipline = self.game.discipline();
        let player = |seat| match &self.origin {
            Origin::Table(table) => words::player(language, table, seat),
            Origin::Record { names, .. } => {
                let name = shown_name(language, discipline, seat, &names[seat]);
                format!("{} {name}", words::badge(discipline, seat))
            }
        };
        Vec::from_iter((0..self.game.players()).map(player)).join("  ")
    }

    pub(super) fn result(&self, language: Language) -> String {
        let told = match &self.origin {
            Origin::Table(table) => (table.outcome()).map(|end| ending::of(language, table, end)),
            Origin::Record { places, names } => {
                (places.as_ref()).map(|places| placings(language, &self.game, places, names))
            }
        };
        told.unwrap_or_else(|| say!(language, "review-no-result"))
    }
}

/// A result. It goes by the sides, but for a winner of two who has one of the `names`.
pub(super) fn placings(
    language: Language,
    game: &Game,
    places: &[usize],
    names: &[String],
) -> String {
    let side = |player| words::side(game.discipline(), player);
    match places {
        [first, second] if first == second => say!(language, "review-drawn"),
        [first, second] => {
            let winner = usize::from(second < first);
            let name = names.get(winner).map_or("", String::as_str);
            let who = if name.is_empty() || names[0] == names[1] {
                "side"
            } else {
                "player"
            };
            let player = shown_name(language, game.discipline(), winner, name);
            say!(
                language,
                "review-won",
                who = who,
                player = player,
                side = side(winner)
            )
        }
        _ => {
            let mut players = Vec::from_iter(0..places.len());
            players.sort_by_key(|&player| places[player]);
            let placed = players.into_iter().map(|player| {
                let (place, side) = (places[player], side(player));
                say!(language, "review-place", place = place, side = side)
            });
            let places = words::series(language, &placed.collect::<Vec<_>>());
            say!(language, "review-places", places = places)
        }
    }
}
