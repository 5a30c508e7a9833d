//! `kingme puzzles`.

use std::{fmt::Display, path::PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;

use super::{Settings, asset::Asset, endgames, progress};
use crate::engine::{
    checkers::{Extent, puzzles},
    chinese,
};

/// Mine puzzles
///
/// Checkers puzzles come from the engine's own games, and each line of the file is a difficulty, a FEN and the solution.
/// It first builds the five-piece tables if they are missing. For Chinese checkers a line is the pegs and the solution.
/// The next build embeds assets/checkers/puzzles.txt and assets/chinese/puzzles.txt. Write those only with --extend, so
/// that each day keeps its puzzle and each button its meaning.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kingme puzzles --extend --count 3500 --hard 700 --seed 3 --out assets/checkers/puzzles.txt
  kingme puzzles --chinese --extend --count 600 --seed 2 --out assets/chinese/puzzles.txt")]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The same seed and options give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many puzzles to write, at most a third of them easy
    #[arg(long, value_name = "N", default_value_t = 540, value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The fewest of them that are hard
    #[arg(long, value_name = "N", default_value_t = 0)]
    hard: u32,
    /// The nodes of each search that confirms a step
    #[arg(long, value_name = "N", default_value_t = 64_000, value_parser = value_parser!(u64).range(10_000..))]
    nodes: u64,
    /// Begin with the built-in puzzles, which count towards --count and --hard
    #[arg(long)]
    extend: bool,
    /// Mine Chinese checkers puzzles, of each difficulty by turns while any can be found
    #[arg(long, conflicts_with_all = ["hard", "nodes"])]
    chinese: bool,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let (out, count) = (Asset::reserve(args.out.clone())?, args.count as usize);
    let start = |kept: usize| progress::bar("Mining", (count - kept) as u64);
    let (bar, text) = if args.chinese {
        let kept = kept(&args, chinese::puzzles::all())?;
        let bar = start(kept.len());
        let found = chinese::puzzles::mine(kept, args.seed, count, &mut || bar.inc(1));
        ensure!(
            found.len() == count,
            "only {} puzzles could be found",
            found.len()
        );
        (bar, lines(&found))
    } else {
        let kept = kept(&args, puzzles::all())?;
        let others = kept
            .iter()
            .filter(|it| it.difficulty != puzzles::Difficulty::Hard);
        let (hard, room) = (args.hard as usize, count - others.count());
        ensure!(
            hard <= room,
            "--count leaves room for {room} hard puzzles, and not {hard}"
        );
        let order = puzzles::Order {
            seed: args.seed,
            count,
            hard,
            nodes: args.nodes,
        };
        let (endgames, _) = endgames::complete(settings, Extent::Five)?;
        let bar = start(kept.len());
        let found = puzzles::mine(&endgames, kept, order, &mut || bar.inc(1));
        (bar, lines(&found))
    };
    bar.finish_and_clear();
    out.write(text)
}

fn kept<P: Clone>(args: &Args, built_in: &[P]) -> Result<Vec<P>> {
    let kept = if args.extend { built_in } else { &[] };
    ensure!(
        kept.len() <= args.count as usize,
        "--count is less than the {} built-in puzzles",
        kept.len()
    );
    Ok(kept.to_vec())
}

fn lines(puzzles: &[impl Display]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}
