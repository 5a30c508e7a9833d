//! One thread's bot: moves at every level, analysis and draw judgement.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Board, Played, Tables, draw,
    glance::{self, Sight},
    network::{Evaluator, Network},
    score,
    search::{Found, Search, Temper},
};
use crate::engine::{DrawAnswer, Level, Limits, Options, Thought, Verdict};

const TABLE_BYTES: usize = 8 << 20;
const EXPERT_NODES: u64 = 4000;
/// A draw is judged within both of these.
const JUDGING_TIME: Duration = Duration::from_millis(90);
const JUDGING_NODES: u64 = 200_000;
/// Fewer nodes than this say too little about a position to judge a draw by.
const UNSEARCHED_NODES: u64 = 1000;
/// Further along a line than this, a search has seen too little to be worth recalling.
const RECALLED_PLIES: usize = 16;

/// It may be reused for unrelated games. A fresh one with no time limit is deterministic.
pub struct Engine<B: Board> {
    endgames: Arc<B::Tables>,
    search: Search<B>,
    evaluator: Evaluator<B>,
}

impl<B: Board> Engine<B> {
    pub(in crate::engine) fn with(endgames: Arc<B::Tables>, network: Arc<Network>) -> Self {
        Self {
            search: Search::new(endgames.clone(), network.clone(), TABLE_BYTES),
            evaluator: Evaluator::new(network),
            endgames,
        }
    }

    /// Turns to other rules on the same kind of board, and keeps its memory.
    pub(in crate::engine) fn equip(&mut self, endgames: Arc<B::Tables>, network: Arc<Network>) {
        self.search.equip(endgames.clone(), network.clone());
        (self.endgames, self.evaluator) = (endgames, Evaluator::new(network));
    }

    /// The level's move, or `None` if the game is over. Forced and book moves come at once.
    pub fn think(&mut self, game: &B::Game, options: &Options) -> Option<Thought<B::Move>> {
        let found = self.choose(game, options)?;
        Some(self.thought(game, found))
    }

    /// The best move and its score, at full strength and without the book.
    pub fn analyse(&mut self, game: &B::Game, limits: &Limits) -> Option<Thought<B::Move>> {
        let found = self.study(game, limits)?;
        Some(self.thought(game, found))
    }

    /// The best of some legal moves, with that move's own score.
    pub fn analyse_among(
        &mut self,
        game: &B::Game,
        moves: &[B::Move],
        limits: &Limits,
    ) -> Option<Thought<B::Move>> {
        let found = self.search.best(game, moves, limits, Temper::Objective)?;
        let is_drawn = self.endgames.exact(&game.position().after(&found.best)) == Some(0);
        Some(Thought {
            best: found.best,
            score: score::reported(found.score),
            depth: found.depth,
            nodes: found.nodes,
            verdict: score::verdict(found.score).or(is_drawn.then_some(Verdict::Draw)),
        })
    }

    /// `first`, and the moves that the last search expects after it. A win in the tables runs to its end.
    pub fn expected(&self, game: &B::Game, first: B::Move) -> Vec<B::Move> {
        let (mut line, mut seen) = (vec![first], vec![*game.position()]);
        let mut position = game.position().after(&first);
        loop {
            let next = match self.endgames.exact(&position) {
                _ if seen.contains(&position) => None,
                Some(0) => None,
                Some(_) => (position.legal_moves().into_iter())
                    .min_by_key(|legal| self.endgames.exact(&position.after(legal))),
                None if line.len() >= RECALLED_PLIES => None,
                None => self.search.recall(&position),
            };
            let Some(next) = next else { return line };
            line.push(next);
            seen.push(position);
            position = position.after(&next);
        }
    }

    /// How the bot that is `player` answers an offer, whoever is to move. It is the same at every level.
    pub fn judge_draw(&mut self, game: &B::Game, player: usize, limits: &Limits) -> DrawAnswer {
        if game.is_claimable() {
            return DrawAnswer::Claimable;
        }
        let score = self
            .study(game, &judging(limits))
            .map_or(-score::WIN, |found| found.score);
        self.draw_answer(
            game,
            if player == game.position().player() {
                score
            } else {
                -score
            },
        )
    }

    /// The move and the answer to a draw offer of the side to move, both within the one limit.
    pub fn answer(
        &mut self,
        game: &B::Game,
        options: &Options,
    ) -> Option<(Thought<B::Move>, DrawAnswer)> {
        let (started, mut limits) = (Instant::now(), options.limits.clone());
        let mut found = self.choose(game, options)?;
        let mut score = found.score;
        // Master's own search serves for both, unless it had no need to search.
        if options.level != Level::Master || found.nodes < UNSEARCHED_NODES {
            limits.time = limits
                .time
                .map(|time| time.saturating_sub(started.elapsed()));
            let studied = self.study(game, &judging(&limits))?;
            score = studied.score;
            if studied.best == found.best || score::verdict(score).is_some() {
                found.score = score;
            }
        }
        Some((self.thought(game, found), self.draw_answer(game, score)))
    }

    fn choose(&mut self, game: &B::Game, options: &Options) -> Option<Found<B::Move>> {
        let (mut moves, mut limits) = (game.position().legal_moves(), options.limits.clone());
        let mut random = fastrand::Rng::with_seed(game.position().key(options.seed));
        random.shuffle(&mut moves);
        // Master searches deeper than the book did, so it uses the book only for variety.
        let for_variety = options.level == Level::Master;
        if options.book
            && options.level >= Level::Hard
            && let Some(found) = game.position().book(for_variety, &mut random)
        {
            return Some(found);
        }
        if let Some(sight) = Sight::of(options.level) {
            return glance::best(
                &mut self.evaluator,
                game,
                &moves,
                sight,
                &limits,
                options.seed,
            );
        }
        if moves.len() == 1 {
            limits = capped(&limits, UNSEARCHED_NODES / 2);
        } else if options.level == Level::Expert {
            limits = capped(&limits, EXPERT_NODES);
        }
        if limits.time.is_none() && limits.nodes.is_none() && limits.depth.is_none() {
            limits.time = Some(options.level.time());
        }
        self.search.best(game, &moves, &limits, Temper::Pressing)
    }

    fn study(&mut self, game: &B::Game, limits: &Limits) -> Option<Found<B::Move>> {
        self.search.best(
            game,
            &game.position().legal_moves(),
            limits,
            Temper::Objective,
        )
    }

    fn thought(&self, game: &B::Game, found: Found<B::Move>) -> Thought<B::Move> {
        let score = self.endgames.exact(game.position()).unwrap_or(found.score);
        Thought {
            best: found.best,
            score: score::reported(score),
            depth: found.depth,
            nodes: found.nodes,
            verdict: self.verdict(game, score),
        }
    }

    fn verdict(&self, game: &B::Game, score: i32) -> Option<Verdict> {
        score::verdict(score)
            .or_else(|| (self.endgames.exact(game.position()) == Some(0)).then_some(Verdict::Draw))
    }

    fn draw_answer(&self, game: &B::Game, score: i32) -> DrawAnswer {
        draw::answer::<B>(game, score, self.verdict(game, score))
    }
}

fn capped(limits: &Limits, most: u64) -> Limits {
    Limits {
        nodes: Some(limits.nodes.map_or(most, |nodes| nodes.min(most))),
        ..limits.clone()
    }
}

fn judging(limits: &Limits) -> Limits {
    Limits {
        time: limits.time.map(|time| time.min(JUDGING_TIME)),
        ..capped(limits, JUDGING_NODES)
    }
}
