//! Who may sit where, and who is pinged.

use super::rig::*;
use crate::{
    chat::port::{Place, Value},
    table::{ChannelId, DAY, HOUR, MINUTE, UserId, testing::*},
};

#[tokio::test]
async fn a_sender_pings_again_only_after_an_answer_and_never_someone_who_asked_for_quiet() {
    let rig = Rig::new().await;
    assert_eq!(rig.challenge(ANN, BOB).await.message.pings, [BOB]);
    let again = rig.challenge(ANN, BOB).await;
    assert!(again.message.pings.is_empty());
    rig.expect(|posted| posted.text().contains("was taken back"))
        .await;
    rig.press(BOB, &again, "Decline").await;
    assert_eq!(rig.challenge(ANN, BOB).await.message.pings, [BOB]);

    rig.press(
        CAT,
        &rig.slash(CAT, "settings", &[]).await,
        "Turn pings off",
    )
    .await;
    assert!(rig.challenge(ANN, CAT).await.message.pings.is_empty());
}

#[tokio::test]
async fn challenges_sent_at_once_from_many_channels_ping_once() {
    let rig = Rig::new().await;
    let rigs: Vec<Rig> = (1..9)
        .map(|channel| {
            rig.at(Place {
                channel: ChannelId(channel),
                ..HERE
            })
        })
        .collect();
    let sent = futures::future::join_all(rigs.iter().map(|rig| rig.challenge(ANN, BOB))).await;
    assert_eq!(
        sent.iter().flat_map(|posted| &posted.message.pings).count(),
        1
    );
}

#[tokio::test]
async fn starting_a_game_gives_up_a_seat_in_a_lobby() {
    let rig = Rig::new().await;
    let lobby = rig
        .slash(ANN, "chinese-checkers", &[("players", Value::Integer(3))])
        .await;
    assert!(
        rig.press(BOB, &lobby, "Join")
            .await
            .text()
            .contains(&BOB.to_string())
    );
    rig.slash(BOB, "checkers", &[]).await;
    rig.expect(|posted| posted.has("Join") && !posted.text().contains(&format!("<@{BOB}>")))
        .await;
    assert!(rig.press(BOB, &lobby, "Join").await.has("Resign"));
}

#[tokio::test]
async fn a_full_channel_makes_room_by_ending_a_one_person_game_idle_for_an_hour() {
    let rig = Rig::new().await;
    rig.game("").await;
    for user in 1..25 {
        rig.slash(UserId(user), "checkers", &[]).await;
    }
    assert!(
        rig.slash(CAT, "checkers", &[])
            .await
            .text()
            .contains("already has 25")
    );
    rig.time.pass(HOUR + MINUTE);
    assert!(rig.slash(CAT, "checkers", &[]).await.has("11-15"));
    let ended = rig
        .expect(|posted| posted.text().contains("Left unfinished"))
        .await;
    assert!(!ended.text().contains(&format!("<@{ANN}>")));
}

#[tokio::test]
async fn a_waiting_player_is_pinged_once_across_restarts_and_the_ping_is_tidied_away() {
    let rig = Rig::new().await;
    let board = rig.game("11-15 23-19").await;
    rig.time.pass(3 * MINUTE);
    let ping = rig
        .expect(|posted| posted.text().contains("your move"))
        .await;
    assert_eq!(ping.message.pings, [ANN]);
    let rig = rig.restart(|_| ()).await;
    rig.press(ANN, &board, "8-11").await;
    rig.expect(|posted| posted.message.pings == [BOB] && posted.text().contains("your move"))
        .await;
    until(|| {
        rig.find(|posted| posted.message.pings == [ANN])
            .is_none()
            .then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_clock_runs_out_only_in_time_that_the_bot_was_up() {
    for up in [false, true] {
        let rig = Rig::new().await;
        let board = rig.game("11-15 23-19").await;
        rig.time.pass(if up { 2 * DAY } else { 0 });
        let rig = rig
            .restart(|rig| rig.time.pass(if up { 0 } else { 2 * DAY }))
            .await;
        if up {
            rig.expect(|posted| {
                posted.id == board.id
                    && posted.text().contains(&format!("<@{ANN}> ran out of time"))
            })
            .await;
        }
        assert_eq!(
            rig.press(ANN, &board, "8-11")
                .await
                .text()
                .contains("White to move"),
            !up
        );
    }
}

#[tokio::test]
async fn where_the_bot_cannot_post_the_game_says_so_and_a_timeout_shows_at_the_next_press() {
    let mut rig = Rig::new().await;
    rig.without_posting();
    let board = rig.game("").await;
    assert!(board.text().contains("pings may not arrive") && board.text().contains("unrated"));
    rig.time.pass(2 * DAY);
    until(|| rig.stored().contains("aborted").then_some(())).await;
    assert!(rig.press(ANN, &board, "11-15").await.private);
    rig.expect(|posted| posted.id == board.id && posted.text().contains("Called off"))
        .await;
}

#[tokio::test]
async fn a_player_whose_replies_are_hidden_does_not_take_the_board_away_from_the_other() {
    let rig = Rig::new().await;
    let board = rig.game("").await;
    let hushed = rig.at(Place {
        forced_private: true,
        ..HERE
    });
    assert!(
        hushed
            .slash(ANN, "move", &[("move", text("11-15"))])
            .await
            .private
    );
    rig.expect(|posted| posted.id == board.id && posted.has("23-19"))
        .await;
}
