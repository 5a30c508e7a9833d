//! The load benchmark: the release binary, over loopback, with real pictures and synced writes.
//!
//! `docs/benchmarks.md` gives the method. It reads `/proc`, so it needs Linux.

mod crashes;
mod measure;
mod population;
mod speed;
#[path = "../../tests/discord/stand_in/mod.rs"]
pub mod stand_in;
mod touch;
mod tournaments;

use std::time::Duration;

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Row {
    /// 10,000 live games at a steady rate: press to board, CPU for each move, and memory
    Games,
    /// The same with 100,000 live games
    ManyGames,
    /// /leaderboard in a server of 20,000 rated people
    Leaderboard,
    /// 10,000 live games at rising rates: the highest that holds
    Rate,
    /// 200 people move against master at once
    Master,
    /// The first answer after a start on 100,000 games
    Start,
    /// 100 times kill -9 under load
    Kill,
    /// Two processes on the PostgreSQL in KINGME_TEST_DATABASE_URL, one killed and started again
    Postgres,
    /// 50 Swiss tournaments of 64 at once, through 20 times kill -9
    Tournaments,
    /// 1,000 games on touch boards at a steady rate: from a move to the other page, and memory
    Touch,
    /// One game on touch boards with 1,000 onlookers
    Watchers,
}

#[derive(Parser)]
struct Args {
    /// What to measure [default: all]
    rows: Vec<Row>,
    /// Multiplies the numbers of games, people and kills
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// Moves a second in `games` and `touch`, and the first step of `rate`
    #[arg(long, default_value_t = 500)]
    rate: u32,
    /// How long `games`, `many-games` and `touch` play
    #[arg(long, default_value_t = 40)]
    seconds: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

/// One thread, so that the stand-in never takes more than one core from the bot.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    if !args.bench {
        return println!("run this with `cargo bench --bench load`");
    }
    let scaled = |count: u32| (f64::from(count) * args.scale).ceil().max(2.0) as usize;
    let length = Duration::from_secs(args.seconds);
    for row in if args.rows.is_empty() {
        Row::value_variants()
    } else {
        &args.rows
    } {
        match row {
            Row::Games => speed::games(scaled(10_000), args.rate, length).await,
            Row::ManyGames => speed::games(scaled(100_000), args.rate, length).await,
            Row::Leaderboard => speed::leaderboard(scaled(20_000)).await,
            Row::Rate => speed::highest_rate(scaled(10_000), args.rate).await,
            Row::Master => speed::master(scaled(200)).await,
            Row::Start => speed::start(scaled(10_000), scaled(90_000)).await,
            Row::Kill => crashes::kill(scaled(100)).await,
            Row::Postgres => crashes::postgres(scaled(100)).await,
            Row::Tournaments => tournaments::run(scaled(50), scaled(64), scaled(20)).await,
            Row::Touch => touch::games(scaled(1_000), args.rate, length).await,
            Row::Watchers => touch::watchers(scaled(1_000)).await,
        }
    }
}
