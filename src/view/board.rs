//! A table's own message: the live board, with its text, picture and buttons.

use super::{
    Focus, Language, Message, Obstacle, Press, Remark, TablePress, commentary, controls,
    invitation, keypad, say,
    scene::{Scene, Spin, Subject, Theme},
};
use crate::{
    rules::Game,
    table::{Profile, Stage, Table, UserId},
};

/// What shapes a table's message besides the table.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub language: Language,
    /// The settings of [`viewer`].
    pub profile: Profile,
    pub focus: Focus,
    pub obstacle: Option<Obstacle>,
    pub remark: Option<Remark>,
    /// Whether there is a touch board to open.
    pub touch: bool,
}

/// Whose settings the board follows: the only person there, or the one who has the turn or had it last.
pub fn viewer(table: &Table) -> Option<UserId> {
    match table.people()[..] {
        [alone] => Some(alone),
        _ if table.is_live() => table.mover(),
        _ => table.seats.get(last_turn(table)?)?.user(),
    }
}

/// The seat to move, or the one that was to move on the last board before the end.
fn last_turn(table: &Table) -> Option<usize> {
    let game = &table.game;
    game.turn()
        .or_else(|| Some(game.mover(game.plies().checked_sub(1)?)))
}

pub fn theme(profile: &Profile) -> Theme {
    if profile.high_contrast {
        Theme::HighContrast
    } else {
        Theme::Classic
    }
}

pub fn table_message(table: &Table, look: &Look) -> Message {
    let language = look.language;
    let mut message = match &table.stage {
        Stage::Challenge { target, rematch_of } => {
            invitation::challenge(language, table, target.as_ref(), rematch_of.is_some())
        }
        Stage::Lobby(guests) => invitation::lobby(language, table, guests.as_ref()),
        Stage::Closed(closure) => invitation::closed(language, table, *closure),
        Stage::Playing | Stage::Finished(_) => {
            let focus = checked(table, look.focus);
            let text = commentary::of(language, table, focus.peg, look.remark.as_ref());
            let picture = Message::new(text).picture(language, scene(table, &look.profile, focus));
            controls::rows(
                language,
                table,
                focus,
                bottom(table, &look.profile),
                look.touch,
            )
            .into_iter()
            .fold(picture, Message::row)
        }
    };
    if let Some(warning) = warning(language, table, look.obstacle) {
        message.text += &format!("\n-# ⚠️ {warning}");
    }
    message
}

/// A copy of the board for one person, which plays nothing.
pub fn private_board(language: Language, table: &Table, profile: &Profile, spin: Spin) -> Message {
    let text = [
        commentary::of(language, table, None, None),
        say!(language, "private-board"),
    ];
    let focus = Focus {
        spin,
        ..Focus::default()
    };
    let peek = |spin| Press::Table(table.id, TablePress::Peek(spin));
    Message::new(text.join("\n"))
        .picture(language, scene(table, profile, focus))
        .row(keypad::turn_row(language, &table.game, spin, peek))
}

pub(super) fn scene(table: &Table, profile: &Profile, focus: Focus) -> Scene {
    let mut subject = Subject::of(&table.game, bottom(table, profile));
    let ended = !table.is_playing();
    match &mut subject {
        Subject::Checkers(scene) if ended => scene.must_jump.clear(),
        Subject::Chinese(scene) => {
            (scene.picked, scene.spin) = (focus.peg, focus.spin);
            scene.picked_at = focus.picked_at;
            scene.facing = table.lone_seat().unwrap_or(scene.facing);
        }
        Subject::Checkers(_) | Subject::Ratings(_) | Subject::Results(_) => {}
    }
    Scene {
        ended,
        ..Scene::new(subject, theme(profile))
    }
}

/// The player whose side is at the bottom of the picture; `None` for the board's own way up.
fn bottom(table: &Table, profile: &Profile) -> Option<usize> {
    let turns_each_move = table.seats.len() == 2 && !table.has_bots() && !profile.fixed_board;
    table
        .lone_seat()
        .or(last_turn(table).filter(|_| turns_each_move))
}

/// `focus`, without a peg that the mover cannot pick.
fn checked(table: &Table, focus: Focus) -> Focus {
    let peg = focus.peg.filter(|peg| match &table.game {
        Game::Checkers(_) => false,
        Game::Chinese(game) => {
            table.mover().is_some() && game.legal_moves().iter().any(|legal| legal.from == *peg)
        }
    });
    Focus { peg, ..focus }
}

fn warning(language: Language, table: &Table, obstacle: Option<Obstacle>) -> Option<String> {
    let starting = table.game.plies() < table.ballot_plies + table.game.players();
    match obstacle.filter(|_| table.is_live() && !table.watched)? {
        obstacle if starting && !table.can_post => Some(
            [
                explain(language, obstacle),
                say!(language, "obstacle-unrated"),
            ]
            .join(" "),
        ),
        obstacle if obstacle.is_absence() => None,
        obstacle => Some(explain(language, obstacle)),
    }
}

/// The cure for an obstacle, as a message of its own.
pub fn advice(language: Language, obstacle: Obstacle) -> Message {
    Message::new(match obstacle {
        Obstacle::NoBot(invite) => say!(language, "advice-no-bot", link = invite.to_string()),
        other => explain(language, other),
    })
}

/// What keeps the bot from posting, and what would mend it.
fn explain(language: Language, obstacle: Obstacle) -> String {
    let permission = match obstacle {
        Obstacle::NotInstalled | Obstacle::NoBot(_) => {
            return say!(language, "obstacle-not-installed");
        }

        Obstacle::PrivateThread => return say!(language, "obstacle-private-thread"),
        Obstacle::Connect => return say!(language, "obstacle-connect"),
        Obstacle::ThreadClosed => return say!(language, "obstacle-thread-closed"),
        Obstacle::ViewChannel => "view-channel",
        Obstacle::SendMessages => "send-messages",
        Obstacle::SendMessagesInThreads => "send-messages-in-threads",
        Obstacle::AttachFiles => "attach-files",
        Obstacle::SomePermission => "unknown",
    };
    say!(language, "obstacle-permission", permission = permission)
}
