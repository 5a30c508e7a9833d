//! Puzzles from the engine's own games.
//!
//! A line of the file is a difficulty, a FEN and the solution's moves, with spaces between.

mod mine;

use std::{fmt, sync::LazyLock};

pub use mine::mine;

use crate::rules::american::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// The side to move wins, and at each of its turns only one move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// The solver's move, the reply, and so on, ending with the solver's.
    pub line: Vec<Move>,
    pub difficulty: Difficulty,
    /// Its position's. Buttons name a puzzle by this, which outlasts a change to the collection.
    pub fingerprint: u32,
}

/// Every puzzle, in a fixed order with the difficulties mixed.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../../assets/checkers/puzzles.txt").lines();
        lines
            .map(|line| Puzzle::read(line).expect("the embedded puzzles are sound"))
            .collect()
    });
    &ALL
}

/// The puzzle with that fingerprint, if the collection still has it.
pub fn find(fingerprint: u32) -> Option<&'static Puzzle> {
    all()
        .iter()
        .find(|puzzle| puzzle.fingerprint == fingerprint)
}

impl Puzzle {
    fn new(position: Position, line: Vec<Move>, difficulty: Difficulty) -> Self {
        Self {
            fingerprint: position.fingerprint(),
            position,
            line,
            difficulty,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let name = words.next()?;
        let difficulty = Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)?;
        let position = Position::from_fen(words.next()?).ok()?;
        let (mut now, mut line) = (position, Vec::new());
        for word in words {
            let played = now.read_move(word).ok()?;
            now = now.after(&played);
            line.push(played);
        }
        Some(Self::new(position, line, difficulty))
    }
}

/// The puzzle's line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.difficulty.name(), self.position.fen())?;
        self.line
            .iter()
            .try_for_each(|played| write!(f, " {played}"))
    }
}

/// The puzzle of a day, counted from 1970.
pub fn of_day(day: u32) -> &'static Puzzle {
    &all()[day as usize % all().len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_puzzle_is_found_by_the_checksum_of_its_fen() {
        for puzzle in all() {
            let sent = crc32fast::hash(puzzle.position.fen().as_bytes());
            assert_eq!(find(sent), Some(puzzle));
        }
        assert_eq!(find(Position::START.fingerprint()), None);
    }
}
