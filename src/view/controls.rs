//! The buttons under a live board.

use super::{
    Button, Focus, Language, MAX_ROWS, Plain, Press, ROW_WIDTH, Style, TablePress, choices, keypad,
    long_moves, say,
};
use crate::{
    rules::{Game, chinese},
    table::{Guard, Question, Table},
};

/// From the top: the moves, the Turn buttons, and everything else. An offer changes only that last row.
pub fn rows(
    language: Language,
    table: &Table,
    focus: Focus,
    bottom: Option<usize>,
    touch: bool,
) -> Vec<Vec<Button>> {
    let controls = Controls {
        language,
        table,
        guard: table.guard(),
        focus,
        bottom,
        touch,
    };
    let turn = |spin| {
        Press::Table(
            table.id,
            TablePress::Turn(controls.guard, Focus { spin, ..focus }),
        )
    };
    let turns = keypad::turn_row(language, &table.game, focus.spin, turn);
    let turns = Some(turns).filter(|row| !row.is_empty());
    let room = MAX_ROWS - 1 - usize::from(turns.is_some());
    let (mut rows, more) = keypad::page(controls.choices(), focus.skipped, room);
    rows.extend(turns);
    rows.push(match (table.is_playing(), table.watched) {
        (false, _) => controls.afterwards(),
        (true, true) => {
            let stop = controls.plain(say!(language, "button-stop"), Plain::Stop, Style::Danger);
            controls.open_board().into_iter().chain([stop]).collect()
        }
        (true, false) => controls.actions(more),
    });
    rows
}

struct Controls<'a> {
    language: Language,
    table: &'a Table,
    guard: Guard,
    focus: Focus,
    /// The player whose side is at the bottom of the picture.
    bottom: Option<usize>,
    /// Whether there is a touch board to open.
    touch: bool,
}

impl Controls<'_> {
    fn button(&self, label: impl Into<String>, press: TablePress, style: Style) -> Button {
        Button::new(label, &Press::Table(self.table.id, press), style)
    }

    fn plain(&self, label: String, press: Plain, style: Style) -> Button {
        self.button(label, TablePress::Plain(press), style)
    }

    fn open_board(&self) -> Option<Button> {
        let label = || say!(self.language, "button-open-board");
        (self.touch).then(|| self.plain(label(), Plain::OpenBoard, Style::Secondary))
    }

    /// Every next tap towards a move.
    fn choices(&self) -> Vec<Button> {
        match (&self.table.game, self.focus.peg) {
            _ if self.table.mover().is_none() => Vec::new(),
            (Game::Checkers(game), _) => {
                let play = |legal| {
                    let (label, press) = long_moves::label_and_press(self.guard, legal);
                    self.button(label, press, Style::Primary)
                };
                game.position().legal_moves().iter().map(play).collect()
            }
            (Game::Chinese(game), None) => self.pegs(game),
            (Game::Chinese(game), Some(from)) => self.holes(game, from),
        }
    }

    fn pegs(&self, game: &chinese::Game) -> Vec<Button> {
        let pick = |(peg, style)| {
            let press = TablePress::Focus(self.guard, self.focus.on(Some(peg)));
            self.button(game.board().hole_name(peg), press, style)
        };
        choices::pegs(game, self.bottom)
            .into_iter()
            .map(pick)
            .collect()
    }

    fn holes(&self, game: &chinese::Game, from: chinese::Hole) -> Vec<Button> {
        let land = |(legal, style)| {
            let press = TablePress::Move(self.guard, game.move_name(legal));
            self.button(game.board().hole_name(legal.to), press, style)
        };
        choices::holes(game, self.bottom, from)
            .into_iter()
            .map(land)
            .collect()
    }

    /// The yes and the no to the question that stands.
    fn answers(&self) -> Option<[Button; 2]> {
        let (language, (question, offer)) = (self.language, self.table.question()?);
        let (yes, no, answer): (_, _, fn(u32, bool) -> TablePress) = match question {
            Question::Draw => (
                say!(language, "button-accept-draw"),
                say!(language, "button-decline-draw"),
                TablePress::AnswerDraw,
            ),
            Question::Undo => (
                say!(language, "button-allow-undo"),
                say!(language, "button-refuse-undo"),
                TablePress::AnswerUndo,
            ),
        };
        Some([
            self.button(yes, answer(offer.id, true), Style::Success),
            self.button(no, answer(offer.id, false), Style::Danger),
        ])
    }

    /// The last row during play. `more` is where the next page of choices starts, if there is one.
    ///
    /// `Back` and `More moves` stand first and the answers last, so that an answer never takes the place of either.
    fn actions(&self, more: Option<usize>) -> Vec<Button> {
        let Self {
            language,
            table,
            guard,
            focus,
            ..
        } = *self;
        let grey = |label: String, press| self.button(label, press, Style::Secondary);
        let plain = |label, press| grey(label, TablePress::Plain(press));
        let refocus = |label, focus| grey(label, TablePress::Focus(guard, focus));
        let mut row = Vec::new();
        if focus.peg.is_some() {
            row.push(refocus(say!(language, "button-back"), focus.on(None)));
        }
        if let Some(skipped) = more {
            row.push(refocus(
                say!(language, "button-more-moves"),
                Focus { skipped, ..focus },
            ));
        }
        // In the order in which they give way when the row is full.
        let mut others = Vec::new();
        let alone = table.people().len() == 1;
        if table.allows_help() && alone && focus.peg.is_none() {
            others.push(
                plain(say!(language, "button-hint"), Plain::Hint).unless(table.bot_to_move()),
            );
        }
        // Alone it acts at once, so it stays away from `Back`. In company it is for those who wait, too.
        if table.allows_help() && (!alone || focus.peg.is_none()) {
            let can_undo =
                (table.still_playing().into_iter()).any(|seat| table.undo_ply(seat).is_some());
            let style = match table.terms.ending() {
                Some((_, outlook)) if outlook.is_thrown_away() => Style::Success,
                _ => Style::Secondary,
            };
            let undo = self.button(
                say!(language, "button-undo"),
                TablePress::Undo(guard),
                style,
            );
            others.push(undo.unless(!can_undo));
        }
        others.extend(self.open_board());
        others.push(plain(say!(language, "button-offer-draw"), Plain::Draw));
        others.push(plain(say!(language, "button-resign"), Plain::AskResign));
        others.extend(self.answers().into_iter().flatten());
        let excess = (row.len() + others.len()).saturating_sub(ROW_WIDTH);
        row.extend(others.into_iter().skip(excess));
        row
    }

    /// The last row of a game that is over.
    fn afterwards(&self) -> Vec<Button> {
        let (language, mut row) = (self.language, Vec::new());
        if !self.table.watched && self.table.allows_help() {
            row.push(self.plain(
                say!(language, "button-rematch"),
                Plain::Rematch,
                Style::Primary,
            ));
        }
        if self.table.next_level().is_some() {
            row.push(self.plain(
                say!(language, "button-next-level"),
                Plain::NextLevel,
                Style::Success,
            ));
        }
        if self.table.terms.ending().is_some() {
            row.push(self.plain(
                say!(language, "button-next-ending"),
                Plain::NextEnding,
                Style::Success,
            ));
        }
        if self.table.game.plies() > 0 {
            let grey = |label, press| self.plain(label, press, Style::Secondary);
            row.push(grey(say!(language, "button-review"), Plain::Review));
            row.push(grey(say!(language, "button-replay"), Plain::Replay));
        }
        row
    }
}
