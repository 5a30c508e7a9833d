//! A Discord bot for American checkers and Chinese checkers. `docs/architecture.md` maps the layers.

mod chat;
mod cli;
mod commands;
mod discord;
mod engine;
mod layout;
mod live;
mod playground;
mod render;
mod rules;
mod store;
mod table;
mod tournament;
mod view;
mod web;

/// Runs the `kingme` command line with the process's arguments and settings.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
