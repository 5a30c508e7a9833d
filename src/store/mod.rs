//! Durable storage: the `Store` trait and its back ends, the records kept in it, and backups.

pub mod backup;
mod embedded;
mod files;
mod group;
mod postgres;
pub mod records;
mod shards;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use async_trait::async_trait;
pub use embedded::{SledStore, StoppedStore};
pub use postgres::{Database, PostgresStore};
pub use shards::Shards;

/// The version of the stored records. A store or backup with a higher one is refused.
pub const FORMAT: u32 = 2;

/// A key that is never stored. A batch that names it, with or without a value, asks that whatever has been deleted or
/// overwritten be left in no file: sled's are rewritten at the next start. PostgreSQL's are the server's own affair.
pub const SCRUB: &str = "scrub";

/// The most bytes in a key.
const MAX_KEY: usize = 256;

/// An ordered map from keys (printable ASCII, up to 256 bytes) to JSON text of any length.
#[async_trait]
pub trait Store: Send + Sync {
    /// A value that the disk has spoilt is [`StoreError::Damaged`].
    async fn get(&self, key: &str) -> Result<Option<String>, StoreError>;

    /// Up to `limit` entries whose keys begin with `prefix`, in byte order, starting past the key `after`.
    ///
    /// Damaged entries are logged and passed over.
    async fn scan(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(String, String)>, StoreError>;

    /// Makes all of the changes or none, and returns once they would survive a power cut.
    ///
    /// After an error the caller cannot know which happened, and must read again before it builds on them.
    async fn commit(&self, batch: Batch) -> Result<(), StoreError>;
}

/// Changes that stand or fall together, in order: a value to put, or `None` to delete the key.
pub type Batch = Vec<(String, Option<String>)>;

/// A key and its value.
type Entry = (String, String);

/// Whether `text` could be part of a key.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
}

/// A lower bound that lets through just the keys that a scan asks for.
fn scan_start(prefix: &str, after: Option<&str>) -> String {
    match after {
        Some(after) if after >= prefix => format!("{after}\x01"),
        _ => prefix.to_owned(),
    }
}

/// A store that can be backed up while it is in use.
#[async_trait]
pub trait Snapshots: Send + Sync {
    async fn snapshot(&self) -> Result<Box<dyn Snapshot>, StoreError>;
}

/// Everything that was stored at one moment, whatever has been committed since.
#[async_trait]
pub trait Snapshot: Send {
    /// The next entries in key order, or none at the end.
    async fn next_page(&mut self) -> Result<Vec<Entry>, StoreError>;

    /// What the pages lack because of damage, in words for the operator. It is complete after the last page.
    fn losses(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The disk or the database has failed, and may recover.
    #[error("storage is unavailable: {0}")]
    Unavailable(String),
    /// The record that was asked for cannot be read from the disk. The rest of the store works.
    #[error("a record is unreadable: {0}")]
    Damaged(String),
    #[error(
        "the data has format {found}, but this kingme reads only up to format {FORMAT}: upgrade kingme"
    )]
    NewerFormat { found: u32 },
}

/// Why a store could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "the data folder {} is in use by another kingme: stop that one, or set DATA_DIR to another folder",
        .0.display()
    )]
    FolderInUse(PathBuf),
    #[error("cannot use the data folder {} (DATA_DIR): {cause}", .folder.display())]
    Folder { folder: PathBuf, cause: String },
    #[error(
        "the store in the data folder {} (DATA_DIR) is damaged: {cause}. To recover, save what is still readable with \
         `kingme backup rescued.jsonl`, move the folder `store` away, and run `kingme restore` on that file or on the \
         latest one in `backups`",
        .folder.display()
    )]
    Damaged { folder: PathBuf, cause: String },
    #[error("cannot use the database in DATABASE_URL: {0}")]
    Address(String),
    #[error(
        "another kingme is running on this database, with shards {0}: stop that one, or give each process SHARDS that \
         do not overlap"
    )]
    ShardsInUse(Shards),
    #[error(transparent)]
    Store(#[from] StoreError),
}
