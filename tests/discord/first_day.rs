//! Discord as its documents describe it: absent bots, odd fields, refusals, slow uploads and hidden answers.

use std::{fs, path::Path, time::Duration};

use serde_json::{Value, json};

use crate::{
    checkers,
    stand_in::{APPLICATION, Discord, Fault, Home, Room, User, World, until},
    start,
};

/// Waits for a message that holds `words`, whoever sees it.
async fn expect(discord: &Discord, room: Room, words: &str) {
    let said = |world: &World| {
        (world
            .messages(room.id)
            .iter()
            .any(|it| it.text.contains(words)))
        .then_some(())
    };
    discord.watch(room.id, words, said).await;
}

/// Plays a game that is long enough to count, and looks for its winner on the leaderboard.
async fn is_rated(discord: &Discord, room: Room) -> bool {
    let mut game = discord.duel(room, "checkers", json!({})).await;
    game.play(8).await;
    game.resign(game.players[1]).await;
    let page = discord
        .command(User::fresh(), room, "leaderboard", json!({}))
        .await;
    (page.message.unwrap().text).contains(&game.players[0].0.to_string())
}

#[tokio::test]
async fn a_server_with_only_the_commands_gets_the_link_and_no_ratings_until_the_bot_is_added() {
    let (discord, _home, _bot) = start().await;
    let room = discord.room_without_bot(5 << 40);
    assert!(!is_rated(&discord, room).await);
    expect(&discord, room, &format!("client_id={APPLICATION}")).await;
    assert!(
        discord
            .world()
            .requests
            .iter()
            .all(|(line, _)| !line.contains("/channels/"))
    );
    assert!(is_rated(&discord, discord.room_in(room.guild)).await);
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_restart_does_not_repeat_the_link() {
    let (discord, home, mut bot) = start().await;
    let room = discord.room_without_bot(5 << 40);
    let mut game = discord.duel(room, "checkers", json!({})).await;
    expect(&discord, room, "client_id=").await;
    game.play(1).await;
    bot.signal(libc::SIGTERM);
    bot.ended().await;
    let _bot = home.serve().await;
    game.play(2).await;
    let world = discord.world();
    let links = (world.messages(room.id).iter()).filter(|it| it.text.contains("client_id="));
    assert_eq!(links.count(), 1);
}

#[tokio::test]
async fn a_removal_is_logged_and_while_the_bot_was_down_causes_no_channel_request() {
    let (discord, home, bot) = start().await;
    let guild = 5 << 40;
    let mut game = discord
        .duel(discord.room_in(guild), "checkers", json!({}))
        .await;
    game.play(2).await;
    drop(bot);
    discord.world().members.remove(&guild);
    let mut bot = home.serve().await;
    let marking = format!("removed from server {guild}");
    until("the marking", || bot.log().contains(&marking)).await;
    bot.signal(libc::SIGTERM);
    bot.ended().await;
    let world = discord.world();
    assert!(
        world
            .requests
            .iter()
            .all(|(line, _)| !line.contains("/channels/"))
    );
}

#[tokio::test]
async fn fields_of_an_odd_shape_drop_neither_ready_nor_an_interaction() {
    let discord = Discord::start().await;
    discord.world().tamper = Some(|event| {
        for user in ["/user", "/member/user"] {
            if let Some(user) = event.pointer_mut(user) {
                user["avatar"] = "v2_odd".into();
                user["avatar_decoration_data"] = json!({"asset": "a", "sku_id": Value::Null});
            }
        }
        event.as_object_mut().unwrap().remove("channel_id");
    });
    let (home, room) = (Home::new(&discord), discord.room());
    let _bot = home.serve().await;
    assert!(is_rated(&discord, room).await);
    discord.assert_well_behaved();
}

#[tokio::test]
async fn where_uploads_are_refused_the_board_is_text_with_the_same_buttons_and_no_old_picture() {
    let (discord, _home, bot) = start().await;
    let game = checkers(&discord).await;
    discord.world().refuses_uploads = true;
    let answer = discord
        .press(game.players[0], game.room, &game.board, "11-15")
        .await;
    let board = answer.message.unwrap();
    assert!(board.id == game.board.id && board.file.is_none() && board.text.contains("```"));
    discord.world().refuses_uploads = false;
    let answer = discord
        .press(game.players[1], game.room, &board, "23-19")
        .await;
    assert!(answer.message.unwrap().has_picture() && bot.log().contains("takes no files"));
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_refused_answer_is_followed_by_a_plain_one_and_logged_with_its_paths() {
    let (discord, _home, bot) = start().await;
    discord.world().faults = vec![Fault {
        route: "POST /interactions",
        status: 400,
        applied: false,
        times: 1,
    }];
    let answer = discord
        .command(User::fresh(), discord.room(), "puzzle", json!({}))
        .await;
    assert!(answer.is_private() && answer.message.unwrap().file.is_none());
    assert!(bot.log().contains("data.content: NO_GOOD"));
}

#[tokio::test]
async fn once_uploads_are_slow_a_request_is_acknowledged_before_its_picture_is_sent() {
    let (discord, _home, bot) = start().await;
    let mut game = checkers(&discord).await;
    discord.world().upload_time = Duration::from_millis(1000);
    game.play(1).await;
    until("the warning", || bot.log().contains("slow to upload")).await;
    discord.world().upload_time = Duration::from_millis(3100);
    game.play(1).await;
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_hidden_challenge_is_closed_and_a_hidden_board_leaves_the_public_one() {
    let (discord, _home, _bot) = start().await;
    let mut game = checkers(&discord).await;
    let room = game.room;
    discord.world().hushed.insert(room.id);
    let options = json!({"opponent": User::fresh().json()});
    discord
        .command(User::fresh(), room, "checkers", options)
        .await;
    expect(&discord, room, "The challenge is closed").await;
    let (other, guests) = (discord.room(), json!({"invite": "<@11> <@12>"}));
    discord.world().hushed.insert(other.id);
    discord
        .command(User::fresh(), other, "chinese-checkers", guests)
        .await;
    expect(&discord, other, "The challenge is closed").await;
    assert!(
        discord
            .command(game.players[0], room, "board", json!({}))
            .await
            .is_private()
    );
    let first = game.board.id;
    game.play(2).await;
    assert_eq!(game.board.id, first);
    discord.assert_well_behaved();
}

#[tokio::test]
async fn the_advice_for_missing_access_fits_the_kind_of_channel() {
    for (kind, cure) in [(12, "Mention me"), (2, "Connect")] {
        let (discord, home, bot) = start().await;
        let mut game = checkers(&discord).await;
        game.play(2).await;
        // After a restart the old board can be reached only through the channel.
        drop(bot);
        discord.world().channel_types.insert(game.room.id, kind);
        discord.world().forbidden.insert(game.room.id);
        let _bot = home.serve().await;
        let name = game.any_choice();
        game.type_move(&name).await;
        until("the refusal", || {
            discord.world().count_requests("", 403) > 0
        })
        .await;
        game.play(2).await;
        expect(&discord, game.room, cure).await;
    }
}

fn holds(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| holds(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text),
    }
}

#[tokio::test]
async fn whoever_is_forgotten_or_erased_is_in_no_file_afterwards() {
    let (discord, home, bot) = start().await;
    let mut games = Vec::new();
    for guild in [5 << 40, 6 << 40] {
        games.push(
            discord
                .duel(discord.room_in(guild), "checkers", json!({}))
                .await,
        );
    }
    drop(bot);
    let stored = |user: User| holds(&home.path("data"), &user.0.to_string());
    let people = [&games[0].players[..], &games[1].players].concat();
    assert!(people.iter().all(|user| stored(*user)));
    home.run(&["forget", "--user", &people[0].0.to_string()])
        .await;
    home.run(&["forget", "--server", &games[1].room.guild.to_string()])
        .await;
    let kept: Vec<_> = people.into_iter().map(stored).collect();
    assert_eq!(kept, [false, true, false, false]);
}
