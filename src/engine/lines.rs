//! Lines of play: what the engine expects to follow a move.

use super::{Bots, Limits};
use crate::rules::{Game, GameKind, Move};

/// A line that is in the middle of an exchange goes on for at most this many more plies.
const EXCHANGE_PLIES: usize = 6;

/// How hard a position is studied for someone who waits: a fraction of a second. It counts nodes and not time, so that
/// on a busy machine the answer comes later and no worse.
pub fn study_nodes(kind: GameKind) -> u64 {
    match kind {
        GameKind::Checkers => 220_000,
        GameKind::ChineseCheckers => 45_000,
    }
}

/// `game` after some legal moves.
pub fn played(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &next in moves {
        game.play(next).expect("the line is legal");
    }
    game
}

/// `line`, with the engine's moves after it until it has `plies` and no jump is due, or the game is over.
pub fn extend(
    bots: &mut Bots,
    game: &Game,
    mut line: Vec<Move>,
    plies: usize,
    limits: &Limits,
) -> Vec<Move> {
    let mut game = played(game, &line);
    while (line.len() < plies || game.must_jump() && line.len() < plies + EXCHANGE_PLIES)
        && let Some(thought) = bots.analyse(&game, limits)
    {
        game.play(thought.best).expect("the engine's move is legal");
        line.push(thought.best);
    }
    line
}

/// How many plies show what a move leads to: a few moves each, or one round in a crowd.
pub fn telling_plies(game: &Game) -> usize {
    match game.kind() {
        GameKind::Checkers => 6,
        GameKind::ChineseCheckers => 4.max(game.players() + 1),
    }
}

/// The move that goes furthest, and the first of equals.
pub fn longest_hop(game: &Game) -> Option<Move> {
    (game.legal_moves().into_iter()).min_by_key(|&legal| -game.gain(legal))
}
