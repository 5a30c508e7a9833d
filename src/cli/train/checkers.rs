//! `kingme train checkers` and `kingme train checkers-book`.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;

use crate::{
    cli::{Settings, asset::Asset, endgames, progress},
    engine::{
        Plan,
        checkers::{self, book},
    },
};

/// Learn the checkers network from the engine's games against itself
///
/// The defaults reproduce assets/checkers/network.bin, which the next build embeds. It first
/// builds the five-piece tables if they are missing.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The same seed and options give the same network
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many positions to learn from. Each takes 16 bytes of memory
    #[arg(long, value_name = "N", default_value_t = 12_000_000, value_parser = value_parser!(u32).range(1000..=1_000_000_000))]
    positions: u32,
    /// The nodes searched for each move of the last games
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(100..))]
    nodes: u32,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let out = Asset::reserve(args.out)?;
    let (endgames, _) = endgames::complete(settings)?;
    let plan = Plan {
        seed: args.seed,
        positions: args.positions as usize,
        nodes: args.nodes.into(),
    };
    let bar = progress::bar("Training", args.positions.into());
    let network = checkers::train(&endgames, plan, &mut |positions, error| {
        bar.set_position(positions as u64);
        bar.set_message(format!("error {error:.4}"));
    });
    bar.finish_and_clear();
    out.write(network)
}

/// Build the checkers opening book from the engine's searches
///
/// The defaults reproduce assets/checkers/book.txt, which the next build embeds. It first builds
/// the five-piece tables if they are missing.
#[derive(clap::Args)]
pub struct BookArgs {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many positions the book holds
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
    /// The nodes searched for each position's best move
    #[arg(long, value_name = "N", default_value_t = 500_000, value_parser = value_parser!(u64).range(1000..))]
    nodes: u64,
}

pub fn run_book(args: BookArgs, settings: &Settings) -> Result<()> {
    let out = Asset::reserve(args.out)?;
    let (endgames, _) = endgames::complete(settings)?;
    let bar = progress::bar("Studying", args.positions.into());
    let book = book::build(&endgames, args.positions as usize, args.nodes, &mut || {
        bar.inc(1)
    });
    bar.finish_and_clear();
    out.write(book)
}
