//! One thread's bot: moves at every level, analysis and draw judgement.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Endgames, book, draw,
    glance::{self, Sight},
    network::{Evaluator, Network},
    score,
    search::{Found, Search, Temper, key},
};
use crate::{
    engine::{DrawAnswer, Level, Limits, Options, Thought, Verdict},
    rules::american::{Game, Move, Position, Side},
};

const TABLE_BYTES: usize = 8 << 20;
const EXPERT_NODES: u64 = 4000;
/// A draw is judged within both of these.
const JUDGING_TIME: Duration = Duration::from_millis(90);
const JUDGING_NODES: u64 = 200_000;
/// Fewer nodes than this say too little about a position to judge a draw by.
const UNSEARCHED_NODES: u64 = 1000;

/// It may be reused for unrelated games. A fresh one with no time limit is deterministic.
pub struct Engine {
    endgames: Arc<Endgames>,
    search: Search,
    evaluator: Evaluator,
}

impl Engine {
    pub fn new(endgames: Arc<Endgames>) -> Self {
        Self {
            search: Search::new(endgames.clone(), Network::embedded(), TABLE_BYTES),
            evaluator: Evaluator::new(Network::embedded()),
            endgames,
        }
    }

    /// The level's move, or `None` if the game is over. Forced and book moves come at once.
    pub fn think(&mut self, game: &Game, options: &Options) -> Option<Thought<Move>> {
        let found = self.choose(game, options)?;
        Some(self.thought(game, found))
    }

    /// The best move and its score, at full strength and without the book.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Option<Thought<Move>> {
        let found = self.study(game, limits)?;
        Some(self.thought(game, found))
    }

    /// How a bot that plays `bot` answers an offer, whoever is to move. It is the same at every level.
    pub fn judge_draw(&mut self, game: &Game, bot: Side, limits: &Limits) -> DrawAnswer {
        if game.claim().is_some() {
            return DrawAnswer::Claimable;
        }
        let score = self
            .study(game, &judging(limits))
            .map_or(-score::WIN, |found| found.score);
        self.draw_answer(
            game,
            if bot == game.position().turn() {
                score
            } else {
                -score
            },
        )
    }

    /// The move and the answer to a draw offer of the side to move, both within the one limit.
    pub fn answer(
        &mut self,
        game: &Game,
        options: &Options,
    ) -> Option<(Thought<Move>, DrawAnswer)> {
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

    fn choose(&mut self, game: &Game, options: &Options) -> Option<Found> {
        let (mut moves, mut limits) = (game.position().legal_moves(), options.limits.clone());
        let mut random = fastrand::Rng::with_seed(key(game.position(), options.seed));
        random.shuffle(&mut moves);
        // Master searches deeper than the book did, so it uses the book only for variety.
        let fewest = if options.level == Level::Master { 2 } else { 1 };
        if options.book
            && options.level >= Level::Hard
            && let Some(found) = book::choose(game.position(), fewest, &mut random)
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

    fn study(&mut self, game: &Game, limits: &Limits) -> Option<Found> {
        self.search.best(
            game,
            &game.position().legal_moves(),
            limits,
            Temper::Objective,
        )
    }

    fn thought(&self, game: &Game, found: Found) -> Thought<Move> {
        let score = self.endgames.exact(game.position()).unwrap_or(found.score);
        Thought {
            best: found.best,
            score: score::reported(score),
            depth: found.depth,
            nodes: found.nodes,
            verdict: self.verdict(game, score),
        }
    }

    fn verdict(&self, game: &Game, score: i32) -> Option<Verdict> {
        score::verdict(score)
            .or_else(|| (self.endgames.exact(game.position()) == Some(0)).then_some(Verdict::Draw))
    }

    fn draw_answer(&self, game: &Game, score: i32) -> DrawAnswer {
        draw::answer(game, score, self.verdict(game, score))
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

/// Searches a few positions to a fixed depth, without tables. The count of nodes changes whenever
/// the search or the evaluation does.
pub fn bench() -> (u64, Duration) {
    let mut engine = Engine::new(Endgames::new(""));
    let (started, mut nodes) = (Instant::now(), 0);
    for fen in [
        "B:W21-32:B1-12",
        "W:W17,20,21,23,25,26,27,28,30,31,32:B1,2,3,5,6,7,10,11,12,14,15",
        "B:W13,19,21,22,23,27,28,30:B2,5,6,7,12,14,15,20",
        "W:WK7,17,21,24,28:B5,9,12,K26,15",
        "B:WK10,K14,28:BK19,K23,K27,12",
    ] {
        let game = Game::new(Position::from_fen(fen).expect("the FEN is sound"));
        let limits = Limits {
            depth: Some(28),
            ..Limits::default()
        };
        nodes += engine
            .analyse(&game, &limits)
            .map_or(0, |thought| thought.nodes);
    }
    (nodes, started.elapsed())
}
