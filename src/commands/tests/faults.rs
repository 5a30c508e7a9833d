//! The store and the chat fail, and nothing is lost, doubled or shown too soon.

use super::rig::*;
use crate::{
    chat::port::{Obstacle, Undelivered},
    table::testing::*,
};

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_refused_and_its_button_works_later() {
    let rig = Rig::new().await;
    let board = rig.game("").await;
    *rig.shelf.commits.lock() = Commits::Fail;
    assert!(rig.press(ANN, &board, "11-15").await.private);
    assert!(!rig.service.store_is_healthy() && rig.find(|posted| posted.has("23-19")).is_none());
    *rig.shelf.commits.lock() = Commits::Work;
    assert!(rig.press(ANN, &board, "11-15").await.has("23-19"));
}

#[tokio::test]
async fn a_result_whose_commit_landed_unannounced_is_shown_and_rated_once() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19 8-11 22-17 4-8 17-13").await;
    let question = rig.slash(BOB, "resign", &[]).await;
    *rig.shelf.commits.lock() = Commits::FailAfterLanding;
    assert!(
        rig.press(BOB, &question, "Yes, resign")
            .await
            .text()
            .contains("storage")
    );
    *rig.shelf.commits.lock() = Commits::Work;
    assert!(
        rig.press(BOB, &question, "Yes, resign")
            .await
            .text()
            .contains("over")
    );
    rig.expect(|posted| posted.text().contains("1500 → **1662**"))
        .await;
    assert!(
        rig.slash(ANN, "stats", &[])
            .await
            .text()
            .contains("Rated: 1 won")
    );
}

#[tokio::test]
async fn a_board_that_was_not_sent_before_a_stop_is_sent_at_the_next_start() {
    let rig = Rig::new().await;
    let board = rig.game("11-15").await;
    *rig.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    rig.slash(BOB, "hint", &[]).await;
    rig.service.shut_down().await;
    *rig.wall.refusing.lock() = None;
    let rig = Rig::on(rig.shelf, rig.wall, rig.time, crate::store::Shards::ALL).await;
    rig.expect(|posted| posted.id == board.id && posted.text().contains("took a hint"))
        .await;
}

#[tokio::test]
async fn a_lost_permission_is_named_on_the_next_board() {
    let rig = Rig::new().await;
    let board = rig.game("11-15").await;
    *rig.wall.refusing.lock() = Some(Undelivered::Blocked(Obstacle::AttachFiles));
    rig.slash(BOB, "hint", &[]).await;
    let board = rig.press(BOB, &board, "23-19").await;
    assert!(board.text().contains("Attach Files"), "{}", board.text());
    assert!(
        !rig.press(ANN, &board, "8-11")
            .await
            .text()
            .contains("Attach Files")
    );
}

#[tokio::test]
async fn a_ping_that_meets_a_passing_fault_is_sent_again() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19").await;
    *rig.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    rig.time.pass(3 * crate::table::MINUTE);
    until(|| (rig.wall.refusals.load(std::sync::atomic::Ordering::Relaxed) > 0).then_some(()))
        .await;
    *rig.wall.refusing.lock() = None;
    rig.expect(|posted| posted.message.pings == [ANN]).await;
    let nonces = rig.wall.nonces.lock();
    assert!(nonces.len() > 1 && nonces.iter().all(|nonce| *nonce == nonces[0]));
}

#[tokio::test]
async fn a_press_on_a_board_that_is_being_deleted_brings_a_new_one() {
    let rig = Rig::new().await;
    let old = rig.game("").await;
    *rig.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    rig.slash(BOB, "board", &[]).await;
    let new = rig.press(ANN, &old, "11-15").await;
    assert!(new.has("23-19") && new.id != old.id);
}

#[tokio::test]
async fn a_deleted_channel_ends_its_games_and_they_leave_memory() {
    let rig = Rig::new().await;
    rig.game("11-15").await;
    rig.service.channel_deleted(HERE.channel).await;
    assert!(rig.stored().contains("abandoned"));
    until(|| {
        (rig.service.insides().0.venues().is_empty() && !rig.stored().contains("shown/"))
            .then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_watched_game_ends_when_its_message_is_deleted() {
    let rig = Rig::new().await;
    rig.slash(ANN, "watch", &[("level", text("beginner"))])
        .await;
    rig.wall.messages.lock().clear();
    until(|| rig.stored().contains("abandoned").then_some(())).await;
    assert!(rig.find(|_| true).is_none());
}

#[tokio::test]
async fn a_ping_that_a_stop_cut_off_is_sent_at_the_next_start() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19").await;
    *rig.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    rig.time.pass(3 * crate::table::MINUTE);
    until(|| rig.wall.nonces.lock().first().copied()).await;
    rig.service.shut_down().await;
    // The old process's own retries go to the old chat, which goes on refusing.
    let rig = Rig::on(
        rig.shelf,
        Default::default(),
        rig.time,
        crate::store::Shards::ALL,
    )
    .await;
    rig.expect(|posted| posted.message.pings == [ANN]).await;
}

#[tokio::test]
async fn a_failed_read_is_refused_and_shows_in_the_stores_health() {
    let rig = Rig::new().await;
    for fail in [true, false] {
        *rig.shelf.reads_fail.lock() = fail;
        assert_eq!(
            rig.slash(ANN, "stats", &[])
                .await
                .text()
                .contains("storage"),
            fail
        );
        assert_eq!(rig.service.store_is_healthy(), !fail);
    }
}

#[tokio::test]
async fn a_request_that_has_no_answer_in_two_seconds_is_deferred_and_answered_later() {
    let rig = Rig::new().await;
    let board = rig.game("").await;
    let stalled = rig.shelf.gate.lock().await;
    let release = async {
        until(|| rig.find(|posted| posted.private && posted.text() == "thinking")).await;
        until(|| {
            (rig.wall
                .acknowledged
                .load(std::sync::atomic::Ordering::Relaxed)
                == 1)
                .then_some(())
        })
        .await;
        assert!(rig.find(|posted| posted.has("23-19")).is_none());
        drop(stalled);
    };
    let (pressed, started, ()) = tokio::join!(
        rig.press(ANN, &board, "11-15"),
        rig.slash(CAT, "checkers", &[]),
        release
    );
    assert!(pressed.id == board.id && pressed.has("23-19"));
    assert!(!started.private && started.has("11-15"));
    assert!(rig.find(|posted| posted.private).is_none());
}
