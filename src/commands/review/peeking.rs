//! Telling when a review would be advice on a running game.

use std::collections::HashSet;

use crate::{
    engine::lines::played,
    rules::{Game, Move},
    view::Problem,
};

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

/// The positions about which someone gets no advice: where each of their running games stands, where it has stood since
/// its first moves, and where it could stand next. The first two positions of a game are everybody's.
pub struct OffLimits(HashSet<u32>);

impl OffLimits {
    pub fn of(running: &[Game]) -> Self {
        let mut positions = HashSet::new();
        for game in running.iter().filter(|game| game.plies() > 1) {
            let mut reached = marks(game, likeness);
            positions.extend(reached.split_off(game.plies().min(1 + COMMON_PLIES)));
            for next in successors(game) {
                positions.insert(likeness(&next));
                // In Chinese checkers there are thousands of positions two plies on.
                if game.variant().is_some() && game.plies() > COMMON_PLIES {
                    positions.extend(successors(&next).map(|later| likeness(&later)));
                }
            }
        }
        Self(positions)
    }

    pub fn has(&self, game: &Game) -> bool {
        self.0.contains(&likeness(game))
    }

    /// Refuses a position that is off limits.
    pub fn check(&self, game: &Game) -> Result<(), Problem> {
        match self.has(game) {
            true => Err(Problem::OwnRunningPosition),
            false => Ok(()),
        }
    }

    /// Ends a line from `game` before any move that would be made in a position that is off limits.
    pub fn cut(&self, game: &Game, line: &mut Vec<Move>) {
        let guarded = (1..line.len()).find(|&plies| self.has(&played(game, &line[..plies])));
        line.truncate(guarded.unwrap_or(line.len()));
    }
}

fn successors(game: &Game) -> impl Iterator<Item = Game> {
    (game.legal_moves().into_iter()).map(|legal| played(game, &[legal]))
}

/// A fingerprint that a position shares with the same one with the colours swapped.
fn likeness(game: &Game) -> u32 {
    match game {
        Game::Checkers(game) => game.position().as_first().fingerprint(),
        Game::Chinese(_) => game.fingerprint(),
    }
}

fn fingerprints(game: &Game) -> Vec<u32> {
    marks(game, |game| game.fingerprint())
}

/// Of every position of a game, the start first.
fn marks(game: &Game, mark: fn(&Game) -> u32) -> Vec<u32> {
    let mut replayed = game.after(0);
    let start = mark(&replayed);
    let later = game
        .moves()
        .into_iter()
        .map_while(|played| replayed.play(played).ok().map(|()| mark(&replayed)));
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
