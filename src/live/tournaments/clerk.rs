//! The one way in which a tournament changes: step, store, and only then publish.
//!
//! All of that happens under the lock of its channel in `channels`, which [`Clerk::enter`] takes. It comes before any
//! room's.

use std::sync::{Arc, OnceLock, Weak};

use tokio::sync::MutexGuard;

use super::{Register, TournamentSubscriber};
use crate::{
    live::{Stripes, Timekeeper},
    store::{
        StoreError,
        records::{ReadError, Records, Write},
    },
    table::{Actor, ChannelId, Standing, TableId, TournamentId},
    tournament::{self, Action, Refusal, Score, Stage, Tournament},
};

pub struct Clerk {
    records: Arc<Records>,
    time: Arc<Timekeeper>,
    register: Arc<Register>,
    channels: Stripes,
    subscriber: OnceLock<Weak<dyn TournamentSubscriber>>,
}

impl Clerk {
    pub fn new(records: Arc<Records>, time: Arc<Timekeeper>, register: Arc<Register>) -> Self {
        Self {
            records,
            time,
            register,
            channels: Stripes::default(),
            subscriber: OnceLock::new(),
        }
    }

    /// Tells `subscriber` of each change from now on. There is room for one.
    pub fn subscribe(&self, subscriber: &Arc<dyn TournamentSubscriber>) {
        self.subscriber.get_or_init(|| Arc::downgrade(subscriber));
    }

    /// Takes in the notices of results, and what time has made due.
    pub async fn catch_up(&self, id: TournamentId) -> Result<(), StoreError> {
        let Some(before) = self.register.get(id) else {
            return Ok(());
        };
        if before.due().is_some_and(|due| due <= self.time.wall()) {
            let after = self.host(&before, Action::Tick(self.ratings(&before).await?));
            return self.replace(&before, after, Write::default()).await;
        } else if before.stage == Stage::Open {
            return Ok(());
        }
        match &self.records.notices(id).await?[..] {
            [] => Ok(()),
            results => self.score(&before, results).await,
        }
    }

    pub async fn score(
        &self,
        before: &Tournament,
        results: &[(TableId, Score)],
    ) -> Result<(), StoreError> {
        let (mut after, mut write) = (before.clone(), Write::default());
        for &(table, score) in results {
            after = self.host(&after, Action::Score(table, score));
            write.drop_notice(before.id, table);
        }
        self.replace(before, after, write).await
    }

    /// By entrant. A standing that cannot be read counts as a newcomer's.
    pub async fn ratings(&self, tournament: &Tournament) -> Result<Vec<i32>, StoreError> {
        let (guild, discipline) = (tournament.guild, tournament.plan.game.discipline());
        let mut ratings = Vec::new();
        for user in tournament.entrants.iter().filter_map(|it| it.user()) {
            let standing = match self.records.standing(guild, discipline, user).await {
                Ok(standing) => standing,
                Err(ReadError::Unreadable) => Standing::default(),
                Err(ReadError::Store(cause)) => return Err(cause),
            };
            ratings.push(standing.rating.rating.round() as i32);
        }
        Ok(ratings)
    }

    pub fn step(
        &self,
        before: &Tournament,
        actor: &Actor,
        action: Action,
    ) -> Result<Tournament, Refusal> {
        tournament::step(before, actor, action, self.time.wall(), fastrand::u64(..))
    }

    pub fn host(&self, before: &Tournament, action: Action) -> Tournament {
        (self.step(before, &Actor::Host, action)).expect("the host's actions are never refused")
    }

    /// Locks a channel, with its tournaments as the store has them.
    pub async fn enter(&self, channel: ChannelId) -> Result<MutexGuard<'_, ()>, StoreError> {
        let lock = self.channels.lock(channel.0).await;
        for id in self.register.doubts_in(channel) {
            match self.records.tournament(id).await {
                Ok(Some(tournament)) => self.register.put(Arc::new(tournament)),
                Ok(None) | Err(ReadError::Unreadable) => self.register.remove(id),
                Err(ReadError::Store(cause)) => return Err(cause),
            }
            self.publish(id);
        }
        Ok(lock)
    }

    /// The next of a series is opened in the write that notes the announcement of the last, and so exactly once.
    pub async fn replace(
        &self,
        before: &Tournament,
        after: Tournament,
        mut write: Write,
    ) -> Result<(), StoreError> {
        write.tournament(Some(before), &after);
        let next = TournamentId::from_random(fastrand::u64(..));
        let mut sequel = (after.announced && !before.announced)
            .then(|| after.sequel(next, self.time.wall()))
            .flatten();
        if let Some(new) = &mut sequel {
            // A set-up that cannot be read must not end the series.
            let setup = self.records.setup(new.guild).await.unwrap_or_default();
            new.plan.terms.language = setup.language.unwrap_or(new.plan.terms.language);
            write.tournament(None, new);
        }
        let changed = sequel.into_iter().chain([after]).collect();
        self.commit(changed, write).await
    }

    pub async fn commit(&self, changed: Vec<Tournament>, write: Write) -> Result<(), StoreError> {
        changed.iter().for_each(|it| self.register.doubt(it));
        self.records.commit(write).await?;
        for tournament in changed {
            let id = tournament.id;
            self.register.put(Arc::new(tournament));
            self.publish(id);
        }
        Ok(())
    }

    fn publish(&self, id: TournamentId) {
        if let Some(subscriber) = self.subscriber.get().and_then(Weak::upgrade) {
            subscriber.publish(id);
        }
    }
}
