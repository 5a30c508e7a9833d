//! The fewest moves that fill a goal, when nobody interferes.

use super::{
    beam::Beam,
    set::Set,
    tables::{Seat, Situation},
    timer::Timer,
};
use crate::rules::chinese::Move;

const FIRST_WIDTH: usize = 8;
const WIDENING: usize = 4;

/// The shortest way that ever wider beams find for a player, or `None` if they find none in time, or other
/// pegs leave too little of the goal to finish in.
///
/// It is the shortest of all once a beam holds every position that could still do better, as happens near the end.
pub fn solve<const W: usize>(
    situation: &Situation<W>,
    player: usize,
    widest: usize,
    timer: &mut Timer,
) -> Option<Vec<Move>> {
    let (seat, pegs, fixed) = (
        situation.seat(player),
        situation.pegs[player],
        situation.others(player),
    );
    if !seat.suffice(!fixed) {
        return None;
    }
    let mut best: Option<Vec<Move>> = None;
    let mut width = FIRST_WIDTH.min(widest);
    loop {
        let mut beam = Beam::new(&situation.tables.graph, &seat.costs, pegs, fixed, width);
        let most = best
            .as_ref()
            .map_or_else(|| ample_moves(seat, pegs), |line| line.len() - 1);
        best = finish(&mut beam, seat.goal & !fixed, most, timer).or(best);
        if beam.exhaustive() || width >= widest || timer.past(0.5) {
            return best;
        }
        width = (width * WIDENING).min(widest);
    }
}

/// More moves than a sensible way could need.
pub fn ample_moves<const W: usize>(seat: &Seat<W>, pegs: Set<W>) -> usize {
    pegs.holes()
        .map(|hole| seat.steps(hole) as usize + 1)
        .sum::<usize>()
        + 4
}

/// Runs a beam until it fills `goal`, in at most `most` moves from its start.
pub fn finish<const W: usize>(
    beam: &mut Beam<W>,
    goal: Set<W>,
    most: usize,
    timer: &mut Timer,
) -> Option<Vec<Move>> {
    while beam.depth() < most && !goal.is_empty() {
        for index in 0..beam.positions().len() {
            let pegs = beam.positions()[index];
            let open = goal & !pegs;
            if open.at_most_one()
                && let Some(last) = beam.move_into(pegs, pegs & !goal, open)
            {
                let mut line = beam.line(beam.depth(), index);
                line.push(last);
                return Some(line);
            }
        }
        // A move fills at most one hole, so with no move to spare every move must fill one.
        let left = most - beam.depth();
        let allowed = |pegs: Set<W>| match left.checked_sub((goal & !pegs).len()) {
            None => (Set::EMPTY, Set::EMPTY),
            Some(0) => (pegs & !goal, goal),
            Some(_) => (pegs, Set::ALL),
        };
        if left == 1 || !beam.advance(allowed, timer) {
            break;
        }
    }
    None
}
