//! How a game ended, who came where, and what that did to their ratings.

use super::{Language, say, variants, words};
use crate::{
    rules::Game,
    table::{Outcome, Table, Termination},
};

pub fn of(language: Language, table: &Table, outcome: &Outcome) -> String {
    match (outcome.places.as_deref(), outcome.termination) {
        (None, Termination::Aborted) => say!(language, "ending-aborted"),
        (None, _) if table.watched => say!(language, "ending-stopped"),
        (None, _) => say!(language, "ending-unfinished"),
        (Some(&[first, second]), termination) => {
            of_two(language, table, [first, second], termination)
        }
        (Some(places), termination) => of_many(language, table, places, termination),
    }
}

fn of_two(
    language: Language,
    table: &Table,
    [first, second]: [usize; 2],
    termination: Termination,
) -> String {
    let reason = match termination {
        _ if table.forfeiter().is_some() => "forfeit",
        Termination::Normal | Termination::Aborted | Termination::Abandoned => {
            on_the_board(&table.game)
        }
        other => other.name(),
    };
    if matches!(
        termination,
        Termination::FortyMoves | Termination::KingMoves
    ) {
        let count = variants::king_moves(&table.game);
        return say!(language, "ending-king-moves", count = count);
    } else if first == second {
        return say!(language, "ending-drawn", reason = reason);
    }
    let winner = usize::from(second < first);
    let [(who, player, side), (_, opponent, other)] =
        [winner, 1 - winner].map(|seat| words::named(language, table, seat));
    say!(
        language,
        "ending-won",
        who = who,
        side = side,
        player = player,
        reason = reason,
        opponent = opponent,
        other = other
    )
}

/// The `$reason` of a game of two that was played to its end.
fn on_the_board(game: &Game) -> &'static str {
    match game {
        Game::Checkers(game) if game.position().own() == 0 => "no-pieces",
        Game::Checkers(_) => "no-move",
        Game::Chinese(game) => {
            let is_shared = |&winner: &usize| {
                (game.goal(winner).iter()).any(|&hole| game.owner(hole) != Some(winner))
            };
            match game.finished().iter().any(is_shared) {
                true => "goal-shared",
                false => "goal-full",
            }
        }
    }
}

fn of_many(
    language: Language,
    table: &Table,
    places: &[usize],
    termination: Termination,
) -> String {
    let mut seats: Vec<usize> = (0..places.len()).collect();
    let mut lines = vec![headline(language, table, places, termination)];
    let unplaced = (seats.iter()).filter(|seat| table.settled_place(**seat).is_none());
    lines.extend(match (termination, unplaced.count()) {
        (Termination::NoProgress, _) => Some(say!(language, "ending-no-progress")),
        (Termination::Agreement, _) => winner(places).map(|_| say!(language, "ending-rest-agreed")),
        (_, 2..) => Some(say!(language, "ending-by-distance")),
        _ => None,
    });
    seats.sort_by_key(|seat| places[*seat]);
    lines.extend(seats.into_iter().map(|seat| {
        let (place, player) = (places[seat], words::player(language, table, seat));
        match words::departure(&table.seats[seat]) {
            Some(how) => say!(
                language,
                "ending-place-left",
                how = how,
                place = place,
                player = player
            ),
            None => say!(language, "ending-place", place = place, player = player),
        }
    }));
    lines.join("\n")
}

/// The seat that has first place to itself.
fn winner(places: &[usize]) -> Option<usize> {
    let mut first = (0..places.len()).filter(|seat| places[*seat] == 1);
    first.next().filter(|_| first.next().is_none())
}

/// Who has won among three or more, and how.
fn headline(
    language: Language,
    table: &Table,
    places: &[usize],
    termination: Termination,
) -> String {
    let Some(seat) = winner(places) else {
        return match termination {
            Termination::Agreement => say!(language, "ending-all-agreed"),
            _ => say!(language, "ending-first-shared"),
        };
    };
    let reason = match table.leavers_place() {
        _ if table.finishers().contains(&seat) && table.seats[seat].left.is_none() => "goal-full",
        ..=1 => "stayed",
        _ => "nearest",
    };
    let (who, player, side) = words::named(language, table, seat);
    say!(
        language,
        "ending-crowd-won",
        who = who,
        side = side,
        player = player,
        reason = reason
    )
}

pub fn rating_changes(language: Language, table: &Table, outcome: &Outcome) -> Option<String> {
    let changes = (outcome.ratings.iter().zip(0..table.seats.len())).map(|(change, seat)| {
        let (before, after) = (change.before, change.after);
        let player = words::occupant(language, table, seat);
        format!("{player} {before} → **{after}** ({:+})", after - before)
    });
    (!outcome.ratings.is_empty()).then(|| changes.collect::<Vec<_>>().join("  ·  "))
}
