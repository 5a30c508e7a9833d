//! The store in PostgreSQL, which several processes can share.

mod address;
mod claim;
mod connection;
mod link;
mod verifier;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use backon::{ConstantBuilder, RetryableWithContext};
use tokio::{
    sync::{mpsc, watch},
    task::AbortHandle,
};
use tracing::warn;

use self::{
    address::Address,
    claim::{Claim, LEASE, evict},
    connection::{Connection, mark_format, within},
    link::{Keeper, Link, State, entries},
};
use super::{
    Batch, Entry, OpenError, Shards, Snapshot, Snapshots, Store, StoreError,
    backup::{BackupError, Reader, is_mere_bookkeeping},
    group::{Commit, QUEUE, answered},
    is_plain, scan_start,
};

const CLAIM_EVERY: Duration = Duration::from_millis(200);
const PAGE_TIMEOUT: Duration = Duration::from_secs(60);

/// A database that kingme's tables are in. Backing it up needs no claim.
#[derive(Clone)]
pub struct Database(Address);

impl Database {
    /// Long enough for the claim of a process that has frozen, or whose machine has died, to lapse.
    pub const PATIENCE: Duration = LEASE.saturating_add(Duration::from_secs(5));

    pub fn new(url: &str) -> Result<Self, OpenError> {
        Address::parse(url).map(Self)
    }

    /// Whether the database can be used. It changes nothing, and bots may be running.
    pub async fn inspect(&self) -> Result<(), OpenError> {
        Connection::inspect(&self.0).await
    }

    /// Becomes the one owner of `shards`, waiting up to `patience` for another to let go.
    pub async fn claim(
        &self,
        shards: Shards,
        patience: Duration,
    ) -> Result<PostgresStore, OpenError> {
        let connection = Connection::open_and_migrate(&self.0).await?;
        let take = |mut connection| async move {
            let claim = Claim::take(&mut connection, shards).await;
            (connection, claim)
        };
        let pauses = ConstantBuilder::new()
            .with_delay(CLAIM_EVERY)
            .with_max_times(patience.div_duration_f64(CLAIM_EVERY) as usize);
        let mut refusals = 0;
        let (connection, claim) = take
            .retry(pauses)
            .context(connection)
            .when(|error| matches!(error, OpenError::ShardsInUse(_)))
            .notify(|error, _| {
                refusals += 1;
                // The first may be a process that has only just ended.
                if let (2, OpenError::ShardsInUse(held)) = (refusals, error) {
                    warn!(
                        "another kingme owns shards {held} in this database: waiting for it to stop"
                    );
                }
            })
            .await;
        let link = Arc::new(Link::new(connection, claim?).await?);
        let (state, watched) = watch::channel(State::Up(Arc::clone(&link)));
        let (commits, queue) = mpsc::channel(QUEUE);
        let keeper = Keeper {
            address: self.0.clone(),
            state,
            commits: queue,
        };
        Ok(PostgresStore {
            state: watched,
            commits,
            keeper: tokio::spawn(keeper.run(link)).abort_handle(),
        })
    }

    /// Fills an empty database in one transaction, and gives the number of records.
    pub async fn restore(&self, mut backup: Reader) -> Result<u64, BackupError> {
        let mut connection = Connection::open_and_migrate(&self.0).await?;
        let transaction = connection.admission().await?;
        evict(&transaction, Shards::ALL).await?;
        let ends = "SELECT min(key), max(key) FROM kingme_records";
        let ends = transaction
            .query_one(ends, &[])
            .await
            .map_err(StoreError::from)?;
        if ![ends.get::<_, Option<&str>>(0), ends.get(1)]
            .into_iter()
            .flatten()
            .all(is_mere_bookkeeping)
        {
            return Err(BackupError::NotEmpty);
        }
        mark_format(&transaction).await?;
        transaction
            .batch_execute("DELETE FROM kingme_records")
            .await
            .map_err(StoreError::from)?;
        while let Some(page) = backup.next_page()? {
            let (keys, values): (Vec<_>, Vec<_>) = page.into_iter().unzip();
            let insert = "INSERT INTO kingme_records SELECT * FROM unnest($1::text[], $2::text[])";
            transaction
                .execute(insert, &[&keys, &values])
                .await
                .map_err(StoreError::from)?;
        }
        transaction.commit().await.map_err(StoreError::from)?;
        Ok(backup.records())
    }
}

pub struct PostgresStore {
    state: watch::Receiver<State>,
    commits: mpsc::Sender<Commit>,
    keeper: AbortHandle,
}

impl Drop for PostgresStore {
    fn drop(&mut self) {
        self.keeper.abort();
    }
}

impl PostgresStore {
    /// Returns once another process has taken these shards. The process must then end.
    pub async fn ousted(&self) {
        let _ = self
            .state
            .clone()
            .wait_for(|state| matches!(state, State::Ousted))
            .await;
    }

    pub fn is_connected(&self) -> bool {
        self.link().is_ok()
    }

    fn link(&self) -> Result<Arc<Link>, StoreError> {
        self.state.borrow().link()
    }
}

#[async_trait]
impl Store for PostgresStore {
    async fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        if !is_plain(key) {
            return Ok(None);
        }
        self.link()?.get(key).await
    }

    async fn scan(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<Entry>, StoreError> {
        if !is_plain(prefix) {
            return Ok(Vec::new());
        }
        // Keys are printable, so DEL sorts after whatever follows the prefix.
        self.link()?
            .scan(&scan_start(prefix, after), &format!("{prefix}\x7f"), limit)
            .await
    }

    async fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        let (commit, awaited) = Commit::new(batch)?;
        self.link()?;
        let _ = self.commits.send(commit).await;
        answered(awaited).await
    }
}

#[async_trait]
impl Snapshots for Database {
    async fn snapshot(&self) -> Result<Box<dyn Snapshot>, StoreError> {
        let connection =
            Connection::open_and_migrate(&self.0)
                .await
                .map_err(|error| match error {
                    OpenError::Store(error) => error,
                    other => StoreError::Unavailable(other.to_string()),
                })?;
        // A cursor sees the table as it was when it was declared.
        let declare = "BEGIN READ ONLY; DECLARE everything CURSOR FOR SELECT key, value FROM kingme_records ORDER BY key";
        connection.client.batch_execute(declare).await?;
        Ok(Box::new(Cursor(connection)))
    }
}

struct Cursor(Connection);

#[async_trait]
impl Snapshot for Cursor {
    async fn next_page(&mut self) -> Result<Vec<Entry>, StoreError> {
        within(PAGE_TIMEOUT, async {
            entries(
                &self
                    .0
                    .client
                    .query("FETCH 500 FROM everything", &[])
                    .await?,
            )
        })
        .await
    }
}
