//! What the page is sent: its own files, and the JSON that `api.js` describes.

use axum::{Router, http::header::CONTENT_TYPE, routing::get};
use serde_json::{Value, json};

use super::{Seats, room::Posted, seats::Seat};
use crate::{
    commands::{COMMANDS, CommandOption, OptionKind},
    table::TableId,
    view::{
        Button, Language, Plain, Press, Style, TablePress,
        command::{about, choice_label, option_about},
    },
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
    "composer.js",
    "dom.js",
    "feed.js",
    "form.js",
    "main.js",
    "markdown.js",
    "scroll.js",
    "seats.js",
    "starters.js",
    "taps.js"
);

pub fn files<State: Clone + Send + Sync + 'static>() -> Router<State> {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = format!("/{}", name.trim_start_matches("index.html"));
        router.route(
            &path,
            get(move || async move { ([(CONTENT_TYPE, media_type(name))], text) }),
        )
    })
}

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    }
}

pub fn commands() -> Value {
    let commands = COMMANDS.iter().map(|command| {
        json!({
            "name": command.name,
            "about": about(Language::default(), command.name),
            "forModerators": matches!(command.audience, crate::commands::Audience::Moderators | crate::commands::Audience::Managers),
            "options": Value::from_iter(command.options.iter().map(|it| option(command.name, it))),
        })
    });
    commands.collect()
}

fn option(command: &str, option: &CommandOption) -> Value {
    let choice = |value: &str, label: &str| json!({ "value": value, "label": label });
    let (kind, choices) = match option.kind {
        OptionKind::Mentions => ("people", Vec::new()),
        OptionKind::Text | OptionKind::Channel | OptionKind::Role => ("text", Vec::new()),
        OptionKind::Suggested => ("suggested", Vec::new()),
        OptionKind::Integer { .. } => ("integer", Vec::new()),
        OptionKind::Person => ("person", Vec::new()),
        OptionKind::Upload => ("upload", Vec::new()),
        OptionKind::Flag => ("choice", vec![choice("true", "Yes"), choice("false", "No")]),
        OptionKind::Choice(choices) => (
            "choice",
            choices
                .iter()
                .map(|value| {
                    choice(
                        value,
                        &choice_label(Language::default(), command, option.name, value),
                    )
                })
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
    json!({ "name": option.name, "about": option_about(Language::default(), command, option.name), "required": option.required, "kind": kind, "choices": choices })
}

/// The whole order of the messages, and those of them that have changed since the revision `after`.
pub fn news(revision: u64, messages: &[Posted], after: u64, seats: &Seats) -> Value {
    let changed = messages.iter().filter(|posted| posted.revision > after);
    let seat = |seat: Seat| json!({ "id": seat.id().0, "name": seats.person(seat).name, "moderator": seat.moderates() });
    json!({
        "revision": revision,
        "seats": Value::from_iter(Seat::all().map(seat)),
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
        json!({ "text": content.text, "rows": Value::from_iter(rows), "file": file })
    });
    json!({
        "id": posted.id.0,
        "revision": posted.revision,
        "private": posted.only_for.is_some(),
        "asked": posted.asked,
        "pinged": posted.pinged,
        "game": running_game(posted).map(|game| game.to_string()),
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
    json!({ "id": button.id, "label": button.label, "style": style, "disabled": button.disabled })
}
