//! The store and the chat fail, and nothing is lost, doubled or shown too soon.

use super::stage::*;
use crate::{
    host::port::{Obstacle, Undelivered},
    table::testing::*,
};

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_refused_and_its_button_works_later() {
    let stage = Stage::new().await;
    let board = stage.game("").await;
    *stage.shelf.commits.lock() = Commits::Fail;
    assert!(stage.press(ANN, &board, "11-15").await.private);
    assert!(!stage.host.store_is_healthy() && stage.find(|posted| posted.has("23-19")).is_none());
    *stage.shelf.commits.lock() = Commits::Work;
    assert!(stage.press(ANN, &board, "11-15").await.has("23-19"));
}

#[tokio::test]
async fn a_result_whose_commit_landed_unannounced_is_shown_and_rated_once() {
    let stage = Stage::new().await;
    stage.game("11-15 23-19 8-11 22-17 4-8 17-13").await;
    let question = stage.slash(BOB, "resign", &[]).await;
    *stage.shelf.commits.lock() = Commits::FailAfterLanding;
    assert!(
        stage
            .press(BOB, &question, "Yes, resign")
            .await
            .text()
            .contains("storage")
    );
    *stage.shelf.commits.lock() = Commits::Work;
    assert!(
        stage
            .press(BOB, &question, "Yes, resign")
            .await
            .text()
            .contains("over")
    );
    stage
        .expect(|posted| posted.text().contains("1500 → **1662**"))
        .await;
    assert!(
        stage
            .slash(ANN, "stats", &[])
            .await
            .text()
            .contains("Rated: 1 won")
    );
}

#[tokio::test]
async fn a_board_that_was_not_sent_before_a_stop_is_sent_at_the_next_start() {
    let stage = Stage::new().await;
    let board = stage.game("11-15").await;
    *stage.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    stage.slash(BOB, "hint", &[]).await;
    stage.host.shut_down().await;
    *stage.wall.refusing.lock() = None;
    let stage = Stage::on(stage.shelf, stage.wall, crate::store::Shards::ALL).await;
    stage
        .expect(|posted| posted.id == board.id && posted.text().contains("took a hint"))
        .await;
}

#[tokio::test]
async fn a_lost_permission_is_named_on_the_next_board() {
    let stage = Stage::new().await;
    let board = stage.game("11-15").await;
    *stage.wall.refusing.lock() = Some(Undelivered::Blocked(Obstacle::AttachFiles));
    stage.slash(BOB, "hint", &[]).await;
    let board = stage.press(BOB, &board, "23-19").await;
    assert!(board.text().contains("Attach Files"), "{}", board.text());
    assert!(
        !stage
            .press(ANN, &board, "8-11")
            .await
            .text()
            .contains("Attach Files")
    );
}

#[tokio::test]
async fn a_ping_that_meets_a_passing_fault_is_sent_again() {
    let stage = Stage::new().await;
    stage.game("11-15 23-19").await;
    *stage.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    let stage = stage
        .restart(super::seats::age(3 * crate::table::MINUTE, true))
        .await;
    until(|| {
        (stage
            .wall
            .refusals
            .load(std::sync::atomic::Ordering::Relaxed)
            > 0)
        .then_some(())
    })
    .await;
    *stage.wall.refusing.lock() = None;
    stage.expect(|posted| posted.message.pings == [ANN]).await;
    let nonces = stage.wall.nonces.lock();
    assert!(nonces.len() > 1 && nonces.iter().all(|nonce| *nonce == nonces[0]));
}

#[tokio::test]
async fn a_press_on_a_board_that_is_being_deleted_brings_a_new_one() {
    let stage = Stage::new().await;
    let old = stage.game("").await;
    *stage.wall.refusing.lock() = Some(Undelivered::Failed("on purpose".into()));
    stage.slash(BOB, "board", &[]).await;
    let new = stage.press(ANN, &old, "11-15").await;
    assert!(new.has("23-19") && new.id != old.id);
}

#[tokio::test]
async fn a_deleted_channel_ends_its_games_and_they_leave_memory() {
    let stage = Stage::new().await;
    stage.game("11-15").await;
    stage.host.channel_deleted(HERE.channel).await;
    assert!(stage.stored().contains("abandoned"));
    until(|| {
        (stage.host.rooms.places().is_empty() && !stage.stored().contains("shown/")).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_watched_game_ends_when_its_message_is_deleted() {
    let stage = Stage::new().await;
    stage
        .slash(ANN, "watch", &[("level", text("beginner"))])
        .await;
    stage.wall.messages.lock().clear();
    until(|| stage.stored().contains("abandoned").then_some(())).await;
    assert!(stage.find(|_| true).is_none());
}
