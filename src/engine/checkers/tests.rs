use std::sync::atomic::Ordering;

use super::*;
use crate::{
    engine::{
        DrawAnswer, Level, Limits, Options, Plan, Verdict,
        alphabeta::{Tables, network::Network},
        testing::options,
    },
    rules::american::{BALLOTS, Game, Position, Side, ballot},
};

const START: &str = "B:W21-32:B1-12";

fn engine() -> Engine {
    Engine::new(Endgames::for_tests())
}

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(fen).unwrap());
    for name in moves.split_whitespace() {
        game.play(game.position().read_move(name).unwrap()).unwrap();
    }
    game
}

/// Plays on until somebody has won or could claim a draw.
fn play_out(
    engine: &mut Engine,
    mut game: Game,
    levels: [Level; 2],
    nodes: u64,
    seed: u64,
) -> Game {
    while game.claim().is_none()
        && let Some(thought) = engine.think(
            &game,
            &options(levels[game.position().turn().index()], nodes, seed),
        )
    {
        game.play(thought.best).unwrap();
    }
    game
}

#[test]
fn a_finished_game_has_no_move() {
    for level in Level::ALL {
        assert!(
            engine()
                .answer(&game("B:W8,11:B4", ""), &options(level, 100, 1))
                .is_none()
        );
    }
}

#[test]
fn master_gives_one_man_to_take_two_and_beginner_does_not_see_it() {
    let (shot, mut engine) = (game("W:W9,14,27,28,31:B5,7,12,18,19", ""), engine());
    let mut choice = |level| {
        engine
            .think(&shot, &options(level, 5000, 1))
            .unwrap()
            .best
            .to_string()
    };
    assert_eq!(choice(Level::Master), "27-23");
    assert_ne!(choice(Level::Beginner), "27-23");
}

#[test]
fn master_wins_a_known_ending_by_the_shortest_way() {
    let won = play_out(
        &mut engine(),
        game("B:W11:B2,4", ""),
        [Level::Master; 2],
        100,
        1,
    );
    assert_eq!((won.winner(), won.moves().len()), (Some(Side::First), 61));
}

#[test]
fn master_turns_an_extra_king_into_a_win_without_the_tables_for_it() {
    let won = play_out(
        &mut engine(),
        game("B:WK28,K32,K27:BK1,K2,K3,K4", ""),
        [Level::Master; 2],
        20_000,
        1,
    );
    assert_eq!(won.winner(), Some(Side::First));
}

#[test]
fn a_level_beats_the_one_two_below() {
    let mut engine = engine();
    for levels in Level::ALL.windows(3) {
        let games = (0..6).map(|seed| {
            play_out(
                &mut engine,
                game(START, ""),
                [levels[0], levels[2]],
                3000,
                seed,
            )
        });
        let lead: i32 = games
            .filter_map(|game| game.winner())
            .map(|side| [-1, 1][side.index()])
            .sum();
        assert!(lead >= 2, "{} leads {} by {lead}", levels[2], levels[0]);
    }
}

#[test]
fn every_level_knows_the_verdict_of_the_tables() {
    let mut engine = engine();
    for level in Level::ALL {
        for (fen, verdict, answer) in [
            ("B:W11:B2,4", Verdict::Win, DrawAnswer::ProvedWin),
            ("B:WK32:BK1", Verdict::Draw, DrawAnswer::ProvedDraw),
            ("W:WK32:BK1,K2", Verdict::Loss, DrawAnswer::ProvedLoss),
        ] {
            let (thought, given) = engine
                .answer(&game(fen, ""), &options(level, 100, 1))
                .unwrap();
            assert_eq!(
                (thought.verdict, given),
                (Some(verdict), answer),
                "{level} in {fen}"
            );
        }
    }
}

#[test]
fn a_proof_by_search_alone_agrees_with_the_tables() {
    let (tables, mut blind) = (Endgames::for_tests(), Engine::new(Endgames::new("")));
    let (mut random, mut proofs) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..200 {
        let [a, b, c] =
            [(); 3].map(|()| format!("{}{}", ["", "K"][random.usize(..2)], random.u8(1..=32)));
        let Ok(position) =
            Position::from_fen(&format!("{}:W{a}:B{b},{c}", ["B", "W"][random.usize(..2)]))
        else {
            continue;
        };
        let thought = blind.analyse(&Game::new(position), &Limits::nodes(3000));
        if let Some(thought) = thought.filter(|thought| thought.verdict.is_some()) {
            let exact = tables.probe(&position).unwrap();
            assert_eq!(thought.verdict, score::verdict(exact), "{position:?}");
            assert!(
                thought.score.abs() <= score::reported(exact).abs() && thought.score.abs() > 5000
            );
            proofs += 1;
        }
    }
    assert!(proofs > 20);
}

#[test]
fn an_offer_is_answered_for_the_bot_whoever_is_to_move() {
    let mut engine = engine();
    let shuffle = "4-8 32-28 8-4 28-32 ".repeat(2);
    for (fen, moves, bot, answer) in [
        (START, "", Side::Second, DrawAnswer::TooEarly),
        (
            START,
            "11-15 23-19 8-11",
            Side::Second,
            DrawAnswer::TooEarly,
        ),
        ("B:W21-32:B1-8", "", Side::Second, DrawAnswer::Ahead),
        ("B:W21-32:B1-8", "", Side::First, DrawAnswer::Behind),
        ("B:W11:B2,4", "", Side::Second, DrawAnswer::ProvedLoss),
        ("B:W25-32:B1-8", "", Side::First, DrawAnswer::StillPlay),
        (
            "B:WK27,K28,K32:BK1,K5,K6",
            "",
            Side::First,
            DrawAnswer::GoingNowhere,
        ),
        (
            "B:W21,22,25,26,29,30,K32:B1,2,3,5,6,7,9,10,K4",
            &shuffle,
            Side::First,
            DrawAnswer::Claimable,
        ),
    ] {
        assert_eq!(
            engine.judge_draw(&game(fen, moves), bot.index(), &Limits::nodes(20_000)),
            answer,
            "{fen} {moves}"
        );
    }
}

#[test]
fn a_search_keeps_to_its_limits_and_repeats_itself() {
    let start = game(START, "11-15");
    let [first, second] = [(); 2].map(|()| engine().analyse(&start, &Limits::nodes(5000)).unwrap());
    assert_eq!(
        (first.best, first.score, first.nodes),
        (second.best, second.score, second.nodes)
    );
    assert!((5000..5100).contains(&first.nodes));
    let shallow = Limits {
        depth: Some(3),
        ..Limits::default()
    };
    assert_eq!(engine().analyse(&start, &shallow).unwrap().depth, 3);
    let stopped = Limits::default();
    stopped.stop.store(true, Ordering::Relaxed);
    assert!(engine().analyse(&start, &stopped).unwrap().nodes < 1000);
}

#[test]
fn a_forced_move_is_played_at_once_but_analysed_in_full() {
    let (forced, mut engine) = (game(START, "11-15 22-18"), engine());
    assert!(
        engine
            .think(&forced, &options(Level::Master, 20_000, 1))
            .unwrap()
            .nodes
            < 1000
    );
    assert!(
        engine
            .analyse(&forced, &Limits::nodes(20_000))
            .unwrap()
            .nodes
            >= 20_000
    );
}

#[test]
fn the_book_varies_the_first_move_and_knows_every_ballot() {
    let mut engine = engine();
    let booked = |seed| Options {
        book: true,
        ..options(Level::Expert, 100, seed)
    };
    let firsts = (0..40).map(|seed| engine.think(&game(START, ""), &booked(seed)).unwrap().best);
    assert!(firsts.collect::<std::collections::HashSet<_>>().len() >= 3);
    for (index, name) in BALLOTS.iter().enumerate() {
        let mut opened = game(START, "");
        ballot(index)
            .into_iter()
            .for_each(|played| opened.play(played).unwrap());
        assert_eq!(
            engine.think(&opened, &booked(1)).unwrap().nodes,
            0,
            "{name}"
        );
        assert_ne!(
            engine
                .think(&opened, &options(Level::Master, 100, 1))
                .unwrap()
                .nodes,
            0
        );
    }
}

#[test]
fn any_crowded_set_up_gets_a_legal_move() {
    let (mut engine, mut random) = (engine(), fastrand::Rng::with_seed(1));
    for seed in 0..300 {
        let [red, white, gaps, kings] =
            [(); 4].map(|()| random.u64(..) & crate::rules::american::bits::BOARD);
        let game = Game::new(Position::from_sets(
            red & !(white & gaps),
            white & !red,
            kings,
            Side::First,
        ));
        let level = Level::ALL[seed as usize % 6];
        let best = engine
            .answer(&game, &options(level, 500, seed))
            .map(|(thought, _)| thought.best);
        assert_eq!(
            best.is_some_and(|best| game.position().legal_moves().contains(&best)),
            game.winner().is_none()
        );
    }
}

#[test]
fn without_tables_it_knows_that_four_kings_beat_three() {
    let (mut engine, mut random) = (engine(), fastrand::Rng::with_seed(1));
    let placings = std::iter::repeat_with(|| {
        let mut squares: Vec<u8> = (1..=32).collect();
        random.shuffle(&mut squares);
        let set = |squares: &[u8]| {
            squares
                .iter()
                .copied()
                .map(crate::rules::american::bits::bit)
                .sum()
        };
        Position::from_sets(set(&squares[..4]), set(&squares[4..7]), !0, Side::First)
    });
    let quiet = placings.filter(|it| it.jumpers() == 0 && it.passed().jumpers() == 0);
    let score = |position| {
        engine
            .analyse(&Game::new(position), &Limits::nodes(2000))
            .unwrap()
            .score
    };
    let scores: Vec<i32> = quiet.take(40).map(score).collect();
    assert!(
        scores.iter().filter(|&&score| score >= 150).count() >= 34,
        "{scores:?}"
    );
}

#[test]
fn the_network_fits_its_layers_and_scores_alike_on_any_processor() {
    Network::check(bot::WEIGHTS, Position::START);
}

#[test]
fn training_repeats_itself_and_changes_with_the_seed() {
    let trained = |seed| {
        train(
            &Endgames::for_tests(),
            None,
            Plan {
                seed,
                positions: 200,
                nodes: 100,
            },
            &mut |_, _| (),
        )
    };
    let first = trained(1);
    assert!(first == trained(1) && first != trained(2));
}

#[test]
fn every_puzzle_starts_with_a_choice_and_ends_with_the_solver_ahead() {
    let is_hard = |puzzle: &&puzzles::Puzzle| puzzle.difficulty == puzzles::Difficulty::Hard;
    assert!(puzzles::all().len() >= 3000 && puzzles::all().iter().filter(is_hard).count() >= 600);
    for puzzle in puzzles::all() {
        assert!(
            puzzle.position.legal_moves().len() >= 4 && puzzle.line.len() % 2 == 1,
            "{puzzle}"
        );
        let end = puzzle
            .line
            .iter()
            .fold(puzzle.position, |position, played| position.after(played));
        assert!(
            end.is_over() || end.own().count_ones() < end.theirs().count_ones(),
            "{puzzle}"
        );
    }
}

#[test]
fn mining_repeats_itself_and_finds_what_the_engine_would_play() {
    let order = puzzles::Order {
        seed: 1,
        count: 1,
        hard: 0,
        nodes: 10_000,
    };
    let [first, second] =
        [(); 2].map(|()| puzzles::mine(&Endgames::for_tests(), Vec::new(), order, &mut || ()));
    assert_eq!(first, second);
    let thought = engine()
        .analyse(&Game::new(first[0].position), &Limits::nodes(50_000))
        .unwrap();
    assert_eq!(thought.best, first[0].line[0]);
}
