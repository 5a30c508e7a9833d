//! The built-in boards, stored data, and other numbers of pegs.

use crate::rules::chinese::{testing::*, *};

fn names(board: &Board, holes: &[Hole]) -> String {
    let names: Vec<&str> = holes.iter().map(|&hole| board.hole_name(hole)).collect();
    names.join(" ")
}

fn with_pegs(board: &str, pegs: usize) -> Result<Game, SetupError> {
    Game::new(start(board, 2).board().clone(), 2, Some(pegs))
}

fn players(asked: usize, seats: &[usize]) -> SetupError {
    SetupError::Players {
        asked,
        seats: seats.to_vec(),
        fitting: Vec::new(),
    }
}

/// Records and stored games name boards by these hashes.
#[test]
fn the_built_in_boards_never_change() {
    let found: Vec<String> = (Boards::built_in().all().iter())
        .map(|board| {
            let BoardData {
                steps, hops, homes, ..
            } = board.data();
            let counts = [board.len(), steps.len(), hops.len(), homes[0].len()];
            format!(
                "{} {counts:?} {:?} {}",
                board.name(),
                board.player_counts(),
                board.hash()
            )
        })
        .collect();
    assert_eq!(
        found,
        [
            "star [121, 312, 534, 10] [2, 3, 4, 6] fb9f1a7fbba757a6",
            "small-star [73, 180, 294, 6] [2, 3, 4, 6] 2dfe1c446c550f5e",
            "diamond [81, 208, 350, 10] [2] e22b0ad5663d7719",
            "ring [44, 96, 128, 7] [2] 85948fbb9aa8c3c8",
            "sphere [92, 270, 600, 11] [2] 0aca8591fe703d68",
            "six-sphere [92, 270, 600, 6] [2, 3, 4, 6] 323211f80ec35ca7",
            "torus [96, 288, 576, 7] [2] d7c9a5ddab5ec268",
        ]
    );
}

#[test]
fn data_that_went_through_json_gives_the_same_board() {
    for board in Boards::built_in().all() {
        let mut data = board.data().clone();
        data.points = serde_json::from_str(&serde_json::to_string(&data.points).unwrap()).unwrap();
        assert_eq!(Board::new("copy", data).unwrap().hash(), board.hash());
    }
}

#[test]
fn damaged_data_is_refused() {
    let damages: [fn(&mut BoardData); 12] = [
        |data| data.names[1] = "a1".into(),
        |data| data.names[1] = "@everyone".into(),
        |data| data.points.truncate(3),
        |data| data.points[0][1] = f64::NAN,
        |data| data.steps[0] = [0, 200],
        |data| data.steps.push([4, 4]),
        |data| data.hops.truncate(7),
        |data| data.homes[0][1] = data.homes[0][0],
        |data| data.faces[0] = vec![0, 1, 50],
        |data| data.faces.clear(),
        |data| data.poles = None,
        |data| data.poles = Some([3, 3]),
    ];
    for (number, damage) in damages.into_iter().enumerate() {
        let mut data = start("sphere", 2).board().data().clone();
        damage(&mut data);
        assert!(
            matches!(Board::new("x", data), Err(BoardError::Damaged(_))),
            "damage {number}"
        );
    }
}

#[test]
fn the_catalogue_finds_boards_in_any_case_and_refuses_a_taken_name() {
    let mut boards = Boards::built_in();
    let ring = || start("ring", 2).board().data().clone();
    assert_eq!(
        boards.add(Board::new("STAR", ring()).unwrap()),
        Err(BoardError::NameTaken)
    );
    boards.add(Board::new("Doughnut", ring()).unwrap()).unwrap();
    assert!(!Boards::is_built_in(&boards.get(" doughNUT").unwrap()));
    assert!(Boards::is_built_in(&boards.get("Ring").unwrap()));
    assert!(!Boards::is_built_in(&Board::new("star", ring()).unwrap()));
    assert_eq!(
        Board::new("two\nlines", ring()).unwrap_err(),
        BoardError::BadName
    );
}

#[test]
fn every_seat_on_six_sphere_is_as_good_as_any_other() {
    let game = start("six-sphere", 6);
    for turn in 1..6 {
        let moved = |seat: usize| (game.home(seat), game.home((seat + turn) % 6));
        let sets: Vec<_> = (0..6).map(moved).collect();
        assert_eq!(game.board().symmetries(&sets, 1).len(), 1, "by {turn}");
    }
    let steps = game.board().steps_from(game.home(0));
    let away = |seat: usize| game.home(seat).iter().map(|&h| steps[usize::from(h)]).min();
    assert_eq!((0..6).max_by_key(|&seat| away(seat)), Some(3));
}

#[test]
fn the_rings_of_the_sphere_are_numbered_round_its_axis() {
    let game = start("sphere", 2);
    let board = game.board();
    for ring in ['b', 'c', 'd', 'g', 'h', 'i'] {
        let holes: Vec<Hole> = board
            .holes()
            .filter(|&h| board.hole_name(h).starts_with(ring))
            .collect();
        assert!(
            holes
                .windows(2)
                .all(|pair| board.neighbours(pair[0]).contains(&pair[1])),
            "ring {ring}"
        );
    }
}

#[test]
fn other_pegs_grow_from_the_tips_and_mirror_each_other() {
    let homes = |board, pegs| {
        let game = with_pegs(board, pegs).unwrap();
        [0, 1].map(|player| names(game.board(), game.home(player)))
    };
    assert_eq!(homes("star", 1), ["a1", "q1"]);
    assert_eq!(homes("star", 4), ["a1 b1 b2 c1", "o3 p1 p2 q1"]);
    assert!(homes("star", 15)[0].ends_with("d4 e5 e6 e7 e8 e9"));
    assert_eq!(homes("ring", 2), ["a1 a2", "i3 i4"]);
    assert_eq!(homes("sphere", 1), ["a1", "j1"]);
}

#[test]
fn both_sides_are_equal_with_any_number_of_pegs() {
    for board in Boards::built_in().all() {
        for pegs in 1..=board.most_pegs() {
            let game = with_pegs(board.name(), pegs).unwrap();
            let choices = |player| {
                game.home(player)
                    .iter()
                    .map(|&h| game.reach(h).len())
                    .sum::<usize>()
            };
            assert_eq!(game.pegs_each(), pegs);
            assert_eq!(
                (game.distance(0), choices(0)),
                (game.distance(1), choices(1)),
                "{} {pegs}",
                board.name()
            );
        }
    }
}

#[test]
fn the_boards_own_number_of_pegs_gives_its_own_homes() {
    let game = with_pegs("sphere", 11).unwrap();
    assert_eq!(
        (game.custom_pegs(), game.home(0)),
        (None, start("sphere", 2).home(0))
    );
    assert!(Game::new(start("star", 2).board().clone(), 6, Some(10)).is_ok());
}

#[test]
fn a_set_up_that_the_board_cannot_hold_is_refused() {
    let refusal = |board, players, pegs| {
        Game::new(start(board, 2).board().clone(), players, pegs).unwrap_err()
    };
    assert_eq!(refusal("star", 5, None), players(5, &[2, 3, 4, 6]));
    assert_eq!(refusal("ring", 3, None), players(3, &[2]));
    assert_eq!(refusal("star", 2, Some(25)), SetupError::Pegs(24));
    assert_eq!(refusal("star", 2, Some(0)), SetupError::Pegs(24));
    assert_eq!(refusal("star", 3, Some(6)), SetupError::PegsNeedTwoPlayers);
    let close = drawn(". . . . . . 1 2 . . . . . . .");
    assert_eq!(
        Game::new(close.board().clone(), 2, Some(3)).unwrap_err(),
        SetupError::HomesOverlap(3)
    );
}
