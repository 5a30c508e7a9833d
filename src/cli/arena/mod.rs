//! `kingme arena`.

mod auto;
mod outsider;
mod round;
mod scoreboard;

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result};
use clap::value_parser;
use round::{Match, Played};
use scoreboard::Scoreboard;

use super::{Settings, game::Setup, progress};

use crate::engine::Level;

/// Play a match between two levels, or against another engine
///
/// Each opening is played once with FIRST in each seat, and SECOND in all the others. American checkers opens with a
/// three-move ballot, and the other variants with two random moves each that leave the game level. A game is drawn as
/// soon as a draw could be claimed. Chinese checkers opens with two random forward moves each. A game's score is the
/// share of its opponents that FIRST finishes ahead of, a tie counting half.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kingme arena hard medium
  kingme arena easy --auto --games 60
  kingme arena master expert --variant international --nodes 40000
  kingme arena master medium --board star --players 3 --ms 20
  kingme arena master master --ms 30 --games 312 -- ./old-kingme engine")]
pub struct Args {
    /// The level that the result speaks for: beginner, easy, medium, hard, expert or master
    #[arg(default_value = "master")]
    first: Level,
    /// Its opponent's level
    #[arg(default_value = "master")]
    second: Level,
    /// A program that plays SECOND, and speaks as `kingme engine` does
    #[arg(last = true, value_name = "ENGINE")]
    engine: Vec<String>,
    /// How many games, rounded up to finish the last opening
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// Milliseconds a move [default: each level's own time, or none with --nodes]
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
    /// Positions searched a move. Without --ms, the same arguments then give the same games
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Let American checkers use its opening book
    #[arg(long)]
    book: bool,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=1024))]
    threads: u64,
    /// Save the games to this file
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    /// Print JSON: games, wins, draws, losses, score, elo, elo_low, elo_high and ms
    #[arg(long)]
    json: bool,
    /// Play FIRST against `level:auto`, as a newcomer. The JSON is then games, score, late_score and rating
    #[arg(long, conflicts_with_all = ["second", "engine", "threads", "pdn", "book"])]
    auto: bool,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    if args.auto {
        return auto::run(&args, settings);
    }
    let contest = Match::new(&args, settings)?;
    let unwritable = |path: &PathBuf| format!("cannot write {}", path.display());
    let mut pdn = match &args.pdn {
        Some(path) => Some((File::create(path).with_context(|| unwritable(path))?, path)),
        None => None,
    };
    let rounds = args.games.div_ceil(contest.players() as u64);
    let bar = progress::bar("Playing", rounds);
    let mut scoreboard = Scoreboard::default();
    play(&contest, rounds, args.threads, |games| {
        if let Some((file, path)) = &mut pdn {
            for game in games {
                writeln!(file, "{}", contest.record(game)).with_context(|| unwritable(path))?;
            }
        }
        scoreboard.add(games);
        bar.set_message(scoreboard.summary().counts());
        bar.inc(1);
        Ok(())
    })?;
    bar.finish_and_clear();
    if args.json {
        return say!("{}", serde_json::to_string(&scoreboard.summary())?);
    }
    let [first, second] = contest.names();
    say!("{first} against {second}\n{}", scoreboard.summary())
}

/// Plays the rounds, and reports each as it ends. The first error stops the match.
fn play(
    contest: &Match,
    rounds: u64,
    threads: u64,
    mut report: impl FnMut(&[Played]) -> Result<()>,
) -> Result<()> {
    let next = &AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, ended) = mpsc::channel();
        for _ in 0..threads.min(rounds) {
            let (sender, mut outsider) = (sender.clone(), contest.start_outsider()?);
            scope.spawn(move || {
                loop {
                    let round = next.fetch_add(1, Ordering::Relaxed);
                    if round >= rounds
                        || sender
                            .send(contest.play_round(round, outsider.as_mut()))
                            .is_err()
                    {
                        break;
                    }
                }
            });
        }
        drop(sender);
        ended.into_iter().try_for_each(|games| report(&games?))
    })
}
