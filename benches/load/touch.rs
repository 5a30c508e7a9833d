//! How fast a move on one touch board reaches the others.

#[path = "../../tests/discord/touch_page.rs"]
mod page;

use std::time::Duration;

use futures::{StreamExt, future::join_all, stream};
use page::{Page, link, with_board};
use serde_json::json;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::{
    measure::{Times, cpu, peak_memory},
    population::populate,
    stand_in::{Discord, Game, Home, User},
};

/// How many links are asked for, or pages opened, at a time.
const AT_ONCE: usize = 50;
const WATCHED_PACE: Duration = Duration::from_millis(200);

/// Both players' pages.
struct Pair {
    pages: [Page; 2],
    dice: fastrand::Rng,
    played: usize,
}

impl Pair {
    async fn open(game: &Game) -> Self {
        let first = Page::open(&link(game, game.players[0]).await).await;
        Self {
            pages: [first, Page::open(&link(game, game.players[1]).await).await],
            dice: game.dice.clone(),
            played: game.shown.len(),
        }
    }

    /// Plays any move, and gives when the other page had it. `None` once the game is over.
    async fn play(&mut self) -> Option<Instant> {
        let turn = self.pages[0].state["game"]["turn"].as_u64()? as usize;
        let [mover, other] = self.pages.get_disjoint_mut([turn, 1 - turn]).unwrap();
        let (path, next) = (
            self.dice.choice(mover.moves())?["path"].clone(),
            mover.counter() + 1,
        );
        mover.send_move(path).await;
        other.reach(next).await;
        let arrived = Instant::now();
        assert_eq!(mover.until("reply").await["ok"], true);
        self.played += 1;
        Some(arrived)
    }
}

/// Moves are made on a fixed schedule, and each is timed from when it was due.
pub async fn games(count: usize, rate: u32, length: Duration) {
    raise_file_limit();
    let discord = Discord::start().await;
    let (home, mut games) = populate(&discord, count, 0).await;
    let (home, _) = with_board(home, "");
    let bot = home.serve().await;
    // The boards were copied from a bot that had no `Open board`.
    let opening = stream::iter(&mut games).map(async |game| {
        let board = discord
            .command(game.players[0], game.room, "board", json!({}))
            .await;
        game.board = board.message.unwrap();
        Pair::open(game).await
    });
    let pairs: Vec<Pair> = opening.buffered(AT_ONCE).collect().await;
    println!(
        "touch: {count} games on {} sockets, {rate} moves a second for {length:?}",
        2 * count
    );
    let (began, before) = (Instant::now(), cpu(bot.pid()));
    let playing = pairs.into_iter().enumerate().map(|(first, mut pair)| {
        tokio::spawn(async move {
            let mut times = Vec::new();
            let turns = (first as u64..)
                .step_by(count)
                .map(|turn| Duration::from_secs(turn) / rate);
            for due in turns
                .take_while(|after| *after < length)
                .map(|after| began + after)
            {
                sleep_until(due).await;
                times.extend(pair.play().await.map(|arrived| arrived - due));
            }
            (pair, times)
        })
    });
    let done = join_all(playing).await.into_iter().map(Result::unwrap);
    let (pairs, times): (Vec<_>, Vec<_>) = done.unzip();
    let times = Times::new(times.concat());
    let (moves, reached) = (times.count(), times.count() as f64 / length.as_secs_f64());
    println!(
        "  move to the other page, over {moves} moves ({reached:.0} a second, as games end): {times}"
    );
    println!(
        "  CPU for each move, with the chat's edits: {:.2?}",
        (cpu(bot.pid()) - before) / moves as u32
    );
    println!("  peak memory: {} MB", peak_memory(bot.pid()));
    for (game, pair) in games.iter().zip(&pairs).take(100) {
        assert_eq!(game.record().await.moves().len(), pair.played);
    }
    discord.assert_well_behaved();
}

/// One whole game, with every onlooker's wait for every move.
pub async fn watchers(count: usize) {
    raise_file_limit();
    let discord = Discord::start().await;
    let (home, _) = with_board(Home::new(&discord), "");
    let bot = home.serve().await;
    let game = discord.duel(discord.room(), "checkers", json!({})).await;
    let opening =
        stream::iter(0..count).map(async |_| Page::open(&link(&game, User::fresh()).await).await);
    let pages: Vec<Page> = opening.buffered(AT_ONCE).collect().await;
    let (mut pair, watching) = (
        Pair::open(&game).await,
        JoinSet::from_iter(pages.into_iter().map(watch)),
    );
    println!("watchers: one game with {count} onlookers, a move every {WATCHED_PACE:?}");
    let (began, first, mut to_opponent) = (Instant::now(), pair.pages[0].counter() + 1, Vec::new());
    let due = |nth: u64| began + WATCHED_PACE * (nth as u32 + 1);
    for nth in 0.. {
        sleep_until(due(nth)).await;
        match pair.play().await {
            Some(arrived) => to_opponent.push(arrived - due(nth)),
            None => break,
        }
    }
    let waits = |arrivals: Vec<Instant>| {
        (0..)
            .zip(arrivals.into_iter().skip(first as usize))
            .map(|(nth, at)| at - due(nth))
    };
    let to_onlookers = Times::new(
        watching
            .join_all()
            .await
            .into_iter()
            .flat_map(waits)
            .collect(),
    );
    assert_eq!(to_onlookers.count(), count * to_opponent.len());
    println!(
        "  move to the opponent, over {} moves: {}",
        to_opponent.len(),
        Times::new(to_opponent)
    );
    println!("  move to each onlooker: {to_onlookers}");
    println!("  peak memory: {} MB", peak_memory(bot.pid()));
    discord.assert_well_behaved();
}

/// By counter, when the page first had that position or a later one. It parses no more than it must, since a thousand
/// pages share one thread here.
async fn watch(mut page: Page) -> Vec<Instant> {
    let mut arrivals = Vec::new();
    loop {
        let text = page.text().await.unwrap();
        let counter = text
            .split_once(r#""counter":"#)
            .unwrap()
            .1
            .split(',')
            .next();
        arrivals.resize(
            counter.unwrap().parse::<usize>().unwrap() + 1,
            Instant::now(),
        );
        if text.contains(r#""over":true"#) {
            return arrivals;
        }
    }
}

fn raise_file_limit() {
    use rustix::process::{Resource::Nofile, getrlimit, setrlimit};
    let mut limit = getrlimit(Nofile);
    limit.current = limit.maximum;
    setrlimit(Nofile, limit).unwrap();
}
