//! The engine's opinion as the page draws it: the bar for one position, and the graph of a game.

use serde::Serialize;

use super::text::unmarked_among;
use crate::{
    engine::review::{Analysis, PROVED, Severity, chance, share_beaten},
    rules::Game,
    view::{Language, advice, words},
};

/// The evaluation bar.
#[derive(Serialize)]
pub struct Gauge {
    /// Each player's part of it, in percent.
    shares: Vec<u8>,
    /// The leader's lead. Empty among three or more.
    lead: String,
    said: String,
}

#[derive(Serialize)]
pub struct Graph {
    /// For each player, in percent after each number of plies.
    prospects: Vec<Vec<u8>>,
    marks: Vec<Mark>,
}

#[derive(Serialize)]
struct Mark {
    ply: usize,
    kind: &'static str,
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}

impl Gauge {
    /// From every player's `prospects`. `score` is for the side to move.
    pub fn new(language: Language, game: &Game, score: Option<i32>, prospects: Vec<f32>) -> Self {
        let whole = prospects.iter().sum::<f32>().max(f32::EPSILON);
        let is_won = game.places().is_some_and(|places| places[0] != places[1]);
        let lead = match score.map(i32::abs) {
            _ if game.players() > 2 => String::new(),
            Some(size @ ..PROVED) => words::decimal(language, f64::from(size) / 100.0, 1),
            None if !is_won => "=".to_owned(),
            _ => "★".to_owned(),
        };
        let said = score.map(|score| advice::assessment(language, game, score));
        Self {
            shares: prospects.iter().map(|it| percent(it / whole)).collect(),
            lead,
            said: unmarked_among(&[], &said.unwrap_or_default()),
        }
    }

    /// From the result, or else from `score`. That speaks only for the side to move, so the others count alike.
    pub fn of(language: Language, game: &Game, score: Option<i32>) -> Option<Self> {
        let prospects = match game.places() {
            Some(places) => Vec::from_iter(places.iter().map(|it| share_beaten(*it, &places))),
            None => {
                let own = chance(game.kind(), score?);
                let share = |seat| {
                    if Some(seat) == game.turn() {
                        own
                    } else {
                        1.0 - own
                    }
                };
                (0..game.players()).map(share).collect()
            }
        };
        Some(Self::new(language, game, score, prospects))
    }
}

impl Graph {
    pub fn of(analysis: &Analysis) -> Self {
        let marks = analysis.mistakes.iter().map(|mistake| Mark {
            ply: mistake.ply,
            kind: match mistake.severity {
                Severity::Mistake => "mistake",
                Severity::Blunder => "blunder",
            },
        });
        let line = |line: &Vec<f32>| line.iter().copied().map(percent).collect();
        Self {
            prospects: analysis.prospects.iter().map(line).collect(),
            marks: marks.collect(),
        }
    }
}
