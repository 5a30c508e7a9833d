//! The backup file: JSON lines.
//!
//! ```text
//! {"kingme":"backup","format":2}
//! {"key":"person/42","value":{"name":"ann"}}
//! {"records":1,"crc32":123456789}
//! ```
//!
//! Keys ascend. A value that is not JSON on one line is kept as a string, under `text`. The checksum covers each key
//! and value, with a line feed after each, so it outlives a change of line endings.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::BackupError;
use crate::store::{Entry, FORMAT, StoreError, files::Draft, group::is_storable};

const KIND: &str = "backup";
/// Far more than any record, but it keeps a file of another kind from filling the memory.
const MAX_LINE: u64 = 64 << 20;
const PAGE_BYTES: usize = 1 << 20;
/// Syncing as it goes keeps the disk from being tied up at the end, when the store wants it too.
const SYNC_EVERY_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    kingme: String,
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    key: Cow<'a, str>,
    #[serde(
        borrow,
        default,
        deserialize_with = "even_null",
        skip_serializing_if = "Option::is_none"
    )]
    value: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Cow<'a, str>>,
}

fn even_null<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

#[derive(Serialize, Deserialize, PartialEq)]
struct Trailer {
    records: u64,
    crc32: u32,
}

#[derive(Default)]
struct Tally {
    records: u64,
    hasher: crc32fast::Hasher,
}

impl Tally {
    fn add(&mut self, (key, value): &Entry) {
        self.records += 1;
        for part in [key, "\n", value, "\n"] {
            self.hasher.update(part.as_bytes());
        }
    }

    fn trailer(&self) -> Trailer {
        Trailer {
            records: self.records,
            crc32: self.hasher.clone().finalize(),
        }
    }
}

pub struct Writer {
    draft: Draft,
    tally: Tally,
    unsynced: usize,
}

impl Writer {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut writer = Self {
            draft: Draft::create(path)?,
            tally: Tally::default(),
            unsynced: 0,
        };
        writer.line(&Header {
            kingme: KIND.into(),
            format: FORMAT,
        })?;
        Ok(writer)
    }

    pub fn write(&mut self, page: &[Entry]) -> io::Result<()> {
        for entry @ (key, text) in page {
            let fits = |json: &&RawValue| json.get() == text && !text.contains(['\n', '\r']);
            let value = serde_json::from_str(text).ok().filter(fits);
            self.line(&Line {
                key: key.into(),
                value,
                text: value.is_none().then_some(text.into()),
            })?;
            self.tally.add(entry);
        }
        if self.unsynced >= SYNC_EVERY_BYTES {
            self.unsynced = 0;
            self.draft.sync()?;
        }
        Ok(())
    }

    pub fn redirect(&mut self, path: &Path) -> io::Result<()> {
        self.draft.redirect(path)
    }

    /// Gives the file its name, and gives the number of records.
    pub fn finish(mut self) -> io::Result<u64> {
        self.line(&self.tally.trailer())?;
        self.draft.publish()?;
        Ok(self.tally.records)
    }

    fn line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.unsynced += bytes.len();
        self.draft.write(&bytes)
    }
}

/// Reads a backup. Nothing that it gives can be trusted until it has reached the end without an error.
pub struct Reader {
    file: Box<dyn BufRead + Send>,
    line: Vec<u8>,
    line_number: u64,
    last_key: String,
    tally: Tally,
    finished: bool,
}

impl Reader {
    /// `progress` is told the size of each piece that is read.
    pub fn open(
        path: &Path,
        progress: impl FnMut(u64) + Send + 'static,
    ) -> Result<Self, BackupError> {
        let mut reader = Self {
            file: Box::new(BufReader::with_capacity(
                1 << 16,
                Counted(File::open(path)?, progress),
            )),
            line: Vec::new(),
            line_number: 0,
            last_key: String::new(),
            tally: Tally::default(),
            finished: false,
        };
        reader.next_line()?;
        let (header, ..) = encoding_rs::UTF_8.decode(&reader.line);
        match serde_json::from_str(&header) {
            Ok(Header { kingme, format }) if kingme == KIND && format > FORMAT => {
                Err(StoreError::NewerFormat { found: format }.into())
            }
            Ok(Header { kingme, .. }) if kingme == KIND => Ok(reader),
            _ => Err(BackupError::NotABackup),
        }
    }

    pub fn records(&self) -> u64 {
        self.tally.records
    }

    pub fn next_page(&mut self) -> Result<Option<Vec<Entry>>, BackupError> {
        let (mut page, mut bytes) = (Vec::new(), 0);
        while !self.finished && bytes < PAGE_BYTES {
            if !self.next_line()? {
                return Err(self.damaged("it ends too early"));
            }
            bytes += self.line.len();
            match self.entry() {
                Some(entry) if entry.0 > self.last_key && is_storable(&entry.0, Some(&entry.1)) => {
                    self.last_key.clone_from(&entry.0);
                    self.tally.add(&entry);
                    page.push(entry);
                }
                Some(_) => return Err(self.damaged("a record is out of place")),
                None => self.finish()?,
            }
        }
        Ok((!page.is_empty()).then_some(page))
    }

    fn entry(&self) -> Option<Entry> {
        let Line { key, value, text } = serde_json::from_slice(&self.line).ok()?;
        Some((
            key.into(),
            value.map(|json| json.get().into()).or(text)?.into(),
        ))
    }

    fn finish(&mut self) -> Result<(), BackupError> {
        let trailer: Trailer = serde_json::from_slice(&self.line)
            .map_err(|_| self.damaged("a line is cut short or garbled"))?;
        if trailer != self.tally.trailer() {
            return Err(self.damaged("its records do not match its count and checksum"));
        } else if self.next_line()? {
            return Err(self.damaged("there is more after its end"));
        }
        self.finished = true;
        Ok(())
    }

    /// Reads the next line that is not blank, if there is one.
    fn next_line(&mut self) -> io::Result<bool> {
        loop {
            self.line.clear();
            if self
                .file
                .by_ref()
                .take(MAX_LINE)
                .read_until(b'\n', &mut self.line)?
                == 0
            {
                return Ok(false);
            }
            self.line_number += 1;
            if !self.line.trim_ascii().is_empty() {
                return Ok(true);
            }
        }
    }

    fn damaged(&self, how: &'static str) -> BackupError {
        BackupError::Damaged {
            line: self.line_number,
            how,
        }
    }
}

struct Counted<F>(File, F);

impl<F: FnMut(u64)> Read for Counted<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1(count as u64))
    }
}
