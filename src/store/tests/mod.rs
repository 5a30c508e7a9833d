//! Tests of both back ends. PostgreSQL's need a server in `KINGME_TEST_DATABASE_URL`, and are skipped without one,
//! except in CI.

mod backups;
mod both;
mod claims;
mod damage;
mod folder;

use std::{io::Write, path::Path, sync::Arc, time::Duration};

use tempfile::TempDir;
use tokio_postgres::NoTls;

use super::{
    backup::{BackupError, Reader},
    *,
};

/// Somewhere to keep a store, for one test.
enum Home {
    Folder(TempDir),
    Schema(Box<Schema>),
}

struct Opened {
    store: Arc<dyn Store>,
    snapshots: Arc<dyn Snapshots>,
}

impl Home {
    fn folder() -> Self {
        Self::Folder(tempfile::tempdir().unwrap())
    }

    async fn try_open(&self, patience: Duration) -> Result<Opened, OpenError> {
        Ok(match self {
            Self::Folder(folder) => {
                let store = Arc::new(SledStore::open(folder.path())?);
                Opened {
                    store: store.clone(),
                    snapshots: store,
                }
            }
            Self::Schema(schema) => Opened {
                store: Arc::new(schema.database.claim(Shards::ALL, patience).await?),
                snapshots: Arc::new(schema.database.clone()),
            },
        })
    }

    async fn open(&self) -> Opened {
        self.try_open(Database::PATIENCE).await.unwrap()
    }

    async fn restore(&self, file: &Path) -> Result<u64, BackupError> {
        match self {
            Self::Folder(folder) => SledStore::restore(folder.path(), Reader::open(file, drop)?),
            Self::Schema(schema) => schema.database.restore(Reader::open(file, drop)?).await,
        }
    }

    async fn inspect(&self) -> Result<(), OpenError> {
        match self {
            Self::Folder(folder) => SledStore::inspect(folder.path()).map(drop),
            Self::Schema(schema) => schema.database.inspect().await,
        }
    }

    async fn contents(&self) -> Vec<Entry> {
        self.open()
            .await
            .store
            .scan("", None, usize::MAX)
            .await
            .unwrap()
    }
}

struct Schema {
    name: String,
    url: String,
    database: Database,
}

impl Schema {
    fn new() -> Option<Self> {
        let Ok(server) = std::env::var("KINGME_TEST_DATABASE_URL") else {
            assert!(
                !std::env::var("CI").is_ok_and(|ci| ci == "true"),
                "CI must set KINGME_TEST_DATABASE_URL"
            );
            // Unlike `eprintln!`, this is not captured.
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let _ = writeln!(
                std::io::stderr(),
                "skipped {test}: KINGME_TEST_DATABASE_URL is not set"
            );
            return None;
        };
        let name = format!("kingme_test_{}", fastrand::u64(..));
        let mark = if server.contains('?') { '&' } else { '?' };
        let url = format!("{server}{mark}application_name={name}&options=-csearch_path%3D{name}");
        let schema = Self {
            database: Database::new(&url).unwrap(),
            name,
            url,
        };
        schema.execute(&format!("CREATE SCHEMA {}", schema.name));
        Some(schema)
    }

    /// On a thread of its own, so that it works inside a runtime and outside one.
    fn execute(&self, sql: &str) {
        let work = async {
            let (client, driver) = tokio_postgres::connect(&self.url, NoTls).await.unwrap();
            tokio::spawn(driver);
            client.batch_execute(sql).await.unwrap();
        };
        std::thread::scope(|scope| drop(scope.spawn(|| runtime().block_on(work))));
    }

    fn cut_connections(&self) {
        self.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
             WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()",
        );
    }
}

impl Drop for Schema {
    fn drop(&mut self) {
        self.cut_connections();
        self.execute(&format!("DROP SCHEMA {} CASCADE", self.name));
    }
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
}

fn put(key: &str, value: &str) -> (String, Option<String>) {
    (key.into(), Some(value.into()))
}

fn entry(key: &str, value: &str) -> Entry {
    (key.into(), value.into())
}

/// Runs each of these functions of a [`Home`] as one test for each back end.
macro_rules! on_both {
    ($($test:ident,)*) => {
        mod sled {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Home::folder()).await;
            })*
        }

        mod postgres {
            $(#[tokio::test]
            async fn $test() {
                if let Some(schema) = super::Schema::new() {
                    super::$test(super::Home::Schema(schema.into())).await;
                }
            })*
        }
    };
}
use on_both;
