//! Auditing a large store while it is played on, so that a start does not take longer with every finished game.
//!
//! A thread of its own reads a snapshot of the store as it was opened. If that differs from the ledger, the store is
//! marked as doubted and reopened, which audits it in full before any more is played, as does every start until one passes.

use std::{
    fs,
    path::PathBuf,
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::sync::{mpsc::WeakSender, oneshot};

use super::{
    disk::{Disk, LOG_FILE},
    folder::Folder,
    ledger::{read_count, write_count},
    snapshot::Frozen,
    worker::{Job, Worker},
};
use crate::store::FORMAT;

/// Up to this many bytes, a store is audited before it is played on. That takes about half a second.
pub const SMALL: u64 = 64 << 20;
/// The audit begins this long after a start, when the live games and their screens have been read.
pub const DELAY: Duration = Duration::from_secs(10);
/// After each page the audit rests this many times as long, which leaves the store to the games.
const REST: u32 = 9;

/// The file whose presence says that the store is doubted.
pub fn doubt_file(folder: &Folder) -> PathBuf {
    folder.store().join("doubted")
}

/// Opens a store of over `small` bytes unread. `None` if anything speaks for an audit first.
pub fn open_unread(folder: &Folder, small: u64) -> Option<Disk> {
    let path = folder.store();
    folder.tidy().ok()?;
    let trusted = fs::metadata(path.join(LOG_FILE)).ok()?.len() > small
        && folder.format().ok()? == Some(FORMAT)
        && !doubt_file(folder).exists()
        && folder.past_damage().is_none();
    let counted = read_count(&path).ok()?.filter(|_| trusted)?;
    let disk = Disk::open(&path).ok()?;
    let ledger =
        (disk.ledger().ok()?).filter(|ledger| ledger.commits >= counted && !ledger.scrub)?;
    write_count(&path, ledger.commits).ok()?.sync_all().ok()?;
    Some(disk)
}

/// Says whether `frozen` holds what the ledger says, and has the store reopened if not. `None` if the store closes first.
pub fn run(jobs: &WeakSender<Job>, frozen: &Arc<Mutex<Frozen>>) -> Option<bool> {
    let sound = loop {
        let reading = Arc::clone(frozen);
        let (page, took) = ask(jobs, move |worker| {
            worker.read(|disk| reading.lock().next_page(disk))
        })?;
        match page {
            Ok(page) if page.is_empty() => break frozen.lock().losses().is_empty(),
            Ok(_) => sleep(took * REST),
            Err(_) => break false,
        }
    };
    if !sound {
        ask(jobs, Worker::doubt)?;
    }
    Some(sound)
}

/// Has the worker do something, and also gives the time that it spent.
fn ask<T: Send + 'static>(
    jobs: &WeakSender<Job>,
    work: impl FnOnce(&mut Worker) -> T + Send + 'static,
) -> Option<(T, Duration)> {
    let (answer, awaited) = oneshot::channel();
    let job = Job::Read(Box::new(move |worker| {
        let began = Instant::now();
        let _ = answer.send((work(worker), began.elapsed()));
    }));
    jobs.upgrade()?.blocking_send(job).ok()?;
    awaited.blocking_recv().ok()
}

#[cfg(test)]
pub(super) mod tests {
    use std::thread;

    use tokio::sync::mpsc;

    use super::*;
    use crate::store::{
        OpenError,
        embedded::opening,
        group::{Commit, QUEUE},
    };

    /// 100 games, and after them enough that sled does not read them as it opens.
    pub fn filled(data: &tempfile::TempDir) -> Folder {
        let folder = Folder::new(data.path());
        let disk = opening::open(&folder).unwrap();
        let games = (100..200).map(|number| (format!("game/{number}"), format!("moves {number}")));
        opening::fill(&disk, games.collect()).unwrap();
        for number in 0..40 {
            let padding =
                (0..20).map(|piece| (format!("padding/{number}/{piece}"), "x".repeat(3000)));
            opening::fill(&disk, padding.collect()).unwrap();
        }
        drop(disk);
        drop(opening::open(&folder).unwrap());
        folder
    }

    pub fn damage_game_150(folder: &Folder) {
        let log = folder.store().join("db");
        let mut bytes = fs::read(&log).unwrap();
        while let Some(at) = bytes.windows(9).position(|text| text == b"moves 150") {
            bytes[at] ^= 4;
        }
        fs::write(log, bytes).unwrap();
    }

    /// Changes, removes and adds a record, and then audits.
    fn is_sound(folder: &Folder) -> bool {
        let disk = open_unread(folder, 0).unwrap();
        let (worker, (jobs, queue)) = (Worker::new(folder.clone(), disk), mpsc::channel(QUEUE));
        let worker = thread::spawn(move || worker.run(queue));
        let frozen = Arc::default();
        let (commit, committed) = Commit::new(vec![
            ("padding/7/1".into(), Some("y".into())),
            ("padding/7/2".into(), None),
            ("padding/7/new".into(), Some("y".into())),
        ])
        .unwrap();
        for job in [Job::Freeze(Arc::downgrade(&frozen)), Job::Commit(commit)] {
            assert!(jobs.blocking_send(job).is_ok());
        }
        committed.blocking_recv().unwrap().unwrap();
        let sound = run(&jobs.downgrade(), &frozen).unwrap();
        drop(jobs);
        worker.join().unwrap();
        sound
    }

    #[test]
    fn a_sound_store_passes_while_it_changes_and_one_behind_its_count_is_never_opened_unread() {
        let data = tempfile::tempdir().unwrap();
        let folder = filled(&data);
        assert!(open_unread(&folder, SMALL).is_none());
        assert!(is_sound(&folder));
        assert!(open_unread(&folder, 0).is_some());
        write_count(&folder.store(), 1000).unwrap();
        assert!(open_unread(&folder, 0).is_none());
    }

    #[test]
    fn a_flipped_bit_is_found_and_the_store_rewritten() {
        let data = tempfile::tempdir().unwrap();
        let folder = filled(&data);
        damage_game_150(&folder);
        assert!(!is_sound(&folder));
        assert!(folder.past_damage().is_some());
        assert!(!doubt_file(&folder).exists());
    }

    #[test]
    fn a_store_that_differs_from_its_ledger_is_refused_at_every_later_start() {
        let data = tempfile::tempdir().unwrap();
        let folder = filled(&data);
        let disk = open_unread(&folder, 0).unwrap();
        let mut tally = disk.ledger().unwrap().unwrap().tally;
        tally.add("game/lost", "moves");
        disk.begin_ledger(tally).unwrap();
        let mut backup = Frozen::default();
        while !backup.next_page(&disk).unwrap().is_empty() {}
        assert_eq!(backup.losses().len(), 1, "a backup before the audit");
        drop(disk);
        assert!(!is_sound(&folder));
        assert!(open_unread(&folder, 0).is_none());
        let refusal = opening::open(&folder).map(drop);
        assert!(matches!(refusal, Err(OpenError::Damaged { .. })));
    }
}
