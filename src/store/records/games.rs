//! Reading tables back: each is its record, replayed on its stored board.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::{
    ReadError,
    board::BoardRecord,
    keys,
    reader::{Reader, off_thread},
    table::TableRecord,
};
use crate::{
    rules::chinese::Board,
    store::{Shards, StoreError},
    table::{GuildId, Summary, Table, TableId},
};

/// How many games are replayed at once for requests.
const REPLAYS: usize = 2;

pub struct Games {
    reader: Reader,
    /// The boards known to be stored, by hash and name, so that games share them.
    boards: Mutex<HashMap<(String, String), Arc<Board>>>,
    replays: Semaphore,
}

/// The live tables of some shards.
#[derive(Default)]
pub struct LiveTables {
    pub tables: Vec<Table>,
    pub unreadable: Vec<TableId>,
}

/// The server that a record belongs to, if it names one. That much can often be read where the rest cannot.
pub fn guild_of(json: &str) -> Option<GuildId> {
    #[derive(Deserialize)]
    struct Owned {
        guild: GuildId,
    }
    serde_json::from_str::<Owned>(json)
        .ok()
        .map(|owned| owned.guild)
}

fn identity(board: &Board) -> (String, String) {
    (board.hash().to_owned(), board.name().to_owned())
}

impl Games {
    pub fn new(reader: Reader) -> Self {
        Self {
            reader,
            boards: Mutex::default(),
            replays: Semaphore::new(REPLAYS),
        }
    }

    pub fn knows(&self, board: &Board) -> bool {
        self.boards.lock().contains_key(&identity(board))
    }

    pub fn learn(&self, board: Arc<Board>) -> Arc<Board> {
        self.boards
            .lock()
            .entry(identity(&board))
            .or_insert(board)
            .clone()
    }

    /// For the start, when no request waits: it replays on the caller's thread.
    pub async fn live(&self, shards: Shards) -> Result<LiveTables, StoreError> {
        let (mut found, mut pages) = (LiveTables::default(), self.reader.pages(keys::LIVE));
        while let Some(page) = pages.next().await? {
            let ours = |json: &str| {
                shards == Shards::ALL || guild_of(json).is_none_or(|guild| shards.owns(guild))
            };
            for (key, json) in page.iter().filter(|(_, json)| ours(json)) {
                match self.read(key, json).await {
                    // A copy has none of the spare room that reading leaves in its lists.
                    Ok(table) => found.tables.push(table.clone()),
                    Err(ReadError::Unreadable) => found
                        .unreadable
                        .extend(key[keys::LIVE.len()..].parse::<TableId>()),
                    Err(ReadError::Store(cause)) => return Err(cause),
                }
            }
        }
        Ok(found)
    }

    /// The table in `json`, replayed on the caller's thread.
    pub async fn read(&self, key: &str, json: &str) -> Result<Table, ReadError> {
        let record: TableRecord = self.reader.decode(key, json)?;
        let board = self.board(&record).await?;
        record
            .restore(board)
            .map_err(|cause| self.reader.unreadable(key, cause))
    }

    pub async fn table(&self, id: TableId) -> Result<Option<Table>, ReadError> {
        match self.record(id).await? {
            Some((key, record)) => self.replay(&key, record).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn summary(&self, id: TableId) -> Result<Option<Summary>, ReadError> {
        let Some((key, record)) = self.record(id).await? else {
            return Ok(None);
        };
        Ok(Some(match record.needs_replay() {
            true => Summary::of(&self.replay(&key, record).await?),
            false => record
                .summary()
                .map_err(|cause| self.reader.unreadable(&key, cause))?,
        }))
    }

    async fn record(&self, id: TableId) -> Result<Option<(String, TableRecord)>, ReadError> {
        for key in [keys::live(id), keys::finished(id)] {
            if let Some(record) = self.reader.get(&key).await? {
                return Ok(Some((key, record)));
            }
        }
        Ok(None)
    }

    async fn replay(&self, key: &str, record: TableRecord) -> Result<Table, ReadError> {
        let board = self.board(&record).await?;
        let _turn = self.replays.acquire().await;
        let restored = off_thread(|| record.restore(board)).await?;
        restored.map_err(|cause| self.reader.unreadable(key, cause))
    }

    async fn board(&self, record: &TableRecord) -> Result<Option<Arc<Board>>, ReadError> {
        match record.board() {
            Some((hash, name)) => self.stored_board(hash, name).await,
            None => Ok(None),
        }
    }

    pub async fn stored_board(
        &self,
        hash: &str,
        name: &str,
    ) -> Result<Option<Arc<Board>>, ReadError> {
        if let Some(board) = self.boards.lock().get(&(hash.to_owned(), name.to_owned())) {
            return Ok(Some(board.clone()));
        }
        let record: Option<BoardRecord> = self.reader.get(&keys::board(hash)).await?;
        let board = record.and_then(|record| Board::new(name, record.into()).ok());
        Ok(board.map(|board| self.learn(Arc::new(board))))
    }
}
