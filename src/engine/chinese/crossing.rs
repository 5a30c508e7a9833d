//! The shortest way to take one side's pegs across an otherwise empty board.
//!
//! Every move can be undone, so a crossing played backwards is a crossing too. Where a symmetry swaps the home and
//! the goal, a beam only has to reach the middle: the second half is the mirror image of some first half.

use std::collections::HashMap;

use super::{
    Weights,
    beam::Beam,
    race,
    set::{BLOCK, PerHole, Row, Set},
    tables::{Costs, Tables},
    timer::Timer,
};
use crate::{
    engine::Limits,
    rules::chinese::{Game, Hole, Move},
};

/// Holds a beam to about 200 MB.
const WIDEST: usize = 500_000;

/// The shortest crossing found within `limits` for the first player of a two-player `game`. `found` hears the
/// best length so far. It ends early once no shorter crossing can exist.
pub fn shortest(game: &Game, limits: &Limits, found: impl FnMut(usize)) -> Vec<Move> {
    let (weights, timer) = (Weights::for_players(2), &mut Timer::start(limits));
    if game.board().len() <= BLOCK {
        Crossing::new(game, &Tables::<1>::new(game, weights)).search(timer, found)
    } else {
        Crossing::new(game, &Tables::<2>::new(game, weights)).search(timer, found)
    }
}

/// A position near the middle, and where a beam has it.
struct Half<const W: usize> {
    depth: usize,
    index: usize,
    pegs: Set<W>,
}

struct Crossing<'a, const W: usize> {
    game: &'a Game,
    tables: &'a Tables<W>,
    /// Symmetries that keep the home and the goal, the identity excepted.
    symmetries: Vec<Vec<Hole>>,
    /// Symmetries that swap them.
    mirrors: Vec<Vec<Hole>>,
    best: Vec<Move>,
}

impl<'a, const W: usize> Crossing<'a, W> {
    fn new(game: &'a Game, tables: &'a Tables<W>) -> Self {
        let (board, home, goal) = (game.board(), game.home(0), game.goal(0));
        let mut symmetries = board.symmetries(&[(home, home), (goal, goal)], 24);
        symmetries.retain(|symmetry| !symmetry.is_sorted());
        Self {
            game,
            tables,
            symmetries,
            mirrors: board.symmetries(&[(home, goal), (goal, home)], 24),
            best: walk::<W>(game),
        }
    }

    /// Runs ever wider beams under two scorings, which seldom miss the same line.
    fn search(mut self, timer: &mut Timer, mut found: impl FnMut(usize)) -> Vec<Move> {
        let (learned, symmetric) = (&self.tables.seats[0].costs, self.symmetric_costs());
        let mut width = 16;
        loop {
            for costs in std::iter::once(learned).chain(&symmetric) {
                let proved = self.improve(costs, width, timer);
                found(self.best.len());
                if proved || timer.past(1.0) {
                    return self.best;
                }
            }
            if width == WIDEST {
                return self.best;
            }
            width = (width * 3).min(WIDEST);
        }
    }

    /// Favours progress, and pegs that stand on each other's mirror images, as at the middle of a crossing.
    fn symmetric_costs(&self) -> Option<Costs<W>> {
        const STEP: i16 = 2;
        let (mirror, course) = (self.mirrors.first()?, &self.tables.seats[0].course);
        let mut costs = Costs {
            single: PerHole::new(mirror.len(), 0, |hole| i32::from(STEP) * course.level(hole)),
            pairs: vec![Row::filled(0); mirror.len()],
        };
        for (hole, &image) in self.game.board().holes().zip(mirror) {
            if hole == image {
                costs.single[hole] -= i32::from(STEP / 2);
            } else {
                costs.pairs[usize::from(hole)][image] = -STEP;
                costs.pairs[usize::from(image)][hole] = -STEP;
            }
        }
        Some(costs)
    }

    /// Looks for a shorter crossing with one beam. True if the beam left nothing out, so the best is now known.
    fn improve(&mut self, costs: &Costs<W>, width: usize, timer: &mut Timer) -> bool {
        let (home, goal) = (Set::of(self.game.home(0)), Set::of(self.game.goal(0)));
        let mut beam = Beam::new(&self.tables.graph, costs, home, Set::EMPTY, width)
            .with_symmetries(&self.symmetries);
        let mut halves = HashMap::new();
        while !self.mirrors.is_empty() && 2 * beam.depth() + 1 < self.best.len() {
            if !beam.advance(|pegs| (pegs, Set::ALL), timer) {
                return false;
            }
            if let Some(line) = self
                .meet(&mut beam, &mut halves)
                .filter(|line| line.len() < self.best.len())
            {
                self.best = line;
            }
        }
        if let Some(line) = race::finish(&mut beam, goal, self.best.len() - 1, timer) {
            self.best = line;
        }
        beam.exhaustive()
    }

    /// The shortest crossing that joins one of the beam's lines to the mirror image of another.
    fn meet(&self, beam: &mut Beam<W>, halves: &mut HashMap<u64, Half<W>>) -> Option<Vec<Move>> {
        let depth = beam.depth();
        let course = &self.tables.seats[0].course;
        let level = |pegs: Set<W>| pegs.holes().map(|hole| course.level(hole)).sum::<i32>();
        let halfway = |pegs: Set<W>| {
            level(pegs) <= level(pegs.image(&self.mirrors[0])) + 4 * course.length as i32
        };
        halves.retain(|_, half| half.depth + 1 >= depth);
        let mut best: Option<Vec<Move>> = None;
        for index in 0..beam.positions().len() {
            let pegs = beam.positions()[index];
            if !halfway(pegs) {
                continue;
            }
            halves
                .entry(beam.key(pegs))
                .or_insert(Half { depth, index, pegs });
            let met = halves.get(&beam.key(pegs.image(&self.mirrors[0])));
            for mirror in &self.mirrors {
                let image = pegs.image(mirror);
                let (middle, other) = match met {
                    Some(half) if half.pegs.image(mirror) == pegs => {
                        (None, (half.depth, half.index))
                    }
                    _ if (pegs & !image).at_most_one() => {
                        match beam.move_into(pegs, pegs & !image, image & !pegs) {
                            None => continue,
                            middle => (middle, (depth, index)),
                        }
                    }
                    _ => continue,
                };
                let back = beam.line(other.0, other.1).into_iter().rev();
                let mut line = beam.line(depth, index);
                line.extend(middle);
                line.extend(back.map(|Move { from, to }| Move {
                    from: mirror[usize::from(to)],
                    to: mirror[usize::from(from)],
                }));
                if best.as_ref().is_none_or(|best| line.len() < best.len()) {
                    best = Some(line);
                }
            }
        }
        best
    }
}

/// A crossing by single steps, which exists on every board: each home hole in turn is emptied into a goal hole
/// along a shortest way, with any pegs on that way moving up.
fn walk<const W: usize>(game: &Game) -> Vec<Move> {
    let (board, goal) = (game.board(), Set::<W>::of(game.goal(0)));
    let (mut pegs, mut moves) = (Set::<W>::of(game.home(0)), Vec::new());
    for (start, target) in pegs.holes().zip(goal.holes()) {
        let steps = board.steps_from(&[target]);
        let nearer = |&hole: &Hole| {
            let mut neighbours = board.neighbours(hole).iter().copied();
            neighbours.find(|&next| steps[usize::from(next)] < steps[usize::from(hole)])
        };
        let way: Vec<Hole> = std::iter::successors(Some(start), nearer).collect();
        let mut end = way.len() - 1;
        for at in (0..end).rev() {
            if pegs.has(way[at]) {
                moves.extend(way[at..=end].windows(2).map(|pair| Move {
                    from: pair[0],
                    to: pair[1],
                }));
                pegs = pegs.after(Move {
                    from: way[at],
                    to: way[end],
                });
                end = at;
            }
        }
    }
    moves
}
