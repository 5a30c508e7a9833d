use std::collections::HashSet;

use super::*;

fn fen(text: &str) -> Position {
    Position::from_fen(text).unwrap()
}

/// Reads a board drawn with `.`, `r`, `w`, `R` and `W`, Red at the top.
fn drawn(turn: Side, picture: &str) -> Position {
    let squares: Vec<_> = picture.split_whitespace().collect();
    assert_eq!(squares.len(), 32);
    let set = |letters: &str| {
        let members = (1..=32).filter(|&square| letters.contains(squares[usize::from(square) - 1]));
        members.map(bits::bit).sum()
    };
    Position::from_sets(set("rR"), set("wW"), set("RW"), turn)
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn played(start: &str, moves: &str) -> Game {
    let mut game = Game::new(fen(start));
    for name in moves.split_whitespace() {
        game.play(game.position().read_move(name).unwrap()).unwrap();
    }
    game
}

#[test]
fn perft_from_the_start_matches_the_published_counts() {
    let counts: Vec<_> = (0..=8).map(|depth| Position::START.perft(depth)).collect();
    assert_eq!(counts, [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931]);
}

#[test]
fn a_king_may_jump_in_a_circle_either_way() {
    let position = drawn(
        Side::Red,
        "
          .   R   .   .
        .   w   w   .
          .   .   .   .
        .   w   w   .
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   w",
    );
    let moves = position.legal_moves();
    assert_eq!(names(&moves), ["2x9x18x11x2", "2x11x18x9x2"]);
    assert_eq!(moves[0].captured(), [6, 14, 15, 7]);
    assert_eq!(position.after(&moves[1]).fen(), "W:W32:BK2");
}

#[test]
fn crowning_ends_a_jump() {
    assert_eq!(
        played("B:W26,27:B22", "22x31").position().fen(),
        "W:W27:BK31"
    );
}

#[test]
fn a_blocked_side_has_lost() {
    assert_eq!(played("B:W8,11:B4", "").winner(), Some(Side::White));
    assert_eq!(played("B:W8:B4", "").winner(), None);
}

#[test]
fn every_ballot_is_legal_and_different() {
    let ballots: HashSet<_> = (0..BALLOTS.len()).map(ballot).collect();
    assert_eq!(ballots.len(), 156);
}

#[test]
fn fens_are_read_as_files_and_people_write_them() {
    for text in [
        "W:W19,27,31:B5,K12",
        "w:w31,27,19:bk12,5.",
        " W : B 5, K12 : W 19 27 31 ",
        "[FEN \"W:W19,27,31:B5,K12\"]",
        "“W:W19,27,31,:B5,K12:H0:F1”",
    ] {
        assert_eq!(fen(text).fen(), "W:W19,27,31:B5,K12", "{text}");
    }
    assert_eq!(fen("B:W32-21:B1-12"), Position::START);
    assert_eq!(fen("B:W1:B32").fen(), "B:WK1:BK32");
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("nonsense", FenError::Turn),
        ("B:W21", FenError::Lists),
        ("B:W21:W22:B1", FenError::Lists),
        ("B:é:B1", FenError::Lists),
        ("B:W21:BK", FenError::Item(Side::Red)),
        ("B:W21-99:B1", FenError::NoSuchSquare(Side::White)),
        ("B:W14:B14", FenError::Twice(14)),
        ("B:W14,K14:B1", FenError::Twice(14)),
        ("B:W:B", FenError::Empty),
    ] {
        assert_eq!(Position::from_fen(text), Err(cause), "{text}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in ["11-15", "11 15", "11–15", " 11 TO 15 ", "11x15", "11→15"] {
        assert_eq!(
            Position::START.read_move(text).unwrap().to_string(),
            "11-15"
        );
    }
    let short = |start, text| fen(start).read_move(text).unwrap().to_string();
    assert_eq!(short("B:W14,16,23:B9,12", "9-27"), "9x18x27");
    assert_eq!(short("B:W6,14,15,22,23:BK10", "10-1"), "10x1");
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    use MoveError::*;
    let start = "B:W21-32:B1-12";
    let moves = |position, names: &str| -> Vec<_> {
        names
            .split(' ')
            .map(|name| fen(position).read_move(name).unwrap())
            .collect()
    };
    let (single, double, fork) = ("B:W18,30:B1,14", "B:W14,16,23:B9,12", "B:W6,7,14,15:B2");
    for (position, text, cause) in [
        (start, "c3-e7", Unreadable),
        (start, "11-", Unreadable),
        (start, "11-33", NoSuchSquare),
        (start, "999-1", NoSuchSquare),
        (start, "15-19", NoPiece(15)),
        (start, "22-18", NotYours(22, Side::White)),
        (start, "1-5", Occupied(5)),
        (start, "11-18", OutOfReach(11, 18)),
        ("B:W30:B15", "15-11", MenGoForward(15)),
        (single, "1-5", MustJump(moves(single, "14x23"))),
        (double, "9x18", JumpGoesOn(moves(double, "9x18x27"))),
        (fork, "2x18", Ambiguous(moves(fork, "2x9x18 2x11x18"))),
        ("B:W8,11:B4", "4-8", GameOver),
    ] {
        assert_eq!(fen(position).read_move(text), Err(cause), "{text}");
    }
}

#[test]
fn a_move_from_another_position_changes_nothing() {
    let mut game = played("B:W21-32:B1-12", "11-15");
    let before = game.clone();
    assert_eq!(game.play(before.moves()[0]), Err(MoveError::NoPiece(11)));
    assert_eq!(game, before);
}

#[test]
fn a_draw_can_be_claimed_on_the_third_occurrence_and_after_forty_moves() {
    let claim = |laps| played("B:WK32:BK1", &"1-5 32-28 5-1 28-32 ".repeat(laps));
    assert_eq!(claim(1).claim(), None);
    assert_eq!(claim(2).claim(), Some(Claim::Repetition));
    assert!(!claim(19).is_dead() && claim(20).is_dead());
    let fresh = played("B:WK32:BK1", &("1-5 32-28 5-1 28-32 ".repeat(20) + "1-6"));
    assert_eq!(fresh.claim(), Some(Claim::FortyMoves));
}

/// The square taken by one leg of a path (`Some(None)` for a step), by rows and columns alone.
fn leg(
    position: &Position,
    path: &[Square],
    to: Square,
    taken: &[Square],
) -> Option<Option<Square>> {
    let piece = position
        .piece(path[0])
        .filter(|piece| piece.side == position.turn())?;
    let ((row, column), (to_row, to_column)) = (cell(path[path.len() - 1]), cell(to));
    let distance = row.abs_diff(to_row);
    let allowed = distance == column.abs_diff(to_column)
        && (piece.king || (to_row > row) == (piece.side == Side::Red))
        && (to == path[0] || position.piece(to).is_none());
    let middle = ((row + to_row) / 2, (column + to_column) / 2);
    match distance {
        1 if allowed => Some(None),
        2 if allowed => (1..=32)
            .find(|&over| cell(over) == middle && !taken.contains(&over))
            .filter(|&over| {
                position
                    .piece(over)
                    .is_some_and(|prey| prey.side != piece.side)
            })
            .map(Some),
        _ => None,
    }
}

fn jumps_by_trial(position: &Position, path: &[Square], taken: &[Square]) -> Vec<Vec<Square>> {
    let longer: Vec<_> = (1..=32)
        .filter_map(|to| Some((to, leg(position, path, to, taken)??)))
        .flat_map(|(to, over)| {
            jumps_by_trial(
                position,
                &[path, &[to]].concat(),
                &[taken, &[over]].concat(),
            )
        })
        .collect();
    if longer.is_empty() && path.len() > 1 {
        vec![path.to_vec()]
    } else {
        longer
    }
}

#[test]
fn the_generator_agrees_with_trying_every_pair_of_squares() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut set = |thinning| (0..thinning).fold(bits::BOARD, |set, _| set & random.u64(..));
        let (red, kings) = (set(2), set(1));
        let white = set(1) & !red;
        let turn = [Side::Red, Side::White][random.usize(..2)];
        let position = Position::from_sets(red, white, kings, turn);
        let mut expected: Vec<_> = (1..=32)
            .flat_map(|from| jumps_by_trial(&position, &[from], &[]))
            .collect();
        if expected.is_empty() {
            let pairs = (1..=32).flat_map(|from| (1..=32).map(move |to| vec![from, to]));
            expected.extend(
                pairs.filter(|pair| leg(&position, &pair[..1], pair[1], &[]) == Some(None)),
            );
        }
        let moves = position.legal_moves();
        assert_eq!(
            moves.iter().map(Move::path).collect::<Vec<_>>(),
            expected,
            "{position:?}"
        );
        assert_eq!(position.as_red().perft(2), position.perft(2));
        assert_eq!(fen(&position.fen()), position);
        for each in moves {
            assert_eq!(position.read_move(&each.to_string()), Ok(each));
            assert_eq!(Move::from(each.stride()), each);
            assert_eq!(
                position.after(&each).count(),
                position.count() - each.captured().len() as u32
            );
        }
    }
}
