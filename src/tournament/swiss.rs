//! A Swiss round, as a maximum-weight matching.
//!
//! The entrants are the vertices, with one more for the bye if they are odd in number. A pairing that breaks a rule has
//! no edge. Every other edge weighs [`EDGE`] less its costs, and each kind of cost outweighs all those after it, summed
//! over a whole round.

use std::cmp::Reverse;

use super::{Line, Tournament, step::Draw};

/// So heavy that one more pairing beats any saving.
const EDGE: i64 = 1 << 52;
/// For each half point of whoever has the bye.
const BYE: i64 = 1 << 40;
/// For the square of the gap between two scores, in half points.
const SCORE_GAP: i64 = 1 << 20;
/// For two who are both due the same side. Below it, each place that a pairing is from top half against bottom costs 1.
const SAME_SIDE: i64 = 1 << 12;
/// How many more games anyone may have on one side than on the other.
const MOST_IMBALANCE: i32 = 2;

/// The sides that each entrant has had.
pub(super) struct Sides(Vec<History>);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct History {
    /// Games as player 1, less those as player 2.
    balance: i32,
    /// How many of the latest games were all as player 1, or negatively all as player 2.
    streak: i32,
}

impl Sides {
    pub fn of(tournament: &Tournament) -> Self {
        let mut all = vec![History::default(); tournament.entrants.len()];
        for bout in tournament.bouts() {
            for (entrant, side) in bout.players.into_iter().zip([1, -1]) {
                let History { balance, streak } = &mut all[entrant];
                *balance += side;
                *streak = side + if streak.signum() == side { *streak } else { 0 };
            }
        }
        Self(all)
    }

    /// Puts first whoever has been player 1 less often, or else less lately, or else is first already.
    pub fn seat(&self, [one, other]: [usize; 2]) -> [usize; 2] {
        match self.0[one] <= self.0[other] {
            true => [one, other],
            false => [other, one],
        }
    }

    /// How badly two entrants want the same side, from 0 to 3; `None` if neither may have the other.
    fn clash(&self, one: usize, other: usize) -> Option<i64> {
        let (one, other) = (self.0[one], self.0[other]);
        if one.balance == other.balance && one.balance.abs() >= MOST_IMBALANCE {
            return None;
        }
        let lean = |history: History| (2 * history.balance + history.streak.signum()).signum();
        let signs = [
            lean(one) * lean(other) > 0,
            one.balance * other.balance > 0,
            one.streak * other.streak > 0 && one.streak.abs().min(other.streak.abs()) >= 2,
        ];
        Some(signs.into_iter().map(i64::from).sum())
    }
}

/// `None` if no round is left in which everyone present has a new opponent or a first bye.
pub(super) fn draw(tournament: &Tournament) -> Option<Draw> {
    let mut field = tournament.standings();
    field.retain(|line| !tournament.entrants[line.entrant].withdrawn);
    field.sort_by_key(|line| (Reverse(line.points), line.entrant));
    let (sides, size) = (Sides::of(tournament), field.len().next_multiple_of(2));
    let weights = weights(tournament, &field, &sides, size);
    let mates = integer_blossom::max_weight_matching(&weights, size);
    let mut draw = Draw::default();
    for (rank, line) in field.iter().enumerate() {
        let mate = mates[rank]?;
        match field.get(mate) {
            None => draw.byes.push(line.entrant),
            Some(other) if rank < mate => {
                // Where nothing else decides, the higher of a pair is player 1 on every second board.
                let mut pair = [line.entrant, other.entrant];
                pair.rotate_left(draw.pairs.len() % 2);
                draw.pairs.push(sides.seat(pair));
            }
            Some(_) => {}
        }
    }
    Some(draw)
}

/// The edges between ranks in `field`, as the upper triangle of a matrix in which 0 is no edge.
fn weights(tournament: &Tournament, field: &[Line], sides: &Sides, size: usize) -> Vec<i64> {
    let entrants = tournament.entrants.len();
    let mut met = vec![false; entrants * entrants];
    for &[one, other] in tournament.bouts().map(|bout| &bout.players) {
        (met[one * entrants + other], met[other * entrants + one]) = (true, true);
    }
    let mut weights = vec![0; size * size];
    for (high, one) in field.iter().enumerate() {
        let group = field
            .iter()
            .filter(|line| line.points == one.points)
            .count();
        let had_bye = (tournament.rounds.iter()).any(|round| round.byes.contains(&one.entrant));
        for low in high + 1..size {
            let cost = match field.get(low) {
                None if had_bye => None,
                None => Some(BYE * i64::from(one.points.halves()) + (low - high) as i64),
                Some(other) if met[one.entrant * entrants + other.entrant] => None,
                Some(other) => sides.clash(one.entrant, other.entrant).map(|clash| {
                    let gap = i64::from(one.points.halves() - other.points.halves());
                    let ideal = if gap == 0 { group / 2 } else { 1 };
                    SCORE_GAP * gap * gap + SAME_SIDE * clash + (low - high).abs_diff(ideal) as i64
                }),
            };
            weights[high * size + low] = cost.map_or(0, |cost| EDGE - cost);
        }
    }
    weights
}
