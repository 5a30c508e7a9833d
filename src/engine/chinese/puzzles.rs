//! Puzzles on the star: Red, alone on the board, fills its goal in the fewest moves.
//!
//! A line of the file is Red's holes with commas between, and then the solution's moves.

use std::{collections::HashSet, fmt, sync::LazyLock};

use fastrand::Rng;

use crate::{
    engine::puzzles::{Difficulty, Refutation, Theme},
    rules::chinese::{Boards, DEFAULT_BOARD, Game, Hole, Move},
};

/// The moves that an easy, a medium and a hard puzzle take.
const LENGTHS: [usize; 3] = [2, 3, 4];
/// The landings of a chain that counts as long, with its start.
const LONG_CHAIN: usize = 4;

/// No other series of moves fills the goal as soon as `line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pegs: Pegs,
    pub line: Vec<Move>,
    pub themes: Vec<Theme>,
    pub fingerprint: u32,
}

/// A set of the star's holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pegs(u128);

/// The start of a game, which has the board and Red's goal.
pub fn star() -> &'static Game {
    static STAR: LazyLock<Game> = LazyLock::new(|| {
        let board = Boards::built_in().get(DEFAULT_BOARD);
        Game::new(board.expect("the star is built in"), 2, None).expect("the star seats two")
    });
    &STAR
}

pub fn name(played: Move) -> String {
    star().move_name(played)
}

pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../assets/chinese/puzzles.txt").lines();
        Vec::from_iter(
            lines.map(|line| Puzzle::read(line).expect("the embedded puzzles are sound")),
        )
    });
    &ALL
}

impl Pegs {
    fn goal() -> Self {
        static GOAL: LazyLock<Pegs> =
            LazyLock::new(|| Pegs(star().goal(0).iter().map(|hole| 1 << hole).sum()));
        *GOAL
    }

    pub fn has(self, hole: Hole) -> bool {
        self.0
            .checked_shr(hole.into())
            .is_some_and(|rest| rest & 1 == 1)
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        (rests.take_while(|rest| *rest != 0)).map(|rest| rest.trailing_zeros() as Hole)
    }

    pub fn moves_from(self, from: Hole) -> impl Iterator<Item = Move> {
        let reach = star().board().reach(from, |hole| self.has(hole));
        reach.into_iter().map(move |to| Move { from, to })
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        self.holes().flat_map(move |from| self.moves_from(from))
    }

    fn named(self, wanted: &str) -> Option<Move> {
        self.moves().find(|legal| name(*legal) == wanted)
    }

    /// The holes that a legal move lands on, both ends included.
    pub fn route(self, legal: Move) -> Vec<Hole> {
        star().board().route(legal, |hole| self.has(hole))
    }

    pub fn after(self, Move { from, to }: Move) -> Self {
        Self(self.0 ^ 1 << from ^ 1 << to)
    }

    /// Those that are not yet in the goal.
    fn outside(self) -> Self {
        Self(self.0 & !Self::goal().0)
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Up to `most` of the ways to fill the goal in just `length` moves.
    fn ways(self, length: usize, most: usize) -> Vec<Vec<Move>> {
        let (outside, mut ways) = (self.outside(), Vec::new());
        if outside.count() > length {
            return ways;
        } else if length == 0 {
            return vec![Vec::new()];
        }
        // With no move to spare, each must bring a peg in.
        let movers = if outside.count() == length {
            outside
        } else {
            self
        };
        for first in movers.holes().flat_map(|from| self.moves_from(from)) {
            for rest in self.after(first).ways(length - 1, most - ways.len()) {
                ways.push([vec![first], rest].concat());
            }
            if ways.len() == most {
                break;
            }
        }
        ways
    }

    /// The shortest way to fill the goal, if there is only one and it has `length` moves.
    fn only_way(self, length: usize) -> Option<Vec<Move>> {
        let has_none = |shorter| self.ways(shorter, 1).is_empty();
        let mut ways = (0..length).all(has_none).then(|| self.ways(length, 2))?;
        ways.pop().filter(|_| ways.is_empty())
    }
}

impl Puzzle {
    fn new(pegs: Pegs, line: Vec<Move>) -> Self {
        let board = star().board();
        let from_home = board.steps_from(star().home(0));
        let depth = |hole: Hole| from_home[usize::from(hole)];
        let routes = board.routes(&Vec::from_iter(pegs.holes()), &line);
        let themes = Theme::those([
            (Theme::FewestMoves, true),
            (
                Theme::LongHop,
                routes.iter().any(|route| route.len() >= LONG_CHAIN),
            ),
            (
                Theme::MakeRoom,
                line.iter().any(|it| Pegs::goal().has(it.from)),
            ),
            (
                Theme::StepBack,
                line.iter().any(|it| depth(it.to) < depth(it.from)),
            ),
        ]);
        Self {
            fingerprint: crc32fast::hash(hole_names(pegs).as_bytes()),
            pegs,
            line,
            themes,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let bit = |name| Some(1u128 << star().board().hole_named(name)?);
        let pegs = Pegs(words.next()?.split(',').map(bit).sum::<Option<_>>()?);
        let (mut now, mut line) = (pegs, Vec::new());
        for word in words {
            let played = now.named(word)?;
            now = now.after(played);
            line.push(played);
        }
        (now == Pegs::goal()).then(|| Self::new(pegs, line))
    }

    /// The pegs after the solution's first `plies` moves.
    pub fn after(&self, plies: usize) -> Pegs {
        self.line
            .iter()
            .copied()
            .take(plies)
            .fold(self.pegs, Pegs::after)
    }

    pub fn difficulty(&self) -> Difficulty {
        let grade = LENGTHS.iter().position(|length| *length == self.line.len());
        grade.map_or(Difficulty::Hard, |grade| Difficulty::ALL[grade])
    }

    /// It rises with the moves, and with each theme that makes one of them harder to see.
    pub fn rating(&self) -> i32 {
        400 * self.line.len() as i32 + 100 * self.themes.len() as i32 - 100
    }

    pub(in crate::engine) fn refute(&self, ply: usize, tried: &str) -> Option<Refutation> {
        let (pegs, left) = (self.after(ply), self.line.len().checked_sub(ply)?);
        let tried = pegs.named(tried)?;
        // Any move can be taken back by another, so it never costs more than two.
        let moves = left + usize::from(pegs.after(tried).ways(left, 1).is_empty());
        Some(Refutation::Slower { tried, moves })
    }
}

fn hole_names(pegs: Pegs) -> String {
    Vec::from_iter(pegs.holes().map(|hole| star().board().hole_name(hole))).join(",")
}

/// The puzzle's line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hole_names(self.pegs))?;
        (self.line.iter()).try_for_each(|played| write!(f, " {}", name(*played)))
    }
}

/// How many positions are tried for one puzzle before its length is taken to have no more.
const TRIES: usize = 200_000;

/// Adds to `puzzles` until there are `count`, of each difficulty by turns, or no more can be found. Each comes from
/// random moves out of a full goal. Reports each one found.
pub fn mine(
    mut puzzles: Vec<Puzzle>,
    seed: u64,
    count: usize,
    progress: &mut dyn FnMut(),
) -> Vec<Puzzle> {
    let mut seen: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.pegs).collect();
    let (mut random, mut lengths) = (Rng::with_seed(seed), LENGTHS.to_vec());
    while puzzles.len() < count && !lengths.is_empty() {
        let turn = puzzles.len() % lengths.len();
        let length = lengths[turn];
        let found = (0..TRIES).find_map(|_| {
            let pegs = scattered(length, &mut random);
            // With as many pegs outside as moves, there is nothing to see but which goes first, which is easy.
            let line = (pegs.outside().count() < length.max(3) && !seen.contains(&pegs))
                .then(|| pegs.only_way(length))??;
            // A peg that only walks in is no puzzle.
            let routes = star().board().routes(&Vec::from_iter(pegs.holes()), &line);
            (routes.iter().any(|route| route.len() > 2)).then(|| Puzzle::new(pegs, line))
        });
        match found {
            Some(puzzle) => {
                seen.insert(puzzle.pegs);
                puzzles.push(puzzle);
                progress();
            }
            None => drop(lengths.remove(turn)),
        }
    }
    puzzles
}

/// A full goal after so many moves, each the longest of a few random ones.
fn scattered(moves: usize, random: &mut Rng) -> Pegs {
    (0..moves).fold(Pegs::goal(), |pegs, _| {
        let legal = Vec::from_iter(pegs.moves());
        let few = (0..3).map(|_| legal[random.usize(..legal.len())]);
        let longest = few.max_by_key(|it| pegs.route(*it).len());
        longest.map_or(pegs, |chosen| pegs.after(chosen))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With no pruning: the fewest moves that fill the goal, and in how many ways.
    fn plainly(pegs: Pegs) -> (usize, usize) {
        let mut reached = vec![pegs];
        for length in 0.. {
            match reached.iter().filter(|it| **it == Pegs::goal()).count() {
                0 => {
                    reached = (reached.iter())
                        .flat_map(|it| it.moves().map(|legal| it.after(legal)))
                        .collect()
                }
                ways => return (length, ways),
            }
        }
        unreachable!()
    }

    #[test]
    fn a_puzzle_has_one_shortest_solution_and_a_wrong_move_is_told_its_true_cost() {
        assert!(all().len() >= 300);
        for puzzle in &all()[..2] {
            assert_eq!(plainly(puzzle.pegs), (puzzle.line.len(), 1), "{puzzle}");
        }
        let (puzzle, ply) = (&all()[0], 1);
        for wrong in (puzzle.after(ply).moves()).filter(|legal| *legal != puzzle.line[ply]) {
            let Some(Refutation::Slower { moves, .. }) = puzzle.refute(ply, &name(wrong)) else {
                panic!("{wrong:?} is legal")
            };
            assert_eq!(moves, plainly(puzzle.after(ply).after(wrong)).0);
        }
    }

    #[test]
    fn pegs_move_as_in_a_game() {
        let (mut game, mut random) = (star().clone(), Rng::with_seed(1));
        for _ in 0..40 {
            let pegs = Pegs(
                (0..2)
                    .flat_map(|side| game.pegs(side))
                    .map(|hole| 1 << hole)
                    .sum(),
            );
            for from in pegs.holes() {
                assert!(pegs.moves_from(from).map(|it| it.to).eq(game.reach(from)));
            }
            game.play(random.choice(game.legal_moves()).unwrap())
                .unwrap();
        }
    }

    #[test]
    fn mining_gives_the_start_of_the_collection_which_reads_back() {
        let mined = mine(Vec::new(), 1, 2, &mut || ());
        assert_eq!(mined, all()[..2]);
        assert_eq!(
            Puzzle::read(&mined[1].to_string()).as_ref(),
            Some(&mined[1])
        );
    }
}
