//! The short messages round a game: pings, questions, hints and records.

use super::{
    Attachment, Button, File, Focus, Message, Plain, Style, board, commentary, review,
    scene::Film,
    words::{self, mention},
};
use crate::{
    engine::{DrawAnswer, Thought},
    rules::{GameKind, Move, pdn},
    table::{MOVES_AFTER_REFUSAL, MessageId, PingKind, Profile, Table, UserId},
};

pub fn ping(table: &Table, board: Option<MessageId>, user: UserId, kind: PingKind) -> Message {
    let (who, game) = (mention(user), words::game_name(table.game.kind()));
    let link = words::link(table.guild, table.channel, board);
    let text = match (kind, table.outcome()) {
        (_, Some(outcome)) => format!(
            "{who}, your game of {game} is over: {link}\n{}",
            commentary::ending(table, outcome)
        ),
        (PingKind::Reminder, _) => format!(
            "⏰ {who}, your time at {game} runs out {}: {link}",
            words::relative(table.deadline())
        ),
        _ => format!("{who}, it is your move at {game}: {link}"),
    };
    Message {
        pings: vec![user],
        ..Message::new(text)
    }
}

pub fn resign_question(table: &Table, seat: usize) -> Message {
    let mut text = match table.seats.len() {
        2 if table.is_one_device() => {
            format!("Resign for {}?", words::colour(table.game.kind(), seat))
        }
        2 => "Resign? You will lose this game.".to_owned(),
        _ => "Resign? You will be placed last, and a bot will take over your pegs.".to_owned(),
    };
    let mut buttons = vec![Button::new(
        "Yes, resign",
        &Plain::Resign.on(table.id),
        Style::Danger,
    )];
    if table.is_dead() {
        text += " Nothing has happened for 40 moves, so you may instead leave it with no result.";
        buttons.push(Button::new(
            "Leave unfinished",
            &Plain::LeaveUnfinished.on(table.id),
            Style::Secondary,
        ));
    }
    Message::new(text + "\n-# To play on, just dismiss this.").row(buttons)
}

pub fn resigned() -> Message {
    Message::new("You have resigned.")
}

pub fn left_unfinished() -> Message {
    Message::new("You have left the game unfinished.")
}

/// For someone whose replies nobody else can see, in a game with others.
pub fn done_elsewhere(shown: bool) -> Message {
    Message::new(match shown {
        true => "Done. The board that everyone sees shows it.",
        false => {
            "Done. The board that everyone sees will catch up when one of its buttons is pressed."
        }
    })
}

/// Fills a placeholder for the moment before it is deleted.
pub fn placeholder() -> Message<File> {
    Message::new("…")
}

pub fn bot_on_draw(answer: DrawAnswer) -> String {
    let reason = match answer {
        DrawAnswer::Claimable => "it could be claimed",
        DrawAnswer::ProvedWin => "I can see a forced win",
        DrawAnswer::ProvedDraw => "with best play it is drawn",
        DrawAnswer::ProvedLoss => "gladly, since I was lost",
        DrawAnswer::TooEarly => "the game has hardly begun",
        DrawAnswer::Ahead => "I think that I am ahead",
        DrawAnswer::StillPlay => "there is still plenty to play for",
        DrawAnswer::Behind => "you are ahead",
        DrawAnswer::GoingNowhere => "this ending is going nowhere",
    };
    match answer.accepts() {
        true => format!("🤖 I accept the draw: {reason}."),
        false => format!(
            "🤖 No draw, thank you: {reason}. You may offer again after {MOVES_AFTER_REFUSAL} moves of your own."
        ),
    }
}

pub fn draw_declined(user: UserId) -> String {
    format!("{} declined the draw.", mention(user))
}

pub fn undo_refused(user: UserId) -> String {
    format!("{} refused the takeback.", mention(user))
}

pub fn taken_back() -> String {
    "↩️ The last turn was taken back.".into()
}

pub fn ended_by(user: UserId) -> String {
    format!("{} ended this game.", mention(user))
}

pub fn hint(table: &Table, profile: &Profile, thought: &Thought<Move>) -> Message {
    let mut scene = board::scene(table, profile, Focus::default());
    review::advise(&mut scene.subject, &table.game, thought.best);
    let (name, prospects) = (
        table.game.move_name(thought.best),
        review::assessment(&table.game, thought.score),
    );
    Message::new(format!("💡 I would play **{name}**. {prospects}")).picture(scene)
}

pub fn hint_taken(user: UserId) -> Message {
    Message::new(format!("💡 {} took a hint.", mention(user)))
}

/// The game as PDN.
pub fn export(table: &Table) -> Message {
    let date = words::date(table.started);
    let mut tags = vec![
        ("Event", "kingme game".to_owned()),
        (
            "Date",
            format!(
                "{:04}.{:02}.{:02}",
                date.year(),
                u8::from(date.month()),
                date.day()
            ),
        ),
        ("GameId", table.id.to_string()),
    ];
    let seats: &[&str] = match table.game.kind() {
        GameKind::Checkers => &["Black", "White"],
        GameKind::ChineseCheckers => &[
            "Player1", "Player2", "Player3", "Player4", "Player5", "Player6",
        ],
    };
    tags.extend((0..table.seats.len()).map(|seat| (seats[seat], words::name(table, seat))));
    tags.push(("Result", table.result().to_owned()));
    if let Some(outcome) = table.outcome() {
        tags.push(("Termination", outcome.termination.name().to_owned()));
        if let (Some(places), GameKind::ChineseCheckers) = (&outcome.places, table.game.kind()) {
            tags.push((
                "Places",
                places
                    .iter()
                    .map(usize::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
            ));
        }
    }
    let bytes = pdn::write(&tags, &table.game, table.result()).into_bytes();
    let file = File {
        name: format!("{}.pdn", table.id),
        bytes,
        alt: None,
    };
    Message {
        attachment: Some(Attachment::File(file)),
        ..Message::new(summary(table, "The record of"))
    }
}

pub fn replay(table: &Table, profile: &Profile) -> Message {
    let film = Box::new(Film {
        game: table.game.clone(),
        theme: board::theme(profile),
    });
    let alt = words::cut(
        &format!(
            "An animation of the whole game: {}",
            table.game.move_names().join(" ")
        ),
        super::MAX_ALT,
    );
    Message {
        attachment: Some(Attachment::Film { film, alt }),
        ..Message::new(summary(table, "🎞️ A replay of"))
    }
}

fn summary(table: &Table, opening: &str) -> String {
    let players = words::listed((0..table.seats.len()).map(|seat| words::player(table, seat)));
    format!(
        "{opening} the game of {} between {players}.",
        words::game_name(table.game.kind())
    )
}
