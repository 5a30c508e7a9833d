//! Games of three or more, whose positions are labelled with the moves that a player went on to need.
//!
//! Among several rivals, holding one back mostly helps the others, so the duel's weights are far too defensive.

use fastrand::Rng;

use super::{Amounts, EXPLORATION, LAMBDA, fit::Sample};
use crate::{
    engine::{
        Limits,
        chinese::{
            graph::Occupancy,
            race,
            set::Set,
            strategy::Phase,
            tables::{MOVE, Situation, Tables},
            timer::Timer,
            weights::Weights,
        },
    },
    rules::chinese::{Game, Hole, Move},
};

/// The share of positions that become samples.
const SAMPLED: f32 = 0.25;
/// With this few goal holes left to fill, a player's moves are counted rather than estimated.
const LAST_HOLES: usize = 2;
/// In moves. Larger changes of fortune come from jams, and would drown everything else.
const SURPRISE: f32 = 1.5;

/// One of a player's moves.
struct Step {
    /// The player's pegs after it, and everybody else's.
    pegs: [Set<1>; 2],
    /// The moves that the player seemed to need before it, this one included.
    needed: f32,
    explored: bool,
}

/// Plays games, and gives some of their positions with their labels.
pub fn lessons(start: &Game, weights: &Weights, games: usize, rng: &mut Rng) -> Vec<Sample> {
    let (tables, mut lessons) = (Tables::new(start, weights), Vec::new());
    for _ in 0..games {
        for (player, steps) in play(start.clone(), &tables, rng).iter().enumerate() {
            let mut later: Option<f32> = None;
            for step in steps.iter().rev() {
                let usual = |label: &f32| (1.0 + label - step.needed).abs() < 2.0 * SURPRISE;
                if let Some(label) = later.filter(usual).filter(|_| rng.f32() < SAMPLED) {
                    let [own, others] = step.pegs.map(|pegs| pegs.holes().collect::<Vec<Hole>>());
                    let (mut amounts, course) = (Amounts::new(), &tables.seats[player].course);
                    amounts.add(course, &own, &others, 1.0);
                    amounts.add(course, start.goal(player), &[], -1.0);
                    lessons.push(amounts.labelled(label));
                }
                let surprise = later
                    .filter(|_| !step.explored)
                    .map(|label| 1.0 + label - step.needed);
                later =
                    Some(step.needed + LAMBDA * surprise.unwrap_or(0.0).clamp(-SURPRISE, SURPRISE));
            }
        }
    }
    lessons
}

/// Each player's steps in one game, until most have finished.
fn play(mut game: Game, tables: &Tables<1>, rng: &mut Rng) -> Vec<Vec<Step>> {
    let mut steps: Vec<Vec<Step>> = (0..game.players()).map(|_| Vec::new()).collect();
    let mut occupancy = Occupancy::new(&tables.graph, Set::EMPTY);
    let limits = Limits::nodes(10_000);
    while let Some(mover) = game
        .turn()
        .filter(|&mover| steps[mover].len() < 50 && game.finished().len() <= game.players() / 2)
    {
        let situation = Situation::new(&game, tables, mover);
        let (seat, pegs, others) = (
            situation.seat(mover),
            situation.pegs[mover],
            situation.others(mover),
        );
        occupancy.set(situation.taken);
        let mut moves: Vec<(i32, Move)> = Vec::new();
        for from in pegs.holes() {
            let rest = pegs ^ Set::single(from);
            let cost = |hole| seat.peg_cost(hole, rest, others);
            let now = cost(from);
            moves.extend(
                occupancy
                    .reach(from)
                    .holes()
                    .map(|to| (cost(to) - now, Move { from, to })),
            );
        }
        moves.sort_by_key(|&(change, _)| change);
        let Some(&(change, mut best)) = moves.first() else {
            break;
        };
        let cost = seat.cost(pegs, others) + change - seat.costs.of(seat.goal);
        let mut needed = 1.0 + cost as f32 / MOVE as f32;
        // In a crowd the ways seldom part before the end, and the labels need a true count to start from.
        if ((seat.goal & !situation.taken).len() <= LAST_HOLES
            && (seat.goal & pegs).len() > LAST_HOLES
            || Phase::of(&situation) == Phase::Race)
            && let Some(line) = race::solve(&situation, mover, 8, &mut Timer::start(&limits))
        {
            (best, needed) = (line[0], line.len() as f32);
        }
        let played = match steps[mover].len() < 2 || rng.f32() < EXPLORATION {
            true => moves[rng.usize(..moves.len().div_ceil(3))].1,
            false => best,
        };
        steps[mover].push(Step {
            pegs: [pegs.after(played), others],
            needed,
            explored: played != best,
        });
        if game.play(played).is_err() {
            break;
        }
    }
    steps
}
