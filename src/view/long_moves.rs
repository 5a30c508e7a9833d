//! The button of a checkers move, whose route may be longer than Discord lets a label or an id be.

use super::TablePress;
use crate::{
    rules::{self, Game, checkers::Move},
    table::Guard,
};

const MAX_LABEL: usize = 80;
/// What is left of an id's 100 characters after the table's id, the guard and the button's number.
const LONGEST_IN_ID: usize = 50;

pub(super) fn label_and_press(guard: Guard, legal: &Move) -> (String, TablePress) {
    let name = legal.to_string();
    match name.len() {
        ..=LONGEST_IN_ID => (name.clone(), TablePress::Move(guard, name)),
        _ => (label(&name), TablePress::LongMove(guard, digest(&name))),
    }
}

/// Buttons carry it, so it must never change.
pub fn digest(name: &str) -> u32 {
    crc32fast::hash(name.as_bytes())
}

/// The name of the legal move that has this [`digest`].
pub fn named(game: &Game, wanted: u32) -> Option<String> {
    find(game, wanted).map(|legal| game.move_name(legal))
}

/// The legal move whose name has this [`digest`].
pub fn find(game: &Game, wanted: u32) -> Option<rules::Move> {
    (game.legal_moves().into_iter()).find(|&legal| digest(&game.move_name(legal)) == wanted)
}

/// The whole route if it fits, and otherwise as much of each end as does.
pub(super) fn label(name: &str) -> String {
    if name.len() <= MAX_LABEL {
        return name.to_owned();
    }
    let (start, end) = (&name[..MAX_LABEL / 2], &name[name.len() - MAX_LABEL / 2..]);
    let start = start.rsplit_once('x').map_or(start, |(whole, _)| whole);
    let end = end.split_once('x').map_or(end, |(_, whole)| whole);
    format!("{start}…{end}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_loses_only_whole_squares_from_its_middle() {
        let route = |last: u8| Vec::from_iter((11..=last).map(|it| it.to_string())).join("x");
        assert_eq!(label(&route(37)), route(37));
        let cut = label(&route(43));
        assert!(cut.chars().count() <= MAX_LABEL);
        assert!(cut.starts_with("11x") && cut.contains("x23…31x") && cut.ends_with("x43"));
    }
}
