//! Backups, which are the same whichever back end they come from or go to.

mod daily;
mod format;

use std::{io, path::Path};

pub use daily::DailyBackups;
pub use format::Reader;
use tokio::task::spawn_blocking;

use self::format::Writer;
use super::{OpenError, Snapshots, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a kingme backup. If it is compressed, unpack it first")]
    NotABackup,
    #[error("the backup is damaged at line {line}: {how}. Nothing was restored")]
    Damaged { line: u64, how: &'static str },
    #[error(
        "the store already holds data, which a restore never overwrites. Point DATA_DIR or DATABASE_URL at an empty one"
    )]
    NotEmpty,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// A bot that was started but never used has written only keys like this, and its store still counts as empty.
pub(super) fn is_mere_bookkeeping(key: &str) -> bool {
    key.starts_with("uptime/")
}

/// Writes everything that `source` holds now, and gives the number of records. The file appears whole or not at all.
pub async fn back_up(
    source: &dyn Snapshots,
    path: &Path,
    mut progress: impl FnMut(u64),
) -> Result<u64, BackupError> {
    let mut snapshot = source.snapshot().await?;
    let path = path.to_owned();
    let mut writer = blocking(move || Writer::create(&path)).await?;
    loop {
        let page = snapshot.next_page().await?;
        if page.is_empty() {
            return Ok(blocking(|| writer.finish()).await?);
        }
        progress(page.len() as u64);
        writer = blocking(move || writer.write(&page).map(|()| writer)).await?;
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    spawn_blocking(work).await?
}
