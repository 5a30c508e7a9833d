//! Restoring into a data folder. The store is built aside and then renamed, so a kill leaves no half of it.

use std::{fs, io, path::Path};

use super::{STORE, SledStore, lock, open_disk, unusable};
use crate::store::{
    backup::{BackupError, Reader, is_mere_bookkeeping},
    files::sync_parent,
};

const BUILDING: &str = "store.restoring";
const REPLACED: &str = "store.replaced";

impl SledStore {
    /// Fills the data folder's empty store, and gives the number of records.
    pub fn restore(folder: &Path, mut backup: Reader) -> Result<u64, BackupError> {
        let _lock = lock(folder)?;
        let ends = open_disk(folder, STORE)?
            .first_and_last_keys()
            .map_err(unusable(folder))?;
        if !ends.iter().all(|key| is_mere_bookkeeping(key)) {
            return Err(BackupError::NotEmpty);
        }
        clear_away(folder).map_err(unusable(folder))?;
        let outcome =
            build(folder, &mut backup).and_then(|()| Ok(swap(folder).map_err(unusable(folder))?));
        let _ = clear_away(folder);
        outcome.map(|()| backup.records())
    }
}

fn build(folder: &Path, backup: &mut Reader) -> Result<(), BackupError> {
    let disk = open_disk(folder, BUILDING)?;
    while let Some(page) = backup.next_page()? {
        let changes = page
            .into_iter()
            .map(|(key, value)| (key, Some(value)))
            .collect();
        disk.write(&changes).map_err(unusable(folder))?;
    }
    Ok(())
}

fn swap(folder: &Path) -> io::Result<()> {
    let store = folder.join(STORE);
    fs::rename(&store, folder.join(REPLACED))?;
    fs::rename(folder.join(BUILDING), &store)?;
    sync_parent(&store)
}

/// Removes what a restore leaves if it is killed.
pub fn clear_away(folder: &Path) -> io::Result<()> {
    let leftovers = [BUILDING, REPLACED].map(|name| folder.join(name));
    leftovers
        .iter()
        .filter(|path| path.exists())
        .try_for_each(fs::remove_dir_all)
}
