//! Judging a move among three or more, by the steps that it gains.
//!
//! A score there mostly reflects what everybody else has done. So a move is measured over two turns instead: what it
//! gains itself, and the longest hop that its player has once each of the others has taken theirs.

use super::Severity;
use crate::{
    engine::lines::{longest_hop, played},
    rules::{Game, Move},
};

/// The steps over two turns that a move must give up to be a mistake, and a blunder.
const MISTAKE: i32 = 4;
const BLUNDER: i32 = 8;
/// A hop this much longer than the move played is hard to overlook, so it need only be half as much better.
const PLAIN: i32 = 3;

/// `first`, and then everyone's longest hop up to and including its player's next. With it, the steps that they gain.
pub fn two_turns(game: &Game, first: Move) -> (Vec<Move>, i32) {
    let (mut line, mut steps) = (vec![first], game.gain(first));
    let mut reached = played(game, &line);
    while line.len() <= game.players()
        && let Some(hop) = longest_hop(&reached)
    {
        let is_own = reached.turn() == game.turn();
        line.push(hop);
        if is_own {
            steps += reached.gain(hop);
            break;
        }
        reached.play(hop).expect("the hop is legal");
    }
    (line, steps)
}

fn finishes(game: &Game, chosen: Move) -> bool {
    played(game, &[chosen]).finishers().len() > game.finishers().len()
}

/// How many steps `chosen` gives up beside `better`. Filling one's goal gives up none.
pub fn given_up(game: &Game, chosen: Move, better: Move) -> i32 {
    match (finishes(game, chosen), finishes(game, better)) {
        (true, _) => 0,
        (false, true) => MISTAKE,
        (false, false) => two_turns(game, better).1 - two_turns(game, chosen).1,
    }
}

/// The move that `chosen` missed, if any: the engine's `best`, or else the longest hop.
pub fn missed(game: &Game, chosen: Move, best: Move) -> Option<(Move, Severity)> {
    let judge = |better: Move| {
        let is_plain = game.gain(better) - game.gain(chosen) >= PLAIN;
        match given_up(game, chosen, better) {
            BLUNDER.. => Some((better, Severity::Blunder)),
            steps if steps >= MISTAKE || is_plain && steps >= MISTAKE / 2 => {
                Some((better, Severity::Mistake))
            }
            _ => None,
        }
    };
    let others = [Some(best), longest_hop(game)].into_iter().flatten();
    others.filter(|_| chosen != best).find_map(judge)
}
