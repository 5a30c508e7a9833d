//! Whether to accept a draw.

use super::score::MAN;
use crate::{
    engine::{DrawAnswer, Verdict},
    rules::american::Game,
};

const AHEAD: i32 = MAN / 5;
const CLEARLY_BEHIND: i32 = -MAN * 3 / 4;
const DEAD_LEVEL: i32 = MAN / 25;
/// With at least this many pieces, a game is still in its opening.
const OPENING_PIECES: u32 = 19;
const ENDING_PIECES: u32 = 8;

/// The answer of a bot whose own score and verdict these are.
pub fn answer(game: &Game, score: i32, verdict: Option<Verdict>) -> DrawAnswer {
    match verdict {
        _ if game.claim().is_some() => DrawAnswer::Claimable,
        Some(Verdict::Win) => DrawAnswer::ProvedWin,
        Some(Verdict::Draw) => DrawAnswer::ProvedDraw,
        Some(Verdict::Loss) => DrawAnswer::ProvedLoss,
        None if score <= CLEARLY_BEHIND => DrawAnswer::Behind,
        None if score < AHEAD && is_going_nowhere(game, score) => DrawAnswer::GoingNowhere,
        None if score < MAN / 2 && game.position().count() >= OPENING_PIECES => {
            DrawAnswer::TooEarly
        }
        None if score >= AHEAD => DrawAnswer::Ahead,
        None => DrawAnswer::StillPlay,
    }
}

fn is_going_nowhere(game: &Game, score: i32) -> bool {
    let (position, idle) = (game.position(), game.reversible().len());
    if position.count() > ENDING_PIECES {
        return idle >= 24;
    }
    let only_kings = position.kings().count_ones() == position.count();
    // A set-up that looks level may be a problem with a deep win, so it is played for a while first.
    only_kings || idle >= 8 || (score <= DEAD_LEVEL && game.moves().len() >= 10)
}
