//! The thread that owns sled: it syncs once for all waiting commits, and reopens sled after a fault.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::Weak,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::{disk::Disk, snapshot::Frozen};
use crate::store::{
    StoreError,
    group::{Commit, Group, QUEUE},
};

const REOPEN_EVERY: Duration = Duration::from_millis(500);
/// Room for sled's own housekeeping: two of its segments.
const SPARE_BYTES: u64 = 1 << 20;

pub enum Job {
    Read(Box<dyn FnOnce(&mut Worker) + Send>),
    Commit(Commit),
    Freeze(Weak<Mutex<Frozen>>),
}

pub struct Worker {
    path: PathBuf,
    disk: Result<Disk, Outage>,
    snapshots: Vec<Weak<Mutex<Frozen>>>,
}

struct Outage {
    cause: StoreError,
    retry_at: Instant,
}

impl Worker {
    pub fn new(path: PathBuf, disk: Disk) -> Self {
        Self {
            path,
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

    fn commit(&mut self, group: Group) {
        self.snapshots.retain(|frozen| frozen.strong_count() > 0);
        let snapshots: Vec<_> = self.snapshots.iter().filter_map(Weak::upgrade).collect();
        let outcome = self.check_room(group.bytes).and_then(|()| {
            self.with_disk(|disk| {
                for frozen in snapshots {
                    frozen.lock().preserve(disk, &group.changes)?;
                }
                disk.write(&group.changes)
            })
        });
        group.answer(&outcome);
    }

    /// Refusing before sled meets a full disk keeps it open for reading.
    fn check_room(&self, bytes: usize) -> Result<(), StoreError> {
        match fs2::available_space(&self.path) {
            Ok(free) if free < SPARE_BYTES + 4 * bytes as u64 => {
                Err(self.fault(&io::ErrorKind::StorageFull.into()))
            }
            _ => Ok(()),
        }
    }

    /// Any failure closes sled: its handle stays poisoned, and its memory may hold what the disk does not.
    pub fn with_disk<T>(
        &mut self,
        work: impl FnOnce(&Disk) -> io::Result<T>,
    ) -> Result<T, StoreError> {
        self.reopen_if_due();
        let disk = self.disk.as_ref().map_err(|outage| outage.cause.clone())?;
        unpanicking(|| work(disk)).map_err(|error| {
            let cause = self.fault(&error);
            tracing::error!("{cause}; the store will be reopened");
            let outage = Outage {
                cause: cause.clone(),
                retry_at: Instant::now() + REOPEN_EVERY,
            };
            let broken = std::mem::replace(&mut self.disk, Err(outage));
            let _ = catch_unwind(AssertUnwindSafe(|| drop(broken)));
            cause
        })
    }

    fn reopen_if_due(&mut self) {
        if self
            .disk
            .as_ref()
            .is_err_and(|outage| outage.retry_at <= Instant::now())
        {
            let reopened = self.check_room(0).and_then(|()| {
                unpanicking(|| Disk::open(&self.path)).map_err(|error| self.fault(&error))
            });
            self.disk = reopened
                .inspect(|_| tracing::info!("the store is open again"))
                .map_err(|cause| Outage {
                    cause,
                    retry_at: Instant::now() + REOPEN_EVERY,
                });
        }
    }

    fn fault(&self, error: &io::Error) -> StoreError {
        let path = self.path.display();
        StoreError::Unavailable(match error.kind() {
            io::ErrorKind::StorageFull => format!("the disk that holds {path} is full"),
            _ => format!("{path}: {error}"),
        })
    }
}

/// sled unwraps some I/O errors.
fn unpanicking<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(io::Error::other("sled gave up")))
}
