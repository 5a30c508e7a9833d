//! The store of a bot that is not running, opened to be backed up: as much of it as can be read, however damaged.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use async_trait::async_trait;

use super::{
    audit::Audit,
    disk::{Disk, LOG_FILE},
    fault::is_damage,
    folder::Folder,
    ledger::COUNT_FILE,
    snapshot::Frozen,
};
use crate::store::{Entry, OpenError, Snapshot, StoreError};

/// It commits nothing, and leaves the store's format as it is.
pub struct StoppedStore {
    disk: Disk,
    frozen: Frozen,
    ruin: Option<String>,
    held: Held,
}

/// The folder, locked. Letting go of it removes any copy of the store.
struct Held {
    folder: Folder,
    _lock: File,
}

impl Drop for Held {
    fn drop(&mut self) {
        let _ = self.folder.tidy();
    }
}

impl StoppedStore {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let folder = Folder::new(path);
        let held = Held {
            _lock: folder.lock()?,
            folder: folder.clone(),
        };
        let unusable = |error| folder.unusable(error);
        folder.tidy().map_err(unusable)?;
        match folder.format() {
            Ok(_) | Err(OpenError::Damaged { .. }) => {}
            Err(error) => return Err(error),
        }
        let (disk, audit) = most_readable(&folder).map_err(unusable)?;
        Ok(Self {
            disk,
            frozen: Frozen::default(),
            ruin: audit.ruin,
            held,
        })
    }

    /// Whether the store has lost so much that the bot refuses it.
    pub fn is_ruined(&self) -> bool {
        self.ruin.is_some()
    }
}

fn audited(path: &Path) -> io::Result<(Disk, Audit)> {
    let disk = Disk::open(path)?;
    let audit = Audit::of(&disk, path)?;
    Ok((disk, audit))
}

/// The store, or else what sled makes of its log alone, if that is more.
fn most_readable(folder: &Folder) -> io::Result<(Disk, Audit)> {
    match audited(&folder.store()) {
        Err(error) if is_damage(&error) => replayed(folder),
        Ok((disk, audit)) if audit.ruin.is_some() => Ok(replayed(folder)
            .ok()
            .filter(|(_, other)| other.tally.records > audit.tally.records)
            .unwrap_or((disk, audit))),
        sound => sound,
    }
}

/// Opens a copy, since sled wipes its log from the first damage on.
fn replayed(folder: &Folder) -> io::Result<(Disk, Audit)> {
    let copy = folder.building()?;
    for name in [LOG_FILE, COUNT_FILE] {
        if folder.store().join(name).try_exists()? {
            fs::copy(folder.store().join(name), copy.join(name))?;
        }
    }
    let (disk, mut audit) = audited(&copy)?;
    if audit.ledger.is_none() {
        let unknown = "its files are damaged, and it has no ledger to tell what is missing";
        audit.ruin.get_or_insert(unknown.into());
    }
    Ok((disk, audit))
}

#[async_trait]
impl Snapshot for StoppedStore {
    async fn next_page(&mut self) -> Result<Vec<Entry>, StoreError> {
        let page = self.frozen.next_page(&self.disk);
        page.map_err(|error| StoreError::Unavailable(error.to_string()))
    }

    fn losses(&self) -> Vec<String> {
        let mut losses = Vec::from_iter(self.ruin.clone());
        losses.extend_from_slice(self.frozen.losses());
        losses.extend(self.held.folder.past_damage());
        losses.dedup();
        losses
    }
}
