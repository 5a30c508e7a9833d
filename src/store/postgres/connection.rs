//! One connection to the database, with its tables up to date.

use std::{error::Error, time::Duration};

use tokio::task::AbortHandle;
use tokio_postgres::{Client, Transaction};

use super::address::Address;
use crate::store::{FORMAT, OpenError, StoreError};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// The advisory lock under which tables are made, shards are claimed and backups are restored.
const ADMISSION_LOCK: i64 = i64::from_be_bytes(*b"kingme\0\0");

/// Each is run once, in order. A released one is never changed.
const MIGRATIONS: [&str; 1] = [r#"
    CREATE TABLE kingme_version (schema integer NOT NULL, format integer NOT NULL);
    INSERT INTO kingme_version VALUES (0, 1);
    CREATE TABLE kingme_records (key text COLLATE "C" PRIMARY KEY, value text NOT NULL) WITH (fillfactor = 80);
    CREATE TABLE kingme_claims (
        owner bigint PRIMARY KEY,
        session bigint NOT NULL,
        first_shard bigint NOT NULL,
        last_shard bigint NOT NULL,
        total_shards bigint NOT NULL,
        seen_at timestamptz NOT NULL DEFAULT now()
    );
"#];

/// Whatever the server's defaults: commits are durable, each statement sees the latest, and a process that freezes
/// inside a transaction does not hold its locks for long.
const SESSION_SETTINGS: &str = "
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '60s';
    SET statement_timeout = '60s';
";

pub struct Connection {
    pub client: Client,
    driver: AbortHandle,
}

/// Dropping only the client would keep the socket, and so the claim's lock, until every query had been answered.
impl Drop for Connection {
    fn drop(&mut self) {
        self.driver.abort();
    }
}

impl Connection {
    pub async fn open(address: &Address) -> Result<Self, StoreError> {
        let wait = address
            .config
            .get_connect_timeout()
            .copied()
            .unwrap_or(CONNECT_TIMEOUT);
        let hosts = address.config.get_hosts().len().clamp(1, 16) as u32;
        let mut config = address.config.clone();
        config.connect_timeout(wait);
        within(wait.saturating_mul(hosts), async {
            let (client, driver) = config.connect(address.tls.clone()).await?;
            let connection = Self {
                client,
                driver: tokio::spawn(driver).abort_handle(),
            };
            connection.client.batch_execute(SESSION_SETTINGS).await?;
            Ok(connection)
        })
        .await
    }

    /// Opens a first connection, making the tables if need be.
    pub async fn open_and_migrate(address: &Address) -> Result<Self, OpenError> {
        let opening = async {
            let mut connection = Self::open(address).await?;
            migrate(connection.admission().await?).await?;
            Ok(connection)
        };
        opening.await.map_err(unusable)
    }

    /// Checks that kingme could make and use its tables, changing nothing.
    pub async fn inspect(address: &Address) -> Result<(), OpenError> {
        let inspecting = async {
            let mut connection = Self::open(address).await?;
            let transaction = connection.client.transaction().await?;
            let rights = if pending_migrations(&transaction).await?.len() == MIGRATIONS.len() {
                "coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)"
            } else {
                "(SELECT bool_and(has_table_privilege(name, wanted))
                  FROM unnest(ARRAY['kingme_records', 'kingme_claims']) name,
                       unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) wanted)"
            };
            let facts =
                format!("SELECT current_setting('transaction_read_only') = 'off', {rights}");
            let facts = transaction.query_one(&facts, &[]).await?;
            let cause = match (facts.try_get(0)?, facts.try_get(1)?) {
                (true, true) => return Ok(()),
                (false, _) => "it is read-only",
                (_, false) => "its user may not make or change kingme's tables",
            };
            Err(StoreError::Unavailable(cause.into()))
        };
        inspecting.await.map_err(unusable)
    }

    /// A transaction that runs alone among those of all processes that are starting.
    pub async fn admission(&mut self) -> Result<Transaction<'_>, StoreError> {
        let transaction = self.client.transaction().await?;
        transaction
            .execute("SELECT pg_advisory_xact_lock($1)", &[&ADMISSION_LOCK])
            .await?;
        Ok(transaction)
    }
}

fn unusable(error: StoreError) -> OpenError {
    match error {
        StoreError::Unavailable(cause) => OpenError::Address(cause),
        newer => newer.into(),
    }
}

/// Marks the database as of this format, before anything is written in it. An older kingme then neither starts on it nor
/// backs it up, but one that is running goes on.
pub async fn mark_format(admission: &Transaction<'_>) -> Result<(), StoreError> {
    let mark = format!("UPDATE kingme_version SET format = {FORMAT} WHERE format < {FORMAT}");
    Ok(admission.batch_execute(&mark).await?)
}

async fn migrate(transaction: Transaction<'_>) -> Result<(), StoreError> {
    for migration in pending_migrations(&transaction).await? {
        transaction.batch_execute(migration).await?;
        transaction
            .batch_execute("UPDATE kingme_version SET schema = schema + 1")
            .await?;
    }
    Ok(transaction.commit().await?)
}

/// Fails if this kingme cannot use the database.
async fn pending_migrations(
    transaction: &Transaction<'_>,
) -> Result<&'static [&'static str], StoreError> {
    let facts =
        "SELECT to_regclass('kingme_version') IS NOT NULL, current_setting('server_encoding')";
    let facts = transaction.query_one(facts, &[]).await?;
    let encoding: &str = facts.try_get(1)?;
    if !["UTF8", "SQL_ASCII"].contains(&encoding) {
        return Err(StoreError::Unavailable(format!(
            "its encoding is {encoding}, which cannot hold everybody's name: create it with ENCODING 'UTF8'"
        )));
    }
    let mut done = 0;
    if facts.try_get(0)? {
        let version = transaction
            .query_one("SELECT schema, format FROM kingme_version", &[])
            .await?;
        let (schema, format): (i32, i32) = (version.try_get(0)?, version.try_get(1)?);
        if format.unsigned_abs() > FORMAT {
            return Err(StoreError::NewerFormat {
                found: format.unsigned_abs(),
            });
        }
        done = schema.unsigned_abs() as usize;
    }
    MIGRATIONS.get(done..).ok_or_else(|| {
        StoreError::Unavailable("its tables were made by a newer kingme: upgrade kingme".into())
    })
}

pub async fn within<T>(
    limit: Duration,
    work: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    let late = |_| StoreError::Unavailable(format!("PostgreSQL did not answer within {limit:.1?}"));
    tokio::time::timeout(limit, work).await.map_err(late)?
}

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> Self {
        // A database error's details may quote a record.
        Self::Unavailable(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => format!("PostgreSQL: {}", refusal.message()),
            (None, Some(cause)) => format!("PostgreSQL: {error}: {cause}"),
            (None, None) => format!("PostgreSQL: {error}"),
        })
    }
}
