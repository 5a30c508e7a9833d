//! Autocomplete.

use super::{
    Language, Suggestion,
    markup::{cut, date},
    say,
    typed::{before_last_word, folded, in_notation},
    words,
};
use crate::{
    rules::{Game, Move, chinese::Boards},
    table::{Stage, Summary},
};

pub const MAX_SUGGESTIONS: usize = 25;
const MAX_LABEL: usize = 100;

/// The squares or holes of a move, however it is spelt.
fn stops(text: &str, game: &Game) -> Vec<String> {
    let text = text.to_lowercase();
    let has_letters = match game {
        Game::Checkers(game) => game.variant().is_lettered(),
        Game::Chinese(_) => true,
    };
    // No board with lettered columns has a column x, so there it only separates.
    let text = match game {
        Game::Checkers(_) => text.replace('x', " "),
        Game::Chinese(_) => text,
    };
    let mut stops = vec![String::new()];
    for c in text.chars() {
        let names_row = c.is_ascii_lowercase() && has_letters;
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

/// The legal moves that begin as `typed` does, or as it does before a half-typed "to".
pub fn moves(language: Language, game: &Game, typed: &str) -> Vec<Suggestion> {
    let found = moves_beginning(language, game, typed);
    match before_last_word(typed) {
        Some(before) if found.is_empty() => moves_beginning(language, game, before),
        _ => found,
    }
}

/// Exact matches come first, and then the rest by progress.
fn moves_beginning(language: Language, game: &Game, typed: &str) -> Vec<Suggestion> {
    let wanted = stops(&in_notation(typed.to_owned()), game);
    let mut found: Vec<_> = (game.legal_moves().into_iter())
        .filter_map(|legal| {
            let name = game.move_name(legal);
            let path = stops(&name, game);
            let ends = [path.first()?.clone(), path.last()?.clone()];
            let exact = [&path[..], &ends[..]]
                .into_iter()
                .filter_map(|path| begins(path, &wanted))
                .max()?;
            Some(((!exact, -game.gain(legal)), legal, name))
        })
        .collect();
    found.sort_by_key(|(rank, ..)| *rank);
    let suggest = |(_, legal, value)| Suggestion {
        label: cut(&label(language, game, legal), MAX_LABEL),
        value,
    };
    found
        .into_iter()
        .take(MAX_SUGGESTIONS)
        .map(suggest)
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

fn label(language: Language, game: &Game, legal: Move) -> String {
    let name = game.move_name(legal);
    match (game.gain(legal), game.captures(legal)) {
        (steps @ 1.., _) => say!(language, "suggest-nearer", move = name, count = steps),
        (_, taken @ 1..) => say!(language, "suggest-jump", move = name, count = taken),
        _ => name,
    }
}

pub fn boards(language: Language, boards: &Boards, typed: &str) -> Vec<Suggestion> {
    let typed = folded(typed);
    let fitting = boards.all().iter().filter(|board| {
        let names = [board.name(), &words::board(language, board.name())].map(folded);
        names.iter().any(|name| name.contains(&typed))
    });
    let suggestions = fitting
        .filter(|board| board.name().chars().count() <= MAX_LABEL)
        .map(|board| {
            let label = say!(
                language,
                "suggest-board",
                board = words::board(language, board.name()),
                shape = if board.is_solid() { "solid" } else { "flat" },
                holes = board.len(),
                most = board.player_counts().iter().max().unwrap_or(&2),
            );
            Suggestion {
                label: cut(&label, MAX_LABEL),
                value: board.name().to_owned(),
            }
        });
    suggestions.take(MAX_SUGGESTIONS).collect()
}

pub fn games<'a>(
    language: Language,
    games: impl IntoIterator<Item = &'a Summary>,
    typed: &str,
) -> Vec<Suggestion> {
    let typed = typed.trim().to_lowercase();
    let suggestions = games.into_iter().map(|game| {
        let name = |occupant| cut(&words::name(language, occupant, game.level), 20);
        let names: Vec<String> = game.occupants.iter().map(name).collect();
        let state = match game.result() {
            _ if game.stage == Stage::Playing => say!(language, "suggest-running"),
            "*" => say!(language, "suggest-over"),
            result => result.to_owned(),
        };
        let parts = [
            date(game.started).to_string(),
            say!(language, "game", game = game.discipline.name()),
            state,
            names.join(&say!(language, "suggest-versus")),
        ];
        Suggestion {
            label: cut(&parts.join(" · "), MAX_LABEL),
            value: game.id.to_string(),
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

    fn values(game: &Game, typed: &str) -> Vec<String> {
        moves(Language::default(), game, typed)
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
        for unfinished in ["c3 to", "c3 nach ", "c3 a", "c3 n", "с3 на"] {
            assert_eq!(values(&star(2), unfinished), values(&star(2), "c3"));
        }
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
