//! Autocomplete.

use super::{Suggestion, words};
use crate::{
    rules::{Game, Move, chinese::Boards},
    table::Table,
};

pub const MAX_SUGGESTIONS: usize = 25;
const MAX_LABEL: usize = 100;

/// The squares or holes of a move, however it is spelt.
fn stops(text: &str, position: &Game) -> Vec<String> {
    let text = text.to_lowercase().replace(" to ", " ");
    let mut stops = vec![String::new()];
    for c in text.chars() {
        let names_row = c.is_ascii_lowercase() && matches!(position, Game::Chinese(_));
        if !c.is_ascii_digit() {
            stops.push(String::new());
        }
        if let Some(last) = stops.last_mut().filter(|_| names_row || c.is_ascii_digit()) {
            last.push(c);
        }
    }
    stops.retain(|stop| !stop.is_empty());
    stops
}

/// The legal moves that begin as `typed` does: exact matches first, and then by progress.
pub fn moves(position: &Game, typed: &str) -> Vec<Suggestion> {
    let wanted = stops(typed, position);
    let mut found: Vec<_> = (position.legal_moves().into_iter())
        .filter_map(|legal| {
            let name = position.move_name(legal);
            let path = stops(&name, position);
            let ends = [path.first()?.clone(), path.last()?.clone()];
            let exact = [&path[..], &ends[..]]
                .into_iter()
                .filter_map(|path| begins(path, &wanted))
                .max()?;
            let (gain, note) = progress(position, legal);
            Some((
                (!exact, -gain),
                Suggestion {
                    label: format!("{name}{note}"),
                    value: name,
                },
            ))
        })
        .collect();
    found.sort_by_key(|(rank, _)| *rank);
    found
        .into_iter()
        .map(|(_, suggestion)| suggestion)
        .take(MAX_SUGGESTIONS)
        .collect()
}

/// Whether the last of `wanted` is whole, if `path` begins with them.
fn begins(path: &[String], wanted: &[String]) -> Option<bool> {
    let Some((last, whole)) = wanted.split_last() else {
        return Some(true);
    };
    let next = path.strip_prefix(whole)?.first()?;
    next.starts_with(last).then_some(next == last)
}

fn progress(position: &Game, legal: Move) -> (i32, String) {
    match (position, legal) {
        (Game::Chinese(game), Move::Chinese(legal)) => match game.gain(legal) {
            gain @ 1.. => (gain, format!("  ({} nearer)", words::counted(gain, "step"))),
            gain => (gain, String::new()),
        },
        (_, Move::Checkers(jump)) if jump.is_jump() => {
            (0, format!("  (takes {})", jump.captured().len()))
        }
        _ => (0, String::new()),
    }
}

pub fn boards(boards: &Boards, typed: &str) -> Vec<Suggestion> {
    let typed = typed.trim().to_lowercase();
    let fitting = boards
        .all()
        .iter()
        .filter(|board| board.name().to_lowercase().contains(&typed));
    let suggestions = fitting
        .filter(|board| board.name().chars().count() <= MAX_LABEL)
        .map(|board| {
            let players = if board.player_counts().len() > 1 {
                "2 to 6"
            } else {
                "2"
            };
            let shape = if board.is_solid() { "solid" } else { "flat" };
            let label = format!(
                "{}  ({shape}, {} holes, {players} players)",
                board.name(),
                board.len()
            );
            Suggestion {
                label: words::cut(&label, MAX_LABEL),
                value: board.name().to_owned(),
            }
        });
    suggestions.take(MAX_SUGGESTIONS).collect()
}

pub fn games<'a>(tables: impl IntoIterator<Item = &'a Table>, typed: &str) -> Vec<Suggestion> {
    let typed = typed.trim().to_lowercase();
    let suggestions = tables.into_iter().map(|table| {
        let names: Vec<String> = (0..table.seats.len())
            .map(|seat| words::cut(&words::name(table, seat), 20))
            .collect();
        let state = match table.result() {
            _ if table.is_playing() => "running",
            "*" => "over",
            result => result,
        };
        let game = words::game_name(table.game.kind());
        let label = format!(
            "{} · {game} · {state} · {}",
            words::date(table.started),
            names.join(" v ")
        );
        Suggestion {
            label: words::cut(&label, MAX_LABEL),
            value: table.id.to_string(),
        }
    });
    let fits = |suggestion: &Suggestion| {
        suggestion.value.starts_with(&typed) || suggestion.label.to_lowercase().contains(&typed)
    };
    suggestions.filter(fits).take(MAX_SUGGESTIONS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::testing::*;

    fn values(position: &Game, typed: &str) -> Vec<String> {
        moves(position, typed)
            .into_iter()
            .map(|suggestion| suggestion.value)
            .collect()
    }

    #[test]
    fn moves_are_found_however_their_beginning_is_typed() {
        assert_eq!(values(&checkers_start(), "").len(), 7);
        assert_eq!(values(&checkers_start(), "11 to 1"), ["11-15", "11-16"]);
        assert_eq!(values(&set_up("B:W14,23,29:B9"), "9-27"), ["9x18x27"]);
        assert_eq!(values(&star(2), "C3e7"), ["c3-e7"]);
        assert_eq!(values(&star(2), "♟ 99"), Vec::<String>::new());
    }

    #[test]
    fn a_whole_square_comes_before_those_that_it_begins() {
        assert_eq!(
            values(&set_up("B:W32:B1,10"), "1"),
            ["1-5", "1-6", "10-14", "10-15"]
        );
    }
}
