//! A game that is played in a thread, as the channel above it sees it.

use super::{Language, ending, markup, say, words};
use crate::table::{ChannelId, Table};

/// Discord takes 100 UTF-16 units, and a character may need two.
const LONGEST_NAME: usize = 100;

/// The name of the thread, in which Discord formats nothing.
pub fn name(language: Language, table: &Table) -> String {
    let names = (table.seats.iter())
        .map(|seat| words::name(language, &seat.occupant, table.terms.fixed_level()));
    let players = words::all_of(language, names);
    let name = match &table.pairing {
        Some(pairing) => say!(
            language,
            "thread-name-round",
            round = pairing.round,
            players = players
        ),
        None => say!(
            language,
            "thread-name",
            game = table.game.discipline().name(),
            players = players
        ),
    };
    let most = LONGEST_NAME
        - name
            .chars()
            .filter(|c| c.len_utf16() > 1)
            .count()
            .min(LONGEST_NAME / 2);
    markup::cut(&name, most)
}

/// The message that the thread hangs on: who plays there, and at last how it ended.
pub fn signpost(language: Language, table: &Table) -> String {
    let players = (0..table.seats.len()).map(|seat| words::occupant(language, table, seat));
    let players = words::all_of(language, players);
    let heading = match table.outcome() {
        None => say!(language, "thread-playing", players = players),
        Some(outcome) => say!(
            language,
            "thread-played",
            players = players,
            result = ending::of(language, table, outcome)
        ),
    };
    format!("{heading}\n-# {}", words::terms(language, table))
}

/// For someone who asks after a game in the channel that it has just left.
pub fn moved(language: Language, thread: ChannelId) -> String {
    say!(language, "thread-moved", thread = markup::channel(thread))
}

/// For a tournament's channel in which no thread can be made.
pub fn plea(language: Language) -> String {
    say!(language, "thread-plea")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Occupant, testing::*};

    #[test]
    fn six_long_names_make_a_name_that_discord_takes() {
        for letter in ["a", "😀"] {
            let mut table = Sitting::lobby(&[ANN, BOB], 6).table;
            let person = crate::table::Person {
                id: ANN,
                name: letter.repeat(32),
            };
            (table.seats.iter_mut())
                .for_each(|seat| seat.occupant = Occupant::Person(person.clone()));
            for language in Language::all() {
                let length = name(language, &table).encode_utf16().count();
                assert!((50..=100).contains(&length), "{length}");
            }
        }
    }
}
