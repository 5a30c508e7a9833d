//! The words of the slash commands. Each command has one message, `command-NAME`, found by its English name.

use fluent_bundle::FluentArgs;

use super::{Language, say};

/// Where `/help` lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Start,
    Play,
    More,
}

/// What a command is called in a Discord that is set to `language`. Its English name works there too.
pub fn name(language: Language, command: &str) -> String {
    language.part("name-of-command", Some(command), &FluentArgs::new())
}

/// The same for an option, of whichever command.
pub fn option_name(language: Language, option: &str) -> String {
    language.part("name-of-option", Some(option), &FluentArgs::new())
}

pub fn about(language: Language, command: &str) -> String {
    language.text(&key(command), &FluentArgs::new())
}

pub fn option_about(language: Language, command: &str, option: &str) -> String {
    language.part(&key(command), Some(option), &FluentArgs::new())
}

pub fn choice_label(language: Language, command: &str, option: &str, value: &str) -> String {
    match (option, Language::named(value)) {
        ("language", Some(chosen)) => return chosen.name(),
        ("language", None) => return say!(language, "choice-language-auto"),
        ("clear", _) => return option_name(language, value),
        _ => {}
    }
    // A Fluent key cannot hold the plus of a clock.
    let variant = format!("{option}-{value}").replace('+', "-");
    let choice = FluentArgs::from_iter([("choice", variant)]);
    language.part(&key(command), Some("choices"), &choice)
}

pub(super) fn help_line(language: Language, command: &str) -> String {
    language.part(&key(command), Some("help"), &FluentArgs::new())
}

fn key(command: &str) -> String {
    format!("command-{command}")
}
