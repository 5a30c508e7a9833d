//! The puzzles of both games behind one type: their themes and ratings, which comes next, and why a move fails.

use fastrand::Rng;

pub use super::checkers::puzzles::Difficulty;
use super::{Bots, Limits, checkers, chinese};
use crate::rules::{self, Game, GameKind};

/// The search for the answer to a wrong move.
const REFUTING_NODES: u64 = 20_000;
/// How far from the solver's rating the next puzzle is aimed, at most.
const SPREAD: i32 = 150;

/// A puzzle of a built-in collection. At each of the solver's turns, only one move is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Checkers(&'static checkers::puzzles::Puzzle),
    Chinese(&'static chinese::puzzles::Puzzle),
}

/// A tag, which follows from a puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    TwoForOne,
    ThreeForTwo,
    BigJump,
    Sacrifice,
    InAndOut,
    Crowning,
    KingJump,
    Endgame,
    FewestMoves,
    LongHop,
    MakeRoom,
    StepBack,
}

/// What a wrong move leads to.
#[derive(Clone, Debug)]
pub enum Refutation {
    /// `game` ends with the wrong move and its answer, and `score` is for the solver.
    Answer {
        game: rules::checkers::Game,
        score: i32,
    },
    /// After `tried`, the goal takes so many more moves to fill.
    Slower {
        tried: rules::chinese::Move,
        moves: usize,
    },
}

impl Theme {
    pub const ALL: [Self; 12] = [
        Self::TwoForOne,
        Self::ThreeForTwo,
        Self::BigJump,
        Self::Sacrifice,
        Self::InAndOut,
        Self::Crowning,
        Self::KingJump,
        Self::Endgame,
        Self::FewestMoves,
        Self::LongHop,
        Self::MakeRoom,
        Self::StepBack,
    ];
    /// In the same order. Buttons carry them, so they never change.
    pub const NAMES: [&str; 12] = [
        "two-for-one",
        "three-for-two",
        "big-jump",
        "sacrifice",
        "in-and-out",
        "crowning",
        "king-jump",
        "endgame",
        "fewest-moves",
        "long-hop",
        "make-room",
        "step-back",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::FewestMoves | Self::LongHop | Self::MakeRoom | Self::StepBack => {
                GameKind::ChineseCheckers
            }
            _ => GameKind::Checkers,
        }
    }

    /// The themes that apply.
    pub(super) fn those<const N: usize>(tests: [(Self, bool); N]) -> Vec<Self> {
        let applying = tests.into_iter().filter(|(_, applies)| *applies);
        applying.map(|(theme, _)| theme).collect()
    }
}

impl Puzzle {
    pub fn all(kind: GameKind) -> Vec<Self> {
        match kind {
            GameKind::Checkers => checkers::puzzles::all()
                .iter()
                .map(Self::Checkers)
                .collect(),
            GameKind::ChineseCheckers => {
                chinese::puzzles::all().iter().map(Self::Chinese).collect()
            }
        }
    }

    /// The puzzle with that fingerprint, if a collection still has it.
    pub fn find(fingerprint: u32) -> Option<Self> {
        let mut all = GameKind::ALL.into_iter().flat_map(Self::all);
        all.find(|puzzle| puzzle.fingerprint() == fingerprint)
    }

    /// The puzzle of a day, counted from 1970.
    pub fn of_day(day: u32) -> Self {
        Self::Checkers(checkers::puzzles::of_day(day))
    }

    /// One of `puzzles` near `rating`. One that has been `tried` comes only when there is no other.
    pub fn pick(
        mut puzzles: Vec<Self>,
        rating: i32,
        tried: &[u32],
        random: &mut Rng,
    ) -> Option<Self> {
        let aim = rating.saturating_add(random.i32(-SPREAD..=SPREAD));
        let tried: std::collections::HashSet<_> = tried.iter().collect();
        random.shuffle(&mut puzzles);
        let remoteness = |puzzle: &Self| match tried.contains(&puzzle.fingerprint()) {
            true => u32::MAX,
            false => puzzle.rating().abs_diff(aim),
        };
        puzzles.into_iter().min_by_key(remoteness)
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Checkers(_) => GameKind::Checkers,
            Self::Chinese(_) => GameKind::ChineseCheckers,
        }
    }

    /// Buttons and records name a puzzle by this, which outlasts a change to its collection.
    pub fn fingerprint(self) -> u32 {
        match self {
            Self::Checkers(own) => own.fingerprint,
            Self::Chinese(own) => own.fingerprint,
        }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Checkers(own) => own.difficulty,
            Self::Chinese(own) => own.difficulty(),
        }
    }

    /// An estimate from how much must be foreseen. Solvers do not change it.
    pub fn rating(self) -> i32 {
        match self {
            Self::Checkers(own) => own.rating,
            Self::Chinese(own) => own.rating(),
        }
    }

    pub fn themes(self) -> &'static [Theme] {
        match self {
            Self::Checkers(own) => &own.themes,
            Self::Chinese(own) => &own.themes,
        }
    }

    /// Its moves in the notation of records, with the answers to them.
    pub fn solution(self) -> Vec<String> {
        match self {
            Self::Checkers(own) => own.line.iter().map(ToString::to_string).collect(),
            Self::Chinese(own) => own
                .line
                .iter()
                .copied()
                .map(chinese::puzzles::name)
                .collect(),
        }
    }

    /// The ply that follows a right move at `ply` and any answer to it.
    pub fn ply_after(self, ply: usize) -> usize {
        match self {
            Self::Checkers(own) => own.line.len().min(ply + 2),
            Self::Chinese(_) => ply + 1,
        }
    }

    /// What comes of a wrong move at `ply` of the solution. `None` if it is not legal there.
    pub fn refute(self, bots: &mut Bots, ply: usize, tried: &str) -> Option<Refutation> {
        match self {
            Self::Checkers(own) => {
                let mut game = own.after(ply);
                game.play(game.position().read_move(tried).ok()?).ok()?;
                let limits = Limits::nodes(REFUTING_NODES);
                let answer = bots.analyse(&Game::Checkers(game.clone()), &limits)?;
                game.play(answer.best.checkers()?).ok()?;
                Some(Refutation::Answer {
                    game,
                    score: -answer.score,
                })
            }
            Self::Chinese(own) => own.refute(ply, tried),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_puzzle_has_its_own_fingerprint_and_a_theme_and_every_theme_has_puzzles() {
        let all = GameKind::ALL.map(Puzzle::all).concat();
        let fingerprints: HashSet<_> = all.iter().map(|puzzle| puzzle.fingerprint()).collect();
        assert_eq!(fingerprints.len(), all.len());
        assert_eq!(all.iter().find(|puzzle| puzzle.themes().is_empty()), None);
        for theme in Theme::ALL {
            let tagged = Vec::from_iter(all.iter().filter(|it| it.themes().contains(&theme)));
            assert!(tagged.len() >= 3, "{theme:?}");
            assert!(tagged.iter().all(|puzzle| puzzle.kind() == theme.kind()));
            assert_eq!(Theme::named(theme.name()), Some(theme));
        }
    }

    #[test]
    fn the_next_puzzle_suits_the_rating_and_is_new_while_any_is() {
        let (all, mut random) = (Puzzle::all(GameKind::Checkers), Rng::with_seed(1));
        for rating in [1000, 1400, 1700] {
            let picked = Puzzle::pick(all.clone(), rating, &[], &mut random).unwrap();
            assert!(picked.rating().abs_diff(rating) < 250, "{picked:?}");
        }
        let tried = Vec::from_iter(all.iter().map(|puzzle| puzzle.fingerprint()));
        assert_eq!(
            Puzzle::pick(all.clone(), 0, &tried[1..], &mut random),
            Some(all[0])
        );
        assert!(Puzzle::pick(all, 0, &tried, &mut random).is_some());
    }
}
