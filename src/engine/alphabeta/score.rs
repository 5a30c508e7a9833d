//! The scale that searches count in.

use crate::engine::{Verdict, thought::WON};

/// An extra man. Finer than the reported 100, because level positions differ by very little.
pub const MAN: i32 = 400;
/// The opponent has no move. A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this are proofs, never estimates.
pub const PROVED: i32 = WIN - 1000;
pub const INFINITE: i32 = WIN + 1;

/// On the scale where a man is 100.
pub fn reported(score: i32) -> i32 {
    match verdict(score) {
        Some(_) => score - score.signum() * (WIN - WON),
        None => score * 100 / MAN,
    }
}

pub fn verdict(score: i32) -> Option<Verdict> {
    match score {
        _ if score > PROVED => Some(Verdict::Win),
        _ if score < -PROVED => Some(Verdict::Loss),
        _ => None,
    }
}

/// The same proof seen from `plies` earlier. Estimates do not change.
#[inline(always)]
pub fn earlier(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVED {
        score - score.signum() * plies
    } else {
        score
    }
}
