//! The engine's part in `Why?` and `Try again`.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::analyses::Analyses;
use crate::{
    engine::review::{self, Attempt, Explanation, Mistake},
    rules::{Game, Move},
    table::UserId,
    view::{Problem, ReviewSource, long_moves},
};

pub struct Lessons {
    analyses: Arc<Analyses>,
    /// By the game, the ply and the better move. They are kept so that the lines stay the same from frame to frame.
    explained: Cache<(ReviewSource, usize, Move), Explanation>,
}

impl Lessons {
    pub fn new(analyses: Arc<Analyses>) -> Self {
        Self {
            analyses,
            explained: Cache::new(1024),
        }
    }

    pub async fn explain(
        &self,
        user: UserId,
        source: ReviewSource,
        before: &Game,
        mistake: Mistake,
    ) -> Result<Explanation, Problem> {
        let search = self.analyses.study(user, before, move |bots, before| {
            review::explain(bots, before, &mistake)
        });
        let key = (source, mistake.ply, mistake.better);
        self.explained.get_or_insert_async(&key, search).await
    }

    /// Judges the move whose name has `digest`.
    pub async fn attempt(
        &self,
        user: UserId,
        before: &Game,
        mistake: Mistake,
        digest: u32,
    ) -> Result<(Move, Attempt), Problem> {
        let tried = long_moves::find(before, digest).ok_or(Problem::UnknownButton)?;
        let search = self.analyses.study(user, before, move |bots, before| {
            review::attempt(bots, before, &mistake, tried)
        });
        Ok((tried, search.await?))
    }
}
