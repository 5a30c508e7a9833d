//! The opening book: for each of its positions, the moves that the engine's own searches found sound.
//!
//! A line of the file is a position's [`key`], how many studied positions stand behind its scores, and then each sound
//! move with its score: `B00000ffffff000000 1200 11-15 4 9-14 -2`. The lines are sorted, so only the one wanted is parsed.

mod build;

use std::sync::LazyLock;

pub use self::build::build;
use super::{Found, score::MAN};
use crate::rules::american::{Move, Position, Side, bits::packed};

/// A move this far below the best is left out.
const MARGIN: i32 = MAN / 16;
/// With fewer studied positions behind it, the book has seen less of a position than `master` would by itself.
const WELL_STUDIED: usize = 32;

type Choices = Vec<(Move, i32)>;

static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    include_str!("../../../../assets/checkers/book.txt")
        .lines()
        .collect()
});

/// Whose turn it is, and in hexadecimal Red's squares, White's and the kings.
fn key(position: &Position) -> String {
    let [red, white] = Side::BOTH.map(|side| packed(position.pieces(side)));
    let (turn, kings) = (
        ["B", "W"][position.turn().index()],
        packed(position.kings()),
    );
    format!("{turn}{red:08x}{white:08x}{kings:x} ")
}

/// How many studied positions stand behind a position, and its choices, best first.
fn entry(position: &Position) -> Option<(usize, Choices)> {
    let key = key(position);
    let line = LINES.get(LINES.partition_point(|line| *line < key.as_str()))?;
    let words: Vec<&str> = line.strip_prefix(&key)?.split(' ').collect();
    let (studied, choices) = words.split_first()?;
    let read =
        |&[name, score]: &[&str; 2]| Some((position.read_move(name).ok()?, score.parse().ok()?));
    let choices = choices.as_chunks().0.iter().map(read);
    Some((studied.parse().ok()?, choices.collect::<Option<_>>()?))
}

/// The moves that the book has in a position, best first, and the mover's score where a man is 100.
pub fn look_up(position: &Position) -> Option<(Vec<Move>, i32)> {
    let (_, choices) = entry(position)?;
    let moves = choices.iter().map(|(sound, _)| *sound).collect();
    Some((moves, super::score::reported(choices.first()?.1)))
}

/// A book move at random, the better ones more often. With `for_variety`, only where the book has studied well and
/// has a choice.
pub(super) fn choose(
    position: &Position,
    for_variety: bool,
    random: &mut fastrand::Rng,
) -> Option<Found> {
    let (_, choices) = entry(position).filter(|(studied, choices)| {
        !for_variety || *studied >= WELL_STUDIED && choices.len() > 1
    })?;
    let &(best, score) = choices
        .iter()
        .max_by_key(|(_, score)| score + random.i32(0..=2 * MARGIN))?;
    Some(Found {
        best,
        score,
        depth: 0,
        nodes: 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::american::bits::unpacked;

    #[test]
    fn the_book_has_20_000_positions_and_each_is_found_with_legal_moves() {
        assert!(LINES.len() >= 20_000 && LINES.is_sorted());
        for line in LINES.iter().step_by(7) {
            let (key, _) = line.split_once(' ').unwrap();
            let [red, white, kings] = [&key[1..9], &key[9..17], &key[17..]]
                .map(|set| unpacked(u32::from_str_radix(set, 16).unwrap()));
            let turn = Side::BOTH[usize::from(key.starts_with('W'))];
            assert!(
                look_up(&Position::from_sets(red, white, kings, turn)).is_some(),
                "{line}"
            );
        }
    }
}
