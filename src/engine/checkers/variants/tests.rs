use super::{features::Landings, *};
use crate::{
    engine::{
        DrawAnswer, Level, Limits, Plan, Verdict,
        alphabeta::{
            Tables,
            network::Evaluator,
            train::{self, Schooling},
        },
        checkers::{Parent, bot, parent},
        testing::options,
    },
    rules::{
        american,
        checkers::{Game, Side, Stride},
    },
};

fn others() -> impl Iterator<Item = Variant> {
    Variant::ALL
        .into_iter()
        .filter(|&variant| variant != Variant::American)
}

/// Without tables.
fn engine(variant: Variant) -> Engine {
    Engine::new(&Endgames::new(""), variant)
}

fn game(variant: Variant, fen: &str) -> Game {
    Game::new(Position::from_fen(variant, fen).unwrap())
}

/// The positions of some random games.
fn positions(variant: Variant, games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(move |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let next = move |position: &Position| {
            Some(position.after(&random.choice(position.legal_moves())?))
        };
        std::iter::successors(Some(Position::start(variant)), next).take(150)
    })
}

/// Plays on until somebody has won or could claim a draw.
fn winner(
    engine: &mut Engine,
    mut game: Game,
    levels: [Level; 2],
    nodes: u64,
    seed: u64,
) -> Option<Side> {
    while game.claim().is_none()
        && let Some(thought) = engine.think(
            &game,
            &options(levels[game.position().turn().index()], nodes, seed),
        )
    {
        game.play(thought.best).unwrap();
    }
    game.winner()
}

#[test]
fn each_network_fits_its_layers_and_scores_alike_on_any_processor() {
    for variant in others() {
        Network::check(weights(variant), Position::start(variant));
    }
    assert!(
        others()
            .map(|variant| weights(variant).len())
            .sum::<usize>()
            < 4_000_000
    );
}

#[test]
fn the_american_network_scores_as_before_among_a_variants_inputs() {
    let wide = Network::from_bytes::<Position>(&parent::widened(bot::WEIGHTS));
    let (mut wide, mut narrow) = (
        Evaluator::new(Arc::new(wide)),
        Evaluator::new(bot::network()),
    );
    for position in positions(Variant::American, 5) {
        assert_eq!(
            wide.evaluate(&position),
            narrow.evaluate(&american::Position::from(&position)),
            "{position:?}"
        );
    }
}

#[test]
fn a_step_is_safe_just_when_that_man_cannot_be_taken_next() {
    for variant in [Variant::Russian, Variant::Pool, Variant::FreeJump] {
        let calm = |position: &Position| position.kings() == 0 && !position.passed().can_capture();
        for position in positions(variant, 10).filter(calm) {
            let mut safe = 0;
            position.each_step(|step: Stride| {
                let replies = position.make(step).legal_captures();
                let taken = replies
                    .iter()
                    .any(|reply| reply.captured()[0] == variant.square(step.to));
                safe |= u64::from(!taken) << step.to;
            });
            assert_eq!(Landings::of(&position).steps, safe, "{position:?}");
        }
    }
}

#[test]
fn a_flying_king_is_safe_off_the_other_kings_lines_and_on_the_edge() {
    let position = Position::from_fen(Variant::Russian, "W:WKc1:BKh8").unwrap();
    let squares = crate::rules::checkers::bits::each(Landings::of(&position).flights);
    let mut names: Vec<_> = squares
        .map(|index| Variant::Russian.square_name(Variant::Russian.square(index)))
        .collect();
    names.sort();
    assert_eq!(names, ["a3", "d2", "e3", "f4", "g5", "h6"]);
}

#[test]
fn one_engine_plays_legally_at_every_level_of_every_variant_in_turn() {
    let (endgames, mut engine) = (Endgames::new(""), engine(Variant::Pool));
    for (number, level) in Level::ALL.into_iter().enumerate() {
        for variant in others() {
            engine.turn_to(&endgames, variant);
            for position in positions(variant, 1).skip(number).step_by(17) {
                let best = engine.answer(&Game::new(position), &options(level, 300, 1));
                let legal =
                    best.is_some_and(|(thought, _)| position.legal_moves().contains(&thought.best));
                assert_eq!(legal, !position.is_over(), "{level} in {position:?}");
            }
        }
    }
}

#[test]
fn variants_on_one_board_do_not_share_what_was_searched() {
    // The man on c3 takes backwards in Russian. A Spanish man on the same bit cannot.
    let keys = others().map(|variant| {
        let position = Position::from_sets(variant, 1 << 17, 1 << 12, 0, Side::First);
        alphabeta::Board::key(&position, 0)
    });
    assert_eq!(
        keys.collect::<std::collections::HashSet<_>>().len(),
        others().count()
    );
}

#[test]
fn expert_beats_easy_in_every_variant() {
    for variant in others() {
        let start = Game::new(Position::start(variant));
        let won = winner(
            &mut engine(variant),
            start,
            [Level::Easy, Level::Expert],
            600,
            1,
        );
        assert_eq!(won, Some(Side::Second), "{variant}");
    }
}

#[test]
fn master_punishes_an_opening_slip_with_a_shot_that_beginner_does_not_see() {
    let mut shot = Game::new(Position::start(Variant::International));
    for name in ["32-28", "18-23", "37-32"] {
        shot.play(shot.position().read_move(name).unwrap()).unwrap();
    }
    let mut engine = engine(Variant::International);
    let mut choice = |level| {
        engine
            .think(&shot, &options(level, 5000, 1))
            .unwrap()
            .best
            .to_string()
    };
    assert_eq!(choice(Level::Master), "23-29");
    assert_ne!(choice(Level::Beginner), "23-29");
}

#[test]
fn where_jumping_is_optional_a_bait_is_left_and_a_gift_is_taken() {
    let mut engine = engine(Variant::FreeJump);
    let mut choice = |fen, level| {
        engine
            .think(&game(Variant::FreeJump, fen), &options(level, 3000, 1))
            .unwrap()
            .best
    };
    for level in [Level::Hard, Level::Expert, Level::Master] {
        assert!(
            !choice("B:W9,14,23,28,31:B5,7,12,18,19", level).is_jump(),
            "{level}"
        );
        assert!(
            choice("B:W15,29,30,31:B1,2,3,11", level).is_jump(),
            "{level}"
        );
    }
}

#[test]
fn an_offer_is_judged_by_search_in_every_variant() {
    for variant in others() {
        let (start, mut engine) = (Position::start(variant), engine(variant));
        let fewer = (0..4).fold(start.own(), |men, _| men & (men - 1));
        let odds = Position::from_sets(variant, fewer, start.theirs(), 0, Side::First);
        let answers = [(start, 0), (odds, 0), (odds, 1)].map(|(position, player)| {
            engine.judge_draw(&Game::new(position), player, &Limits::nodes(3000))
        });
        assert_eq!(
            answers,
            [DrawAnswer::TooEarly, DrawAnswer::Behind, DrawAnswer::Ahead],
            "{variant}"
        );
    }
}

#[test]
fn three_kings_catch_one_that_is_off_the_long_diagonal_but_not_one_that_holds_it() {
    let endgames = Endgames::with_kings(Variant::Russian);
    let mut engine = Engine::new(&endgames, Variant::Russian);
    for (fen, verdict, won) in [
        ("W:WKa1,Kc1,Ke1:BKb8", Verdict::Win, Some(Side::First)),
        ("W:WKa3,Kc1,Ke1:BKh8", Verdict::Draw, None),
    ] {
        let ending = game(Variant::Russian, fen);
        assert_eq!(
            engine
                .analyse(&ending, &Limits::nodes(100))
                .unwrap()
                .verdict,
            Some(verdict)
        );
        assert_eq!(
            winner(&mut engine, ending, [Level::Master; 2], 100, 1),
            won,
            "{fen}"
        );
    }
}

#[test]
fn training_repeats_itself_and_goes_on_from_a_parent() {
    let (tables, start) = (
        Endgames::new("").of(Variant::Russian),
        Position::start(Variant::Russian),
    );
    assert_eq!(tables.pieces(), 0);
    let parent = weights(Variant::Russian);
    let trained = || {
        let schooling = Schooling {
            start,
            weights: Some(parent),
            pace: 0.4,
            final_passes: 1,
        };
        train::train(
            &tables,
            &schooling,
            Plan {
                seed: 1,
                positions: 40,
                nodes: 100,
            },
            &mut |_, _| (),
        )
    };
    let child = trained();
    let kept = child.iter().zip(parent).filter(|(a, b)| a == b).count();
    assert!(
        child == trained() && (parent.len() / 2..parent.len()).contains(&kept),
        "{kept}"
    );
    assert!(Parent::from_bytes(&child).is_ok() && Parent::from_bytes(&child[1..]).is_err());
}

#[test]
fn a_board_full_of_jumps_keeps_to_its_limit_at_every_level() {
    let crowds = [
        (
            Variant::Russian,
            "W:WK4,K7,K8,K13,K14,K16,K19,K23,K28,K30,K31,K32:BK3,K5,K6,K11,K12,K15,K21,K22,K25,K26,K27,K29",
        ),
        (
            Variant::International,
            "W:W6,7,9,10,15,16,19,24,25,27,28,29,30,36,38,40,41,43:B8,11,12,14,20,21,22,23,31,32,33,34,35,37,39,42,44,45",
        ),
    ];
    for (variant, fen) in crowds {
        let (mut engine, game) = (engine(variant), game(variant, fen));
        for level in Level::ALL {
            let thought = engine.think(&game, &options(level, 1000, 1)).unwrap();
            assert!(thought.nodes < 2000, "{level:?}: {}", thought.nodes);
        }
    }
}
