//! `kingme train checkers` and `kingme train checkers-book`.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;

use crate::{
    cli::{Settings, asset::Asset, endgames, game::variant_names, progress},
    engine::{
        Plan,
        checkers::{self, Extent, Parent, book, variants},
    },
    rules::checkers::Variant,
};

/// Learn a variant's network from the engine's games against itself
///
/// The next build embeds assets/checkers/network.bin and those in assets/checkers/variants.
/// docs/checkers-engine.md and docs/variants-engine.md have the options that made them. For
/// American it first builds the six-piece tables if they are missing: see `kingme endgames --help`.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Which kind of checkers
    #[arg(long, value_name = "NAME", default_value = "american", value_parser = variant_names(), ignore_case = true)]
    variant: Variant,
    /// A network to go on from: an American one, or for the other variants any [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The same seed and options give the same network
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many positions to learn from. Each takes 16 bytes of memory, or 32 outside American
    #[arg(long, value_name = "N", default_value_t = 12_000_000, value_parser = value_parser!(u32).range(1000..=1_000_000_000))]
    positions: u32,
    /// The nodes searched for each move of the last games
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(100..))]
    nodes: u32,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let american = args.variant == Variant::American;
    let read = |path: &PathBuf| {
        read_parent(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let parent = args.from.as_ref().map(read).transpose()?;
    ensure!(
        !american || parent.as_ref().is_none_or(Parent::is_american),
        "American can go on only from an American network, and --from names another variant's"
    );
    let out = Asset::reserve(args.out)?;
    let endgames = american
        .then(|| endgames::complete(settings, Extent::Six))
        .transpose()?;
    let plan = Plan {
        seed: args.seed,
        positions: args.positions as usize,
        nodes: args.nodes.into(),
    };
    let bar = progress::bar("Training", args.positions.into());
    let mut report = |positions, error| {
        bar.set_position(positions as u64);
        bar.set_message(format!("error {error:.4}"));
    };
    let network = match endgames {
        Some((endgames, _)) => checkers::train(&endgames, parent.as_ref(), plan, &mut report),
        None => variants::train(args.variant, parent.as_ref(), plan, &mut report),
    };
    bar.finish_and_clear();
    out.write(network)
}

fn read_parent(path: &Path) -> Result<Parent> {
    // Far more than any network, and little enough to read at once.
    const MOST_BYTES: u64 = 1 << 24;
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(Parent::from_bytes(&bytes)?)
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
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
    /// The nodes searched for each position's best move
    #[arg(long, value_name = "N", default_value_t = 50_000, value_parser = value_parser!(u64).range(1000..))]
    nodes: u64,
}

pub fn run_book(args: BookArgs, settings: &Settings) -> Result<()> {
    let out = Asset::reserve(args.out)?;
    let (endgames, _) = endgames::complete(settings, Extent::Five)?;
    let bar = progress::bar("Studying", args.positions.into());
    let book = book::build(&endgames, args.positions as usize, args.nodes, &mut || {
        bar.inc(1)
    });
    bar.finish_and_clear();
    out.write(book)
}
