//! The running bot's own backups: one for each day (UTC), of which the last seven are kept.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use prometheus_client::{metrics::gauge::Gauge, registry::Registry};
use time::{Date, OffsetDateTime};
use tokio::time::sleep;
use tracing::{error, info};

use super::{BackupError, back_up};
use crate::store::{
    Snapshots,
    files::{DRAFT_SUFFIX, private_folder},
};

const KEPT: usize = 7;
/// The first look waits as long, so that a backup does not compete with the start.
const LOOK_EVERY: Duration = Duration::from_secs(60);
const AFTER_FAILURE: Duration = Duration::from_secs(3600);

pub struct DailyBackups {
    source: Arc<dyn Snapshots>,
    folder: PathBuf,
    written_at: Gauge,
}

impl DailyBackups {
    pub fn new(source: Arc<dyn Snapshots>, data_dir: &Path) -> Self {
        Self {
            source,
            folder: data_dir.join("backups"),
            written_at: Gauge::default(),
        }
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        let help = "When the latest daily backup was written, in Unix time";
        registry.register("backup_timestamp_seconds", help, self.written_at.clone());
    }

    pub async fn run(self) {
        loop {
            // There is no folder before the first backup.
            let _ = self.note_latest();
            sleep(LOOK_EVERY).await;
            if let Err(cause) = self
                .write_if_missing(OffsetDateTime::now_utc().date())
                .await
            {
                error!(
                    "could not write the daily backup in {}, and will try again in an hour: {cause}",
                    self.folder.display()
                );
                sleep(AFTER_FAILURE).await;
            }
        }
    }

    async fn write_if_missing(&self, day: Date) -> Result<(), BackupError> {
        let path = self.folder.join(format!("kingme-{day}.jsonl"));
        if path.exists() {
            return Ok(());
        }
        private_folder(&self.folder)?;
        // A killed process leaves its draft behind.
        let is_draft = |name: &str| {
            name.ends_with(DRAFT_SUFFIX) && name.get(..NAME.len()).is_some_and(is_daily)
        };
        self.files(is_draft)?.iter().try_for_each(fs::remove_file)?;
        let records = back_up(&*self.source, &path, drop).await?;
        info!("backed up {records} records to {}", path.display());
        let mut older = self.files(is_daily)?;
        older.retain(|other| *other != path);
        Ok(older
            .iter()
            .rev()
            .skip(KEPT - 1)
            .try_for_each(fs::remove_file)?)
    }

    fn note_latest(&self) -> io::Result<()> {
        if let Some(latest) = self.files(is_daily)?.last() {
            let age = latest
                .metadata()?
                .modified()?
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            self.written_at.set(age.as_secs().cast_signed());
        }
        Ok(())
    }

    /// Oldest first.
    fn files(&self, wanted: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.file_name().to_str().is_some_and(&wanted) {
                paths.push(entry.path());
            }
        }
        paths.sort();
        Ok(paths)
    }
}

/// The shape of a daily backup's name. Any other file in the folder is the operator's.
const NAME: &str = "kingme-0000-00-00.jsonl";

fn is_daily(name: &str) -> bool {
    name.chars()
        .map(|mark| if mark.is_ascii_digit() { '0' } else { mark })
        .eq(NAME.chars())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{SledStore, Store};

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
            let date = Date::from_calendar_date(2026, time::Month::March, day).unwrap();
            backups.write_if_missing(date).await.unwrap();
            store
                .commit(vec![("after".into(), Some(day.to_string()))])
                .await
                .unwrap();
        }
        let days = (3..=9).map(|day| format!("kingme-2026-03-0{day}.jsonl"));
        let names = days.chain(["kingme-before-upgrade.jsonl".into()]);
        let wanted: Vec<_> = names.map(|name| backups.folder.join(name)).collect();
        assert_eq!(backups.files(|_| true).unwrap(), wanted);
        assert!(
            fs::read_to_string(&wanted[6])
                .unwrap()
                .contains(r#"{"key":"after","value":8}"#)
        );
    }
}
