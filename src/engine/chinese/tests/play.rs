//! Whole games, limits and draw offers.

use std::sync::atomic::Ordering;

use super::{options, play_out};
use crate::{
    engine::{DrawAnswer, Level, Limits, Verdict, chinese::Engine},
    rules::{
        Rules,
        chinese::{BoardKind, FinishRule, Game, testing::*},
    },
};

#[test]
fn every_level_finishes_its_games() {
    let engine = &mut Engine::new();
    let quads = Game::new(board(BoardKind::Mesh, &sheet(5, 5, true)), 2, None).unwrap();
    // The way to the goal first leads away from it.
    let bend = drawn("1 1   2 2\n .     .\n.       .\n . . . .\n. . . . .");
    for start in [
        start("small-star", 3),
        start("ring", 2),
        start("torus", 2),
        start("six-sphere", 3),
        quads,
        bend,
    ] {
        for (level, rule) in Level::ALL
            .into_iter()
            .flat_map(|level| FinishRule::ALL.map(|rule| (level, rule)))
        {
            let game = play_out(
                engine,
                start.restarted_under(rule),
                &options(level, 1000, 1),
                |_| None,
            );
            assert!(!game.finished().is_empty(), "{level} {rule:?}\n{game}");
        }
    }
}

#[test]
fn master_beats_medium_on_the_largest_board_and_among_many() {
    let (engine, medium) = (&mut Engine::new(), &mut Engine::new());
    let largest = Game::new(drawn(&rows(16, 16)).board().clone(), 2, Some(6)).unwrap();
    for start in [largest, start("star", 3)] {
        let rivals = |game: &Game| {
            (game.turn() != Some(1)).then(|| {
                medium
                    .think(game, &options(Level::Medium, 1000, 1))
                    .unwrap()
                    .best
            })
        };
        let game = play_out(engine, start, &options(Level::Master, 2000, 1), rivals);
        assert_eq!(game.finished(), [1], "\n{game}");
    }
}

#[test]
fn it_beats_someone_who_parks_pegs_in_its_goal() {
    let engine = &mut Engine::new();
    // The last leaves the tip empty and out of reach, so only the no-progress rule can end the game.
    for parked in ["m1", "m1 l1 l2", "l1 l2 k1 k3"] {
        let parker = |game: &Game| {
            let free = |hole| {
                !parked.contains(game.board().hole_name(hole))
                    || game.home(1).iter().all(|&h| h != hole)
            };
            let moves = game
                .legal_moves()
                .into_iter()
                .filter(|played| free(played.from));
            let opens_the_tip =
                |hole| parked.starts_with('l') && game.board().hole_name(hole) == "m1";
            (game.turn() == Some(1)).then(|| {
                moves
                    .max_by_key(|&m| (opens_the_tip(m.from), game.gain(m)))
                    .unwrap()
            })
        };
        let game = play_out(
            engine,
            start("small-star", 2),
            &options(Level::Master, 1000, 1),
            parker,
        );
        assert_eq!(game.places(), Some(vec![1, 2]), "{parked}\n{game}");
    }
}

#[test]
fn medium_starts_the_best_plan_of_three_moves() {
    let game = start("star", 2);
    let thought = Engine::new()
        .think(&game, &options(Level::Medium, 100_000, 1))
        .unwrap();
    assert_eq!(thought.depth, 3);
    // The best three moves leave 96.476877, which medium reaches if nobody is in its way.
    let mut game = game;
    let lines = game.board().lines_to(game.goal(0));
    for (depth, reply) in [(3, "n1-m5"), (2, "m5-n1"), (1, "n1-m5")] {
        let mut options = options(Level::Medium, 100_000, 1);
        options.limits.depth = Some(depth);
        game.play(Engine::new().think(&game, &options).unwrap().best)
            .unwrap();
        game = after(game, reply);
    }
    let sum: f64 = game
        .pegs(0)
        .iter()
        .map(|&hole| lines[usize::from(hole)])
        .sum();
    assert!((sum - 96.476_877).abs() < 1e-5, "{sum}");
}

#[test]
fn a_node_limit_gives_the_same_thought_every_time() {
    let game = after(start("ring", 2), "b1-c2 h1-g2");
    let [first, second] = [(); 2].map(|()| {
        Engine::new()
            .think(&game, &options(Level::Master, 5000, 7))
            .unwrap()
    });
    assert_eq!(
        (first.best, first.score, first.nodes),
        (second.best, second.score, second.nodes)
    );
    assert!((3000..5500).contains(&first.nodes), "{}", first.nodes);
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let (game, engine) = (start("sphere", 2), &mut Engine::new());
    for level in Level::ALL {
        let options = options(level, u64::MAX, 1);
        options.limits.stop.store(true, Ordering::Relaxed);
        let thought = engine.think(&game, &options).unwrap();
        assert!(
            game.legal_moves().contains(&thought.best) && thought.nodes < 2000,
            "{level}"
        );
    }
}

#[test]
fn a_forced_win_is_proved_for_both_sides() {
    let game = after(
        drawn("1 . . . . . 2"),
        "a1-a2 a7-a6 a2-a3 a6-a5 a3-a4 a5-a3 a4-a5 a3-a4 a5-a6",
    );
    let (engine, limits) = (&mut Engine::new(), &Limits::nodes(5000));
    let losing = engine.analyse(&game, limits).unwrap();
    assert_eq!((losing.verdict, losing.score), (Some(Verdict::Loss), -9998));
    assert_eq!(
        [0, 1].map(|bot| engine.judge_draw(&game, bot, limits)),
        [DrawAnswer::ProvedWin, DrawAnswer::ProvedLoss]
    );
    let game = after(game, "a4-a3");
    let winning = engine.analyse(&game, limits).unwrap();
    assert_eq!(
        (game.move_name(winning.best).as_str(), winning.score),
        ("a6-a7", 9999)
    );
    assert!(engine.analyse(&after(game, "a6-a7"), limits).is_none());
}

#[test]
fn in_the_race_the_score_counts_moves() {
    let meet = "a1-a2 a15-a14 a2-a3 a14-a13 a3-a4 a13-a12 a4-a5 a12-a11 a5-a6 a11-a10 a6-a7 a10-a9 a7-a8 a9-a7 a8-a9 a7-a8 a9-a10 a8-a7";
    let game = after(drawn("1 . . . . . . . . . . . . . 2"), meet);
    // Five moves against six, and the turn.
    assert_eq!(
        Engine::new()
            .analyse(&game, &Limits::nodes(5000))
            .unwrap()
            .score,
        150
    );
}

#[test]
fn with_the_no_progress_rule_about_to_end_the_game_the_side_behind_makes_progress() {
    let shuffle = "e5-d1 m5-n1 d1-e5 n1-m5 ".repeat(10);
    let game = after(
        after(start("star", 2), "d1-e5 n1-m5"),
        shuffle.trim_end().rsplit_once(' ').unwrap().0,
    );
    let mut next = game.clone();
    next.play(
        Engine::new()
            .analyse(&game, &Limits::nodes(5000))
            .unwrap()
            .best,
    )
    .unwrap();
    assert_eq!(next.moves_until_stall(), 40);
}

#[test]
fn draw_offers_follow_the_race() {
    let (engine, limits) = (&mut Engine::new(), &Limits::nodes(3000));
    let mut game = start("star", 2);
    assert_eq!(
        [0, 1].map(|bot| engine.judge_draw(&game, bot, limits)),
        [DrawAnswer::TooEarly; 2]
    );
    let idle = after(
        after(game.clone(), "d1-e5 n1-m5"),
        &"e5-d1 m5-n1 d1-e5 n1-m5 ".repeat(6),
    );
    assert_eq!(
        engine.judge_draw(&idle, 1, limits),
        DrawAnswer::GoingNowhere
    );

    for reply in ["n1-m5", "m5-n1"].iter().cycle().take(12) {
        game.play(engine.analyse(&game, limits).unwrap().best)
            .unwrap();
        game = after(game, reply);
    }
    assert_eq!(
        [0, 1].map(|bot| engine.judge_draw(&game, bot, limits)),
        [DrawAnswer::Ahead, DrawAnswer::Behind]
    );
    for level in Level::ALL {
        assert_eq!(
            engine.answer(&game, &options(level, 3000, 1)).unwrap().1,
            DrawAnswer::Ahead
        );
    }
}

#[test]
fn in_a_crowd_master_never_fills_a_rivals_goal_and_the_game_gets_a_winner() {
    let board = crate::rules::chinese::Boards::built_in()
        .get("small-star")
        .unwrap();
    let mut engine = Engine::new();
    for seed in 0..12 {
        let start = Game::new(board.clone(), 6, None).unwrap();
        let game = play_out(
            &mut engine,
            start,
            &options(Level::Master, 1500, seed),
            |_| None,
        );
        assert_eq!(
            game.finished().first().map(|&winner| winner as u8),
            game.movers().last().copied(),
            "seed {seed}:\n{game}"
        );
    }
}
