//! Clocks run for as long as people can play, whatever the system clock and the other shards do.

use super::rig::*;
use crate::{
    chat::port::Place,
    live::TimeSource,
    store::Shards,
    table::{ChannelId, DAY, GuildId, HOUR, Millis, SECOND, testing::*},
};

/// The time left in Ann's game, by the deadline that `/games` shows, to the nearest hour.
async fn hours_left(rig: &Rig) -> Millis {
    let list = rig.slash(ANN, "games", &[]).await;
    let deadline: Millis = list
        .text()
        .split("<t:")
        .nth(1)
        .unwrap()
        .split(':')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    (deadline * SECOND + HOUR / 2 - rig.time.wall()) / HOUR
}

#[tokio::test]
async fn putting_a_wrong_system_clock_right_neither_takes_time_nor_gives_any() {
    let days = 3 * DAY.cast_signed();
    for (error, restart_wrong, restart_right) in [-days, days].into_iter().flat_map(|error| {
        [(false, false), (true, false), (false, true), (true, true)]
            .map(|(wrong, right)| (error, wrong, right))
    }) {
        let mut rig = Rig::new().await;
        let board = rig.game("11-15 23-19").await;
        rig.time.put_clock_out(error);
        if restart_wrong {
            rig = rig.restart(|_| ()).await;
        }
        assert_eq!(hours_left(&rig).await, 24);
        rig.press(ANN, &board, "8-11").await;
        rig.time.pass(4 * HOUR);
        rig.time.put_clock_out(0);
        if restart_right {
            rig = rig.restart(|_| ()).await;
        }
        assert_eq!(
            hours_left(&rig).await,
            20,
            "{error} {restart_wrong} {restart_right}"
        );
        rig.time.pass(20 * HOUR);
        rig.expect(|posted| posted.text().contains("White ran out of time"))
            .await;
    }
}

#[tokio::test]
async fn a_shard_that_is_down_stops_its_own_clocks_and_no_others() {
    let shard = |id| Shards {
        first: id,
        last: id,
        total: 2,
    };
    let rig = Rig::new().await;
    let other = rig.at(Place {
        guild: GuildId(1 << 22),
        channel: ChannelId(9),
        ..HERE
    });
    rig.connect(Shards::ALL, false).await;
    rig.connect(shard(0), true).await;
    let (running, stopped) = (
        rig.game("11-15 23-19").await,
        other.game("11-15 23-19").await,
    );
    rig.time.pass(2 * DAY);
    rig.expect(|posted| posted.id == running.id && posted.text().contains("ran out of time"))
        .await;
    assert_eq!(hours_left(&rig).await, 24);
    rig.connect(shard(1), true).await;
    rig.time.pass(DAY);
    rig.expect(|posted| posted.id == stopped.id && posted.text().contains("ran out of time"))
        .await;
}

/// The last moment that a message names, in seconds from now.
fn seconds_left(rig: &Rig, posted: &Posted) -> Option<i64> {
    let stamp = posted.text().rsplit_once("<t:")?.1.split(':').next()?;
    Some(stamp.parse::<i64>().ok()? - (rig.time.wall() / SECOND).cast_signed())
}

/// Waits until the message says that about `left` is left.
async fn expect_left(rig: &Rig, message: &Posted, left: Millis) {
    let near = |seconds: i64| seconds.abs_diff((left / SECOND).cast_signed()) < 60;
    rig.expect(|posted| posted.id == message.id && seconds_left(rig, posted).is_some_and(near))
        .await;
}

#[tokio::test]
async fn a_board_shows_the_true_time_left_after_an_outage_or_a_jump_of_the_clock() {
    let rig = Rig::new().await;
    let board = rig.game("11-15 23-19").await;
    let rig = rig.restart(|rig| rig.time.pass(100 * SECOND)).await;
    expect_left(&rig, &board, DAY).await;

    rig.connect(Shards::ALL, false).await;
    rig.time.pass(100 * SECOND);
    rig.connect(Shards::ALL, true).await;
    expect_left(&rig, &board, DAY).await;

    rig.time.put_clock_out(-HOUR.cast_signed());
    rig.service.insides().1.time.beat().await;
    expect_left(&rig, &board, DAY).await;
}

#[tokio::test]
async fn a_challenge_keeps_its_day_when_the_clock_is_put_forward_before_a_restart() {
    let rig = Rig::new().await;
    rig.time.put_clock_out(3 * DAY.cast_signed());
    let challenge = rig.challenge(ANN, BOB).await;
    let rig = rig.restart(|_| ()).await;
    rig.time.pass(DAY - HOUR);
    expect_left(&rig, &challenge, HOUR).await;
    assert!(rig.press(BOB, &challenge, "Accept").await.has("Resign"));
}
