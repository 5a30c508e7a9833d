//! sled itself, made durable.
//!
//! A value is kept in pieces, because sled puts large pages in files that it never syncs. The entry under the key holds
//! the number of further pieces (four bytes, big-endian) and the first piece. Piece `n` is under the key, a zero byte
//! and `n`, so it sorts before the next key.

use std::{fs::File, io, path::Path};

use crate::store::{Entry, files::sync_parent, group::Changes, is_plain, scan_start};

const PIECE: usize = 3500;
/// sled counts the bytes on disk, and takes several times as much memory.
const CACHE_BYTES: u64 = 8 << 20;

pub struct Disk {
    db: sled::Db,
    /// sled's `flush` is not an fsync on Linux, so we sync its file ourselves.
    file: File,
}

impl Disk {
    pub fn open(path: &Path) -> io::Result<Self> {
        let db = sled::Config::new()
            .path(path)
            .cache_capacity(CACHE_BYTES)
            .open()?;
        let open = |name| File::options().write(true).open(path.join(name));
        let disk = Self {
            db,
            file: open("db")?,
        };
        // What was recovered may have come from the system's cache, and is about to be shown.
        disk.sync()?;
        open("conf")?.sync_all()?;
        sync_parent(&path.join("db"))?;
        Ok(disk)
    }

    pub fn get(&self, key: &str) -> io::Result<Option<String>> {
        // Anything else could name a piece.
        if !is_plain(key) {
            return Ok(None);
        }
        self.db
            .get(key)?
            .map(|head| self.join(key, &head))
            .transpose()
    }

    pub fn scan(&self, prefix: &str, after: Option<&str>, limit: usize) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for found in self.db.range(scan_start(prefix, after)..) {
            let (key, head) = found?;
            if entries.len() == limit || !key.starts_with(prefix.as_bytes()) {
                break;
            }
            if !key.contains(&0) {
                let key = text(key.to_vec())?;
                let value = self.join(&key, &head)?;
                entries.push((key, value));
            }
        }
        Ok(entries)
    }

    pub fn first_and_last_keys(&self) -> io::Result<Vec<String>> {
        let ends = [self.db.first()?, self.db.last()?].into_iter().flatten();
        Ok(ends
            .map(|(key, _)| String::from_utf8_lossy(&key).into())
            .collect())
    }

    /// Makes all of the changes or none, and syncs them.
    pub fn write(&self, changes: &Changes) -> io::Result<()> {
        let mut batch = sled::Batch::default();
        for (key, value) in changes {
            if let Some(head) = self.db.get(key)? {
                for number in 1..=split_head(&head)?.0 {
                    batch.remove(piece_key(key, number));
                }
            }
            let Some(value) = value else {
                batch.remove(key.as_str());
                continue;
            };
            let mut pieces = value.as_bytes().chunks(PIECE);
            let first = pieces.next().unwrap_or_default();
            let further = u32::try_from(pieces.len()).map_err(io::Error::other)?;
            batch.insert(key.as_str(), [&further.to_be_bytes(), first].concat());
            for (number, piece) in (1..).zip(pieces) {
                batch.insert(piece_key(key, number), piece);
            }
        }
        self.db.apply_batch(batch)?;
        self.sync()
    }

    fn sync(&self) -> io::Result<()> {
        self.db.flush()?;
        self.file.sync_data()
    }

    fn join(&self, key: &str, head: &[u8]) -> io::Result<String> {
        let (further, first) = split_head(head)?;
        let mut bytes = first.to_vec();
        for number in 1..=further {
            bytes.extend_from_slice(&self.db.get(piece_key(key, number))?.ok_or_else(damaged)?);
        }
        text(bytes)
    }
}

fn piece_key(key: &str, number: u32) -> Vec<u8> {
    [key.as_bytes(), &[0], &number.to_be_bytes()].concat()
}

fn split_head(head: &[u8]) -> io::Result<(u32, &[u8])> {
    let (further, first) = head.split_first_chunk().ok_or_else(damaged)?;
    Ok((u32::from_be_bytes(*further), first))
}

fn text(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(|_| damaged())
}

fn damaged() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "a stored value is damaged")
}
