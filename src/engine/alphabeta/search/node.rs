//! The search below the root.
//!
//! Pruning only ever returns estimates, and never skips a move of a side that would otherwise be
//! lost. So a score beyond `PROVED` is a proof.

use super::{
    Search,
    order::{self, Recent},
    transpositions::{AT_LEAST, AT_MOST, Entry, NO_EVALUATION, NO_MOVE},
};
use crate::engine::alphabeta::{
    Board, Tables, cpu,
    score::{self, INFINITE, PROVED, WIN},
};

const LAST_PLY: i32 = 160;
/// The bonus for each piece on the board to a side that plays for a win, so that it avoids exchanges.
const ZEAL: i32 = 3;
/// Up to this depth, a position far above beta is not searched.
const STANDING_DEPTH: i32 = 4;
/// From this depth, a shallow search may stand for the full one.
const TRIAL_DEPTH: i32 = 5;
/// From this depth, a position with no known best move is searched a ply less.
const UNGUIDED_DEPTH: i32 = 4;
/// Off the principal line, only this many steps are tried, plus the square of the depth.
const FEWEST_TRIED: i32 = 3;

/// A position on the line being searched.
pub struct Node<B> {
    pub position: B,
    pub key: u64,
    pub ply: i32,
    /// Plies since the last capture or man's move.
    pub idle: i32,
    pub recent: Recent,
}

/// 16 * log2(n + 1).
const LOG: [u8; 32] = [
    0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65, 67, 68, 69, 70, 71, 72, 73,
    74, 75, 76, 77, 78, 79, 79, 80,
];

impl<B: Board> Search<B> {
    /// How many plies less to search the step that comes `number`th, counted from 0.
    #[inline(always)]
    pub(super) fn reduction(&self, depth: i32, number: usize, principal: bool) -> i32 {
        if !self.selective || depth <= 1 {
            return 0;
        }
        let product = i32::from(LOG[(depth as usize - 1).min(31)]) * i32::from(LOG[number.min(31)]);
        let (base, step) = self.pruning.reduction;
        ((product * step / 256 + base) / 64 - i32::from(principal)).clamp(0, depth - 1)
    }

    #[inline(always)]
    pub(super) fn child(&self, node: &Node<B>, stride: B::Stride) -> Node<B> {
        let position = node.position.make(stride);
        let key = position.key(self.salt);
        self.table.prefetch(key);
        Node {
            position,
            key,
            ply: node.ply + 1,
            idle: (node.idle + 1) * i32::from(node.position.is_reversible(stride)),
            recent: [
                order::step::<B>(stride, node.position.player()),
                node.recent[0],
            ],
        }
    }

    /// A move's score for the side that made it. Later moves are first searched less deeply, in a null window.
    #[inline(always)]
    pub(super) fn try_child(
        &mut self,
        child: &Node<B>,
        (alpha, beta): (i32, i32),
        depth: i32,
        first: bool,
        reduction: i32,
    ) -> i32 {
        if !first {
            let mut score = -self.search(child, -alpha - 1, -alpha, depth - reduction);
            if score > alpha && reduction > 0 {
                score = -self.search(child, -alpha - 1, -alpha, depth);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.search(child, -beta, -alpha, depth)
    }

    #[inline(always)]
    fn search(&mut self, node: &Node<B>, alpha: i32, beta: i32, depth: i32) -> i32 {
        cpu::with(
            self.avx2,
            #[inline(always)]
            move || self.visit(node, alpha, beta, depth),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node<B>, alpha: i32, beta: i32, depth: i32) -> i32 {
        self.budget.tick();
        if let Some(score) = self.settled(node) {
            return score;
        }
        let jumping = node.position.must_capture();
        let threatened = node.position.passed().can_capture();
        // A line that ends with a threat gets one more ply, to see whether it can be met.
        if node.ply >= LAST_PLY || (!jumping && depth + i32::from(threatened) <= 0) {
            let evaluation = self.evaluator.evaluate(&node.position);
            let estimate = self.estimate(node, evaluation);
            let may_jump = node.position.may_decline() && node.position.can_capture();
            if may_jump && estimate < beta && node.ply < LAST_PLY {
                return estimate.max(self.resolve(node, alpha.max(estimate), beta));
            }
            return estimate;
        }
        if depth <= 0 && jumping {
            return self.resolve(node, alpha, beta);
        }
        if alpha >= WIN - node.ply {
            return alpha;
        }

        let principal = beta - alpha > 1;
        let known = self.table.find(node.key);
        if let Some(known) = known {
            let score = score::earlier(known.score.into(), node.ply);
            let needed = if score >= beta { AT_LEAST } else { AT_MOST };
            let deep_enough = i32::from(known.depth) >= depth
                || score.abs() > PROVED && (score >= beta) == (score > 0);
            if !principal && deep_enough && known.bound & needed != 0 {
                return score;
            }
        }
        let mut entry = known.unwrap_or(Entry {
            key: node.key,
            evaluation: NO_EVALUATION,
            best: NO_MOVE,
            ..Entry::default()
        });

        if self.selective && !principal && !jumping && depth > 0 && beta.abs() < PROVED {
            if entry.evaluation == NO_EVALUATION {
                entry.evaluation = self.evaluator.evaluate(&node.position) as i16;
            }
            let estimate = self.estimate(node, entry.evaluation.into());
            if let Some(score) = self.shortcut(node, estimate, threatened, beta, depth) {
                if known.is_none() {
                    self.table.store(entry);
                }
                return score;
            }
        }

        let unguided = depth >= UNGUIDED_DEPTH && entry.best == NO_MOVE && !jumping;
        let depth = depth - i32::from(self.selective && unguided);

        let start = self.candidates.len();
        self.history
            .list(&node.position, node.recent, &mut self.candidates);
        self.line.push(node.key);
        let (score, best) = self.try_candidates(node, start, entry.best, (alpha, beta), depth);
        self.line.pop();
        self.candidates.truncate(start);
        if !self.budget.is_spent() {
            entry.score = score::earlier(score, -node.ply) as i16;
            entry.bound = u8::from(score > alpha) * AT_LEAST + u8::from(score < beta) * AT_MOST;
            self.table.store(Entry {
                best,
                depth: depth.max(0) as u8,
                ..entry
            });
        }
        score
    }

    /// The score of a position that needs no search: over, repeated, dead or in the tables.
    #[inline(always)]
    fn settled(&self, node: &Node<B>) -> Option<i32> {
        if node.position.is_over() {
            return Some(node.ply - WIN);
        }
        if node.idle >= 4 {
            let mut earlier = self
                .line
                .iter()
                .rev()
                .take(node.idle as usize)
                .skip(3)
                .step_by(2);
            if node.idle >= node.position.dead_plies() as i32 || earlier.any(|&key| key == node.key)
            {
                return Some(0);
            }
        }
        if node.position.count() <= self.table_pieces {
            let known = match self.unhurried {
                true => self.endgames.exact(&node.position),
                false => self.endgames.probe(&node.position),
            };
            return Some(score::earlier(known?, node.ply));
        }
        None
    }

    /// What pressing adds to the score of the side to move.
    #[inline(always)]
    pub(super) fn zeal(&self, position: &B) -> i32 {
        let sign = self
            .presser
            .map_or(0, |player| if player == position.player() { 1 } else { -1 });
        sign * ZEAL * position.count() as i32
    }

    #[inline(always)]
    fn estimate(&self, node: &Node<B>, evaluation: i32) -> i32 {
        // Without progress, scores fade to half by the time that a draw can be claimed.
        let fade = 2 * node.position.dead_plies() as i32;
        let idle = node.idle * i32::from(!self.unhurried);
        (evaluation + self.zeal(&node.position)) * (fade - idle) / fade
    }

    /// Plays out the jumps that are due at the end of a line.
    #[inline(always)]
    fn resolve(&mut self, node: &Node<B>, alpha: i32, beta: i32) -> i32 {
        let mut best = -INFINITE;
        node.position.each_capture(|stride| {
            // Among many flying kings, the jumps alone can outlast any limit.
            if best < beta && (best == -INFINITE || !self.budget.is_spent()) {
                let child = Node {
                    position: node.position.make(stride),
                    ply: node.ply + 1,
                    idle: 0,
                    ..*node
                };
                best = best.max(-self.search(&child, -beta, -alpha.max(best), -1));
            }
        });
        best
    }

    /// A score of at least beta, if the position looks too good to need a full search.
    #[inline(always)]
    fn shortcut(
        &mut self,
        node: &Node<B>,
        estimate: i32,
        threatened: bool,
        beta: i32,
        depth: i32,
    ) -> Option<i32> {
        // Among won positions, large differences in score mean little.
        let slack = beta.abs() / 8;
        let margin = |(base, step): (i32, i32)| slack + base + step * depth;
        if depth <= STANDING_DEPTH
            && !threatened
            && estimate >= beta + margin(self.pruning.standing)
        {
            return Some((estimate + beta) / 2);
        }
        if depth >= TRIAL_DEPTH && estimate >= beta {
            let margin = margin(self.pruning.trial);
            let score = self.search(node, beta + margin - 1, beta + margin, depth * 2 / 5);
            if score >= beta + margin {
                return Some(if score > PROVED {
                    score
                } else {
                    (score - margin).min(PROVED)
                });
            }
        }
        None
    }

    /// The best score of the candidates from `start` on, and the place of the move to try first next time.
    #[inline(always)]
    fn try_candidates(
        &mut self,
        node: &Node<B>,
        start: usize,
        mut first: u8,
        (mut alpha, beta): (i32, i32),
        depth: i32,
    ) -> (i32, u8) {
        let (count, principal) = (self.candidates.len() - start, beta - alpha > 1);
        if let Some(candidate) = self.candidates.get_mut(start + usize::from(first)) {
            candidate.promise = i32::MAX;
        }
        let mut best = -INFINITE;
        for number in 0..count {
            let candidate = order::pick(&mut self.candidates[start + number..]);
            let quiet = B::captured(candidate.stride) == 0;
            let late = depth > 0 && number as i32 >= FEWEST_TRIED + depth * depth;
            if late && quiet && self.selective && !principal && best > -PROVED {
                break;
            }
            let child = self.child(node, candidate.stride);
            let reduction = if quiet {
                self.reduction(depth, number, principal)
            } else {
                0
            };

            // A forced move costs no depth, so that shots are seen to their end.
            let free = depth > 0 && count == 1;
            let score = self.try_child(
                &child,
                (alpha, beta),
                depth - i32::from(!free),
                number == 0,
                reduction,
            );
            if self.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, first) = (score, candidate.place);
            }
            if score >= beta {
                if quiet && count > 1 {
                    self.history.learn::<B>(
                        &self.candidates[start..=start + number],
                        node.position.player(),
                        node.recent,
                        depth.max(1),
                    );
                }
                break;
            }
        }
        (best, first)
    }
}
