use std::collections::HashSet;

use super::*;
use crate::rules::american::{self, BALLOTS, ballot};

fn fen(text: &str) -> Position {
    super::fen(Variant::American, text)
}

fn played(start: &str, moves: &str) -> Game {
    super::played(fen(start), moves)
}

#[test]
fn the_tuned_generator_agrees_with_the_general_one() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let position = random_position(Variant::American, &mut random);
        let tuned = american::Position::from(&position);
        assert_eq!(tuned.legal_moves(), position.legal_moves(), "{position:?}");
        assert_eq!(tuned.as_red().perft(2), position.perft(2), "{position:?}");
        assert_eq!(tuned.is_over(), position.is_over());
        for each in tuned.legal_moves() {
            assert_eq!(Move::from(american::Stride::from(&each)), each);
            assert_eq!(Position::from(tuned.after(&each)), position.after(&each));
        }
    }
}

#[test]
fn the_start_is_drawn_as_text_and_has_the_fingerprint_that_old_buttons_carry() {
    let drawn = Position::START.to_string();
    let lines: Vec<_> = drawn.lines().collect();
    assert_eq!(lines[0], "  r   r   r   r        1   2   3   4");
    assert_eq!(lines[7..], ["w   w   w   w       29  30  31  32"]);
    assert_eq!(Position::START.fingerprint(), 4238629050);
}

#[test]
fn perft_from_the_start_matches_the_published_counts() {
    let counts: Vec<_> = (0..=8)
        .map(|depth| american::Position::START.perft(depth))
        .collect();
    assert_eq!(counts, [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931]);
}

#[test]
fn a_king_may_jump_in_a_circle_either_way() {
    let position = fen("B:W6,7,14,15,32:BK2");
    let moves = position.legal_moves();
    assert_eq!(names(&moves), "2x9x18x11x2 2x11x18x9x2");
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
    assert_eq!(played("B:W8,11:B4", "").winner(), Some(Side::Second));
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
        ("nonsense", FenFault::Turn),
        ("B:W21", FenFault::Lists),
        ("B:W21:W22:B1", FenFault::Lists),
        ("B:é:B1", FenFault::Lists),
        ("B:W21:BK", FenFault::Item(Side::First)),
        ("B:W21-99:B1", FenFault::NoSuchSquare(Side::Second)),
        ("B:W14:B14", FenFault::Twice(14)),
        ("B:W14,K14:B1", FenFault::Twice(14)),
        ("B:W:B", FenFault::Empty),
    ] {
        let refusal = Position::from_fen(Variant::American, text).unwrap_err();
        assert_eq!(refusal.fault, cause, "{text}");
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
    use MoveFault::*;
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
        (start, "22-18", NotYours(22, Side::Second)),
        (start, "1-5", Occupied(5)),
        (start, "11-18", OutOfReach(11, 18)),
        ("B:W30:B15", "15-11", MenGoForward(15)),
        (single, "1-5", MustJump(moves(single, "14x23"))),
        (double, "9x18", JumpGoesOn(moves(double, "9x18x27"))),
        (fork, "2x18", Ambiguous(moves(fork, "2x9x18 2x11x18"))),
        ("B:W8,11:B4", "4-8", GameOver),
    ] {
        assert_eq!(
            fen(position).read_move(text).unwrap_err().fault,
            cause,
            "{text}"
        );
    }
}

#[test]
fn a_move_from_another_position_changes_nothing() {
    let mut game = played("B:W21-32:B1-12", "11-15");
    let before = game.clone();
    let refusal = game.play(before.last_move().unwrap()).unwrap_err();
    assert_eq!(refusal.fault, MoveFault::NoPiece(11));
    assert_eq!(game, before);
}

#[test]
fn a_draw_can_be_claimed_on_the_third_occurrence_and_after_forty_moves() {
    let claim = |laps| played("B:WK32:BK1", &"1-5 32-28 5-1 28-32 ".repeat(laps));
    assert_eq!(claim(1).claim(), None);
    assert_eq!(claim(2).claim(), Some(Claim::Repetition));
    assert!(!claim(19).is_dead() && claim(20).is_dead());
    let fresh = played("B:WK32:BK1", &("1-5 32-28 5-1 28-32 ".repeat(20) + "1-6"));
    assert_eq!(fresh.claim(), Some(Claim::KingMoves));
}
