//! Opening the store to play on. It is audited first, and refused if it has lost commits.
//!
//! It is rewritten into fresh files when a commit has asked for a scrub, since sled leaves deleted values in its log,
//! and when a few pages are unreadable, since sled can neither write to such a page nor clean up round it.

use std::{fs, io};

use tracing::{error, info, warn};

use super::{
    audit::{Audit, for_each_page},
    disk::Disk,
    fault::{check_room, damage},
    folder::{Folder, Old, mark_format},
    late_audit::doubt_file,
    ledger::{COUNT_FILE, Tally, write_count},
};
use crate::store::{Entry, FORMAT, OpenError};

/// The caller holds the folder's lock.
pub fn open(folder: &Folder) -> Result<Disk, OpenError> {
    folder.tidy().map_err(|error| folder.unusable(error))?;
    let format = folder.format()?;
    let opening = || {
        // From here on format 1's kingme keeps out, whose commits the ledger would not know of.
        if format != Some(FORMAT) {
            mark_format(&folder.store())?;
        }
        let (disk, audit) = open_audited(folder)?;
        let disk = renew_if_due(folder, disk, &audit)?;
        if doubt_file(folder).exists() {
            fs::remove_file(doubt_file(folder))?;
        }
        if let Some(damage) = folder.past_damage() {
            error!("in the data folder, {damage}");
        }
        Ok(disk)
    };
    opening().map_err(|error| folder.unusable(error))
}

fn open_audited(folder: &Folder) -> io::Result<(Disk, Audit)> {
    let path = folder.store();
    let disk = Disk::open(&path)?;
    let audit = Audit::of(&disk, &path)?;
    if let Some(ruin) = audit.ruin {
        return Err(damage(ruin));
    }
    match audit.ledger {
        None => disk.begin_ledger(audit.tally)?,
        Some(ledger) => {
            if audit.counted.is_none() {
                let file = path.join(COUNT_FILE);
                warn!(
                    "{} was missing or damaged, so it is not known whether the latest commits are all there",
                    file.display()
                );
            }
            write_count(&path, ledger.commits)?.sync_all()?;
        }
    }
    Ok((disk, audit))
}

/// A store that cannot be rewritten is used as it is.
fn renew_if_due(folder: &Folder, disk: Disk, audit: &Audit) -> io::Result<Disk> {
    for loss in &audit.losses {
        error!("the store in the data folder is damaged: {loss}");
    }
    let (old, purpose) = if !audit.losses.is_empty() {
        (Old::KeepAsDamaged, "without its unreadable records")
    } else if audit.ledger.is_some_and(|ledger| ledger.scrub) {
        (Old::Delete, "to scrub what was erased")
    } else {
        return Ok(disk);
    };
    let built = check_room(&folder.store(), audit.bytes).and_then(|()| {
        let fresh = build(folder)?;
        for_each_page(&disk, |page| fill(&fresh, page.entries))?;
        match fresh.ledger()? {
            Some(ledger) if ledger.tally == audit.tally => Ok(()),
            _ => Err(io::Error::other("the copy differs from the store")),
        }
    });
    drop(disk);
    match built.and_then(|()| folder.swap(old)) {
        Ok(()) => info!("rewrote the store {purpose}"),
        Err(cause) => error!(
            "could not rewrite the store {purpose}, and will try again at the next start: {cause}"
        ),
    }
    folder.tidy()?;
    Disk::open(&folder.store())
}

/// An empty store, for [`Folder::swap`] to put in place.
pub fn build(folder: &Folder) -> io::Result<Disk> {
    let disk = Disk::open(&folder.building()?)?;
    disk.begin_ledger(Tally::default())?;
    Ok(disk)
}

pub fn fill(disk: &Disk, entries: Vec<Entry>) -> io::Result<()> {
    let changes = entries.into_iter().map(|(key, value)| (key, Some(value)));
    disk.write(&changes.collect(), false)
}
