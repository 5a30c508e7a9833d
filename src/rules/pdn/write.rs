//! A game as a record.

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
    for word in numbered_moves(game).chain([result.to_owned()]) {
        let wraps = column + 1 + word.len() > LINE_WIDTH;
        record.push(if wraps { '\n' } else { ' ' });
        column = word.len() + if wraps { 0 } else { column + 1 };
        record += &word;
    }
    record + "\n"
}

/// The moves, with a number before the first of each round.
fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let mut round = 0;
    let names = game.move_names().into_iter().enumerate();
    names.map(move |(ply, name)| {
        let mover = game.mover(ply);
        if ply > 0 && mover > game.mover(ply - 1) {
            return name;
        }
        round += 1;
        let dots = if ply == 0 && mover > 0 { "..." } else { "." };
        format!("{round}{dots} {name}")
    })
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
