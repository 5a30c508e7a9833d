//! Clocks run for as long as people can play, whatever the system clock and the other shards do.

use std::{sync::Arc, time::Duration};

use super::rig::*;
use crate::{
    chat::port::{Place, Value},
    live::TimeSource,
    store::Shards,
    table::{ChannelId, DAY, GuildId, HOUR, MINUTE, Millis, SECOND, Table, testing::*},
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
        rig.expect(|posted| posted.text().contains(&format!("<@{BOB}> ran out of time")))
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

/// The only table here, once a person's clock runs at it.
async fn running(rig: &Rig) -> Arc<Table> {
    let wait = async {
        loop {
            let tables = rig.service.insides().0.tables_in(rig.place.venue()).await;
            let table = tables.unwrap().remove(0);
            if table.clock_runs() && table.mover().is_some() {
                return table;
            }
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    let limited = tokio::time::timeout(Duration::from_secs(60), wait).await;
    limited.expect("the board's delivery starts the clock")
}

/// The board after each side's first move, with Ann's clock running.
async fn fast_game(rig: &Rig, clock: &str) -> Posted {
    let options = [
        ("opponent", Value::Person(person(BOB))),
        ("first", text("me")),
        ("clock", text(clock)),
    ];
    let mut board = rig.slash(ANN, "checkers", &options).await;
    for (user, label) in [(BOB, "Accept"), (ANN, "11-15"), (BOB, "23-19")] {
        board = rig.press(user, &board, label).await;
        assert_eq!(
            board.text().contains("a minute for your first move"),
            label != "23-19"
        );
        running(rig).await;
    }
    board
}

#[tokio::test]
async fn a_clock_for_the_game_is_shown_kept_through_an_outage_and_runs_out_after_a_ping() {
    let rig = Rig::new().await;
    let board = fast_game(&rig, "10+5").await;
    assert_eq!(
        board.text().matches("`10:00`").count(),
        2,
        "{}",
        board.text()
    );
    rig.time.pass(10 * SECOND);
    let rig = rig.restart(|rig| rig.time.pass(HOUR)).await;
    let board = rig.press(ANN, &board, "8-11").await;
    assert!(
        board.text().contains(&format!("<@{ANN}> `9:")),
        "{}",
        board.text()
    );
    running(&rig).await;
    rig.time.pass(5 * MINUTE);
    rig.expect(|posted| posted.message.pings == [BOB] && posted.text().contains("your move"))
        .await;
    rig.time.pass(5 * MINUTE);
    let over = rig
        .expect(|posted| {
            posted.id == board.id && posted.text().contains(&format!("<@{BOB}> ran out of time"))
        })
        .await;
    assert!(over.text().contains("`0:00`"), "{}", over.text());
}

#[tokio::test]
async fn a_fast_clock_runs_where_the_bot_cannot_post_and_the_next_press_shows_the_timeout() {
    let mut rig = Rig::new().await;
    rig.without_posting();
    let board = fast_game(&rig, "30s").await;
    rig.time.pass(30 * SECOND);
    until(|| {
        rig.stored()
            .contains(r#"\"termination\":\"time\""#)
            .then_some(())
    })
    .await;
    rig.press(ANN, &board, "8-11").await;
    rig.expect(|posted| {
        posted.id == board.id && posted.text().contains(&format!("<@{ANN}> ran out of time"))
    })
    .await;
}

#[tokio::test]
async fn against_the_bot_the_clock_starts_with_the_board_that_shows_its_move() {
    let rig = Rig::new().await;
    let board = rig
        .slash(
            ANN,
            "checkers",
            &[("clock", text("30s")), ("level", text("beginner"))],
        )
        .await;
    rig.press(ANN, &board, "11-15").await;
    assert_eq!(running(&rig).await.turn_time(), 30 * SECOND);
    rig.time.pass(30 * SECOND);
    rig.expect(|posted| posted.text().contains(&format!("<@{ANN}> ran out of time")))
        .await;
}
