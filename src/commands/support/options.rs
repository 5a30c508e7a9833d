//! Options that know their own type, and those that several commands share.

use crate::{
    chat::port::{Upload, Value},
    engine::Level,
    rules::{GameKind, checkers::Variant},
    table::{ChannelId, Clock, First, Person, RoleId, UserId},
};

/// An option as an adapter offers it.
#[derive(Clone, Copy, Debug)]
pub struct CommandOption {
    pub name: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    Text,
    /// Text that mentions people.
    Mentions,
    /// Text with autocomplete.
    Suggested,
    /// One of these values.
    Choice(&'static [&'static str]),
    Integer {
        min: i64,
        max: i64,
    },
    /// One of these numbers.
    IntegerChoice(&'static [i64]),
    Flag,
    Person,
    Upload,
    /// A server's text channel.
    Channel,
    Role,
}

/// An option whose value is a `T`.
pub struct Opt<T> {
    pub offered: CommandOption,
    /// `None` for a value that it cannot have.
    pub(super) read: fn(&Value) -> Option<T>,
}

/// Whom an option names.
#[derive(Clone, Debug)]
pub enum Somebody {
    Person(Person),
    ThisBot,
    OtherBot,
}

/// The text of a value, without the spaces round it.
pub fn text(value: &Value) -> Option<&str> {
    match value {
        Value::Text(text) => Some(text.trim()),
        _ => None,
    }
}

/// The people whom `text` mentions, each once. `None` if it has an `@` that is no person's, since whoever that meant
/// would be left out unnoticed.
pub fn mentioned(text: &str) -> Option<Vec<UserId>> {
    let (mut people, mut pieces) = (Vec::new(), text.split("<@"));
    let before = pieces.next()?;
    for piece in pieces {
        let (id, after) = piece.strip_prefix('!').unwrap_or(piece).split_once('>')?;
        let id = id
            .parse::<i64>()
            .ok()
            .filter(|id| *id > 0 && !after.contains('@'))?;
        let user = UserId(id.unsigned_abs());
        if !people.contains(&user) {
            people.push(user);
        }
    }
    (!before.contains('@')).then_some(people)
}

impl<T> Opt<T> {
    const fn new(name: &'static str, kind: OptionKind, read: fn(&Value) -> Option<T>) -> Self {
        Self {
            offered: CommandOption {
                name,
                kind,
                required: false,
            },
            read,
        }
    }

    pub const fn choice(
        name: &'static str,
        values: &'static [&'static str],
        read: fn(&Value) -> Option<T>,
    ) -> Self {
        Self::new(name, OptionKind::Choice(values), read)
    }

    pub const fn required(mut self) -> Self {
        self.offered.required = true;
        self
    }
}

impl Opt<String> {
    pub const fn text(name: &'static str) -> Self {
        Self::new(name, OptionKind::Text, |value| {
            text(value).map(str::to_owned)
        })
    }

    pub const fn mentions(name: &'static str) -> Self {
        Self::new(name, OptionKind::Mentions, Self::text(name).read)
    }

    pub const fn suggested(name: &'static str) -> Self {
        Self::new(name, OptionKind::Suggested, Self::text(name).read)
    }
}

impl Opt<usize> {
    /// `kind` bounds only what is offered. A negative number reads as 0, for the command to refuse in its own words.
    pub const fn count(name: &'static str, kind: OptionKind) -> Self {
        Self::new(name, kind, |value| match value {
            Value::Integer(number) => Some(usize::try_from(*number).unwrap_or(0)),
            _ => None,
        })
    }
}

impl Opt<bool> {
    pub const fn flag(name: &'static str) -> Self {
        Self::new(name, OptionKind::Flag, |value| match value {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        })
    }
}

impl Opt<Somebody> {
    pub const fn somebody(name: &'static str) -> Self {
        Self::new(name, OptionKind::Person, |value| match value {
            Value::Person(person) => Some(Somebody::Person(person.clone())),
            Value::ThisBot => Some(Somebody::ThisBot),
            Value::OtherBot => Some(Somebody::OtherBot),
            _ => None,
        })
    }
}

impl Opt<Upload> {
    pub const fn upload(name: &'static str) -> Self {
        Self::new(name, OptionKind::Upload, |value| match value {
            Value::Upload(upload) => Some(upload.clone()),
            _ => None,
        })
    }
}

impl Opt<ChannelId> {
    pub const fn channel(name: &'static str) -> Self {
        Self::new(name, OptionKind::Channel, |value| match value {
            Value::Channel(channel) => Some(*channel),
            _ => None,
        })
    }
}

impl Opt<RoleId> {
    pub const fn role(name: &'static str) -> Self {
        Self::new(name, OptionKind::Role, |value| match value {
            Value::Role(role) => Some(*role),
            _ => None,
        })
    }
}

pub const TOURNAMENT_RULES: Opt<bool> =
    Opt::choice("rules", &["standard", "tournament"], |value| {
        match text(value)? {
            "standard" => Some(false),
            "tournament" => Some(true),
            _ => None,
        }
    });
pub const OPPONENT: Opt<Somebody> = Opt::somebody("opponent");
pub const INVITE: Opt<String> = Opt::mentions("invite");
pub const PLAYER: Opt<Somebody> = Opt::somebody("player");
pub const LEVEL: Opt<Level> = Opt::choice(
    "level",
    &["beginner", "easy", "medium", "hard", "expert", "master"],
    |value| text(value)?.parse().ok(),
);
/// The same option where a person plays. `auto` is `None`.
pub const LEVEL_OR_AUTO: Opt<Option<Level>> = Opt::choice(
    "level",
    &[
        "beginner", "easy", "medium", "hard", "expert", "master", "auto",
    ],
    |value| match text(value)? {
        "auto" => Some(None),
        name => name.parse().ok().map(Some),
    },
);
pub const FIRST: Opt<First> = Opt::choice("first", &["me", "opponent", "random"], |value| {
    First::named(text(value)?)
});
pub const CLOCK: Opt<Clock> =
    Opt::choice("clock", Clock::NAMES, |value| Clock::named(text(value)?));
pub const OPEN: Opt<bool> = Opt::flag("open");
pub const RATED: Opt<bool> = Opt::flag("rated");
pub const PLAYERS: Opt<usize> = Opt::count("players", OptionKind::IntegerChoice(&[2, 3, 4, 6]));
pub const BOARD: Opt<String> = Opt::suggested("board");
pub const GAME_KIND: Opt<GameKind> =
    Opt::choice("game", &["checkers", "chinese-checkers"], |value| {
        GameKind::named(text(value)?)
    });
pub const VARIANT: Opt<Variant> = Opt::choice("variant", &Variant::NAMES, |value| {
    Variant::named(text(value)?)
});
pub const GAME_ID: Opt<String> = Opt::suggested("game");
