//! `kingme opening`.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use serde_json::json;

use super::{
    Settings, progress,
    solitaire::{self, BoardArgs},
};
use crate::{engine::chinese::opening, view::cause::in_english};

/// Find the best opening of Chinese checkers, exactly
///
/// Only the first player moves. The best moves leave the smallest sum of straight lines from the
/// pegs to the centre of the goal, with neighbouring holes 1 apart.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// How many moves. More than can be searched in about a minute are refused
    #[arg(long, value_name = "N", default_value_t = 5)]
    depth: u32,
    /// Print JSON: the sum at the start, the sum after, and the moves
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let game = args.board.start(settings)?;
    let spinner = progress::spinner("Searching");
    let found = opening::best(&game, args.depth, &AtomicBool::new(false)).map_err(in_english)?;
    spinner.finish_and_clear();
    if args.json {
        let [start, sum] = [found.start, found.sum].map(|x| (x * 1e6).round() / 1e6);
        let moves = solitaire::move_names(&game, &found.moves);
        return say!("{}", json!({"start": start, "sum": sum, "moves": moves}));
    }
    solitaire::list(&game, &found.routes)?;
    say!(
        "The sum of distances goes from {:.6} to {:.6}.",
        found.start,
        found.sum
    )
}
