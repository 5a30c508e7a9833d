//! Telling when a review would be advice on a running game.

use std::collections::HashSet;

use crate::rules::Game;

/// Whether analysing `reviewed` would advise on one of `running`: it passes through where that stands, by whatever
/// moves or set-up, or it stops on the way there. The usual start is in every game, so it gives nothing away.
pub fn gives_away(reviewed: &Game, running: &[Game]) -> bool {
    let seen = fingerprints(reviewed);
    running.iter().any(|running| {
        let reached: HashSet<u32> = fingerprints(running).into_iter().skip(1).collect();
        !reached.is_empty()
            && (seen.contains(&running.fingerprint())
                || seen.last().is_some_and(|end| reached.contains(end)))
    })
}

/// Of every position of a game, the start first.
fn fingerprints(game: &Game) -> Vec<u32> {
    let mut replayed = game.after(0);
    let start = replayed.fingerprint();
    let later = game
        .moves()
        .into_iter()
        .map_while(|played| replayed.play(played).ok().map(|()| replayed.fingerprint()));
    [start].into_iter().chain(later).collect()
}
