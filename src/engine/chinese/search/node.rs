//! What a search tracks from move to move, and the ways in which a line can end.

use super::{Search, WIN};
use crate::{
    engine::chinese::{
        contest::Contest,
        set::{Set, mix},
        tables::{MOVE, Situation},
    },
    rules::chinese::{Hole, Move, PATIENCE},
};

/// The moves without progress that end a duel.
const FULL_PATIENCE: i32 = 2 * PATIENCE as i32;
const TURN_KEY: u64 = mix(u64::MAX);

#[inline]
pub fn peg_key(party: usize, hole: Hole) -> u64 {
    mix((party as u64) << 8 | u64::from(hole))
}

/// What changes with each move, besides the pegs.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    /// The evaluation for the side to move, counted from the root's, with each move's par taken off.
    pub standing: i32,
    pub key: u64,
    /// For each side of a duel, its distance above its lowest so far.
    pub slack: [i32; 2],
    /// The root mover's distance less the rival's.
    pub behind: i32,
    /// Moves left before the no-progress rule ends a duel.
    pub patience: i32,
}

impl Node {
    pub fn root<const W: usize>(situation: &Situation<W>, contest: &Contest<W>) -> Self {
        let (game, parties) = (situation.game, &contest.parties);
        let pegs = parties.iter().map(|&player| situation.pegs[player]);
        let parked = pegs.clone().fold(situation.taken, |rest, own| rest ^ own);
        let mut key = contest.key ^ parked.hash();
        for (party, own) in pegs.enumerate() {
            key = own
                .holes()
                .fold(key, |key, hole| key ^ peg_key(party, hole));
        }
        let distance = |side: usize| game.distance(parties[side]) as i32;
        let duel = parties.len() == 2;
        Self {
            ply: 0,
            standing: 0,
            key,
            slack: [0, 1].map(|side| distance(side) - game.lowest_distance(parties[side]) as i32),
            behind: distance(0) - distance(1),
            patience: if duel {
                game.moves_until_stall() as i32
            } else {
                i32::MAX
            },
        }
    }
}

impl<const W: usize> Search<'_, '_, W> {
    #[inline]
    pub(super) fn after(
        &self,
        node: &Node,
        party: usize,
        Move { from, to }: Move,
        gain: i32,
    ) -> Node {
        let mut next = *node;
        next.ply += 1;
        next.standing = -(node.standing + gain);
        next.key ^= peg_key(party, from) ^ peg_key(party, to) ^ TURN_KEY;
        next.patience -= 1;
        // Far from a stall, the rule cannot matter within any depth that is reached.
        if self.root.patience < FULL_PATIENCE - 4 {
            let (seat, side) = (self.seats[party], party.min(1));
            let farther = seat.steps(to) - seat.steps(from);
            next.behind += if side == 0 { farther } else { -farther };
            next.slack[side] += farther;
            if next.slack[side] < 0 {
                (next.slack[side], next.patience) = (0, FULL_PATIENCE);
            }
        } else {
            next.patience = node.patience;
        }
        next
    }

    /// The score for the party that just moved, if that move ends the search.
    #[inline]
    pub(super) fn ending(&self, next: &Node, party: usize, empty: Set<W>) -> Option<i32> {
        let finished = |p: usize| self.seats[p].finished(self.pegs[p], empty);
        let (win, for_root) = (WIN - next.ply as i32, if party == 0 { 1 } else { -1 });
        if self.seats.len() > 2 {
            // A rival's finish costs a place, but the game goes on.
            return match (finished(0), (1..self.seats.len()).any(finished)) {
                (true, _) => Some(for_root * win),
                (_, true) => Some(-next.standing - for_root * MOVE),
                _ => None,
            };
        }
        if finished(party) {
            Some(win)
        } else if finished(1 - party) {
            Some(-win)
        } else {
            (next.patience == 0).then(|| -for_root * next.behind.signum() * win)
        }
    }

    /// Near a stall, and in a proof, the same pegs do not make the same position.
    #[inline]
    pub(super) fn table_key(&self, node: &Node) -> u64 {
        if self.defender.is_none() && node.patience > FULL_PATIENCE / 2 {
            return node.key;
        }
        let [own, theirs] = node.slack.map(|slack| slack as u64);
        let proof = self.defender.map_or(0, |side| 1 + side as u64);
        node.key ^ mix(proof << 60 ^ own << 46 ^ theirs << 32 ^ node.patience as u64)
    }
}
