//! What survives `kill -9`. A lost or doubled move ends the run with a panic.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;
use tokio::time::{Instant, timeout};

use crate::stand_in::{Discord, Game, Home, Schema};

const GAMES: usize = 40;

async fn new_game(discord: &Discord, guild: u64) -> Game {
    let mut game = discord
        .duel(discord.room_in(guild), "checkers", json!({}))
        .await;
    game.dice.seed(game.room.id);
    game
}

fn moves(games: &[Game]) -> usize {
    games.iter().map(|game| game.shown.len()).sum()
}

/// Every table presses again as soon as it has its board. The presses on their way at the end are left there.
async fn play_flat_out(games: &mut [Game], length: Duration) {
    let _ = timeout(
        length,
        join_all(games.iter_mut().map(|game| game.play(1000))),
    )
    .await;
}

pub async fn kill(times: usize) {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let (mut bot, mut games) = (home.serve().await, Vec::new());
    let (mut played, mut in_flight, mut dice) = (0, 0, fastrand::Rng::with_seed(1));
    for _ in 0..times {
        games.retain(|game: &Game| !game.is_over());
        games.extend(join_all((games.len()..GAMES).map(|_| new_game(&discord, 1 << 60))).await);
        let before = moves(&games);
        play_flat_out(&mut games, Duration::from_millis(dice.u64(50..400))).await;
        drop(bot);
        in_flight += games.iter().filter(|game| game.pending.is_some()).count();
        bot = home.serve().await;
        join_all(games.iter_mut().map(Game::recover)).await;
        played += moves(&games) - before;
    }
    discord.assert_well_behaved();
    println!(
        "kill: {times} times, over {played} moves, with {in_flight} presses on their way: none lost or doubled"
    );
}

pub async fn postgres(games_each: usize) {
    let Some(schema) = Schema::new("postgres").await else {
        return;
    };
    let discord = Discord::start().await;
    let homes = ["0-0/2", "1-1/2"].map(|shards| {
        Home::new(&discord)
            .with("DATABASE_URL", &schema.url)
            .with("SHARDS", shards)
    });
    let (survivor, victim) = (homes[0].serve().await, homes[1].serve().await);
    let games = |shard: u64| {
        join_all(
            (0..games_each)
                .map(|_| new_game(&discord, (2 + shard) << 22))
                .collect::<Vec<_>>(),
        )
    };
    let (mut steady, mut interrupted) = (games(0).await, games(1).await);
    println!("postgres: two processes with {games_each} games each");
    let second = Duration::from_secs(1);
    tokio::join!(
        play_flat_out(&mut steady, second),
        play_flat_out(&mut interrupted, second)
    );
    drop(victim);
    // Nothing has happened to the survivor, so its presses are still to be answered.
    join_all(
        steady
            .iter_mut()
            .filter(|game| game.pending.is_some())
            .map(Game::await_next_board),
    )
    .await;
    let before = moves(&steady);
    let restart = async {
        tokio::time::sleep(second).await;
        let began = Instant::now();
        (homes[1].serve().await, began.elapsed())
    };
    let (_, (successor, took)) = tokio::join!(
        join_all(steady.iter_mut().map(|game| game.play(20))),
        restart
    );
    join_all(interrupted.iter_mut().map(Game::recover)).await;
    join_all(interrupted.iter_mut().map(|game| game.play(2))).await;
    join_all(steady.iter().chain(&interrupted).map(Game::check)).await;
    discord.assert_well_behaved();
    println!(
        "  the other played {} moves meanwhile, with none refused",
        moves(&steady) - before
    );
    println!("  the successor was connected {took:.2?} after its start");
    println!(
        "  all {} shown moves are in the records",
        moves(&steady) + moves(&interrupted)
    );
    drop((survivor, successor));
    schema.remove().await;
}
