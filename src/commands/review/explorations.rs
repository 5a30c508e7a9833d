//! The positions that people have explored to. They are held in memory only, and never stored.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use quick_cache::{Weighter, sync::Cache};
use tokio::sync::OnceCell;

use super::analyses::Analyses;
use crate::{
    engine::lines::{self, Appraisal},
    table::{MOST_PLIES, TableId, UserId},
    view::{Act, Problem, long_moves, review::Exploration},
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

impl Explored {
    /// Its appraisal, if one has been made.
    pub fn appraised(&self) -> Option<Appraisal> {
        self.appraisal.get().cloned().flatten()
    }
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

    pub fn begin(&self, exploration: Exploration) -> Arc<Explored> {
        self.hold(RandomState::new(), exploration)
    }

    /// The position after `ply` plies on the way to `end`, or else the first that was explored.
    pub fn rewind(&self, end: &Explored, ply: usize) -> Arc<Explored> {
        let Exploration { game, given, from } = &end.exploration;
        let (game, given, from) = (game.after(ply.max(*given)), *given, from.clone());
        self.hold(end.hasher.clone(), Exploration { game, given, from })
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
            Act::Back => return Ok(self.rewind(&at, game.plies().saturating_sub(1))),
            Act::Show | Act::Why(_) | Act::Choose(_) | Act::Explore | Act::Play => return Ok(at),
        };
        Ok(self.hold(at.hasher.clone(), Exploration { game, given, from }))
    }

    /// `None` once the game is over.
    pub async fn appraise(
        &self,
        user: UserId,
        at: &Explored,
    ) -> Result<Option<Appraisal>, Problem> {
        let search = || (self.analyses).study(user, &at.exploration.game, lines::appraise);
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
