//! The store in a folder, on sled.
//!
//! One thread does all reading and writing, so no reader sees a change before it is synced, or half of a split value.

mod audit;
mod disk;
mod fault;
mod folder;
mod gap;
mod inspect;
mod late_audit;
mod ledger;
mod opening;
mod restore;
mod snapshot;
mod stopped;
mod worker;

use std::{fs::File, io, path::Path, sync::Arc, thread::JoinHandle};

use async_trait::async_trait;
use parking_lot::Mutex;
pub use stopped::StoppedStore;
use tokio::sync::{mpsc, oneshot};

use self::{
    disk::Disk,
    folder::Folder,
    snapshot::Frozen,
    worker::{Job, Worker},
};
use super::{
    Batch, Entry, OpenError, Snapshot, Snapshots, Store, StoreError,
    backup::{BackupError, Reader},
    group::{Commit, QUEUE, answered},
};

pub struct SledStore {
    folder: Folder,
    jobs: Jobs,
    worker: Option<JoinHandle<()>>,
    _lock: File,
}

impl SledStore {
    pub fn exists(folder: &Path) -> bool {
        Folder::new(folder).has_store()
    }

    /// Opens the store in the data folder `folder`, making both if need be, and keeps other processes out.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let folder = Folder::new(folder);
        let lock = folder.lock()?;
        let ((jobs, queue), (opened, outcome)) = (mpsc::channel(QUEUE), std::sync::mpsc::channel());
        let place = folder.clone();
        // Reading the whole store fills sled's cache, and the allocator gives that memory only to the same thread again.
        let work = move || match open_for_play(&place) {
            Ok((disk, unread)) => {
                let _ = opened.send(Ok(unread));
                Worker::new(place, disk).run(queue);
            }
            Err(error) => drop(opened.send(Err(error))),
        };
        let worker = std::thread::Builder::new()
            .name("store".into())
            .spawn(work)
            .map_err(|error| folder.unusable(error))?;
        let unread =
            (outcome.recv()).map_err(|panicked| folder.unusable(io::Error::other(panicked)))??;
        if unread {
            // The queue is empty, so the snapshot comes before any commit.
            let (frozen, weak) = (Arc::default(), jobs.downgrade());
            let _ = jobs.try_send(Job::Freeze(Arc::downgrade(&frozen)));
            std::thread::Builder::new()
                .name("audit".into())
                .spawn(move || {
                    std::thread::sleep(late_audit::DELAY);
                    late_audit::run(&weak, &frozen)
                })
                .map_err(|error| folder.unusable(error))?;
        }
        Ok(Self {
            folder,
            jobs: Jobs(jobs),
            worker: Some(worker),
            _lock: lock,
        })
    }

    /// Fills the data folder's empty store, and gives the number of records.
    pub fn restore(folder: &Path, backup: Reader) -> Result<u64, BackupError> {
        restore::restore(folder, backup)
    }

    /// Whether the data folder can be used, with any warnings. It changes nothing, and the bot may be running.
    pub fn inspect(folder: &Path) -> Result<Vec<String>, OpenError> {
        inspect::inspect(folder)
    }

    /// Whether files can be kept in the data folder, whatever store it holds.
    pub fn inspect_folder(folder: &Path) -> Result<(), OpenError> {
        inspect::inspect_folder(folder)
    }
}

/// Also tells whether the store is yet to be audited.
fn open_for_play(folder: &Folder) -> Result<(Disk, bool), OpenError> {
    Ok(match late_audit::open_unread(folder, late_audit::SMALL) {
        Some(disk) => (disk, true),
        None => (opening::open(folder)?, false),
    })
}

impl Drop for SledStore {
    fn drop(&mut self) {
        // Closing the queue ends the worker, which must let go of sled before the lock is released.
        self.jobs = Jobs(mpsc::channel(1).0);
        if let Some(worker) = self.worker.take() {
            let _ = worker.join();
        }
    }
}

struct Jobs(mpsc::Sender<Job>);

impl Jobs {
    /// If the worker has gone, the job is dropped, which its caller hears of.
    async fn submit(&self, job: Job) {
        let _ = self.0.send(job).await;
    }

    async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Disk) -> io::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (answer, awaited) = oneshot::channel();
        self.submit(Job::Read(Box::new(move |worker| {
            let _ = answer.send(worker.read(read));
        })))
        .await;
        answered(awaited).await
    }
}

#[async_trait]
impl Store for SledStore {
    async fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        let key = key.to_owned();
        self.jobs.read(move |disk| disk.get(&key)).await
    }

    async fn scan(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<Entry>, StoreError> {
        let (prefix, after) = (prefix.to_owned(), after.map(str::to_owned));
        let scan = move |disk: &Disk| disk.scan(&prefix, after.as_deref(), limit);
        let page = self.jobs.read(scan).await?;
        for loss in page.losses {
            tracing::error!("the store in the data folder is damaged: {loss}");
        }
        Ok(page.entries)
    }

    async fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        let (commit, awaited) = Commit::new(batch)?;
        self.jobs.submit(Job::Commit(commit)).await;
        answered(awaited).await
    }
}

#[async_trait]
impl Snapshots for SledStore {
    async fn snapshot(&self) -> Result<Box<dyn Snapshot>, StoreError> {
        let frozen = Arc::<Mutex<Frozen>>::default();
        self.jobs.submit(Job::Freeze(Arc::downgrade(&frozen))).await;
        Ok(Box::new(SledSnapshot {
            jobs: self.jobs.0.downgrade(),
            frozen,
            folder: self.folder.clone(),
        }))
    }
}

struct SledSnapshot {
    /// Weak, so that a forgotten snapshot does not keep the store open.
    jobs: mpsc::WeakSender<Job>,
    frozen: Arc<Mutex<Frozen>>,
    folder: Folder,
}

#[async_trait]
impl Snapshot for SledSnapshot {
    async fn next_page(&mut self) -> Result<Vec<Entry>, StoreError> {
        let (answer, awaited) = oneshot::channel();
        let frozen = Arc::clone(&self.frozen);
        let job = Job::Read(Box::new(move |worker| {
            let _ = answer.send(worker.read(|disk| frozen.lock().next_page(disk)));
        }));
        match self.jobs.upgrade() {
            Some(jobs) => Jobs(jobs).submit(job).await,
            None => drop(job),
        }
        answered(awaited).await
    }

    fn losses(&self) -> Vec<String> {
        let mut losses = self.frozen.lock().losses().to_vec();
        losses.extend(self.folder.past_damage());
        losses
    }
}
