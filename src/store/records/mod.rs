//! What is stored, under which keys, and how it is read back. `docs/architecture.md` lists the kinds.
//!
//! Only `commit`, `bring_back` and `erase` write. A record that cannot be read is logged and left: asked
//! for by itself it gives [`ReadError::Unreadable`], and a list goes on without it.

mod aside;
mod board;
mod games;
mod health;
mod keys;
mod links;
mod people;
mod reader;
mod redact;
mod running;
mod servers;
mod setup;
mod solving;
mod table;
#[cfg(test)]
mod tests;
mod tournaments;
mod write;

use std::{collections::HashSet, sync::Arc, time::Instant};

pub use games::LiveTables;
pub use health::Health;
pub use links::{Link, Opening, Target};
pub use people::Listing;
pub use reader::ReadError;
pub use running::{Shown, Span};
pub use servers::Visit;
pub use setup::{Champion, Daily, Solver};
pub use write::Write;

use self::{
    board::BoardRecord,
    games::Games,
    people::{ForgetRequest, ProfileRecord, StandingRecord},
    reader::Reader,
    running::UptimeRecord,
    servers::EraseRequest,
    write::Pause,
};
use super::{Shards, Store, StoreError};
use crate::{
    rules::Discipline,
    table::{
        ChannelId, GuildId, Millis, Profile, Ranked, Standing, Summary, Table, TableId, UserId,
    },
};

const ALL: usize = usize::MAX;

/// Typed access to a [`Store`].
pub struct Records {
    store: Arc<dyn Store>,
    health: Arc<Health>,
    reader: Reader,
    games: Games,
}

impl Records {
    pub fn new(store: Arc<dyn Store>) -> Self {
        let health = Arc::<Health>::default();
        let reader = Reader::new(store.clone(), health.clone());
        Self {
            store,
            health,
            games: Games::new(reader.clone()),
            reader,
        }
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    pub async fn commit(&self, mut write: Write) -> Result<(), StoreError> {
        let mut boards = std::mem::take(&mut write.boards);
        boards.retain(|board| !self.games.knows(board));
        for board in &boards {
            write.put(keys::board(board.hash()), &BoardRecord::of(board));
        }
        let started = Instant::now();
        let stored = self.store.commit(write.batch).await;
        self.health
            .note_write(stored.as_ref().err(), started.elapsed());
        stored.map(|()| {
            boards
                .into_iter()
                .for_each(|board| drop(self.games.learn(board)))
        })
    }

    /// Puts back what these shards have under `aside/` and can now read.
    pub async fn bring_back(&self, shards: Shards) -> Result<(), StoreError> {
        for record in aside::all(&self.reader).await? {
            let key = record.0.clone();
            match aside::put_back(&self.reader, &self.games, shards, record).await {
                Ok(Some(batch)) => {
                    self.commit(Write {
                        batch,
                        ..Write::default()
                    })
                    .await?;
                    tracing::info!(
                        "the record {key} can be read again, and is back from {}",
                        keys::ASIDE
                    );
                }
                Ok(None) | Err(ReadError::Unreadable) => {}
                Err(ReadError::Store(cause)) => return Err(cause),
            }
        }
        Ok(())
    }

    /// The challenges, lobbies and running games of these shards.
    pub async fn live_tables(&self, shards: Shards) -> Result<LiveTables, StoreError> {
        self.games.live(shards).await
    }

    /// The live tables that were unreadable at some start, on every shard.
    pub async fn paused(&self) -> Result<Vec<TableId>, StoreError> {
        self.reader
            .collect(keys::PAUSED, ALL, |Pause { table }| Some(table))
            .await
    }

    /// A table, live or finished.
    pub async fn table(&self, id: TableId) -> Result<Option<Table>, ReadError> {
        self.games.table(id).await
    }

    /// A table as a list shows it, with the deadline as it was at its last change.
    pub async fn summary(&self, id: TableId) -> Result<Option<Summary>, ReadError> {
        self.games.summary(id).await
    }

    /// The live tables that name `user`, on every shard.
    pub async fn live_of(&self, user: UserId) -> Result<Vec<Listing>, StoreError> {
        self.reader.collect(&keys::live_of(user), ALL, Some).await
    }

    /// Up to `most` of the finished games that name `user` and are `wanted`, newest first.
    pub async fn past_of(
        &self,
        user: UserId,
        most: usize,
        wanted: impl Fn(&Listing) -> bool + Copy + Send + 'static,
    ) -> Result<Vec<Listing>, StoreError> {
        let pick = move |listing: Listing| Some(listing).filter(wanted);
        self.reader.collect(&keys::past_of(user), most, pick).await
    }

    /// Up to `most` of a channel's finished games, newest first.
    pub async fn past_in(
        &self,
        channel: ChannelId,
        most: usize,
    ) -> Result<Vec<Listing>, StoreError> {
        self.reader
            .collect(&keys::past_in(channel), most, Some)
            .await
    }

    pub async fn profile(&self, user: UserId) -> Result<Profile, ReadError> {
        let record: Option<ProfileRecord> = self.reader.get(&keys::profile(user)).await?;
        Ok(record.unwrap_or_default().into())
    }

    pub async fn standing(
        &self,
        guild: GuildId,
        discipline: Discipline,
        user: UserId,
    ) -> Result<Standing, ReadError> {
        let record: Option<StandingRecord> = self
            .reader
            .get(&keys::standing(guild, discipline, user))
            .await?;
        Ok(record.map(Standing::from).unwrap_or_default())
    }

    /// Everyone in a server who has a rated game of this kind, in no particular order.
    pub async fn ranked(
        &self,
        guild: GuildId,
        discipline: Discipline,
    ) -> Result<Vec<Ranked>, StoreError> {
        self.reader
            .collect(
                &keys::standings(guild, discipline),
                ALL,
                StandingRecord::ranked,
            )
            .await
    }

    pub async fn shown(&self, id: TableId) -> Result<Option<Shown>, ReadError> {
        self.reader.get(&keys::shown(id)).await
    }

    /// What has been shown of every table of these shards that is live, or whose ending may not have been shown.
    pub async fn all_shown(&self, shards: Shards) -> Result<Vec<Shown>, StoreError> {
        let ours = move |shown: Shown| shards.owns(shown.guild).then_some(shown);
        self.reader.collect(keys::SHOWN, ALL, ours).await
    }

    /// When each division of Discord has had a working process. `wall` is the system clock's time.
    pub async fn uptime(&self, wall: Millis) -> Result<Vec<(Shards, Vec<Span>)>, StoreError> {
        self.reader
            .collect(keys::UPTIME, ALL, move |record: UptimeRecord| {
                record.checked(wall)
            })
            .await
    }

    /// The people still to be forgotten in the servers of these shards.
    pub async fn forget_requests(
        &self,
        shards: Shards,
    ) -> Result<Vec<(GuildId, UserId)>, StoreError> {
        let ours = move |ForgetRequest { guild, user }| shards.owns(guild).then_some((guild, user));
        self.reader.collect(keys::FORGET, ALL, ours).await
    }

    /// The bot's stays in the servers of these shards.
    pub async fn visits(&self, shards: Shards) -> Result<Vec<Visit>, StoreError> {
        let ours = move |visit: Visit| shards.owns(visit.guild).then_some(visit);
        self.reader.collect(keys::VISIT, ALL, ours).await
    }

    /// The servers of these shards that an operator wants erased.
    pub async fn erase_requests(&self, shards: Shards) -> Result<Vec<GuildId>, StoreError> {
        let ours = move |EraseRequest { guild }| shards.owns(guild).then_some(guild);
        self.reader.collect(keys::ERASE, ALL, ours).await
    }

    /// Deletes all that is stored of `guilds`, in one pass over the store, but for what `Write::finish_erasing` does.
    /// Before each deletion, `spare` may take servers out of the set.
    pub async fn erase(
        &self,
        guilds: &mut HashSet<GuildId>,
        spare: impl Fn(&mut HashSet<GuildId>),
    ) -> Result<(), StoreError> {
        let (wanted, mut pages) = (Arc::new(guilds.clone()), self.reader.pages(""));
        while let Some(page) = pages.next().await? {
            let wanted = wanted.clone();
            let found = reader::off_thread(move || servers::deletions(page, &wanted)).await?;
            if !found.is_empty() {
                spare(guilds);
                let batch = found
                    .into_iter()
                    .filter(|(guild, _)| guilds.contains(guild))
                    .flat_map(|(_, batch)| batch)
                    .collect();
                self.commit(Write {
                    batch,
                    ..Write::default()
                })
                .await?;
            }
        }
        Ok(())
    }

    /// Adds to `write` the removal of this person from the records that are set aside.
    pub async fn purge_aside(&self, user: UserId, write: &mut Write) -> Result<(), StoreError> {
        redact::aside(&self.reader, user, write).await
    }

    /// Adds to `write` the removal of this person from a table that cannot be read.
    pub async fn redact(
        &self,
        id: TableId,
        user: UserId,
        write: &mut Write,
    ) -> Result<(), StoreError> {
        redact::table(&self.reader, id, user, write).await
    }

    /// The tables behind those entries of this person's lists that cannot be read. Adds the entries' removal to `write`.
    pub async fn unlist_unreadable(
        &self,
        user: UserId,
        write: &mut Write,
    ) -> Result<Vec<TableId>, StoreError> {
        redact::listings(&self.reader, user, write).await
    }
}
