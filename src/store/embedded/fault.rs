//! What goes wrong in sled, sorted in two: damage to its files, and failures of the disk, which may pass.

use std::{
    cell::Cell,
    io,
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::Once,
};

/// Room for sled's own housekeeping: two of its segments.
const SPARE_BYTES: u64 = 1 << 20;

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub fn damage(how: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, how.into())
}

pub fn is_damage(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::InvalidData
}

/// Calls sled, which panics on some kinds of damage. Such a panic becomes an error, and is not printed.
pub fn guarded<T>(work: impl FnOnce() -> sled::Result<T>) -> io::Result<T> {
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !GUARDED.get() {
                report(panic);
            }
        }));
    });
    let outer = GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(outer);
    match outcome {
        Ok(Ok(done)) => Ok(done),
        Ok(Err(sled::Error::Io(error))) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Err(damage("a file is cut short"))
        }
        Ok(Err(sled::Error::Io(error))) => Err(error),
        Ok(Err(sled::Error::Corruption { .. })) => Err(damage("a file fails its checksum")),
        Ok(Err(_)) | Err(_) => Err(damage("sled cannot make sense of its files")),
    }
}

/// Fails unless the disk has room to store this many bytes of records, with what sled adds to them.
pub fn check_room(path: &Path, bytes: u64) -> io::Result<()> {
    match fs2::available_space(path) {
        Ok(free) if free < SPARE_BYTES + 4 * bytes => Err(io::Error::new(
            io::ErrorKind::StorageFull,
            "the disk is full",
        )),
        _ => Ok(()),
    }
}
