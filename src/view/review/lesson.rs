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
pub fn why(easel: Easel, before: &Game, explanation: &Explanation, frame: usize) -> Message {
    let (language, Explanation { punishment, better }) = (easel.language, explanation);
    let (turning, last) = (punishment.len(), punishment.len() + better.len());
    let frame = frame.min(last);
    let (line, shown) = match frame.checked_sub(turning) {
        None => (punishment, frame + 1),
        Some(shown) => (better, shown),
    };
    let (game, end) = (played(before, &line[..shown]), played(before, line));
    let (_, first) = numbered(&end, before.plies());
    let mut moves = pdn::numbered(&end, before.plies()..end.plies());
    if let Some(latest) = moves[..shown].last_mut() {
        *latest = format!("**{latest}**");
    }
    let moves = moves.join("  ");
    let mut lines = vec![
        heading(language, before),
        match frame < turning {
            true => say!(language, "why-punishment", move = first),
            false => say!(language, "why-better", move = first),
        },
        say!(language, "why-line", moves = moves),
        upshot(language, before, line),
    ];
    lines.extend(line.get(shown).zip(game.turn()).map(|(&next, turn)| {
        let side = words::side(game.discipline(), turn);
        say!(language, "why-arrow", side = side, move = game.move_name(next))
    }));

    let go = |label, to: usize, style| {
        Button::new(label, &easel.study.with(Act::Why(to)), style).unless(to == frame)
    };
    let (previous, next) = (frame.saturating_sub(1), last.min(frame + 1));
    let steps = vec![
        go(say!(language, "button-previous"), previous, Style::Primary),
        go(say!(language, "button-next"), next, Style::Primary),
        match frame < turning {
            true => go(
                say!(language, "button-better-line"),
                turning,
                Style::Success,
            ),
            false => go(say!(language, "button-punishment"), 0, Style::Secondary),
        },
    ];
    let ways = [try_again(easel)].into_iter().chain(easel.flip(&game));
    let rows = vec![steps, ways.chain([back(easel)]).collect()];
    let scene = easel.scene(&game, line.get(shown).copied());
    easel.page(&game, &lines, scene, rows)
}

/// What a line comes to for the player who starts it.
fn upshot(language: Language, before: &Game, line: &[Move]) -> String {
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
    let side = words::side(game.discipline(), game.mover(before.plies()));
    match (game.places(), game.kind()) {
        (Some(places), _) => placings(language, &game, &places),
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

/// Asks for a better move than `mistake`, with how the last try went.
pub fn retry(
    easel: Easel,
    before: &Game,
    mistake: &Mistake,
    tried: Option<(Move, Attempt)>,
) -> Message {
    let (language, side) = (
        easel.language,
        words::side(before.discipline(), mistake.player),
    );
    let [made, better] = [mistake.played, mistake.better].map(|it| before.move_name(it));
    let mut lines = vec![heading(language, before)];
    lines.extend(tried.map(|(tried, attempt)| {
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
    let why = grey(say!(language, "button-why"), &easel.study.with(Act::Why(0)));
    if let Some((found, Attempt::Best | Attempt::Sound)) = tried {
        let game = played(before, &[found]);
        let ways = [why, try_again(easel)].into_iter().chain(easel.flip(&game));
        let rows = vec![ways.chain([back(easel)]).collect()];
        return easel.page(&game, &lines, easel.scene(&game, None), rows);
    }
    lines.push(say!(language, "retry-task", side = side, move = made));
    lines.extend(easel.guidance(before));
    let ways = [why].into_iter().chain(easel.flip(before));
    let rows = easel.keypad(before, ways.chain([back(easel)]));
    easel.page(before, &lines, easel.scene(before, None), rows)
}

fn try_again(easel: Easel) -> Button {
    let press = easel.study.with(Act::Choose(Choosing::default()));
    grey(say!(easel.language, "button-try-again"), &press)
}

fn back(easel: Easel) -> Button {
    let press = easel.study.with(Act::Show);
    grey(say!(easel.language, "button-back-to-review"), &press)
}
