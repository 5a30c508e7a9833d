//! The connection that holds the claim, and the task that commits over it and replaces it when it fails.

use std::{sync::Arc, time::Duration};

use backon::{ConstantBuilder, Retryable};
use tokio::{
    sync::{mpsc, watch},
    time::{MissedTickBehavior, interval},
};
use tokio_postgres::Statement;
use tracing::{error, info};

use super::{
    address::Address,
    claim::Claim,
    connection::{Connection, within},
};
use crate::store::{
    Entry, StoreError,
    group::{Changes, Commit, Group},
};

/// Leaves time to tell the player within Discord's three seconds.
const TIMEOUT: Duration = Duration::from_secs(2);
/// Long scans happen at start-up, when nobody is waiting.
const TIMEOUT_PER_ROW: Duration = Duration::from_millis(5);
const RENEW_EVERY: Duration = Duration::from_secs(1);
/// The pause does not grow, since moves are refused until it is over.
const RECONNECTING: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(250))
    .without_max_times();

/// One statement, so one round trip. `FOR SHARE` keeps the claim from being taken until it has committed.
const WRITE: &str = "
    WITH claim AS (SELECT FROM kingme_claims WHERE owner = $1 AND session = $2 FOR SHARE),
    deleted AS (DELETE FROM kingme_records WHERE key = ANY($3) AND EXISTS (SELECT FROM claim)),
    put AS (
        INSERT INTO kingme_records SELECT * FROM unnest($4::text[], $5::text[]) WHERE EXISTS (SELECT FROM claim)
        ON CONFLICT (key) DO UPDATE SET value = excluded.value
    )
    SELECT EXISTS (SELECT FROM claim)";
const GET: &str = "SELECT value FROM kingme_records WHERE key = $1";
const SCAN: &str =
    "SELECT key, value FROM kingme_records WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3";

#[derive(Clone)]
pub enum State {
    Up(Arc<Link>),
    Down(StoreError),
    /// Another process has owned these shards, so this one's memory of them is stale for good.
    Ousted,
}

impl State {
    pub fn link(&self) -> Result<Arc<Link>, StoreError> {
        match self {
            Self::Up(link) => Ok(Arc::clone(link)),
            Self::Down(cause) => Err(cause.clone()),
            Self::Ousted => Err(claim_gone()),
        }
    }
}

fn claim_gone() -> StoreError {
    StoreError::Unavailable("this process no longer owns its shards".into())
}

pub struct Link {
    connection: Connection,
    claim: Claim,
    write: Statement,
    get: Statement,
    scan: Statement,
}

impl Link {
    pub async fn new(connection: Connection, claim: Claim) -> Result<Self, StoreError> {
        let client = &connection.client;
        let (write, get, scan) = tokio::try_join!(
            client.prepare(WRITE),
            client.prepare(GET),
            client.prepare(SCAN)
        )?;
        Ok(Self {
            connection,
            claim,
            write,
            get,
            scan,
        })
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        within(TIMEOUT, async {
            let row = self.connection.client.query_opt(&self.get, &[&key]).await?;
            Ok(row.map(|row| row.try_get(0)).transpose()?)
        })
        .await
    }

    /// The first `limit` entries from the key `start` to just before `end`.
    pub async fn scan(
        &self,
        start: &str,
        end: &str,
        limit: usize,
    ) -> Result<Vec<Entry>, StoreError> {
        within(TIMEOUT + TIMEOUT_PER_ROW * limit.min(2000) as u32, async {
            let limit = i64::try_from(limit).unwrap_or(i64::MAX);
            entries(
                &self
                    .connection
                    .client
                    .query(&self.scan, &[&start, &end, &limit])
                    .await?,
            )
        })
        .await
    }

    async fn write(&self, changes: &Changes) -> Result<(), StoreError> {
        let (mut deleted, mut keys, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for (key, value) in changes {
            match value {
                Some(value) => {
                    keys.push(key);
                    values.push(value);
                }
                None => deleted.push(key),
            }
        }
        let Claim { owner, session } = self.claim;
        let row = self
            .connection
            .client
            .query_one(&self.write, &[&owner, &session, &deleted, &keys, &values])
            .await?;
        if row.try_get(0)? {
            Ok(())
        } else {
            Err(claim_gone())
        }
    }

    async fn renew(&self) -> Result<(), StoreError> {
        if self.claim.renew(&self.connection).await? {
            Ok(())
        } else {
            Err(claim_gone())
        }
    }
}

pub fn entries(rows: &[tokio_postgres::Row]) -> Result<Vec<Entry>, StoreError> {
    rows.iter()
        .map(|row| Ok((row.try_get(0)?, row.try_get(1)?)))
        .collect()
}

pub struct Keeper {
    pub address: Address,
    pub state: watch::Sender<State>,
    pub commits: mpsc::Receiver<Commit>,
}

impl Keeper {
    pub async fn run(mut self, mut link: Arc<Link>) {
        loop {
            let (cause, failed) = self.commit_until_failure(&link).await;
            error!("{cause}; connecting again");
            // Readers are turned away first: until the claim has moved, the failed commit may yet land.
            self.state.send_replace(State::Down(cause.clone()));
            failed.answer(&Err(cause.clone()));
            let claim = link.claim;
            drop(link);
            let resumed = tokio::select! {
                resumed = reconnect(&self.address, claim, &self.state) => resumed,
                () = refuse_all(&mut self.commits, cause) => return,
            };
            let Some(resumed) = resumed else {
                self.state.send_replace(State::Ousted);
                return;
            };
            info!("connected to PostgreSQL again");
            link = Arc::new(resumed);
            self.state.send_replace(State::Up(Arc::clone(&link)));
        }
    }

    async fn commit_until_failure(&mut self, link: &Link) -> (StoreError, Group) {
        let mut renewals = interval(RENEW_EVERY);
        renewals.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let mut group = Group::default();
            let outcome = tokio::select! {
                _ = renewals.tick() => within(TIMEOUT, link.renew()).await,
                Some(commit) = self.commits.recv() => {
                    group.add(commit);
                    while !group.is_full() && let Ok(commit) = self.commits.try_recv() {
                        group.add(commit);
                    }
                    within(TIMEOUT, link.write(&group.changes)).await
                }
            };
            match outcome {
                Ok(()) => group.answer(&Ok(())),
                Err(cause) => return (cause, group),
            }
        }
    }
}

async fn refuse_all(commits: &mut mpsc::Receiver<Commit>, cause: StoreError) {
    while let Some(commit) = commits.recv().await {
        commit.refuse(cause.clone());
    }
}

/// `None` if the claim has been taken.
async fn reconnect(address: &Address, claim: Claim, state: &watch::Sender<State>) -> Option<Link> {
    let attempt = || async {
        let connection = Connection::open(address).await?;
        within(2 * TIMEOUT, async {
            match claim.resume(&connection).await? {
                Some(claim) => Link::new(connection, claim).await.map(Some),
                None => Ok(None),
            }
        })
        .await
    };
    let report = |cause: &StoreError, _| drop(state.send_replace(State::Down(cause.clone())));
    attempt.retry(RECONNECTING).notify(report).await.ok()?
}
