//! `kingme train`.

mod checkers;
mod chinese;

use anyhow::Result;

use super::Settings;

/// Learn a bot's evaluation from its own games
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    learner: Learner,
}

#[derive(clap::Subcommand)]
enum Learner {
    Checkers(checkers::Args),
    CheckersBook(checkers::BookArgs),
    ChineseCheckers(chinese::Args),
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    match args.learner {
        Learner::Checkers(args) => checkers::run(args, settings),
        Learner::CheckersBook(args) => checkers::run_book(args, settings),
        Learner::ChineseCheckers(args) => chinese::run(args),
    }
}
