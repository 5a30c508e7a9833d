//! `engine`, `arena` and `train`.

use std::fs::File;

use serde_json::{Value, json};

use super::{Home, text};

fn answers(questions: &[&str]) -> Vec<Value> {
    let home = Home::new();
    home.write("questions", questions.join("\r\n"));
    let input = File::open(home.0.path().join("questions")).unwrap();
    let printed = text(
        home.command(&["engine"])
            .stdin(input)
            .output()
            .unwrap()
            .stdout,
    );
    printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_engine_names_each_error_and_keeps_reading() {
    let long = " ".repeat(2 << 20);
    let cases = [
        ("nonsense", "not the JSON expected"),
        (r#"{"movs": []}"#, "unknown field `movs`"),
        (r#"{"ms": 1e99}"#, "ms must be from 0"),
        (r#"{"moves": ["11-18"]}"#, "cannot reach 18"),
        (r#"{"finish": "all"}"#, "expected `one` or `most`"),
        (&long, "at most 1 MB"),
    ];
    let sound = "\u{feff}{\"board\": \"ring\", \"pegs\": 1, \"nodes\": 200, \"seed\": -1}";
    let answers = answers(&[&cases.map(|case| case.0)[..], &[sound]].concat());
    for ((_, cause), answer) in cases.iter().zip(&answers) {
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    assert!(
        answers[cases.len()]["move"]
            .as_str()
            .unwrap()
            .starts_with("a1-")
    );
}

#[test]
fn the_engine_proves_an_ending_and_has_no_move_after_it() {
    let answers = answers(&[
        r#"{"fen": "B:W14,23:B9", "board": "star", "ms": 5}"#,
        r#"{"fen": "B:W14,23:B9", "moves": ["9x27"]}"#,
    ]);
    let said = ["move", "verdict", "accepts_draw"].map(|field| answers[0][field].clone());
    assert_eq!(said, [json!("9x18x27"), json!("win"), json!(false)]);
    assert_eq!(answers[1], json!({"error": "the game is over"}));
}

#[test]
fn the_finishing_rule_is_one_unless_most_is_asked_for() {
    let trick = ["a1-c1", "g12-e21", "b2-c6", "e21-d17", "b5-g12"];
    let ask = |finish: Value| {
        json!({"board": "torus", "moves": trick, "finish": finish, "nodes": 200}).to_string()
    };
    let answers = answers(&[&ask(Value::Null), &ask(json!("most"))]);
    assert_eq!(answers[0], json!({"error": "the game is over"}));
    assert!(answers[1]["move"].is_string(), "{}", answers[1]);

    let (home, moves) = (Home::new(), trick.join(" "));
    let show = |finish: &[&str]| {
        home.json(&[&["show", "--board", "torus", "--moves", &moves], finish].concat())
    };
    assert_eq!(show(&[])["places"], json!([1, 2]));
    assert_eq!(show(&["--finish", "most"])["turn"], 2);
    home.refuses(&["show", "--finish", "all"], "one, most");
    home.refuses(
        &["show", "--game", "checkers", "--finish", "most"],
        "for Chinese checkers",
    );
}

#[test]
fn a_match_by_nodes_repeats_exactly_and_its_games_read_back() {
    let home = Home::new();
    let play = |file| {
        let terms = [
            "--board",
            "small-star",
            "--players",
            "3",
            "--finish",
            "most",
            "--games",
            "4",
            "--nodes",
            "300",
        ];
        home.json(&[&["arena", "medium", "beginner", "--pdn", file], &terms[..]].concat())
    };
    let result = play("first.pdn");
    assert_eq!(result["games"], 6);
    assert!(result["score"].as_f64() > Some(0.5), "{result}");
    play("second.pdn");
    assert_eq!(text(home.read("first.pdn")), text(home.read("second.pdn")));
    assert!(text(home.read("first.pdn")).contains("[Finish \"most\"]"));
    assert_eq!(home.output(&["pdn", "first.pdn"]).lines().count(), 6);
}

#[test]
fn another_engine_can_play_and_its_failure_is_named() {
    let home = Home::new();
    let terms = [
        "--board",
        "ring",
        "--games",
        "2",
        "--nodes",
        "300",
        "--json",
        "--",
        env!("CARGO_BIN_EXE_kingme"),
    ];
    let against = |command| [&["arena", "easy", "easy"], &terms[..], &[command]].concat();
    let result: Value = serde_json::from_str(&home.output(&against("engine"))).unwrap();
    // The same bot with the same seed plays the same game from both sides.
    assert_eq!(
        (&result["games"], &result["score"]),
        (&json!(2), &json!(0.5))
    );
    home.refuses(&against("boards"), "the other engine failed");
}

#[test]
fn training_refuses_a_parent_that_it_cannot_use_before_it_starts() {
    let home = Home::new();
    home.write("notes.txt", "no network");
    let refuses = |variant, parent, cause| {
        let args = [
            "train",
            "checkers",
            "--out",
            "new.bin",
            "--variant",
            variant,
            "--from",
            parent,
        ];
        home.refuses(&args, cause);
    };
    refuses("pool", "notes.txt", "it is not a network");
    refuses("pool", "missing.bin", "cannot read missing.bin");
    let pool = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/assets/checkers/variants/pool.bin"
    );
    refuses("american", pool, "only from an American network");
}
