//! Commands as they are typed or filled in, checked as Discord's client would check them.

use super::{
    ROLE, Seats,
    channels::CHANNELS,
    seats::{LONGEST_NAME, Seat},
};
use crate::{
    chat::port::Value,
    commands::{Audience, COMMANDS, Command, CommandOption, OptionKind},
    view::{Language, command::choice_label},
};

/// As on Discord.
const LONGEST_VALUE: usize = 6000;
const LONGEST_ECHO: usize = 40;

/// In words for the person at the page.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("There is no such command. Type / to see them all.")]
    Unknown,
    #[error("This chat has only the bot in it. Type a move such as 11-15, or / for the commands.")]
    Chatter,
    #[error("/{0} is for moderators: switch to seat 4.")]
    ForModerators(&'static str),
    #[error("/{0} takes no options.")]
    NoOptions(&'static str),
    #[error("Write each option as name:value. The options of /{0} are {1}.")]
    NoSuchOption(&'static str, String),
    #[error("The option {0} is given twice.")]
    Twice(&'static str),
    #[error("The option {0} is required.")]
    Missing(&'static str),
    #[error("The option {0} must be {1}.")]
    BadValue(&'static str, String),
}

/// Who is asking, for the options that name a person.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub seat: Seat,
    pub seats: &'a Seats,
}

/// A command whose options are still text.
pub struct Draft {
    pub command: &'static Command,
    texts: Vec<(&'static CommandOption, String)>,
}

impl Draft {
    pub fn filled_in(
        name: &str,
        texts: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, CommandError> {
        let command = COMMANDS
            .iter()
            .find(|command| command.name.eq_ignore_ascii_case(name));
        let command = command.ok_or(CommandError::Unknown)?;
        let mut draft = Self {
            command,
            texts: Vec::new(),
        };
        for (name, text) in texts {
            let option = draft.option(&name).ok_or_else(|| draft.no_such_option())?;
            draft.texts.push((option, text));
        }
        Ok(draft)
    }

    /// Reads `/checkers level:easy`, `/checkers easy`, or a move alone.
    pub fn typed(line: &str, asker: Asker) -> Result<Self, CommandError> {
        let line = line.trim();
        let Some(line) = line.strip_prefix('/') else {
            if !line.contains(|c: char| c.is_numeric()) {
                return Err(CommandError::Chatter);
            }
            return Self::filled_in("move", [("move".to_owned(), line.to_owned())]);
        };
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (mut draft, mut unnamed) = (Self::filled_in(name, [])?, String::new());
        for word in rest.split_inclusive(char::is_whitespace) {
            let named = word.split_once([':', '=']);
            match named.and_then(|(name, text)| Some((draft.option(name)?, text))) {
                Some((option, text)) => draft.texts.push((option, text.to_owned())),
                None => {
                    *draft
                        .texts
                        .last_mut()
                        .map_or(&mut unnamed, |(_, text)| text) += word
                }
            }
        }
        if !unnamed.trim().is_empty() {
            let option = draft.option_for(unnamed.trim(), asker);
            draft
                .texts
                .insert(0, (option.ok_or_else(|| draft.no_such_option())?, unnamed));
        }
        Ok(draft)
    }

    fn option(&self, name: &str) -> Option<&'static CommandOption> {
        let mut options = self.command.options.iter();
        options.find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// The option that best takes a value given without a name. Free text could take any slip, so it needs one.
    fn option_for(&self, text: &str, asker: Asker) -> Option<&'static CommandOption> {
        (self.command.options.iter())
            .filter(|option| !matches!(option.kind, OptionKind::Text))
            .filter(|option| value(self.command, option, text, asker).is_ok())
            .min_by_key(|option| matches!(option.kind, OptionKind::Suggested))
    }

    fn no_such_option(&self) -> CommandError {
        let names: Vec<&str> = self
            .command
            .options
            .iter()
            .map(|option| option.name)
            .collect();
        match names[..] {
            [] => CommandError::NoOptions(self.command.name),
            _ => CommandError::NoSuchOption(self.command.name, names.join(", ")),
        }
    }

    fn given(&self) -> impl Iterator<Item = (&'static CommandOption, &str)> {
        let texts = self
            .texts
            .iter()
            .map(|(option, text)| (*option, text.trim()));
        texts.filter(|(_, text)| !text.is_empty())
    }

    pub fn values(&self, asker: Asker) -> Result<Vec<(String, Value)>, CommandError> {
        if is_for_moderators(self.command) && !asker.seat.moderates() {
            return Err(CommandError::ForModerators(self.command.name));
        }
        for option in self.command.options {
            match self
                .given()
                .filter(|(given, _)| given.name == option.name)
                .count()
            {
                0 if option.required => return Err(CommandError::Missing(option.name)),
                0 | 1 => {}
                _ => return Err(CommandError::Twice(option.name)),
            }
        }
        let values = self.given().map(|(option, text)| {
            Ok((
                option.name.to_owned(),
                value(self.command, option, text, asker)?,
            ))
        });
        values.collect()
    }

    /// For autocomplete: the options that make sense so far, an empty one included.
    pub fn values_so_far(&self, asker: Asker) -> Vec<(String, Value)> {
        let read = |(option, text): &(&CommandOption, String)| {
            Some((
                option.name.to_owned(),
                value(self.command, option, text, asker).ok()?,
            ))
        };
        self.texts.iter().filter_map(read).collect()
    }

    /// The command as one would type it, with long values cut short.
    pub fn echo(&self) -> String {
        let mut echo = format!("/{}", self.command.name);
        for (option, text) in self.given() {
            let shown = &text[..text.floor_char_boundary(LONGEST_ECHO)];
            let cut = if shown.len() < text.len() { "…" } else { "" };
            echo += &format!(" {}:{shown}{cut}", option.name);
        }
        echo
    }
}

pub fn is_for_moderators(command: &Command) -> bool {
    matches!(command.audience, Audience::Moderators | Audience::Managers)
}

fn value(
    command: &Command,
    option: &CommandOption,
    text: &str,
    asker: Asker,
) -> Result<Value, CommandError> {
    let (lower, number) = (text.to_lowercase(), text.parse::<i64>().ok());
    let one_of = |items: Vec<String>| format!("one of {}", items.join(", "));
    let (value, wanted) = match option.kind {
        OptionKind::Text | OptionKind::Suggested => (
            (text.chars().count() <= LONGEST_VALUE).then(|| Value::Text(text.to_owned())),
            format!("at most {LONGEST_VALUE} characters long"),
        ),
        OptionKind::Mentions => (
            mentions(text, asker).map(Value::Text),
            "seats' names, such as @Seat 2 @Seat 3".to_owned(),
        ),
        OptionKind::Choice(choices) => (
            (choices.iter())
                .find(|value| {
                    let label = choice_label(Language::default(), command.name, option.name, value);
                    let label = label.to_lowercase();
                    // A clock may be named without its last words: `1 hour`.
                    [**value, &*label, label.trim_end_matches(" a move")].contains(&&*lower)
                })
                .map(|value| Value::Text(value.to_string())),
            one_of(choices.iter().map(|value| value.to_string()).collect()),
        ),
        OptionKind::Integer { min, max } => (
            number
                .filter(|number| (min..=max).contains(number))
                .map(Value::Integer),
            format!("a whole number from {min} to {max}"),
        ),
        OptionKind::IntegerChoice(choices) => (
            number
                .filter(|number| choices.contains(number))
                .map(Value::Integer),
            one_of(choices.iter().map(i64::to_string).collect()),
        ),
        OptionKind::Flag => (
            match lower.as_str() {
                "true" | "yes" => Some(Value::Flag(true)),
                "false" | "no" => Some(Value::Flag(false)),
                _ => None,
            },
            "true or false".to_owned(),
        ),
        OptionKind::Person => (
            match lower.trim_start_matches('@') {
                "kingme" | "bot" => Some(Value::ThisBot),
                "me" => Some(Value::Person(asker.seats.person(asker.seat))),
                _ => (asker.seats.find(text)).map(|seat| Value::Person(asker.seats.person(seat))),
            },
            "a seat's name, me or kingme".to_owned(),
        ),
        OptionKind::Channel => (
            (CHANNELS
                .iter()
                .find(|(_, name)| *name == lower.trim_start_matches('#')))
            .map(|(id, _)| Value::Channel(*id)),
            one_of(CHANNELS.map(|(_, name)| format!("#{name}")).into()),
        ),
        OptionKind::Role => (
            (ROLE.1.eq_ignore_ascii_case(text.trim_start_matches('@')))
                .then_some(Value::Role(ROLE.0)),
            format!("@{}", ROLE.1),
        ),
        OptionKind::Upload => (
            None,
            "chosen in the command's form: type / and pick the command".to_owned(),
        ),
    };
    value.ok_or(CommandError::BadValue(option.name, wanted))
}

/// A list of seats, with or without `@` and commas, as Discord would send it. A name may be several words.
fn mentions(text: &str, asker: Asker) -> Option<String> {
    if text.contains("<@") {
        return Some(text.to_owned());
    }
    let words = text.split(|c: char| c.is_whitespace() || ",@".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let (mut rest, mut found) = (&words[..], Vec::new());
    while !rest.is_empty() {
        let mut lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
        let named = lengths.find_map(|len| Some((asker.seats.find(&rest[..len].concat())?, len)));
        let is_me = rest[0].eq_ignore_ascii_case("me");
        let (seat, len) = named.or(is_me.then_some((asker.seat, 1)))?;
        found.push(format!("<@{}>", seat.id()));
        rest = &rest[len..];
    }
    (!found.is_empty()).then(|| found.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, CommandError> {
        let folder = tempfile::tempdir().unwrap();
        let asker = Asker {
            seat: Seat::all().next().unwrap(),
            seats: &Seats::load(folder.path().join("seats.txt")),
        };
        let draft = Draft::typed(line, asker)?;
        let show = |(name, value)| match value {
            Value::Person(person) => format!(" {name}={}", person.name),
            value => format!(" {name}={value:?}"),
        };
        Ok(draft.command.name.to_owned()
            + &String::from_iter(draft.values(asker)?.into_iter().map(show)))
    }

    #[test]
    fn a_command_is_read_as_people_type_it() {
        for (line, meant) in [
            ("11 to 15", r#"move move=Text("11 to 15")"#),
            (" /Move  c3 e7 ", r#"move move=Text("c3 e7")"#),
            ("/checkers Easy", r#"checkers level=Text("easy")"#),
            (
                "/checkers @seat 2 clock: 1 hour rated=no",
                r#"checkers opponent=Seat 2 clock=Text("1h") rated=Flag(false)"#,
            ),
            (
                "/checkers position:B:W21:B1 opponent:me",
                r#"checkers position=Text("B:W21:B1") opponent=Seat 1"#,
            ),
            (
                "/chinese-checkers invite:@Seat 2, seat3",
                r#"chinese-checkers invite=Text("<@1000000000000002> <@1000000000000003>")"#,
            ),
            ("/opening 7", "opening moves=Integer(7)"),
            ("/chinese-checkers 3", "chinese-checkers players=Integer(3)"),
            (
                "/chinese-checkers sphere level:",
                r#"chinese-checkers board=Text("sphere")"#,
            ),
        ] {
            assert_eq!(read(line).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn seats_are_mentioned_by_label_or_name() {
        let folder = tempfile::tempdir().unwrap();
        let (seats, all) = (
            Seats::load(folder.path().join("seats.txt")),
            Vec::from_iter(Seat::all()),
        );
        seats.rename(all[1], "Mary").unwrap();
        seats.rename(all[2], "Mary Ann, Jr").unwrap();
        let asker = Asker {
            seat: all[0],
            seats: &seats,
        };
        let both = format!("<@{}> <@{}>", all[1].id(), all[2].id());
        for typed in [
            "@Seat 2 @Seat 3",
            "seat2,seat3",
            "@mary@Mary Ann, Jr",
            "Mary mary ann jr",
        ] {
            assert_eq!(mentions(typed, asker).as_ref(), Some(&both), "{typed}");
        }
        for typed in ["@Seat 2 @Seat 5", "@everyone", "@"] {
            assert_eq!(mentions(typed, asker), None, "{typed}");
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (line, cause) in [
            ("hello", "Type a move"),
            ("/chess", "no such command"),
            ("/move", "move is required"),
            ("/draw now", "takes no options"),
            ("/checkers lvl:easy", "are opponent, variant"),
            ("/checkers level:god", "one of beginner, easy"),
            ("/checkers easy level:hard", "level is given twice"),
            ("/opening moves:0", "from 1 to"),
            ("/end-game", "for moderators"),
            ("/setup", "for moderators"),
        ] {
            let error = read(line).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
