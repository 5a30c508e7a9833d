//! How fast the bot answers.

use std::{collections::VecDeque, time::Duration};

use futures::future::join_all;
use serde_json::json;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::{
    measure::{Times, cpu, peak_memory},
    population::{populate, rate_people},
    stand_in::{Discord, Game, User},
};

/// A rate holds if 99 boards in 100 come within this.
const PROMPT: Duration = Duration::from_millis(100);
/// Past this a run is given up, before Discord's three seconds would be.
const HOPELESS: Duration = Duration::from_millis(1500);
const STEP: Duration = Duration::from_secs(8);
const MOST_STEPS: usize = 10;

/// Presses on a fixed schedule, whether or not earlier presses have been answered, and times each from when it was due.
async fn press_steadily(games: &mut VecDeque<Game>, rate: u32, length: Duration) -> Times {
    let (began, mut times, mut playing) = (Instant::now(), Vec::new(), JoinSet::new());
    let mut collect = |games: &mut VecDeque<Game>, (game, time): (Game, Duration)| {
        games.extend((!game.is_over()).then_some(game));
        times.push(time);
        time < HOPELESS
    };
    'presses: for due in (0..)
        .map(|count| began + Duration::from_secs(count) / rate)
        .take_while(|&due| due < began + length)
    {
        sleep_until(due).await;
        while let Some(done) = if games.is_empty() {
            playing.join_next().await
        } else {
            playing.try_join_next()
        } {
            if !collect(games, done.unwrap()) {
                break 'presses;
            }
        }
        let mut game = games
            .pop_front()
            .expect("every game has ended: raise --scale");
        playing.spawn(async move {
            game.play(1).await;
            (game, due.elapsed())
        });
    }
    for done in playing.join_all().await {
        collect(games, done);
    }
    Times::new(times)
}

pub async fn games(count: usize, rate: u32, length: Duration) {
    let discord = Discord::start().await;
    let (home, games) = populate(&discord, count, 0).await;
    let (bot, mut games) = (home.serve().await, VecDeque::from(games));
    println!(
        "games: {count} live, {rate} moves a second for {length:?} (the bot is process {})",
        bot.pid()
    );
    let before = [bot.pid(), std::process::id()].map(cpu);
    let times = press_steadily(&mut games, rate, length).await;
    let each = |pid, before| (cpu(pid) - before) / times.count() as u32;
    println!("  press to board, over {} moves: {times}", times.count());
    println!(
        "  CPU for each move: {:.2?} (and {:.2?} in the stand-in)",
        each(bot.pid(), before[0]),
        each(std::process::id(), before[1])
    );
    println!("  peak memory: {} MB", peak_memory(bot.pid()));
    join_all(games.iter().rev().take(100).map(Game::check)).await;
    discord.assert_well_behaved();
}

pub async fn highest_rate(count: usize, first: u32) {
    let discord = Discord::start().await;
    let (home, games) = populate(&discord, count, 0).await;
    let (_bot, mut games) = (home.serve().await, VecDeque::from(games));
    println!("rate: {count} live games, {STEP:?} at each rate");
    let mut held = 0;
    for rate in (first..)
        .step_by(first.div_ceil(5) as usize)
        .take(MOST_STEPS)
    {
        let times = press_steadily(&mut games, rate, STEP).await;
        println!("  {rate} moves a second: {times}");
        if times.percentile(99) > PROMPT {
            return println!("  the highest rate that held: {held}");
        }
        held = rate;
    }
    println!("  every rate held: raise --rate");
}

pub async fn leaderboard(people: usize) {
    println!("leaderboard: {people} rated people");
    time_leaderboards(people, false, &["all", "month"]).await;
    println!("  with standings of the first release:");
    time_leaderboards(people, true, &["all"]).await;
}

async fn time_leaderboards(people: usize, first_release: bool, periods: &[&str]) {
    const REQUESTS: u32 = 1000;
    let discord = Discord::start().await;
    let room = discord.room();
    let home = rate_people(&discord, room.guild, people, first_release).await;
    let bot = home.serve().await;
    // The first pictures are drawn at the start, which would count against the first request.
    tokio::time::sleep(Duration::from_secs(2)).await;
    for period in periods {
        for (requests, which) in [(1, "the first request"), (REQUESTS, "each later one")] {
            let before = cpu(bot.pid());
            for _ in 0..requests {
                let answer = discord
                    .command(
                        User::fresh(),
                        room,
                        "leaderboard",
                        json!({"period": period}),
                    )
                    .await;
                assert!(answer.message.unwrap().text.contains(&people.to_string()));
            }
            println!(
                "  period:{period}, CPU for {which}: {:.2?}",
                (cpu(bot.pid()) - before) / requests
            );
        }
    }
    discord.assert_well_behaved();
}

pub async fn master(people: usize) {
    let discord = Discord::start().await;
    let home = crate::stand_in::Home::new(&discord);
    let bot = home.serve().await;
    // A middle game, where no opening book spares the bot its search.
    let options = json!({"level": "master", "position": "B:W17,20,21,23,24,26,27,28,30,31:B1,2,3,6,7,8,10,11,12,15"});
    let mut games = Vec::new();
    for seed in 0..people as u64 {
        games.push(
            discord
                .against_bot(discord.room(), "checkers", options.clone())
                .await,
        );
        games.last_mut().unwrap().dice.seed(seed);
    }
    println!("master: {people} people move at once, three times over");
    for _ in 0..3 {
        let began = Instant::now();
        let moves = games
            .iter_mut()
            .map(async |game| (game.tap().await.after, began.elapsed()));
        let (first, reply) = join_all(moves).await.into_iter().unzip();
        println!("  first answer: {}", Times::new(first));
        println!("  the bot's move: {}", Times::new(reply));
    }
    println!("  peak memory: {} MB", peak_memory(bot.pid()));
    join_all(games.iter().map(Game::check)).await;
    discord.assert_well_behaved();
}

pub async fn start(live: usize, finished: usize) {
    let discord = Discord::start().await;
    let (home, games) = populate(&discord, live, finished).await;
    let mut games = VecDeque::from(games);
    println!("start: {live} live games and {finished} finished ones");
    for occasion in ["after the restore", "after kill -9", "after another"] {
        let began = Instant::now();
        let bot = home.serve().await;
        games[0].play(1).await;
        let (time, cpu, memory) = (began.elapsed(), cpu(bot.pid()), peak_memory(bot.pid()));
        println!(
            "  {occasion}: a move is shown {time:.2?} after the start, with {cpu:.2?} of CPU and {memory} MB"
        );
        games.rotate_left(1);
        press_steadily(&mut games, 200, Duration::from_secs(2)).await;
    }
    discord.assert_well_behaved();
}
