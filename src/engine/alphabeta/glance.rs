//! The search of the weaker levels: only a few plies deep, with random error added to each evaluation. Their mistakes
//! come from that, so they look like oversights and not like random moves.

use super::{
    Board, Played,
    budget::Budget,
    network::Evaluator,
    score::{INFINITE, MAN, PROVED, WIN},
    search::Found,
};
use crate::engine::{Level, Limits};

/// How much a level sees.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    plies: u32,
    /// How many further jumps it follows at the end of a line.
    jumps: i32,
    /// How far it judges by the network rather than by counting pieces, in percent.
    insight: i32,
    /// The most by which it misjudges a position.
    blur: i32,
}

impl Sight {
    /// `None` for the levels that search in full.
    pub fn of(level: Level) -> Option<Self> {
        let (plies, jumps, insight, blur) = match level {
            Level::Beginner => (1, 1, 10, MAN * 3 / 4),
            Level::Easy => (2, 2, 20, MAN / 3),
            Level::Medium => (3, 3, 25, MAN / 4),
            Level::Hard => (4, 12, 55, MAN / 8),
            Level::Expert | Level::Master => return None,
        };
        Some(Self {
            plies,
            jumps,
            insight,
            blur,
        })
    }
}

struct Glance<'a, B: Board> {
    evaluator: &'a mut Evaluator<B>,
    sight: Sight,
    seed: u64,
    earlier: &'a [B],
    budget: Budget,
}

/// The move that looks best with this sight. `None` if there are no moves.
pub fn best<B: Board>(
    evaluator: &mut Evaluator<B>,
    game: &B::Game,
    moves: &[B::Move],
    mut sight: Sight,
    limits: &Limits,
    seed: u64,
) -> Option<Found<B::Move>> {
    // When kings have shuffled for a while the level is given better sight, so that games end.
    let effort = (game.reversible().len() as u32 / 6).min(3);
    sight.plies += effort;
    sight.blur >>= effort;
    sight.insight = (sight.insight + 15 * effort as i32).min(100);
    let mut glance = Glance {
        evaluator,
        sight,
        seed,
        earlier: game.reversible(),
        budget: Budget::new(limits),
    };
    let (mut found, mut moves) = (
        Found {
            best: *moves.first()?,
            score: 0,
            depth: 0,
            nodes: 0,
        },
        moves.to_vec(),
    );
    for depth in 1..=glance.budget.depth(sight.plies) {
        let mut score = -INFINITE;
        for number in 0..moves.len() {
            let after = game.position().after(&moves[number]);
            let each = -glance.look(&after, -INFINITE, -score, depth as i32 - 1, 1);
            if each > score {
                score = each;
                moves[..=number].rotate_right(1);
            }
        }
        if glance.budget.is_spent() {
            break;
        }
        found = Found {
            best: moves[0],
            score,
            depth,
            nodes: 0,
        };
    }
    Some(Found {
        nodes: glance.budget.nodes(),
        ..found
    })
}

impl<B: Board> Glance<'_, B> {
    fn look(&mut self, position: &B, alpha: i32, beta: i32, depth: i32, ply: i32) -> i32 {
        self.budget.tick();
        if position.is_over() {
            return ply - WIN;
        }
        if self.budget.is_spent() || ply <= 2 && self.earlier.contains(position) {
            return 0;
        }
        if depth <= 0 && (!position.can_capture() || depth <= -self.sight.jumps) {
            return self.judge(position);
        }
        let mut best = -INFINITE;
        if depth <= 0 && position.may_decline() {
            best = self.judge(position);
        }
        let visit = |stride| {
            if best < beta {
                best = best.max(-self.look(
                    &position.make(stride),
                    -beta,
                    -alpha.max(best),
                    depth - 1,
                    ply + 1,
                ));
            }
        };
        if depth <= 0 {
            position.each_capture(visit);
        } else {
            position.each_stride(visit);
        }
        best
    }

    fn judge(&mut self, position: &B) -> i32 {
        let worth = |set: u64| {
            let (men, kings) = (set & !position.kings(), set & position.kings());
            (3 * men.count_ones() + position.king_thirds() * kings.count_ones()) as i32 * MAN / 3
        };
        let (counted, Sight { insight, blur, .. }) =
            (worth(position.own()) - worth(position.theirs()), self.sight);
        // The same position is always misjudged in the same way.
        let error = (position.key(self.seed) % (2 * blur as u64 + 1)) as i32 - blur;
        let score =
            (insight * self.evaluator.evaluate(position) + (100 - insight) * counted) / 100 + error;
        score.clamp(-PROVED, PROVED)
    }
}
