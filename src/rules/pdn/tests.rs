use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::rules::{checkers, chinese, text};

const MOVES: &str = "1. 11-15 22-18 2. 15x22 25x18";
const PLAYED: &str = "11-15 22-18 15x22 25x18";

/// Each game's moves and result, or its error.
fn games(text: &str) -> Vec<String> {
    let summary = |record: Record| {
        let mut words = record.game.move_names();
        words.push(record.result);
        words.join(" ")
    };
    let told = |error| {
        format!("{error:?}").replace("cause: Checkers(MoveError { variant: American, fault: ", "")
    };
    read(text, &Boards::built_in(), None)
        .map(|game| game.map_or_else(told, summary))
        .collect()
}

fn only(text: &str, boards: &Boards) -> Result<Record, GameError> {
    let mut games: Vec<_> = read(text, boards, None).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

#[test]
fn a_game_is_the_same_however_it_is_laid_out() {
    for text in [
        "[Event \"a\"] [Result \"1-0\"] 1. 11-15 22-18 2. 15x22 25x18 *",
        "[Event “a”] [Result “1-0”] 1. 11–15 22—18 2. 15×22 25X18",
        "[Result 1-0]\r[Date \"\"] \r\r1.\r11x15 22x18 2.\u{a0}15-22\t25:18",
        "\u{1b}[1;31m% 9-13\n1. 11-15\u{1b}[0m 22-18 2. 15x22 25x18 1-0",
        "11-15, 22-18; 15-22 - 25-18. 1 – 0",
        "1.11-15{a}22-18!? 2.15x22$1 25x18Whiteranoutoftime.1-0",
        "1) 11- 15 22 - 18 2) 15x\n22 25 x 18 1-0",
        "% 1. 9-13\n1. 11-15 ; 9-13\n1... 22-18(!) 2. 15x22 2… 25x18 1-0",
        "1. 11-15 {0-1 :)\n[Event \"b\"]\n} 22-18 {a {b} 9-13} 2. 15x22 { { } 25x18 {c} 1-0",
        "1. 11-15 (1. 9-13 * (1. 1-32 {)} 0-1)) 22-18 [see 9-13] 2. 15x22 25x18 1-0",
        "1. 11-15* 22-18 * 2. 15x22* (2. 1-5) 25x18* 1-0",
        "Match of 1995-96 (3-move\n\n[Event \"a\"]\n1. 11-15 22-18 2. 15x22 25x18 1-0 Or 9-27 wins. *",
        "Played 2024-01-05\n```\n1. 11-15 22-18 2. 15x22 25x18 1-0\n```",
    ] {
        assert_eq!(games(text), [format!("{PLAYED} 1-0")], "{text}");
    }
}

#[test]
fn a_record_in_latin_1_or_windows_1252_keeps_its_moves_and_result() {
    let decoded = |bytes| games(&text::decode(bytes));
    for bytes in [
        &b"[Black \"Zo\xeb\"] 1. 11-15 {tr\xe8s} 22-18 2. 15\xd722 25\xd718 1-0"[..],
        b"1. 11\x9615 22\x9718 2. 15x22 2\x85 25x18 1\x960",
        b"[Result \x931-0\x94] 1.\xa011-15\xa022-18 caf\xe9-\xe9t\xe9 2. 15x22 25x18",
    ] {
        assert_eq!(decoded(bytes), [format!("{PLAYED} 1-0")]);
    }
    for bytes in [&b"1. 9-13 \xbd-\xbd"[..], b"1. 9-13 1/2\x961/2"] {
        assert_eq!(decoded(bytes), ["9-13 1/2-1/2"]);
    }
    assert_eq!(
        decoded(b"[FEN \"W:W27:B23,14\"] 1... 27\xd718\xd79"),
        ["27x18x9 *"]
    );
    assert_eq!(
        decoded(b"[Game \"chinese-checkers\"] 1. d1\x96e5"),
        ["d1-e5 *"]
    );
}

#[test]
fn files_that_were_joined_are_read_whole() {
    for file in ["\u{feff}% 9-13\n[Result 1-0]\n", "\u{feff}[Result 1-0]\n"] {
        let joined = format!("{file}{MOVES}\n").repeat(2);
        assert_eq!(
            games(&text::decode(joined.as_bytes())),
            vec![format!("{PLAYED} 1-0"); 2]
        );
    }
}

#[test]
fn a_draw_may_be_written_in_several_ways() {
    for mark in ["1/2-1/2", "½-½", "1/2 – 1/2", "0.5-0.5", "1/2"] {
        assert_eq!(games(&format!("1. 9-13 {mark}")), ["9-13 1/2-1/2"]);
    }
}

#[test]
fn games_need_no_result_or_tags_between_them() {
    for between in [" *[Event \"b\"]", "\n[Event \"b\"]\n", " * ", "\n"] {
        let text = format!("{MOVES}{between}{MOVES}");
        assert_eq!(games(&text), vec![format!("{PLAYED} *"); 2], "{text}");
    }
    let problems = "[Event \"a\"]\n[FEN \"B:W21:B1\"]\n[Event \"b\"]\n[FEN \"W:W21:B1\"]\n21-17";
    assert_eq!(games(problems), ["*", "21-17 *"]);
    assert!(games("Nothing here {1. 11-15} *").is_empty());
}

#[test]
fn a_repeated_tag_does_not_split_a_game() {
    let fen = "[FEN \"W:W21:B1\"]";
    for header in [
        format!("[Event \"a\"]\n{fen}\n[Event \"b\"]"),
        format!("[Event \"a\"]\n{fen}\n\n[event \"b\"]\n[Round \"1\"]"),
        format!("[Event \"a\"] [Result \"*\"] {{note}} [Event \"b\"] {fen}"),
        format!("{fen}\n{fen}\n[Event \"a\"]\n\n[FEN \"\"]"),
        format!("[Event \"a\"]\n{fen}\n\n").repeat(2),
        format!("[Event \"a\"]\n{fen}\n[Event \"b\"]\n[FEN \"W:B1:W21.\"]"),
    ] {
        let record = only(&format!("{header}\n1... 21-17 *"), &Boards::built_in()).unwrap();
        assert_eq!((record.tag("Event"), record.game.plies()), (Some("a"), 1));
    }
    assert_eq!(games("[Event \"a\"] 1-0 [Event \"b\"] 0-1"), ["1-0", "0-1"]);
}

#[test]
fn problems_that_are_only_tags_keep_their_own() {
    let problem = |n| format!("[Event \"{n}\"]\n[FEN \"B:W21:B{n}\"]\n[Result \"{n}\"]\n");
    for between in ["", "\n"] {
        let text = [1, 2, 3].map(problem).join(between);
        let events: Vec<_> = read(&text, &Boards::built_in(), None)
            .map(|record| {
                record
                    .unwrap()
                    .tags
                    .into_iter()
                    .map(|tag| tag.1)
                    .collect::<Vec<_>>()
                    .join(" ")
            })
            .collect();
        assert_eq!(events, ["1 B:W21:B1 1", "2 B:W21:B2 2", "3 B:W21:B3 3"]);
    }
    assert_eq!(games("[FEN \"B:W21:B1\"] [FEN \"B:W21:B2\"]"), ["*", "*"]);
}

#[test]
fn lettered_squares_are_read_where_a_tag_names_the_game() {
    for tag in [
        "Variant \"American/English\"",
        "variant \"english\"",
        "GameType \"21\"",
    ] {
        for moves in ["1. c3-d4 f6-e5 2. d4xf6 g7xe5", "C3-D4 f6e5 d4:f6 g7-e5"] {
            assert_eq!(games(&format!("[{tag}] {moves}")), [format!("{PLAYED} *")]);
        }
    }
    let corners = "[GameType \"21\"] [FEN \"B:W29,32:B1,4\"] g1-h2 h8-g7 a1-b2 b8-a7";
    assert_eq!(games(corners), ["1-5 29-25 4-8 32-28 *"]);
    for light_or_off in ["c3-c4", "c3-d0", "c3-i4", "c3-d44", "c3-d444"] {
        let read = games(&format!("[Variant \"English\"] 1. {light_or_off}"));
        assert!(
            read[0].starts_with("Move") && read[0].contains("NoSuchSquare"),
            "{read:?}"
        );
    }
}

#[test]
fn the_legs_of_a_jump_make_one_ply() {
    let export = "[P1 \"elm\"] [P2 \"fir\"] [Variant \"American/English\"]
        1. g3-f4 h6-g5 2. f4xh6 d6-e5 3. f2-g3 e5-d4 4. c3xe5 f6xd4 5. d4xf2 g1xe3 6. e7-f6 0-1";
    let record = only(export, &Boards::built_in()).unwrap();
    assert_eq!(
        record.game.move_names()[6..],
        ["11x18", "22x15x6", "1x10", "26-22"]
    );
    assert_eq!(
        [0, 1].map(|player| record.player(player)),
        [Some("elm"), Some("fir")]
    );

    let cut_short = export.replace("5. d4xf2 g1xe3 6. e7-f6", "");
    let record = only(&cut_short, &Boards::built_in()).unwrap();
    assert_eq!(record.game.move_names()[6..], ["11x18"]);

    let round = |moves| games(&format!("[FEN \"B:W6,7,14,15,32:BK2\"] {moves}")).remove(0);
    assert_eq!(
        round("1. 2x11 11x18 2. 18x9 9x2 3. 32-28"),
        "2x11x18x9x2 32-28 *"
    );
    assert_eq!(round("1. 2x9x18 18x11x2"), "2x9x18x11x2 *");
    for (moves, cause) in [
        (
            "1. 2x11 11x18 2. 32-28",
            r#"1, written: "11x18", JumpGoesOn"#,
        ),
        ("1. 2x11 11x18 2. 18x27", r#"2, written: "18x27", MustJump"#),
        ("1. 2x9x18x11x2 2-6", r#"1, written: "2-6", NotYours"#),
    ] {
        assert!(round(moves).contains(cause), "{}", round(moves));
    }
}

#[test]
fn the_first_tag_that_applies_names_the_variant() {
    use Variant::*;
    for (tags, named) in [
        (r#"[GameType "21"] [Variant "free-jump"]"#, Some(FreeJump)),
        (r#"[GameType "21,B,10,10,N1,0"]"#, Some(American)),
        (
            r#"[GameType "25,W,8,8,A0,0"] [Variant "Pool"]"#,
            Some(Russian),
        ),
        (
            r#"[GameType "20"] [Variant "From Position"]"#,
            Some(International),
        ),
        (r#"[GameType "28"]"#, Some(Spanish)),
        (r#"[GameType "Italian"]"#, Some(Italian)),
        (r#"[Variant "PORTUGUESE"]"#, Some(Spanish)),
        (r#"[Variant "Standard"]"#, Some(International)),
        (r#"[Variant "American/English"]"#, Some(American)),
        (r#"[Variant "American Pool"]"#, Some(Pool)),
        (r#"[Variant "3-move"]"#, None),
        (r#"[Event "Russian open"]"#, None),
    ] {
        for assumed in [None, Some(Brazilian)] {
            let record = read(tags, &Boards::built_in(), assumed).next().unwrap();
            let expected = named.or(assumed).unwrap_or(American);
            assert_eq!(record.unwrap().game.variant(), Some(expected), "{tags}");
        }
    }
}

#[test]
fn other_sites_records_are_read_in_the_squares_of_their_variant() {
    for (text, meant) in [
        (
            r#"[Variant "Pool"] c3-d4 b6-c5 d4xb6 0-1"#,
            "11-15 24-19 15x24 0-1",
        ),
        (
            r#"[Variant "Spanish"] c3-d4 b6-c5 d4xb6 0-1"#,
            "10-14 21-18 14x21 0-1",
        ),
        (
            r#"[GameType "25"] 1. cd4 ba5 2. dc5 d:b4 2-0"#,
            "c3-d4 b6-a5 d4-c5 d6xb4 2-0",
        ),
        // Typed on a Cyrillic keyboard.
        (
            r#"[GameType "25"] 1. с3-d4 fе5 2. d4хf6 Е7Хg5 *"#,
            "c3-d4 f6-e5 d4xf6 e7xg5 *",
        ),
        (
            r#"[GameType "26"] 1. 22-18 9-14 2. d4:b6 1-1"#,
            "c3-d4 b6-c5 d4xb6 1-1",
        ),
        (
            r#"[GameType "25"] [FEN "W:WKh8:Bc3,f6,h4"] h8xd4 d4xb2 h4-g3 *"#,
            "h8xe5xb2 h4-g3 *",
        ),
        (
            r#"[GameType "20"] [FEN "W:WK47:B14,19,29,31,42"] 47x36 14-20 0-2"#,
            "47x38x24x13x36 14-20 0-2",
        ),
    ] {
        assert_eq!(games(text), [meant], "{text}");
    }
}

#[test]
fn a_record_has_the_tags_and_marks_of_its_variant() {
    let game = |variant| Game::Checkers(checkers::Game::new(checkers::Position::start(variant)));
    let written = write(&[], &game(Variant::FreeJump), "*");
    assert_eq!(written, "[GameType \"21\"]\n[Variant \"free-jump\"]\n\n*\n");
    for (variant, first, won, dead) in [
        (Variant::American, "Black", "1-0", "forty-moves"),
        (Variant::FreeJump, "Black", "1-0", "forty-moves"),
        (Variant::International, "White", "2-0", "king-moves"),
        (Variant::Pool, "Black", "1-0", "king-moves"),
        (Variant::Italian, "White", "1-0", "king-moves"),
    ] {
        assert_eq!(player_tag(&game(variant), 0), first);
        assert_eq!(result(Some(variant), Some(&[1, 2])), won);
        assert_eq!(king_moves_termination(variant), dead);
    }
}

#[test]
fn a_position_of_chess_is_named_as_chess() {
    let problem = "[FEN \"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1\"] *";
    assert_eq!(games(problem), [r#"Variant(Some("chess"))"#]);
}

#[test]
fn a_tag_is_read_as_it_was_meant() {
    for (written, value) in [
        (r#"[Site "a \"b\" [c] \\"]"#, r#"a "b" [c] \"#),
        (r#"[ site  "The "Old" 14th" ]"#, r#"The "Old" 14th"#),
        (r#"[Site "C:\new\"]"#, r"C:\new\"),
        ("[Site \"two\nlines\"]", "two\nlines"),
        ("[Site \"no quote]", "no quote"),
        ("[Site \"no bracket\"", "no bracket"),
    ] {
        let record = only(&format!("{written}\n{MOVES}"), &Boards::built_in()).unwrap();
        assert_eq!((record.tag("Site"), record.game.plies()), (Some(value), 4));
    }
}

#[test]
fn later_moves_decide_the_route_of_a_short_jump() {
    let ending = |last| {
        games(&format!(
            "[FEN \"B:W6,7,14,15,32:B2\"] 1. 2x18 32-28 2. 18-22 {last}"
        ))
    };
    assert_eq!(ending("15-11"), ["2x9x18 32-28 18-22 15-11 *"]);
    assert_eq!(ending("14-10"), ["2x11x18 32-28 18-22 14-10 *"]);
    assert!(ending("28-24")[0].contains(r#"1, written: "2x18", Ambiguous"#));
    let either_way_round = games("[FEN \"B:W6,7,14,15:BK2\"] 1. 2x2");
    assert_eq!(either_way_round, ["2x9x18x11x2 *"]);
}

#[test]
fn a_bad_game_is_named_and_the_next_still_loads() {
    let deep = format!("1. 11-15 {}", "(".repeat(MAX_NESTING + 1));
    let long_tag = format!("[Site \"{}\"]", "a".repeat(MAX_TAG_BYTES));
    let many_tags: String = (0..=MAX_TAGS).map(|n| format!("[T{n} \"\"]")).collect();
    let shuffle = "4-8 29-25 8-4 25-29 ".repeat(MAX_PLIES / 4 + 1);
    for (bad, cause) in [
        (
            "7. 11-15 22-18 8. 9-13 0-1",
            r#"Move { number: 8, written: "9-13", MustJump"#,
        ),
        ("11-15 22-18 15x22 25-", r#"2, written: "25", Unreadable"#),
        ("1. 11-15 22-180", r#"1, written: "22-180", NoSuchSquare"#),
        ("1. 21-17 12-15", "FirstMove"),
        ("1. c3-d4 f6-e5", "FirstMove"),
        ("[Variant \"Czech\"] 1. c3-d4", r#"Some("czech")"#),
        ("1. e4 e5 2. Nf3 Nc6 1-0", r#"Some("chess")"#),
        ("1.Nf3 d5 2.N1d2 e5 3.N2xe4 *", r#"Some("chess")"#),
        (
            "[FEN \"8/8/8/8/8/8/k7/4K2R w K - 0 9\"] 9. Rh2+ *",
            r#"Some("chess")"#,
        ),
        (
            "[GameType \"27,W,12,12,N1,0\"] *",
            r#"Variant(Some("canadian"))"#,
        ),
        ("[GameType \"55,B,10,10,N1,0\"] *", "Variant(None)"),
        (
            "[GameType \"20\"] [Variant \"Antidraughts\"] 1. 32-28",
            r#"Some("antidraughts")"#,
        ),
        ("[GameType \"97\"] *", r#"Some("frysk")"#),
        ("[FEN \"B:W33:B1\"] *", "fault: NoSuchSquare(Second)"),
        ("1. 11-15 22-18 2. {open 15x22", "Layout(2, OpenComment)"),
        ("1. 11-15 (1. 9-13 1-0", "Layout(1, OpenVariation)"),
        ("1. 11-15 /FEN \"B:W21:B1\"/ 2. 1-5", "NewSetUp"),
        ("[Site \"open\n[Round \"1\"] 1. 9-13", "OpenTag"),
        (
            "[Game \"chinese-checkers\"] [Players \"x\"] *",
            r#"NotANumber("Players")"#,
        ),
        (
            "[Game \"chinese-checkers\"] 1. c3-e7 e7-f7",
            r#"1, written: "e7-f7", cause: Chinese(NotYours("e7"))"#,
        ),
        (
            "[Game \"chinese-checkers\"] [Board \"<@1>`\"] *",
            r#"UnknownBoard("1")"#,
        ),
        (&deep, "TooDeep"),
        (&format!("{long_tag} *"), "OpenTag"),
        (&format!("{many_tags} *"), "TooManyTags"),
        (&format!("[FEN \"B:WK29:BK4\"] {shuffle}"), "TooLong"),
    ] {
        let read = games(&format!(
            "[Event \"a\"]\n{bad}\n[Event \"b\"]\n{MOVES} {{end}} 0-1"
        ));
        assert!(read[0].contains(cause), "{cause}: {read:?}");
        assert_eq!(read[1..], [format!("{PLAYED} 0-1")]);
    }
}

#[test]
fn a_set_up_with_white_to_move_is_written_in_the_standard_way() {
    let start =
        checkers::Position::from_fen(checkers::Variant::American, "W:W19,27:B5,K12").unwrap();
    let mut game = Game::Checkers(checkers::Game::new(start));
    for typed in ["27-23", "5-9", "19-15"] {
        game.play_typed(typed).unwrap();
    }
    let name = "\"] [Result \"0-1\n".to_owned();
    let expected = r#"[Black "\"] [Result \"0-1\u{a}"]
[GameType "21"]
[SetUp "1"]
[FEN "W:W19,27:B5,K12"]

1... 27-23 2. 5-9 19-15 *
"#;
    assert_eq!(write(&[("Black", name)], &game, "*"), expected);
}

#[test]
fn a_record_on_an_own_board_needs_that_very_board() {
    let with = |name, picture: &str| {
        let mut boards = Boards::built_in();
        let board = chinese::read_board(name, chinese::BoardKind::Picture, picture.as_bytes());
        boards.add(board.unwrap()).unwrap();
        boards
    };
    let board = with("lane", "1 . . 2").get("lane").unwrap();
    let record = write(
        &[],
        &Game::Chinese(chinese::Game::new(board, 2, None).unwrap()),
        "*",
    );
    assert!(only(&record, &with("renamed", "1 . . 2")).is_ok());
    let changed = only(&record, &with("lane", "1 . . . 2"));
    assert!(matches!(changed, Err(GameError::ChangedBoard(name)) if name == "lane"));
    let unknown = only(&record, &Boards::built_in());
    assert!(matches!(unknown, Err(GameError::UnknownBoard(name)) if name == "lane"));
}

fn random_game(seed: u64) -> Game {
    let (mut random, boards) = (fastrand::Rng::with_seed(seed), Boards::built_in());
    let mut game = if random.bool() {
        let variant = random.choice(Variant::ALL).unwrap();
        Game::Checkers(checkers::Game::new(checkers::Position::start(variant)))
    } else {
        let board = random.choice(boards.all()).unwrap();
        let players = *random.choice(board.player_counts()).unwrap();
        let pegs = (players == 2 && random.bool()).then(|| random.usize(1..6));
        Game::Chinese(chinese::Game::new(board.clone(), players, pegs).unwrap())
    };
    for _ in 0..random.usize(..90) {
        if let Some(chosen) = random.choice(game.legal_moves()) {
            game.play(chosen).unwrap();
        }
    }
    game
}

const SCRAPS: &[&str] = &[
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "\\",
    "\\u{",
    "\n",
    "\r",
    " ",
    "-",
    "x",
    ".",
    "*",
    "%",
    "$",
    "1",
    "0",
    "½",
    "é",
    "–",
    "“",
    "c3",
    "e7",
    "11-15",
    "22-18",
    "1.",
    "1-0",
    "1/2",
    "/FEN",
    "[Event \"",
    "\"]",
    "[Round ",
    "[FEN \"B:W6,7,14,15:BK2\"]",
    "2x18",
    "[GameType \"25\"]",
    "[Game \"chinese-checkers\"]",
];

fn scraps(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(SCRAPS), 0..most).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_written_reads_back_the_same_even_on_one_line(seed: u64, name in scraps(12), other in "(?s).{0,20}") {
        let game = random_game(seed);
        let written = write(&[("Black", name.clone()), ("White", other.clone())], &game, "0-1");
        for text in [written.replace('\n', " "), written] {
            let record = only(&text, &Boards::built_in()).unwrap();
            prop_assert_eq!((&record.tags[0].1, &record.tags[1].1), (&name, &other));
            prop_assert_eq!(record.game.moves(), game.moves());
            prop_assert_eq!(record.game.to_string(), game.to_string());
            prop_assert_eq!(record.result, "0-1");
        }
    }

    #[test]
    fn no_text_causes_a_panic_or_hides_the_game_after_it(texts in prop::collection::vec(scraps(40), 30)) {
        for text in texts {
            let read = games(&format!("{text}\n[Event \"a\"]\n*\n\n[Event \"b\"]\n{MOVES} 1-0"));
            prop_assert_eq!(read.last(), Some(&format!("{PLAYED} 1-0")), "{:?}", text);
        }
    }
}
