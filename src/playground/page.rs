//! What the page is sent: its own files, and the JSON that `api.js` describes.

use std::borrow::Cow;

use axum::{Router, http::header::CONTENT_TYPE, routing::get};
use serde_json::{Value, json};

use super::{
    ROLE, Room, Seats,
    channels::{CHANNELS, Channel},
    options::is_for_moderators,
    room::Posted,
    routes::Reader,
    seats::Seat,
};
use crate::{
    commands::{COMMANDS, CommandOption, OptionKind},
    table::TableId,
    view::{
        Button, Language, Plain, Press, Style, TablePress, TournamentPress,
        command::{about, choice_label, name, option_about, option_name},
        playground,
    },
    web::{media_type, worded},
};

macro_rules! assets {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/playground/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &assets!(
    "index.html",
    "style.css",
    "icon.svg",
    "api.js",
    "channels.js",
    "composer.js",
    "dom.js",
    "feed.js",
    "form.js",
    "main.js",
    "markdown.js",
    "scroll.js",
    "seats.js",
    "starters.js",
    "taps.js",
    "touch.js",
    "words.js"
);

pub fn files<State: Clone + Send + Sync + 'static>() -> Router<State> {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = format!("/{}", name.trim_start_matches("index.html"));
        let file = move |Reader(language)| async move {
            let body = match name {
                "index.html" => page(text, language).into(),
                _ => Cow::Borrowed(text),
            };
            ([(CONTENT_TYPE, media_type(name))], body)
        };
        router.route(&path, get(file))
    })
}

/// The page in a language, with all of its words as JSON in `{{words}}` for `words.js`.
fn page(html: &str, language: Language) -> String {
    let mut words = playground::words(language);
    words.insert("words", json!(words).to_string());
    worded(html, language, &words)
}

pub fn commands(language: Language) -> Value {
    let commands = COMMANDS.iter().map(|command| {
        json!({
            "name": command.name,
            "localName": name(language, command.name),
            "about": about(language, command.name),
            "forModerators": is_for_moderators(command),
            "options": Value::from_iter(command.options.iter().map(|it| option(language, command.name, it))),
        })
    });
    commands.collect()
}

fn option(language: Language, command: &str, option: &CommandOption) -> Value {
    let choice = |value: &str, label: &str| json!({ "value": value, "label": label });
    let (kind, choices) = match option.kind {
        OptionKind::Mentions => ("people", Vec::new()),
        OptionKind::Text => ("text", Vec::new()),
        OptionKind::Channel => (
            "choice",
            CHANNELS
                .map(|(_, name)| choice(name, &format!("#{name}")))
                .into(),
        ),
        OptionKind::Role => ("choice", vec![choice(ROLE.1, &format!("@{}", ROLE.1))]),
        OptionKind::Suggested => ("suggested", Vec::new()),
        OptionKind::Integer { .. } => ("integer", Vec::new()),
        OptionKind::Person => ("person", Vec::new()),
        OptionKind::Upload => ("upload", Vec::new()),
        OptionKind::Flag => (
            "choice",
            [true, false]
                .map(|it| choice(&it.to_string(), &playground::flag(language, it)))
                .into(),
        ),
        OptionKind::Choice(choices) => (
            "choice",
            choices
                .iter()
                .map(|value| choice(value, &choice_label(language, command, option.name, value)))
                .collect(),
        ),
        OptionKind::IntegerChoice(numbers) => {
            let numbers = numbers.iter().map(i64::to_string);
            (
                "choice",
                numbers.map(|number| choice(&number, &number)).collect(),
            )
        }
    };
    json!({
        "name": option.name,
        "localName": option_name(language, option.name),
        "about": option_about(language, command, option.name),
        "required": option.required,
        "kind": kind,
        "choices": choices,
    })
}

/// The whole order of the messages that a seat can see, and those of them that have changed since the revision `after`.
pub fn news(language: Language, room: &Room, seats: &Seats, reader: Seat, after: u64) -> Value {
    let (revision, messages) = room.seen_by(reader);
    // A revision from the future was given before a restart and a change of the clock.
    let after = if after > revision { 0 } else { after };
    let changed = messages.iter().filter(|posted| posted.revision > after);
    let seat = |seat: Seat| {
        let (name, champion) = (
            seats.person(language, seat).name,
            room.champions.lock().contains(&seat.id()),
        );
        json!({ "id": seat.id().0, "name": name, "moderator": seat.moderates(), "champion": champion })
    };
    let channel =
        |it: Channel| json!({ "id": it.id.0, "name": it.name, "parent": it.parent.map(|id| id.0) });
    json!({
        "revision": revision,
        "seats": Value::from_iter(seats.all().map(seat)),
        "channels": Value::from_iter(room.channels.all().into_iter().map(channel)),
        "order": Value::from_iter(messages.iter().map(|posted| posted.id.0)),
        "changed": Value::from_iter(changed.map(message)),
    })
}

fn message(posted: &Posted) -> Value {
    let content = posted.content.as_ref().map(|content| {
        let rows = content.rows.iter().map(|row| Value::from_iter(row.iter().map(button)));
        let file = content.attachment.as_ref().map(|file| {
            json!({ "name": file.name, "alt": file.alt, "isPicture": media_type(&file.name).starts_with("image/") })
        });
        json!({ "text": content.text, "embed": content.embed, "rows": Value::from_iter(rows), "file": file })
    });
    json!({
        "id": posted.id.0,
        "channel": posted.channel.0,
        "revision": posted.revision,
        "private": posted.only_for.is_some(),
        "asked": posted.asked,
        "pinged": posted.pinged,
        "game": running_game(posted).map(|game| game.to_string()),
        "study": posted.content.as_ref().is_some_and(|content| content.reopens.is_some()),
        "content": content,
    })
}

/// The game that a message is the live board of, as its buttons tell.
fn running_game(posted: &Posted) -> Option<TableId> {
    let content = posted
        .content
        .as_ref()
        .filter(|content| posted.only_for.is_none() && content.attachment.is_some())?;
    let mut game = None;
    for button in content.rows.iter().flatten() {
        match Press::read(&button.id) {
            Some(Press::Table(
                _,
                TablePress::Plain(Plain::Join | Plain::Accept | Plain::Rematch | Plain::Review),
            )) => return None,
            Some(Press::Table(id, _)) => game = Some(id),
            _ => {}
        }
    }
    game
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary => "primary",
        Style::Secondary => "secondary",
        Style::Success => "success",
        Style::Danger => "danger",
        Style::Link => "link",
    };
    let enrols = matches!(
        Press::read(&button.id),
        Some(Press::Tournament(_, TournamentPress::Join))
    );
    json!({ "id": button.id, "label": button.label, "style": style, "disabled": button.disabled, "enrols": enrols })
}
