//! Everyone meets everyone, by the circle method.

use super::{Tournament, step::Draw};

/// One seat stays put, and in an odd field is empty. The others sit on a circle that turns one place each round.
///
/// Sides alternate along the circle, so everyone has each as often as the other, give or take one game.
pub(super) fn draw(tournament: &Tournament) -> Draw {
    let (entrants, round) = (tournament.entrants.len(), tournament.rounds.len());
    let circle = entrants.next_multiple_of(2) - 1;
    let meeting = |step: usize| {
        let (pair, swapped) = match step {
            0 => ([round, circle], round % 2 == 1),
            _ => (
                [(round + step) % circle, (round + circle - step) % circle],
                step.is_multiple_of(2),
            ),
        };
        let pair = if swapped { [pair[1], pair[0]] } else { pair };
        pair.map(|seat| (seat < entrants).then_some(seat))
    };
    Draw::of(tournament, (0..=circle / 2).map(meeting))
}
