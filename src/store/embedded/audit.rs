//! Reading a whole store, and comparing it with its ledger and its count of commits.

use std::{io, path::Path};

use super::{
    disk::{Disk, Page},
    fault::is_damage,
    ledger::{Ledger, Tally, read_count},
};

const PAGE: usize = 1024;
/// A few of sled's pages. Whether to go on without more than this is for the operator to decide.
const MOST_LOST: u64 = 100;

#[derive(Default)]
pub struct Audit {
    pub ledger: Option<Ledger>,
    /// What the count file says, if it can be read.
    pub counted: Option<u64>,
    /// The records that can be read, and their size.
    pub tally: Tally,
    pub bytes: u64,
    /// The records that cannot.
    pub losses: Vec<String>,
    /// Why the store must not be played on, if it must not.
    pub ruin: Option<String>,
}

impl Audit {
    pub fn of(disk: &Disk, path: &Path) -> io::Result<Self> {
        let mut audit = Self {
            counted: read_count(path)?,
            ..Self::default()
        };
        for_each_page(disk, |page| {
            for (key, value) in &page.entries {
                audit.tally.add(key, value);
                audit.bytes += (key.len() + value.len()) as u64;
            }
            audit.losses.extend(page.losses);
            Ok(())
        })?;
        match disk.ledger() {
            Ok(ledger) => {
                audit.ledger = ledger;
                audit.ruin = audit.compare();
            }
            Err(error) if is_damage(&error) => {
                audit.ruin = Some("its ledger of commits is unreadable".into());
            }
            Err(error) => return Err(error),
        }
        Ok(audit)
    }

    fn compare(&self) -> Option<String> {
        let held = self.ledger.map_or(0, |ledger| ledger.commits);
        if let Some(made) = self.counted.filter(|&made| made > held) {
            return Some(format!(
                "it holds only the first {held} of the {made} commits that were made"
            ));
        }
        let wanted = self.ledger?.tally;
        match wanted.records.saturating_sub(self.tally.records) {
            lost if lost > MOST_LOST => {
                Some(format!("{lost} of its {} records are lost", wanted.records))
            }
            _ if wanted != self.tally && self.losses.is_empty() => {
                Some("some of its records are missing or out of date".into())
            }
            _ => None,
        }
    }
}

pub fn for_each_page(disk: &Disk, mut visit: impl FnMut(Page) -> io::Result<()>) -> io::Result<()> {
    let mut after = None;
    loop {
        let page = disk.scan("", after.as_deref(), PAGE)?;
        after = page.entries.get(PAGE - 1).map(|(key, _)| key.clone());
        visit(page)?;
        if after.is_none() {
            return Ok(());
        }
    }
}
