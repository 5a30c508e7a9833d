//! `kingme train`.

mod checkers;
mod chinese;

use anyhow::Result;

use super::Settings;

/// Learn a bot's evaluation from its own games
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    Checkers(checkers::Args),
    CheckersBook(checkers::BookArgs),
    ChineseCheckers(chinese::Args),
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    match args.game {
        Game::Checkers(args) => checkers::run(args, settings),
        Game::CheckersBook(args) => checkers::run_book(args, settings),
        Game::ChineseCheckers(args) => chinese::run(args),
    }
}
