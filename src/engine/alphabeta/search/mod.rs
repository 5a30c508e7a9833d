//! Iterative deepening over a principal-variation search.

mod node;
mod order;
mod pruning;
mod recall;
mod transpositions;

use std::sync::Arc;

pub use self::transpositions::mix;
use self::{
    node::Node,
    order::{Candidate, History},
    pruning::Pruning,
    transpositions::Transpositions,
};
use super::{
    Board, Played, Tables,
    budget::Budget,
    cpu::Avx2,
    network::{Evaluator, Network},
    score::{INFINITE, MAN, PROVED, WIN},
};
use crate::engine::Limits;

const DEEPEST: u32 = 80;
/// Half the width of the first window round the last iteration's score.
const WINDOW: i32 = 16;

/// A search's result, on the scale of [`super::score`].
#[derive(Clone, Copy, Debug)]
pub struct Found<Move> {
    pub best: Move,
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
}

/// How a search prunes, and how it scores level positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Objective,
    /// Skips no line on the strength of the evaluation, which is still being learned.
    Thorough,
    /// Prefers play to a draw, and keeps pieces on the board, so that the opponent can go wrong.
    Pressing,
    /// For labels. The tables give exact lengths, and scores do not fade without progress: the network is not told of
    /// that, and would learn a won ending as half won.
    Unhurried,
}

pub struct Search<B: Board> {
    endgames: Arc<B::Tables>,
    evaluator: Evaluator<B>,
    table: Transpositions,
    history: History,
    avx2: Option<Avx2>,
    budget: Budget,
    /// The moves of every node on the current line.
    candidates: Vec<Candidate<B::Stride>>,
    /// The keys of the positions before the current one, in the game and then on the line.
    line: Vec<u64>,
    /// How many pieces the tables had when this search began.
    table_pieces: u32,
    /// The player who plays for a win.
    presser: Option<usize>,
    /// Whether unpromising lines are cut short.
    selective: bool,
    pruning: Pruning,
    unhurried: bool,
    salt: u64,
}

impl<B: Board> Search<B> {
    pub fn new(endgames: Arc<B::Tables>, network: Arc<Network>, table_bytes: usize) -> Self {
        Self {
            endgames,
            evaluator: Evaluator::new(network),
            table: Transpositions::new(table_bytes),
            history: History::new(),
            avx2: Avx2::detect(),
            budget: Budget::default(),
            candidates: Vec::with_capacity(1024),
            line: Vec::with_capacity(256),
            table_pieces: 0,
            presser: None,
            selective: true,
            pruning: Pruning::BOLD,
            unhurried: false,
            salt: 0,
        }
    }

    /// Turns to other rules, whose positions must have other keys.
    pub fn equip(&mut self, endgames: Arc<B::Tables>, network: Arc<Network>) {
        (self.endgames, self.evaluator) = (endgames, Evaluator::new(network));
    }

    /// The best of `moves`, which must be legal; the earliest of equals. `None` if there are none.
    pub fn best(
        &mut self,
        game: &B::Game,
        moves: &[B::Move],
        limits: &Limits,
        temper: Temper,
    ) -> Option<Found<B::Move>> {
        let mut found = Found {
            best: *moves.first()?,
            score: 0,
            depth: 0,
            nodes: 0,
        };
        self.budget = Budget::new(limits);
        if let Some(known) = self.endgames.best(game, moves, &mut self.budget) {
            return Some(known);
        }
        let (root, mut moves) = (self.begin(game, temper), moves.to_vec());
        for depth in 1..=self.budget.depth(DEEPEST) {
            self.deepen(&root, &mut moves, depth, &mut found);
            // A proof can be improved on only by a shorter one.
            if self.budget.is_spent() || depth as i32 >= WIN - found.score.abs() {
                break;
            }
        }
        if found.score != 0 && found.score.abs() < PROVED {
            found.score -= self.zeal(&root.position);
        }
        Some(Found {
            nodes: self.budget.nodes(),
            ..found
        })
    }

    fn begin(&mut self, game: &B::Game, temper: Temper) -> Node<B> {
        let position = *game.position();
        self.table.begin(self.budget.expected_nodes());
        self.table_pieces = self.endgames.pieces();
        self.presser = (temper == Temper::Pressing).then_some(position.player());
        self.selective = temper != Temper::Thorough;
        let is_long = B::LONG_SEARCH.is_some_and(|nodes| self.budget.expected_nodes() >= nodes);
        self.pruning = match temper == Temper::Pressing && is_long {
            true => Pruning::CAREFUL,
            false => Pruning::BOLD,
        };
        self.unhurried = temper == Temper::Unhurried;
        self.salt = self
            .presser
            .map_or(2 + temper as u64, |player| player as u64);
        // Where play goes on past the count of king moves, so does the search, with a fresh count.
        let (earlier, idle) = (
            game.reversible(),
            game.reversible().len() % position.dead_plies(),
        );
        self.line.clear();
        self.line.extend(
            earlier[earlier.len() - idle..]
                .iter()
                .map(|each| each.key(self.salt)),
        );
        let root = Node {
            position,
            key: position.key(self.salt),
            ply: 0,
            idle: idle as i32,
            recent: [0; 2],
        };
        self.line.push(root.key);
        root
    }

    /// One iteration. Whatever it learns before it is cut short is kept.
    fn deepen(
        &mut self,
        root: &Node<B>,
        moves: &mut [B::Move],
        depth: u32,
        found: &mut Found<B::Move>,
    ) {
        let mut window = if depth < 4 {
            2 * INFINITE
        } else {
            WINDOW + found.score.abs() / 16
        };
        let (mut alpha, mut beta) = (found.score - window, found.score + window);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.try_moves(root, moves, (alpha, beta), depth as i32);
            // A proof stays true even if a later iteration has lost sight of it.
            let forgets_win = found.score > PROVED && score < found.score;
            if score > alpha && !forgets_win {
                *found = Found {
                    best: moves[0],
                    score,
                    depth,
                    nodes: 0,
                };
            }
            if self.budget.is_spent() || (alpha < score && score < beta) {
                return;
            }
            window = if window > MAN {
                2 * INFINITE
            } else {
                2 * window
            };
            if score <= alpha {
                alpha = score - window;
            } else {
                beta = score + window;
            }
        }
    }

    /// The best score of the moves that were searched to the end. That move is put first.
    fn try_moves(
        &mut self,
        root: &Node<B>,
        moves: &mut [B::Move],
        (mut alpha, beta): (i32, i32),
        depth: i32,
    ) -> i32 {
        let mut best = -INFINITE;
        for number in 0..moves.len() {
            let stride = B::stride(&moves[number]);
            let child = self.child(root, stride);
            let reduction = if B::captured(stride) != 0 {
                0
            } else {
                self.reduction(depth, number, true)
            };
            let score = self.try_child(&child, (alpha, beta), depth - 1, number == 0, reduction);
            if self.budget.is_spent() {
                // A loss is proved only once every move has been tried.
                return if best < -PROVED { -INFINITE } else { best };
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                moves[..=number].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}
