//! The three weakest levels, which plan a few of their own moves and ignore everybody else's.

use arrayvec::ArrayVec;

use super::{
    course::Distances,
    graph::Occupancy,
    set::{PerHole, Set, mix},
    tables::{Seat, Situation},
    timer::Timer,
};
use crate::{
    engine::Level,
    rules::chinese::{Hole, Move},
};

/// One step, in the planner's units.
const STEP: i64 = 1_000_000;
const FINISHED: i64 = i64::MIN / 2;
/// Own moves without progress after which a plan is not working.
const STUCK: usize = 4;

/// The one of `moves` to play, and the length of the plan behind it.
pub fn choose<const W: usize>(
    situation: &Situation<W>,
    mut moves: Vec<Move>,
    level: Level,
    most_moves: u32,
    seed: u64,
    timer: &mut Timer,
) -> (Move, u32) {
    let stuck = situation.idle_moves() >= STUCK;
    // The moves planned, and the chance in 100 of noticing each further hop of a chain.
    let (deepest, sight) = match level {
        Level::Beginner if !stuck => (1, 30),
        Level::Easy if !stuck => (2, 60),
        _ => (3, 100),
    };
    let game = situation.game;
    let mut planner = Planner::new(situation, stuck, timer);
    let luck = |played: Move| {
        let holes = u64::from(played.from) << 8 | u64::from(played.to);
        mix(mix(seed ^ situation.taken.hash()) ^ holes)
    };
    let noticed = |&played: &Move| {
        let further_hops = game.route(played).len() - 2;
        // One roll for each peg, so that whoever sees a long chain sees its start too.
        let roll = luck(Move {
            from: played.from,
            to: played.from,
        }) % 1000;
        roll < (0..further_hops).fold(1000, |chance, _| chance * sight / 100)
    };
    let mut narrow = |keep: &dyn Fn(&Move) -> bool| {
        if moves.iter().any(keep) {
            moves.retain(keep);
        }
    };
    narrow(&|&played| planner.considers(played));
    narrow(&noticed);
    if stuck {
        narrow(&|&played| !situation.repeats(played));
    }

    let pegs = situation.pegs[situation.mover];
    let mut chosen = (moves[0], 0);
    for depth in 1..=most_moves.min(deepest) {
        let best = moves.iter().copied().min_by_key(|&played| {
            let mut after = |moves| planner.after(pegs, played, moves);
            // Equal plans differ by rounding alone.
            (after(depth - 1) / 16, after(0) / 16, luck(played))
        });
        match best {
            Some(best) if depth == 1 || !planner.timer.expired() => chosen = (best, depth),
            _ => break,
        }
    }
    chosen
}

struct Planner<'a, 'c, const W: usize> {
    occupancy: Occupancy<'a, W>,
    timer: &'a mut Timer<'c>,
    distances: &'a Distances,
    seat: &'a Seat<W>,
    /// Each hole's distance from the middle of the goal.
    far: PerHole<i64, W>,
    /// Whether to aim at the goal's empty holes. Aiming at its middle alone would strand the last pegs.
    finishing: bool,
}

impl<'a, 'c, const W: usize> Planner<'a, 'c, W> {
    fn new(situation: &Situation<'a, W>, stuck: bool, timer: &'a mut Timer<'c>) -> Self {
        let (board, seat) = (situation.game.board(), situation.seat(situation.mover));
        let (goal, distances) = (
            situation.game.goal(situation.mover),
            &*seat.course.distances,
        );
        let lines = board.lines_to(goal);
        let far = |hole: Hole| match board.is_solid() || stuck {
            true => {
                goal.iter()
                    .map(|&h| STEP * i64::from(distances.steps(hole, h)))
                    .sum::<i64>()
                    / goal.len() as i64
            }
            false => (lines[usize::from(hole)] * STEP as f64).round() as i64,
        };
        let inside = (situation.pegs[situation.mover] & seat.goal).len();
        Self {
            occupancy: Occupancy::new(&situation.tables.graph, situation.taken),
            timer,
            distances,
            seat,
            far: PerHole::new(board.len(), 0, far),
            finishing: stuck || 2 * inside > goal.len(),
        }
    }

    fn considers(&self, Move { from, to }: Move) -> bool {
        self.finishing || self.far[to] <= self.far[from]
    }

    /// The best score after a move and `more` that follow it.
    fn after(&mut self, pegs: Set<W>, played: Move, more: u32) -> i64 {
        let (pegs, empty) = (pegs.after(played), self.occupancy.empty().after(played));
        if self.seat.finished(pegs, empty) {
            return FINISHED - STEP * i64::from(more);
        }
        if more == 0 || self.timer.tick() {
            return self.score(pegs, empty);
        }
        self.occupancy.shift(played);
        let mut best = self.score(pegs, empty);
        let sum = best;
        for from in pegs.holes() {
            for to in self.occupancy.reach(from).holes() {
                let next = Move { from, to };
                if more == 1 && !self.finishing {
                    best = best.min(sum + self.far[to] - self.far[from]);
                } else if self.considers(next)
                    && (self.seat.goal.has(to) || self.far[to] <= self.far[from] + STEP)
                {
                    best = best.min(self.after(pegs, next, more - 1));
                }
            }
        }
        self.occupancy.shift(played);
        best
    }

    /// The score of a placing of the pegs. Lower is better.
    fn score(&self, pegs: Set<W>, empty: Set<W>) -> i64 {
        let sum: i64 = pegs.holes().map(|hole| self.far[hole]).sum();
        if !self.finishing {
            return sum;
        }
        let mut outside: ArrayVec<Hole, 128> = (pegs & !self.seat.goal).holes().collect();
        let mut steps = 0;
        for hole in (self.seat.goal & empty).holes() {
            let away = |index: usize| self.distances.steps(hole, outside[index]);
            if let Some(nearest) = (0..outside.len()).min_by_key(|&index| away(index)) {
                steps += 1 + i64::from(away(nearest));
                outside.swap_remove(nearest);
            }
        }
        STEP * steps + sum / 8
    }
}
