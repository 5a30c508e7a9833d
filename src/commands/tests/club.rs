//! Reviews, puzzles and privacy.

use super::rig::*;
use crate::{
    chat::port::{Place, Upload, Value},
    engine::checkers::puzzles,
    live::TimeSource,
    store::Shards,
    table::{ChannelId, DAY, GuildId, testing::*},
};

const SIX_PLIES: &str = "11-15 23-19 8-11 22-17 4-8 17-13";

#[tokio::test]
async fn a_running_rated_game_cannot_be_analysed_in_any_disguise() {
    let rig = Rig::new().await;
    rig.game(SIX_PLIES).await;
    let fen = r#"[FEN "B:W13,19,21,24-32:B1-3,5-12,15"] *"#;
    for pasted in [
        SIX_PLIES,
        "11-15 23-19 8-11 22-17 4-8",
        "11-15 22-17 8-11 23-19 4-8 17-13 15-18",
        fen,
    ] {
        assert!(
            rig.slash(ANN, "review", &[("pdn", text(pasted))])
                .await
                .text()
                .contains("still playing"),
            "{pasted}"
        );
    }
    assert!(
        rig.slash(ANN, "review", &[("pdn", text("11-15 24-20"))])
            .await
            .has("Next")
    );
    assert!(
        rig.slash(CAT, "review", &[])
            .await
            .text()
            .contains("still running")
    );
}

#[tokio::test]
async fn in_a_file_of_several_games_one_chooses_and_a_bad_one_is_named() {
    let rig = Rig::new().await;
    let source = "[Black \"@everyone\"]\n1. 11-15 23-19 *\n[Event \"b\"]\n1. 11-15 23-14 *\n[Event \"c\"]\n1. 9-13 *".to_owned();
    let contents = rig
        .slash(
            ANN,
            "review",
            &[("file", Value::Upload(Upload { size: 99, source }))],
        )
        .await;
    assert_eq!(contents.labels(), ["Game 1", "Game 3"]);
    assert!(contents.text().contains(r"\@everyone") && contents.text().contains("cannot be read"));
    let last = rig
        .press(ANN, &rig.press(ANN, &contents, "Game 3").await, "Last")
        .await;
    assert!(last.private && last.text().contains("9-13"));
}

#[tokio::test]
async fn solving_the_daily_puzzle_starts_a_streak_and_a_wrong_move_does_not_end_it() {
    let rig = Rig::new().await;
    let puzzle = puzzles::of_day((rig.time.wall() / DAY) as u32);
    let mut shown = rig.slash(ANN, "puzzle", &[]).await;
    let wrong = puzzle
        .position
        .legal_moves()
        .into_iter()
        .find(|legal| *legal != puzzle.line[0])
        .unwrap();
    assert!(
        rig.press(ANN, &shown, &wrong.to_string())
            .await
            .text()
            .contains("Try another")
    );
    for winning in puzzle.line.iter().step_by(2) {
        shown = rig.press(ANN, &shown, &winning.to_string()).await;
    }
    assert!(
        shown.private && shown.text().contains("Solved") && shown.text().contains("1 day in a row")
    );
    assert!(
        rig.press(ANN, &shown, "Another: easy")
            .await
            .has("Show solution")
    );
}

#[tokio::test]
async fn a_person_is_forgotten_in_the_servers_of_every_process() {
    let half = |first| Shards {
        first,
        last: first,
        total: 2,
    };
    let one = Rig::on(
        Default::default(),
        Default::default(),
        Default::default(),
        half(0),
    )
    .await;
    let other = Rig::on(
        one.shelf.clone(),
        one.wall.clone(),
        one.time.clone(),
        half(1),
    )
    .await
    .at(Place {
        guild: GuildId(1 << 22),
        channel: ChannelId(9),
        ..HERE
    });
    one.game(SIX_PLIES).await;
    one.resign(ANN).await;
    one.challenge(CAT, BOB).await;
    one.press(
        BOB,
        &one.slash(BOB, "settings", &[]).await,
        "Use high contrast",
    )
    .await;
    other.game(SIX_PLIES).await;
    let traces = [
        format!("\\\"{BOB}\\\""),
        format!("/{BOB}"),
        person(BOB).name,
    ];
    assert!(traces.iter().all(|trace| one.stored().contains(trace)));

    one.press(
        BOB,
        &one.slash(BOB, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
    until(|| (!traces.iter().any(|trace| one.stored().contains(trace))).then_some(())).await;
    let record = other
        .slash(ANN, "export", &[])
        .await
        .message
        .attachment
        .unwrap()
        .bytes;
    let record = String::from_utf8(record).unwrap();
    assert!(
        record.contains("[White \"Anonymous\"]") && record.contains("[Result \"1-0\"]"),
        "{record}"
    );
}

#[tokio::test]
async fn the_leaderboard_follows_results_and_forgetting() {
    let rig = Rig::new().await;
    let order = async || {
        let board = rig.slash(CAT, "leaderboard", &[]).await;
        let mut people =
            Vec::from([ANN, BOB].map(|user| (board.text().find(&format!("<@{user}>")), user)));
        people.sort();
        Vec::from_iter(
            people
                .into_iter()
                .filter_map(|(at, user)| at.and(Some(user))),
        )
    };
    assert_eq!(order().await, []);
    for (loser, leaders) in [(BOB, [ANN, BOB]), (ANN, [BOB, ANN])] {
        rig.game(SIX_PLIES).await;
        rig.resign(loser).await;
        assert_eq!(order().await, leaders);
    }
    rig.press(
        BOB,
        &rig.slash(BOB, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
    assert_eq!(order().await, [ANN]);
}

#[tokio::test]
async fn replay_posts_one_animation_for_everyone() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19").await;
    rig.resign(BOB).await;
    let board = rig.expect(|posted| posted.has("Replay")).await;
    let replay = rig.press(CAT, &board, "Replay").await;
    let file = replay.message.attachment.unwrap();
    assert!(!replay.private && replay.id != board.id && file.alt.unwrap().ends_with("11-15 23-19"));
    let mut film = gif::DecodeOptions::new()
        .read_info(&file.bytes[..])
        .unwrap();
    assert_eq!(
        std::iter::from_fn(|| film.read_next_frame().unwrap().map(drop)).count(),
        3
    );
    let again = rig.press(ANN, &board, "Replay").await;
    assert!(again.private && again.text().contains("a moment ago"));
}

#[tokio::test]
async fn a_file_that_is_not_text_is_refused_with_the_cure() {
    let source: String = "1. 11-15 23-19 *"
        .chars()
        .flat_map(|letter| [letter, '\0'])
        .collect();
    let answer = Rig::new()
        .await
        .slash(
            ANN,
            "review",
            &[("file", Value::Upload(Upload { size: 32, source }))],
        )
        .await;
    assert!(
        answer.text().contains("save it as UTF-8"),
        "{}",
        answer.text()
    );
}
