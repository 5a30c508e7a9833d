//! The text above a board: who plays, what was played, and whose turn it is.

use super::{
    Language, Remark, choices, coaching, ending, markup, opening, say, variants,
    words::{self, occupant},
};
use crate::{
    rules::{Claim, Game, chinese::Hole},
    table::{Lapse, Outcome, Question, SECOND, Table},
};

/// The no-progress rule is announced when this few moves are left.
const STALL_WARNING: usize = 12;

pub fn of(
    language: Language,
    table: &Table,
    picked: Option<Hole>,
    remark: Option<&Remark>,
) -> String {
    let mut lines = Vec::from_iter(table.pairing.as_ref().map(|pairing| {
        say!(
            language,
            "paired-heading",
            event = words::event(language, table, pairing),
            round = pairing.round
        )
    }));
    lines.push(format!("-# {}", words::terms(language, table)));
    if table.is_playing() || table.seats.len() == 2 {
        lines.push(line_up(language, table));
    }
    let starting = is_starting(table);
    if starting {
        lines.extend(variants::rules_line(language, &table.game));
        lines.extend(coaching::auto_strength(language, table));
        lines.extend(words::head_to_head(language, table));
    }
    if starting || !table.is_playing() {
        lines.extend(words::daily_limit(language, table));
    }
    lines.extend(opening::name(language, &table.game, table.terms.tournament));
    lines.extend(ballot(language, table));
    lines.extend(last_moves(language, table));
    lines.extend(remark.map(|remark| remark.text(language)));
    match (table.outcome(), table.turn()) {
        (Some(outcome), _) => {
            lines.push(ending::of(language, table, outcome));
            lines.extend(ending::rating_changes(language, table, outcome));
            lines.extend(coaching::rating_change(language, outcome));
            lines.extend(in_the_tournament(language, table, outcome));
        }
        (None, Some(turn)) => {
            lines.extend(coaching::outlook(language, table));
            lines.extend(hints(language, table));
            lines.extend(stall(language, &table.game));
            lines.extend(claim(language, table));
            lines.extend(lapse(language, table));
            lines.extend(question(language, table));
            lines.extend((!table.waits_for_undo()).then(|| whose_turn(language, table, turn)));
            lines.extend((table.mover()).and(variants::most_pieces(language, &table.game)));
            lines.extend(first_move(language, table));
            lines.extend(guidance(language, table, turn, picked));
            lines.extend(long_way(language, table).filter(|_| picked.is_none()));
        }
        (None, None) => {}
    }
    lines.join("\n")
}

/// Whether someone has yet to make their first move.
pub(super) fn is_starting(table: &Table) -> bool {
    table.is_playing() && (0..table.seats.len()).any(|seat| !table.has_moved(seat))
}

/// What follows from the end of a tournament's game.
fn in_the_tournament(language: Language, table: &Table, outcome: &Outcome) -> Vec<String> {
    let Some(channel) = table.thread_under.filter(|_| table.pairing.is_some()) else {
        return Vec::new();
    };
    let drawn = (outcome.places.is_none()).then(|| say!(language, "paired-unfinished"));
    let next = say!(language, "paired-next", channel = markup::channel(channel));
    drawn.into_iter().chain([next]).collect()
}

fn line_up(language: Language, table: &Table) -> String {
    let player = |seat| {
        let player = words::player(language, table, seat);
        match time_on_clock(table, seat) {
            Some(time) => say!(language, "line-up-clock", player = player, time = time),
            None => player,
        }
    };
    if table.seats.len() == 2 {
        return say!(
            language,
            "line-up-pair",
            first = player(0),
            second = player(1)
        );
    }
    let entry = |seat: usize| {
        let (player, how) = (player(seat), words::departure(&table.seats[seat]));
        match (table.settled_place(seat), how) {
            (Some(place), Some(how)) => say!(
                language,
                "line-up-left",
                player = player,
                how = how,
                place = place
            ),
            (Some(place), None) => {
                say!(language, "line-up-finished", player = player, place = place)
            }
            (None, _) => player,
        }
    };
    let entries: Vec<_> = (0..table.seats.len()).map(entry).collect();
    entries.join("  ·  ")
}

/// On a clock for the whole game, what a player had left when their last turn ended, as `2:05`.
fn time_on_clock(table: &Table, seat: usize) -> Option<String> {
    let clock = table.terms.clock;
    let is_timed = table.seats.len() == 2 || table.settled_place(seat).is_none();
    (clock.increment().is_some() && is_timed).then(|| {
        let seconds = table.seats[seat].time.unwrap_or(clock.time()) / SECOND;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    })
}

/// What a fast clock does at the start.
pub(super) fn first_move(language: Language, table: &Table) -> Option<String> {
    table
        .mover()
        .filter(|_| table.is_first_move_on_fast_clock())?;
    Some(match table.pairing {
        Some(_) => say!(language, "first-move-paired"),
        None => say!(language, "first-move"),
    })
}

/// The moves that were drawn by lot, until each side has had a board that names them.
pub(super) fn ballot(language: Language, table: &Table) -> Option<String> {
    let drawn = table.ballot_plies;
    (drawn > 0 && !table.is_taken_up() && table.game.plies() < drawn + table.seats.len()).then(
        || {
            let moves = Vec::from_iter(table.game.move_names().into_iter().take(drawn));
            say!(language, "played-ballot", moves = moves.join(" "))
        },
    )
}

/// The last move and, where bots answer at once, those since the mover's own.
fn last_moves(language: Language, table: &Table) -> Option<String> {
    let (game, plies) = (&table.game, table.game.plies());
    let shown = if table.has_bots() && !table.watched {
        table.seats.len()
    } else {
        1
    };
    let moves = game.moves();
    let told = (plies.saturating_sub(shown).max(table.ballot_plies)..plies).map(|ply| {
        let mover = words::named(language, table, game.mover(ply));
        words::played(
            language,
            mover,
            &game.move_name(moves[ply]),
            game.captures(moves[ply]),
        )
    });
    Some(told.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}

fn whose_turn(language: Language, table: &Table, turn: usize) -> String {
    let (who, player, side) = words::named(language, table, turn);
    if table.bot_to_move() {
        let badge = words::badge(table.game.discipline(), turn);
        return say!(
            language,
            "turn-bot",
            badge = badge,
            who = who,
            player = player,
            side = side
        );
    }
    let player = words::player(language, table, turn);
    let when = markup::relative(table.deadline());
    match table.game.must_jump() {
        true => say!(
            language,
            "turn-must-jump",
            player = player,
            side = side,
            when = when
        ),
        false => say!(
            language,
            "turn-person",
            player = player,
            side = side,
            when = when
        ),
    }
}

/// What to tap, for someone who has read nothing.
fn guidance(
    language: Language,
    table: &Table,
    turn: usize,
    picked: Option<Hole>,
) -> Option<String> {
    table.mover()?;
    let is_new = table.moves_by(turn) < 2;
    match (&table.game, picked) {
        (Game::Checkers(game), _) => {
            let squares = variants::Notation::of(game.variant()).squares;
            is_new.then(|| say!(language, "guide-checkers", squares = squares))
        }
        (Game::Chinese(_), None) => is_new.then(|| say!(language, "guide-peg")),
        (Game::Chinese(game), Some(peg)) => Some(say!(
            language,
            "guide-hole",
            peg = game.board().hole_name(peg)
        )),
    }
}

/// What a green peg's button means, when the mover first has one.
fn long_way(language: Language, table: &Table) -> Option<String> {
    table.mover()?;
    match &table.game {
        Game::Checkers(_) => None,
        Game::Chinese(game) => {
            choices::is_first_long_way(game).then(|| say!(language, "guide-long-way"))
        }
    }
}

/// Who has taken a hint, where there is someone else to tell.
pub(super) fn hints(language: Language, table: &Table) -> impl Iterator<Item = String> {
    let hinted =
        (0..table.seats.len()).filter(|seat| table.seats[*seat].hinted && table.people().len() > 1);
    hinted.map(move |seat| {
        let player = occupant(language, table, seat);
        match table.unrated() {
            None => say!(language, "hint-taken-rated", player = player),
            Some(_) => say!(language, "hint-taken", player = player),
        }
    })
}

pub(super) fn stall(language: Language, game: &Game) -> Option<String> {
    let left = game.moves_until_stall()?;
    (left <= STALL_WARNING).then(|| say!(language, "stall-warning", count = left))
}

/// The draw that would be granted for the asking.
pub(super) fn claim(language: Language, table: &Table) -> Option<String> {
    let granted = table.terms.tournament || table.has_bots() && !table.watched;
    // Somebody who is practising a win is not to be tempted.
    let granted = granted && table.terms.ending().is_none();
    Some(match table.game.claim().filter(|_| granted)? {
        Claim::Repetition => say!(language, "claim-repetition"),
        Claim::KingMoves => say!(
            language,
            "claim-king-moves",
            count = variants::king_moves(&table.game)
        ),
    })
}

pub(super) fn question(language: Language, table: &Table) -> Option<String> {
    let (question, offer) = table.question()?;
    let name = |seat| occupant(language, table, seat);
    let (side, player) = (
        words::side(table.game.discipline(), offer.by),
        name(offer.by),
    );
    let others = words::all_of(language, table.undecided(offer).into_iter().map(name));
    Some(match question {
        Question::Draw if table.is_one_device() => {
            say!(language, "offer-draw-one-device", side = side)
        }
        Question::Draw => say!(language, "offer-draw", player = player, others = others),
        Question::Undo => say!(language, "offer-undo", player = player, others = others),
    })
}

pub(super) fn lapse(language: Language, table: &Table) -> Option<String> {
    let Lapse { question, by } = table.lapsed?;
    let (who, player, side) = words::named(language, table, by);
    Some(say!(
        language,
        "offer-lapsed",
        who = who,
        player = player,
        side = side,
        question = question.name()
    ))
}
