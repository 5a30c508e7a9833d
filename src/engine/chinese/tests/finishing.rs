//! The bots under both finishing rules, and the losses that they must see coming.

use fastrand::Rng;

use super::{options, play_out};
use crate::{
    engine::{DrawAnswer, Level, Limits, chinese::Engine},
    rules::{
        Rules,
        chinese::{FinishRule, Game, Move, testing::*},
    },
};

fn played(game: &Game, legal: Move) -> Game {
    let mut next = game.clone();
    next.play(legal).unwrap();
    next
}

/// By the rules alone: the moves that finish a rival, or let the next player finish.
fn fatal_moves(game: &Game) -> Vec<Move> {
    let (mover, before) = (game.turn(), game.finished().len());
    let finisher = |game: &Game| game.finished().get(before).copied();
    let mut moves = game.legal_moves();
    moves.retain(|&legal| {
        let next = played(game, legal);
        match (finisher(&next), next.turn()) {
            (Some(finisher), _) => Some(finisher) != mover,
            (None, Some(rival)) if Some(rival) != mover => {
                let open = next
                    .goal(rival)
                    .iter()
                    .filter(|&&hole| next.owner(hole).is_none());
                let wins = |reply: &Move| {
                    next.goal(rival).contains(&reply.to)
                        && finisher(&played(&next, *reply)) == Some(rival)
                };
                open.count() == 1 && next.legal_moves().iter().any(wins)
            }
            (None, _) => false,
        }
    });
    moves
}

#[test]
fn no_level_above_beginner_walks_into_a_finish_however_little_it_thinks() {
    let (engine, mut rng) = (&mut Engine::new(), Rng::with_seed(1));
    let trap = after(start("torus", 2), "a1-c1 g12-e21 b2-c6");
    assert!(!fatal_moves(&trap).is_empty());
    let mut positions = vec![trap];
    for rule in FinishRule::ALL {
        for (board, players) in [
            ("ring", 2),
            ("small-star", 2),
            ("small-star", 3),
            ("small-star", 6),
        ] {
            let enough = positions.len() + 4;
            while positions.len() < enough {
                let mut game = start(board, players).restarted_under(rule);
                while positions.len() < enough && wander(&mut game, &mut rng) {
                    if (1..game.legal_moves().len()).contains(&fatal_moves(&game).len()) {
                        positions.push(game.clone());
                    }
                }
            }
        }
    }
    for game in positions {
        let fatal = fatal_moves(&game);
        for level in Level::ALL
            .into_iter()
            .filter(|&level| level > Level::Beginner)
        {
            let best = engine
                .think(&game, &options(level, 1, rng.u64(..)))
                .unwrap()
                .best;
            assert!(
                !fatal.contains(&best),
                "{level} {}\n{game}",
                game.move_name(best)
            );
        }
    }
}

#[test]
fn no_level_above_beginner_walks_into_a_loss_by_the_no_progress_rule() {
    // The first player loses unless they make progress now.
    let opening = after(start("star", 2), "d1-e5 n1-m5 e5-d1 m5-l5");
    let shuffle = "d1-e5 l5-m5 e5-d1 m5-l5 ".repeat(9) + "d1-e5 l5-m5";
    let game = after(opening, &shuffle);
    assert_eq!(game.moves_until_stall(), 2);
    for level in Level::ALL
        .into_iter()
        .filter(|&level| level > Level::Beginner)
    {
        let thought = Engine::new().think(&game, &options(level, 1, 1)).unwrap();
        assert_eq!(
            played(&game, thought.best).moves_until_stall(),
            40,
            "{level}"
        );
    }
}

#[test]
fn a_goal_with_too_few_own_pegs_is_no_win_under_most() {
    let (engine, limits) = (&mut Engine::new(), &Limits::nodes(2000));
    let (all_but_one, last) = TORUS_TRICK.rsplit_once(' ').unwrap();
    let [one, most] =
        FinishRule::ALL.map(|rule| after(start("torus", 2).restarted_under(rule), all_but_one));
    assert!(after(one.clone(), last).turn().is_none());
    // One engine, whose caches must keep the rules apart.
    for _ in 0..2 {
        assert_eq!(engine.analyse(&one, limits).unwrap().score, 9999);
        assert_eq!(engine.judge_draw(&one, 1, limits), DrawAnswer::ProvedLoss);
        assert_eq!(engine.analyse(&most, limits).unwrap().verdict, None);
        assert_eq!(engine.judge_draw(&most, 1, limits), DrawAnswer::TooEarly);
    }
}

#[test]
fn every_level_beats_a_blocker_under_most() {
    let engine = &mut Engine::new();
    // Of six pegs, two leave room for a finish, and with three or five only the no-progress rule ends the game.
    for (parked, level) in [2, 3, 5]
        .into_iter()
        .flat_map(|parked| Level::ALL.map(|level| (parked, level)))
    {
        let start = start("small-star", 2).restarted_under(FinishRule::Most);
        let staying = start.home(1)[6 - parked..].to_vec();
        let blocker = |game: &Game| {
            let moves = game.legal_moves().into_iter();
            let best =
                moves.max_by_key(|&legal| (!staying.contains(&legal.from), game.gain(legal)));
            best.filter(|_| game.turn() == Some(1))
        };
        let game = play_out(engine, start, &options(level, 300, 1), blocker);
        assert_eq!(game.places(), Some(vec![1, 2]), "{level} {parked}\n{game}");
    }
}
