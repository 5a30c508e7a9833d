//! The running bot's own backups: one for each day (UTC), of which the last seven are kept.
//!
//! Those of a damaged store have names of their own and are counted apart, so they never push a good one out.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, UNIX_EPOCH},
};

use prometheus_client::{metrics::gauge::Gauge, registry::Registry};
use time::{Date, OffsetDateTime};
use tokio::time::sleep;
use tracing::{error, info, warn};

use super::{BackupError, back_up, damaged_name};
use crate::store::{
    Snapshots,
    files::{DRAFT_SUFFIX, private_folder},
};

const FOLDER: &str = "backups";
const KEPT: usize = 7;
/// The first look waits as long, so that a backup does not compete with the start.
const LOOK_EVERY: Duration = Duration::from_secs(60);
const AFTER_FAILURE: Duration = Duration::from_secs(3600);
const MEGABYTE: u64 = 1_000_000;
/// What a backup must leave free for the games.
const RESERVE: u64 = 16 * MEGABYTE;

/// Its clones share their state.
#[derive(Clone)]
pub struct DailyBackups {
    source: Arc<dyn Snapshots>,
    folder: PathBuf,
    written_at: Gauge,
    failing: Arc<AtomicBool>,
}

/// The disk's free bytes, and the bytes in the latest backup.
struct Room {
    free: u64,
    backup: u64,
}

impl Room {
    /// Of the disk that holds the backups in `folder`, or would.
    fn of(folder: &Path) -> Option<Self> {
        let latest = files(folder, is_daily).unwrap_or_default().pop();
        let latest = latest.and_then(|path| path.metadata().ok());
        let folder = std::path::absolute(folder).ok()?;
        Some(Self {
            free: (folder.ancestors()).find_map(|place| fs2::available_space(place).ok())?,
            backup: latest.map_or(0, |file| file.len()),
        })
    }

    fn is_too_small(&self) -> bool {
        self.free < self.backup + RESERVE
    }

    fn is_running_out(&self) -> bool {
        self.free < 3 * self.backup + 100 * MEGABYTE
    }

    fn describe(&self) -> String {
        let (free, backup) = (self.free / MEGABYTE, self.backup.div_ceil(MEGABYTE));
        format!("{free} MB of space is free, and the latest backup took {backup} MB")
    }
}

impl DailyBackups {
    pub fn new(source: Arc<dyn Snapshots>, data_dir: &Path) -> Self {
        Self {
            source,
            folder: data_dir.join(FOLDER),
            written_at: Gauge::default(),
            failing: Arc::default(),
        }
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        let help = "When the latest daily backup was written, in Unix time";
        registry.register("backup_timestamp_seconds", help, self.written_at.clone());
    }

    /// Whether the last attempt at a backup failed.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Relaxed)
    }

    pub async fn run(self) {
        self.warn_of_room();
        loop {
            // There is no folder before the first backup.
            let _ = self.note_latest();
            sleep(LOOK_EVERY).await;
            self.attempt(OffsetDateTime::now_utc().date()).await;
            if self.failing.load(Relaxed) {
                sleep(AFTER_FAILURE).await;
            }
        }
    }

    async fn attempt(&self, day: Date) {
        let backups = self.clone();
        // In a task of its own, a panic is one more failure.
        let outcome = tokio::spawn(async move { backups.write_if_missing(day).await }).await;
        let outcome = outcome.unwrap_or_else(|panic| Err(io::Error::from(panic).into()));
        self.failing.store(outcome.is_err(), Relaxed);
        if let Err(cause) = outcome {
            error!(
                "could not write the daily backup in {}, and will try again in an hour: {cause}",
                self.folder.display()
            );
        }
    }

    async fn write_if_missing(&self, day: Date) -> Result<(), BackupError> {
        let path = self.folder.join(format!("kingme-{day}.jsonl"));
        let if_damaged = damaged_name(&path);
        if path.exists() || if_damaged.exists() {
            return Ok(());
        }
        private_folder(&self.folder)?;
        // A killed process leaves its draft behind.
        let is_draft = |name: &str| {
            name.ends_with(DRAFT_SUFFIX) && name.get(..GOOD.len()).is_some_and(shaped(GOOD))
        };
        files(&self.folder, is_draft)?
            .iter()
            .try_for_each(fs::remove_file)?;
        if let Some(room) = Room::of(&self.folder).filter(Room::is_too_small) {
            let cause = format!("the disk is too full: {}", room.describe());
            return Err(io::Error::other(cause).into());
        }
        let backup = back_up(self.source.snapshot().await?, &path, &if_damaged, &drop).await?;
        let (records, file) = (backup.records, backup.path.display());
        if backup.losses.is_empty() {
            info!("backed up {records} records to {file}");
            self.rotate(is_daily, &backup.path)?;
        } else {
            let losses = backup.losses.join("; ");
            error!(
                "backed up {records} records of a damaged store to {file}, and kept the good backups: {losses}"
            );
            self.rotate(shaped(DAMAGED), &backup.path)?;
        }
        self.warn_of_room();
        Ok(())
    }

    /// Removes the oldest backups of a kind, but never `newest`, whose date may come from a clock that was wrong.
    fn rotate(&self, kind: impl Fn(&str) -> bool, newest: &Path) -> io::Result<()> {
        let mut older = files(&self.folder, kind)?;
        older.retain(|other| other != newest);
        older
            .iter()
            .rev()
            .skip(KEPT - 1)
            .try_for_each(fs::remove_file)
    }

    fn warn_of_room(&self) {
        if let Some(warning) = warning_for(&self.folder) {
            warn!("{warning}");
        }
    }

    fn note_latest(&self) -> io::Result<()> {
        if let Some(latest) = files(&self.folder, is_daily)?.last() {
            let age = latest
                .metadata()?
                .modified()?
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            self.written_at.set(age.as_secs().cast_signed());
        }
        Ok(())
    }
}

/// Says so, if the disk of this data folder is nearly too full for a daily backup.
pub fn space_warning(data_dir: &Path) -> Option<String> {
    warning_for(&data_dir.join(FOLDER))
}

fn warning_for(folder: &Path) -> Option<String> {
    let room = Room::of(folder).filter(Room::is_running_out)?;
    Some(format!(
        "the disk that holds {} will soon be too full for a backup: {}",
        folder.display(),
        room.describe()
    ))
}

/// Oldest first.
fn files(folder: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(&wanted) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The shapes of the daily backups' names. Any other file in the folder is the operator's.
const GOOD: &str = "kingme-0000-00-00.jsonl";
const DAMAGED: &str = "kingme-0000-00-00.damaged.jsonl";

fn shaped(shape: &str) -> impl Fn(&str) -> bool {
    move |name| {
        name.chars()
            .map(|mark| if mark.is_ascii_digit() { '0' } else { mark })
            .eq(shape.chars())
    }
}

fn is_daily(name: &str) -> bool {
    shaped(GOOD)(name) || shaped(DAMAGED)(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{SledStore, Snapshot, Store, StoreError};

    fn march(day: u8) -> Date {
        Date::from_calendar_date(2026, time::Month::March, day).unwrap()
    }

    #[tokio::test]
    async fn backups_of_a_damaged_store_push_no_good_one_out() {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(SledStore::open(folder.path()).unwrap());
        let backups = DailyBackups::new(store, folder.path());
        for day in 1..=19 {
            if day == 8 {
                fs::create_dir_all(folder.path().join("damaged/store-1")).unwrap();
            }
            backups.write_if_missing(march(day)).await.unwrap();
        }
        let good = (1..=7).map(|day| format!("kingme-2026-03-0{day}.jsonl"));
        let damaged = (13..=19).map(|day| format!("kingme-2026-03-{day}.damaged.jsonl"));
        let wanted = good.chain(damaged).map(|name| backups.folder.join(name));
        assert_eq!(
            files(&backups.folder, |_| true).unwrap(),
            Vec::from_iter(wanted)
        );
    }

    struct Panicking;

    #[async_trait::async_trait]
    impl Snapshots for Panicking {
        async fn snapshot(&self) -> Result<Box<dyn Snapshot>, StoreError> {
            panic!("on purpose")
        }
    }

    #[tokio::test]
    async fn a_panic_counts_as_a_failure_until_a_backup_works() {
        let folder = tempfile::tempdir().unwrap();
        let mut backups = DailyBackups::new(Arc::new(Panicking), folder.path());
        let watcher = backups.clone();
        backups.attempt(march(1)).await;
        assert!(watcher.is_failing());
        backups.source = Arc::new(SledStore::open(folder.path()).unwrap());
        backups.attempt(march(1)).await;
        assert!(!watcher.is_failing());
    }

    #[test]
    fn the_warning_comes_while_a_backup_still_fits() {
        let judge = |free: u64| {
            let (free, backup) = (free * MEGABYTE, 200 * MEGABYTE);
            let room = Room { free, backup };
            (room.is_running_out(), room.is_too_small())
        };
        let wanted = [(false, false), (true, false), (true, true)];
        assert_eq!([800, 600, 210].map(judge), wanted);
    }

    #[tokio::test]
    async fn each_day_gets_one_backup_and_only_the_last_seven_of_ours_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(SledStore::open(folder.path()).unwrap());
        let backups = DailyBackups::new(store.clone(), folder.path());
        fs::create_dir(&backups.folder).unwrap();
        for name in [
            "kingme-before-upgrade.jsonl",
            "kingme-2026-02-28.jsonl.77.partial",
        ] {
            fs::write(backups.folder.join(name), "").unwrap();
        }
        for day in (1..=9).chain([9]) {
            backups.write_if_missing(march(day)).await.unwrap();
            store
                .commit(vec![("after".into(), Some(day.to_string()))])
                .await
                .unwrap();
        }
        let days = (3..=9).map(|day| format!("kingme-2026-03-0{day}.jsonl"));
        let names = days.chain(["kingme-before-upgrade.jsonl".into()]);
        let wanted: Vec<_> = names.map(|name| backups.folder.join(name)).collect();
        assert_eq!(files(&backups.folder, |_| true).unwrap(), wanted);
        assert!(
            fs::read_to_string(&wanted[6])
                .unwrap()
                .contains(r#"{"key":"after","value":8}"#)
        );
    }
}
