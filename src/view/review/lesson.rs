//! `Why?` and `Try again`. Both start from the game just before a mistake.

use super::{
    Easel,
    easel::{grey, numbered},
    reviewed::placings,
    stepper::heading,
};
use crate::{
    engine::{
        lines::played,
        review::{Attempt, Explanation, Mistake},
    },
    rules::{Game, GameKind, Move, pdn},
    view::{Act, Button, Choosing, Language, Message, Style, say, words},
};

/// One frame of an explanation. The frames go through the punishment from just after the mistake, and then through the
/// better line from just before it.
pub(super) struct Frame<'a> {
    before: &'a Game,
    number: usize,
    /// The numbers of the better line's first frame, and of its last.
    pub turning: usize,
    last: usize,
    pub line: &'a [Move],
    better: &'a [Move],
    /// How much of the line has been played.
    pub shown: usize,
}

impl<'a> Frame<'a> {
    pub fn new(before: &'a Game, explanation: &'a Explanation, number: usize) -> Self {
        let Explanation { punishment, better } = explanation;
        let (turning, last) = (punishment.len(), punishment.len() + better.len());
        let number = number.min(last);
        let (line, shown) = match number.checked_sub(turning) {
            None => (punishment, number + 1),
            Some(shown) => (better, shown),
        };
        Self {
            before,
            number,
            turning,
            last,
            line,
            better,
            shown,
        }
    }

    /// Whether counting the punishment's pieces would praise the mistake, or hide that it passed up a capture.
    fn count_misleads(&self) -> bool {
        let net = |line| {
            let (_, own, others) = tally(self.before, line);
            own - others
        };
        let is_open = played(self.before, self.line).turn().is_some();
        let counted = self.punishes() && is_open && self.before.kind() == GameKind::Checkers;
        counted && (net(self.line) > 0 || net(self.line) == 0 && net(self.better) > 0)
    }

    pub fn punishes(&self) -> bool {
        self.number < self.turning
    }

    pub fn comments(&self, language: Language) -> Vec<String> {
        let Self {
            before,
            line,
            shown,
            ..
        } = *self;
        let (game, end) = (played(before, &line[..shown]), played(before, line));
        let (_, first) = numbered(&end, before.plies());
        let mut moves = pdn::numbered(&end, before.plies()..end.plies());
        if let Some(latest) = moves[..shown].last_mut() {
            *latest = format!("**{latest}**");
        }
        let moves = moves.join("  ");
        let mut lines = vec![
            match self.punishes() {
                true => say!(language, "why-punishment", move = first),
                false => say!(language, "why-better", move = first),
            },
            say!(language, "why-line", moves = moves),
        ];
        lines.extend((!self.count_misleads()).then(|| upshot(language, before, line)));
        lines.extend(line.get(shown).zip(game.turn()).map(|(&next, turn)| {
            let side = words::side(game.discipline(), turn);
            say!(language, "why-arrow", side = side, move = game.move_name(next))
        }));
        lines
    }

    fn go(&self, easel: Easel, label: String, to: usize, style: Style) -> Button {
        Button::new(label, &easel.study.with(Act::Why(to)), style).unless(to == self.number)
    }

    /// Leads to the other line.
    pub fn switch(&self, easel: Easel) -> Button {
        let language = easel.language;
        let (label, to, style) = match self.punishes() {
            true => (
                say!(language, "button-better-line"),
                self.turning,
                Style::Success,
            ),
            false => (say!(language, "button-punishment"), 0, Style::Secondary),
        };
        self.go(easel, label, to, style)
    }
}

pub(super) fn why(easel: Easel, frame: &Frame) -> Message {
    let (language, game) = (
        easel.language,
        played(frame.before, &frame.line[..frame.shown]),
    );
    let lines = [vec![heading(language, &game)], frame.comments(language)].concat();
    let (previous, next) = (
        frame.number.saturating_sub(1),
        frame.last.min(frame.number + 1),
    );
    let steps = vec![
        frame.go(
            easel,
            say!(language, "button-previous"),
            previous,
            Style::Primary,
        ),
        frame.go(easel, say!(language, "button-next"), next, Style::Primary),
        frame.switch(easel),
    ];
    let ways = [try_again(easel)].into_iter().chain(easel.flip(&game));
    let rows = vec![
        steps,
        ways.chain([back(easel)])
            .chain(easel.open_board())
            .collect(),
    ];
    let scene = easel.scene(&game, frame.line.get(frame.shown).copied());
    easel.page(&game, &lines, scene, rows)
}

/// The game after a line, and the pieces taken or steps gained by the player who starts it and by the others.
fn tally(before: &Game, line: &[Move]) -> (Game, i32, i32) {
    let (mut game, mut own, mut others) = (before.clone(), 0, 0);
    for &next in line {
        let worth = game.captures(next) as i32 + game.gain(next);
        *(if game.turn() == before.turn() {
            &mut own
        } else {
            &mut others
        }) += worth;
        game.play(next).expect("the line is legal");
    }
    (game, own, others)
}

/// What a line comes to for the player who starts it.
fn upshot(language: Language, before: &Game, line: &[Move]) -> String {
    let (game, own, others) = tally(before, line);
    let side = words::side(game.discipline(), game.mover(before.plies()));
    match (game.places(), game.kind()) {
        (Some(places), _) => placings(language, &game, &places, &[]),
        (None, GameKind::Checkers) if own == others => say!(language, "why-even"),
        (None, GameKind::Checkers) if own > others => {
            say!(language, "why-gains", side = side, count = own - others)
        }
        (None, GameKind::Checkers) => {
            say!(language, "why-loses", side = side, count = others - own)
        }
        (None, GameKind::ChineseCheckers) if game.players() == 2 => {
            say!(
                language,
                "why-race",
                side = side,
                own = own,
                others = others
            )
        }
        (None, GameKind::ChineseCheckers) => say!(language, "why-steps", side = side, own = own),
    }
}

/// A move that was tried in place of a mistake, and how it was judged.
pub type Tried = Option<(Move, Attempt)>;

/// The move that was tried, if it will do.
pub(super) fn found(tried: Tried) -> Option<Move> {
    let (tried, attempt) = tried?;
    matches!(attempt, Attempt::Best | Attempt::Sound).then_some(tried)
}

/// How the last try went, and the task while it stands.
pub(super) fn verdict(
    language: Language,
    before: &Game,
    mistake: &Mistake,
    tried: Tried,
) -> Vec<String> {
    let side = words::side(before.discipline(), mistake.player);
    let [made, better] = [mistake.played, mistake.better].map(|it| before.move_name(it));
    let mut lines = Vec::from_iter(tried.map(|(tried, attempt)| {
        let name = before.move_name(tried);
        match attempt {
            Attempt::Best => say!(language, "retry-best", move = name),
            Attempt::Sound => say!(language, "retry-sound", move = name, better = better),
            Attempt::Same => say!(language, "retry-same", move = name),
            Attempt::Poor(None) => say!(language, "retry-short", move = name),
            Attempt::Poor(Some(reply)) => {
                say!(language, "retry-poor", move = name, reply = before.move_name(reply))
            }
        }
    }));
    if found(tried).is_none() {
        lines.push(say!(language, "retry-task", side = side, move = made));
    }
    lines
}

/// Asks for a better move than `mistake`, with how the last try went.
pub(super) fn retry(easel: Easel, before: &Game, mistake: &Mistake, tried: Tried) -> Message {
    let mut lines = vec![heading(easel.language, before)];
    lines.extend(verdict(easel.language, before, mistake, tried));
    if let Some(found) = found(tried) {
        let game = played(before, &[found]);
        let ways = [ask_why(easel), try_again(easel)]
            .into_iter()
            .chain(easel.flip(&game));
        let rows = vec![
            ways.chain([back(easel)])
                .chain(easel.open_board())
                .collect(),
        ];
        return easel.page(&game, &lines, easel.scene(&game, None), rows);
    }
    lines.extend(easel.guidance(before));
    let ways = [ask_why(easel)].into_iter().chain(easel.flip(before));
    let rows = easel.keypad(before, ways.chain([back(easel)]));
    easel.page(before, &lines, easel.scene(before, None), rows)
}

pub(super) fn ask_why(easel: Easel) -> Button {
    grey(
        say!(easel.language, "button-why"),
        &easel.study.with(Act::Why(0)),
    )
}

pub(super) fn try_again(easel: Easel) -> Button {
    let press = easel.study.with(Act::Choose(Choosing::default()));
    grey(say!(easel.language, "button-try-again"), &press)
}

pub(super) fn back(easel: Easel) -> Button {
    let press = easel.study.with(Act::Show);
    grey(say!(easel.language, "button-back-to-review"), &press)
}
