//! Backups, which are the same whichever back end they come from or go to.

mod daily;
mod format;

use std::{
    io,
    path::{Path, PathBuf},
};

pub use daily::{DailyBackups, space_warning};
pub use format::Reader;
use tokio::task::spawn_blocking;

use self::format::Writer;
use super::{OpenError, Snapshot, StoreError};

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
    // No other kind of key sorts between these two, so the first and the last key speak for all.
    key.starts_with("uptime/") || key.starts_with("visit/")
}

/// A backup that has been written.
pub struct Backup {
    pub path: PathBuf,
    pub records: u64,
    /// What it lacks because the store is damaged.
    pub losses: Vec<String>,
}

/// The name for a backup of a damaged store, which must not take the place of a good one.
pub fn damaged_name(path: &Path) -> PathBuf {
    path.with_extension("damaged.jsonl")
}

/// Writes a snapshot to `path`, or to `if_damaged` if it has losses. The file appears whole or not at all.
pub async fn back_up(
    mut snapshot: Box<dyn Snapshot>,
    path: &Path,
    if_damaged: &Path,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Backup, BackupError> {
    let mut path = path.to_owned();
    let target = path.clone();
    let mut writer = blocking(move || Writer::create(&target)).await?;
    loop {
        let page = snapshot.next_page().await?;
        if page.is_empty() {
            break;
        }
        progress(page.len() as u64);
        writer = blocking(move || writer.write(&page).map(|()| writer)).await?;
    }
    let losses = snapshot.losses();
    if !losses.is_empty() {
        if_damaged.clone_into(&mut path);
        writer.redirect(&path)?;
    }
    Ok(Backup {
        path,
        records: blocking(|| writer.finish()).await?,
        losses,
    })
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    spawn_blocking(work).await?
}
