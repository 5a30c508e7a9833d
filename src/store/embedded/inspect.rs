//! Whether a data folder can be used, found without making or changing a file, and without taking its lock.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::{
    disk::LOG_FILE,
    fault::{check_room, damage},
    folder::Folder,
    ledger::read_count,
};
use crate::store::OpenError;

/// Gives what the operator should be warned of. It cannot see damage inside sled's log, which only opening it shows.
pub fn inspect(path: &Path) -> Result<Vec<String>, OpenError> {
    let folder = Folder::new(path);
    inspect_folder(path)?;
    if folder.format()?.is_some() {
        check_files(&folder.store()).map_err(|error| folder.unusable(error))?;
    }
    Ok(Vec::from_iter(folder.past_damage()))
}

pub fn inspect_folder(path: &Path) -> Result<(), OpenError> {
    check_writable(path).map_err(|error| Folder::new(path).unusable(error))
}

/// Checks `path`, or else the folder that it would be made in.
fn check_writable(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let mut ancestors = path.ancestors();
    let nearest = ancestors.find(|path| path.symlink_metadata().is_ok());
    let nearest = nearest.ok_or(io::ErrorKind::NotFound)?;
    if !nearest.is_dir() {
        let cause = format!("{} is not a folder", nearest.display());
        return Err(io::Error::other(cause));
    }
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{Access, access};
        access(nearest, Access::WRITE_OK | Access::EXEC_OK)?;
    }
    check_room(nearest, 0)
}

fn check_files(store: &Path) -> io::Result<()> {
    check_writable(store)?;
    if read_count(store)?.is_some() && !store.join(LOG_FILE).try_exists()? {
        return Err(damage(format!("its file {LOG_FILE} is missing")));
    }
    for entry in fs::read_dir(store)? {
        let path = entry?.path();
        if path.is_file() {
            File::options().read(true).write(true).open(path)?;
        }
    }
    Ok(())
}
