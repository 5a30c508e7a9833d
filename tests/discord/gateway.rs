//! The gateway drops, closes, and tells of what is gone.

use serde_json::json;

use crate::{
    await_health, checkers, fetch,
    stand_in::{APPLICATION, Discord, Home, Order, until},
    start,
};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_a_press_made_meanwhile_is_played() {
    let (discord, _home, _bot) = start().await;
    let mut game = checkers(&discord).await;
    let asked = Order::Send(json!({"op": 7, "d": null}).to_string());
    for order in [
        Order::Cut,
        Order::Close(Some(4000)),
        Order::Close(Some(1001)),
        asked,
    ] {
        let resumes = discord.world().sessions[0].resumes;
        discord.world().sessions[0].order(order);
        game.play(1).await;
        until("the resume", || {
            discord.world().sessions[0].resumes > resumes
        })
        .await;
    }
    game.check().await;
    assert_eq!(discord.world().identifies_used, 1);
    discord.assert_well_behaved();
}

async fn a_new_session_follows(end_session: fn(&Discord)) {
    let discord = Discord::start().await;
    let (home, monitor) = Home::new(&discord).monitored();
    let _bot = home.serve().await;
    let mut game = discord
        .against_bot(discord.room(), "checkers", json!({"level": "beginner"}))
        .await;
    game.play(1).await;
    await_health(&monitor, 200, "gateway: ok\nstore: ok\n").await;
    end_session(&discord);
    await_health(&monitor, 503, "gateway: down\nstore: ok\n").await;
    await_health(&monitor, 200, "gateway: ok\nstore: ok\n").await;
    game.play(2).await;
    game.check().await;
    assert_eq!(discord.world().count_requests("PUT", 200), 1);
    assert!(
        fetch(&monitor, "/metrics")
            .await
            .1
            .contains("\nkingme_discord_sessions_total 2\n")
    );
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_session_that_discord_has_forgotten_is_replaced_and_health_follows_it() {
    a_new_session_follows(|discord| discord.world().sessions.remove(0).order(Order::Cut)).await;
}

#[tokio::test]
async fn a_close_without_a_code_is_noticed() {
    a_new_session_follows(|discord| discord.world().sessions[0].order(Order::Close(None))).await;
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_is_logged_and_looked_up_again() {
    let discord = Discord::start().await;
    discord.world().gateway_down = true;
    let home = Home::new(&discord);
    let bot = home.spawn(&["serve"]);
    until("the warning", || bot.log().contains("cannot connect")).await;
    assert!(bot.log().contains("502"), "{}", bot.log());
    discord.world().gateway_down = false;
    until("the session", || bot.log().contains("connected to Discord")).await;
    assert_eq!(discord.world().identifies_used, 1);
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_with_its_cure() {
    for (code, cure) in [
        (4004, "Reset Token"),
        (4010, "SHARDS"),
        (4011, "SHARDS"),
        (4012, "Upgrade"),
        (4014, "intent"),
    ] {
        let (discord, _home, mut bot) = start().await;
        discord.world().sessions[0].order(Order::Close(Some(code)));
        let error = bot.failure().await;
        assert!(error.contains(cure), "{error}");
        assert_eq!(discord.world().identifies_used, 1);
    }
}

#[tokio::test]
async fn a_rejected_token_ends_the_process_with_advice_after_one_request() {
    let discord = Discord::start().await;
    let error = Home::new(&discord)
        .with("DISCORD_TOKEN", "an.old.token")
        .refusal(&["serve"])
        .await;
    assert!(
        error.contains("rejected the token") && error.contains("Reset Token"),
        "{error}"
    );
    assert_eq!(discord.world().requests.len(), 1);
}

#[tokio::test]
async fn the_invite_link_is_logged_and_a_start_waits_once_half_of_the_identifies_are_used() {
    let discord = Discord::start().await;
    discord.world().identifies_used = 501;
    let home = Home::new(&discord);
    let bot = home.spawn(&["serve"]);
    until("the warning", || {
        bot.log().contains("only 499 of the day's 1000")
    })
    .await;
    assert!(bot.log().contains(&format!(
        "https://discord.com/oauth2/authorize?client_id={APPLICATION}&"
    )));
    assert!(discord.world().sessions.is_empty());
}

#[tokio::test]
async fn a_deleted_channel_or_a_removal_ends_its_games_but_an_outage_does_not() {
    let (discord, _home, _bot) = start().await;
    let mut games = Vec::new();
    for server in 1..=4 {
        games.push(
            discord
                .duel(discord.room_in(server << 40), "checkers", json!({}))
                .await,
        );
        games.last_mut().unwrap().play(2).await;
    }
    let channel = |index: usize, kind: u8| {
        let room = games[index].room;
        json!({"id": room.id.to_string(), "guild_id": room.guild.to_string(), "type": kind, "name": "games", "parent_id": "7"})
    };
    let server = |index: usize| games[index].room.guild.to_string();
    for (name, data) in [
        (
            "GUILD_DELETE",
            json!({"id": server(3), "unavailable": true}),
        ),
        ("CHANNEL_DELETE", channel(0, 0)),
        ("THREAD_DELETE", channel(1, 11)),
        ("GUILD_DELETE", json!({"id": server(2)})),
    ] {
        discord.world().dispatch(0, name, data);
    }
    for game in &games[..3] {
        let mut tries = 0..100;
        while game.record().await.tag("Termination") != Some("abandoned") {
            assert!(tries.next().is_some(), "the game goes on");
        }
    }
    games[3].play(1).await;
    assert_eq!(games[3].check().await.tag("Termination"), None);
}
