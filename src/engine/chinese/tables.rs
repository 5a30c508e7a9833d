//! Everything that is worked out once for a board and its seats.

use std::sync::Arc;

use super::{
    course::{Course, Distances},
    features::Features,
    graph::{Graph, Occupancy},
    set::{PerHole, Row, Set, mix},
    weights::Weights,
};
use crate::rules::chinese::{Game, Hole, Move};

/// One move, in the evaluation's units.
pub const MOVE: i32 = 400;

pub struct Tables<const W: usize> {
    /// See [`setup_key`].
    pub key: u64,
    pub holes: usize,
    pub graph: Box<Graph<W>>,
    pub seats: Vec<Seat<W>>,
}

/// One player's tables.
pub struct Seat<const W: usize> {
    pub course: Course,
    pub goal: Set<W>,
    /// The own pegs that a full goal must hold.
    needed: usize,
    /// Each hole's neighbours that are no farther from the goal.
    pub onward: PerHole<Set<W>, W>,
    pub costs: Costs<W>,
    /// What somebody else's peg adds to the cost: a row for each hole of the player's own peg.
    pub others: Vec<Row<W>>,
}

/// Estimates the moves that some pegs still need, up to a constant, as a sum over pegs and pairs of pegs.
#[derive(Clone)]
pub struct Costs<const W: usize> {
    pub single: PerHole<i32, W>,
    /// Symmetric, and 0 on the diagonal.
    pub pairs: Vec<Row<W>>,
}

/// The same for all games on one board with the same homes, goals and finishing rule.
pub fn setup_key(game: &Game) -> u64 {
    let sizes =
        ((game.finish_rule() as usize) << 24 | game.players() << 16 | game.pegs_each()) as u64;
    let holes =
        (0..game.players()).flat_map(|player| game.home(player).iter().chain(game.goal(player)));
    let bytes = game.board().hash().bytes().chain(holes.copied());
    bytes.fold(mix(sizes), |key, byte| mix(key ^ u64::from(byte)))
}

impl<const W: usize> Tables<W> {
    pub fn new(game: &Game, weights: &Weights) -> Self {
        let distances = Arc::new(Distances::new(game.board()));
        let graph = Graph::new(game.board());
        let seat = |player| {
            let course = Course::new(game, player, distances.clone());
            Seat::new(game, course, Set::of(game.goal(player)), weights)
        };
        Self {
            key: setup_key(game),
            holes: game.board().len(),
            seats: (0..game.players()).map(seat).collect(),
            graph,
        }
    }
}

impl<const W: usize> Seat<W> {
    fn new(game: &Game, course: Course, goal: Set<W>, weights: &Weights) -> Self {
        let (board, features) = (game.board(), Features::new(&course));
        let units = |moves: f32| (moves * MOVE as f32).round_ties_even();
        let single = PerHole::new(board.len(), 0, |hole| {
            let mut sum = 0.0;
            features.single(hole, &mut |i, amount| sum += weights.0[i] * amount);
            units(sum) as i32
        });
        let mut pairs = vec![Row::filled(0); board.len()];
        let mut others = pairs.clone();
        for a in board.holes() {
            for b in board.holes().filter(|&b| b != a) {
                let mut sum = 0.0;
                features.other_pair(a, b, &mut |i, amount| sum += weights.0[i] * amount);
                others[usize::from(a)][b] = units(sum) as i16;
                if a < b {
                    let mut sum = 0.0;
                    features.own_pair(a, b, &mut |i, amount| sum += weights.0[i] * amount);
                    pairs[usize::from(a)][b] = units(sum) as i16;
                    pairs[usize::from(b)][a] = units(sum) as i16;
                }
            }
        }
        let onward = |hole: Hole| {
            let neighbours = board.neighbours(hole).iter().copied();
            neighbours
                .filter(|&to| course.level(to) <= course.level(hole))
                .collect()
        };
        Self {
            onward: PerHole::new(board.len(), Set::EMPTY, onward),
            course,
            goal,
            needed: game.finish_rule().pegs_needed(goal.len()),
            costs: Costs { single, pairs },
            others,
        }
    }

    /// Whether the player has finished, with their `pegs` there and those holes `empty`.
    #[inline]
    pub fn finished(&self, pegs: Set<W>, empty: Set<W>) -> bool {
        !self.goal.meets(empty) && self.suffice(pegs)
    }

    /// Whether pegs on these holes would be enough, if the goal were full.
    #[inline]
    pub fn suffice(&self, pegs: Set<W>) -> bool {
        (self.goal & pegs).len() >= self.needed
    }

    /// The hole in which one more of the player's pegs would finish, or the empty set.
    #[inline]
    pub fn last_hole(&self, pegs: Set<W>, empty: Set<W>) -> Set<W> {
        let open = self.goal & empty;
        if open.at_most_one() && self.suffice(pegs | open) {
            open
        } else {
            Set::EMPTY
        }
    }

    /// A move with which the player would finish.
    pub fn finishing_move(&self, pegs: Set<W>, occupancy: &mut Occupancy<W>) -> Option<Move> {
        let to = self.last_hole(pegs, occupancy.empty()).pop()?;
        let from = (pegs & !self.goal)
            .holes()
            .find(|&from| occupancy.reach(from).has(to))?;
        Some(Move { from, to })
    }

    /// The moves that the pegs still need among `others`, up to a constant.
    pub fn cost(&self, pegs: Set<W>, others: Set<W>) -> i32 {
        let with_others = |peg: Hole| sum(&self.others[usize::from(peg)], others);
        self.costs.of(pegs) + pegs.holes().map(with_others).sum::<i32>()
    }

    /// What one more peg would add to the cost.
    pub fn peg_cost(&self, hole: Hole, own: Set<W>, others: Set<W>) -> i32 {
        let row = usize::from(hole);
        self.costs.single[hole] + sum(&self.costs.pairs[row], own) + sum(&self.others[row], others)
    }

    /// Steps to the goal, as the no-progress rule counts them.
    pub fn steps(&self, hole: Hole) -> i32 {
        self.course.level(hole).max(0)
    }
}

impl<const W: usize> Costs<W> {
    pub fn of(&self, pegs: Set<W>) -> i32 {
        let twice = |peg: Hole| 2 * self.single[peg] + sum(&self.pairs[usize::from(peg)], pegs);
        pegs.holes().map(twice).sum::<i32>() / 2
    }
}

fn sum<const W: usize>(row: &Row<W>, holes: Set<W>) -> i32 {
    holes.holes().map(|hole| i32::from(row[hole])).sum()
}

/// A game in progress, as the bots look at it.
pub struct Situation<'a, const W: usize> {
    pub game: &'a Game,
    pub tables: &'a Tables<W>,
    pub mover: usize,
    pub pegs: [Set<W>; 6],
    pub taken: Set<W>,
}

impl<'a, const W: usize> Situation<'a, W> {
    pub fn new(game: &'a Game, tables: &'a Tables<W>, mover: usize) -> Self {
        let pegs = std::array::from_fn(|player| Set::of(&game.pegs(player)));
        Self {
            game,
            tables,
            mover,
            pegs,
            taken: pegs.into_iter().fold(Set::EMPTY, |all, own| all | own),
        }
    }

    /// The unfinished players in turn order, from the mover on.
    pub fn playing(&self) -> impl Iterator<Item = usize> + Clone {
        let order = (self.mover..self.game.players()).chain(0..self.mover);
        order.filter(|player| !self.game.finished().contains(player))
    }

    pub fn seat(&self, player: usize) -> &'a Seat<W> {
        &self.tables.seats[player]
    }

    /// Everybody else's pegs.
    pub fn others(&self, player: usize) -> Set<W> {
        self.taken ^ self.pegs[player]
    }

    /// Whether a move brings the mover's pegs back to where they lately stood.
    pub fn repeats(&self, played: Move) -> bool {
        let (game, now) = (self.game, self.pegs[self.mover]);
        let history = game.moves().iter().zip(game.movers()).rev();
        let own = history.filter(|&(_, &mover)| usize::from(mover) == self.mover);
        let mut earlier = now;
        own.take(20).any(|(&past, _)| {
            earlier = earlier.after(past);
            earlier == now.after(played)
        })
    }

    /// The mover's own moves since they last got below their lowest distance.
    pub fn idle_moves(&self) -> usize {
        let (game, seat) = (self.game, self.seat(self.mover));
        let (mut gained, mut most, mut idle) = (0, 0, 0);
        for (played, &mover) in game.moves().iter().zip(game.movers()) {
            if usize::from(mover) == self.mover {
                gained += seat.steps(played.from) - seat.steps(played.to);
                idle = if gained > most { 0 } else { idle + 1 };
                most = most.max(gained);
            }
        }
        idle
    }
}
