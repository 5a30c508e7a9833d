//! Records that this kingme does not understand are left as they are, and their players are told.

use super::rig::*;
use crate::table::{DAY, testing::*};

const SIX_PLIES: &str = "11-15 23-19 8-11 22-17 4-8 17-13";

fn under(rig: &Rig, prefix: &str) -> Vec<(String, String)> {
    rig.shelf
        .entries
        .lock()
        .clone()
        .into_iter()
        .filter(|(key, _)| key.starts_with(prefix))
        .collect()
}

#[tokio::test]
async fn a_running_game_waits_with_its_clock_stopped_until_it_can_be_read() {
    for (good, bad) in [
        ("medium", "grandmaster"),
        ("23-19", "23-14"),
        ("\"format\":2", "\"format\":99"),
        ("american", "turkish"),
    ] {
        let rig = Rig::new().await;
        let board = rig.game("11-15 23-19").await;
        let rig = rig.restart(|rig| rig.tamper("live/", good, bad)).await;
        let before = under(&rig, "live/");
        for answer in [
            rig.press(ANN, &board, "8-11").await,
            rig.slash(ANN, "move", &[("move", text("8-11"))]).await,
            rig.slash(BOB, "board", &[]).await,
            rig.slash(BOB, "games", &[]).await,
        ] {
            assert!(
                answer.private && answer.text().contains("cannot be read"),
                "{bad}: {}",
                answer.text()
            );
        }
        assert_eq!(under(&rig, "live/"), before);
        rig.time.pass(3 * DAY);
        let rig = rig.restart(|rig| rig.tamper("live/", bad, good)).await;
        assert!(
            rig.press(ANN, &board, "8-11")
                .await
                .text()
                .contains("White to move")
        );
        assert_eq!(under(&rig, "paused/"), []);
    }
}

#[tokio::test]
async fn a_game_that_was_set_aside_comes_back_with_a_fresh_turn() {
    let rig = Rig::new().await;
    let board = rig.game("11-15 23-19").await;
    rig.service.shut_down().await;
    let (key, json) = under(&rig, "live/").remove(0);
    rig.shelf.entries.lock().remove(&key);
    let rig = rig.restart(|_| ()).await;
    rig.time.pass(3 * DAY);
    let aside = |text: &str| serde_json::json!({"format": 1, "text": text}).to_string();
    let entries = [
        (format!("aside/{key}"), aside(&json)),
        ("aside/game/0123456789ab".into(), aside("{}")),
    ];
    let rig = rig
        .restart(|rig| rig.shelf.entries.lock().extend(entries.clone()))
        .await;
    assert!(
        rig.press(ANN, &board, "8-11")
            .await
            .text()
            .contains("White to move")
    );
    assert_eq!(under(&rig, "aside/"), entries[1..]);
}

#[tokio::test]
async fn lists_pass_over_a_finished_game_and_forgetting_still_takes_a_name_out_of_it() {
    let rig = Rig::new().await;
    for _ in 0..2 {
        rig.game("11-15").await;
        rig.resign(ANN).await;
    }
    let key = under(&rig, "game/").remove(0).0;
    rig.tamper(&key, "medium", "grandmaster");
    let before = under(&rig, "game/");
    assert_eq!(rig.complete(ANN, "export", "game").await.len(), 1);
    assert!(
        rig.slash(ANN, "export", &[("game", text(&key[5..]))])
            .await
            .text()
            .contains("cannot be read")
    );
    assert_eq!(under(&rig, "game/"), before);
    rig.press(
        BOB,
        &rig.slash(BOB, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
    let left = under(&rig, &key).remove(0).1;
    assert!(
        left.contains("grandmaster")
            && left.contains(&person(ANN).name)
            && !left.contains(&person(BOB).name)
    );
}

#[tokio::test]
async fn a_result_never_overwrites_a_standing_that_cannot_be_read() {
    let rig = Rig::new().await;
    rig.game(SIX_PLIES).await;
    rig.resign(BOB).await;
    let key = format!("standing/{}/checkers/{ANN}", HERE.guild);
    rig.tamper(&key, "\"rating\"", "\"elo\"");
    let before = under(&rig, &key);
    let board = rig.game(SIX_PLIES).await;
    rig.resign(BOB).await;
    rig.expect(|posted| {
        posted.id == board.id && posted.has("Rematch") && posted.text().contains("unrated")
    })
    .await;
    assert_eq!(under(&rig, &key), before);
}

async fn forget(rig: &Rig, user: crate::table::UserId) {
    let question = rig.slash(user, "forget-me", &[]).await;
    rig.press(user, &question, "Yes, forget me").await;
}

#[tokio::test]
async fn forgetting_reaches_a_game_that_is_set_aside_or_badly_listed_and_keeps_it_for_the_other() {
    let rig = Rig::new().await;
    rig.game("11-15").await;
    rig.resign(ANN).await;
    let json = under(&rig, "game/").remove(0).1;
    let aside = serde_json::json!({"format": 1, "text": json}).to_string();
    (rig.shelf.entries.lock()).insert("aside/game/0123456789ab".into(), aside);
    rig.tamper(&format!("person/{BOB}/past/"), "channel", "chanel");
    forget(&rig, BOB).await;
    for prefix in ["game/", "aside/"] {
        let left = under(&rig, prefix).remove(0).1;
        assert!(left.contains(&person(ANN).name) && !left.contains(&person(BOB).name));
    }
    assert_eq!(under(&rig, &format!("person/{BOB}/")), []);
}

#[tokio::test]
async fn forgetting_leaves_a_newer_record_that_it_cannot_make_anonymous_to_a_newer_kingme() {
    let rig = Rig::new().await;
    rig.game("11-15").await;
    rig.resign(ANN).await;
    rig.tamper("game/", "\"format\":2", "\"format\":99");
    rig.tamper("game/", "\"seats\"", "\"chairs\"");
    let before = under(&rig, "game/");
    forget(&rig, BOB).await;
    assert_eq!(under(&rig, "game/"), before);
    assert_eq!(under(&rig, "forget/").len(), 1);
}
