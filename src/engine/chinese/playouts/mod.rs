//! Chooses a move among four or more players by short simulated games, called playouts.
//!
//! Many rivals change the board too much for any one line to be trusted, and a goal is often filled early by the pegs
//! of those who pass through it. So each likely move is judged by the chance of coming first in many short games.
//! Nobody looks ahead in those, so a move is judged by the best plan of the mover's own that it begins, too.

mod plans;

use super::{
    contest::Contest,
    graph::Occupancy,
    set::{Row, Set, mix},
    tables::{MOVE, Seat, Situation},
    timer::Timer,
};
use crate::rules::chinese::{Hole, Move};

/// With fewer players than this still playing, the best-reply search is used.
pub const CROWD: usize = 4;
/// The moves that are tried. Each stage drops the worse half.
const CANDIDATES: usize = 16;
const STAGES: u32 = CANDIDATES.ilog2();
/// The mover's own moves in a playout, after the first.
const ROUNDS: u64 = 2;
/// The depth that a choice reports: the mover's own moves.
pub const DEPTH: u32 = 1 + ROUNDS as u32;
/// How much chance can add to the worth of a rival's move.
const WHIM: u64 = 3 * MOVE as u64 / 2;
/// A lead of this much makes a player e times as likely to come first.
const SPREAD: f32 = 1.5 * MOVE as f32;
/// What a move's plan adds to its chance, for each move that the plan gains.
const PLAN_WEIGHT: f32 = 0.06;
/// No longer plans are begun after this share of the time.
const PLANNING: f64 = 0.15;

/// The move with the best chance, from at most `most` playouts of each in a stage. `contest` must be a selfish one.
pub fn choose<const W: usize>(
    situation: &Situation<W>,
    contest: &Contest<W>,
    moves: &[Move],
    most: usize,
    seed: u64,
    timer: &mut Timer,
) -> Move {
    let parties = &contest.parties;
    let fields: Vec<Row<W>> = (0..parties.len())
        .map(|party| contest.field(situation, party))
        .collect();
    let pegs: Vec<Set<W>> = parties
        .iter()
        .map(|&player| situation.pegs[player])
        .collect();
    let mut playout = Playout {
        contest,
        seats: parties
            .iter()
            .map(|&player| situation.seat(player))
            .collect(),
        occupancy: Occupancy::new(&situation.tables.graph, situation.taken),
        pegs: pegs.clone(),
        fields: fields.clone(),
    };
    if let Some(last) = playout.finishing_move(0) {
        return last;
    }
    let mut likeliest = moves.to_vec();
    likeliest.sort_by_key(|&played| -playout.worth(played));
    likeliest.truncate(CANDIDATES);
    let plans = playout.plans(&likeliest, PLANNING, timer);
    let untried =
        |(played, plan): (Move, i32)| (played, PLAN_WEIGHT * plan as f32 / MOVE as f32, 0.0);
    let mut totals: Vec<(Move, f32, f32)> = likeliest.into_iter().zip(plans).map(untried).collect();

    let mut luck = seed;
    for stage in 1..=STAGES {
        for _ in 0..most {
            // Every move's playouts use the same random numbers, so that the noise mostly cancels.
            luck = mix(luck.wrapping_add(1));
            for (played, promise, total) in &mut totals {
                playout.occupancy.set(situation.taken);
                playout.pegs.copy_from_slice(&pegs);
                playout.fields.copy_from_slice(&fields);
                *total += *promise + playout.chance(*played, luck, timer);
            }
            if totals.len() == 1 || timer.past(f64::from(stage + 1) / f64::from(STAGES + 1)) {
                break;
            }
        }
        totals.sort_by(|one, other| other.2.total_cmp(&one.2));
        totals.truncate(totals.len().div_ceil(2));
    }
    totals[0].0
}

struct Playout<'a, const W: usize> {
    contest: &'a Contest<W>,
    seats: Vec<&'a Seat<W>>,
    occupancy: Occupancy<'a, W>,
    pegs: Vec<Set<W>>,
    fields: Vec<Row<W>>,
}

impl<const W: usize> Playout<'_, W> {
    /// The mover's chance of finishing next after `first`, with everybody making the move that looks best for them.
    /// An earlier win counts a little more than a later one, and so does a later loss.
    fn chance(&mut self, first: Move, luck: u64, timer: &mut Timer) -> f32 {
        self.play(0, first);
        for round in 0..ROUNDS {
            for party in (1..self.seats.len()).chain([0]) {
                if let Some(decided) = self.decided(round) {
                    return decided;
                }
                timer.tick();
                if let Some(played) = self
                    .finishing_move(party)
                    .or_else(|| self.likely_move(party, luck.wrapping_add(round)))
                {
                    self.play(party, played);
                }
            }
        }
        self.decided(ROUNDS)
            .unwrap_or_else(|| 0.02 + 0.9 * self.estimate())
    }

    fn decided(&self, round: u64) -> Option<f32> {
        let finished =
            |&party: &usize| self.seats[party].finished(self.pegs[party], self.occupancy.empty());
        let winner = (0..self.seats.len()).find(finished)?;
        Some(if winner == 0 {
            1.0 - 0.01 * round as f32
        } else {
            0.002 * round as f32
        })
    }

    /// The chance by the evaluation, just after the mover's turn.
    fn estimate(&self) -> f32 {
        let needs = |party: usize| {
            let (seat, pegs) = (self.seats[party], self.pegs[party]);
            (seat.cost(pegs, !self.occupancy.empty() ^ pegs) - seat.costs.of(seat.goal)).max(MOVE)
        };
        let own = needs(0) + MOVE / 2;
        1.0 / (1.0
            + (1..self.seats.len())
                .map(|rival| ((own - needs(rival)) as f32 / SPREAD).exp())
                .sum::<f32>())
    }

    fn last_hole(&self, party: usize) -> Option<Hole> {
        self.seats[party]
            .last_hole(self.pegs[party], self.occupancy.empty())
            .pop()
    }

    fn finishing_move(&mut self, party: usize) -> Option<Move> {
        self.seats[party].finishing_move(self.pegs[party], &mut self.occupancy)
    }

    /// The party's next move. The mover's gets no random noise.
    fn likely_move(&mut self, party: usize, luck: u64) -> Option<Move> {
        let mut best = (i32::MIN, None);
        let whim = |from: Hole| match party {
            0 => 0,
            _ => (mix(luck ^ u64::from(from) << 32) % WHIM) as i32,
        };
        self.each_move(party, whim, |played, worth| {
            if worth > best.0 {
                best = (worth, Some(played));
            }
        });
        best.1
    }

    /// Visits a party's hops and onward steps, each with its worth plus its peg's `bonus`. The mover's never fill a
    /// rival's goal.
    #[inline]
    fn each_move(
        &mut self,
        party: usize,
        bonus: impl Fn(Hole) -> i32,
        mut visit: impl FnMut(Move, i32),
    ) {
        let rivals = 1..if party == 0 { self.seats.len() } else { 1 };
        let shunned: Set<W> = rivals.filter_map(|rival| self.last_hole(rival)).collect();
        let (seat, field) = (self.seats[party], &self.fields[party]);
        for from in self.pegs[party].holes() {
            let (own, bonus) = (&self.contest.rows(party, from)[party], bonus(from));
            let reach = self.occupancy.hops(from) | seat.onward[from] & self.occupancy.empty();
            for to in (reach & !shunned).holes() {
                visit(Move { from, to }, field.change(own, from, to) + bonus);
            }
        }
    }

    fn play(&mut self, party: usize, played: Move) {
        self.pegs[party] = self.pegs[party].after(played);
        self.occupancy.shift(played);
        let [minus, plus] = [played.from, played.to].map(|hole| self.contest.rows(party, hole));
        for ((field, plus), minus) in self.fields.iter_mut().zip(plus).zip(minus) {
            field.add(plus);
            field.subtract(minus);
        }
    }
}
