//! The short messages round a game: pings, questions, hints and records.

use super::{
    Attachment, Button, File, Focus, Language, MAX_ALT, Message, Plain, Press, Remark, Style,
    TablePress, Whereabouts, advice, board, diagram, ending,
    markup::{self, mention},
    say,
    scene::{Captions, Film},
    variants, words,
};
use crate::{
    engine::{DrawAnswer, Thought},
    rules::{Move, pdn},
    table::{MessageId, PingKind, Profile, Table, UserId},
};

pub fn ping(
    language: Language,
    table: &Table,
    board: Option<MessageId>,
    user: UserId,
    kind: PingKind,
) -> Message {
    let (who, game) = (mention(user), table.game.discipline().name());
    let link = markup::link(table.guild, table.channel, board);
    let text = match (kind, table.outcome(), &table.pairing) {
        (_, Some(outcome), _) => {
            let over = say!(
                language,
                "ping-over",
                player = who,
                game = game,
                link = link
            );
            format!("{over}\n{}", ending::of(language, table, outcome))
        }
        (PingKind::Start, _, Some(pairing)) => {
            let seat = (table.seats.iter()).position(|seat| seat.user() == Some(user));
            say!(
                language,
                "ping-start",
                player = who,
                event = words::event(language, table, pairing),
                round = pairing.round,
                side = words::side(table.game.discipline(), seat.unwrap_or(0)),
                link = link
            )
        }
        (PingKind::Reminder, ..) => {
            let when = markup::relative(table.deadline());
            say!(
                language,
                "ping-reminder",
                player = who,
                game = game,
                when = when,
                link = link
            )
        }
        _ => say!(
            language,
            "ping-turn",
            player = who,
            game = game,
            link = link
        ),
    };
    Message {
        pings: vec![user],
        ..Message::new(text)
    }
}

pub fn resign_question(language: Language, table: &Table, seat: usize) -> Message {
    let side = words::side(table.game.discipline(), seat);
    let (count, place) = (table.seats.len(), table.leavers_place());
    let mut text = match table.is_one_device() {
        true => say!(language, "resign-one-device", side = side),
        false if table.pairing.is_some() && !table.has_moved(seat) => {
            say!(language, "resign-forfeit")
        }
        false if count == 2 => say!(language, "resign-pair"),
        false => say!(language, "resign-crowd"),
    };
    if count > 2 {
        let sequel = match table.still_playing().len() {
            _ if place == 1 => say!(language, "resign-ends-first", side = side),
            1 => say!(
                language,
                "resign-ends",
                side = side,
                place = place,
                count = count
            ),
            _ => say!(
                language,
                "resign-hands-over",
                side = side,
                place = place,
                count = count
            ),
        };
        text = format!("{text} {sequel}");
    }
    let button = |label, press: Plain, style| Button::new(label, &press.on(table.id), style);
    let yes = Press::Table(table.id, TablePress::Resign(seat));
    let mut buttons = vec![Button::new(
        say!(language, "button-yes-resign"),
        &yes,
        Style::Danger,
    )];
    if table.is_dead() {
        let count = variants::king_moves(&table.game);
        text = format!(
            "{text} {}",
            say!(language, "resign-or-leave", count = count)
        );
        let label = say!(language, "button-leave-unfinished");
        buttons.push(button(label, Plain::LeaveUnfinished, Style::Secondary));
    }
    Message::new(format!("{text}\n{}", say!(language, "resign-dismiss"))).row(buttons)
}

/// `table` is as the resignation of `seat` has left it.
pub fn resigned(language: Language, table: &Table, seat: usize) -> Message {
    let (side, count) = (
        words::side(table.game.discipline(), seat),
        table.seats.len(),
    );
    Message::new(match table.settled_place(seat).filter(|_| count > 2) {
        Some(place) => say!(
            language,
            "resigned-crowd",
            side = side,
            place = place,
            count = count
        ),
        None => say!(language, "resigned"),
    })
}

pub fn retracted(language: Language) -> Message {
    Message::new(say!(language, "retracted"))
}

pub fn disbanded(language: Language) -> Message {
    Message::new(say!(language, "disbanded"))
}

pub fn joined_rematch(language: Language, lobby: Whereabouts) -> Message {
    Message::new(say!(language, "joined-rematch", link = lobby.link()))
}

pub fn rematch_without_someone(language: Language) -> Message {
    Message::new(say!(language, "rematch-without-someone"))
}

pub fn left_unfinished(language: Language) -> Message {
    Message::new(say!(language, "left-unfinished"))
}

/// For someone whose replies nobody else can see, in a game with others.
pub fn done_elsewhere(language: Language, shown: bool) -> Message {
    Message::new(match shown {
        true => say!(language, "done-shown"),
        false => say!(language, "done-not-shown"),
    })
}

/// In place of an answer that Discord has refused. It is as plain as a message can be.
pub fn answer_refused(language: Language) -> Message<File> {
    Message::new(say!(language, "problem-answer-refused"))
}

/// Fills a placeholder for the moment before it is deleted.
pub fn placeholder() -> Message<File> {
    Message::new("…")
}

pub fn bot_on_draw(language: Language, answer: DrawAnswer) -> Message {
    Message::new(Remark::BotOnDraw(answer).text(language))
}

pub fn hint(
    language: Language,
    table: &Table,
    profile: &Profile,
    thought: &Thought<Move>,
) -> Message {
    let mut scene = board::scene(table, profile, Focus::default());
    advice::draw(&mut scene.subject, &table.game, thought.best);
    let hint = say!(language, "hint", move = table.game.move_name(thought.best));
    let prospects = advice::assessment(language, &table.game, thought.score);
    Message::new(format!("{hint} {prospects}")).picture(language, scene)
}

pub fn hint_taken(language: Language, user: UserId) -> Message {
    Message::new(say!(language, "hint-taken", player = mention(user)))
}

/// The game as PDN, which is always in English.
pub fn record(table: &Table) -> String {
    pdn::write(&tags(table), &table.game, table.result())
}

pub fn export(language: Language, table: &Table) -> Message {
    let record = record(table);
    let file = File {
        name: format!("{}.pdn", table.id),
        instead: diagram::substitutes(language, [diagram::block(&record)]),
        bytes: record.into_bytes(),
        alt: None,
    };
    let (game, players) = (table.game.discipline().name(), players(language, table));
    Message {
        attachment: Some(Attachment::File(file)),
        ..Message::new(say!(language, "export", game = game, players = players))
    }
}

fn tags(table: &Table) -> Vec<(&'static str, String)> {
    let (kind, date) = (table.game.kind(), markup::date(table.started));
    let pairing = table.pairing.as_ref();
    let event = pairing.map_or("kingme game", |pairing| &pairing.event);
    let mut tags = vec![
        ("Event", event.to_owned()),
        ("Date", date.to_string().replace('-', ".")),
    ];
    tags.extend(pairing.map(|pairing| ("Round", pairing.round.to_string())));
    tags.push(("GameId", table.id.to_string()));
    tags.extend(table.seats.iter().enumerate().map(|(player, seat)| {
        let name = words::name(
            Language::default(),
            &seat.occupant,
            table.terms.fixed_level(),
        );
        (pdn::player_tag(&table.game, player), name)
    }));
    tags.push(("Result", table.result().to_owned()));
    tags.push((
        "TimeControl",
        match table.watched {
            // PDN's way to say that there was no clock.
            true => "-".to_owned(),
            false => table.terms.clock.time_control(),
        },
    ));
    if let Some(outcome) = table.outcome() {
        tags.push(("Termination", outcome.termination.name().to_owned()));
        let places = outcome.places.as_ref();
        tags.extend(places.and_then(|places| pdn::places_tag(kind, places)));
    }
    tags
}

pub fn replay(language: Language, table: &Table, profile: &Profile) -> Message {
    let film = Box::new(Film {
        game: table.game.clone(),
        theme: board::theme(profile),
        captions: Captions::of(language),
    });
    let alt = say!(
        language,
        "alt-film",
        moves = table.game.move_names().join(" ")
    );
    let alt = markup::cut(&alt, MAX_ALT);
    let (game, players) = (table.game.discipline().name(), players(language, table));
    Message {
        attachment: Some(Attachment::Film {
            instead: diagram::substitutes(language, []),
            film,
            alt,
        }),
        ..Message::new(say!(language, "replay", game = game, players = players))
    }
}

fn players(language: Language, table: &Table) -> String {
    let players = (0..table.seats.len()).map(|seat| words::player(language, table, seat));
    words::all_of(language, players)
}
