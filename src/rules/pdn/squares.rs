//! The squares of a written checkers move.

use arrayvec::ArrayVec;

use crate::rules::checkers::{LONGEST_PATH, MoveFault, Square, Variant, latin};

pub type Squares = ArrayVec<Square, LONGEST_PATH>;

/// Reads `11-15`, and `c3-d4` if `letters` are allowed.
pub fn read(written: &str, variant: Variant, letters: bool) -> Result<Squares, MoveFault> {
    let is_lettered = written.starts_with(char::is_alphabetic);
    if is_lettered && !letters {
        return Err(MoveFault::Unreadable);
    }
    let (mut squares, mut rest) = (Squares::new(), written);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number) = rest.split_at(start);
        rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = number[..number.len() - rest.len()].parse().ok();
        let square = match is_lettered {
            true => number.and_then(|rank| variant.lettered(latin(before.chars().last()?), rank)),
            false => number.and_then(|number| variant.numbered(number)),
        };
        (squares.try_push(square.ok_or(MoveFault::NoSuchSquare)?))
            .map_err(|_| MoveFault::Unreadable)?;
    }
    if squares.len() < 2 {
        return Err(MoveFault::Unreadable);
    }
    Ok(squares)
}
