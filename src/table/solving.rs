//! A person's puzzle ratings, and what they have seen.

use super::{RatingChange, practice::elo_gain};
use crate::{engine::puzzles::Puzzle, rules::GameKind};

const FIRST_RATING: i32 = 1000;
const LEAST_RATING: i32 = 400;
/// Elo's K, which falls from the first puzzle's.
const FIRST_K: f64 = 200.0;
const LEAST_K: f64 = 32.0;
/// How many tried puzzles are remembered. One that has dropped out counts as new.
const REMEMBERED: usize = 1000;

/// What belongs to a solver in every server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solving {
    /// In the order of [`GameKind::ALL`].
    pub ratings: [PuzzleRating; 2],
    /// The fingerprints of the puzzles whose first try is over, oldest first.
    pub tried: Vec<u32>,
    /// The last day whose puzzle's solution they were shown.
    pub shown_day: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRating {
    pub points: i32,
    pub tries: u32,
}

impl Default for PuzzleRating {
    fn default() -> Self {
        Self {
            points: FIRST_RATING,
            tries: 0,
        }
    }
}

impl Solving {
    pub fn rating(&self, kind: GameKind) -> PuzzleRating {
        self.ratings[kind as usize]
    }

    /// Ends a try. Only the first at each puzzle moves the rating.
    pub fn enter(&mut self, puzzle: Puzzle, solved: bool) -> Option<RatingChange> {
        if self.tried.contains(&puzzle.fingerprint()) {
            return None;
        }
        self.tried.push(puzzle.fingerprint());
        self.tried
            .drain(..self.tried.len().saturating_sub(REMEMBERED));
        let rating = &mut self.ratings[puzzle.kind() as usize];
        let (before, k) = (
            rating.points,
            FIRST_K * 4.0 / (f64::from(rating.tries) + 4.0),
        );
        let gain = elo_gain(
            before,
            puzzle.rating(),
            f64::from(u8::from(solved)),
            k.max(LEAST_K),
        );
        rating.points = LEAST_RATING.max(before.saturating_add(gain));
        rating.tries = rating.tries.saturating_add(1);
        Some(RatingChange {
            before,
            after: rating.points,
        })
    }

    /// Whether solving the puzzle of `day` is still to their credit.
    pub fn earns(&self, day: u32) -> bool {
        day > self.shown_day
    }
}

#[test]
fn only_a_first_try_counts_and_only_for_its_own_game() {
    let (mut solving, puzzles) = (Solving::default(), Puzzle::all(GameKind::Checkers));
    assert!(
        solving
            .enter(puzzles[0], false)
            .is_some_and(|it| it.after < it.before)
    );
    assert_eq!(solving.enter(puzzles[0], true), None);
    assert!(
        solving
            .enter(puzzles[1], true)
            .is_some_and(|it| it.after > it.before)
    );
    assert_eq!(GameKind::ALL.map(|kind| solving.rating(kind).tries), [2, 0]);
}
