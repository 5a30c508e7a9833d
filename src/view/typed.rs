//! What people type, in any of the languages: a server's readers need not share one.

use std::sync::{Arc, LazyLock};

use super::{Language, words};
use crate::rules::{
    checkers::latin,
    chinese::{Board, Boards},
};

/// Every language's words for "from" and "to".
static WORDS: LazyLock<Vec<&str>> =
    LazyLock::new(|| Language::all().flat_map(Language::move_words).collect());

/// A typed move as the rules read it: without its words for "from" and "to", and in Latin letters.
pub fn in_notation(typed: String) -> String {
    let has_letters = !typed.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let may_have_word = |c: char| c == ' ' || (!has_letters && c.is_alphabetic() && c != 'x');
    // A move as it is suggested is left as it is.
    if typed.is_ascii() && !typed.contains(may_have_word) {
        return typed;
    }
    let typed = typed.to_lowercase();
    let (mut rest, mut notation) = (typed.as_str(), String::new());
    while let Some(start) = rest.find(char::is_alphabetic) {
        let after = rest[start..].trim_start_matches(char::is_alphabetic);
        let word = &rest[start..rest.len() - after.len()];
        notation += &rest[..start];
        // Among lettered squares `a1`, `a-b4` and `de4` are notation, so there a word needs a space after it.
        if WORDS.contains(&word) && (!has_letters || after.starts_with(char::is_whitespace)) {
            notation.push(' ');
        } else {
            notation.extend(word.chars().map(latin));
        }
        rest = after;
    }
    notation + rest
}

/// What stands before a word for "from" or "to" that is still being typed.
pub fn before_last_word(typed: &str) -> Option<&str> {
    let typed = typed.trim_end();
    let before = typed.trim_end_matches(char::is_alphabetic);
    let begun = typed[before.len()..].to_lowercase();
    (!begun.is_empty() && WORDS.iter().any(|word| word.starts_with(&begun))).then_some(before)
}

/// The board of that name, or else the one that a language calls so.
pub fn board(boards: &Boards, typed: &str) -> Option<Arc<Board>> {
    boards.get(typed).or_else(|| {
        let typed = folded(typed);
        let is_called = |board: &&Arc<Board>| {
            Language::all().any(|language| folded(&words::board(language, board.name())) == typed)
        };
        boards.all().iter().find(is_called).cloned()
    })
}

/// A name as it is compared: its letters and digits, in lower case and without the accents that are often left out.
pub fn folded(name: &str) -> String {
    let bare = |letter| match letter {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'ё' => 'е',
        other => other,
    };
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).map(bare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{
            Game,
            checkers::{self, Position, Variant},
        },
        table::testing::*,
        view::suggest,
    };

    fn starts() -> impl Iterator<Item = Game> {
        let start = |variant| Game::Checkers(checkers::Game::new(Position::start(variant)));
        let mut opened = star(2);
        ["c3-e7", "o1-m5"]
            .iter()
            .for_each(|it| opened.play_typed(it).unwrap());
        (Variant::ALL.map(start).into_iter()).chain([opened, on_board("sphere", 2)])
    }

    fn played(game: &Game, typed: &str) -> Option<String> {
        let mut game = game.clone();
        game.play_typed(&in_notation(typed.to_owned())).ok()?;
        game.move_names().pop()
    }

    #[test]
    fn every_move_is_read_and_suggested_with_the_words_of_every_language() {
        for game in starts() {
            for name in game.legal_moves().into_iter().map(|it| game.move_name(it)) {
                let (from, to) = name.split_once('-').unwrap();
                for word in Language::all().flat_map(Language::move_words) {
                    let typed = format!("{word} {from} {word} {to}");
                    assert_eq!(played(&game, &typed), played(&game, &name), "{typed}");
                    let typed = format!("{from} {word} {to}").to_uppercase();
                    assert_eq!(played(&game, &typed), played(&game, &name), "{typed}");
                    let suggested = suggest::moves(Language::default(), &game, &typed);
                    assert_eq!(suggested[0].value, name, "{typed}");
                }
                assert!(played(&game, &name).is_some());
            }
        }
    }

    #[test]
    fn a_word_is_never_taken_from_a_square() {
        for (typed, notation) in [
            ("a1 a a3", "a1   a3"),
            ("de a1 para c3", "  a1   c3"),
            ("a1a3", "a1a3"),
            ("a-b4", "a-b4"),
            ("de4", "de4"),
            ("11a15", "11 15"),
            ("11на15", "11 15"),
            ("с с3 на В4", "  c3   b4"),
            ("О1 М5 Н2 К3 р1х", "o1 m5 h2 k3 p1x"),
            ("9x18x27", "9x18x27"),
        ] {
            assert_eq!(in_notation(typed.to_owned()), notation);
        }
    }

    #[test]
    fn a_board_is_found_and_suggested_by_its_name_in_every_language() {
        let boards = Boards::built_in();
        for language in Language::all() {
            for name in boards.all().iter().map(|board| board.name()) {
                let typed = words::board(language, name).to_uppercase();
                assert_eq!(board(&boards, &typed).unwrap().name(), name, "{typed}");
                let suggested = suggest::boards(language, &boards, &typed);
                assert!(suggested.iter().any(|it| it.value == name), "{typed}");
            }
        }
        assert!(board(&boards, "").is_none());
        assert_eq!(folded(" Petite-Étoile "), folded("petite etoile"));
    }
}
