//! Telling when a review would be advice on a running game.

use crate::rules::Game;

/// So many plies from the start are in countless old games, and in every book.
const COMMON_PLIES: usize = 4;

/// Whether analysing `reviewed` would advise on one of `running`: it passes through where that stands, by whatever
/// moves or set-up, or it stops on the way there.
///
/// Sharing the first moves is chance. While a running game has made no others, only a record that starts or ends just
/// where it stands is taken for it, and after a single move none is.
pub fn gives_away(reviewed: &Game, running: &[Game]) -> bool {
    let seen = fingerprints(reviewed);
    let (start, end) = (seen[0], seen[seen.len() - 1]);
    running.iter().any(|running| {
        let (now, reached) = (running.fingerprint(), fingerprints(running));
        let (common, own) = reached.split_at(reached.len().min(1 + COMMON_PLIES));
        if common.contains(&now) {
            !common.iter().take(2).any(|&first| first == now) && [start, end].contains(&now)
        } else {
            seen.contains(&now) || own.contains(&end) && !common.contains(&end)
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{chinese::Boards, pdn};

    const OLD: &str = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20";

    #[test]
    fn a_shared_opening_is_chance_and_a_shared_game_is_not() {
        let boards = Boards::built_in();
        let game = |text| pdn::read(text, &boards, None).next().unwrap().unwrap().game;
        let after_two = r#"[FEN "B:W19,21,22,24-32:B1-10,12,15"] 8-11"#;
        for (running, reviewed, refused) in [
            ("[Event \"a\"] *", OLD, false),
            ("11-15", OLD, false),
            ("11-15", "11-15", false),
            ("11-15 23-19", OLD, false),
            ("11-15 23-19 8-11 22-17", OLD, false),
            ("11-15 22-18 15x22 25x18 8-11 29-25", OLD, false),
            (OLD, "11-15", false),
            (OLD, "11-15 23-19 8-11 22-17 4-8 25-22", false),
            ("11-15 23-19", "11-15 23-19", true),
            ("11-15 23-19", after_two, true),
            ("11-15 23-19 8-11 22-17 4-8", OLD, true),
            (OLD, "11-15 23-19 8-11 22-17 4-8", true),
        ] {
            let found = gives_away(&game(reviewed), &[game(running)]);
            assert_eq!(found, refused, "{reviewed} during {running}");
        }
    }
}
