//! The games of one channel or server, to choose from.

use std::sync::Arc;

use super::{
    Button, Language, MAX_ROWS, MAX_TEXT, Message, Plain, Press, ROW_WIDTH, Style, keypad::Leaf,
    markup, say, words,
};
use crate::table::{MessageId, Table};

const GAMES_A_PAGE: usize = 8;

/// A numbered line for each table, and a button that shows its board.
pub fn directory(language: Language, tables: &[&Table]) -> Message {
    let numbered = Vec::from_iter((1..=MAX_ROWS * ROW_WIDTH).zip(tables.iter().copied()));
    let text = fitting(&[usize::MAX, 2, 1], |names| {
        let lines = (numbered.iter())
            .map(|(number, table)| format!("\n`{number}` {}", line(language, table, names)));
        say!(language, "directory") + &String::from_iter(lines)
    });
    let button = |(number, table): &(usize, &Table)| {
        let label = say!(language, "button-game", number = *number);
        Button::new(label, &Plain::Show.on(table.id), Style::Secondary)
    };
    (numbered.chunks(ROW_WIDTH)).fold(Message::new(text), |message, row| {
        message.row(row.iter().map(button))
    })
}

/// A page of a server's open challenges and running games. `whole` is false if it is not known which channels the
/// asker can see, so that only their own is listed.
pub fn everyones_games(
    language: Language,
    games: &[(Arc<Table>, Option<MessageId>)],
    page: usize,
    whole: bool,
) -> Message {
    let games = Leaf::of(games, page, GAMES_A_PAGE);
    let text = fitting(&[2, 1], |names| {
        let mut lines = vec![match games.items {
            [] => say!(language, "everyones-games-none"),
            _ => say!(language, "everyones-games"),
        }];
        for (table, message) in games.items {
            let (game, link) = (
                line(language, table, names),
                markup::link(table.guild, table.channel, *message),
            );
            lines.push(match table.is_pending() {
                true => say!(language, "everyones-games-open", game = game, link = link),
                false => say!(
                    language,
                    "everyones-games-running",
                    game = game,
                    link = link
                ),
            });
        }
        lines.extend((!whole).then(|| say!(language, "everyones-games-partial")));
        lines.join("\n")
    });
    Message::new(text).row(games.buttons(language, |page| Press::EveryonesGames { page }))
}

/// The first `text` that fits, given how many of each game's players to name. The last resort is `None`, for [`line`].
fn fitting(names: &[usize], text: impl Fn(Option<usize>) -> String) -> String {
    let mut texts = names.iter().map(|names| text(Some(*names)));
    let fitting = texts.find(|text| text.encode_utf16().count() <= MAX_TEXT);
    fitting.unwrap_or_else(|| text(None))
}

/// The first `most` of `all`, and how many more there are.
pub(super) fn at_most(language: Language, all: Vec<String>, most: usize) -> String {
    match all.split_at_checked(most) {
        Some((named, rest @ [_, ..])) => say!(
            language,
            "list-and-more",
            items = words::series(language, named),
            count = rest.len()
        ),
        _ => words::all_of(language, all),
    }
}

/// The game and at most `names` of its players, people first. With `None`, just the first of them.
fn line(language: Language, table: &Table, names: Option<usize>) -> String {
    let mut seats = Vec::from_iter(0..table.seats.len());
    seats.sort_by_key(|seat| table.seats[*seat].user().is_none());
    let mut all: Vec<_> = (seats.into_iter())
        .map(|seat| words::occupant(language, table, seat))
        .collect();
    all.dedup();
    let Some(names) = names else {
        return all.swap_remove(0);
    };
    let players = at_most(language, all, names);
    let game = table.game.discipline().name();
    match table.is_pending() {
        true => say!(
            language,
            "directory-waiting",
            game = game,
            players = players
        ),
        false => say!(language, "directory-game", game = game, players = players),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        table::{Action, Invitation, UserId, testing::*},
        view::tests::assert_fits,
    };

    #[test]
    fn a_channel_full_of_crowded_games_fits_with_a_player_named_for_each() {
        let user = |number| UserId(u64::MAX - number);
        for seated in [2, 5, 6] {
            let mut proposal = proposal(Invitation::Lobby(None), star(6));
            proposal.creator = person(user(0));
            let mut game = Sitting::open(proposal);
            (1..seated).for_each(|number| drop(game.act(user(number), Action::Join).unwrap()));
            for language in Language::all() {
                let message = directory(language, &[&game.table; 25]);
                assert_fits(&message);
                assert_eq!(message.text.matches(&user(0).to_string()).count(), 25);
                assert_eq!(message.rows.concat().len(), 25);
                let mut far = game.table.clone();
                (far.guild.0, far.channel.0) = (u64::MAX, u64::MAX);
                let games = vec![(Arc::new(far), Some(MessageId(u64::MAX))); 25];
                assert_fits(&everyones_games(language, &games, 1, false));
            }
        }
    }
}
