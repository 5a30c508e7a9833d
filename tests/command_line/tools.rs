//! `show`, `perft`, `boards`, `pdn`, `bench` and the settings.

use std::process::Stdio;

use serde_json::json;

use super::{Home, text};

#[test]
fn show_gives_the_turn_the_moves_and_at_the_end_the_places() {
    let home = Home::new();
    let show = |moves| home.json(&["show", "--fen", "B:W14,23:B9", "--moves", moves]);
    let start = json!({"turn": 1, "legal": ["9x18x27"], "fen": "B:W14,23:B9", "places": null});
    assert_eq!(show(""), start);
    let end = json!({"turn": null, "legal": [], "fen": "W:W:B27", "places": [1, 2]});
    assert_eq!(show("1. 9-27"), end);
    home.output(&["show", "--board", "ring", "--png", "ring.png"]);
    assert!(home.read("ring.png").starts_with(b"\x89PNG"));
}

#[test]
fn perft_ends_with_the_count() {
    let home = Home::new();
    let count = |args: &[&str]| home.output(args).lines().last().unwrap().to_owned();
    assert_eq!(count(&["perft", "--depth", "0"]), "1");
    assert_eq!(count(&["perft", "--depth", "5"]), "7361");
    assert_eq!(count(&["perft", "--depth", "2", "--board", "star"]), "196");
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    let home = Home::new();
    home.refuses(
        &["show", "--moves", "11-15 22-18 9-13"],
        "move 3 of the list, \"9-13\": you must jump: 15x22",
    );
    home.refuses(
        &["show", "--game", "checkers", "--pegs", "3"],
        "for Chinese checkers",
    );
    home.refuses(
        &["show", "--board", "cube"],
        "The boards are star, small-star",
    );
    home.refuses(
        &["show", "--board", "sphere", "--players", "4"],
        "for 4, choose the board star, small-star or six-sphere",
    );
    home.refuses(&["show", "--png", "missing/board.png"], "cannot write");
    home.refuses(&["perft", "--depth", "4000000000"], "--depth");
    home.refuses(&["pdn", "missing.pdn"], "cannot read missing.pdn");
    home.refuses(&["arena", "--nodes", "0"], "nodes must be from 1");
}

#[test]
fn the_env_file_names_the_boards_folder_and_a_bad_board_is_skipped() {
    let home = Home::new();
    home.write(".env", "\u{feff}BOARDS_DIR = \"my boards\"\r\n");
    home.write("my boards/Lane.TXT", "1 . . 2\r\n");
    home.write("my boards/torn.txt", "\n1 . ? 2\n");
    home.write("my boards/ball.mtl", "newmtl grey\n");
    let listing = home.run(&["boards"]);
    let (listed, logged) = (text(listing.stdout), text(listing.stderr));
    assert!(
        listed.contains("Lane") && !listed.contains("torn"),
        "{listed}"
    );
    assert!(
        logged.contains("line 2") && logged.lines().count() == 1,
        "{logged}"
    );
    assert_eq!(
        home.json(&["boards", "lane"])["homes"],
        json!([["a1"], ["a4"]])
    );
    home.refuses(&["boards", "torn"], "error: my boards");
}

#[test]
fn the_environment_wins_over_the_file_unless_it_is_empty() {
    let home = Home::new();
    home.write(".env", "BOT_THREADS=many\n");
    let works = |threads| {
        home.command(&["show"])
            .env("BOT_THREADS", threads)
            .output()
            .unwrap()
            .status
            .success()
    };
    assert_eq!(["2", ""].map(works), [true, false]);
    home.refuses(&["show"], "BOT_THREADS must be a number");
}

#[test]
fn pdn_gives_a_line_a_game_and_fails_if_one_is_bad() {
    let home = Home::new();
    let games = "\u{feff}1. 11-15 22-18 2. 9-13 1-0\r\n[FEN \"B:W14:B9\"] 1. 9x18 ½-½";
    home.write(
        "games.pdn",
        Vec::from_iter(games.encode_utf16().flat_map(u16::to_be_bytes)),
    );
    let done = home.run(&["pdn", "games.pdn"]);
    let lines = "1\terror\t\t\tmove 2 (9-13): you must jump: 15x22\n2\tok\t1\t1/2-1/2\tW:W:B18\n";
    assert_eq!(
        (done.status.code(), text(done.stdout).as_str()),
        (Some(1), lines)
    );
    home.write("empty.pdn", "");
    home.refuses(&["pdn", "empty.pdn"], "no games");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let done = home
        .command(&["boards"])
        .stdout(Stdio::from(writer))
        .output()
        .unwrap();
    assert_eq!(
        (done.status.code(), text(done.stderr).as_str()),
        (Some(0), "")
    );
}

#[test]
fn bench_runs_only_what_is_named() {
    let figures = Home::new().output(&["bench", "gif"]);
    assert!(
        figures.contains("1000 KB: met") && !figures.contains("perft"),
        "{figures}"
    );
}
