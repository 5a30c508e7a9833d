//! Move generation, the evaluation and its training.

use fastrand::Rng;

use crate::{
    engine::chinese::{
        contest::Contest,
        graph::{Graph, Occupancy},
        set::Set,
        strategy::{Phase, evaluated_lead},
        tables::{MOVE, Situation, Tables},
        train::{Company, Plan, train},
        weights::Weights,
    },
    rules::chinese::{BoardKind, Game, testing::*},
};

#[test]
fn bitsets_give_the_same_moves_as_the_rules() {
    // Poles of seven neighbours, and of four with triangles round them, make hops that no grid has.
    let meshes = [globe(7, 4), globe(4, 5), globe(5, 5)]
        .map(|text| Game::new(board(BoardKind::Mesh, &text), 2, None).unwrap());
    for mut game in [start("star", 6), start("sphere", 2), drawn(&rows(16, 16))]
        .into_iter()
        .chain(meshes)
    {
        let (graph, mut rng) = (Graph::<2>::new(game.board()), Rng::with_seed(1));
        let mut occupancy = Occupancy::new(&graph, Set::EMPTY);
        while game.moves().len() < 100 && wander(&mut game, &mut rng) {
            let taken: Set<2> = game
                .board()
                .holes()
                .filter(|&hole| game.owner(hole).is_some())
                .collect();
            occupancy.set(taken);
            for from in taken.holes() {
                assert_eq!(
                    occupancy.reach(from).holes().collect::<Vec<_>>(),
                    game.reach(from),
                    "\n{game}"
                );
            }
        }
    }
}

#[test]
fn the_fields_give_each_moves_change_of_the_evaluation() {
    let (mut game, mut rng) = (start("small-star", 2), Rng::with_seed(2));
    let tables = Tables::<1>::new(&game, Weights::for_players(2));
    for _ in 0..30 {
        let mover = game.turn().unwrap();
        let before = Situation::new(&game, &tables, mover);
        let contest = Contest::new(&before);
        let field = contest.field(&before, 0);
        for played in game.legal_moves() {
            let mut next = game.clone();
            next.play(played).unwrap();
            let after = Situation::new(&next, &tables, mover);
            let change = field.change(&contest.rows(0, played.from)[0], played.from, played.to);
            assert_eq!(
                change,
                evaluated_lead(&after, mover) - evaluated_lead(&before, mover)
            );
        }
        wander(&mut game, &mut rng);
    }
}

#[test]
fn the_phase_follows_the_position() {
    let phase = |game: &Game| {
        let tables = Tables::<1>::new(game, Weights::for_players(2));
        Phase::of(&Situation::new(game, &tables, game.turn().unwrap()))
    };
    let lane = drawn("1 . . . . . . . . . . . 2");
    let meet = "a1-a2 a13-a12 a2-a3 a12-a11 a3-a4 a11-a10 a4-a5 a10-a9 a5-a6 a9-a8";
    assert_eq!(phase(&lane), Phase::Opening);
    assert_eq!(
        phase(&after(
            lane.clone(),
            &"a1-a2 a13-a12 a2-a1 a12-a13 ".repeat(8)
        )),
        Phase::Opening
    );
    assert_eq!(phase(&after(lane.clone(), meet)), Phase::Middle);
    assert_eq!(
        phase(&after(after(lane, meet), "a6-a7 a8-a6 a7-a8 a6-a5")),
        Phase::Race
    );
}

#[test]
fn the_weights_files_are_complete_and_survive_being_written() {
    for weights in [2, 6].map(Weights::for_players) {
        assert_ne!(weights, &Weights::untrained());
        assert_eq!(Weights::read(&weights.to_string()).as_ref(), Some(weights));
    }
    assert_eq!(Weights::read("pace 1 2 3"), None);
}

#[test]
fn the_trained_evaluation_knows_roughly_how_long_a_game_is() {
    let game = start("star", 2);
    let seat = &Tables::<1>::new(&game, Weights::for_players(2)).seats[0];
    let moves = (seat.costs.of(Set::of(game.home(0))) - seat.costs.of(seat.goal)) / MOVE;
    assert!((20..60).contains(&moves), "{moves}");
}

#[test]
fn training_repeats_exactly_and_changes_the_weights() {
    for company in [Company::Duel { depth: 1 }, Company::Crowd] {
        let plan = Plan {
            company,
            rounds: 1,
            games: 4,
            seed: 3,
        };
        let mut reported = 0;
        let weights = train(plan, |games, _| reported = games);
        assert_eq!(reported, 4);
        assert_eq!(weights, train(plan, |_, _| {}));
        assert_ne!(weights, train(Plan { rounds: 0, ..plan }, |_, _| {}));
    }
}
