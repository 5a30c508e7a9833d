//! What the graph says about the way from a home to its goal.

use std::sync::Arc;

use crate::rules::chinese::{Board, Game, Hole};

/// Distances between every two holes.
pub struct Distances {
    steps: Vec<Vec<u8>>,
    /// Counted in hops, as if every hole had a peg to hop over. `u8::MAX` where no hops lead.
    hops: Vec<Vec<u8>>,
    /// For each hole, the take-offs and landings of the hops over it.
    over: Vec<Vec<(Hole, Hole)>>,
}

impl Distances {
    pub fn new(board: &Board) -> Self {
        let hops_from = |start: Hole| {
            let mut hops = vec![u8::MAX; board.len()];
            hops[usize::from(start)] = 0;
            let mut queue = std::collections::VecDeque::from([start]);
            while let Some(here) = queue.pop_front() {
                for &(_, to) in board.hops(here) {
                    if hops[usize::from(to)] == u8::MAX {
                        hops[usize::from(to)] =
                            hops[usize::from(here)].saturating_add(1).min(u8::MAX - 1);
                        queue.push_back(to);
                    }
                }
            }
            hops
        };
        let mut over = vec![Vec::new(); board.len()];
        for &[from, middle, to] in &board.data().hops {
            over[usize::from(middle)].push((from, to));
        }
        Self {
            steps: board.holes().map(|h| board.steps_from(&[h])).collect(),
            hops: board.holes().map(hops_from).collect(),
            over,
        }
    }

    pub fn steps(&self, a: Hole, b: Hole) -> i32 {
        i32::from(self.steps[usize::from(a)][usize::from(b)])
    }

    pub fn hops(&self, a: Hole, b: Hole) -> Option<i32> {
        let hops = self.hops[usize::from(a)][usize::from(b)];
        (hops != u8::MAX).then_some(i32::from(hops))
    }

    pub fn hops_over(&self, hole: Hole) -> &[(Hole, Hole)] {
        &self.over[usize::from(hole)]
    }

    pub fn mean_steps(&self, from: Hole, holes: &[Hole]) -> f32 {
        holes.iter().map(|&h| self.steps(from, h)).sum::<i32>() as f32 / holes.len() as f32
    }
}

/// One hole, as one player sees it.
#[derive(Clone, Copy)]
pub struct Place {
    /// Steps to the goal. Its outermost holes are 0, and deeper ones negative.
    pub level: i32,
    /// Steps to get out of the home, or 0 outside it.
    pub home_depth: i32,
    /// The mean steps to the goal's holes, beyond the least at this level.
    pub slant: f32,
    /// The mean steps to where the shortest ways cross this level, beyond the least at this level.
    pub aside: f32,
    pub steps_on: usize,
    pub hops_on: usize,
    /// The share of the goal's holes that hops alone can reach.
    pub goal_share: f32,
}

/// The board as one player sees it.
pub struct Course {
    pub distances: Arc<Distances>,
    places: Vec<Place>,
    pub pegs: usize,
    /// The mean level of the home.
    pub length: f32,
    /// How far apart two shortest ways run on average, in steps.
    pub breadth: f32,
    /// The mean number of neighbours.
    pub degree: f32,
}

impl Course {
    pub fn new(game: &Game, player: usize, distances: Arc<Distances>) -> Self {
        let (board, home, goal) = (game.board(), game.home(player), game.goal(player));
        let depths = |inside: &[Hole]| {
            let outside: Vec<Hole> = board.holes().filter(|h| !inside.contains(h)).collect();
            board.steps_from(&outside)
        };
        let (home_depths, goal_depths) = (depths(home), depths(goal));
        let levels: Vec<i32> = (board.steps_from(goal).iter().zip(goal_depths))
            .map(|(&steps, depth)| {
                if steps > 0 {
                    i32::from(steps)
                } else {
                    1 - i32::from(depth)
                }
            })
            .collect();
        let level = |hole: Hole| levels[usize::from(hole)];
        let level_with = |hole: Hole| board.holes().filter(move |&h| level(h) == level(hole));

        let traffic = traffic(board, home, &levels);
        let from_traffic = |hole: Hole| {
            let weighted = |h: Hole| traffic[usize::from(h)] * f64::from(distances.steps(hole, h));
            let total: f64 = level_with(hole).map(|h| traffic[usize::from(h)]).sum();
            (level_with(hole).map(weighted).sum::<f64>() / total.max(f64::MIN_POSITIVE)) as f32
        };
        let asides: Vec<f32> = board.holes().map(from_traffic).collect();
        let slants: Vec<f32> = board
            .holes()
            .map(|h| distances.mean_steps(h, goal))
            .collect();
        let least = |values: &[f32], hole: Hole| {
            let same_level = level_with(hole).map(|h| values[usize::from(h)]);
            same_level.fold(f32::MAX, f32::min)
        };

        let place = |hole: Hole| {
            let index = usize::from(hole);
            let reached = goal.iter().filter(|&&h| distances.hops(hole, h).is_some());
            let (steps, hops) = (board.neighbours(hole).iter(), board.hops(hole).iter());
            Place {
                level: level(hole),
                home_depth: i32::from(home_depths[index]),
                slant: slants[index] - least(&slants, hole),
                aside: asides[index] - least(&asides, hole),
                steps_on: steps.filter(|&&to| level(to) < level(hole)).count(),
                hops_on: hops.filter(|hop| level(hop.1) + 1 < level(hole)).count(),
                goal_share: reached.count() as f32 / goal.len() as f32,
            }
        };
        let weighted = traffic
            .iter()
            .zip(&asides)
            .map(|(t, &aside)| t * f64::from(aside));
        Self {
            places: board.holes().map(place).collect(),
            pegs: home.len(),
            length: home.iter().map(|&h| level(h) as f32).sum::<f32>() / home.len() as f32,
            breadth: (weighted.sum::<f64>() / traffic.iter().sum::<f64>()) as f32,
            degree: 2.0 * board.data().steps.len() as f32 / board.len() as f32,
            distances,
        }
    }

    pub fn place(&self, hole: Hole) -> &Place {
        &self.places[usize::from(hole)]
    }

    pub fn level(&self, hole: Hole) -> i32 {
        self.place(hole).level
    }
}

/// For each hole, how many of the pegs would pass it if each took a random shortest way to the goal.
fn traffic(board: &Board, home: &[Hole], levels: &[i32]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..board.len()).collect();
    order.sort_by_key(|&hole| levels[hole]);
    let onward = |hole: usize| {
        let neighbours = board
            .neighbours(hole as Hole)
            .iter()
            .map(|&h| usize::from(h));
        neighbours.filter(move |&next| levels[next] < levels[hole])
    };
    let mut ways = vec![0.0; board.len()];
    for &hole in &order {
        ways[hole] = onward(hole).map(|next| ways[next]).sum::<f64>().max(1.0);
    }
    let mut traffic = vec![0.0; board.len()];
    home.iter().for_each(|&h| traffic[usize::from(h)] = 1.0);
    for &hole in order.iter().rev() {
        for next in onward(hole) {
            traffic[next] += traffic[hole] * ways[next] / ways[hole];
        }
    }
    traffic
}
