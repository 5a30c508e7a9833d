//! Plans of the mover's own moves, made as if everybody else stood still.

use arrayvec::ArrayVec;

use super::Playout;
use crate::{
    engine::chinese::{tables::MOVE, timer::Timer},
    rules::chinese::Move,
};

/// The most moves that follow the first.
const LONGEST: i32 = 6;
/// How many moves are tried at each turn. None is worth a whole move less than the best.
const WIDTH: usize = 4;
/// Each move counts this much of the one before it, since the others will have moved by then.
const TRUST: f32 = 0.8;
/// What having no move is worth.
const BLOCKED: i32 = -4 * MOVE;

impl<const W: usize> Playout<'_, W> {
    /// The worth of the best plan that each move begins. They grow longer until `share` of the time has gone.
    pub(super) fn plans(&mut self, firsts: &[Move], share: f64, timer: &mut Timer) -> Vec<i32> {
        let mut worths = Vec::new();
        for more in 1..=LONGEST {
            let plan = |&first: &Move| self.worth(first) + self.follow(first, more, timer);
            let longer = firsts.iter().map(plan).collect();
            // Plans that were cut short would not compare with the rest.
            if more == 1 || !timer.expired() {
                worths = longer;
            }
            if timer.past(share) {
                break;
            }
        }
        worths
    }

    pub(super) fn worth(&self, Move { from, to }: Move) -> i32 {
        self.fields[0].change(&self.contest.rows(0, from)[0], from, to)
    }

    /// What the best `more` moves after `played` are worth.
    fn follow(&mut self, played: Move, more: i32, timer: &mut Timer) -> i32 {
        self.shift(played);
        let worth = self.best_plan(more, timer);
        self.shift(Move {
            from: played.to,
            to: played.from,
        });
        (worth as f32 * TRUST) as i32
    }

    fn best_plan(&mut self, moves: i32, timer: &mut Timer) -> i32 {
        if self.finishing_move(0).is_some() {
            return (2 + moves) * MOVE;
        }
        let width = if timer.tick() || moves == 1 { 1 } else { WIDTH };
        let mut best = ArrayVec::<(i32, Move), { WIDTH + 1 }>::new();
        self.each_move(
            0,
            |_| 0,
            |played, worth| {
                if best.get(width - 1).is_none_or(|last| worth > last.0) {
                    best.insert(best.partition_point(|it| it.0 >= worth), (worth, played));
                    best.truncate(width);
                }
            },
        );
        let near_best = best.iter().filter(|(worth, _)| *worth >= best[0].0 - MOVE);
        let plan = |&(worth, played): &(i32, Move)| match moves {
            1 => worth,
            _ => worth + self.follow(played, moves - 1, timer),
        };
        near_best.map(plan).fold(BLOCKED, i32::max)
    }

    /// Plays a move of the mover's, and keeps only the mover's field up to date.
    fn shift(&mut self, played: Move) {
        self.pegs[0] = self.pegs[0].after(played);
        self.occupancy.shift(played);
        self.fields[0].add(&self.contest.rows(0, played.to)[0]);
        self.fields[0].subtract(&self.contest.rows(0, played.from)[0]);
    }
}
