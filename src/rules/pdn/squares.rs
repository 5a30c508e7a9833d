//! The squares of a written checkers move.

use arrayvec::ArrayVec;

use crate::rules::checkers::{MoveError, Square, cell};

pub type Squares = ArrayVec<Square, 16>;

/// Reads `11-15`, and `c3-d4` if `letters` are allowed.
pub fn read(written: &str, letters: bool) -> Result<Squares, MoveError> {
    let is_lettered = written.starts_with(char::is_alphabetic);
    if is_lettered && !letters {
        return Err(MoveError::Unreadable);
    }
    let (mut squares, mut rest) = (Squares::new(), written);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number) = rest.split_at(start);
        rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = number[..number.len() - rest.len()].parse().ok();
        let square = match is_lettered {
            true => number.and_then(|rank| lettered(before.chars().last()?, rank)),
            false => number,
        };
        (squares.try_push(square.ok_or(MoveError::NoSuchSquare)?))
            .map_err(|_| MoveError::Unreadable)?;
    }
    Ok(squares)
}

/// The board as Red sees it, with a1 in the near left corner: a1 is 4, and h8 is 29.
fn lettered(file: char, rank: u8) -> Option<Square> {
    let column = "hgfedcba".find(file.to_ascii_lowercase())?;
    let row = usize::from(rank).checked_sub(1)?;
    (1..=32).find(|&square| cell(square) == (row, column))
}
