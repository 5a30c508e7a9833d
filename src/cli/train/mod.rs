//! `kingme train`.

use anyhow::Result;

use super::Settings;

/// Learn a bot's evaluation from its own games
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {}

pub fn run(args: Args, _settings: &Settings) -> Result<()> {
    match args.game {}
}
