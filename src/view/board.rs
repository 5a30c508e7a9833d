//! A table's own message: the live board, with its picture and buttons.

use super::{
    Button, Focus, MAX_ROWS, Message, Obstacle, Plain, Press, Style, TablePress, commentary,
    invitation, keypad,
    scene::{Scene, Spin, Subject, Theme},
    words,
};
use crate::{
    rules::{Game, chinese},
    table::{Profile, Stage, Table, UserId},
};

/// What shapes a table's message besides the table.
#[derive(Clone, Debug, Default)]
pub struct Look {
    /// The settings of [`viewer`].
    pub profile: Profile,
    pub focus: Focus,
    pub obstacle: Option<Obstacle>,
    /// A line about what has just happened.
    pub remark: Option<String>,
}

/// Whose settings the live board follows: the person to move, or the only person there.
pub fn viewer(table: &Table) -> Option<UserId> {
    match table.people()[..] {
        [alone] => Some(alone),
        _ => table.mover(),
    }
}

pub fn theme(profile: &Profile) -> Theme {
    if profile.high_contrast {
        Theme::HighContrast
    } else {
        Theme::Classic
    }
}

pub fn table_message(table: &Table, look: &Look) -> Message {
    let mut message = match &table.stage {
        Stage::Challenge { target, rematch_of } => {
            invitation::challenge(table, target.as_ref(), rematch_of.is_some())
        }
        Stage::Lobby => invitation::lobby(table),
        Stage::Closed(closure) => invitation::closed(table, *closure),
        Stage::Playing | Stage::Finished(_) => {
            let focus = checked(table, look.focus);
            let text = commentary::of(table, focus.peg, look.remark.as_deref());
            let picture = Message::new(text).picture(scene(table, &look.profile, focus));
            buttons(table, focus)
                .into_iter()
                .fold(picture, Message::row)
        }
    };
    if let Some(warning) = warning(table, look.obstacle) {
        message.text += &format!("\n-# ⚠️ {warning}");
    }
    message
}

/// A copy of the board for one person, which plays nothing.
pub fn private_board(table: &Table, profile: &Profile, spin: Spin) -> Message {
    let text = format!(
        "{}\n-# Only you see this copy, and it does not follow the game.",
        commentary::of(table, None, None)
    );
    let message = Message::new(text).picture(scene(
        table,
        profile,
        Focus {
            spin,
            ..Focus::default()
        },
    ));
    match is_solid(&table.game) {
        true => message.row(keypad::turn_row(spin, |spin| {
            Press::Table(table.id, TablePress::Peek(spin))
        })),
        false => message,
    }
}

pub fn is_solid(position: &Game) -> bool {
    matches!(position, Game::Chinese(game) if game.board().is_solid())
}

pub(super) fn scene(table: &Table, profile: &Profile, focus: Focus) -> Scene {
    let mut subject = Subject::of(&table.game, bottom(table, profile));
    if let Subject::Chinese(scene) = &mut subject {
        (scene.picked, scene.spin) = (focus.peg, focus.spin);
        scene.facing = lone_person(table).unwrap_or(scene.facing);
    }
    let ended = !table.is_playing();
    if let (Subject::Checkers(scene), true) = (&mut subject, ended) {
        scene.must_jump.clear();
    }
    Scene {
        ended,
        ..Scene::new(subject, theme(profile))
    }
}

/// The seat of the only person among bots.
fn lone_person(table: &Table) -> Option<usize> {
    let seat = table.seats.iter().position(|seat| seat.user().is_some())?;
    (table.people().len() == 1 && table.has_bots()).then_some(seat)
}

/// The player whose side is at the bottom of the picture; `None` for the board's own way up.
fn bottom(table: &Table, profile: &Profile) -> Option<usize> {
    let turn = table.turn()?;
    let turns_each_move = table.seats.len() == 2 && !table.has_bots() && !profile.fixed_board;
    lone_person(table).or(turns_each_move.then_some(turn))
}

/// `focus`, without a peg that the mover cannot pick.
fn checked(table: &Table, focus: Focus) -> Focus {
    let Game::Chinese(game) = &table.game else {
        return Focus { peg: None, ..focus };
    };
    let movable = |peg: &chinese::Hole| {
        table.mover().is_some() && game.legal_moves().iter().any(|legal| legal.from == *peg)
    };
    Focus {
        peg: focus.peg.filter(movable),
        ..focus
    }
}

fn warning(table: &Table, obstacle: Option<Obstacle>) -> Option<String> {
    let starting = table.game.plies() < table.ballot_plies + table.game.players();
    match obstacle.filter(|_| table.is_live() && !table.watched)? {
        obstacle if starting && !table.can_post => Some(format!(
            "{} The game is unrated, and a timeout shows at the next press.",
            words::obstacle(obstacle)
        )),
        Obstacle::NotInstalled => None,
        obstacle => Some(words::obstacle(obstacle)),
    }
}

fn buttons(table: &Table, focus: Focus) -> Vec<Vec<Button>> {
    let (id, guard) = (table.id, table.guard());
    let plain = |label: &str, press: Plain, style: Style| Button::new(label, &press.on(id), style);
    let refocus = |label: &str, focus: Focus| {
        Button::new(
            label,
            &Press::Table(id, TablePress::Focus(guard, focus)),
            Style::Secondary,
        )
    };

    let mut lower = vec![answers(table)];
    if is_solid(&table.game) {
        lower.push(keypad::turn_row(focus.spin, |spin| {
            Press::Table(id, TablePress::Turn(guard, Focus { spin, ..focus }))
        }));
    }
    lower.retain(|row| !row.is_empty());
    let (mut rows, more) = keypad::page(
        choices(table, focus),
        focus.skipped,
        MAX_ROWS - 1 - lower.len(),
    );

    let mut last = Vec::new();
    if !table.is_playing() {
        last.extend((!table.watched).then(|| plain("Rematch", Plain::Rematch, Style::Primary)));
        if table.game.plies() > 0 {
            last.extend([
                plain("Review", Plain::Review, Style::Secondary),
                plain("Replay", Plain::Replay, Style::Secondary),
            ]);
        }
    } else if table.watched {
        last.push(plain("Stop", Plain::Stop, Style::Danger));
    } else {
        last.extend(focus.peg.map(|_| refocus("Back", Focus::default())));
        last.extend(more.map(|skipped| refocus("More moves", Focus { skipped, ..focus })));
        if focus.peg.is_none() && table.people().len() == 1 {
            let nothing_to_undo = table
                .still_playing()
                .into_iter()
                .all(|seat| table.undo_ply(seat).is_none());
            let undo = Button::new(
                "Undo",
                &Press::Table(id, TablePress::Undo(guard)),
                Style::Secondary,
            )
            .unless(nothing_to_undo);
            last.extend([
                plain("Hint", Plain::Hint, Style::Secondary).unless(table.bot_to_move()),
                undo,
            ]);
        }
        last.extend([
            plain("Offer draw", Plain::Draw, Style::Secondary),
            plain("Resign", Plain::AskResign, Style::Secondary),
        ]);
    }
    rows.extend(lower);
    rows.push(last);
    rows
}

/// Every next tap towards a move.
fn choices(table: &Table, focus: Focus) -> Vec<Button> {
    if table.mover().is_none() {
        return Vec::new();
    }
    let guard = table.guard();
    let button = |label: &str, press: TablePress, style: Style| {
        Button::new(label, &Press::Table(table.id, press), style)
    };
    match (&table.game, focus.peg) {
        (Game::Checkers(game), _) => {
            let names = game
                .position()
                .legal_moves()
                .into_iter()
                .map(|legal| legal.to_string());
            names
                .map(|name| button(&name, TablePress::Move(guard, name.clone()), Style::Primary))
                .collect()
        }
        (Game::Chinese(game), None) => {
            let mut pegs: Vec<chinese::Hole> =
                game.legal_moves().iter().map(|legal| legal.from).collect();
            pegs.sort_unstable();
            pegs.dedup();
            let pick = |peg| {
                TablePress::Focus(
                    guard,
                    Focus {
                        peg: Some(peg),
                        ..Focus::default()
                    },
                )
            };
            pegs.into_iter()
                .map(|peg| button(game.board().hole_name(peg), pick(peg), Style::Primary))
                .collect()
        }
        (Game::Chinese(game), Some(from)) => {
            let mut moves: Vec<_> = game
                .reach(from)
                .into_iter()
                .map(|to| chinese::Move { from, to })
                .collect();
            moves.sort_by_key(|legal| (-game.gain(*legal), legal.to));
            let land = |legal: chinese::Move| {
                let style = if game.gain(legal) > 0 {
                    Style::Success
                } else {
                    Style::Primary
                };
                button(
                    game.board().hole_name(legal.to),
                    TablePress::Move(guard, game.move_name(legal)),
                    style,
                )
            };
            moves.into_iter().map(land).collect()
        }
    }
}

/// The buttons that answer a standing offer or request.
fn answers(table: &Table) -> Vec<Button> {
    let pair = |[yes, no]: [&str; 2], id: u32, press: fn(u32, bool) -> TablePress| {
        [
            Button::new(
                yes,
                &Press::Table(table.id, press(id, true)),
                Style::Success,
            ),
            Button::new(no, &Press::Table(table.id, press(id, false)), Style::Danger),
        ]
    };
    let draw = table.draw_offer.iter().flat_map(|offer| {
        pair(
            ["Accept draw", "Decline draw"],
            offer.id,
            TablePress::AnswerDraw,
        )
    });
    let undo = table.undo_request.iter().flat_map(|offer| {
        pair(
            ["Allow undo", "Refuse undo"],
            offer.id,
            TablePress::AnswerUndo,
        )
    });
    draw.chain(undo).collect()
}
