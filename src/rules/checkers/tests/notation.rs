use super::{Variant::*, *};

#[test]
fn each_variant_starts_as_its_players_know_it() {
    let lettered = "W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8";
    // The cell is that of square 1, or of a1.
    for (variant, start, cell) in [
        (American, "B:W21-32:B1-12", (0, 1)),
        (FreeJump, "B:W21-32:B1-12", (0, 1)),
        (International, "W:W31-50:B1-20", (0, 1)),
        (Russian, lettered, (7, 0)),
        (Brazilian, lettered, (7, 0)),
        (Pool, "B:W21-32:B1-12", (0, 1)),
        (Italian, "W:W21-32:B1-12", (0, 0)),
        (Spanish, "W:W1-12:B21-32", (7, 7)),
    ] {
        let position = Position::start(variant);
        assert_eq!((position, variant.cell(1)), (fen(variant, start), cell));
        assert_eq!(position.count(), 2 * variant.men());
        assert_eq!(
            Variant::named(&variant.name().to_uppercase()),
            Some(variant)
        );
        assert_eq!(serde_json::to_value(variant).unwrap(), variant.name());
    }
    assert_eq!(Position::start(Russian).fen(), lettered);
}

#[test]
fn a_fen_is_read_leniently_and_written_in_one_way() {
    for (variant, text, meant) in [
        (
            International,
            "B:B1-3,K7:WK50,31:H0:F1",
            "B:W31,K50:B1,2,3,K7",
        ),
        (International, "W:W3,30:B20,48", "W:WK3,30:B20,K48"),
        (Russian, "w:wkC3 a1:bh6, b8.", "W:Wa1,Kc3:Bb8,h6"),
        (Russian, "B:Wa1-g1:Bb8-d8:H0:F1", "B:Wa1,c1,e1,g1:Bb8,d8"),
        (Brazilian, "W:W32,K22:B1", "W:WKc3,g1:Bb8"),
        (Spanish, "W:W1,30:B2,29", "W:W1,K30:BK2,29"),
    ] {
        assert_eq!(fen(variant, text).fen(), meant);
    }
    let mut random = fastrand::Rng::with_seed(1);
    for variant in Variant::ALL.repeat(20) {
        let position = random_position(variant, &mut random);
        assert!(position.count() == 0 || fen(variant, &position.fen()) == position);
    }
}

#[test]
fn a_fen_that_does_not_fit_its_variant_is_refused() {
    for (variant, text, fault) in [
        (
            International,
            "W:W51:B1",
            FenFault::NoSuchSquare(Side::First),
        ),
        (
            Italian,
            "W:W31-50:B1-20",
            FenFault::NoSuchSquare(Side::First),
        ),
        (Russian, "W:Wa2:Bb8", FenFault::NoSuchSquare(Side::First)),
        (Russian, "W:Wa1:Bi9", FenFault::NoSuchSquare(Side::Second)),
        (Russian, "W:Wa1:B29", FenFault::Twice(1)),
        (Russian, "W:Wa:Bb8", FenFault::Item(Side::First)),
        (Pool, "W:Wa1:Bb8", FenFault::Item(Side::Second)),
        (Russian, "W:Wa1,c3:Bb8:h6", FenFault::Lists),
    ] {
        let refusal = Err(FenError { variant, fault });
        assert_eq!(Position::from_fen(variant, text), refusal, "{text}");
    }
}

#[test]
fn a_lettered_move_is_read_as_people_type_it() {
    for text in [
        "c3-d4",
        "C3 D4",
        "c3d4",
        "c3:d4",
        "c3xd4",
        "from c3 to d4",
        "с3–d4",
        "22-18",
        " CD4",
    ] {
        let read = Position::start(Russian).read_move(text);
        assert_eq!(read.unwrap().to_string(), "c3-d4", "{text}");
    }
}

#[test]
fn any_legal_route_is_read_as_its_move() {
    for (variant, start, text, meant) in [
        (Russian, "W:WKh8:Bc3,f6", "h8xd4xb2", "h8xe5xb2"),
        (Russian, "W:WKh8:Bc3,f6", "h8:b2", "h8xe5xb2"),
        (
            International,
            "W:W38:B22,23,32,33",
            "38x29x18x27x38",
            "38x27x18x29x38",
        ),
        (
            International,
            "W:W38:B22,23,32,33",
            "38x38",
            "38x27x18x29x38",
        ),
        (
            International,
            "W:WK47:B14,19,29,31,42",
            "47 20 36",
            "47x38x20x9x36",
        ),
    ] {
        let read = fen(variant, start).read_move(text);
        assert_eq!(read.unwrap().to_string(), meant, "{text}");
    }
}

#[test]
fn a_refusal_names_the_rule_and_a_capture_that_keeps_it() {
    for (variant, start, text, fault) in [
        (Russian, "W:Wd4:Bc3,h8", "d4-e5", "MustJump([d4xb2])"),
        (
            Russian,
            "W:Wb6:Bc7,f6",
            "b6xd8",
            "JumpGoesOn([b6xd8xg5, b6xd8xh4])",
        ),
        (Russian, "W:WKa1:Bc3,g5", "a1xd4", "JumpGoesOn([a1xf6xh4])"),
        (Russian, "W:WKa1:Bc3,g5", "a1-b2", "MustJump([a1xf6xh4])"),
        (FreeJump, "B:W14,23:B1,9", "9x18", "JumpGoesOn([9x18x27])"),
        (FreeJump, "B:W14,23:B1,9", "1-10", "OutOfReach(1, 10)"),
        (
            Brazilian,
            "W:Wa3,g3:Bb4,f4,f6",
            "a3xc5",
            "Outranked(MostPieces, [g3xe5xg7])",
        ),
        (
            Italian,
            "W:W24,K29:B20,26",
            "24x15",
            "Outranked(WithKing, [29x22])",
        ),
        (
            Spanish,
            "W:W10:B13,K14",
            "10x17",
            "Outranked(MostKings, [10x19])",
        ),
        (
            Italian,
            "W:WK30:B26,K18,K27,20",
            "30x21x14",
            "Outranked(KingSoonest, [30x23x16])",
        ),
        (Italian, "W:W22:BK18", "22x13", "ManTakesKing([])"),
        (Italian, "W:W22:BK18,19", "22x13", "ManTakesKing([22x15])"),
        (
            International,
            "W:WK47:B14,19,29,31,42",
            "47x36",
            "Ambiguous([47x38x20x9x36, 47x38x24x13x36])",
        ),
        (International, "W:W28:B1", "28-33", "MenGoForward(28)"),
        (International, "W:WK46,37:B1", "46-28", "OutOfReach(46, 28)"),
        (International, "W:W28:B1", "28-51", "NoSuchSquare"),
        (International, "W:W28:B1", "c3-d4", "Unreadable"),
        (Russian, "W:Wc3:Bh8", "c3-c4", "NoSuchSquare"),
        (Russian, "W:Wd4:Bc3,h8", "de5", "MustJump([d4xb2])"),
        (
            Russian,
            "W:WKc1,Kc5:Bh8",
            "ce3",
            "Ambiguous([c1-e3, c5-e3])",
        ),
        (Russian, "W:Wc3:Bh8", "ab4", "Unreadable"),
        (Russian, "W:Wc3:Bh8", "c3-4", "Unreadable"),
        (Russian, "W:Wc3:Bh8", "go c3 d4", "Unreadable"),
    ] {
        let refusal = fen(variant, start).read_move(text).unwrap_err();
        assert_eq!(
            (refusal.variant, format!("{:?}", refusal.fault)),
            (variant, fault.into()),
            "{text}"
        );
    }
}

#[test]
fn any_squares_are_a_legal_move_or_a_refusal_that_offers_only_legal_ones() {
    use MoveFault::*;
    let mut random = fastrand::Rng::with_seed(3);
    for variant in Variant::ALL.repeat(40) {
        let position = random_position(variant, &mut random);
        let legal = position.legal_moves();
        let starts: Vec<_> = position.squares(position.turn()).chain([0]).collect();
        for &from in starts.iter().cycle().take(20) {
            let rest: Vec<_> = (0..random.usize(..3)).map(|_| random.u8(..53)).collect();
            let offered = match position.find_move(&[&[from], &rest[..]].concat()) {
                Ok(found) => vec![found],
                Err(refusal) => match refusal.fault {
                    MustJump(moves)
                    | JumpGoesOn(moves)
                    | Outranked(_, moves)
                    | Ambiguous(moves) => moves,
                    _ => continue,
                },
            };
            assert!(!offered.is_empty() && offered.iter().all(|each| legal.contains(each)));
        }
    }
}
