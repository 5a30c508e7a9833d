//! Moves, turns and the ends of games.

use fastrand::Rng;

use crate::rules::{
    Rules,
    chinese::{testing::*, *},
    pdn,
};

fn reach(game: &Game, name: &str) -> Vec<String> {
    let board = game.board();
    let reach = game.reach(board.hole_named(name).unwrap());
    reach
        .into_iter()
        .map(|hole| board.hole_name(hole).into())
        .collect()
}

#[test]
fn perft_matches_the_known_counts() {
    let counts = [
        ("star", 2, 4, 115_600),
        ("star", 3, 4, 66_640),
        ("star", 4, 4, 39_601),
        ("star", 6, 4, 40_189),
        ("small-star", 2, 4, 32_400),
        ("diamond", 2, 3, 4648),
        ("ring", 2, 4, 50_176),
        ("sphere", 2, 3, 83_400),
        ("torus", 2, 3, 52_404),
    ];
    for (board, players, depth, count) in counts {
        assert_eq!(
            start(board, players).perft(depth),
            count,
            "{board} for {players}"
        );
    }
}

#[test]
fn a_chain_may_stop_anywhere_and_is_drawn_by_its_shortest_way() {
    let game = after(start("star", 2), "c3-e7 n1-m5 e7-f7 m5-l5");
    assert_eq!(reach(&game, "a1"), ["c3", "e7", "e9", "g7"]);
    let route = game.route(game.read_move("a1-g7").unwrap());
    let route = route.iter().map(|&hole| game.board().hole_name(hole));
    assert_eq!(route.collect::<Vec<_>>(), ["a1", "c3", "e7", "g7"]);
}

/// Tries every chain, with the moving peg lifted.
fn can_hop(game: &Game, start: Hole, here: Hole, to: Hole, visited: &mut Vec<Hole>) -> bool {
    let taken = |hole: Hole| hole != start && game.owner(hole).is_some();
    visited.push(here);
    here == to
        || game
            .board()
            .data()
            .hops
            .iter()
            .any(|&[from, over, landing]| {
                from == here
                    && taken(over)
                    && !taken(landing)
                    && !visited.contains(&landing)
                    && can_hop(game, start, landing, to, visited)
            })
}

#[test]
fn the_legal_moves_are_those_that_a_separate_test_allows() {
    for (board, players) in [("small-star", 6), ("sphere", 2), ("ring", 2)] {
        let (mut game, mut rng) = (start(board, players), Rng::with_seed(1));
        while game.moves().len() < 40 && wander(&mut game, &mut rng) {
            let Some(mover) = game.turn() else { break };
            let holes = game.board().holes();
            let pairs = game
                .pegs(mover)
                .into_iter()
                .flat_map(|from| holes.clone().map(move |to| Move { from, to }));
            let legal = |&Move { from, to }: &Move| {
                game.owner(to).is_none()
                    && (game.board().neighbours(from).contains(&to)
                        || can_hop(&game, from, from, to, &mut Vec::new()))
            };
            assert_eq!(
                game.legal_moves(),
                pairs.filter(legal).collect::<Vec<_>>(),
                "\n{game}"
            );
        }
    }
}

#[test]
fn a_player_with_no_move_is_skipped() {
    let game = after(drawn("1 1 . . 2 2"), "a2-a3 a6-a4 a3-a2 a5-a3");
    assert_eq!(game.turn(), Some(1));
    assert_eq!(after(game, "a4-a5").movers(), [0, 1, 0, 1, 1]);
}

#[test]
fn one_own_peg_in_a_full_goal_finishes() {
    let game = after(drawn("1 1 . . . 2 2"), "a1-a3 a6-a5 a2-a4 a7-a6");
    assert_eq!(
        after(game.clone(), "a3-a2 a5-a3 a4-a5 a3-a1").places(),
        Some(vec![2, 1])
    );
    let over = after(game, "a3-a2 a5-a3 a4-a5 a3-a4 a5-a7");
    assert_eq!(
        (over.places(), over.stalled(), over.legal_moves()),
        (Some(vec![1, 2]), false, vec![])
    );
    assert_eq!(over.read_move("a2-a3"), Err(MoveError::GameOver));
}

#[test]
fn under_most_a_full_goal_finishes_only_with_more_than_half_of_the_pegs() {
    let needed = [1, 2, 6, 7, 10].map(|holes| FinishRule::Most.pegs_needed(holes));
    assert_eq!(needed, [1, 2, 4, 4, 6]);
    let trick = |rule| after(start("torus", 2).restarted_under(rule), TORUS_TRICK);
    assert_eq!(trick(FinishRule::One).places(), Some(vec![1, 2]));
    assert_eq!(trick(FinishRule::Most).turn(), Some(1));
    assert_eq!(trick(FinishRule::Most).after(5).turn(), Some(1));
    let line = drawn("1 1 . . . 2 2").restarted_under(FinishRule::Most);
    let half = after(
        line,
        "a1-a3 a6-a5 a2-a4 a7-a6 a3-a2 a5-a3 a4-a5 a3-a4 a5-a7",
    );
    assert!(half.to_string().ends_with("2 1") && half.finished().is_empty());

    // Whole games, in which goals fill with every mixture of pegs.
    let mut shared = 0;
    for seed in 0..6 {
        let mut game = start("small-star", 6).restarted_under(FinishRule::Most);
        let mut rng = Rng::with_seed(seed);
        let mut unfinished = Vec::from_iter(0..6);
        while wander(&mut game, &mut rng) {
            unfinished.retain(|&player| {
                let owners = game
                    .goal(player)
                    .iter()
                    .filter_map(|&hole| game.owner(hole));
                let (full, own) = (
                    owners.clone().count() == 6,
                    owners.filter(|&p| p == player).count(),
                );
                shared += usize::from(full && (4..6).contains(&own));
                assert_eq!(
                    game.finished().contains(&player),
                    full && own >= 4,
                    "\n{game}"
                );
                !game.finished().contains(&player)
            });
        }
    }
    assert!(shared > 0);
}

#[test]
fn a_record_is_replayed_by_its_finish_tag() {
    let read = |text: &str| pdn::read(text, &Boards::built_in(), None).next().unwrap();
    let game = after(
        start("torus", 2).restarted_under(FinishRule::Most),
        TORUS_TRICK,
    );
    let record = pdn::write(&[], &crate::rules::Game::Chinese(game), "*");
    let tag = "[Finish \"most\"]\n";
    for (written, turn) in [(tag, Some(1)), ("[Finish \"one\"]\n", None), ("", None)] {
        let replayed = read(&record.replace(tag, written)).unwrap();
        assert_eq!(replayed.game.turn(), turn, "{written}");
    }
    let unknown = read(&record.replace("most", "all"));
    assert!(matches!(unknown, Err(pdn::GameError::UnknownFinish)));
}

#[test]
fn a_move_can_finish_another_player() {
    let game = after(
        drawn("1 1 . . . 2 2"),
        "a2-a3 a6-a5 a3-a4 a7-a6 a1-a2 a5-a3 a4-a5 a6-a4 a5-a6 a4-a5 a2-a1",
    );
    assert_eq!(game.to_string(), "a  1 . 2 . 2 1 .");
    assert_eq!(after(game, "a5-a7").places(), Some(vec![1, 2]));
}

#[test]
fn forty_moves_without_progress_end_the_game_by_distance() {
    let shuffle = "e5-d1 m5-n1 d1-e5 n1-m5 ".repeat(10);
    let (most, last) = shuffle.trim_end().rsplit_once(' ').unwrap();
    let game = after(after(start("star", 2), "d1-e5 n1-m5"), most);
    assert_eq!((game.moves_until_stall(), game.places()), (1, None));
    assert_eq!(after(game.clone(), last).places(), Some(vec![1, 1]));
    assert_eq!(game.standings(), [1, 2]);
    assert!(after(game.clone(), last).stalled());
    assert_eq!(after(game, "o1-m7").moves_until_stall(), 40);
}

#[test]
fn the_others_play_on_after_a_finish_and_every_game_ends() {
    for (players, seed) in [(3, 1), (4, 2), (6, 3)] {
        let (mut game, mut rng) = (start("small-star", players), Rng::with_seed(seed));
        while wander(&mut game, &mut rng) {
            assert!(
                game.turn()
                    .is_none_or(|mover| !game.finished().contains(&mover))
            );
        }
        let places = game.places().unwrap();
        assert!(!game.finished().is_empty());
        assert!(
            (1..)
                .zip(game.finished())
                .all(|(place, &player)| places[player] == place)
        );
    }
}

#[test]
fn a_move_is_read_as_people_type_it() {
    let game = after(start("star", 2), "c3-e7 n1-m5 e7-f7 m5-l5");
    for typed in [
        "a1-g7",
        " A1 G7 ",
        "a1g7",
        "a1–g7",
        "a1 to g7",
        "from a1 -> g7!",
        "a1xg7",
        "a1-c3-e7-g7",
        "a1-c3 c3-e7 e7-g7",
        "a1-c3-a1-c3-e7-g7",
        "ａ１　ｇ７",
    ] {
        assert_eq!(
            game.read_move(typed)
                .map(|read| game.move_name(read))
                .as_deref(),
            Ok("a1-g7"),
            "{typed}"
        );
    }
}

#[test]
fn a_chain_is_checked_at_every_hole() {
    use HopFault::{NotInLine, NothingBetween, Step, Taken};
    let game = after(start("star", 2), "c3-e7 n1-m5 e7-f7 m5-l5");
    for (typed, from, to, fault) in [
        ("a1-q1-g7", "a1", "q1", Taken),
        ("a1-c3-e7-f7", "e7", "f7", Taken),
        ("a1-c3-e7-e8", "e7", "e8", Step),
        ("d3-e7-g7", "d3", "e7", Step),
        ("a1-c3-e7-e9-c3", "e7", "e9", NothingBetween),
        ("a1-e7-g7", "a1", "e7", NotInLine),
        ("a1-a1-c3", "a1", "a1", NotInLine),
    ] {
        let (from, to) = (from.to_owned(), to.to_owned());
        assert_eq!(
            game.read_move(typed),
            Err(MoveError::BadHop { from, to, fault }),
            "{typed}"
        );
    }
    assert_eq!(
        game.read_move("a1-c3-a1"),
        Err(MoveError::SameHole("a1".into()))
    );
    assert_eq!(
        game.read_move("q1-a1-e5"),
        Err(MoveError::NotYours("q1".into()))
    );
    let record = "[Game \"chinese-checkers\"] 1. c1-q1-a1-e5 *";
    assert!(
        pdn::read(record, &Boards::built_in(), None)
            .next()
            .unwrap()
            .is_err()
    );
}

#[test]
fn the_route_of_every_legal_move_can_be_typed() {
    for board in ["star", "sphere", "torus"] {
        let (mut game, mut rng) = (start(board, 2), Rng::with_seed(1));
        while game.moves().len() < 20 && wander(&mut game, &mut rng) {
            for legal in game.legal_moves() {
                let route = game.route(legal).into_iter();
                let names: Vec<&str> = route.map(|hole| game.board().hole_name(hole)).collect();
                assert_eq!(game.read_move(&names.join("-")), Ok(legal));
            }
        }
    }
}

#[test]
fn a_refusal_names_its_cause_and_never_repeats_the_text() {
    let game = start("star", 2);
    for (typed, cause) in [
        ("@everyone", r#"Unreadable { example: "c3-e9" }"#),
        ("11-15", "Unreadable"),
        ("d1", "Unreadable"),
        ("é1-ü2", "Unreadable"),
        ("d1-e99999999999", "Unreadable"),
        ("d1-E14", r#"NoSuchHole("e14")"#),
        ("e7-f7", r#"NoPeg("e7")"#),
        ("n1-m5", r#"NotYours("n1")"#),
        ("d1-d1", r#"SameHole("d1")"#),
        ("a1-e5", r#"Blocked("a1")"#),
        (
            "d1-d2",
            r#"Taken { from: "d1", to: "d2", reach: ["e5", "e6"] }"#,
        ),
        (
            "d1-f5",
            r#"OutOfReach { from: "d1", to: "f5", reach: ["e5", "e6"] }"#,
        ),
    ] {
        let refusal = format!("{:?}", game.read_move(typed).unwrap_err());
        assert!(refusal.starts_with(cause), "{typed}: {refusal}");
    }
    let mut refused = game.clone();
    assert!(refused.play(Move { from: 6, to: 255 }).is_err() && refused.moves().is_empty());
}

#[test]
fn a_game_prints_as_its_picture() {
    let game = after(drawn("  1\n . .\n. . .\n . .\n  2"), "a1-b2");
    assert_eq!(
        game.to_string(),
        "a    .\nb   . 1\nc  . . .\nd   . .\ne    2"
    );
}

#[test]
fn a_game_made_from_the_homes_of_another_plays_alike() {
    let star = start("star", 2).board().clone();
    let resized = Game::new(star, 2, Some(15)).unwrap();
    for mut game in [
        start("star", 3),
        start("star", 6),
        start("torus", 2),
        resized,
    ] {
        let mut copy =
            Game::with_homes(game.board().clone(), &game.homes(), &game.goals()).unwrap();
        for game in [&mut game, &mut copy] {
            let mut rng = Rng::with_seed(1);
            assert!((0..12).all(|_| wander(game, &mut rng)));
        }
        let seen = |game: &Game| (game.to_string(), game.standings(), game.custom_pegs());
        assert_eq!(seen(&copy), seen(&game));
    }
}

#[test]
fn a_game_keeps_homes_that_nobody_would_be_given_today() {
    let six = start("star", 6);
    let (homes, goals) = (&six.homes()[1..3], &six.goals()[1..3]);
    let mut game = Game::with_homes(six.board().clone(), homes, goals).unwrap();
    wander(&mut game, &mut Rng::with_seed(1));
    let again = game.restarted();
    assert_eq!([again.pegs(0), again.pegs(1)], homes);
    assert_eq!(again.goals(), goals);
}

#[test]
fn unsound_homes_are_refused_with_the_cause() {
    let board = drawn("1 . . 2").board().clone();
    type Sets<'a> = &'a [&'a [Hole]];
    let cases: [(Sets, Sets, &str); 9] = [
        (&[], &[], "two to six players"),
        (&[&[0], &[3]], &[&[3]], "two to six players"),
        (&[&[], &[]], &[&[], &[]], "empty"),
        (&[&[0], &[3]], &[&[3], &[0, 1]], "differ in size"),
        (&[&[0], &[4]], &[&[4], &[0]], "does not have"),
        (&[&[0], &[0]], &[&[3], &[2]], "overlap"),
        (&[&[0], &[1]], &[&[3], &[3]], "overlap"),
        (&[&[0], &[3]], &[&[0], &[3]], "overlap"),
        (&[&[0, 1], &[2, 3]], &[&[2, 3], &[0, 1]], "first move"),
    ];
    let owned = |sets: Sets| Vec::from_iter(sets.iter().map(|set| set.to_vec()));
    for (homes, goals, cause) in cases {
        let refusal = Game::with_homes(board.clone(), &owned(homes), &owned(goals)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{homes:?}: {refusal}");
    }
}
