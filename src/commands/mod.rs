//! What each command and button does.
//!
//! A command is one file, whose `COMMAND` holds its name, its typed options and how to build its [`Handler`]. To add
//! one, write that file, name it in [`COMMANDS`], and give it a message in the language files. `stats.rs` is a short
//! example.
//!
//! [`Handler`]: support::Handler

mod board;
mod checkers;
mod chinese_checkers;
mod draw;
mod end_game;
mod export;
mod forget_me;
mod games;
mod help;
mod hint;
mod invitations;
mod leaderboard;
mod make_move;
mod open_board;
mod opening;
mod practice;
mod puzzle;
mod replay;
mod resign;
mod review;
mod router;
mod service;
mod settings;
mod setup;
mod stats;
mod support;
#[cfg(test)]
mod tests;
pub mod touch;
mod tournament;
mod undo;
mod watch;
mod withdraw;

pub use service::{Config, Service};
pub use support::{Audience, Command, CommandOption, OptionKind};

/// In the order in which they are listed.
pub const COMMANDS: &[Command] = &[
    checkers::COMMAND,
    chinese_checkers::COMMAND,
    tournament::COMMAND,
    make_move::COMMAND,
    board::COMMAND,
    draw::COMMAND,
    resign::COMMAND,
    hint::COMMAND,
    undo::COMMAND,
    export::COMMAND,
    review::COMMAND,
    watch::COMMAND,
    opening::COMMAND,
    puzzle::COMMAND,
    practice::COMMAND,
    games::COMMAND,
    stats::COMMAND,
    leaderboard::COMMAND,
    settings::COMMAND,
    forget_me::COMMAND,
    help::COMMAND,
    end_game::COMMAND,
    setup::COMMAND,
];

/// The handlers of the buttons that belong to no command.
const OTHER_BUTTONS: &[support::Build] = &[
    invitations::build,
    open_board::build,
    replay::build,
    withdraw::build,
];

#[test]
fn every_command_has_its_words_in_every_language() {
    let option = |option: &CommandOption| match option.kind {
        OptionKind::Choice(values) => (option.name, values.to_vec()),
        _ => (option.name, Vec::new()),
    };
    let outline = |command: &Command| (command.name, command.options.iter().map(option).collect());
    crate::view::assert_worded(COMMANDS.iter().map(outline));
}
