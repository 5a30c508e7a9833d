//! The whole service, from request to message, with no Discord in between.

mod callers;
mod clock;
mod clocks;
mod club;
mod coaching;
mod endings;
mod faults;
mod finding;
mod languages;
mod lobbies;
mod presence;
mod puzzles;
mod questions;
mod ratings;
mod results;
mod reviews;
mod rig;
mod seats;
mod servers;
mod setup;
mod shelf;
mod studies;
mod threads;
mod tournaments;
mod unreadable;
mod variants;
mod wall;

use rig::{HERE, Rig, text};

use super::{COMMANDS, OptionKind};
use crate::{
    chat::port::{Place, Value},
    table::{ChannelId, GuildId, UserId},
};

/// What each command answers in an empty channel: whether privately, and with which words.
const ANSWERS: [(&str, bool, &str); 23] = [
    ("checkers", false, "Red to move"),
    ("chinese-checkers", false, "Red to move"),
    ("tournament", false, "Nobody has joined"),
    ("move", true, "You have no game"),
    ("board", true, "You have no game"),
    ("draw", true, "You have no game"),
    ("resign", true, "You have no game"),
    ("hint", true, "You have no game"),
    ("undo", true, "You have no game"),
    ("export", true, "No game has been played"),
    ("review", true, "No game has finished"),
    ("watch", false, "is thinking"),
    ("opening", false, "The best first move"),
    ("puzzle", true, "Puzzle of the day"),
    ("practice", false, "You can win in"),
    ("games", true, "no running games"),
    ("stats", false, "no games here yet"),
    ("leaderboard", false, "American checkers leaderboard"),
    ("settings", true, "Your settings"),
    ("forget-me", true, "Forget you?"),
    ("help", true, "/forget-me"),
    ("end-game", true, "Manage Messages"),
    ("setup", true, "Manage Server"),
];

/// The same service, for a person and a channel of their own.
fn apart(rig: &Rig, number: u64) -> (Rig, UserId) {
    (
        rig.at(Place {
            channel: ChannelId(number),
            ..HERE
        }),
        UserId(number),
    )
}

#[tokio::test]
async fn every_command_gives_its_answer() {
    assert!(
        COMMANDS
            .iter()
            .map(|command| command.name)
            .eq(ANSWERS.map(|(name, ..)| name))
    );
    let rig = Rig::new().await;
    for ((name, private, words), number) in ANSWERS.into_iter().zip(1..) {
        let (rig, user) = apart(&rig, number);
        // Only `/opening` has this option. Its usual depth is a long search in a test build.
        let answer = rig.slash(user, name, &[("moves", Value::Integer(1))]).await;
        assert!(
            answer.private == private && answer.text().contains(words),
            "/{name}: {}",
            answer.text()
        );
        assert!(
            answer.text().chars().count() <= 2000,
            "/{name} says too much"
        );
    }
}

#[tokio::test]
async fn every_choice_has_its_own_effect_and_any_other_value_is_refused_by_name() {
    let (mut rig, mut numbers) = (Rig::new().await, 1..);
    rig.manager = true;
    for (command, option) in COMMANDS
        .iter()
        .flat_map(|command| command.options.iter().map(move |option| (command, option)))
    {
        let OptionKind::Choice(choices) = option.kind else {
            continue;
        };
        let mut effects = Vec::new();
        for (choice, number) in choices.iter().zip(&mut numbers) {
            let (mut rig, user) = apart(&rig, number);
            rig.place.guild = GuildId(number);
            if command.name == "setup" {
                setup::set_up(&rig, &setup::everything()).await;
            }
            let mut options = vec![(option.name, text(choice))];
            if command.name == "review" {
                options.push(("pdn", text(r#"[FEN "W:W22:B9"] *"#)));
            }
            let answer = rig.slash(user, command.name, &options).await;
            let tables = rig
                .service
                .insides()
                .0
                .tables_in(rig.place.venue())
                .await
                .unwrap();
            effects.push(match &tables[..] {
                [table] => format!("{:?} {:?}", table.game.discipline(), table.terms),
                _ => answer.text().to_owned(),
            });
            assert!(
                !answer.text().contains("cannot have that value"),
                "{choice}"
            );
        }
        effects.sort();
        effects.dedup();
        assert_eq!(
            effects.len(),
            choices.len(),
            "/{} {}",
            command.name,
            option.name
        );
        if command.name != "help" {
            let (rig, user) = apart(&rig, numbers.next().unwrap());
            let refusal = rig
                .slash(user, command.name, &[(option.name, text("no such"))])
                .await;
            assert!(
                refusal.private
                    && refusal
                        .text()
                        .starts_with(&format!("`{}` cannot", option.name))
            );
        }
    }
}
