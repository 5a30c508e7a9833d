//! A game as a record.

use super::{replay::AMERICAN, tag};
use crate::rules::{Game, checkers, chinese::Boards};

const LINE_WIDTH: usize = 79;

/// The record of a game: `tags`, then the tags that define its start, then its moves and `result`.
pub fn write(tags: &[(&str, String)], position: &Game, result: &str) -> String {
    let mut record = String::new();
    for (name, value) in tags.iter().chain(&defining_tags(position)) {
        record += &tag::write(name, value);
        record.push('\n');
    }
    let mut column = LINE_WIDTH;
    for word in numbered_moves(position).chain([result.to_owned()]) {
        let wraps = column + 1 + word.len() > LINE_WIDTH;
        record.push(if wraps { '\n' } else { ' ' });
        column = word.len() + if wraps { 0 } else { column + 1 };
        record += &word;
    }
    record + "\n"
}

fn defining_tags(position: &Game) -> Vec<(&'static str, String)> {
    match position {
        Game::Checkers(game) => {
            let mut tags = vec![("GameType", AMERICAN.to_owned())];
            if *game.start() != checkers::Position::START {
                tags.extend([("SetUp", "1".to_owned()), ("FEN", game.start().fen())]);
            }
            tags
        }
        Game::Chinese(game) => {
            let board = game.board();
            let mut tags = vec![
                ("Game", position.kind().name().to_owned()),
                ("Board", board.name().to_owned()),
                ("Players", game.players().to_string()),
                ("Pegs", game.pegs_each().to_string()),
            ];
            if !Boards::is_built_in(board) {
                tags.push(("BoardHash", board.hash().to_owned()));
            }
            tags
        }
    }
}

/// The moves, with a number before the first of each round.
fn numbered_moves(position: &Game) -> impl Iterator<Item = String> {
    let mut round = 0;
    let names = position.move_names().into_iter().enumerate();
    names.map(move |(ply, name)| {
        let mover = position.mover(ply);
        if ply > 0 && mover > position.mover(ply - 1) {
            return name;
        }
        round += 1;
        let dots = if ply == 0 && mover > 0 { "..." } else { "." };
        format!("{round}{dots} {name}")
    })
}
