//! What can be learned from one mistake: why it was one, and whether another move would have done.

use super::{MISTAKE, Mistake, chance, hops};
use crate::{
    engine::{
        Bots, Limits,
        lines::{self, played},
    },
    rules::{Game, Move},
};

/// Among three or more, a move that gives up no more steps than this is as good as the better one.
const STEPS_SPARED: i32 = 1;

/// Two lines from the position before a mistake.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// Starts with the mistake.
    pub punishment: Vec<Move>,
    /// Starts with the better move.
    pub better: Vec<Move>,
}

/// How another try at a mistake's position went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Best,
    /// Not the better move, but about as good.
    Sound,
    /// The mistake itself.
    Same,
    /// No cure. Between two, with the answer to it.
    Poor(Option<Move>),
}

/// `before` is the game just before `mistake`.
pub fn explain(bots: &mut Bots, before: &Game, mistake: &Mistake) -> Explanation {
    let nodes = lines::study_nodes(before.kind());
    let mut follow = |first| match before.players() {
        2 => {
            // The reply decides what the rest of the line shows, so it gets the most thought.
            let line = lines::extend(bots, before, vec![first], 2, &Limits::nodes(nodes / 2));
            let plies = lines::telling_plies(before);
            lines::extend(bots, before, line, plies, &Limits::nodes(nodes / 8))
        }
        _ => hops::two_turns(before, first).0,
    };
    Explanation {
        punishment: follow(mistake.played),
        better: follow(mistake.better),
    }
}

/// Judges `tried`, a legal move in `before`, which is the game just before `mistake`.
pub fn attempt(bots: &mut Bots, before: &Game, mistake: &Mistake, tried: Move) -> Attempt {
    if tried == mistake.better {
        return Attempt::Best;
    } else if tried == mistake.played {
        return Attempt::Same;
    } else if before.players() > 2 {
        return match hops::given_up(before, tried, mistake.better) {
            ..=STEPS_SPARED => Attempt::Sound,
            _ => Attempt::Poor(None),
        };
    }
    let limits = Limits::nodes(lines::study_nodes(before.kind()) / 2);
    let mut outlook = |first| {
        let after = played(before, &[first]);
        match bots.analyse(&after, &limits) {
            Some(reply) => (chance(after.kind(), -reply.score), Some(reply.best)),
            None => (f32::from(after.standings()[mistake.player] == 1), None),
        }
    };
    let ((best, _), (own, reply)) = (outlook(mistake.better), outlook(tried));
    match best - own < MISTAKE / 2.0 {
        true => Attempt::Sound,
        false => Attempt::Poor(reply),
    }
}
