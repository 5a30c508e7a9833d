//! A Discord bot for American checkers and Chinese checkers. `docs/architecture.md` maps the layers.

mod cli;
mod discord;
mod engine;
mod host;
mod playground;
mod render;
mod rules;
mod store;
mod table;
mod view;

/// Runs the `kingme` command line with the process's arguments and settings.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
