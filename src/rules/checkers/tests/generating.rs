use super::{Variant::*, referee::Referee, *};

/// 528 legal routes, with 26 results.
const MAZE: &str = "W:WK1,K31,K32,K34,K42,K45:B7,8,9,10,17,20,27,30,37,38,39,40";

/// The counts are from the FMJD's and shashki.com's forums, as collected in Rein Halbersma's dctl. The depths are the
/// first that tell Russian from pool, and Spanish from Italian.
#[test]
fn perft_matches_the_published_counts() {
    for (variant, start, depth, count) in [
        (American, None, 7, 179_740),
        (International, None, 6, 167_140),
        (
            International,
            Some("B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24"),
            5,
            87_195,
        ),
        (
            International,
            Some("W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26"),
            10,
            88_050,
        ),
        (Russian, None, 8, 929_899),
        (Russian, Some("W:W18,19,20,21,22:B2,7,9,12,14"), 10, 91_427),
        (Brazilian, None, 8, 907_830),
        (Pool, None, 8, 929_896),
        (Italian, None, 9, 3_860_875),
        (
            Italian,
            Some("W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3"),
            8,
            12_495,
        ),
        (Spanish, None, 9, 3_860_866),
    ] {
        let position = start.map_or(Position::start(variant), |start| fen(variant, start));
        assert_eq!(position.perft(depth), count, "{position:?}");
    }
}

#[test]
fn each_rule_allows_what_it_should() {
    for (variant, start, legal) in [
        // Backward captures, and which capture is compulsory.
        (Pool, "B:W10,30:B14", "14x7"),
        (Spanish, "W:W18:B14", "18-21 18-22"),
        (Russian, "W:Wa3,g3:Bb4,f4,f6", "a3xc5 g3xe5xg7"),
        (Brazilian, "W:Wa3,g3:Bb4,f4,f6", "g3xe5xg7"),
        (FreeJump, "B:W14,23:B9", "9-13 9x18x27"),
        // A flying king must land where it can go on.
        (Russian, "W:WKa1:Bc3", "a1xd4 a1xe5 a1xf6 a1xg7 a1xh8"),
        (Russian, "W:WKa1:Bc3,g5", "a1xf6xh4"),
        (Russian, "W:WKh8:Bc3,f6", "h8xe5xa1 h8xe5xb2"),
        // On the far row.
        (Russian, "W:Wb6:Bc7,f6", "b6xd8xg5 b6xd8xh4"),
        (Brazilian, "W:Wb6:Bc7,f6", "b6xd8"),
        // Either way round is one move.
        (International, "W:W38:B22,23,32,33", "38x27x18x29x38"),
        (FreeJump, "B:W6,7,14,15:BK2", "2x9x18x11x2"),
        // A man cannot take a king, and a king takes before a man.
        (Italian, "W:W22:BK18", "22-19"),
        (Italian, "W:W24,K29:B20,26", "29x22"),
        (Spanish, "W:W10:B13,K14", "10x19"),
    ] {
        let moves = fen(variant, start).legal_moves();
        assert_eq!(names(&moves), legal, "{variant} {start}");
    }
}

#[test]
fn a_man_that_passes_the_far_row_is_crowned_only_in_russian() {
    let end = |variant| {
        played(fen(variant, "W:Wb6:Bc7,e7,h2"), "b6xf6")
            .position()
            .fen()
    };
    assert_eq!([Russian, Brazilian].map(end), ["B:WKf6:Bh2", "B:Wf6:Bh2"]);
}

/// Holds the moves of a position, and all that is said of them, against the referee.
fn judge(position: Position) {
    let (variant, routes) = (position.variant(), Referee(position).routes());
    let result = |path: &[Square], taken: &[Square]| {
        let taken: bits::Set = taken.iter().map(|&square| variant.bit(square)).sum();
        (
            path[0],
            path[path.len() - 1],
            taken,
            (variant == American).then(|| path.to_vec()),
        )
    };
    let mut results = std::collections::HashSet::new();
    let mut named: Vec<_> = routes.iter().filter(|route| route.tidy).collect();
    named.retain(|route| results.insert(result(&route.path, &route.taken)));
    let moves = position.legal_moves();
    let paths: Vec<_> = named.iter().map(|route| &route.path[..]).collect();
    assert_eq!(
        moves.iter().map(Move::path).collect::<Vec<_>>(),
        paths,
        "{position:?}"
    );
    assert_eq!(position.is_over(), moves.is_empty(), "{position:?}");
    assert_eq!(
        position.as_first().perft(1),
        moves.len() as u64,
        "{position:?}"
    );

    let (mut strides, mut visited): (Vec<_>, _) =
        (moves.iter().map(Move::stride).collect(), Vec::new());
    position.each_stride(|stride| visited.push(stride));
    strides.sort();
    visited.sort();
    assert_eq!(visited, strides, "{position:?}");

    for (each, route) in moves.iter().zip(named) {
        assert_eq!(each.captured(), route.taken, "{position:?}");
        assert_eq!(position.read_move(&each.to_string()), Ok(*each));
        assert!(variant == American || position.named(each.stride()) == *each);
        let after = position.after(each);
        let arrived = after.piece(each.destination()).unwrap();
        assert_eq!(arrived.king, route.king, "{each} in {position:?}");
        assert_eq!(after.count(), position.count() - route.taken.len() as u32);
    }
    for route in routes.iter().step_by(routes.len() / 20 + 1) {
        let read = position.find_move(&route.path).unwrap();
        assert!(moves.contains(&read), "{read} in {position:?}");
        assert_eq!(
            result(read.path(), &read.captured()),
            result(&route.path, &route.taken)
        );
    }
}

#[test]
fn the_generator_agrees_with_the_referee() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in Variant::ALL {
        for _ in 0..400 {
            judge(random_position(variant, &mut random));
        }
    }
}

#[test]
fn a_maze_has_few_moves() {
    let maze = fen(International, MAZE);
    assert_eq!(
        (Referee(maze).routes().len(), maze.legal_moves().len()),
        (528, 26)
    );
    judge(maze);
}

#[test]
fn hundreds_of_different_captures_are_all_found() {
    let crowd =
        "W:WK1,K2,K15,K32,K35,K41,K45,K46,K47,K50:B5,11-14,16,19,21,24,27,28,30,37,38,40,43,44";
    assert_eq!(fen(International, crowd).perft(1), 272);
    judge(fen(International, crowd));
}

#[test]
fn a_game_gives_back_the_moves_that_were_played() {
    let mut random = fastrand::Rng::with_seed(2);
    for variant in Variant::ALL {
        for _ in 0..20 {
            let (mut game, mut moves) =
                (Game::new(random_position(variant, &mut random)), Vec::new());
            while moves.len() < 30
                && let Some(chosen) = random.choice(game.position().legal_moves())
            {
                game.play(chosen).unwrap();
                moves.push(chosen);
            }
            assert_eq!(
                (game.plies(), game.last_move()),
                (moves.len(), moves.last().copied())
            );
            assert_eq!(game.moves().collect::<Vec<_>>(), moves);
        }
    }
}

#[test]
fn a_move_of_another_variant_is_refused() {
    let foreign = Position::START.read_move("11-15").unwrap();
    let mut game = Game::new(Position::start(Pool));
    assert!(game.play(foreign).is_err());
    assert_eq!(game.plies(), 0);
}

#[test]
fn a_game_is_dead_after_its_own_count_of_king_moves() {
    for (variant, each_side) in Variant::ALL
        .into_iter()
        .zip([40, 40, 25, 15, 20, 15, 40, 20])
    {
        let kings = Position::from_sets(variant, 1, variant.turned(1), !0, Side::First);
        let (mut game, mut random) = (Game::new(kings), fastrand::Rng::with_seed(1));
        while !game.is_dead() {
            let position = *game.position();
            let mut safe = position.legal_moves();
            safe.retain(|step| !position.after(step).can_capture());
            game.play(random.choice(safe).unwrap()).unwrap();
        }
        assert_eq!(game.plies(), 2 * each_side, "{variant}");
        assert!(game.claim().is_some());
    }
}
