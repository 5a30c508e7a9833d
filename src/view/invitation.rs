//! Challenges and lobbies.

use super::{
    Button, Language, Message, Plain, Style,
    markup::{self, mention},
    say, variants, words,
};
use crate::table::{Closure, DAY, First, Guests, Person, Table};

pub fn challenge(
    language: Language,
    table: &Table,
    target: Option<&Person>,
    rematch: bool,
) -> Message {
    let (sender, discipline) = (
        &words::occupant(language, table, 0),
        table.game.discipline(),
    );
    let game = discipline.name();
    let mut lines = vec![match (target.map(|target| mention(target.id)), rematch) {
        (Some(target), true) => say!(
            language,
            "challenge-rematch",
            target = target,
            sender = sender,
            game = game
        ),
        (Some(target), false) => say!(
            language,
            "challenge",
            target = target,
            sender = sender,
            game = game
        ),
        (None, _) => say!(language, "challenge-open", sender = sender, game = game),
    }];
    let plays = |side: &str| say!(language, "challenge-side", sender = sender, side = side);
    lines.push(match table.terms.first {
        First::Me => plays(words::side(discipline, 0)),
        First::Opponent => plays(words::side(discipline, 1)),
        First::Random => say!(language, "challenge-random-sides"),
    });
    lines.extend(variants::rules_line(language, &table.game));
    lines.extend(words::head_to_head(language, table));
    lines.extend(words::daily_limit(language, table));
    let fen = table.game.start_fen().filter(|_| table.is_set_up());
    lines.extend(fen.map(|fen| say!(language, "challenge-set-up", fen = fen)));
    lines.push(small_print(language, table));
    let button = |label, press: Plain, style| Button::new(label, &press.on(table.id), style);
    let grey = |label, press| button(label, press, Style::Secondary);
    Message::new(lines.join("\n")).row([
        button(
            say!(language, "button-accept"),
            Plain::Accept,
            Style::Success,
        ),
        grey(say!(language, "button-decline"), Plain::Decline).unless(target.is_none()),
        grey(say!(language, "button-cancel"), Plain::Cancel),
    ])
}

pub fn lobby(language: Language, table: &Table, guests: Option<&Guests>) -> Message {
    let (players, sender) = (table.game.players(), &words::occupant(language, table, 0));
    let game = table.game.discipline().name();
    let mut lines = vec![match guests.map(|guests| guests.rematch_of) {
        None => say!(
            language,
            "lobby",
            sender = sender,
            count = players,
            game = game
        ),
        Some(None) => say!(
            language,
            "lobby-kept",
            sender = sender,
            count = players,
            game = game
        ),
        Some(Some(_)) => say!(language, "lobby-rematch", sender = sender, game = game),
    }];
    let mut awaited = table.stage.invited();
    awaited.retain(|guest| !table.people().contains(guest));
    if !awaited.is_empty() {
        let guests = words::all_of(language, awaited.into_iter().map(mention));
        lines.push(say!(language, "lobby-awaited", guests = guests));
    }
    lines.extend((0..players).map(|seat| match seat < table.seats.len() {
        true => format!("- {}", words::occupant(language, table, seat)),
        false => format!("- {}", say!(language, "lobby-empty-seat")),
    }));
    lines.push(say!(language, "lobby-begins", sender = sender));
    lines.push(small_print(language, table));
    let button = |label, press: Plain, style| Button::new(label, &press.on(table.id), style);
    let grey = |label, press| button(label, press, Style::Secondary);
    Message::new(lines.join("\n")).row([
        button(say!(language, "button-join"), Plain::Join, Style::Success),
        grey(say!(language, "button-leave"), Plain::Leave),
        grey(say!(language, "button-add-bot"), Plain::AddBot),
        grey(say!(language, "button-remove"), Plain::Remove),
        button(say!(language, "button-start"), Plain::Start, Style::Primary),
    ])
}

pub fn closed(language: Language, table: &Table, closure: Closure) -> Message {
    let (game, sender) = (
        table.game.discipline().name(),
        words::occupant(language, table, 0),
    );
    let closure = match closure {
        Closure::Declined => "declined",
        Closure::Cancelled => "cancelled",
        Closure::Withdrawn => "withdrawn",
        Closure::Lapsed => "lapsed",
        Closure::Unseen => return Message::new(say!(language, "challenge-unseen")),
    };
    Message::new(match table.game.players() {
        2 => say!(
            language,
            "challenge-closed",
            game = game,
            sender = sender,
            closure = closure
        ),
        _ => say!(
            language,
            "lobby-closed",
            game = game,
            sender = sender,
            closure = closure
        ),
    })
}

fn small_print(language: Language, table: &Table) -> String {
    let when = markup::relative(table.started + DAY);
    let lapses = say!(language, "invitation-lapses", when = when);
    format!("-# {} · {lapses}", words::terms(language, table))
}
