//! sled has no snapshots, so the writer sets aside what it overwrites until a backup has read past it.
//!
//! What is read is compared with the ledger, so that a store which has lost records in silence gives no good backup.

use std::{collections::BTreeMap, io};

use super::{disk::Disk, fault::is_damage, ledger::Tally};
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
    /// What the ledger said, once it has been looked at. A store of format 1 has none.
    wanted: Option<Option<Tally>>,
    read: Tally,
}

impl Frozen {
    pub fn preserve(&mut self, disk: &Disk, coming: &Changes) -> io::Result<()> {
        self.note_ledger(disk)?;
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
        self.note_ledger(disk)?;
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
        page.iter()
            .for_each(|(key, value)| self.read.add(key, value));
        let differs = self
            .wanted
            .flatten()
            .is_some_and(|wanted| wanted != self.read);
        if self.finished && differs && self.losses.is_empty() {
            self.losses
                .push("some of its records are missing or out of date".into());
        }
        Ok(page.into_iter().collect())
    }

    /// Its first call comes before the first write.
    fn note_ledger(&mut self, disk: &Disk) -> io::Result<()> {
        if self.wanted.is_none() {
            self.wanted = Some(match disk.ledger() {
                Err(error) if is_damage(&error) => {
                    self.losses
                        .push("its ledger of commits is unreadable".into());
                    None
                }
                ledger => ledger?.map(|ledger| ledger.tally),
            });
        }
        Ok(())
    }
}
