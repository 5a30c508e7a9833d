//! The list of the games in a file, to pick one from.

use super::{LONGEST_TAG, shown_name, tag, tagged_name};
use crate::{
    rules::{
        Discipline, MoveError, checkers, chinese,
        pdn::{GameError, Record},
    },
    table::TableId,
    view::{
        Button, Language, Message, Press, ROW_WIDTH, ReviewSource, Style, cause,
        keypad::Leaf,
        markup::{cut, plain},
        say,
        scene::Spin,
    },
};

const GAMES_A_PAGE: usize = 10;
/// How many pages the buttons of a long list leap over.
const LEAP: usize = 10;
const LONGEST_RESULT: usize = 8;
const LONGEST_CAUSE: usize = 70;

/// What the list tells of one game. A file of 1 MB can hold 170,000, so it keeps no more than it shows.
#[derive(Clone, Debug)]
pub enum Entry {
    Readable {
        discipline: Discipline,
        plies: u32,
        /// The first two names, the result and the event, a line each: one allocation where four would be.
        tags: Box<str>,
    },
    Unreadable(Box<GameError>),
}

pub fn entry(game: &Result<Record, GameError>) -> Entry {
    match game {
        Ok(record) => {
            let [first, second] = [0, 1].map(|player| tagged_name(record, player));
            let tags = [
                first,
                second,
                cut(&record.result, LONGEST_RESULT),
                tag(record, "Event"),
            ];
            Entry::Readable {
                discipline: record.game.discipline(),
                plies: record.game.plies() as u32,
                tags: tags.join("\n").into(),
            }
        }
        Err(cause) => Entry::Unreadable(Box::new(cause.clone())),
    }
}

impl Entry {
    /// The memory that it takes, with all that it points to.
    pub fn bytes(&self) -> usize {
        let held = match self {
            Self::Readable { tags, .. } => tags.len(),
            Self::Unreadable(cause) => size_of::<GameError>() + quoted_bytes(cause),
        };
        size_of::<Self>() + held
    }

    fn line(&self, language: Language) -> String {
        match self {
            Self::Readable {
                discipline,
                plies,
                tags,
            } => {
                let mut tags = tags.split('\n');
                let [first, second, result, event] =
                    [(); 4].map(|()| tags.next().unwrap_or_default());
                let line = say!(
                    language,
                    "contents-game",
                    first = shown_name(language, *discipline, 0, first),
                    second = shown_name(language, *discipline, 1, second),
                    count = plies,
                    result = plain(result, LONGEST_RESULT),
                );
                match event {
                    "" => line,
                    event => format!("{line} ({})", plain(event, LONGEST_TAG)),
                }
            }
            Self::Unreadable(cause) => {
                let cause = plain(&cause::clause(language, &**cause), LONGEST_CAUSE);
                say!(language, "contents-unreadable", cause = cause)
            }
        }
    }
}

/// The text and the lists that an error points to, but for a few bytes.
fn quoted_bytes(error: &GameError) -> usize {
    match error {
        GameError::Move { written, cause, .. } | GameError::FirstMove { written, cause, .. } => {
            written.len() + listed_bytes(cause)
        }
        GameError::UnknownBoard(name) | GameError::ChangedBoard(name) => name.len(),
        _ => 0,
    }
}

fn listed_bytes(cause: &MoveError) -> usize {
    use checkers::MoveFault::{Ambiguous, JumpGoesOn, ManTakesKing, MustJump, Outranked};
    use chinese::MoveError::{OutOfReach, Taken};
    match cause {
        MoveError::Checkers(checkers::MoveError {
            fault:
                MustJump(moves)
                | JumpGoesOn(moves)
                | Outranked(_, moves)
                | ManTakesKing(moves)
                | Ambiguous(moves),
            ..
        }) => size_of_val(&moves[..]),
        MoveError::Chinese(Taken { reach, .. } | OutOfReach { reach, .. }) => (reach.iter())
            .map(|hole| size_of::<String>() + hole.len())
            .sum(),
        MoveError::Checkers(_) | MoveError::Chinese(_) | MoveError::OtherGame => 0,
    }
}

pub fn contents(language: Language, file: TableId, entries: &[Entry], page: usize) -> Message {
    let leaf = Leaf::of(entries, page, GAMES_A_PAGE);
    let mut lines = vec![say!(language, "contents", count = entries.len())];
    let mut choices = Vec::new();
    for (index, entry) in (leaf.skipped..).zip(leaf.items) {
        lines.push(format!("`{}` {}", index + 1, entry.line(language)));
        let open = Press::Review {
            source: ReviewSource::Given(file, index),
            ply: 0,
            spin: Spin::default(),
        };
        let label = say!(language, "button-game", number = index + 1);
        let unreadable = matches!(entry, Entry::Unreadable(_));
        choices.push(Button::new(label, &open, Style::Primary).unless(unreadable));
    }
    let turn_to = |page| Press::Contents { file, page };
    let mut paging = leaf.buttons(language, turn_to);
    let (page, games) = (leaf.skipped / GAMES_A_PAGE, LEAP * GAMES_A_PAGE);
    if entries.len() > games {
        let leaps = [
            (
                say!(language, "button-leap-back", count = games),
                page.saturating_sub(LEAP),
            ),
            (say!(language, "button-leap-on", count = games), page + LEAP),
        ];
        paging.extend(
            leaps.map(|(label, page)| Button::new(label, &turn_to(page), Style::Secondary)),
        );
    }
    choices
        .chunks(ROW_WIDTH)
        .map(<[Button]>::to_vec)
        .chain([paging])
        .fold(Message::new(lines.join("\n")), Message::row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::pdn, view::tests::assert_fits};

    fn entries(text: &str) -> Vec<Entry> {
        let boards = chinese::Boards::built_in();
        pdn::read(text, &boards, None)
            .map(|game| entry(&game))
            .collect()
    }

    #[test]
    fn a_game_is_listed_by_its_tags_as_plain_text() {
        let listed =
            entries("[Black \"@a\\u{a}b\"] [Event \"*Open*\"] 1. 9-13 1-0\n[FEN \"B:W:B\"] *");
        let message = contents(Language::default(), TableId::from_random(1), &listed, 0);
        assert_eq!(
            message.text.lines().collect::<Vec<_>>(),
            [
                "I found 2 games. Which one?",
                r"`1` \@a b v White, 1 turn, 1-0 (\*Open\*)",
                r"`2` cannot be read: the set-up is wrong\: the FEN has no pieces",
            ]
        );
        assert!(!message.rows[0][0].disabled && message.rows[0][1].disabled);
    }

    #[test]
    fn long_tags_make_neither_a_large_entry_nor_a_long_page() {
        let tag = |name| format!("[{name} \"{}\"]", "*".repeat(4000));
        let game = ["Black", "White", "Event", "Result"].map(tag).concat() + " 1. 9-13 *\n";
        let listed = entries(&game.repeat(GAMES_A_PAGE));
        assert!(listed[0].bytes() < 128 && entries("1. 9-13 *")[0].bytes() < 32);
        for language in Language::all() {
            assert_fits(&contents(language, TableId::from_random(1), &listed, 0));
        }
    }
}
