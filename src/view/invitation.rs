//! Challenges and lobbies.

use super::{
    Button, Message, Plain, Style,
    words::{self, mention},
};
use crate::{
    rules::Game,
    table::{Closure, DAY, First, Person, Table},
};

pub fn challenge(table: &Table, target: Option<&Person>, rematch: bool) -> Message {
    let (sender, game) = (
        words::occupant(table, 0),
        words::game_name(table.game.kind()),
    );
    let mut lines = vec![match (target, rematch) {
        (Some(target), true) => format!(
            "{}, {sender} wants a **rematch** at {game}!",
            mention(target.id)
        ),
        (Some(target), false) => format!(
            "{}, {sender} challenges you to **{game}**!",
            mention(target.id)
        ),
        (None, _) => format!("{sender} is looking for a game of **{game}**. Anyone may accept!"),
    }];
    lines.push(match table.terms.first {
        First::Me => format!("{sender} plays Red."),
        First::Opponent => format!("{sender} plays {}.", words::colour(table.game.kind(), 1)),
        First::Random => "Sides are drawn by lot.".into(),
    });
    if let Game::Checkers(game) = &table.game
        && table.is_set_up()
    {
        lines.push(format!("Set-up: `{}`", game.start().fen()));
    }
    lines.push(small_print(table));
    let mut buttons = vec![Button::new(
        "Accept",
        &Plain::Accept.on(table.id),
        Style::Success,
    )];
    buttons.push(
        Button::new("Decline", &Plain::Decline.on(table.id), Style::Secondary)
            .unless(target.is_none()),
    );
    buttons.push(Button::new(
        "Cancel",
        &Plain::Cancel.on(table.id),
        Style::Secondary,
    ));
    Message::new(lines.join("\n")).row(buttons)
}

pub fn lobby(table: &Table) -> Message {
    let (players, creator) = (table.game.players(), words::occupant(table, 0));
    let mut lines = vec![format!(
        "{creator} is gathering **{players} players** for Chinese checkers. Anyone may join!"
    )];
    lines.extend((0..players).map(|seat| match seat < table.seats.len() {
        true => format!("- {}", words::occupant(table, seat)),
        false => "- (empty seat)".to_owned(),
    }));
    lines.push(format!("It begins when every seat is taken, or when {creator} presses Start to fill them with bots."));
    lines.push(small_print(table));
    let buttons = [
        ("Join", Plain::Join, Style::Success),
        ("Leave", Plain::Leave, Style::Secondary),
        ("Add bot", Plain::AddBot, Style::Secondary),
        ("Start", Plain::Start, Style::Primary),
    ];
    Message::new(lines.join("\n"))
        .row(buttons.map(|(label, press, style)| Button::new(label, &press.on(table.id), style)))
}

pub fn closed(table: &Table, closure: Closure) -> Message {
    let what = if table.game.players() > 2 {
        "lobby"
    } else {
        "challenge"
    };
    let fate = match closure {
        Closure::Declined => "was declined",
        Closure::Cancelled => "was cancelled",
        Closure::Withdrawn => "was withdrawn",
        Closure::Lapsed => "has lapsed",
    };
    let game = words::game_name(table.game.kind());
    Message::new(format!(
        "The {game} {what} from {} {fate}.",
        words::occupant(table, 0)
    ))
}

fn small_print(table: &Table) -> String {
    format!(
        "-# {} · lapses {}",
        words::terms(table),
        words::relative(table.started + DAY)
    )
}
