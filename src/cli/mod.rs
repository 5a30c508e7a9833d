//! The command line: the settings, and a file for each subcommand.

#[macro_use]
mod output;

mod arena;
mod asset;
mod backup;
mod bench;
mod boards;
mod crossing;
mod doctor;
mod endgames;
mod engine;
mod forget;
mod game;
mod library;
mod logging;
mod monitor;
mod opening;
mod pdn;
mod perft;
mod playground;
mod progress;
mod protocol;
mod puzzles;
mod restore;
mod runtime;
mod serve;
mod settings;
mod show;
mod solitaire;
mod touch;
mod train;

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::{Parser, Subcommand};
use settings::Settings;

/// A Discord bot for checkers in eight variants, and Chinese checkers.
///
/// With no command it runs `serve` if DISCORD_TOKEN is set, and otherwise `playground`.
#[derive(Parser)]
#[command(name = "kingme", version, after_help = settings::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

/// Each command's help is on its `Args`.
#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Doctor(doctor::Args),
    Playground(playground::Args),
    Show(show::Args),
    Perft(perft::Args),
    Boards(boards::Args),
    Opening(opening::Args),
    Crossing(crossing::Args),
    Pdn(pdn::Args),
    Engine(engine::Args),
    Arena(arena::Args),
    Bench(bench::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Forget(forget::Args),
    Train(train::Args),
    Endgames(endgames::Args),
    Puzzles(puzzles::Args),
}

impl Command {
    fn run(self, settings: &Settings) -> Result<()> {
        match self {
            Self::Serve(args) => serve::run(args, settings),
            Self::Doctor(_) => doctor::run(),
            Self::Playground(args) => playground::run(args, settings),
            Self::Show(args) => show::run(args, settings),
            Self::Perft(args) => perft::run(args, settings),
            Self::Boards(args) => boards::run(args, settings),
            Self::Opening(args) => opening::run(args, settings),
            Self::Crossing(args) => crossing::run(args, settings),
            Self::Pdn(args) => pdn::run(args, settings),
            Self::Engine(args) => engine::run(args, settings),
            Self::Arena(args) => arena::run(args, settings),
            Self::Bench(args) => bench::run(args, settings),
            Self::Backup(args) => backup::run(args, settings),
            Self::Restore(args) => restore::run(args, settings),
            Self::Forget(args) => forget::run(args, settings),
            Self::Train(args) => train::run(args, settings),
            Self::Endgames(args) => endgames::run(args, settings),
            Self::Puzzles(args) => puzzles::run(args, settings),
        }
    }
}

pub fn run() -> ExitCode {
    match start(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<output::ReaderGone>() => ExitCode::SUCCESS,
        Err(error) => {
            // There is nowhere left to report a failure to write here.
            let _ = writeln!(std::io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn start(cli: Cli) -> Result<()> {
    if let Some(Command::Doctor(_)) = cli.command {
        // It reports bad settings itself, and keeps no log.
        return doctor::run();
    }
    let settings = Settings::load()?;
    logging::start(&settings)?;
    match cli.command {
        Some(command) => command.run(&settings),
        None if settings.discord_token.is_some() => serve::run(Default::default(), &settings),
        None => {
            let advice = settings::misnamed_file_advice();
            say!(
                "DISCORD_TOKEN is not set, so this is the playground and not the Discord bot.{advice}"
            )?;
            playground::run(Default::default(), &settings)
        }
    }
}
