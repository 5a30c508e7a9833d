//! `kingme crossing`.

use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::{
    Settings, progress,
    solitaire::{self, BoardArgs},
};
use crate::engine::{Limits, chinese::crossing};

const LONGEST: Duration = Duration::from_secs(3600);

/// Search for the fewest moves that take one side's pegs across an empty board
///
/// It ends early when it has proved that no crossing is shorter, or has run its widest search.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// How long to search, up to 3600
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Print the moves as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|s| Duration::try_from_secs_f64(s).ok());
    time.filter(|time| !time.is_zero() && *time <= LONGEST)
        .ok_or("give a number of seconds above 0, up to 3600")
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let game = args.board.start(settings)?;
    let spinner = progress::spinner("Searching");
    let moves = crossing::shortest(&game, &Limits::time(args.seconds), |length| {
        spinner.set_message(format!("{length} moves so far"));
    });
    spinner.finish_and_clear();
    if args.json {
        return say!("{}", json!({"moves": solitaire::move_names(&game, &moves)}));
    }
    solitaire::list(&game, &game.board().routes(game.home(0), &moves))?;
    say!("Moves to cross: {}", moves.len())
}
