//! Move generation with bitsets, on any board.

use super::set::{PerHole, Set};
use crate::rules::chinese::{Board, Hole, Move};

/// Most holes have no more neighbours than this, and a loop of fixed length is much the faster.
const USUAL_DEGREE: usize = 6;

/// A board's steps and hops as sets.
pub struct Graph<const W: usize> {
    pub neighbours: PerHole<Set<W>, W>,
    /// For each hole, the take-offs and landings of the hops over it, padded with empty sets.
    over: PerHole<[(Hole, Set<W>); USUAL_DEGREE], W>,
    /// Holes whose hops do not fit in `over`, or join the same ends as a hop over another hole.
    irregular: PerHole<bool, W>,
    hops: Vec<Vec<(Hole, Hole)>>,
}

impl<const W: usize> Graph<W> {
    pub fn new(board: &Board) -> Box<Self> {
        let holes = board.len();
        let over = |hole: Hole| {
            let mut hops = [(hole, Set::EMPTY); USUAL_DEGREE];
            for (slot, &from) in hops.iter_mut().zip(board.neighbours(hole)) {
                let across = board.hops(from).iter().filter(|hop| hop.0 == hole);
                *slot = (from, across.map(|hop| hop.1).collect());
            }
            hops
        };
        let mut irregular =
            PerHole::new(holes, false, |h| board.neighbours(h).len() > USUAL_DEGREE);
        for &[from, over, to] in &board.data().hops {
            irregular[over] |= (board.hops(from).iter()).any(|hop| hop.0 != over && hop.1 == to);
        }
        Box::new(Self {
            neighbours: PerHole::new(holes, Set::EMPTY, |h| Set::of(board.neighbours(h))),
            over: PerHole::new(holes, [(0, Set::EMPTY); USUAL_DEGREE], over),
            irregular,
            hops: board.holes().map(|h| board.hops(h).to_vec()).collect(),
        })
    }

    /// The holes and their neighbours.
    pub fn around(&self, holes: Set<W>) -> Set<W> {
        holes.holes().fold(holes, |all, h| all | self.neighbours[h])
    }
}

/// Which holes are taken, with the hops that this opens kept up to date.
pub struct Occupancy<'a, const W: usize> {
    graph: &'a Graph<W>,
    empty: Set<W>,
    /// From each hole, the landings behind its taken neighbours, whether or not they are empty.
    landings: PerHole<Set<W>, W>,
}

impl<'a, const W: usize> Occupancy<'a, W> {
    pub fn new(graph: &'a Graph<W>, taken: Set<W>) -> Self {
        let mut occupancy = Self {
            graph,
            empty: Set::ALL,
            landings: PerHole::filled(Set::EMPTY),
        };
        occupancy.set(taken);
        occupancy
    }

    #[inline]
    pub fn empty(&self) -> Set<W> {
        self.empty
    }

    /// Changes to another position, the faster the more alike they are.
    pub fn set(&mut self, taken: Set<W>) {
        (!self.empty ^ taken).holes().for_each(|h| self.toggle(h));
    }

    /// Plays a move, or takes it back.
    #[inline]
    pub fn shift(&mut self, Move { from, to }: Move) {
        self.toggle(from);
        self.toggle(to);
    }

    #[inline]
    fn toggle(&mut self, hole: Hole) {
        self.empty = self.empty ^ Set::single(hole);
        if self.graph.irregular[hole] {
            return self.relink(hole);
        }
        for &(from, landings) in &self.graph.over[hole] {
            self.landings[from] = self.landings[from] ^ landings;
        }
    }

    #[cold]
    fn relink(&mut self, hole: Hole) {
        for from in self.graph.neighbours[hole].holes() {
            let hops = self.graph.hops[usize::from(from)].iter();
            let open = hops.filter(|hop| !self.empty.has(hop.0));
            self.landings[from] = open.map(|hop| hop.1).collect();
        }
    }

    /// Where the peg on `from` can go in one move.
    #[inline]
    pub fn reach(&mut self, from: Hole) -> Set<W> {
        self.hops(from) | self.graph.neighbours[from] & self.empty
    }

    /// Where the peg on `from` can go by hopping.
    #[inline]
    pub fn hops(&mut self, from: Hole) -> Set<W> {
        let landed = self.flood(from, self.empty);
        if !landed.meets(self.graph.neighbours[from]) {
            return landed;
        }
        // On a curved board a chain can come back beside its start, and must not hop over the peg itself.
        let empty = self.empty;
        self.toggle(from);
        let landed = self.flood(from, empty);
        self.toggle(from);
        landed
    }

    #[inline]
    fn flood(&self, from: Hole, empty: Set<W>) -> Set<W> {
        let mut pending = self.landings[from] & empty;
        let mut unvisited = empty ^ pending;
        while let Some(here) = pending.pop() {
            let fresh = self.landings[here] & unvisited;
            unvisited = unvisited ^ fresh;
            pending = pending | fresh;
        }
        empty ^ unvisited
    }
}
