//! Discord's HTTP API fails, and nothing is lost or doubled.

use std::time::Duration;

use serde_json::json;

use crate::{
    checkers,
    stand_in::{Discord, Fault, Game, Home, Limit, TOKEN, until},
    start,
};

fn boards(game: &Game) -> usize {
    game.discord
        .world()
        .public(game.room.id)
        .filter(|message| message.has_picture())
        .count()
}

#[tokio::test]
async fn a_failed_answer_is_repeated_and_its_message_is_made_once_and_known() {
    let (discord, _home, _bot) = start().await;
    for (status, applied) in [
        (429, false),
        (500, false),
        (0, false),
        (502, true),
        (0, true),
    ] {
        let spoil = || {
            let routes = ["POST /interactions", "GET /webhooks", "DELETE"];
            discord.world().faults = routes
                .map(|route| Fault {
                    route,
                    status,
                    applied,
                    times: 2,
                })
                .into();
        };
        spoil();
        let mut game = checkers(&discord).await;
        for name in ["11-15", "24-20"] {
            spoil();
            game.type_move(name).await;
            until("the old board to be deleted", || boards(&game) == 1).await;
        }
        spoil();
        game.play(1).await;
        game.check().await;
        assert_eq!(discord.world().public(game.room.id).count(), 1);
    }
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_appears_once() {
    let (discord, _home, _bot) = start().await;
    let mut game = checkers(&discord).await;
    game.play(2).await;
    discord.world().channels.insert(game.room.id, Vec::new());
    discord.world().faults = vec![Fault {
        route: "POST /channels",
        status: 0,
        applied: true,
        times: 2,
    }];
    game.resign(game.players[0]).await;
    until("the post to be repeated", || {
        discord.world().count_requests("POST /channels", 200) > 0
    })
    .await;
    assert_eq!(boards(&game), 1);
    discord.assert_well_behaved();
}

#[tokio::test]
async fn requests_to_a_channel_wait_as_its_rate_limit_headers_ask() {
    let (discord, home, bot) = start().await;
    let (room, mut games) = (discord.room(), Vec::new());
    for _ in 0..4 {
        games.push(discord.duel(room, "checkers", json!({})).await);
        games.last_mut().unwrap().play(1).await;
    }
    // After a restart the old boards can be reached only through the channel.
    drop(bot);
    let _bot = home.serve().await;
    discord.world().limit = Some(Limit::new(Duration::from_millis(200)));
    let deleted = || discord.world().count_requests("DELETE /channels", 204);
    games[0].type_move("24-20").await;
    until("the first deletion", || deleted() == 1).await;
    futures::future::join_all(games[1..].iter_mut().map(|game| game.type_move("24-20"))).await;
    until("the other deletions", || deleted() == 4).await;
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_lasting_refusal_is_not_repeated_and_play_goes_on() {
    let (discord, home, bot) = start().await;
    let mut game = checkers(&discord).await;
    game.play(2).await;
    drop(bot);
    discord.world().forbidden.insert(game.room.id);
    let _bot = home.serve().await;
    let name = game.any_choice();
    game.type_move(&name).await;
    game.play(4).await;
    discord.world().forbidden.clear();
    game.play(2).await;
    game.check().await;
    assert!(discord.world().count_requests("", 403) <= 2);
    discord.assert_well_behaved();
}

#[tokio::test]
async fn no_token_reaches_the_log_even_at_trace() {
    let discord = Discord::start().await;
    let home = Home::new(&discord).with("RUST_LOG", "trace");
    let bot = home.serve().await;
    let mut game = checkers(&discord).await;
    for status in [0, 500, 429] {
        discord.world().faults = vec![Fault {
            route: "POST",
            status,
            applied: false,
            times: 1,
        }];
        game.play(1).await;
    }
    let log = bot.log();
    assert!(log.contains("could not answer an interaction") && !log.contains(TOKEN));
    assert!(
        discord
            .world()
            .interactions
            .keys()
            .all(|id| !log.contains(&format!("token{id}")))
    );
}
