//! The moves of a position in a search, best first.

use super::{Search, WIN};
use crate::{
    engine::chinese::{set::Set, tables::MOVE},
    rules::chinese::{Hole, Move},
};

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub order: i32,
    /// The move's worth above par.
    pub gain: i32,
    pub party: u8,
    pub played: Move,
}

impl<const W: usize> Search<'_, '_, W> {
    /// The last ply needs no move to be played. Returns as soon as a gain is `enough`.
    #[inline]
    pub(super) fn best_gain(&mut self, ply: usize, enough: i32) -> i32 {
        // The peg that was enough last time usually is again.
        let favourite = Set::single(self.favourites[ply]);
        let mut best = -2 * MOVE;
        for among in [favourite, !favourite] {
            for party in self.movers(ply) {
                let (field, seat) = (
                    &self.fields[ply * self.seats.len() + party],
                    self.seats[party],
                );
                for from in (self.pegs[party] & among).holes() {
                    let own = &self.contest.rows(party, from)[party];
                    let reach =
                        self.occupancy.hops(from) | seat.onward[from] & self.occupancy.empty();
                    for to in reach.holes() {
                        best = best.max(field.change(own, from, to) - self.par[party]);
                    }
                    if best >= enough {
                        self.favourites[ply] = from;
                        return best;
                    }
                }
            }
        }
        best
    }

    /// Lists the moves that gain more than `hopeless`, and says whether there are others.
    pub(super) fn generate(
        &mut self,
        ply: usize,
        hopeless: i32,
        first: Move,
        last_holes: Set<W>,
    ) -> bool {
        let (start, mut skipped) = (self.candidates.len(), false);
        for party in self.movers(ply) {
            let (field, goal) = (
                &self.fields[ply * self.seats.len() + party],
                self.seats[party].goal,
            );
            let (finishing, par) = (last_holes & goal, self.par[party]);
            for from in self.pegs[party].holes() {
                let own = &self.contest.rows(party, from)[party];
                let candidate = |to: Hole| {
                    let gain = field.change(own, from, to) - par;
                    Candidate {
                        order: gain,
                        gain,
                        party: party as u8,
                        played: Move { from, to },
                    }
                };
                let mut reach = self.occupancy.reach(from);
                if reach.meets(finishing) && !goal.has(from) {
                    let urgent = |to| Candidate {
                        order: 2 * WIN,
                        ..candidate(to)
                    };
                    self.candidates
                        .extend((reach & finishing).holes().map(urgent));
                    reach = reach & !finishing;
                }
                for candidate in reach.holes().map(candidate) {
                    // Pushing and then cutting avoids a branch that cannot be predicted.
                    let (kept, count) = (
                        candidate.gain > hopeless || candidate.played == first,
                        self.candidates.len(),
                    );
                    self.candidates.push(candidate);
                    self.candidates.truncate(count + usize::from(kept));
                    skipped |= !kept;
                }
            }
        }
        let killers = self.killers[ply];
        for candidate in &mut self.candidates[start..] {
            let is = |played: Move| i32::from(candidate.played == played);
            candidate.order +=
                WIN * is(first) + MOVE / 2 * is(killers[0]) + 3 * MOVE / 8 * is(killers[1]);
        }
        skipped
    }

    /// Brings the best remaining candidate to `index`.
    #[inline]
    pub(super) fn pick(&mut self, index: usize) -> Candidate {
        let rest = &mut self.candidates[index..];
        let best = (0..rest.len()).max_by_key(|&i| rest[i].order).unwrap_or(0);
        rest.swap(0, best);
        rest[0]
    }
}
