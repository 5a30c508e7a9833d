//! Rows of buttons: choices with paging, and the Turn buttons of a solid.

use super::{Button, Language, Press, ROW_WIDTH, Style, say, scene::Spin};
use crate::rules::Game;

/// The choices that fit in `rows` once `skipped` have been passed over, and where `More moves` leads if it is needed.
pub fn page(
    choices: Vec<Button>,
    skipped: usize,
    rows: usize,
) -> (Vec<Vec<Button>>, Option<usize>) {
    let room = rows * ROW_WIDTH;
    let skipped = if choices.len() <= room || skipped >= choices.len() {
        0
    } else {
        skipped
    };
    let next = (choices.len() > room).then_some(if skipped + room < choices.len() {
        skipped + room
    } else {
        0
    });
    let shown = &choices[skipped..choices.len().min(skipped + room)];
    // Rows of even length look better than a full row and a stray button.
    let width = shown
        .len()
        .div_ceil(shown.len().div_ceil(ROW_WIDTH).max(1))
        .max(1);
    (shown.chunks(width).map(<[Button]>::to_vec).collect(), next)
}

/// Empty unless the game is on a solid.
pub fn turn_row(
    language: Language,
    game: &Game,
    Spin { right, up }: Spin,
    press: impl Fn(Spin) -> Press,
) -> Vec<Button> {
    if !game.is_solid() {
        return Vec::new();
    }
    let back = Spin::STEPS - 1;
    let turns = [
        (say!(language, "button-turn-left"), back, 0),
        (say!(language, "button-turn-right"), 1, 0),
        (say!(language, "button-turn-up"), 0, 1),
        (say!(language, "button-turn-down"), 0, back),
    ];
    let turned = |across: u8, over: u8| Spin {
        right: (right + across) % Spin::STEPS,
        up: (up + over) % Spin::STEPS,
    };
    turns
        .map(|(label, across, over)| {
            Button::new(label, &press(turned(across, over)), Style::Secondary)
        })
        .into()
}

/// One page of a list, which is the last if `page` is past it.
pub struct Leaf<'a, T> {
    pub items: &'a [T],
    /// How many items come before these.
    pub skipped: usize,
    page: usize,
    pages: usize,
}

impl<'a, T> Leaf<'a, T> {
    pub fn of(all: &'a [T], page: usize, size: usize) -> Self {
        let pages = all.len().div_ceil(size).max(1);
        let page = page.min(pages - 1);
        Self {
            items: &all[page * size..all.len().min((page + 1) * size)],
            skipped: page * size,
            page,
            pages,
        }
    }

    /// Empty if there is only one page.
    pub fn buttons(&self, language: Language, press: impl Fn(usize) -> Press) -> Vec<Button> {
        let turn = |label, page: usize| {
            Button::new(label, &press(page), Style::Secondary).unless(page == self.page)
        };
        match self.pages {
            1 => Vec::new(),
            _ => vec![
                turn(
                    say!(language, "button-previous-page"),
                    self.page.saturating_sub(1),
                ),
                turn(
                    say!(language, "button-next-page"),
                    (self.page + 1).min(self.pages - 1),
                ),
            ],
        }
    }
}
