//! Reads a flat board from a text picture.

use std::collections::HashMap;

use super::{
    BoardData, BoardError, Hole,
    board::{MAX_HOLES, MAX_ROWS, neighbour_lists, rounded, steps_from},
    error::LineFault,
};
use crate::rules::text::UNDECODED;

/// In columns and rows.
const DIRECTIONS: [(i32, i32); 6] = [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)];

struct Mark {
    line: usize,
    column: i32,
    row: i32,
}

/// Takes the numbered lines that are rows.
pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<BoardData, BoardError> {
    let mut data = BoardData::default();
    let marks = read_marks(lines, &mut data)?;
    let holes = || (0..=Hole::MAX).zip(&marks);
    let left = marks.iter().map(|mark| mark.column).min();
    let left = left.ok_or(BoardError::NoHoles)?;

    let at: HashMap<_, _> = holes().map(|(h, m)| ((m.column, m.row), h)).collect();
    for (hole, mark) in holes() {
        let x = f64::from(mark.column - left) / 2.0;
        let y = f64::from(mark.row) * 3_f64.sqrt() / 2.0;
        data.points.push(rounded([x, y, 0.0]));
        for (right, down) in DIRECTIONS {
            let along = |n| at.get(&(mark.column + n * right, mark.row + n * down));
            let Some(&next) = along(1) else { continue };
            data.steps.extend((hole < next).then_some([hole, next]));
            data.hops.extend(along(2).map(|&to| [hole, next, to]));
        }
    }

    // Blame a hole outside the largest piece: that is the one to move.
    let neighbours = neighbour_lists(marks.len(), &data.steps);
    let pieces = holes().map(|(hole, _)| steps_from(&neighbours, &[hole]));
    let largest = pieces.min_by_key(|steps| steps.iter().filter(|s| s.is_none()).count());
    match largest.and_then(|steps| steps.iter().position(Option::is_none)) {
        Some(stray) => {
            let Mark { line, column, .. } = marks[stray];
            Err(LineFault::HoleCutOff(column as usize).at(line))
        }
        None => Ok(data),
    }
}

/// Finds the holes, and fills in their names and homes.
fn read_marks<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    data: &mut BoardData,
) -> Result<Vec<Mark>, BoardError> {
    let mut marks: Vec<Mark> = Vec::new();
    let mut rows = (0..).zip(lines);
    while let Some((row, (line, text))) = rows.next() {
        if row as usize == MAX_ROWS {
            return Err(BoardError::TooManyRows(MAX_ROWS + 1 + rows.count()));
        }
        let row_start = marks.len();
        for (column, mark) in (1..).zip(text.chars()) {
            let home = match mark {
                // Text copied from a web page often has no-break spaces.
                ' ' | '\u{a0}' => continue,
                '.' => None,
                '1'..='6' => Some(mark as usize - '1' as usize),
                '\t' => return Err(LineFault::Tab.at(line)),
                UNDECODED => return Err(LineFault::Undecoded(column as usize).at(line)),
                _ => return Err(LineFault::StrangeMark(column as usize).at(line)),
            };
            if marks[row_start..]
                .last()
                .is_some_and(|m| m.column + 1 == column)
            {
                return Err(LineFault::Crowded.at(line));
            }
            if marks.len() == MAX_HOLES {
                return Err(BoardError::TooManyHoles);
            }
            if let Some(home) = home {
                data.homes
                    .resize(data.homes.len().max(home + 1), Vec::new());
                data.homes[home].push(marks.len() as Hole);
            }
            marks.push(Mark { line, column, row });
            let letter = char::from(b'a' + row as u8);
            data.names
                .push(format!("{letter}{}", marks.len() - row_start));
        }
    }
    Ok(marks)
}
