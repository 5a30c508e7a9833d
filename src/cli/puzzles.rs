//! `kingme puzzles`.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;

use super::{Settings, asset::Asset, endgames, progress};
use crate::engine::checkers::puzzles;

/// Mine checkers puzzles from the engine's own games
///
/// Each line of the file is a difficulty, a FEN and the solution. The defaults reproduce
/// assets/checkers/puzzles.txt, which the next build embeds. It first builds the five-piece tables
/// if they are missing.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The same seed and options give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many puzzles to find, at most a third of them easy
    #[arg(long, value_name = "N", default_value_t = 540, value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The nodes of each search that confirms a step
    #[arg(long, value_name = "N", default_value_t = 64_000, value_parser = value_parser!(u64).range(10_000..))]
    nodes: u64,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let out = Asset::reserve(args.out)?;
    let (endgames, _) = endgames::complete(settings)?;
    let bar = progress::bar("Mining", args.count.into());
    let found = puzzles::mine(
        &endgames,
        args.seed,
        args.count as usize,
        args.nodes,
        &mut || bar.inc(1),
    );
    bar.finish_and_clear();
    out.write(
        found
            .iter()
            .map(|puzzle| format!("{puzzle}\n"))
            .collect::<String>(),
    )
}
