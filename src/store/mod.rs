//! Durable storage: the `Store` trait and its back ends, the records kept in it, and backups.

mod shards;

use async_trait::async_trait;
pub use shards::Shards;

/// The version of the stored records. A store or backup with a higher one is refused.
pub const FORMAT: u32 = 1;

/// An ordered map from ASCII keys to JSON text of any length.
#[async_trait]
pub trait Store: Send + Sync {
    async fn get(&self, key: &str) -> Result<Option<String>, StoreError>;

    /// Up to `limit` entries whose keys begin with `prefix`, in byte order, starting past the key `after`.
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

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The disk or the database has failed, and may recover.
    #[error("storage is unavailable: {0}")]
    Unavailable(String),
    #[error(
        "the data has format {found}, but this kingme reads only up to format {FORMAT}: upgrade kingme"
    )]
    NewerFormat { found: u32 },
}
