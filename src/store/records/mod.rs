//! What is stored, under which keys, and how it is read back. `docs/architecture.md` lists the kinds.

mod keys;
mod people;
mod running;
mod table;
#[cfg(test)]
mod tests;
mod write;

use std::{collections::HashMap, sync::Arc};

pub use people::Listing;
pub use running::{Shown, Span};
pub use write::Write;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use self::{
    people::{ForgetRequest, ProfileRecord, StandingRecord},
    running::UptimeRecord,
    table::{BoardRecord, TableRecord},
};
use super::{FORMAT, Shards, Store, StoreError};
use crate::{
    rules::{GameKind, chinese::Board},
    table::{ChannelId, GuildId, Profile, Standing, Table, TableId, UserId},
};

/// How many entries are read at a time.
const PAGE: usize = 500;

/// A Discord id, written as a decimal string because JSON tools round numbers this large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub u64);

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.0.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

/// Every record is a JSON object that begins with its format.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

fn encode(record: &impl Serialize) -> String {
    serde_json::to_string(&Versioned {
        format: FORMAT,
        record,
    })
    .expect("records have only string keys")
}

/// Typed access to a [`Store`].
pub struct Records {
    store: Arc<dyn Store>,
    /// The boards known to be stored, by hash and name, so that games share them.
    boards: Mutex<HashMap<(String, String), Arc<Board>>>,
}

impl Records {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self {
            store,
            boards: Mutex::default(),
        }
    }

    pub async fn commit(&self, write: Write) -> Result<(), StoreError> {
        let Write { mut batch, boards } = write;
        let identity = |board: &Board| (board.hash().to_owned(), board.name().to_owned());
        let new: Vec<_> = boards
            .into_iter()
            .filter(|board| !self.boards.lock().contains_key(&identity(board)))
            .collect();
        batch.extend(new.iter().map(|board| {
            (
                keys::board(board.hash()),
                Some(encode(&BoardRecord::of(board))),
            )
        }));
        self.store.commit(batch).await?;
        self.boards
            .lock()
            .extend(new.into_iter().map(|board| (identity(&board), board)));
        Ok(())
    }

    /// The challenges, lobbies and running games of these shards.
    pub async fn live_tables(&self, shards: Shards) -> Result<Vec<Table>, StoreError> {
        let mut tables = Vec::new();
        let mut pages = Pages::new(self, keys::LIVE);
        while let Some(page) = pages.next().await? {
            for (key, json) in page {
                let record = self.decode::<TableRecord>(&key, &json).await?;
                if let Some(record) = record.filter(|record| shards.owns(record.guild.0)) {
                    tables.extend(self.restore(&key, &json, record).await?);
                }
            }
        }
        Ok(tables)
    }

    /// A table, live or finished.
    pub async fn table(&self, id: TableId) -> Result<Option<Table>, StoreError> {
        for key in [keys::live(id), keys::finished(id)] {
            if let Some(json) = self.store.get(&key).await?
                && let Some(record) = self.decode(&key, &json).await?
            {
                return self.restore(&key, &json, record).await;
            }
        }
        Ok(None)
    }

    /// The live tables that name `user`, on every shard.
    pub async fn live_of(&self, user: UserId) -> Result<Vec<Listing>, StoreError> {
        self.listed(&keys::live_of(user), usize::MAX, |_| true)
            .await
    }

    /// Up to `most` of the finished games that name `user` and are `wanted`, newest first.
    pub async fn past_of(
        &self,
        user: UserId,
        most: usize,
        wanted: impl Fn(&Listing) -> bool,
    ) -> Result<Vec<Listing>, StoreError> {
        self.listed(&keys::past_of(user), most, wanted).await
    }

    /// Up to `most` of a channel's finished games, newest first.
    pub async fn past_in(
        &self,
        channel: ChannelId,
        most: usize,
    ) -> Result<Vec<Listing>, StoreError> {
        self.listed(&keys::past_in(channel), most, |_| true).await
    }

    pub async fn profile(&self, user: UserId) -> Result<Profile, StoreError> {
        let record: Option<ProfileRecord> = self.get(&keys::profile(user)).await?;
        Ok(record.unwrap_or_default().into())
    }

    pub async fn standing(
        &self,
        guild: GuildId,
        kind: GameKind,
        user: UserId,
    ) -> Result<Standing, StoreError> {
        let record: Option<StandingRecord> = self.get(&keys::standing(guild, kind, user)).await?;
        Ok(record.map(Standing::from).unwrap_or_default())
    }

    /// Everyone in a server who has a rated game of this kind, without their graphs.
    pub async fn rated(
        &self,
        guild: GuildId,
        kind: GameKind,
    ) -> Result<Vec<(UserId, Standing)>, StoreError> {
        let brief = |record: StandingRecord| {
            let user = record.user.0;
            let standing = Standing {
                history: Vec::new(),
                ..record.into()
            };
            (standing.rated.games() > 0).then_some((user, standing))
        };
        self.collect(&keys::standings(guild, kind), usize::MAX, brief)
            .await
    }

    pub async fn shown(&self, id: TableId) -> Result<Option<Shown>, StoreError> {
        self.get(&keys::shown(id)).await
    }

    /// What has been shown of every table of these shards that is live, or whose ending may not have been shown.
    pub async fn all_shown(&self, shards: Shards) -> Result<Vec<Shown>, StoreError> {
        self.collect(keys::SHOWN, usize::MAX, |shown: Shown| {
            shards.owns(shown.guild.0).then_some(shown)
        })
        .await
    }

    /// When each division of Discord has had a working process.
    pub async fn uptime(&self) -> Result<Vec<(Shards, Vec<Span>)>, StoreError> {
        self.collect(keys::UPTIME, usize::MAX, UptimeRecord::checked)
            .await
    }

    /// The people still to be forgotten in the servers of these shards.
    pub async fn forget_requests(
        &self,
        shards: Shards,
    ) -> Result<Vec<(GuildId, UserId)>, StoreError> {
        let ours =
            |ForgetRequest { guild, user }| shards.owns(guild.0).then_some((guild.0, user.0));
        self.collect(keys::FORGET, usize::MAX, ours).await
    }

    /// Adds to `write` the removal of every record set aside that holds this person's id.
    pub async fn purge_aside(&self, user: UserId, write: &mut Write) -> Result<(), StoreError> {
        let (id, mut pages) = (user.to_string(), Pages::new(self, keys::ASIDE));
        while let Some(page) = pages.next().await? {
            let theirs = page
                .into_iter()
                .filter(|(key, json)| key.contains(&id) || json.contains(&id));
            write.batch.extend(theirs.map(|(key, _)| (key, None)));
        }
        Ok(())
    }

    async fn listed(
        &self,
        prefix: &str,
        most: usize,
        wanted: impl Fn(&Listing) -> bool,
    ) -> Result<Vec<Listing>, StoreError> {
        self.collect(prefix, most, |listing: Listing| {
            wanted(&listing).then_some(listing)
        })
        .await
    }

    async fn collect<R: DeserializeOwned, T>(
        &self,
        prefix: &str,
        most: usize,
        pick: impl Fn(R) -> Option<T>,
    ) -> Result<Vec<T>, StoreError> {
        let (mut found, mut pages) = (Vec::new(), Pages::new(self, prefix));
        pages.size = most.clamp(32, PAGE);
        while found.len() < most
            && let Some(page) = pages.next().await?
        {
            for (key, json) in page {
                found.extend(self.decode(&key, &json).await?.and_then(&pick));
            }
        }
        found.truncate(most);
        Ok(found)
    }

    async fn get<R: DeserializeOwned>(&self, key: &str) -> Result<Option<R>, StoreError> {
        match self.store.get(key).await? {
            Some(json) => self.decode(key, &json).await,
            None => Ok(None),
        }
    }

    /// `None` if the record was unreadable and has been set aside.
    async fn decode<R: DeserializeOwned>(
        &self,
        key: &str,
        json: &str,
    ) -> Result<Option<R>, StoreError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let cause = match serde_json::from_str::<Header>(json) {
            Ok(Header { format }) if format > FORMAT => {
                return Err(StoreError::NewerFormat { found: format });
            }
            header => match header.and_then(|_| serde_json::from_str(json)) {
                Ok(record) => return Ok(Some(record)),
                Err(error) => error.to_string(),
            },
        };
        self.set_aside(key, json, &cause).await?;
        Ok(None)
    }

    async fn restore(
        &self,
        key: &str,
        json: &str,
        record: TableRecord,
    ) -> Result<Option<Table>, StoreError> {
        let board = match record.board() {
            Some((hash, name)) => self.board(hash, name).await?,
            None => None,
        };
        match record.restore(board) {
            Ok(table) => Ok(Some(table)),
            Err(cause) => self
                .set_aside(key, json, &cause.to_string())
                .await
                .map(|()| None),
        }
    }

    async fn board(&self, hash: &str, name: &str) -> Result<Option<Arc<Board>>, StoreError> {
        let identity = (hash.to_owned(), name.to_owned());
        if let Some(board) = self.boards.lock().get(&identity) {
            return Ok(Some(board.clone()));
        }
        let record: Option<BoardRecord> = self.get(&keys::board(hash)).await?;
        let board = record.and_then(|record| Board::new(name, record.into()).ok());
        Ok(board.map(|board| {
            self.boards
                .lock()
                .entry(identity)
                .or_insert(Arc::new(board))
                .clone()
        }))
    }

    async fn set_aside(&self, key: &str, json: &str, cause: &str) -> Result<(), StoreError> {
        let aside = format!("{}{key}", keys::ASIDE);
        tracing::error!("the record {key} is unreadable and is kept as {aside}: {cause}");
        let kept = encode(&serde_json::json!({ "text": json }));
        self.store
            .commit(vec![(aside, Some(kept)), (key.to_owned(), None)])
            .await
    }
}

/// The entries under a prefix, a page at a time.
struct Pages<'a> {
    store: &'a dyn Store,
    prefix: &'a str,
    size: usize,
    after: Option<String>,
    ended: bool,
}

impl<'a> Pages<'a> {
    fn new(records: &'a Records, prefix: &'a str) -> Self {
        Self {
            store: &*records.store,
            prefix,
            size: PAGE,
            after: None,
            ended: false,
        }
    }

    async fn next(&mut self) -> Result<Option<Vec<(String, String)>>, StoreError> {
        if self.ended {
            return Ok(None);
        }
        let page = self
            .store
            .scan(self.prefix, self.after.as_deref(), self.size)
            .await?;
        self.ended = page.len() < self.size;
        self.after = page.last().map(|(key, _)| key.clone());
        Ok(Some(page))
    }
}
