//! Whether to accept a draw.

use super::{Board, Played, score::MAN};
use crate::engine::{DrawAnswer, Verdict};

const AHEAD: i32 = MAN / 5;
const CLEARLY_BEHIND: i32 = -MAN * 3 / 4;
const DEAD_LEVEL: i32 = MAN / 25;
const ENDING_PIECES: u32 = 8;

/// The answer of a bot whose own score and verdict these are.
pub fn answer<B: Board>(game: &B::Game, score: i32, verdict: Option<Verdict>) -> DrawAnswer {
    match verdict {
        _ if game.is_claimable() => DrawAnswer::Claimable,
        Some(Verdict::Win) => DrawAnswer::ProvedWin,
        Some(Verdict::Draw) => DrawAnswer::ProvedDraw,
        Some(Verdict::Loss) => DrawAnswer::ProvedLoss,
        None if score <= CLEARLY_BEHIND => DrawAnswer::Behind,
        None if score < AHEAD && is_going_nowhere::<B>(game, score) => DrawAnswer::GoingNowhere,
        None if score < MAN / 2 && is_opening(game.position()) => DrawAnswer::TooEarly,
        None if score >= AHEAD => DrawAnswer::Ahead,
        None => DrawAnswer::StillPlay,
    }
}

/// Whether about four fifths of the pieces are still there.
fn is_opening(position: &impl Board) -> bool {
    position.count() >= 2 * position.men() * 4 / 5
}

fn is_going_nowhere<B: Board>(game: &B::Game, score: i32) -> bool {
    let (position, idle) = (game.position(), game.reversible().len());
    if position.count() > ENDING_PIECES {
        return idle >= 24.min(position.dead_plies() / 2);
    }
    let only_kings = position.kings().count_ones() == position.count();
    // A set-up that looks level may be a problem with a deep win, so it is played for a while first.
    only_kings || idle >= 8 || (score <= DEAD_LEVEL && game.plies() >= 10)
}
