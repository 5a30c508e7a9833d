//! `kingme perft`.

use anyhow::Result;

use super::{Settings, game::GameArgs, progress};
use crate::view::cause::in_english;

/// Count the move sequences of a given length, to test a move generator
///
/// Prints the count after each first move, and then the total alone on the last line.
#[derive(clap::Args)]
pub struct Args {
    /// How many plies long the sequences are, up to 64
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let game = args.game.play(settings)?;
    let Some(depth) = args.depth.checked_sub(1) else {
        return say!("{}", game.perft(0));
    };
    let moves = game.legal_moves();
    let bar = progress::bar("Counting", moves.len() as u64);
    let mut total = 0;
    for first in moves {
        let mut after = game.clone();
        after.play(first).map_err(in_english)?;
        let sequences = after.perft(depth);
        total += sequences;
        bar.inc(1);
        bar.suspend(|| say!("{}\t{sequences}", game.move_name(first)))?;
    }
    bar.finish_and_clear();
    say!("{total}")
}
