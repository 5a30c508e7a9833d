//! The classical openings. Each is a position, so it is known in whatever order its moves come.

use std::{collections::HashMap, sync::LazyLock};

use super::BALLOTS;
use crate::rules::checkers::{Game, Move, Position};

/// The `$opening` by which a language file knows each, and its usual moves.
#[rustfmt::skip]
const NAMED: [(&str, &str); 35] = [
    ("edinburgh", "9-13"),
    ("double-corner", "9-14"),
    ("denny", "10-14"),
    ("kelso", "10-15"),
    ("old-faithful", "11-15"),
    ("bristol", "11-16"),
    ("dundee", "12-16"),
    ("kelso-cross", "10-15 23-18"),
    ("switcher", "11-15 21-17"),
    ("wagram", "11-15 22-17 9-13 24-20"),
    ("boston", "11-15 22-17 9-13 17-14"),
    ("dyke", "11-15 22-17 15-19"),
    ("pioneer", "11-15 22-17 8-11 25-22"),
    ("maid-of-the-mill", "11-15 22-17 8-11 17-13 15-18"),
    ("douglas", "11-15 22-17 8-11 17-13 4-8 25-22"),
    ("single-corner", "11-15 22-18"),
    ("cross", "11-15 23-18"),
    ("waterloo", "11-15 23-18 8-11 18-14"),
    ("slip-cross", "11-15 23-18 8-11 27-23 11-16"),
    ("will-o-the-wisp", "11-15 23-19 9-13"),
    ("nailor", "11-15 23-19 8-11 26-23"),
    ("alma", "11-15 23-19 8-11 22-17 3-8"),
    ("old-fourteenth", "11-15 23-19 8-11 22-17 4-8"),
    ("laird-and-lady", "11-15 23-19 8-11 22-17 9-13"),
    ("black-doctor", "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14"),
    ("glasgow", "11-15 23-19 8-11 22-17 11-16"),
    ("centre", "11-15 23-19 8-11 22-17 15-18"),
    ("fife", "11-15 23-19 9-14 22-17 5-9"),
    ("souter", "11-15 23-19 9-14 22-17 6-9"),
    ("whilter", "11-15 23-19 9-14 22-17 7-11"),
    ("defiance", "11-15 23-19 9-14 27-23"),
    ("second-double-corner", "11-15 24-19"),
    ("ayrshire-lassie", "11-15 24-20"),
    ("bristol-cross", "11-16 23-18"),
    ("paisley", "11-16 24-19"),
];
/// No opening is longer.
const LONGEST: usize = 9;

/// A position on the way to a named opening or a ballot.
#[derive(Default)]
struct Known {
    name: Option<&'static str>,
    onward: Vec<Move>,
}

static KNOWN: LazyLock<HashMap<Position, Known>> = LazyLock::new(|| {
    let mut known = HashMap::<_, Known>::new();
    let named = NAMED.into_iter().map(|(name, moves)| (Some(name), moves));
    for (name, moves) in named.chain(BALLOTS.map(|moves| (None, moves))) {
        let mut position = Position::START;
        for typed in moves.split(' ') {
            let played = position.read_move(typed).expect("every opening is legal");
            known.entry(position).or_default().onward.push(played);
            position = position.after(&played);
        }
        let end = known.entry(position).or_default();
        end.name = end.name.or(name);
    }
    known
});

/// The opening that is just this position.
pub fn name(position: &Position) -> Option<&'static str> {
    KNOWN.get(position)?.name
}

/// The last opening that a game has passed through. Only American checkers has any.
pub fn of(game: &Game) -> Option<&'static str> {
    let positions = game
        .moves()
        .take(LONGEST)
        .scan(*game.start(), |position, played| {
            *position = position.after(&played);
            Some(*position)
        });
    positions.filter_map(|position| name(&position)).last()
}

/// Whether a move is on the way to a named opening or a ballot.
pub fn is_known(position: &Position, legal: &Move) -> bool {
    (KNOWN.get(position)).is_some_and(|known| known.onward.contains(legal))
}

/// The ballot that a game began with, by lot or by choice.
pub fn ballot_of(game: &Game) -> Option<&'static str> {
    let first = Vec::from_iter(game.moves().take(3).map(|played| played.to_string())).join(" ");
    (BALLOTS.into_iter()).find(|moves| *moves == first && *game.start() == Position::START)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::checkers::Variant;

    fn game(variant: Variant, moves: &str) -> Game {
        let mut game = Game::new(Position::start(variant));
        for typed in moves.split(' ') {
            game.play(game.position().read_move(typed).unwrap())
                .unwrap();
        }
        game
    }

    #[test]
    fn every_opening_is_known_by_its_own_moves() {
        for (name, moves) in NAMED {
            assert_eq!(of(&game(Variant::American, moves)), Some(name));
        }
    }

    #[test]
    fn a_name_lasts_and_survives_another_order_but_not_another_variant() {
        let swapped = game(Variant::American, "11-15 22-17 8-11 23-19 4-8 17-13");
        assert_eq!(of(&swapped), Some("old-fourteenth"));
        assert_eq!(ballot_of(&swapped), Some("11-15 22-17 8-11"));
        let other = game(Variant::FreeJump, "11-15 22-17 8-11");
        assert_eq!((of(&other), ballot_of(&other)), (None, None));
    }
}
