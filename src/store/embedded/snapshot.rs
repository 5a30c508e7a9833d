//! sled has no snapshots, so the writer sets aside what it overwrites until a backup has read past it.

use std::{collections::BTreeMap, io};

use super::disk::Disk;
use crate::store::{Entry, group::Changes};

/// Few enough that a commit never waits long behind a page.
const PAGE: usize = 128;

#[derive(Default)]
pub struct Frozen {
    /// Keys up to this one have been read.
    cursor: Option<String>,
    finished: bool,
    /// What the unread keys that have changed held at first.
    originals: Changes,
    losses: Vec<String>,
}

impl Frozen {
    pub fn preserve(&mut self, disk: &Disk, coming: &Changes) -> io::Result<()> {
        for key in coming.keys() {
            if !self.finished
                && Some(key) > self.cursor.as_ref()
                && !self.originals.contains_key(key)
            {
                self.originals.insert(key.clone(), disk.get(key)?);
            }
        }
        Ok(())
    }

    /// What the pages so far have had to leave out.
    pub fn losses(&self) -> &[String] {
        &self.losses
    }

    pub fn next_page(&mut self, disk: &Disk) -> io::Result<Vec<Entry>> {
        let mut page = BTreeMap::new();
        while page.is_empty() && !self.finished {
            let found = disk.scan("", self.cursor.as_deref(), PAGE)?;
            page.extend(found.entries);
            self.losses.extend(found.losses);
            self.finished = page.len() < PAGE;
            self.cursor = page.keys().next_back().cloned();
            let passed =
                |key: &String, _: &mut _| self.finished || Some(key) <= self.cursor.as_ref();
            for (key, original) in self.originals.extract_if(.., passed) {
                match original {
                    Some(value) => page.insert(key, value),
                    None => page.remove(&key),
                };
            }
        }
        Ok(page.into_iter().collect())
    }
}
