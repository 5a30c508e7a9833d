//! The store in a folder, on sled.
//!
//! One thread does all reading and writing, so no reader sees a change before it is synced, or half of a split value.

mod disk;
mod restore;
mod snapshot;
mod worker;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    sync::Arc,
    thread::JoinHandle,
};

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use self::{
    disk::Disk,
    snapshot::Frozen,
    worker::{Job, Worker},
};
use super::{
    Batch, Entry, FORMAT, OpenError, Snapshot, Snapshots, Store, StoreError,
    files::{Draft, private_folder, sync_parent},
    group::{Commit, QUEUE, answered},
};

/// Names within the data folder.
const STORE: &str = "store";
const LOCK: &str = "lock";
/// Within [`STORE`]. It is a plain file so that it can be read before sled touches anything.
const FORMAT_MARKER: &str = "format";

pub struct SledStore {
    jobs: Jobs,
    worker: Option<JoinHandle<()>>,
    _lock: File,
}

impl SledStore {
    pub fn exists(folder: &Path) -> bool {
        folder.join(STORE).exists()
    }

    /// Opens the store in the data folder `folder`, making both if need be, and keeps other processes out.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let lock = lock(folder)?;
        let disk = open_disk(folder, STORE)?;
        restore::clear_away(folder).map_err(unusable(folder))?;
        let (jobs, queue) = mpsc::channel(QUEUE);
        let worker = Worker::new(folder.join(STORE), disk);
        let worker = std::thread::Builder::new()
            .name("store".into())
            .spawn(move || worker.run(queue))
            .map_err(unusable(folder))?;
        Ok(Self {
            jobs: Jobs(jobs),
            worker: Some(worker),
            _lock: lock,
        })
    }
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

fn unusable(folder: &Path) -> impl Fn(io::Error) -> OpenError {
    |error| OpenError::Folder {
        folder: folder.to_owned(),
        cause: error.to_string(),
    }
}

/// sled has a lock of its own, but lets go of it whenever it is reopened.
fn lock(folder: &Path) -> Result<File, OpenError> {
    fs::create_dir_all(folder).map_err(unusable(folder))?;
    let file = File::create(folder.join(LOCK)).map_err(unusable(folder))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::FolderInUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unusable(folder)(error)),
    }
}

fn open_disk(folder: &Path, name: &str) -> Result<Disk, OpenError> {
    let path = folder.join(name);
    match read_or_mark_format(&path).map_err(unusable(folder))? {
        found if found > FORMAT => Err(StoreError::NewerFormat { found }.into()),
        _ => Disk::open(&path).map_err(unusable(folder)),
    }
}

fn read_or_mark_format(path: &Path) -> io::Result<u32> {
    let marker = path.join(FORMAT_MARKER);
    if marker.try_exists()? {
        let damaged = |_| io::Error::other(format!("{} is damaged", marker.display()));
        return fs::read_to_string(&marker)?.trim().parse().map_err(damaged);
    }
    private_folder(path)?;
    path.ancestors().take(2).try_for_each(sync_parent)?;
    let mut draft = Draft::create(&marker)?;
    draft.write(format!("{FORMAT}\n").as_bytes())?;
    draft.publish()?;
    Ok(FORMAT)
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
            let _ = answer.send(worker.with_disk(read));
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
        self.jobs
            .read(move |disk| disk.scan(&prefix, after.as_deref(), limit))
            .await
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
        }))
    }
}

struct SledSnapshot {
    /// Weak, so that a forgotten snapshot does not keep the store open.
    jobs: mpsc::WeakSender<Job>,
    frozen: Arc<Mutex<Frozen>>,
}

#[async_trait]
impl Snapshot for SledSnapshot {
    async fn next_page(&mut self) -> Result<Vec<Entry>, StoreError> {
        let (answer, awaited) = oneshot::channel();
        let frozen = Arc::clone(&self.frozen);
        let job = Job::Read(Box::new(move |worker| {
            let _ = answer.send(worker.with_disk(|disk| frozen.lock().next_page(disk)));
        }));
        match self.jobs.upgrade() {
            Some(jobs) => Jobs(jobs).submit(job).await,
            None => drop(job),
        }
        answered(awaited).await
    }
}
