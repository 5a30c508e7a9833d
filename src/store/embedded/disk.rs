//! sled itself, made durable.
//!
//! A value is kept in pieces, because sled puts large pages in files that it never syncs. The entry under the key holds
//! the number of further pieces (four bytes, big-endian) and the first piece. Piece `n` is under the key, a zero byte
//! and `n`, so it sorts before the next key. The ledger is under a key that sorts after them all.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use backon::{BlockingRetryable, ConstantBuilder};

use super::{
    fault::{damage, guarded, is_damage},
    gap::far_side,
    ledger::{Ledger, Tally, write_count},
};
use crate::store::{Entry, files::sync_parent, group::Changes, is_plain, scan_start};

/// sled's log, which holds all the data. Its other files can be made again from it.
pub const LOG_FILE: &str = "db";
const CONFIG_FILE: &str = "conf";
const LEDGER_KEY: [u8; 1] = [0xff];
const PIECE: usize = 3500;
/// sled counts the bytes on disk, and takes several times as much memory.
const CACHE_BYTES: u64 = 8 << 20;
/// sled's threads hold its lock for a moment after it has been closed.
const WHILE_LOCKED: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(20))
    .with_max_times(100);

pub struct Disk {
    path: PathBuf,
    db: sled::Db,
    /// sled's `flush` is not an fsync on Linux, so we sync its file ourselves.
    file: File,
}

/// What a scan found.
#[derive(Default)]
pub struct Page {
    pub entries: Vec<Entry>,
    /// What it had to pass over, in words for the operator.
    pub losses: Vec<String>,
}

impl Disk {
    pub fn open(path: &Path) -> io::Result<Self> {
        remove_unfinished(path)?;
        let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES);
        let db = (|| guarded(|| config.open()))
            .retry(WHILE_LOCKED)
            .sleep(std::thread::sleep)
            .when(|error| error.to_string().starts_with("could not acquire lock"))
            .call()?;
        let open = |name| File::options().write(true).open(path.join(name));
        let disk = Self {
            path: path.to_owned(),
            db,
            file: open(LOG_FILE)?,
        };
        // What was recovered may have come from the system's cache, and is about to be shown.
        disk.sync()?;
        open(CONFIG_FILE)?.sync_all()?;
        sync_parent(&path.join(LOG_FILE))?;
        Ok(disk)
    }

    pub fn get(&self, key: &str) -> io::Result<Option<String>> {
        // Anything else could name a piece.
        if !is_plain(key) {
            return Ok(None);
        }
        guarded(|| self.db.get(key))?
            .map(|head| self.join(key, &head))
            .transpose()
    }

    /// Goes on past damage, so a page is short only at the end.
    pub fn scan(&self, prefix: &str, after: Option<&str>, limit: usize) -> io::Result<Page> {
        let mut page = Page::default();
        let mut start = scan_start(prefix, after).into_bytes();
        let end = format!("{prefix}\x7f").into_bytes();
        let mut range = self.db.range(&start[..]..&end[..]);
        while page.entries.len() < limit && start < end {
            match guarded(|| range.next().transpose()) {
                Ok(None) => break,
                Ok(Some((key, head))) => {
                    start = [&key[..], &[0]].concat();
                    self.add_to(&mut page, &key, &head)?;
                }
                Err(error) if is_damage(&error) => {
                    let far = far_side(&self.db, &start).unwrap_or_else(|| end.clone());
                    let (from, to) = (legible(&start), legible(&far));
                    page.losses.push(format!(
                        "the records between {from} and {to} are unreadable"
                    ));
                    start = far;
                    range = self.db.range(&start[..]..&end[..]);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(page)
    }

    /// `None` in a store that is new, or of format 1.
    pub fn ledger(&self) -> io::Result<Option<Ledger>> {
        guarded(|| self.db.get(LEDGER_KEY))?
            .map(|json| serde_json::from_slice(&json).map_err(|_| damage("the ledger is garbled")))
            .transpose()
    }

    /// Begins the ledger of a store that holds the records in `tally`.
    pub fn begin_ledger(&self, tally: Tally) -> io::Result<()> {
        let ledger = Ledger {
            tally,
            ..Ledger::default()
        };
        self.commit(sled::Batch::default(), ledger)
    }

    /// Makes all of the changes or none, and syncs them.
    pub fn write(&self, changes: &Changes, scrub: bool) -> io::Result<()> {
        let mut ledger = self.ledger()?.unwrap_or_default();
        ledger.scrub |= scrub;
        let mut batch = sled::Batch::default();
        for (key, value) in changes {
            if let Some(old) = self.get(key)? {
                ledger.tally.remove(key, &old);
                for (number, _) in (1..).zip(old.as_bytes().chunks(PIECE).skip(1)) {
                    batch.remove(piece_key(key, number));
                }
            }
            let Some(value) = value else {
                batch.remove(key.as_str());
                continue;
            };
            ledger.tally.add(key, value);
            let mut pieces = value.as_bytes().chunks(PIECE);
            let first = pieces.next().unwrap_or_default();
            let further = u32::try_from(pieces.len()).map_err(io::Error::other)?;
            batch.insert(key.as_str(), [&further.to_be_bytes(), first].concat());
            for (number, piece) in (1..).zip(pieces) {
                batch.insert(piece_key(key, number), piece);
            }
        }
        self.commit(batch, ledger)
    }

    fn commit(&self, mut batch: sled::Batch, mut ledger: Ledger) -> io::Result<()> {
        ledger.commits += 1;
        batch.insert(&LEDGER_KEY, serde_json::to_vec(&ledger)?);
        guarded(|| self.db.apply_batch(batch))?;
        self.sync()?;
        write_count(&self.path, ledger.commits).map(drop)
    }

    fn sync(&self) -> io::Result<()> {
        guarded(|| self.db.flush())?;
        self.file.sync_data()
    }

    fn add_to(&self, page: &mut Page, key: &[u8], head: &[u8]) -> io::Result<()> {
        if key.contains(&0) {
            return Ok(());
        }
        let key = String::from_utf8_lossy(key).into_owned();
        match self.join(&key, head) {
            Ok(value) => page.entries.push((key, value)),
            Err(error) if is_damage(&error) => {
                page.losses.push(format!("the record {key} is unreadable"));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn join(&self, key: &str, head: &[u8]) -> io::Result<String> {
        let garbled = || damage("a stored value is garbled");
        let (further, first) = head.split_first_chunk().ok_or_else(garbled)?;
        let mut bytes = first.to_vec();
        for number in 1..=u32::from_be_bytes(*further) {
            let piece = guarded(|| self.db.get(piece_key(key, number)))?;
            bytes.extend_from_slice(&piece.ok_or_else(garbled)?);
        }
        String::from_utf8(bytes).map_err(|_| garbled())
    }
}

/// Removes what sled leaves when a kill or a full disk cuts its start short, and would then take for whole: a snapshot
/// that it was still writing, and a configuration that no log has followed.
fn remove_unfinished(path: &Path) -> io::Result<()> {
    let has_log = path.join(LOG_FILE).try_exists()?;
    for entry in fs::read_dir(path)? {
        let file = entry?.path();
        let is_snapshot = file.extension().is_some_and(|end| end == "generating");
        if is_snapshot || !has_log && file.ends_with(CONFIG_FILE) {
            fs::remove_file(file)?;
        }
    }
    Ok(())
}

fn piece_key(key: &str, number: u32) -> Vec<u8> {
    [key.as_bytes(), &[0], &number.to_be_bytes()].concat()
}

/// A bound of a scan, in quotes, as far as it is text.
fn legible(key: &[u8]) -> String {
    let plain = key.iter().take_while(|byte| (b' '..=b'~').contains(byte));
    format!(
        "\"{}\"",
        String::from_iter(plain.map(|&byte| char::from(byte)))
    )
}
