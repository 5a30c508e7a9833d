//! `kingme restore`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Settings, progress, runtime};
use crate::store::{Database, SledStore, backup::Reader};

/// Fills an empty store from a backup
///
/// It fills the database in DATABASE_URL if that is set, and otherwise DATA_DIR, whichever the backup came from. The
/// bot must be stopped. A damaged file is refused, and nothing of it is kept.
#[derive(clap::Args)]
pub struct Args {
    /// A file from `kingme backup`, or from DATA_DIR/backups
    file: PathBuf,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let file = args.file.display();
    let records = restore(&args, settings).with_context(|| format!("cannot restore {file}"))?;
    say!("restored {records} records from {file}")
}

fn restore(args: &Args, settings: &Settings) -> Result<u64> {
    let bar = progress::bar("restoring", args.file.metadata()?.len());
    let backup = Reader::open(&args.file, move |bytes| bar.inc(bytes))?;
    match &settings.database_url {
        Some(url) => {
            runtime::block_on(async { Ok(Database::new(url.expose())?.restore(backup).await?) })
        }
        None => Ok(SledStore::restore(&settings.data_dir, backup)?),
    }
}
