//! The playground's own words, which are plain text.

use std::collections::BTreeMap;

use super::{Language, command, say, words::series};

/// Why the playground itself turns a request down. Commands and options go by their English names.
#[derive(Debug, PartialEq, Eq)]
pub enum Slip {
    UnknownCommand,
    Chatter,
    ForModerators(&'static str),
    /// A command, and the options that it does have.
    NoSuchOption(&'static str, Vec<&'static str>),
    Twice(&'static str),
    Missing(&'static str),
    BadValue(&'static str, Wanted),
    TooManySeats(usize),
    NoSuchSeat,
    UnfitName(usize),
    /// In the system's words.
    Unsaved(String),
    MessageGone,
    ThreadGone,
    NoAnswer,
    NoFile,
    NotPrivate,
    CannotOpen,
}

/// What an option takes.
#[derive(Debug, PartialEq, Eq)]
pub enum Wanted {
    AtMost(usize),
    Seats,
    OneOf(Vec<String>),
    Between(i64, i64),
    Person,
    Upload,
}

impl Slip {
    pub fn text(&self, language: Language) -> String {
        let command = |name| command::name(language, name);
        let option = |name: &&str| command::option_name(language, name);
        match self {
            Self::UnknownCommand => say!(language, "playground-unknown-command"),
            Self::Chatter => say!(language, "playground-chatter"),
            Self::ForModerators(name) => say!(
                language,
                "playground-for-moderators",
                command = command(name)
            ),
            Self::NoSuchOption(name, options) if options.is_empty() => {
                say!(language, "playground-no-options", command = command(name))
            }
            Self::NoSuchOption(name, options) => say!(
                language,
                "playground-no-such-option",
                command = command(name),
                options = series(language, &Vec::from_iter(options.iter().map(option)))
            ),
            Self::Twice(name) => say!(language, "playground-option-twice", option = option(name)),
            Self::Missing(name) => {
                say!(language, "playground-option-missing", option = option(name))
            }
            Self::BadValue(name, wanted) => wanted.text(language, option(name)),
            Self::TooManySeats(most) => say!(language, "playground-too-many-seats", most = most),
            Self::NoSuchSeat => say!(language, "playground-no-such-seat"),
            Self::UnfitName(most) => say!(language, "playground-unfit-name", most = most),
            Self::Unsaved(cause) => say!(language, "playground-unsaved", cause = cause),
            Self::MessageGone => say!(language, "playground-message-gone"),
            Self::ThreadGone => say!(language, "playground-thread-gone"),
            Self::NoAnswer => say!(language, "playground-no-answer"),
            Self::NoFile => say!(language, "playground-no-file"),
            Self::NotPrivate => say!(language, "playground-not-private"),
            Self::CannotOpen => say!(language, "playground-cannot-open"),
        }
    }
}

impl Wanted {
    fn text(&self, language: Language, option: String) -> String {
        match self {
            Self::AtMost(most) => say!(
                language,
                "playground-option-too-long",
                option = option,
                most = most
            ),
            Self::Seats => say!(
                language,
                "playground-option-seats",
                option = option,
                first = seat(language, 2),
                second = seat(language, 3)
            ),
            Self::OneOf(values) => say!(
                language,
                "playground-option-one-of",
                option = option,
                values = series(language, values)
            ),
            Self::Between(least, most) => say!(
                language,
                "playground-option-number",
                option = option,
                least = least,
                most = most
            ),
            Self::Person => say!(language, "playground-option-person", option = option),
            Self::Upload => say!(language, "playground-option-upload", option = option),
        }
    }
}

/// A seat's name until it is renamed.
pub fn seat(language: Language, number: usize) -> String {
    say!(language, "playground-seat", number = number)
}

pub fn flag(language: Language, flag: bool) -> String {
    match flag {
        true => say!(language, "playground-yes"),
        false => say!(language, "playground-no"),
    }
}

/// What a seat may call itself in an option.
pub fn me(language: Language) -> String {
    say!(language, "playground-me")
}

/// The page's own words by name, with `{name}` for each value that it fills in.
pub fn words(language: Language) -> BTreeMap<&'static str, String> {
    language.page_words("playground-page-")
}
