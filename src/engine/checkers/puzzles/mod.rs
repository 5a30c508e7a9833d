//! Puzzles from the engine's own games.
//!
//! A line of the file is a difficulty, a FEN and the solution's moves, with spaces between.

mod mine;
mod themes;

use std::{fmt, sync::LazyLock};

pub use mine::{Order, mine};

use crate::{
    engine::puzzles::Theme,
    rules::{
        american::{Move, Position, Square, bits},
        checkers::Game,
    },
};

/// The daily puzzles are the first so many. The collection grows only at its end, so no day's puzzle ever changes.
const DAILY: usize = 540;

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
    pub rating: i32,
    pub themes: Vec<Theme>,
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

impl Puzzle {
    fn new(position: Position, line: Vec<Move>, difficulty: Difficulty) -> Self {
        Self {
            fingerprint: position.fingerprint(),
            rating: 300
                + 250 * mine::effort(position, &line) as i32
                + 15 * position.legal_moves().len() as i32,
            themes: themes::of(position, &line),
            position,
            line,
            difficulty,
        }
    }

    /// The game after the solution's first `plies` moves.
    pub fn after(&self, plies: usize) -> Game {
        let mut game = Game::new(self.position.into());
        for played in self.line.iter().take(plies) {
            game.play(*played).expect("a solution is legal");
        }
        game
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
            let played = spelt(&now, word)?;
            now = now.after(&played);
            line.push(played);
        }
        Some(Self::new(position, line, difficulty))
    }
}

/// The legal move that is written so. The first `/puzzle` waits while 15,000 are read, so this does without the reader of
/// typed moves.
fn spelt(position: &Position, word: &str) -> Option<Move> {
    let stops = word.split(['-', 'x']).map(|square| square.parse().ok());
    let (path, mut found): (Vec<Square>, _) = (stops.collect::<Option<_>>()?, None);
    let ends = [path.first()?, path.last()?].map(|&square| bits::index(square));
    position.each_stride(|stride| {
        if [stride.from, stride.to] == ends {
            found = Some(Move::from(stride))
                .filter(|it| it.path() == path)
                .or(found);
        }
    });
    found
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
    &all()[day as usize % DAILY]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_puzzles_are_those_of_the_first_release_by_the_checksums_of_their_fens() {
        let mut fens = String::new();
        for puzzle in (0..DAILY as u32).map(|day| of_day(40 * DAILY as u32 + day)) {
            let fen = puzzle.position.fen();
            assert_eq!(puzzle.fingerprint, crc32fast::hash(fen.as_bytes()));
            fens += &fen;
        }
        assert_eq!(crc32fast::hash(fens.as_bytes()), 166240234);
    }
}
