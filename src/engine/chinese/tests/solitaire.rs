//! Openings, crossings and races, where only one side moves.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use crate::{
    engine::{
        Limits,
        chinese::{
            crossing,
            opening::{self, OpeningError, Wait},
        },
    },
    rules::chinese::{BoardKind, Boards, Game, Hole, Move, testing::*},
};

type Pegs = BTreeSet<Hole>;

/// Every position one move on, by the board's own lists.
fn successors(game: &Game, pegs: &Pegs, fixed: &[Hole]) -> Vec<Pegs> {
    let (board, mut found) = (game.board(), Vec::new());
    for &from in pegs {
        let taken = |hole: Hole| hole != from && pegs.contains(&hole) || fixed.contains(&hole);
        let (mut landed, mut next) = (vec![from], 0);
        while let Some(&here) = landed.get(next) {
            for &(over, to) in board.hops(here) {
                if taken(over) && !taken(to) && !landed.contains(&to) {
                    landed.push(to);
                }
            }
            next += 1;
        }
        let steps = board.neighbours(from).iter().filter(|&&to| !taken(to));
        found.extend(
            landed[1..]
                .iter()
                .chain(steps)
                .map(|&to| pegs ^ &Pegs::from([from, to])),
        );
    }
    found
}

fn home(game: &Game) -> Pegs {
    game.home(0).iter().copied().collect()
}

/// Where legal moves leave the first player's pegs.
fn replay(game: &Game, moves: &[Move], fixed: &[Hole]) -> Vec<Hole> {
    let play = |pegs: Pegs, &Move { from, to }: &Move| {
        let next = &pegs ^ &Pegs::from([from, to]);
        assert!(pegs.contains(&from) && successors(game, &pegs, fixed).contains(&next));
        next
    };
    moves.iter().fold(home(game), play).into_iter().collect()
}

fn best(game: &Game, depth: u32) -> Result<opening::Opening, OpeningError> {
    opening::best(game, depth, &AtomicBool::new(false))
}

#[test]
fn the_stars_best_openings_have_the_known_sums() {
    let game = start("star", 2);
    for (depth, sum) in (1..).zip([102.522_162, 99.286_001, 96.476_877, 93.012_775, 88.631_436]) {
        let found = best(&game, depth).unwrap();
        assert!(
            (found.start - 104.302_214).abs() < 1e-6 && (found.sum - sum).abs() < 1e-6,
            "{found:?}"
        );
        assert_eq!(found.moves.len(), depth as usize);
        assert_eq!(replay(&game, &found.moves, game.home(1)), found.pegs);
    }
}

#[test]
fn the_best_opening_equals_a_plain_search_of_every_sequence() {
    let globe = Game::new(board(BoardKind::Mesh, &globe(5, 4)), 2, None).unwrap();
    let lone_peg = Game::new(drawn(&rows(16, 16)).board().clone(), 2, Some(1)).unwrap();
    for (game, depth) in [(globe, 4), (drawn("1 1 . . . 2 2"), 9), (lone_peg, 20)] {
        let mut level = BTreeSet::from([home(&game)]);
        for _ in 0..depth {
            level = level
                .iter()
                .flat_map(|pegs| successors(&game, pegs, game.home(1)))
                .collect();
        }
        let lines = game.board().lines_to(game.goal(0));
        let sums = level
            .iter()
            .map(|pegs| pegs.iter().map(|&hole| lines[usize::from(hole)]).sum());
        let found = best(&game, depth).unwrap();
        assert!((found.sum - sums.fold(f64::MAX, f64::min)).abs() < 1e-4);
        assert_eq!(found.moves.len(), depth as usize);
        assert_eq!(replay(&game, &found.moves, game.home(1)), found.pegs);
    }
}

#[test]
fn an_opening_that_cannot_be_given_is_refused() {
    let game = start("star", 2);
    assert!(matches!(
        best(&game, 60),
        Err(OpeningError::TooDeep { largest: 7..=10 })
    ));
    assert_eq!(best(&game, 0), Err(OpeningError::NoMoves));
    assert_eq!(best(&drawn("1 1 2 2 ."), 2), Err(OpeningError::Blocked));
    assert_eq!(
        opening::best(&game, 7, &AtomicBool::new(true)),
        Err(OpeningError::Stopped)
    );
}

#[test]
fn discord_allows_five_moves_on_every_built_in_board() {
    for board in Boards::built_in().all() {
        assert!(
            opening::largest_depth(&start(board.name(), 2), Wait::Discord) >= 5,
            "{}",
            board.name()
        );
    }
}

#[test]
fn the_small_star_is_crossed_in_17_moves() {
    let game = start("small-star", 2);
    let moves = crossing::shortest(&game, &Limits::nodes(60_000), |_| {});
    assert_eq!(
        (moves.len(), replay(&game, &moves, &[]).as_slice()),
        (17, game.goal(0))
    );
}

#[test]
fn on_a_small_board_the_crossing_is_the_shortest_there_is() {
    for picture in [
        "1 1 . . . . 2 2",
        "1 1 . . .\n 1 . . . .\n  .   . 2 2\n   . . 2",
    ] {
        let game = drawn(picture);
        let goal: Pegs = game.goal(0).iter().copied().collect();
        let (mut level, mut least) = (BTreeSet::from([home(&game)]), 0);
        while !level.contains(&goal) {
            level = level
                .iter()
                .flat_map(|pegs| successors(&game, pegs, &[]))
                .collect();
            least += 1;
        }
        let moves = crossing::shortest(&game, &Limits::default(), |_| {});
        assert_eq!(
            (moves.len(), replay(&game, &moves, &[]).as_slice()),
            (least, game.goal(0))
        );
    }
}

#[test]
fn with_no_time_there_is_still_a_crossing() {
    for game in [start("star", 2), start("torus", 2), drawn(&rows(16, 16))] {
        let moves = crossing::shortest(&game, &Limits::nodes(0), |_| {});
        assert_eq!(replay(&game, &moves, &[]), game.goal(0));
    }
}
