//! `kingme backup`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Settings, progress, runtime};
use crate::store::{
    Database, OpenError, SledStore, Snapshot, Snapshots, StoppedStore,
    backup::{Backup, back_up, damaged_name},
};

/// Writes all stored data to a file, as JSON lines
///
/// It reads the database in DATABASE_URL if that is set, and the bot may be running. Otherwise it reads DATA_DIR, and
/// the bot must be stopped; a running bot writes its own backup each day, in DATA_DIR/backups. Of a damaged
/// store it writes what can be read, and says what cannot.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write. An existing one is replaced, once the new one is complete, unless the store is damaged
    file: PathBuf,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let source = match &settings.database_url {
        Some(url) => Source::Database(Box::new(Database::new(url.expose())?)),
        None => Source::Folder(Box::new(stopped_store(settings)?)),
    };
    let ruined = matches!(&source, Source::Folder(store) if store.is_ruined());
    let spinner = progress::spinner("backing up");
    let backup = runtime::block_on(async {
        let stop = runtime::stop_signal()?;
        tokio::select! {
            backup = source.write(&args.file, |records| spinner.inc(records)) => backup,
            () = stop => bail!("interrupted"),
        }
    });
    spinner.finish_and_clear();
    let backup = backup.with_context(|| format!("cannot back up to {}", args.file.display()))?;
    for loss in &backup.losses {
        eprintln!("warning: the store in the data folder is damaged: {loss}");
    }
    let (records, file) = (backup.records, backup.path.display());
    ensure!(
        !ruined,
        "{file} holds only the {records} records that could be read. It can be restored, but a daily backup may hold more"
    );
    say!("wrote {records} records to {file}")
}

enum Source {
    Database(Box<Database>),
    Folder(Box<StoppedStore>),
}

impl Source {
    async fn write(self, file: &Path, progress: impl Fn(u64) + Sync) -> Result<Backup> {
        let snapshot: Box<dyn Snapshot> = match self {
            Self::Database(database) => database.snapshot().await?,
            Self::Folder(store) => store,
        };
        let if_damaged = if file.exists() {
            damaged_name(file)
        } else {
            file.to_owned()
        };
        Ok(back_up(snapshot, file, &if_damaged, &progress).await?)
    }
}

fn stopped_store(settings: &Settings) -> Result<StoppedStore> {
    let folder = &settings.data_dir;
    ensure!(
        SledStore::exists(folder),
        "there is no store in the data folder {}: set DATA_DIR or DATABASE_URL as the bot has them",
        folder.display()
    );
    match StoppedStore::open(folder) {
        Err(OpenError::FolderInUse(_)) => bail!(
            "the data folder {} is in use by a running kingme: stop it first, or take its latest daily backup from {}",
            folder.display(),
            folder.join("backups").display()
        ),
        store => Ok(store?),
    }
}
