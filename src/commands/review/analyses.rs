//! Analyses under way and done. Each queues again for every position, so a long game holds up no short one.

use std::{sync::Arc, time::Duration};

use futures::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use quick_cache::sync::Cache;

use crate::{
    commands::support::{Chores, Quota},
    engine::{
        Bots,
        review::{Analyser, Analysis},
    },
    live::Thinkers,
    rules::Game,
    table::UserId,
    view::{Problem, ReviewSource, review::Reviewed},
};

/// While bots queue for live games, an analysis waits up to this many pauses before each position.
const PAUSE: Duration = Duration::from_millis(50);
const MOST_PAUSES: usize = 20;
/// The study of a position with so few pieces waits up to this many pauses for endgame tables that are on their way.
const ENDING_PIECES: u32 = 5;
const TABLE_PAUSES: usize = 400;

/// `None` after a fault.
pub type Pending = Shared<BoxFuture<'static, Option<Arc<Analysis>>>>;

pub struct Analyses {
    chores: Arc<Chores>,
    thinkers: Arc<Thinkers>,
    quota: Quota,
    studies: Quota,
    known: Cache<ReviewSource, (Arc<Reviewed>, Pending)>,
}

impl Analyses {
    pub fn new(chores: Arc<Chores>, thinkers: Arc<Thinkers>) -> Self {
        Self {
            chores,
            thinkers,
            quota: Quota::new(4, 64),
            studies: Quota::new(4, 64),
            known: Cache::new(256),
        }
    }

    /// Does one piece of study for someone who waits, in its turn among the analyses.
    pub async fn study<T: Send + 'static>(
        &self,
        user: UserId,
        game: &Game,
        work: impl FnOnce(&mut Bots, &Game) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (slot, game) = (self.studies.take(user)?, game.clone());
        self.thinkers.prepare_for(&game);
        let is_ending = match &game {
            Game::Checkers(game) => game.position().count() <= ENDING_PIECES,
            Game::Chinese(_) => false,
        };
        for _ in (0..TABLE_PAUSES).take_while(|_| is_ending && self.thinkers.awaits_tables(&game)) {
            tokio::time::sleep(PAUSE).await;
        }
        let done = self.chores.short(&slot, move |bots| work(bots, &game));
        done.await.ok_or(Problem::Fault)
    }

    pub fn find(&self, source: ReviewSource) -> Option<(Arc<Reviewed>, Pending)> {
        self.known.get(&source)
    }

    pub fn begin(
        &self,
        user: UserId,
        source: ReviewSource,
        game: Arc<Reviewed>,
    ) -> Result<Pending, Problem> {
        let (slot, chores, thinkers) = (
            self.quota.take(user)?,
            self.chores.clone(),
            self.thinkers.clone(),
        );
        thinkers.prepare_for(&game.game);
        let mut analyser = Box::new(Analyser::new(game.game.clone()));
        let analysis = tokio::spawn(async move {
            loop {
                for _ in (0..MOST_PAUSES).take_while(|_| thinkers.is_behind()) {
                    tokio::time::sleep(PAUSE).await;
                }
                analyser = match chores
                    .short(&slot, move |bots| analyser.step(bots).ok_or(analyser))
                    .await?
                {
                    Ok(analysis) => return Some(Arc::new(analysis)),
                    Err(unfinished) => unfinished,
                };
            }
        });
        let pending = analysis.map(|done| done.ok().flatten()).boxed().shared();
        self.known.insert(source, (game, pending.clone()));
        Ok(pending)
    }
}
