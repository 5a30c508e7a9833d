//! The data folder: its lock, the store's format, and putting a new store in the place of the old.
//!
//! A new store goes through three names: [`BUILDING`], [`READY`] once it is whole, and [`STORE`] once the old one has
//! been moved away. After a kill at any point, [`Folder::tidy`] leaves either the old store or the whole new one.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::fault::{check_room, damage, is_damage};
use crate::store::{
    FORMAT, OpenError, StoreError,
    files::{Draft, private_folder, sync_parent},
};

const STORE: &str = "store";
const BUILDING: &str = "store.restoring";
const READY: &str = "store.ready";
const REPLACED: &str = "store.replaced";
/// Holds each store that was replaced because of damage, until the operator removes it.
const DAMAGED: &str = "damaged";
const LOCK: &str = "lock";
/// Within a store. It is a plain file so that it can be read before sled touches anything.
const FORMAT_MARKER: &str = "format";

#[derive(Clone)]
pub struct Folder(PathBuf);

/// What becomes of a store that is replaced.
#[derive(Clone, Copy)]
pub enum Old {
    Delete,
    KeepAsDamaged,
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn store(&self) -> PathBuf {
        self.0.join(STORE)
    }

    pub fn has_store(&self) -> bool {
        self.store().exists() || self.0.join(READY).exists()
    }

    /// Keeps other processes out. sled has a lock of its own, but lets go of it whenever it is reopened.
    pub fn lock(&self) -> Result<File, OpenError> {
        let file = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join(LOCK)));
        let file = file.map_err(|error| self.unusable(error))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(OpenError::FolderInUse(self.0.clone())),
            Err(TryLockError::Error(error)) => Err(self.unusable(error)),
        }
    }

    pub fn unusable(&self, error: io::Error) -> OpenError {
        // On a full disk sled may panic, which would pass for damage.
        let error = match check_room(&self.0, 0) {
            Err(full) if is_damage(&error) => full,
            _ => error,
        };
        let (folder, cause) = (self.0.clone(), error.to_string());
        if is_damage(&error) {
            OpenError::Damaged { folder, cause }
        } else {
            OpenError::Folder { folder, cause }
        }
    }

    /// The store's format, if it has been marked. A newer one is refused.
    pub fn format(&self) -> Result<Option<u32>, OpenError> {
        let marker = match fs::read(self.store().join(FORMAT_MARKER)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| self.unusable(error))?,
        };
        match String::from_utf8_lossy(&marker).trim().parse() {
            Ok(found) if found > FORMAT => Err(StoreError::NewerFormat { found }.into()),
            Ok(found) => Ok(Some(found)),
            Err(_) => Err(self.unusable(damage("its format file is garbled"))),
        }
    }

    /// An empty folder to build a store in, which [`Self::tidy`] removes.
    pub fn building(&self) -> io::Result<PathBuf> {
        self.tidy()?;
        let path = self.0.join(BUILDING);
        mark_format(&path)?;
        Ok(path)
    }

    /// Puts the store that was built in the place of the old one. Both must be closed.
    pub fn swap(&self, old: Old) -> io::Result<()> {
        if self.store().is_symlink() {
            return Err(io::Error::other("store is a link, and not a folder"));
        }
        let retired = match old {
            Old::Delete => self.0.join(REPLACED),
            Old::KeepAsDamaged => self.place_for_damaged()?,
        };
        rename(&self.0.join(BUILDING), &self.0.join(READY))?;
        if self.store().try_exists()? {
            rename(&self.store(), &retired)?;
        }
        self.tidy()
    }

    /// Finishes a swap that has moved the old store away, and undoes any other.
    pub fn tidy(&self) -> io::Result<()> {
        let ready = self.0.join(READY);
        if ready.try_exists()? && !self.store().try_exists()? {
            rename(&ready, &self.store())?;
        }
        // `READY` is never removed under its own name, where a half of it would pass for whole.
        let building = self.0.join(BUILDING);
        remove(&building)?;
        if ready.try_exists()? {
            rename(&ready, &building)?;
            remove(&building)?;
        }
        remove(&self.0.join(REPLACED))
    }

    /// Says so, for as long as the operator keeps a store that was replaced because of damage.
    pub fn past_damage(&self) -> Option<String> {
        let damaged = self.0.join(DAMAGED);
        fs::read_dir(&damaged).ok()?.next().map(|_| {
            format!(
                "records were lost to damage. Restore an older backup or do without them, and then delete {}",
                damaged.display()
            )
        })
    }

    fn place_for_damaged(&self) -> io::Result<PathBuf> {
        let damaged = self.0.join(DAMAGED);
        private_folder(&damaged)?;
        let mut places = (1..u32::MAX).map(|number| damaged.join(format!("{STORE}-{number}")));
        places
            .find(|place| !place.exists())
            .ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }
}

/// Marks the store at `path` as of this format, making its folder if need be.
pub fn mark_format(path: &Path) -> io::Result<()> {
    private_folder(path)?;
    std::path::absolute(path)?
        .ancestors()
        .take(2)
        .try_for_each(sync_parent)?;
    let mut draft = Draft::create(&path.join(FORMAT_MARKER))?;
    draft.write(format!("{FORMAT}\n").as_bytes())?;
    draft.publish()
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    [to, from].into_iter().try_for_each(sync_parent)
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.try_exists()? {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
