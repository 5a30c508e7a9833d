//! Finding somebody to play.

use super::{HERE, Rig, apart, text};
use crate::{
    chat::port::{Place, Undelivered, Value},
    table::{ChannelId, GuildId, UserId, testing::*},
};

#[tokio::test]
async fn an_open_challenge_accepts_only_one_that_gives_what_it_asks_for() {
    let rig = Rig::new().await;
    let begins = async |user, game, terms: &[(&str, Value)]| {
        let options = [&[("open", Value::Flag(true))], terms].concat();
        rig.slash(UserId(user), game, &options).await.has("Resign")
    };
    assert!(!begins(10, "checkers", &[]).await && !begins(10, "checkers", &[]).await);
    let others = [
        ("clock", text("1h")),
        ("rated", Value::Flag(false)),
        ("rules", text("tournament")),
        ("position", text("B:W21-32:B1-11")),
        ("first", text("me")),
        ("first", text("me")),
    ];
    for (user, term) in (11..).zip(others) {
        assert!(!begins(user, "checkers", &[term]).await, "{user}");
    }
    assert!(!begins(20, "chinese-checkers", &[]).await);
    assert!(!begins(21, "chinese-checkers", &[("board", text("ring"))]).await);
    assert!(!begins(22, "chinese-checkers", &[("pegs", Value::Integer(6))]).await);
    assert!(begins(23, "chinese-checkers", &[]).await);
    assert!(begins(24, "checkers", &[("first", text("opponent"))]).await);
    let (one, other) = tokio::join!(begins(25, "checkers", &[]), begins(26, "checkers", &[]));
    assert_ne!(one, other);
}

#[tokio::test]
async fn everyones_games_are_those_of_this_server_that_the_asker_can_see() {
    let rig = Rig::new().await;
    for number in 100..112 {
        let (there, user) = apart(&rig, number);
        there
            .slash(user, "checkers", &[("open", Value::Flag(number == 100))])
            .await;
    }
    apart(&rig, 200).0.challenge(ANN, BOB).await;
    let abroad = Place {
        guild: GuildId(9),
        channel: ChannelId(201),
        ..HERE
    };
    rig.at(abroad).slash(ANN, "checkers", &[]).await;
    rig.wall.server.lock().hidden.push(ChannelId(101));

    let everyone = [("everyone", Value::Flag(true))];
    let first = rig.slash(CAT, "games", &everyone).await;
    assert!(
        first.private
            && first
                .text()
                .lines()
                .nth(1)
                .unwrap()
                .contains("You can join")
    );
    let both = first.text().to_owned() + rig.press(CAT, &first, "Next page").await.text();
    let listed = (100..202).filter(|channel| both.contains(&format!("/{channel}/")));
    assert!(listed.eq([100].into_iter().chain(102..112)), "{both}");

    *rig.wall.refusing.lock() = Some(Undelivered::Failed("down".into()));
    let blind = apart(&rig, 105).0.slash(CAT, "games", &everyone).await;
    assert!(blind.text().contains("left out") && blind.text().matches("https").count() == 1);
}
