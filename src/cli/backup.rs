//! `kingme backup`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::{Settings, progress, runtime};
use crate::store::{Database, OpenError, SledStore, Snapshots, backup::back_up};

/// Writes all stored data to a file, as JSON lines
///
/// It reads the database in DATABASE_URL if that is set, and the bot may be running. Otherwise it reads DATA_DIR, and
/// the bot must be stopped; a running bot writes its own backup each day, in DATA_DIR/backups.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write. An existing one is replaced, once the new one is complete
    file: PathBuf,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let source = source(settings)?;
    let spinner = progress::spinner("backing up");
    let records = runtime::block_on(async {
        let stop = runtime::stop_signal()?;
        tokio::select! {
            records = back_up(&*source, &args.file, |records| spinner.inc(records)) => Ok(records?),
            () = stop => bail!("interrupted"),
        }
    });
    spinner.finish_and_clear();
    let file = args.file.display();
    say!(
        "wrote {} records to {file}",
        records.with_context(|| format!("cannot back up to {file}"))?
    )
}

fn source(settings: &Settings) -> Result<Box<dyn Snapshots>> {
    if let Some(url) = &settings.database_url {
        return Ok(Box::new(Database::new(url.expose())?));
    }
    let folder = &settings.data_dir;
    ensure!(
        SledStore::exists(folder),
        "there is no store in the data folder {}: set DATA_DIR or DATABASE_URL as the bot has them",
        folder.display()
    );
    match SledStore::open(folder) {
        Err(OpenError::FolderInUse(_)) => bail!(
            "the data folder {} is in use by a running kingme: stop it first, or take its latest daily backup from {}",
            folder.display(),
            folder.join("backups").display()
        ),
        store => Ok(Box::new(store?)),
    }
}
