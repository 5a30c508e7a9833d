//! What the store ought to hold, so that a loss is noticed.
//!
//! sled meets damage in its log by dropping the rest of the log, or one segment of it, and says nothing. The first shows
//! as a [`Ledger`] with fewer commits than the count file, and the second as records that do not match their [`Tally`].

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};

/// Within the store's folder: the number of commits, and a CRC-32 of its digits.
pub const COUNT_FILE: &str = "commits";

/// Kept in sled, as a part of every commit.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ledger {
    pub commits: u64,
    pub tally: Tally,
    /// A commit has asked that what was deleted be scrubbed from the files.
    pub scrub: bool,
}

/// A summary of a set of records that does not depend on their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub records: u64,
    checksum: u32,
}

impl Tally {
    pub fn add(&mut self, key: &str, value: &str) {
        self.records += 1;
        self.checksum = self.checksum.wrapping_add(checksum(key, value));
    }

    pub fn remove(&mut self, key: &str, value: &str) {
        self.records = self.records.saturating_sub(1);
        self.checksum = self.checksum.wrapping_sub(checksum(key, value));
    }
}

fn checksum(key: &str, value: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for part in [key, "\n", value] {
        hasher.update(part.as_bytes());
    }
    hasher.finalize()
}

/// Always as long, so that each is written over the last in one piece.
fn count_line(commits: u64) -> String {
    let digits = format!("{commits:020}");
    format!("{digits} {:08x}\n", crc32fast::hash(digits.as_bytes()))
}

/// Notes commits that are already synced. The file needs no sync of its own: a power cut can only leave it behind.
pub fn write_count(store: &Path, commits: u64) -> io::Result<File> {
    let mut file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(store.join(COUNT_FILE))?;
    file.write_all(count_line(commits).as_bytes())?;
    Ok(file)
}

/// `None` if the file is missing or damaged.
pub fn read_count(store: &Path) -> io::Result<Option<u64>> {
    let bytes = match fs::read(store.join(COUNT_FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read?,
    };
    let line = String::from_utf8_lossy(&bytes);
    let commits = line
        .split(' ')
        .next()
        .and_then(|digits| digits.parse().ok());
    Ok(commits.filter(|&commits| line.starts_with(&count_line(commits))))
}
