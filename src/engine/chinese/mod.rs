//! The Chinese checkers bot, for any board and any number of players. `docs/chinese-ai.md` explains it.

mod beam;
mod contest;
mod course;
pub mod crossing;
mod danger;
mod draw;
mod features;
mod graph;
pub mod opening;
mod planner;
mod playouts;
pub mod puzzles;
mod race;
mod search;
mod set;
mod strategy;
mod tables;
#[cfg(test)]
mod tests;
mod timer;
pub mod train;
mod transpositions;
mod weights;

use std::num::NonZeroUsize;

use lru::LruCache;

use self::{
    contest::Contest,
    set::BLOCK,
    strategy::{Effort, Finding, Strategist},
    tables::{MOVE, Situation, Tables, setup_key},
    timer::Timer,
    transpositions::Transpositions,
    weights::Weights,
};
use super::{DrawAnswer, Level, Limits, Options, Thought, Verdict, thought::WON};
use crate::rules::chinese::{Game, Move};

const CACHED: NonZeroUsize = NonZeroUsize::new(6).unwrap();
/// The least effort that still says who is ahead.
const GLANCE: Effort = Effort {
    depth: 4,
    width: 32,
    playouts: 0,
};

/// A bot. Keep one for each thread, and use it for any games.
pub struct Engine {
    small: Bot<1>,
    large: Bot<2>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    pub fn new() -> Self {
        Self {
            small: Bot::new(),
            large: Bot::new(),
        }
    }

    /// Chooses a move, or `None` if the game is over.
    pub fn think(&mut self, game: &Game, options: &Options) -> Option<Thought<Move>> {
        self.answer(game, options).map(|(thought, _)| thought)
    }

    /// Chooses a move and says whether the mover would accept a draw, within the one limit.
    pub fn answer(
        &mut self,
        game: &Game,
        options: &Options,
    ) -> Option<(Thought<Move>, DrawAnswer)> {
        let mover = game.turn()?;
        let request = Request::new(options.level, &options.limits, options.seed);
        Some(self.consider(game, mover, mover, &request))
    }

    /// Thinks at full strength, for hints and reviews.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Option<Thought<Move>> {
        let mover = game.turn()?;
        Some(
            self.consider(game, mover, mover, &Request::new(Level::Master, limits, 0))
                .0,
        )
    }

    /// The best of some legal moves, at full strength.
    pub fn best_among(&mut self, game: &Game, moves: &[Move], limits: &Limits) -> Option<Move> {
        let mover = game.turn().filter(|_| !moves.is_empty())?;
        let request = Request {
            among: Some(moves),
            ..Request::new(Level::Master, limits, 0)
        };
        Some(self.consider(game, mover, mover, &request).0.best)
    }

    /// The answer to a draw offer of the player `bot`, who need not be the mover.
    pub fn judge_draw(&mut self, game: &Game, bot: usize, limits: &Limits) -> DrawAnswer {
        match game.turn() {
            Some(mover) if game.finished().is_empty() => {
                self.consider(game, mover, bot, &Request::new(Level::Expert, limits, 0))
                    .1
            }
            _ => settled(game, bot),
        }
    }

    fn consider(
        &mut self,
        game: &Game,
        mover: usize,
        bot: usize,
        request: &Request,
    ) -> (Thought<Move>, DrawAnswer) {
        let mut timer = Timer::start(request.limits);
        let (finding, answer) = if game.board().len() <= BLOCK {
            self.small.consider(game, mover, bot, request, &mut timer)
        } else {
            self.large.consider(game, mover, bot, request, &mut timer)
        };
        let score = match finding.proof {
            Some((Verdict::Win, plies)) => WON - plies as i32,
            Some((_, plies)) => plies as i32 - WON,
            None => (finding.lead * 100 / MOVE).clamp(1 - WON / 2, WON / 2 - 1),
        };
        let thought = Thought {
            best: finding.best,
            score,
            depth: finding.depth,
            nodes: timer.nodes(),
            verdict: finding.proof.map(|(verdict, _)| verdict),
        };
        (thought, answer)
    }
}

/// The answer to a draw offer once first place is taken.
fn settled(game: &Game, bot: usize) -> DrawAnswer {
    let places = game.standings();
    match places.iter().filter(|&&place| place == 1).count() {
        _ if places.get(bot) != Some(&1) => DrawAnswer::ProvedLoss,
        1 => DrawAnswer::ProvedWin,
        _ => DrawAnswer::ProvedDraw,
    }
}

struct Request<'a> {
    level: Level,
    effort: Effort,
    limits: &'a Limits,
    seed: u64,
    /// The only moves to consider.
    among: Option<&'a [Move]>,
}

impl<'a> Request<'a> {
    fn new(level: Level, limits: &'a Limits, seed: u64) -> Self {
        let mut effort = match level {
            Level::Master => Effort::FULL,
            Level::Expert => Effort {
                depth: 5,
                width: 512,
                playouts: 24,
            },
            Level::Hard => Effort {
                depth: 3,
                width: 8,
                playouts: 0,
            },
            _ => GLANCE,
        };
        effort.depth = effort.depth.min(limits.depth.unwrap_or(u32::MAX)).max(1);
        Self {
            level,
            effort,
            limits,
            seed,
            among: None,
        }
    }
}

/// The engine for boards of up to `W` blocks of holes.
struct Bot<const W: usize> {
    tables: LruCache<u64, Box<Tables<W>>>,
    contests: LruCache<u64, Contest<W>>,
    crowds: LruCache<u64, Contest<W>>,
    transpositions: Transpositions,
}

impl<const W: usize> Bot<W> {
    fn new() -> Self {
        Self {
            tables: LruCache::new(CACHED),
            contests: LruCache::new(CACHED),
            crowds: LruCache::new(CACHED),
            transpositions: Transpositions::default(),
        }
    }

    fn consider(
        &mut self,
        game: &Game,
        mover: usize,
        bot: usize,
        request: &Request,
        timer: &mut Timer,
    ) -> (Finding, DrawAnswer) {
        let build = || Box::new(Tables::new(game, Weights::for_players(game.players())));
        let situation = &Situation::new(
            game,
            self.tables.get_or_insert(setup_key(game), build),
            mover,
        );
        let moves = match request.among {
            Some(moves) => moves.to_vec(),
            None => danger::safest_moves(situation, request.level),
        };
        let planned = (request.level <= Level::Medium).then(|| {
            timer.allow(0.8, u64::MAX);
            planner::choose(
                situation,
                moves.clone(),
                request.level,
                request.effort.depth,
                request.seed,
                timer,
            )
        });
        let crowded = request.effort.playouts > 0 && situation.playing().count() >= playouts::CROWD;
        let crowd = crowded.then(|| {
            self.crowds
                .get_or_insert(Contest::key(situation), || Contest::selfish(situation))
        });
        let mut strategist = Strategist {
            situation,
            crowd,
            contest: self
                .contests
                .get_or_insert(Contest::key(situation), || Contest::new(situation)),
            table: &mut self.transpositions,
            timer,
            effort: request.effort,
            seed: request.seed,
        };
        let mut finding = strategist.find(&moves);
        (finding.best, finding.depth) = planned.unwrap_or((finding.best, finding.depth));
        let answer = match game.finished() {
            [] => draw::judge(situation, bot, &finding),
            _ => settled(game, bot),
        };
        (finding, answer)
    }
}
