//! `kingme train chinese-checkers`.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;

use crate::{
    cli::{asset::Asset, progress},
    engine::chinese::train::{self, Company, Plan},
};

/// Learn the Chinese checkers evaluation from the bot's games against itself, on many boards
///
/// The defaults reproduce assets/chinese/duel.txt, and with --crowd assets/chinese/crowd.txt. The
/// next build embeds them.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Learn the weights for three or more players, starting from this build's weights for two
    #[arg(long, conflicts_with = "depth")]
    crowd: bool,
    /// The same seed and options give the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many times to play games and fit the weights to them. With --crowd the default is 12
    #[arg(long, value_name = "N", default_value = "16", default_value_if("crowd", "true", "12"), value_parser = value_parser!(u32).range(1..=1000))]
    rounds: u32,
    /// The games of each round. Each takes about 150 KB of memory. With --crowd the default is 500
    #[arg(long, value_name = "N", default_value = "1000", default_value_if("crowd", "true", "500"), value_parser = value_parser!(u32).range(10..=100_000))]
    games: u32,
    /// The plies searched for each move
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(1..=12))]
    depth: u32,
}

pub fn run(args: Args) -> Result<()> {
    let out = Asset::reserve(args.out)?;
    let plan = Plan {
        rounds: args.rounds as usize,
        games: args.games as usize,
        company: if args.crowd {
            Company::Crowd
        } else {
            Company::Duel { depth: args.depth }
        },
        seed: args.seed,
    };
    let bar = progress::bar("Training", u64::from(args.rounds * args.games));
    let weights = train::train(plan, |games, error| {
        bar.set_position(games as u64);
        bar.set_message(format!("error {error:.3} moves"));
    });
    bar.finish_and_clear();
    out.write(weights.to_string())
}
