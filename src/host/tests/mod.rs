//! The host from request to message, with no Discord in between.

mod club;
mod faults;
mod seats;
mod stage;

use super::commands::{COMMANDS, OptionKind};
use crate::table::testing::ANN;

#[tokio::test]
async fn every_command_and_choice_has_a_handler() {
    let stage = stage::Stage::new().await;
    let mut users = ANN..;
    for command in COMMANDS {
        let choices = command.options.iter().flat_map(|option| match option.kind {
            OptionKind::Choice(choices) => choices
                .iter()
                .map(|(value, _)| vec![(option.name, stage::text(value))])
                .collect(),
            _ => Vec::new(),
        });
        // The best opening is a long search in a test build.
        let bare = if command.name == "opening" {
            vec![("moves", super::port::Value::Integer(1))]
        } else {
            Vec::new()
        };
        for (options, user) in choices.chain([bare]).zip(&mut users) {
            let place = super::port::Place {
                channel: user,
                ..stage::HERE
            };
            let answer = stage.at(place).slash(user, command.name, &options).await;
            let unhandled = ["no longer in use", "cannot have that value", "went wrong"];
            assert!(
                !unhandled.iter().any(|words| answer.text().contains(words)),
                "/{} {options:?}",
                command.name
            );
        }
    }
}
