//! Chains of hops.

use arrayvec::ArrayVec;

use super::{Board, Hole, HopFault, Move, board::MAX_HOLES};

impl Board {
    /// A shortest way to make a move among the pegs on the `taken` holes, both ends included.
    pub fn route(&self, Move { from, to }: Move, taken: impl Fn(Hole) -> bool) -> Vec<Hole> {
        let mut route = vec![to];
        if usize::from(from) < self.len() && !self.neighbours(from).contains(&to) {
            let landings = self.landings(from, taken);
            let mut at = landings
                .iter()
                .position(|&(hole, _)| hole == to)
                .unwrap_or(0);
            while landings[at].1 != 0 {
                at = landings[at].1;
                route.push(landings[at].0);
            }
        }
        route.push(from);
        route.reverse();
        route
    }

    /// Where a peg on `from` could go in one move among the pegs on the `taken` holes, ascending.
    pub fn reach(&self, from: Hole, taken: impl Fn(Hole) -> bool) -> Vec<Hole> {
        let steps = self
            .neighbours(from)
            .iter()
            .copied()
            .filter(|&hole| !taken(hole));
        let hops = self.landings(from, &taken);
        let mut holes: Vec<_> = steps
            .chain(hops[1..].iter().map(|&(hole, _)| hole))
            .collect();
        holes.sort_unstable();
        holes.dedup();
        holes
    }

    /// The route of each of a series of moves, with the pegs starting on the `taken` holes.
    pub fn routes(&self, taken: &[Hole], moves: &[Move]) -> Vec<Vec<Hole>> {
        let mut pegs = [false; MAX_HOLES];
        taken
            .iter()
            .for_each(|&hole| pegs[usize::from(hole)] = true);
        let play = |&played: &Move| {
            let route = self.route(played, |hole| pegs[usize::from(hole)]);
            pegs.swap(played.from.into(), played.to.into());
            route
        };
        moves.iter().map(play).collect()
    }

    /// Why one hop does not lead from `from` to `to` among the pegs on the `taken` holes, if it does not.
    pub(super) fn hop_fault(
        &self,
        Move { from, to }: Move,
        taken: impl Fn(Hole) -> bool,
    ) -> Option<HopFault> {
        let hops = || self.hops(from).iter().filter(|hop| hop.1 == to);
        if taken(to) {
            Some(HopFault::Taken)
        } else if hops().any(|&(over, _)| taken(over)) {
            None
        } else if self.neighbours(from).contains(&to) {
            Some(HopFault::Step)
        } else if hops().next().is_some() {
            Some(HopFault::NothingBetween)
        } else {
            Some(HopFault::NotInLine)
        }
    }

    /// `from`, then every hole that its hops lead to, nearest first, each with the index of the landing before it.
    pub(super) fn landings(
        &self,
        from: Hole,
        taken: impl Fn(Hole) -> bool,
    ) -> ArrayVec<(Hole, usize), MAX_HOLES> {
        let mut landings = ArrayVec::new();
        let mut seen = [false; MAX_HOLES];
        landings.push((from, 0));
        seen[usize::from(from)] = true;
        let mut next = 0;
        while let Some(&(here, _)) = landings.get(next) {
            for &(over, to) in self.hops(here) {
                if over != from && taken(over) && !taken(to) && !seen[usize::from(to)] {
                    seen[usize::from(to)] = true;
                    landings.push((to, next));
                }
            }
            next += 1;
        }
        landings
    }
}
