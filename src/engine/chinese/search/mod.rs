//! Alpha-beta search, for the middle game, in which the players' pegs are near enough to affect each other.
//!
//! With several rivals it is a best-reply search: between two of the mover's moves, only the rival with the most
//! telling move plays.

mod moves;
mod node;

use std::ops::Range;

use self::{
    moves::Candidate,
    node::{Node, peg_key},
};
use super::{
    contest::Contest,
    graph::Occupancy,
    set::{Row, Set, mix},
    tables::{MOVE, Seat, Situation},
    timer::Timer,
    transpositions::{Bound, Entry, Transpositions},
};
use crate::rules::chinese::{Hole, Move};

pub const MAX_DEPTH: u32 = 40;
/// The score of a win, from which the plies to reach it are subtracted.
pub const WIN: i32 = 1 << 24;
/// Scores beyond this are ends of the game.
pub const DECIDED: i32 = WIN - 1000;
const NO_MOVE: Move = Move { from: 0, to: 0 };

/// The result of the deepest search that got far enough to count.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub best: Move,
    /// How much better the mover stands than the evaluation says, or a decided score.
    pub score: i32,
    pub depth: u32,
}

pub struct Search<'a, 'c, const W: usize> {
    contest: &'a Contest<W>,
    seats: Vec<&'a Seat<W>>,
    table: &'a mut Transpositions,
    timer: &'a mut Timer<'c>,
    occupancy: Occupancy<'a, W>,
    pegs: [Set<W>; 6],
    par: [i32; 6],
    /// Each party's field at each ply.
    fields: Vec<Row<W>>,
    candidates: Vec<Candidate>,
    killers: [[Move; 2]; MAX_DEPTH as usize + 1],
    favourites: [Hole; MAX_DEPTH as usize + 1],
    root: Node,
    /// While proving a result, the side (0 for the mover) whose every move is tried.
    defender: Option<usize>,
}

impl<'a, 'c, const W: usize> Search<'a, 'c, W> {
    pub fn new(
        situation: &Situation<'a, W>,
        contest: &'a Contest<W>,
        table: &'a mut Transpositions,
        timer: &'a mut Timer<'c>,
    ) -> Self {
        let parties = &contest.parties;
        let (mut pegs, mut par) = ([Set::EMPTY; 6], [0; 6]);

        for (party, &player) in parties.iter().enumerate() {
            (pegs[party], par[party]) = (situation.pegs[player], contest.par(party));
        }
        Self {
            contest,
            seats: parties
                .iter()
                .map(|&player| situation.seat(player))
                .collect(),
            table,
            timer,
            occupancy: Occupancy::new(&situation.tables.graph, situation.taken),
            pegs,
            par,
            fields: (0..parties.len())
                .map(|party| contest.field(situation, party))
                .collect(),
            candidates: Vec::new(),
            killers: [[NO_MOVE; 2]; MAX_DEPTH as usize + 1],
            favourites: [0; MAX_DEPTH as usize + 1],
            root: Node::root(situation, contest),
            defender: None,
        }
    }

    /// Chooses among `moves`, which must not be empty, by ever deeper searches.
    pub fn deepen(&mut self, moves: &[Move], deepest: u32, seed: u64) -> Outcome {
        let mut roots: Vec<Candidate> = moves
            .iter()
            .map(|&m| self.root_candidate(m, seed))
            .collect();
        roots.sort_by_key(|candidate| -candidate.gain - candidate.order);
        let mut outcome = Outcome {
            best: roots[0].played,
            score: 0,
            depth: 0,
        };
        let mut previous = None;
        for depth in 1..=deepest.clamp(1, MAX_DEPTH) {
            let score = self.search_roots(&mut roots, depth as i32, -WIN, WIN);
            outcome.best = roots[0].played;
            if self.timer.expired() {
                break;
            }
            // Whoever moves last in a search looks a little better off, so two depths are averaged.
            let decided = score.abs() > DECIDED;
            let steady = previous.filter(|last: &i32| !decided && last.abs() < DECIDED);
            outcome.score = steady.map_or(score, |last| (last + score) / 2);
            (outcome.depth, previous) = (depth, Some(score));
            if decided && depth as i32 >= WIN - score.abs() + 2 || self.timer.past(0.75) {
                break;
            }
        }
        outcome
    }

    /// Whether a duel is sure to be won (or lost) within `plies`, against every defence. Gives the move to play.
    pub fn prove(&mut self, moves: &[Move], plies: u32, win: bool) -> Option<Move> {
        let mut roots: Vec<Candidate> = moves.iter().map(|&m| self.root_candidate(m, 0)).collect();
        roots.iter_mut().for_each(|candidate| candidate.order = 0);
        self.defender = Some(usize::from(win));
        let (alpha, beta) = if win {
            (DECIDED, DECIDED + 1)
        } else {
            (-DECIDED - 1, -DECIDED)
        };
        let score = self.search_roots(&mut roots, plies.min(MAX_DEPTH) as i32, alpha, beta);
        self.defender = None;
        let proved = if win { score >= beta } else { score <= alpha };
        (proved && !self.timer.expired()).then(|| roots[0].played)
    }

    /// At the root, `order` is a little noise that varies the games.
    fn root_candidate(&self, played: Move, seed: u64) -> Candidate {
        let Move { from, to } = played;
        let noise = mix(seed ^ peg_key(0, from) ^ peg_key(1, to)) % (MOVE as u64 / 50);
        Candidate {
            order: noise as i32,
            gain: self.fields[0].change(&self.contest.rows(0, from)[0], from, to) - self.par[0],
            party: 0,
            played,
        }
    }

    /// Moves each new best move to the front.
    fn search_roots(
        &mut self,
        roots: &mut [Candidate],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let rows = (depth as usize + 1) * self.seats.len();
        self.fields
            .resize(rows.max(self.fields.len()), Row::filled(0));
        let root = self.root;
        for index in 0..roots.len() {
            let mut candidate = roots[index];
            candidate.gain += candidate.order;
            let reduction = if index < 3 || self.defender.is_some() {
                0
            } else {
                reduction(depth, index / 2)
            };
            let score = self.try_move(
                &root,
                candidate,
                depth,
                (index > 0).then_some(reduction),
                alpha,
                beta,
            );
            if self.timer.expired() {
                break;
            }
            if score > alpha {
                alpha = score;
                roots[..=index].rotate_right(1);
                if alpha >= beta {
                    break;
                }
            }
        }
        alpha
    }

    /// The parties that may move at a ply.
    #[inline]
    fn movers(&self, ply: usize) -> Range<usize> {
        if ply.is_multiple_of(2) {
            0..1
        } else {
            1..self.seats.len()
        }
    }

    /// A move's score. With a `scout` reduction, it is searched in full only if a cheap search finds it promising.
    #[inline]
    fn try_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: i32,
        scout: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let Candidate { played, gain, .. } = candidate;
        let party = usize::from(candidate.party);
        let (pegs, empty) = (self.pegs[party], self.occupancy.empty());
        self.pegs[party] = pegs.after(played);
        let next = self.after(node, party, played, gain);
        let score = if let Some(score) = self.ending(&next, party, empty.after(played)) {
            score
        } else if depth == 1 {
            -next.standing
        } else {
            self.occupancy.shift(played);
            self.update_fields(node.ply, party, played, depth);
            let mut reply = |depth: i32, beta: i32| -self.search(&next, depth, -beta, -alpha);
            let mut score = alpha + 1;
            if let Some(reduction @ 1..) = scout {
                score = reply(depth - 1 - reduction, alpha + 1);
            }
            if score > alpha && scout.is_some() && beta > alpha + 1 {
                score = reply(depth - 1, alpha + 1);
            }
            if score > alpha {
                score = reply(depth - 1, beta);
            }
            self.occupancy.shift(played);
            score
        };
        self.pegs[party] = pegs;
        score
    }

    #[inline]
    fn update_fields(&mut self, ply: usize, party: usize, Move { from, to }: Move, depth: i32) {
        let count = self.seats.len();
        let needed = if depth == 2 {
            self.movers(ply + 1)
        } else {
            0..count
        };
        let (old, new) = self.fields[ply * count..].split_at_mut(count);
        let (plus, minus) = (self.contest.rows(party, to), self.contest.rows(party, from));
        for viewer in needed {
            new[viewer].set_sum(&old[viewer], &plus[viewer], &minus[viewer]);
        }
    }

    fn search(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || self.timer.tick() {
            return node.standing;
        }
        let last_holes = self.last_holes();
        if depth == 1 && last_holes.is_empty() && node.patience > 1 {
            return node.standing + self.best_gain(node.ply, beta - node.standing);
        }

        let key = self.table_key(node);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let score = match entry.score {
                score if score.abs() > DECIDED => score - score.signum() * node.ply as i32,
                score => score + node.standing,
            };
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return score,
            }
        }

        let exhaustive = self.defender == Some(node.ply % 2) || node.patience <= depth;
        let hopeless = match alpha {
            _ if exhaustive || alpha.abs() >= DECIDED => -WIN,
            _ => alpha - node.standing - hope(depth),
        };
        let start = self.candidates.len();
        let skipped = self.generate(
            node.ply,
            hopeless,
            known.map_or(NO_MOVE, |e| e.best),
            last_holes,
        );
        let count = self.candidates.len() - start;
        let tried = if exhaustive {
            count
        } else {
            count.min(4 + 2 * depth as usize)
        };
        let (mut best, mut best_move, mut bound) = (-WIN, NO_MOVE, Bound::AtMost);
        for index in 0..tried {
            let candidate = self.pick(start + index);
            let reduction = if exhaustive || self.defender.is_some() {
                0
            } else {
                reduction(depth, index)
            };
            let score = self.try_move(
                node,
                candidate,
                depth,
                (index > 0).then_some(reduction),
                alpha,
                beta,
            );
            best = best.max(score);
            if score > alpha {
                (alpha, best_move, bound) = (score, candidate.played, Bound::Exact);
                if score >= beta {
                    bound = Bound::AtLeast;
                    let killers = &mut self.killers[node.ply];
                    if killers[0] != best_move {
                        *killers = [best_move, killers[0]];
                    }
                    break;
                }
            }
        }
        self.candidates.truncate(start);
        if skipped {
            best = best.max(alpha.min(beta - 1));
        } else if count == 0 {
            // With no move the turn passes, which is rare enough to end the line.
            return node.standing - MOVE;
        }
        if !self.timer.expired() {
            let score = match best {
                best if best.abs() > DECIDED => best + best.signum() * node.ply as i32,
                best => best - node.standing,
            };
            let best = known
                .filter(|_| best_move == NO_MOVE)
                .map_or(best_move, |e| e.best);
            self.table.put(
                key,
                Entry {
                    score,
                    best,
                    depth: depth as u8,
                    bound,
                },
            );
        }
        best
    }

    /// The holes that would finish somebody.
    #[inline]
    fn last_holes(&self) -> Set<W> {
        let parties = self.seats.iter().zip(&self.pegs);
        parties.fold(Set::EMPTY, |all, (seat, &pegs)| {
            all | seat.last_hole(pegs, self.occupancy.empty())
        })
    }
}

/// How far a move can fall short of the best score so far and still turn out better, this many plies from the end.
fn hope(depth: i32) -> i32 {
    3 * MOVE / 10 + 3 * MOVE / 20 * (depth - 2) + MOVE / 4 * (depth % 2)
}

/// How many plies shallower a late move is searched. Always even, so that the same side moves last in every line.
fn reduction(depth: i32, index: usize) -> i32 {
    let lateness = (index + 1).ilog2() * depth.ilog2().min(2);
    2 * (lateness as i32 / 3).min((depth - 1) / 2)
}
