//! `--variant`, and `"variant"` in `engine`.

use std::{io::Write, process::Stdio};

use serde_json::{Value, json};

use super::{Home, text};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn show_and_perft_play_by_the_variant() {
    let home = Home::new();
    let shown = home.json(&words("show --variant Russian --fen W:Wb6:Bc7,f6"));
    let legal = ["b6xd8xg5", "b6xd8xh4"];
    let expected = json!({"turn": 1, "legal": legal, "fen": "W:Wb6:Bc7,f6", "places": null});
    assert_eq!(shown, expected);
    let drawn = home.output(&words("show --variant international --moves 32-28"));
    assert!(drawn.contains("46  47  48  49  50") && drawn.contains("Black to move"));
    let counted = home.output(&words("perft --variant international --depth 4"));
    assert_eq!(counted.lines().last(), Some("4265"));
}

#[test]
fn what_does_not_fit_the_variant_is_refused_with_the_cause() {
    let home = Home::new();
    for (line, cause) in [
        ("show --variant frisian", "international, russian"),
        ("show --variant pool --board star", "for Chinese checkers"),
        (
            "show --variant pool --game chinese-checkers",
            "--variant is for checkers",
        ),
        ("show --variant international --fen W:W51:B1", "50"),
        ("show --variant russian --moves c5-d6", "no piece on c5"),
        (
            "show --variant brazilian --fen W:Wa3,g3:Bb4,f4,f6 --moves a3xc5",
            "most pieces: g3xe5xg7",
        ),
    ] {
        home.refuses(&words(line), cause);
    }
}

#[test]
fn pdn_assumes_the_variant_only_where_a_game_names_none() {
    let home = Home::new();
    home.write(
        "games.pdn",
        "[FEN \"W:Wc3:Bd4\"] 1. c3:e5 1-0\n[GameType \"20\"] [FEN \"W:W37:B32\"] 1. 37x28 2-0",
    );
    assert_eq!(
        home.output(&words("pdn games.pdn --variant russian")),
        "1\tok\t1\t1-0\tB:We5:B\n2\tok\t1\t2-0\tB:W28:B\n"
    );
    home.refuses(&["pdn", "games.pdn"], "1 of 2 games");
}

/// The questions are refused, since an answer would wait minutes for an unoptimised build to solve its tables.
#[test]
fn engine_reads_moves_in_the_variant_of_each_question() {
    let home = Home::new();
    let mut command = home.command(&["engine"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut engine = command.spawn().unwrap();
    let questions = r#"{"variant": "brazilian", "fen": "W:Wa3,g3:Bb4,f4,f6", "moves": ["a3xc5"]}
        {"variant": "frisian"}"#;
    let input = engine.stdin.as_mut().unwrap();
    input.write_all(questions.as_bytes()).unwrap();
    let output = text(engine.wait_with_output().unwrap().stdout);
    let answer = |line| serde_json::from_str(line).unwrap();
    let answers: Vec<Value> = output.lines().map(answer).collect();
    let cause = |line: usize| answers[line]["error"].as_str().unwrap();
    assert!(cause(0).ends_with("most pieces: g3xe5xg7"));
    assert!(cause(1).contains("spanish"));
}
