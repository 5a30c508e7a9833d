//! The thread that owns sled: it syncs once for all waiting commits, and reopens sled after a fault.
//!
//! sled is either open, or closed by an [`Outage`], during which every job is refused until a reopening works. A read
//! that meets damage fails alone. Any other failure closes sled: its handle stays poisoned, and its memory may hold what
//! the disk does not. The only locks are those of the snapshots, and each is taken alone.

use std::{
    fs::File,
    io,
    sync::Weak,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tracing::{error, info};

use super::{
    disk::Disk,
    fault::{check_room, damage, guarded, is_damage},
    folder::Folder,
    late_audit::doubt_file,
    opening,
    snapshot::Frozen,
};
use crate::store::{
    OpenError, StoreError,
    group::{Commit, Group, QUEUE},
};

const REOPEN_EVERY: Duration = Duration::from_millis(500);
/// A store that has lost records waits for its operator, and each try would read all of it.
const REOPEN_DAMAGED_EVERY: Duration = Duration::from_secs(3600);

pub enum Job {
    Read(Box<dyn FnOnce(&mut Worker) + Send>),
    Commit(Commit),
    Freeze(Weak<Mutex<Frozen>>),
}

pub struct Worker {
    folder: Folder,
    disk: Result<Disk, Outage>,
    snapshots: Vec<Weak<Mutex<Frozen>>>,
}

struct Outage {
    cause: StoreError,
    retry_at: Instant,
}

impl Worker {
    pub fn new(folder: Folder, disk: Disk) -> Self {
        Self {
            folder,
            disk: Ok(disk),
            snapshots: Vec::new(),
        }
    }

    pub fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut group = Group::default();
        let mut jobs = Vec::new();
        while queue.blocking_recv_many(&mut jobs, QUEUE) > 0 {
            for job in jobs.drain(..) {
                match job {
                    Job::Read(read) => read(&mut self),
                    Job::Commit(commit) => group.add(commit),
                    Job::Freeze(frozen) => self.snapshots.push(frozen),
                }
                if group.is_full() {
                    self.commit(std::mem::take(&mut group));
                }
            }
            if !group.is_empty() {
                self.commit(std::mem::take(&mut group));
            }
        }
    }

    pub fn read<T>(&mut self, read: impl FnOnce(&Disk) -> io::Result<T>) -> Result<T, StoreError> {
        read(self.disk()?).map_err(|error| {
            if is_damage(&error) {
                let cause = StoreError::Damaged(error.to_string());
                error!("in the data folder, {cause}");
                cause
            } else {
                self.close(&error, REOPEN_EVERY)
            }
        })
    }

    /// Reopens the store, which audits it, and sees that no start passes over that.
    pub fn doubt(&mut self) {
        if let Err(error) = File::create(doubt_file(&self.folder)) {
            error!("{}", self.fault(&error));
        }
        self.close(&damage("it has not passed its audit"), Duration::ZERO);
        let _logged = self.disk();
    }

    fn commit(&mut self, group: Group) {
        let outcome = self.write(&group).and_then(|written| match written {
            // Reopening rewrites the store without its damaged pages.
            Err(error) if is_damage(&error) => {
                self.close(&error, Duration::ZERO);
                self.write(&group)
            }
            written => Ok(written),
        });
        let outcome =
            outcome.and_then(|written| written.map_err(|error| self.close(&error, REOPEN_EVERY)));
        group.answer(&outcome);
    }

    /// The outer error is a refusal to try, and the inner one is sled's.
    fn write(&mut self, group: &Group) -> Result<io::Result<()>, StoreError> {
        // Refusing before sled meets a full disk keeps it open for reading.
        self.check_room(group.bytes)?;
        self.snapshots.retain(|frozen| frozen.strong_count() > 0);
        let snapshots: Vec<_> = self.snapshots.iter().filter_map(Weak::upgrade).collect();
        let disk = self.disk()?;
        Ok(snapshots
            .iter()
            .try_for_each(|frozen| frozen.lock().preserve(disk, &group.changes))
            .and_then(|()| disk.write(&group.changes, group.scrub)))
    }

    fn check_room(&self, bytes: usize) -> Result<(), StoreError> {
        check_room(&self.folder.store(), bytes as u64).map_err(|error| self.fault(&error))
    }

    fn close(&mut self, error: &io::Error, pause: Duration) -> StoreError {
        let cause = self.fault(error);
        error!("{cause}; the store will be reopened");
        let outage = Outage {
            cause: cause.clone(),
            retry_at: Instant::now() + pause,
        };
        let broken = std::mem::replace(&mut self.disk, Err(outage));
        let _ = guarded(|| {
            drop(broken);
            Ok(())
        });
        cause
    }

    /// Reopens sled first, if that is due.
    fn disk(&mut self) -> Result<&Disk, StoreError> {
        if let Err(outage) = &self.disk
            && outage.retry_at <= Instant::now()
        {
            let mut pause = REOPEN_EVERY;
            let reopened = self.check_room(0).and_then(|()| {
                opening::open(&self.folder).map_err(|error| {
                    if matches!(error, OpenError::Damaged { .. }) {
                        pause = REOPEN_DAMAGED_EVERY;
                    }
                    StoreError::Unavailable(error.to_string())
                })
            });
            match &reopened {
                Ok(_) => info!("the store is open again"),
                Err(cause) if *cause != outage.cause => error!("{cause}"),
                Err(_) => {}
            }
            self.disk = reopened.map_err(|cause| Outage {
                cause,
                retry_at: Instant::now() + pause,
            });
        }
        self.disk.as_ref().map_err(|outage| outage.cause.clone())
    }

    fn fault(&self, error: &io::Error) -> StoreError {
        let path = self.folder.store();
        let path = path.display();
        StoreError::Unavailable(match error.kind() {
            io::ErrorKind::StorageFull => format!("the disk that holds {path} is full"),
            _ => format!("{path}: {error}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::embedded::late_audit::tests::{damage_game_150, filled};

    fn put(worker: &mut Worker, key: &str, value: &str) {
        let (commit, mut awaited) = Commit::new(vec![(key.into(), Some(value.into()))]).unwrap();
        let mut group = Group::default();
        group.add(commit);
        worker.commit(group);
        awaited.try_recv().unwrap().unwrap();
    }

    #[test]
    fn damage_that_comes_after_the_start_fails_one_read_and_no_commit() {
        let data = tempfile::tempdir().unwrap();
        let folder = filled(&data);
        damage_game_150(&folder);

        // Opened with no audit, it has yet to meet the damage.
        let mut worker = Worker::new(folder.clone(), Disk::open(&folder.store()).unwrap());
        let get = |worker: &mut Worker, key| worker.read(|disk| disk.get(key));
        let unreadable = get(&mut worker, "game/150");
        assert!(matches!(unreadable, Err(StoreError::Damaged(_))));
        assert_eq!(get(&mut worker, "game/199").unwrap().unwrap(), "moves 199");
        put(&mut worker, "live/1", "elsewhere");
        assert!(folder.past_damage().is_none());
        put(&mut worker, "game/150", "anew");
        assert!(folder.past_damage().is_some());
        assert_eq!(get(&mut worker, "game/150").unwrap().unwrap(), "anew");
        assert_eq!(get(&mut worker, "live/1").unwrap().unwrap(), "elsewhere");
    }

    #[test]
    fn a_store_that_fails_its_audit_is_not_read_again_for_each_request() {
        let data = tempfile::tempdir().unwrap();
        let folder = filled(&data);
        let disk = opening::open(&folder).unwrap();
        let mut tally = disk.ledger().unwrap().unwrap().tally;
        tally.add("game/lost", "moves");
        disk.begin_ledger(tally).unwrap();
        let mut worker = Worker::new(folder, disk);
        let doubted = Instant::now();
        worker.doubt();
        let outage = worker.disk.err().unwrap();
        assert!(outage.retry_at >= doubted + REOPEN_DAMAGED_EVERY);
    }
}
