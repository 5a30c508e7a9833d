//! Commands as they are typed or filled in, checked as Discord's client would check them.

use super::{
    ROLE, Seats,
    channels::CHANNELS,
    seats::{LONGEST_NAME, Seat},
};
use crate::{
    chat::port::Value,
    commands::{Audience, COMMANDS, Command, CommandOption, OptionKind},
    view::{
        Language,
        command::{self, choice_label, option_name},
        playground::{self, Slip, Wanted},
        typed::folded,
    },
};

/// As on Discord.
const LONGEST_VALUE: usize = 6000;
const LONGEST_ECHO: usize = 40;

/// Who is asking, for the options that name a person.
#[derive(Clone, Copy)]
pub struct Asker<'a> {
    pub seat: Seat,
    pub seats: &'a Seats,
    /// Their browser's. They may type in it or in English.
    pub language: Language,
}

impl Asker<'_> {
    fn find(self, typed: &str) -> Option<Seat> {
        self.seats.find(self.language, typed)
    }

    fn is_called(self, typed: &str) -> bool {
        is_named(typed, "me", playground::me(self.language))
    }

    fn person(self, seat: Seat) -> Value {
        Value::Person(self.seats.person(self.language, seat))
    }
}

fn is_named(typed: &str, english: &str, own: String) -> bool {
    typed.eq_ignore_ascii_case(english) || typed.to_lowercase() == own.to_lowercase()
}

/// A command whose options are still text.
pub struct Draft {
    pub command: &'static Command,
    language: Language,
    texts: Vec<(&'static CommandOption, String)>,
}

impl Draft {
    pub fn filled_in(
        language: Language,
        name: &str,
        texts: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, Slip> {
        let command = COMMANDS
            .iter()
            .find(|command| is_named(name, command.name, command::name(language, command.name)));
        let command = command.ok_or(Slip::UnknownCommand)?;
        let mut draft = Self {
            command,
            language,
            texts: Vec::new(),
        };
        for (name, text) in texts {
            let option = draft.option(&name).ok_or_else(|| draft.no_such_option())?;
            draft.texts.push((option, text));
        }
        Ok(draft)
    }

    /// Reads `/checkers level:easy`, `/checkers easy`, or a move alone.
    pub fn typed(line: &str, asker: Asker) -> Result<Self, Slip> {
        let line = line.trim();
        let Some(line) = line.strip_prefix('/') else {
            if !line.contains(|c: char| c.is_numeric()) {
                return Err(Slip::Chatter);
            }
            return Self::filled_in(
                asker.language,
                "move",
                [("move".to_owned(), line.to_owned())],
            );
        };
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (mut draft, mut unnamed) = (Self::filled_in(asker.language, name, [])?, String::new());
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
        options.find(|option| is_named(name, option.name, option_name(self.language, option.name)))
    }

    /// The option that best takes a value given without a name. Free text could take any slip, so it needs one.
    fn option_for(&self, text: &str, asker: Asker) -> Option<&'static CommandOption> {
        (self.command.options.iter())
            .filter(|option| !matches!(option.kind, OptionKind::Text))
            .filter(|option| value(self.command, option, text, asker).is_ok())
            .min_by_key(|option| matches!(option.kind, OptionKind::Suggested))
    }

    fn no_such_option(&self) -> Slip {
        let names = self.command.options.iter().map(|option| option.name);
        Slip::NoSuchOption(self.command.name, names.collect())
    }

    fn given(&self) -> impl Iterator<Item = (&'static CommandOption, &str)> {
        let texts = self
            .texts
            .iter()
            .map(|(option, text)| (*option, text.trim()));
        texts.filter(|(_, text)| !text.is_empty())
    }

    pub fn values(&self, asker: Asker) -> Result<Vec<(String, Value)>, Slip> {
        if is_for_moderators(self.command) && !asker.seat.moderates() {
            return Err(Slip::ForModerators(self.command.name));
        }
        for option in self.command.options {
            match self
                .given()
                .filter(|(given, _)| given.name == option.name)
                .count()
            {
                0 if option.required => return Err(Slip::Missing(option.name)),
                0 | 1 => {}
                _ => return Err(Slip::Twice(option.name)),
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
        let mut echo = format!("/{}", command::name(self.language, self.command.name));
        for (option, text) in self.given() {
            let shown = &text[..text.floor_char_boundary(LONGEST_ECHO)];
            let cut = if shown.len() < text.len() { "…" } else { "" };
            echo += &format!(" {}:{shown}{cut}", option_name(self.language, option.name));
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
) -> Result<Value, Slip> {
    let (lower, number) = (text.to_lowercase(), text.parse::<i64>().ok());
    let flag = |flag| playground::flag(asker.language, flag).to_lowercase();
    let (value, wanted) = match option.kind {
        OptionKind::Text | OptionKind::Suggested => (
            (text.chars().count() <= LONGEST_VALUE).then(|| Value::Text(text.to_owned())),
            Wanted::AtMost(LONGEST_VALUE),
        ),
        OptionKind::Mentions => (mentions(text, asker).map(Value::Text), Wanted::Seats),
        OptionKind::Choice(choices) => (
            (choices.iter())
                .find(|value| {
                    let label = choice_label(Language::default(), command.name, option.name, value);
                    let label = label.to_lowercase();
                    // A clock may be named without its last words: `1 hour`.
                    [**value, &*label, label.trim_end_matches(" a move")].contains(&&*lower)
                        || folded(&choice_label(
                            asker.language,
                            command.name,
                            option.name,
                            value,
                        )) == folded(text)
                })
                .map(|value| Value::Text(value.to_string())),
            Wanted::OneOf(choices.iter().map(|value| value.to_string()).collect()),
        ),
        OptionKind::Integer { min, max } => (
            number
                .filter(|number| (min..=max).contains(number))
                .map(Value::Integer),
            Wanted::Between(min, max),
        ),
        OptionKind::IntegerChoice(choices) => (
            number
                .filter(|number| choices.contains(number))
                .map(Value::Integer),
            Wanted::OneOf(choices.iter().map(i64::to_string).collect()),
        ),
        OptionKind::Flag => (
            match lower.as_str() {
                "true" | "yes" => Some(Value::Flag(true)),
                "false" | "no" => Some(Value::Flag(false)),
                _ => [true, false]
                    .into_iter()
                    .find(|it| flag(*it) == lower)
                    .map(Value::Flag),
            },
            Wanted::OneOf([true, false].map(flag).into()),
        ),
        OptionKind::Person => (
            match lower.trim_start_matches('@') {
                "kingme" | "bot" => Some(Value::ThisBot),
                name if asker.is_called(name) => Some(asker.person(asker.seat)),
                _ => asker.find(text).map(|seat| asker.person(seat)),
            },
            Wanted::Person,
        ),
        OptionKind::Channel => (
            (CHANNELS
                .iter()
                .find(|(_, name)| *name == lower.trim_start_matches('#')))
            .map(|(id, _)| Value::Channel(*id)),
            Wanted::OneOf(CHANNELS.map(|(_, name)| format!("#{name}")).into()),
        ),
        OptionKind::Role => (
            (ROLE.1.eq_ignore_ascii_case(text.trim_start_matches('@')))
                .then_some(Value::Role(ROLE.0)),
            Wanted::OneOf(vec![format!("@{}", ROLE.1)]),
        ),
        OptionKind::Upload => (None, Wanted::Upload),
    };
    value.ok_or(Slip::BadValue(option.name, wanted))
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
        let named = lengths.find_map(|len| Some((asker.find(&rest[..len].concat())?, len)));
        let is_me = asker.is_called(rest[0]);
        let (seat, len) = named.or(is_me.then_some((asker.seat, 1)))?;
        found.push(format!("<@{}>", seat.id()));
        rest = &rest[len..];
    }
    (!found.is_empty()).then(|| found.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<String, Slip> {
        read_in(Language::default(), line)
    }

    fn read_in(language: Language, line: &str) -> Result<String, Slip> {
        let folder = tempfile::tempdir().unwrap();
        let asker = Asker {
            seat: Seat::all().next().unwrap(),
            seats: &Seats::load(folder.path().join("seats.txt")),
            language,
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
    fn a_command_is_read_in_the_browsers_language_and_in_english() {
        for language in Language::all() {
            let [opponent, level, rated] =
                ["opponent", "level", "rated"].map(|it| option_name(language, it));
            let (checkers, seat) = (
                command::name(language, "checkers"),
                playground::seat(language, 2),
            );
            let (easy, no) = (
                choice_label(language, "checkers", "level", "easy"),
                playground::flag(language, false),
            );
            let own = format!("/{checkers} {opponent}:{seat} {level}:{easy} {rated}:{no}");
            let meant = format!(r#"checkers opponent={seat} level=Text("easy") rated=Flag(false)"#);
            for line in [&own, "/checkers opponent:Seat 2 level:easy rated:false"] {
                assert_eq!(read_in(language, line).as_ref(), Ok(&meant), "{line}");
            }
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
            language: Language::default(),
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
            let error = read(line).unwrap_err().text(Language::default());
            assert!(error.contains(cause), "{error}");
        }
    }
}
