//! Who may sit where, and who is pinged.

use serde_json::Value as Json;

use super::stage::*;
use crate::{
    host::port::{Place, Value},
    table::{DAY, HOUR, MINUTE, Millis, testing::*},
};

/// Makes the stored tables older. With `up`, the bot was running all that time.
pub fn age(by: Millis, up: bool) -> impl Fn(&str, &mut Json) {
    move |key, record| {
        let earlier = |moment: &mut Json| *moment = (moment.as_u64().unwrap() - by).into();
        if key.starts_with("live/") {
            ["turn_started", "credited_until"]
                .into_iter()
                .for_each(|field| earlier(&mut record[field]));
            record["seats"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|seat| earlier(&mut seat["last_acted"]));
        } else if key.starts_with("uptime/") {
            earlier(&mut record["spans"][0][0]);
            if !up {
                earlier(&mut record["spans"][0][1]);
            }
        }
    }
}

#[tokio::test]
async fn a_sender_pings_again_only_after_an_answer_and_never_someone_who_asked_for_quiet() {
    let stage = Stage::new().await;
    assert_eq!(stage.challenge(ANN, BOB).await.message.pings, [BOB]);
    let again = stage.challenge(ANN, BOB).await;
    assert!(again.message.pings.is_empty());
    stage
        .expect(|posted| posted.text().contains("was withdrawn"))
        .await;
    stage.press(BOB, &again, "Decline").await;
    assert_eq!(stage.challenge(ANN, BOB).await.message.pings, [BOB]);

    stage
        .press(
            CAT,
            &stage.slash(CAT, "settings", &[]).await,
            "Turn pings off",
        )
        .await;
    assert!(stage.challenge(ANN, CAT).await.message.pings.is_empty());
}

#[tokio::test]
async fn challenges_sent_at_once_from_many_channels_ping_once() {
    let stage = Stage::new().await;
    let stages: Vec<Stage> = (1..9)
        .map(|channel| stage.at(Place { channel, ..HERE }))
        .collect();
    let sent =
        futures::future::join_all(stages.iter().map(|stage| stage.challenge(ANN, BOB))).await;
    assert_eq!(
        sent.iter().flat_map(|posted| &posted.message.pings).count(),
        1
    );
}

#[tokio::test]
async fn starting_a_game_gives_up_a_seat_in_a_lobby() {
    let stage = Stage::new().await;
    let lobby = stage
        .slash(ANN, "chinese-checkers", &[("players", Value::Integer(3))])
        .await;
    assert!(
        stage
            .press(BOB, &lobby, "Join")
            .await
            .text()
            .contains(&BOB.to_string())
    );
    stage.slash(BOB, "checkers", &[]).await;
    stage
        .expect(|posted| posted.has("Join") && !posted.text().contains(&format!("<@{BOB}>")))
        .await;
    assert!(stage.press(BOB, &lobby, "Join").await.has("Resign"));
}

#[tokio::test]
async fn a_full_channel_makes_room_by_ending_a_one_person_game_idle_for_an_hour() {
    let stage = Stage::new().await;
    stage.game("").await;
    for user in 1..25 {
        stage.slash(user, "checkers", &[]).await;
    }
    assert!(
        stage
            .slash(CAT, "checkers", &[])
            .await
            .text()
            .contains("already has 25")
    );
    let stage = stage.restart(age(HOUR + MINUTE, true)).await;
    assert!(stage.slash(CAT, "checkers", &[]).await.has("11-15"));
    let ended = stage
        .expect(|posted| posted.text().contains("Left unfinished"))
        .await;
    assert!(!ended.text().contains(&format!("<@{ANN}>")));
}

#[tokio::test]
async fn a_waiting_player_is_pinged_once_across_restarts_and_the_ping_is_tidied_away() {
    let stage = Stage::new().await;
    let board = stage.game("11-15 23-19").await;
    let stage = stage.restart(age(3 * MINUTE, true)).await;
    let ping = stage
        .expect(|posted| posted.text().contains("your move"))
        .await;
    assert_eq!(ping.message.pings, [ANN]);
    let stage = stage.restart(|_, _| ()).await;
    stage.press(ANN, &board, "8-11").await;
    stage
        .expect(|posted| posted.message.pings == [BOB] && posted.text().contains("your move"))
        .await;
    until(|| {
        stage
            .find(|posted| posted.message.pings == [ANN])
            .is_none()
            .then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_clock_runs_out_only_in_time_that_the_bot_was_up() {
    for up in [false, true] {
        let stage = Stage::new().await;
        let board = stage.game("11-15 23-19").await;
        let stage = stage.restart(age(2 * DAY, up)).await;
        if up {
            stage
                .expect(|posted| {
                    posted.id == board.id && posted.text().contains("Red ran out of time")
                })
                .await;
        }
        assert_eq!(
            stage
                .press(ANN, &board, "8-11")
                .await
                .text()
                .contains("White to move"),
            !up
        );
    }
}

#[tokio::test]
async fn where_the_bot_cannot_post_the_game_says_so_and_a_timeout_shows_at_the_next_press() {
    let mut stage = Stage::new().await;
    stage.without_posting();
    let board = stage.game("").await;
    assert!(board.text().contains("pings may not arrive") && board.text().contains("unrated"));
    let stage = stage.restart(age(2 * DAY, true)).await;
    until(|| stage.stored().contains("aborted").then_some(())).await;
    assert!(stage.press(ANN, &board, "11-15").await.private);
    stage
        .expect(|posted| posted.id == board.id && posted.text().contains("Aborted"))
        .await;
}

#[tokio::test]
async fn a_player_whose_replies_are_hidden_does_not_take_the_board_away_from_the_other() {
    let stage = Stage::new().await;
    let board = stage.game("").await;
    let hushed = stage.at(Place {
        forced_private: true,
        ..HERE
    });
    assert!(
        hushed
            .slash(ANN, "move", &[("move", text("11-15"))])
            .await
            .private
    );
    stage
        .expect(|posted| posted.id == board.id && posted.has("23-19"))
        .await;
}
