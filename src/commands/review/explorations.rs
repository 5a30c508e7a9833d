//! The positions that people have explored to. They are held in memory only, and never stored.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use quick_cache::{Weighter, sync::Cache};
use tokio::sync::OnceCell;

use super::analyses::Analyses;
use crate::{
    commands::support::Call,
    engine::lines::{self, Appraisal},
    rules::Game,
    table::{MOST_PLIES, TableId},
    view::{Act, Problem, Spot, long_moves, review::Exploration},
};

/// The most memory for all of them together.
const BUDGET: u64 = 16 << 20;

pub struct Explorations {
    analyses: Arc<Analyses>,
    held: Cache<TableId, Arc<Explored>, ByBytes>,
}

pub struct Explored {
    pub id: TableId,
    pub exploration: Exploration,
    /// Is shared by the positions of one exploration, and gives each its id. So coming back to one finds the same lines.
    hasher: RandomState,
    appraisal: OnceCell<Option<Appraisal>>,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<TableId, Arc<Explored>> for ByBytes {
    fn weight(&self, _: &TableId, explored: &Arc<Explored>) -> u64 {
        2048 + 40 * explored.exploration.game.plies() as u64
    }
}

impl Explorations {
    pub fn new(analyses: Arc<Analyses>) -> Self {
        let held = Cache::with_weighter(256, BUDGET, ByBytes);
        Self { analyses, held }
    }

    pub fn begin(&self, game: Game, from: Option<Spot>) -> Arc<Explored> {
        let given = game.plies();
        self.hold(RandomState::new(), Exploration { game, given, from })
    }

    /// Where `act` leads from the position `id`.
    pub fn follow(&self, id: TableId, act: Act) -> Result<Arc<Explored>, Problem> {
        let at = self.held.get(&id).ok_or(Problem::ExplorationExpired)?;
        let Exploration { game, given, from } = at.exploration.clone();
        let game = match act {
            Act::Move(_) if game.plies() >= MOST_PLIES => return Err(Problem::TooLong(MOST_PLIES)),
            Act::Move(digest) => {
                let chosen = long_moves::find(&game, digest).ok_or(Problem::UnknownButton)?;
                lines::played(&game, &[chosen])
            }
            Act::Back => game.after(given.max(game.plies().saturating_sub(1))),
            Act::Show | Act::Why(_) | Act::Choose(_) | Act::Explore | Act::Play => return Ok(at),
        };
        Ok(self.hold(at.hasher.clone(), Exploration { game, given, from }))
    }

    /// `None` once the game is over.
    pub async fn appraise(&self, call: &Call, at: &Explored) -> Result<Option<Appraisal>, Problem> {
        let search = || (self.analyses).study(call.who.id, &at.exploration.game, lines::appraise);
        at.appraisal.get_or_try_init(search).await.cloned()
    }

    fn hold(&self, hasher: RandomState, exploration: Exploration) -> Arc<Explored> {
        let id = TableId::from_random(hasher.hash_one(exploration.game.moves()));
        self.held.get(&id).unwrap_or_else(|| {
            let explored = Arc::new(Explored {
                id,
                exploration,
                hasher,
                appraisal: OnceCell::new(),
            });
            self.held.insert(id, explored.clone());
            explored
        })
    }
}
