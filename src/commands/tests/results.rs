//! That what is told of places, set-ups and a channel's games is true.

use super::rig::*;
use crate::{chat::port::Value, table::testing::*};

#[tokio::test]
async fn each_who_resigns_among_four_is_told_the_place_that_stats_then_counts() {
    let rig = Rig::new().await;
    rig.lobby(4, &[BOB, CAT, DAN]).await;
    let order = [
        (DAN, "4th", "4th of 4"),
        (CAT, "3rd", "3rd of 4"),
        (BOB, "2nd", "2nd of 4"),
        (ANN, "1st", "you will win"),
    ];
    for (user, place, warning) in order {
        let question = rig.slash(user, "resign", &[]).await;
        assert!(question.text().contains(warning), "{}", question.text());
        rig.press(user, &question, "Yes, resign").await;
        let done = rig.find(|posted| posted.id == question.id).unwrap();
        assert!(done.text().contains(&format!("came {place} of 4")));
    }
    rig.expect(|posted| posted.text().contains("everyone else left before them"))
        .await;
    let rig = rig.restart(|_| ()).await;
    for (user, place, _) in order {
        let stats = rig.slash(user, "stats", &[]).await;
        assert!(
            stats
                .text()
                .contains(&format!("With 4 players: 1 × {place} place"))
                && !stats.text().contains("lost"),
            "{}",
            stats.text()
        );
    }
}

#[tokio::test]
async fn a_draw_among_three_is_no_first_place() {
    let rig = Rig::new().await;
    rig.lobby(3, &[BOB, CAT]).await;
    for user in [ANN, BOB, CAT] {
        rig.slash(user, "draw", &[]).await;
    }
    assert!(
        rig.slash(ANN, "stats", &[])
            .await
            .text()
            .ends_with("With 3 players: 1 drawn")
    );
}

#[tokio::test]
async fn a_set_up_that_is_over_already_is_refused_with_its_cause() {
    let rig = Rig::new().await;
    for (fen, cause) in [
        ("B:W:B1", "White has no pieces"),
        ("B:W21,22:B", "Red has no pieces"),
        ("W:W29:B22,25", "cannot move"),
    ] {
        let refusal = rig.slash(ANN, "checkers", &[("position", text(fen))]).await;
        assert!(refusal.private && refusal.text().contains(cause), "{fen}");
    }
}

#[tokio::test]
async fn board_lists_several_games_and_a_tap_brings_one_down() {
    let rig = Rig::new().await;
    rig.game("11-15").await;
    rig.slash(CAT, "checkers", &[("opponent", Value::ThisBot)])
        .await;
    let list = rig.slash(DAN, "board", &[]).await;
    let lines = format!(
        "`1` American checkers: <@{ANN}> and <@{BOB}>\n`2` American checkers: <@{CAT}> and kingme (medium)"
    );
    assert!(
        list.private && list.text().ends_with(&lines),
        "{}",
        list.text()
    );
    let board = rig.press(DAN, &list, "Game 1").await;
    assert!(!board.private && board.has("23-19"));
    assert!(rig.press(DAN, &list, "Game 1").await.private);
}
