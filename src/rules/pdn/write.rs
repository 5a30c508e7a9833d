//! A game as a record.

use std::ops::Range;

use super::tag;
use crate::rules::{Game, GameKind, checkers::Variant};

const LINE_WIDTH: usize = 79;

/// The record of a game: `tags`, then the tags that define its start, then its moves and `result`.
pub fn write(tags: &[(&str, String)], game: &Game, result: &str) -> String {
    let mut record = String::new();
    for (name, value) in tags.iter().chain(&game.defining_tags()) {
        record += &tag::write(name, value);
        record.push('\n');
    }
    let mut column = LINE_WIDTH;
    for word in numbered(game, 0..game.plies())
        .into_iter()
        .chain([result.to_owned()])
    {
        let wraps = column + 1 + word.len() > LINE_WIDTH;
        record.push(if wraps { '\n' } else { ' ' });
        column = word.len() + if wraps { 0 } else { column + 1 };
        record += &word;
    }
    record + "\n"
}

/// The moves at `plies`, with a number before the first of them and the first of each round: `3... 18x11`, `4. 8x15`.
pub fn numbered(game: &Game, plies: Range<usize>) -> Vec<String> {
    let (mut round, mut written) = (0, Vec::new());
    for (ply, played) in game.moves().into_iter().enumerate().take(plies.end) {
        let mover = game.mover(ply);
        let opens = ply == 0 || mover <= game.mover(ply - 1);
        round += usize::from(opens);
        if ply >= plies.start {
            let name = game.move_name(played);
            written.push(match opens && (ply > 0 || mover == 0) {
                true => format!("{round}. {name}"),
                false if ply == plies.start => format!("{round}... {name}"),
                false => name,
            });
        }
    }
    written
}

/// The tag that names a player.
pub fn player_tag(game: &Game, player: usize) -> &'static str {
    match game {
        Game::Checkers(game) if player == game.variant().white().index() => "White",
        Game::Checkers(_) => "Black",
        Game::Chinese(_) => [
            "Player1", "Player2", "Player3", "Player4", "Player5", "Player6",
        ][player],
    }
}

/// The `Places` tag, in a kind of game whose records have one.
pub fn places_tag(kind: GameKind, places: &[usize]) -> Option<(&'static str, String)> {
    let places: Vec<String> = places.iter().map(usize::to_string).collect();
    match kind {
        GameKind::Checkers => None,
        GameKind::ChineseCheckers => Some(("Places", places.join(" "))),
    }
}

/// The `Result` tag's value. Only a finished game between two has one other than `*`.
pub fn result(variant: Option<Variant>, places: Option<&[usize]>) -> &'static str {
    let [won, lost, drawn] = variant.unwrap_or_default().row().results;
    match places {
        Some([1, 2]) => won,
        Some([2, 1]) => lost,
        Some([1, 1]) => drawn,
        _ => "*",
    }
}

/// The `Termination` of a game drawn by a claim on the count of king moves.
pub fn king_moves_termination(variant: Variant) -> &'static str {
    if variant.row().game_type == Variant::American.row().game_type {
        "forty-moves"
    } else {
        "king-moves"
    }
}
