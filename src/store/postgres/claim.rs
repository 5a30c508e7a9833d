//! Who owns which shards.
//!
//! A claim is a row. Every commit checks that the row still names its session, so the row alone decides who may write.
//! A newcomer may delete a claim once the session's advisory lock is gone, as it is at once when a process dies, or
//! once the owner has been silent for [`LEASE`]. A deleted claim never comes back.

use std::time::Duration;

use tokio_postgres::Transaction;

use super::connection::{Connection, mark_format};
use crate::store::{OpenError, Shards, StoreError};

pub const LEASE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub struct Claim {
    pub owner: i64,
    /// New with each connection, so that a commit still on its way over an old one cannot land.
    pub session: i64,
}

impl Claim {
    pub async fn take(connection: &mut Connection, shards: Shards) -> Result<Self, OpenError> {
        let transaction = connection.admission().await?;
        evict(&transaction, shards).await?;
        mark_format(&transaction).await?;
        let claim = Self {
            owner: fastrand::i64(..),
            session: fastrand::i64(..),
        };
        let [first, last, total] = [shards.first, shards.last, shards.total].map(i64::from);
        let taking = async {
            transaction
                .execute("SELECT pg_advisory_lock($1)", &[&claim.session])
                .await?;
            let insert = "INSERT INTO kingme_claims VALUES ($1, $2, $3, $4, $5, clock_timestamp())";
            transaction
                .execute(
                    insert,
                    &[&claim.owner, &claim.session, &first, &last, &total],
                )
                .await?;
            transaction.commit().await
        };
        taking.await.map_err(StoreError::from)?;
        Ok(claim)
    }

    /// Moves the claim to a new connection, unless another process has taken it meanwhile.
    ///
    /// This waits for any commit of the old session, so that what is read afterwards is final.
    pub async fn resume(self, connection: &Connection) -> Result<Option<Self>, StoreError> {
        let session = fastrand::i64(..);
        connection
            .client
            .execute("SELECT pg_advisory_lock($1)", &[&session])
            .await?;
        let update = "UPDATE kingme_claims SET session = $2, seen_at = now() WHERE owner = $1";
        let rows = connection
            .client
            .execute(update, &[&self.owner, &session])
            .await?;
        Ok((rows == 1).then_some(Self { session, ..self }))
    }

    /// Whether the claim still held.
    pub async fn renew(self, connection: &Connection) -> Result<bool, StoreError> {
        let update = "UPDATE kingme_claims SET seen_at = now() WHERE owner = $1 AND session = $2";
        Ok(connection
            .client
            .execute(update, &[&self.owner, &self.session])
            .await?
            == 1)
    }
}

/// Deletes every claim that shares a guild with `wanted`, or fails if one of them is alive.
pub async fn evict(admission: &Transaction<'_>, wanted: Shards) -> Result<(), OpenError> {
    let living = async {
        let claims = "SELECT owner, first_shard, last_shard, total_shards FROM kingme_claims";
        let delete = "DELETE FROM kingme_claims WHERE owner = $1
                      AND (seen_at < now() - make_interval(secs => $2) OR pg_try_advisory_xact_lock(session))";
        for row in admission.query(claims, &[]).await? {
            let number = |column| row.try_get(column).map(|number: i64| number as u32);
            let held = Shards {
                first: number(1)?,
                last: number(2)?,
                total: number(3)?,
            };
            let owner: i64 = row.try_get(0)?;
            if held.overlaps(wanted)
                && admission
                    .execute(delete, &[&owner, &LEASE.as_secs_f64()])
                    .await?
                    == 0
            {
                return Ok(Some(held));
            }
        }
        Ok::<_, StoreError>(None)
    };
    living
        .await?
        .map_or(Ok(()), |held| Err(OpenError::ShardsInUse(held)))
}
