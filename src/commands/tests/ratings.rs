//! Medals, the month's leaderboard, the daily limit and head-to-head scores.

use super::rig::*;
use crate::{
    chat::port::{Place, Value},
    live::TimeSource,
    table::{Action, Actor, ChannelId, DAY, GuildId, HOUR, Month, TableId, UserId, testing::*},
};

const LIMITED: &str = "3 rated games a day";

/// At one o'clock on the first of a month, so that no day or month turns unasked.
async fn rig() -> Rig {
    let rig = Rig::new().await;
    next_month(&rig).await;
    rig
}

async fn next_month(rig: &Rig) {
    let month = Month::of(rig.time.wall());
    while Month::of(rig.time.wall()) == month {
        rig.time.pass(DAY + HOUR - rig.time.wall() % DAY);
        rig.service.insides().1.time.beat().await;
    }
}

fn in_channel(rig: &Rig, channel: u64) -> Rig {
    rig.at(Place {
        channel: ChannelId(channel),
        ..rig.place
    })
}

async fn start(rig: &Rig, one: UserId, other: UserId) -> Posted {
    rig.press(other, &rig.challenge(one, other).await, "Accept")
        .await
}

/// Makes three moves each at the only table here, and has `loser` resign. It goes round the allowance of requests.
async fn finish(rig: &Rig, loser: UserId) {
    let (live, venue) = (rig.service.insides().0, rig.place.venue());
    let table = live.tables_in(venue).await.unwrap().remove(0);
    let moves = "11-15 23-19 8-11 22-17 4-8 17-13".split(' ').map(typed);
    let actions = table.people().into_iter().cycle().zip(moves);
    for (user, action) in actions.chain([(loser, Action::Resign)]) {
        let actor = Actor::Person {
            person: person(user),
            moderator: false,
        };
        live.apply(venue, table.id, &actor, action).await.unwrap();
    }
}

async fn beat(rig: &Rig, winner: UserId, loser: UserId, times: usize) {
    for _ in 0..times {
        start(rig, winner, loser).await;
        finish(rig, loser).await;
    }
}

/// Each line's medal or place, and its person.
async fn leaders(rig: &Rig, period: &str) -> Vec<String> {
    let board = rig
        .slash(UserId(1), "leaderboard", &[("period", text(period))])
        .await;
    let names = [(ANN, "Ann"), (BOB, "Bob"), (CAT, "Cat"), (DAN, "Dan")];
    let line = |line: &str| {
        let (_, name) = names
            .iter()
            .find(|(user, _)| line.contains(&format!("<@{user}>")))?;
        Some(format!(
            "{} {name}",
            line.split(' ').next()?.trim_matches('`')
        ))
    };
    board.text().lines().filter_map(line).collect()
}

async fn forget(rig: &Rig, user: UserId) {
    rig.press(
        user,
        &rig.slash(user, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
}

/// Leaves the standings as the first release wrote them.
fn strip_meetings(rig: &Rig) {
    let mut entries = rig.shelf.entries.lock();
    for (_, json) in entries
        .iter_mut()
        .filter(|(key, _)| key.starts_with("standing/"))
    {
        let end = json.find(r#","meetings":"#).unwrap();
        json.replace_range(end.., "}");
    }
}

#[tokio::test]
async fn a_medal_needs_five_games_against_two_people_also_in_standings_of_the_first_release() {
    let rig = rig().await;
    beat(&rig, ANN, BOB, 3).await;
    rig.time.pass(DAY);
    beat(&rig, ANN, BOB, 2).await;
    assert_eq!(leaders(&rig, "all").await, ["1 Ann", "2 Bob"]);
    assert_eq!(leaders(&rig, "month").await, ["1 Ann", "2 Bob"]);
    beat(&rig, CAT, BOB, 1).await;
    let check = async |rig: &Rig| {
        for period in ["all", "month"] {
            assert_eq!(leaders(rig, period).await, ["🥇 Bob", "2 Ann", "3 Cat"]);
        }
    };
    check(&rig).await;
    let rig = rig.restart(strip_meetings).await;
    check(&rig).await;
    assert!(!rig.stored().contains("meetings"), "a read never writes");

    beat(&rig, ANN, CAT, 1).await;
    assert_eq!(leaders(&rig, "all").await, ["🥇 Ann", "🥈 Bob", "3 Cat"]);
    assert!(
        rig.slash(ANN, "stats", &[])
            .await
            .text()
            .contains(&format!("<@{BOB}>: **5–0**"))
    );
    forget(&rig, CAT).await;
    assert_eq!(leaders(&rig, "all").await, ["🥇 Ann", "🥈 Bob"]);
}

#[tokio::test]
async fn equal_records_share_a_place_and_a_new_month_starts_empty() {
    let rig = rig().await;
    beat(&rig, ANN, BOB, 1).await;
    beat(&rig, CAT, DAN, 1).await;
    for period in ["all", "month"] {
        assert_eq!(
            leaders(&rig, period).await,
            ["1 Ann", "1 Cat", "3 Bob", "3 Dan"]
        );
    }
    beat(&rig, ANN, BOB, 2).await;
    next_month(&rig).await;
    assert_eq!(leaders(&rig, "month").await, [""; 0]);
    beat(&rig, BOB, DAN, 1).await;
    assert_eq!(leaders(&rig, "month").await, ["1 Bob", "2 Dan"]);
    assert_eq!(leaders(&rig, "all").await[0], "1 Ann");

    let all_time = rig.slash(DAN, "leaderboard", &[]).await;
    let month = rig.press(DAN, &all_time, "This month").await;
    assert!(month.text().contains("2 players") && month.id == all_time.id);
    assert_eq!(
        rig.press(DAN, &month, "All time").await.text(),
        all_time.text()
    );
}

#[tokio::test]
async fn the_fourth_game_of_a_day_starts_unrated_and_says_so_also_after_a_restart() {
    let rig = rig().await;
    beat(&rig, ANN, BOB, 2).await;
    beat(&rig, BOB, ANN, 1).await;
    let rig = rig.restart(|_| ()).await;
    let before = rig.slash(CAT, "leaderboard", &[]).await;
    let challenge = rig.challenge(ANN, BOB).await;
    let board = rig.press(BOB, &challenge, "Accept").await;
    assert!(challenge.text().contains(LIMITED) && board.text().contains(LIMITED));
    let rig = rig.restart(|_| ()).await;
    finish(&rig, ANN).await;
    assert_eq!(
        rig.slash(CAT, "leaderboard", &[]).await.text(),
        before.text()
    );

    let elsewhere = rig.at(Place {
        guild: GuildId(70),
        channel: ChannelId(80),
        ..HERE
    });
    assert!(!start(&elsewhere, ANN, BOB).await.text().contains("unrated"));
    assert!(
        !start(&in_channel(&rig, 81), ANN, CAT)
            .await
            .text()
            .contains("unrated")
    );
    let overnight = rig.challenge(ANN, BOB).await;
    rig.time.pass(DAY - HOUR);
    assert!(
        !rig.press(BOB, &overnight, "Accept")
            .await
            .text()
            .contains("unrated")
    );
}

#[tokio::test]
async fn games_that_run_at_once_count_until_they_turn_out_unrated() {
    let rig = rig().await;
    let rooms = [1, 2, 3, 4, 5].map(|channel| in_channel(&rig, channel));
    let boards = futures::future::join_all(rooms.iter().map(|room| start(room, ANN, BOB))).await;
    let limited = Vec::from_iter(boards.iter().map(|board| board.text().contains(LIMITED)));
    assert_eq!(limited.iter().filter(|limited| **limited).count(), 2);
    rooms[limited.iter().position(|limited| !limited).unwrap()]
        .resign(ANN)
        .await;
    for (channel, limited) in [(6, false), (7, true)] {
        let board = start(&in_channel(&rig, channel), BOB, ANN).await;
        assert_eq!(board.text().contains(LIMITED), limited);
    }
}

#[tokio::test]
async fn a_tournaments_games_neither_count_nor_are_limited() {
    let rig = rig().await;
    let open = async |number: u64| {
        let (id, proposal) = (
            TableId::from_random(number << 8),
            proposal(paired("Cup"), checkers_start()),
        );
        let opened = rig
            .service
            .insides()
            .0
            .open(&Actor::Host, id, proposal)
            .await;
        assert_eq!(opened.unwrap().unrated(), None);
    };
    for channel in 1..=3 {
        open(channel).await;
        assert!(
            !start(&in_channel(&rig, channel), ANN, BOB)
                .await
                .text()
                .contains("unrated")
        );
    }
    open(4).await;
    assert!(
        start(&in_channel(&rig, 4), ANN, BOB)
            .await
            .text()
            .contains(LIMITED)
    );
}

#[tokio::test]
async fn stats_and_a_rematch_show_the_score_until_the_opponent_is_forgotten() {
    let rig = rig().await;
    beat(&rig, ANN, CAT, 1).await;
    beat(&rig, ANN, BOB, 1).await;
    start(&rig, ANN, BOB).await;
    rig.slash(ANN, "draw", &[]).await;
    let over = rig.slash(BOB, "draw", &[]).await;
    let challenge = rig.press(ANN, &over, "Rematch").await;
    assert!(
        challenge
            .text()
            .contains(&format!("<@{ANN}> **1½–½** <@{BOB}>")),
        "{}",
        challenge.text()
    );
    let board = rig.press(BOB, &challenge, "Accept").await;
    assert!(
        board
            .text()
            .contains(&format!("<@{BOB}> **½–1½** <@{ANN}>")),
        "{}",
        board.text()
    );

    let rivals = async |asker| {
        let stats = rig
            .slash(asker, "stats", &[("player", Value::Person(person(ANN)))])
            .await;
        [BOB, CAT].map(|rival| stats.text().contains(&format!("Games against <@{rival}>")))
    };
    assert_eq!(
        [rivals(ANN).await, rivals(BOB).await, rivals(DAN).await],
        [[true, true], [true, false], [false, false]]
    );
    forget(&rig, BOB).await;
    assert_eq!(rivals(ANN).await, [false, true]);
    assert!(!rig.stored().contains(&format!("\\\"{BOB}\\\"")));
}

#[tokio::test]
async fn someone_whose_own_standing_names_no_rivals_is_still_taken_out_of_theirs() {
    let rig = rig().await;
    beat(&rig, ANN, BOB, 1).await;
    let rig = rig.restart(strip_meetings).await;
    beat(&rig, ANN, CAT, 1).await;
    let names_bob = || rig.stored().contains(&format!("[\\\"{BOB}\\\""));
    assert!(names_bob());
    forget(&rig, BOB).await;
    assert!(!names_bob());
}
