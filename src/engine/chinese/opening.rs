//! The best opening: the moves that bring the first player nearest the goal while nobody else moves. Exact.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    graph::{Graph, Occupancy},
    set::{BLOCK, PerHole, Set},
};
use crate::rules::chinese::{Game, Hole, Move};

/// No [`Wait`] allows more moves than this.
const MOST_MOVES: u32 = 30;
/// [`largest_depth`] counts positions exactly until there are this many.
const SAMPLE: usize = 1500;
/// Sums closer than this are equal.
const EPSILON: f64 = 1e-7;

/// How long somebody will wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Up to about a minute.
    CommandLine,
    /// A few seconds at most.
    Discord,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// The sum of the straight lines from the pegs to `centre`, before the moves.
    pub start: f64,
    /// The same after them.
    pub sum: f64,
    pub moves: Vec<Move>,
    /// Each move's landings, both ends included.
    pub routes: Vec<Vec<Hole>>,
    /// Where the first player's pegs end.
    pub pegs: Vec<Hole>,
    /// The mean position of the goal's holes.
    pub centre: [f64; 3],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningError {
    NoMoves,
    TooDeep {
        largest: u32,
    },
    /// The first player cannot move until somebody else has.
    Blocked,
    Stopped,
}

/// The best `depth` moves from the start of `game`. Refuses more than [`Wait::CommandLine`] allows.
pub fn best(game: &Game, depth: u32, stop: &AtomicBool) -> Result<Opening, OpeningError> {
    let largest = largest_depth(game, Wait::CommandLine);
    let moves = match depth {
        0 => return Err(OpeningError::NoMoves),
        _ if depth > largest => return Err(OpeningError::TooDeep { largest }),
        _ if game.board().len() <= BLOCK => {
            Solitaire::<1>::new(game, &Graph::new(game.board())).best(depth, stop)?
        }
        _ => Solitaire::<2>::new(game, &Graph::new(game.board())).best(depth, stop)?,
    };

    let board = game.board();
    let lines = board.lines_to(game.goal(0));
    let sum = |pegs: &[Hole]| pegs.iter().map(|&hole| lines[usize::from(hole)]).sum();
    let taken: Vec<Hole> = (others::<2>(game) | Set::of(game.home(0)))
        .holes()
        .collect();
    let routes = board.routes(&taken, &moves);
    let pegs = moves
        .iter()
        .fold(Set::<2>::of(game.home(0)), |pegs, &played| {
            pegs.after(played)
        });
    let pegs: Vec<Hole> = pegs.holes().collect();
    Ok(Opening {
        start: sum(game.home(0)),
        sum: sum(&pegs),
        moves,
        routes,
        pegs,
        centre: board.centre(game.goal(0)),
    })
}

/// The most moves that [`best`] can search in that time. It answers in milliseconds, and always the same.
pub fn largest_depth(game: &Game, wait: Wait) -> u32 {
    // In pegs whose moves are generated, and in positions held.
    let (most_work, most_held) = match wait {
        Wait::CommandLine => (4e9, 12e6),
        Wait::Discord => (2e8, 1e6),
    };
    let graph = Graph::<2>::new(game.board());
    let mut solitaire = Solitaire::new(game, &graph);
    let (free, pegs) = (game.board().len() - solitaire.fixed.len(), game.pegs_each());
    let all_positions: f64 = (0..pegs)
        .map(|i| (free - i) as f64 / (i + 1) as f64)
        .product();

    let mut level = vec![solitaire.start];
    let (mut size, mut growth, mut branching, mut held) = (1.0, 1.0, 1.0, 0.0);
    for depth in 2..=MOST_MOVES {
        // `size` positions stand two moves before the end of an opening of this depth.
        let exact = !level.is_empty() && level.len() < SAMPLE;
        if exact {
            let children = solitaire.children(&level);
            branching = children.len() as f64 / size;
            level = distinct(children);
            growth = level.len() as f64 / size;
        }
        held += size;
        if held * branching * pegs as f64 > most_work || held > most_held {
            return depth - 1;
        }
        size = (size * growth).clamp(1.0, all_positions.max(1.0));
    }
    MOST_MOVES
}

fn others<const W: usize>(game: &Game) -> Set<W> {
    (1..game.players())
        .flat_map(|player| game.home(player))
        .copied()
        .collect()
}

fn distinct<const W: usize>(mut positions: Vec<Set<W>>) -> Vec<Set<W>> {
    positions.sort_unstable();
    positions.dedup();
    positions
}

struct Solitaire<'a, const W: usize> {
    occupancy: Occupancy<'a, W>,
    start: Set<W>,
    fixed: Set<W>,
    lines: PerHole<f64, W>,
    /// Those that keep the start and every hole's line, the identity excepted.
    symmetries: Vec<Vec<Hole>>,
}

impl<'a, const W: usize> Solitaire<'a, W> {
    fn new(game: &Game, graph: &'a Graph<W>) -> Self {
        let (board, fixed) = (game.board(), others::<W>(game));
        let lines = board.lines_to(game.goal(0));
        let fixed_holes: Vec<Hole> = fixed.holes().collect();
        let mut symmetries = board.symmetries(
            &[(game.home(0), game.home(0)), (&fixed_holes, &fixed_holes)],
            24,
        );
        // A mesh's file gives its vertices to a few decimals only.
        symmetries.retain(|symmetry| {
            let mut pairs = symmetry.iter().zip(&lines);
            !symmetry.is_sorted()
                && pairs.all(|(&image, line)| (lines[usize::from(image)] - line).abs() < 4e-6)
        });
        Self {
            occupancy: Occupancy::new(graph, fixed),
            start: Set::of(game.home(0)),
            fixed,
            lines: PerHole::new(board.len(), 0.0, |hole| lines[usize::from(hole)]),
            symmetries,
        }
    }

    /// Lists the distinct positions move by move, and tries the last two moves from each without storing them.
    fn best(&mut self, depth: u32, stop: &AtomicBool) -> Result<Vec<Move>, OpeningError> {
        let running = || {
            (!stop.load(Ordering::Relaxed))
                .then_some(())
                .ok_or(OpeningError::Stopped)
        };
        let mut levels = vec![vec![self.start]];
        for _ in 2..depth {
            let (mut next, mut tidy) = (Vec::new(), 0);
            for batch in levels[levels.len() - 1].chunks(4096) {
                running()?;
                next.extend(distinct(self.children(batch)));
                if next.len() > 2 * tidy + (1 << 20) {
                    next = distinct(next);
                    tidy = next.len();
                }
            }
            levels.push(distinct(next));
        }

        let mut best: Option<(f64, Set<W>, Vec<Move>)> = None;
        for &pegs in &levels[levels.len() - 1] {
            running()?;
            let sum: f64 = pegs.holes().map(|hole| self.lines[hole]).sum();
            let mut offer = |sum: f64, moves: &[Move]| {
                if best.as_ref().is_none_or(|best| sum < best.0 - EPSILON) {
                    best = Some((sum, pegs, moves.to_vec()));
                }
            };
            for first in self.moves(pegs) {
                if depth == 1 {
                    offer(sum + self.change(first), &[first]);
                } else if let Some(last) = self.best_after(pegs, first) {
                    offer(sum + self.change(first) + self.change(last), &[first, last]);
                }
            }
        }
        let (_, pegs, ending) = best.ok_or(OpeningError::Blocked)?;
        let mut moves = self.line_to(pegs, &levels);
        moves.extend(ending);
        Ok(moves)
    }

    /// Walks back through the levels. Every move can be undone, and every image of a position is as easily reached.
    fn line_to(&mut self, mut pegs: Set<W>, levels: &[Vec<Set<W>>]) -> Vec<Move> {
        let mut line = Vec::new();
        for level in levels.iter().rev().skip(1) {
            let mut earlier = self.moves(pegs).into_iter().map(|back| pegs.after(back));
            if let Some(before) =
                earlier.find(|&before| level.binary_search(&self.canonical(before)).is_ok())
            {
                line.extend(before.move_to(pegs));
                pegs = before;
            }
        }
        line.reverse();
        line
    }

    fn change(&self, Move { from, to }: Move) -> f64 {
        self.lines[to] - self.lines[from]
    }

    /// The best move after `first`, from the position that `moves` last looked at.
    fn best_after(&mut self, pegs: Set<W>, first: Move) -> Option<Move> {
        self.occupancy.shift(first);
        let (mut least, mut best) = (f64::MAX, None);
        for from in pegs.after(first).holes() {
            for to in self.occupancy.reach(from).holes() {
                let change = self.change(Move { from, to });
                if change < least {
                    (least, best) = (change, Some(Move { from, to }));
                }
            }
        }
        self.occupancy.shift(first);
        best
    }

    fn moves(&mut self, pegs: Set<W>) -> Vec<Move> {
        self.occupancy.set(pegs | self.fixed);
        let mut moves = Vec::with_capacity(128);
        for from in pegs.holes() {
            moves.extend(
                self.occupancy
                    .reach(from)
                    .holes()
                    .map(|to| Move { from, to }),
            );
        }
        moves
    }

    /// Every position one move on, as the least of its images, with repeats.
    fn children(&mut self, positions: &[Set<W>]) -> Vec<Set<W>> {
        let mut children = Vec::new();
        for &pegs in positions {
            let moves = self.moves(pegs);
            let images: Vec<Set<W>> = self.symmetries.iter().map(|s| pegs.image(s)).collect();
            children.extend(moves.into_iter().map(|played| {
                let mirrored = images
                    .iter()
                    .zip(&self.symmetries)
                    .map(|(image, symmetry)| {
                        let [from, to] = [played.from, played.to].map(|h| symmetry[usize::from(h)]);
                        image.after(Move { from, to })
                    });
                mirrored.fold(pegs.after(played), Set::min)
            }));
        }
        children
    }

    fn canonical(&self, pegs: Set<W>) -> Set<W> {
        self.symmetries
            .iter()
            .map(|s| pegs.image(s))
            .fold(pegs, Set::min)
    }
}
