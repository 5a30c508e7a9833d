//! A beam search of one player's moves, while the other pegs stand still.

use super::{
    graph::{Graph, Occupancy},
    set::{Row, Set},
    tables::Costs,
    timer::Timer,
};
use crate::rules::chinese::{Hole, Move};

/// Candidates kept for each place in the beam. Most are the same position reached in another order.
const SPARE: usize = 3;
const COST_BIAS: i32 = 1 << 23;

/// A position's cost, its parent's index and the move from there, packed so that the cheapest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link(u64);

impl Link {
    fn new(cost: i32, parent: usize, Move { from, to }: Move) -> Self {
        let cost = (cost + COST_BIAS) as u64;
        Self(cost << 40 | (parent as u64) << 16 | u64::from(from) << 8 | u64::from(to))
    }

    fn cost(self) -> i32 {
        (self.0 >> 40) as i32 - COST_BIAS
    }

    fn parent(self) -> usize {
        (self.0 >> 16) as usize & 0xff_ffff
    }

    fn played(self) -> Move {
        let (from, to) = ((self.0 >> 8) as Hole, self.0 as Hole);
        Move { from, to }
    }
}

pub struct Beam<'a, const W: usize> {
    costs: &'a Costs<W>,
    fixed: Set<W>,
    width: usize,
    /// Positions that one of these turns into each other count as one.
    symmetries: &'a [Vec<Hole>],
    occupancy: Occupancy<'a, W>,
    /// What a peg on each hole would cost beside those that are loaded in `occupancy`.
    field: Row<W>,
    /// The current positions, cheapest first.
    positions: Vec<Set<W>>,
    /// For each move so far, how its positions were reached.
    links: Vec<Vec<Link>>,
    /// The keys of positions that have been kept. A collision forgets one, which only wastes a place.
    seen: Vec<u64>,
    exhaustive: bool,
}

impl<'a, const W: usize> Beam<'a, W> {
    pub fn new(
        graph: &'a Graph<W>,
        costs: &'a Costs<W>,
        pegs: Set<W>,
        fixed: Set<W>,
        width: usize,
    ) -> Self {
        Self {
            costs,
            fixed,
            width,
            symmetries: &[],
            occupancy: Occupancy::new(graph, fixed),
            field: Row::new(costs.pairs.len(), 0, |hole| costs.single[hole] as i16),
            positions: vec![pegs],
            links: Vec::new(),
            seen: vec![0; (8 * width).max(256).next_power_of_two()],
            exhaustive: true,
        }
    }

    pub fn with_symmetries(self, symmetries: &'a [Vec<Hole>]) -> Self {
        Self { symmetries, ..self }
    }

    pub fn positions(&self) -> &[Set<W>] {
        &self.positions
    }

    pub fn depth(&self) -> usize {
        self.links.len()
    }

    /// Whether no position has yet been dropped for lack of room.
    pub fn exhaustive(&self) -> bool {
        self.exhaustive
    }

    /// The moves that lead to one of the positions after `depth` moves.
    pub fn line(&self, depth: usize, mut index: usize) -> Vec<Move> {
        let back = self.links[..depth].iter().rev().map(|links| {
            let link = links[index];
            index = link.parent();
            link.played()
        });
        let mut line: Vec<Move> = back.collect();
        line.reverse();
        line
    }

    /// The same for positions that a symmetry makes alike.
    pub fn key(&self, pegs: Set<W>) -> u64 {
        let images = self.symmetries.iter().map(|symmetry| pegs.image(symmetry));
        images.fold(pegs, Set::min).hash()
    }

    /// A move of a peg in `movable` to the hole in `target`.
    pub fn move_into(&mut self, pegs: Set<W>, movable: Set<W>, target: Set<W>) -> Option<Move> {
        self.load(pegs);
        movable.holes().find_map(|from| {
            let to = (self.occupancy.reach(from) & target).pop()?;
            Some(Move { from, to })
        })
    }

    /// Goes one move deeper. For each position, `allowed` gives the pegs that may move and where they may end.
    /// False if no position is left or time ran out.
    pub fn advance(
        &mut self,
        allowed: impl Fn(Set<W>) -> (Set<W>, Set<W>),
        timer: &mut Timer,
    ) -> bool {
        let room = SPARE * self.width;
        let mut candidates: Vec<Link> = Vec::new();
        let mut bar = i32::MAX;
        for parent in 0..self.positions.len() {
            let pegs = self.positions[parent];
            let (movable, targets) = allowed(pegs);
            if movable.is_empty() {
                continue;
            }
            if timer.tick() {
                self.exhaustive = false;
                return false;
            }
            self.load(pegs);
            let cost = self.links.last().map_or(0, |links| links[parent].cost());
            for from in movable.holes() {
                let own = &self.costs.pairs[usize::from(from)];
                for to in (self.occupancy.reach(from) & targets).holes() {
                    let cost = cost + self.field.change(own, from, to);
                    if cost < bar {
                        candidates.push(Link::new(cost, parent, Move { from, to }));
                    }
                }
            }
            if candidates.len() > 2 * room {
                bar = candidates.select_nth_unstable(room).1.cost();
                candidates.truncate(room);
                self.exhaustive = false;
            }
        }
        self.keep_best(candidates);
        !self.positions.is_empty()
    }

    fn keep_best(&mut self, mut candidates: Vec<Link>) {
        candidates.sort_unstable();
        let (mut positions, mut links) = (Vec::new(), Vec::new());
        for link in candidates {
            if positions.len() == self.width {
                self.exhaustive = false;
                break;
            }
            let pegs = self.positions[link.parent()].after(link.played());
            let key = self.key(pegs);
            let slot = key as usize & (self.seen.len() - 1);
            if std::mem::replace(&mut self.seen[slot], key) != key {
                positions.push(pegs);
                links.push(link);
            }
        }
        links.shrink_to_fit();
        self.positions = positions;
        self.links.push(links);
    }

    fn load(&mut self, pegs: Set<W>) {
        let loaded = !self.occupancy.empty() ^ self.fixed;
        for hole in (loaded & !pegs).holes() {
            self.field.subtract(&self.costs.pairs[usize::from(hole)]);
        }
        for hole in (pegs & !loaded).holes() {
            self.field.add(&self.costs.pairs[usize::from(hole)]);
        }
        self.occupancy.set(pegs | self.fixed);
    }
}
