//! Restoring into a data folder. The store is built aside and then renamed, so a kill leaves no half of it.

use std::{io, path::Path};

use super::{
    audit::for_each_page,
    disk::Disk,
    folder::{Folder, Old},
    opening::{build, fill},
};
use crate::store::backup::{BackupError, Reader, is_mere_bookkeeping};

/// Fills the data folder's empty store, and gives the number of records.
pub fn restore(path: &Path, mut backup: Reader) -> Result<u64, BackupError> {
    let folder = Folder::new(path);
    let _lock = folder.lock()?;
    let unusable = |error| folder.unusable(error);
    folder.tidy().map_err(unusable)?;
    folder.format()?;
    if folder.has_store() && !is_empty(&folder).map_err(unusable)? {
        return Err(BackupError::NotEmpty);
    }
    let mut restoring = || {
        let disk = build(&folder).map_err(unusable)?;
        while let Some(page) = backup.next_page()? {
            fill(&disk, page).map_err(unusable)?;
        }
        drop(disk);
        folder.swap(Old::Delete).map_err(unusable)?;
        Ok(backup.records())
    };
    restoring().inspect_err(|_| drop(folder.tidy()))
}

fn is_empty(folder: &Folder) -> io::Result<bool> {
    let mut empty = true;
    for_each_page(&Disk::open(&folder.store())?, |page| {
        let mut keys = page.entries.iter().map(|(key, _)| key);
        empty &= page.losses.is_empty() && keys.all(|key| is_mere_bookkeeping(key));
        Ok(())
    })?;
    Ok(empty)
}
