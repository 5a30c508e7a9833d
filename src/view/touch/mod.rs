//! What the touch board is shown. `assets/board/protocol.js` describes each of these as the page reads it.

mod course;
mod gauge;
mod hello;
mod moves;
mod slide;
mod state;
#[cfg(test)]
mod tests;
mod text;

use serde::Serialize;
use serde_json::value::RawValue;

pub use course::Course;
pub use gauge::{Gauge, Graph};
pub use hello::hello;
pub use moves::{Place, Step, since, typed};
pub use slide::{Cast, Proposal, Slide, Wish};
pub use state::{Aside, common, own, player_name};
pub use text::words;

use self::{
    moves::Played,
    state::{Control, Own},
    text::{unmarked, unmarked_among},
};
use super::{Button, Language, Message, Press, Problem, Style, advice, say};
use crate::{
    engine::Thought,
    live::{Revoked, Token},
    rules::Move,
    table::{Millis, Table},
};

/// Every frame but the [`hello`].
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Frame<'a> {
    State {
        /// The table's [`common`] part.
        game: &'a RawValue,
        kept: usize,
        played: Vec<Played>,
        you: Option<Own>,
    },
    Reply {
        n: u64,
        #[serde(flatten)]
        reply: Reply,
    },
    Moved {
        token: &'a str,
    },
    Ended {
        language: Language,
        text: String,
    },
    Busy {
        language: Language,
        text: String,
    },
    Pong {
        now: Millis,
    },
}

/// The answer to a move or a press. It has no `Debug`, since it may hold a token.
#[derive(Serialize)]
pub struct Reply {
    ok: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    buttons: Vec<Control>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opens: Option<String>,
}

#[derive(Debug, Serialize)]
struct Hint {
    counter: u32,
    r#move: Step,
}

impl Reply {
    /// For an action that shows on the board.
    pub fn done() -> Self {
        Self {
            ok: true,
            text: String::new(),
            buttons: Vec::new(),
            hint: None,
            opens: None,
        }
    }

    /// Sends the page on to another link.
    pub fn opening(token: &Token) -> Self {
        Self {
            opens: Some(token.expose().to_owned()),
            ..Self::done()
        }
    }

    /// A refusal where there is no table.
    pub fn failing(language: Language, problem: &Problem) -> Self {
        Self {
            ok: false,
            text: plainly(language, problem),
            ..Self::done()
        }
    }

    /// What the chat would have said privately about `table`, but for its small print, which is about the chat.
    pub fn saying(table: &Table, message: &Message) -> Self {
        let lines = message.text.lines().filter(|line| !line.starts_with("-# "));
        let buttons = message.rows.iter().flatten();
        Self {
            text: unmarked(table, &lines.collect::<Vec<_>>().join(" ")),
            buttons: buttons.filter_map(|it| Control::of(table, it)).collect(),
            ..Self::done()
        }
    }

    pub fn refusing(table: &Table, message: &Message) -> Self {
        Self {
            ok: false,
            ..Self::saying(table, message)
        }
    }

    pub fn hint(language: Language, table: &Table, thought: &Thought<Move>) -> Self {
        let hint = say!(language, "hint", move = table.game.move_name(thought.best));
        let prospects = advice::assessment(language, &table.game, thought.score);
        Self {
            hint: Some(Hint {
                counter: table.counter,
                r#move: Step::of(&table.game, thought.best),
            }),
            ..Self::saying(table, &Message::new(format!("{hint} {prospects}")))
        }
    }
}

/// Why a page is not shown its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shut {
    NoToken,
    /// It was never good, or its link has been deleted.
    Unknown,
    Revoked(Revoked),
    Expired,
    /// A newer link to a review or a puzzle has taken its place.
    Superseded,
    /// A link to a review or a puzzle has run out.
    Lapsed,
    /// Its game belongs to another process.
    Elsewhere,
    /// Its game cannot be read just now.
    Unavailable,
    TooManyOwn,
    TooMany,
}

impl Shut {
    pub fn frame(self, language: Language) -> Frame<'static> {
        let ended = |text| Frame::Ended { language, text };
        let busy = |text| Frame::Busy { language, text };
        match self {
            Self::NoToken => ended(say!(language, "touch-no-token")),
            Self::Unknown => ended(say!(language, "touch-unknown")),
            Self::Revoked(Revoked::Replaced) => ended(say!(language, "touch-replaced")),
            Self::Revoked(Revoked::Forgotten) => ended(say!(language, "touch-forgotten")),
            Self::Revoked(Revoked::Erased) => ended(say!(language, "touch-erased")),
            Self::Expired => ended(say!(language, "touch-expired")),
            Self::Superseded => ended(say!(language, "touch-study-replaced")),
            Self::Lapsed => ended(say!(language, "touch-study-expired")),
            Self::Elsewhere => ended(say!(language, "touch-elsewhere")),
            Self::Unavailable => busy(say!(language, "touch-unavailable")),
            Self::TooManyOwn => busy(say!(language, "touch-too-many-own")),
            Self::TooMany => busy(say!(language, "touch-too-many")),
        }
    }
}

/// A refusal with no markup.
pub fn plainly(language: Language, problem: &Problem) -> String {
    unmarked_among(&[], &problem.message(language).text)
}

/// For a page whose study cannot be opened. It tries again if the cause may pass.
pub fn unopened(language: Language, problem: &Problem) -> Frame<'static> {
    let text = plainly(language, problem);
    match problem {
        Problem::TooFast | Problem::Busy | Problem::StoreDown => Frame::Busy { language, text },
        _ => Frame::Ended { language, text },
    }
}

/// `Open board`, under what `shown` shows.
pub(super) fn open_button(language: Language, shown: Press) -> Button {
    let press = Press::OnBoard(Box::new(shown));
    Button::new(
        say!(language, "button-open-board"),
        &press,
        Style::Secondary,
    )
}

/// The private answer to an [`open_button`].
pub fn study_link(language: Language, shown: &Press, url: String) -> Message {
    let (text, label) = match shown {
        Press::Puzzle(..) => (
            say!(language, "touch-link-puzzle"),
            say!(language, "button-touch-solve"),
        ),
        _ => (
            say!(language, "touch-link-study"),
            say!(language, "button-touch-study"),
        ),
    };
    Message::new(text).row([Button::link(label, url)])
}

/// The private answer to `Open board`.
pub fn link(language: Language, plays: bool, url: String) -> Message {
    let (text, label) = match plays {
        true => (
            say!(language, "touch-link-player"),
            say!(language, "button-touch-play"),
        ),
        false => (
            say!(language, "touch-link-onlooker"),
            say!(language, "button-touch-watch"),
        ),
    };
    Message::new(text).row([Button::link(label, url)])
}

/// The answer to an `Open board` that has outlived the setting.
pub fn switched_off(language: Language) -> Message {
    Message::new(say!(language, "touch-off"))
}
