//! The process crashes, stops, runs out of disk and loses its database.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use crate::{
    await_health, checkers, fetch,
    stand_in::{Discord, Game, Home, Schema, User},
    start,
};

/// Plays on at every table, and leaves the presses that are on their way when the time is up.
async fn play_for(games: &mut [Game], millis: u64) {
    let playing = join_all(games.iter_mut().map(|game| game.play(12)));
    let _ = tokio::time::timeout(Duration::from_millis(millis), playing).await;
}

#[tokio::test]
async fn after_kill_9_no_shown_move_is_lost_and_the_old_buttons_work() {
    let (discord, home, mut bot) = start().await;
    let mut games = join_all((0..6).map(|_| checkers(&discord))).await;
    let (room, host, guest) = (discord.room(), User::fresh(), User::fresh());
    let options = json!({"opponent": guest.json(), "first": "me"});
    let challenge = discord
        .command(host, room, "chinese-checkers", options)
        .await
        .message
        .unwrap();
    for millis in [30, 70, 50] {
        play_for(&mut games, millis).await;
        drop(bot);
        bot = home.serve().await;
        join_all(games.iter_mut().map(Game::recover)).await;
        join_all(games.iter_mut().map(|game| game.play(1))).await;
    }
    discord.press(guest, room, &challenge, "Accept").await;
    let mut accepted = discord.seated(room, vec![host, guest]).await;
    accepted.play(2).await;
    accepted.check().await;
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_bot_that_was_thinking_when_it_was_killed_makes_its_move() {
    let (discord, home, bot) = start().await;
    let mut game = discord
        .against_bot(
            discord.room(),
            "chinese-checkers",
            json!({"level": "master", "pegs": 6}),
        )
        .await;
    let name = discord
        .suggestions(game.mover(), game.room, "move", "move", "")
        .await
        .remove(0);
    discord
        .command(game.mover(), game.room, "move", json!({"move": name}))
        .await;
    drop(bot);
    let _bot = home.serve().await;
    game.pending = Some(name);
    game.await_next_board().await;
    assert_eq!(game.check().await.moves().len(), 2);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_and_ctrl_c_keep_what_was_accepted_and_exit_0() {
    let (discord, home, mut bot) = start().await;
    let mut games = join_all((0..4).map(|_| checkers(&discord))).await;
    for signal in [libc::SIGTERM, libc::SIGINT] {
        play_for(&mut games, 40).await;
        bot.signal(signal);
        assert!(bot.ended().await.success());
        bot = home.serve().await;
        join_all(games.iter_mut().map(Game::recover)).await;
    }
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_second_process_or_a_busy_port_is_refused_before_it_connects() {
    let discord = Discord::start().await;
    let (monitored, monitor) = Home::new(&discord).monitored();
    let home = Home::new(&discord);
    let _bots = (monitored.serve().await, home.serve().await);
    assert!(
        home.refusal(&["serve"])
            .await
            .contains("data folder data is in use")
    );
    assert!(
        home.refusal(&["backup", "all.jsonl"])
            .await
            .contains("daily backup")
    );
    assert!(
        monitored
            .refusal(&["serve"])
            .await
            .contains(monitor.trim_start_matches("http://"))
    );
    assert_eq!(discord.world().identifies_used, 2);
}

/// Keeps pressing until the store has recovered.
#[cfg(unix)]
async fn play_when_possible(game: &mut Game) {
    for _ in 0..100 {
        if !game.tap().await.is_private() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("play never resumed");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_move_that_cannot_be_written_is_refused_privately_and_play_resumes_by_itself() {
    let discord = Discord::start().await;
    let (home, monitor) = Home::new(&discord).monitored();
    let bot = home.serve().await;
    let limit_file_size = |bytes| {
        let limit = libc::rlimit {
            rlim_cur: bytes,
            rlim_max: libc::RLIM_INFINITY,
        };
        // SAFETY: `limit` outlives the call, and the old limit is not asked for.
        assert_eq!(
            unsafe {
                libc::prlimit(
                    bot.pid() as i32,
                    libc::RLIMIT_FSIZE,
                    &limit,
                    std::ptr::null_mut(),
                )
            },
            0
        );
    };
    let mut game = checkers(&discord).await;
    for _ in 0..2 {
        game.play(2).await;
        limit_file_size(1);
        assert!(game.tap().await.is_private() && game.tap().await.is_private());
        assert_eq!(
            fetch(&monitor, "/healthz").await,
            (503, "gateway: ok\nstore: down\n".into())
        );
        limit_file_size(libc::RLIM_INFINITY);
        play_when_possible(&mut game).await;
        await_health(&monitor, 200, "gateway: ok\nstore: ok\n").await;
    }
    drop(bot);
    let _bot = home.serve().await;
    game.check().await;
}

#[cfg(unix)]
#[tokio::test]
async fn on_postgresql_play_outlives_a_cut_connection_and_a_replaced_process_ends() {
    let Some(schema) = Schema::new("the game on PostgreSQL").await else {
        return;
    };
    let discord = Discord::start().await;
    let home = Home::new(&discord).with("DATABASE_URL", &schema.url);
    let mut old = home.serve().await;
    let mut game = checkers(&discord).await;
    game.play(2).await;
    schema.cut_connections().await;
    play_when_possible(&mut game).await;
    old.signal(libc::SIGSTOP);
    schema.cut_connections().await;
    discord.world().sessions.clear();
    let new = home.serve().await;
    game.play(2).await;
    old.signal(libc::SIGCONT);
    assert!(old.failure().await.contains("another kingme took over"));
    game.play(2).await;
    game.check().await;
    drop(new);
    schema.remove().await;
}
