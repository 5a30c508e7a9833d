//! `kingme forget`.

use std::{num::NonZero, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};

use super::{Settings, runtime};
use crate::{
    engine::checkers::Endgames,
    live::{Assembly, SystemTime, Thinkers},
    store::{Database, OpenError, Shards, SledStore, Store, records::Records},
    table::{GuildId, UserId},
};

/// How long running processes get to carry out a request. They look for one every five seconds.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(250);

/// Erases a person or a server, with no question
///
/// On PostgreSQL the bot may be running; otherwise stop it first. Daily backups are not touched, and age out within a
/// week.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// Does what /forget-me does, for the person with this Discord id
    #[arg(long, value_name = "ID")]
    user: Option<NonZero<u64>>,
    /// Erases every game and rating of the server with this Discord id
    #[arg(long, value_name = "ID")]
    server: Option<NonZero<u64>>,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let (user, guild) = (
        args.user.map(|id| UserId(id.get())),
        args.server.map(|id| GuildId(id.get())),
    );
    runtime::block_on(async {
        let (store, shards) = open(settings).await?;
        let records = Arc::new(Records::new(store));
        let thinkers = Arc::new(Thinkers::start(1, Endgames::new(&settings.data_dir)));
        let eraser = Assembly::load(&records, Arc::new(SystemTime::default()), thinkers, shards)
            .await?
            .eraser;
        if let Some(user) = user {
            eraser.forget(user).await?;
        }
        if let Some(guild) = guild {
            eraser.erase_server(guild).await?;
        }
        let done = tokio::time::timeout(PATIENCE, carried_out(&records, user, guild)).await;
        done.context("the request is stored, but not yet carried out on every shard. Each does so once it is running")?
    })?;
    if settings.database_url.is_none() {
        // Opening it is what rewrites its files.
        SledStore::open(&settings.data_dir)?;
    }
    say!("erased; only backups that were made before still hold it")
}

/// The store, with the shards that this command may change itself: all, unless a bot is running.
async fn open(settings: &Settings) -> Result<(Arc<dyn Store>, Shards)> {
    let Some(url) = &settings.database_url else {
        let folder = settings.data_dir.display();
        ensure!(
            SledStore::exists(&settings.data_dir),
            "there is no store in the data folder {folder}: set DATA_DIR or DATABASE_URL as the bot has them"
        );
        return match SledStore::open(&settings.data_dir) {
            Err(OpenError::FolderInUse(_)) => {
                bail!("the data folder {folder} is in use by a running kingme: stop it first")
            }
            store => Ok((Arc::new(store?), Shards::ALL)),
        };
    };
    let database = Database::new(url.expose())?;
    Ok(match database.claim(Shards::ALL, Duration::ZERO).await {
        Err(OpenError::ShardsInUse(_)) => (
            Arc::new(database.claim(Shards::NONE, Duration::ZERO).await?),
            Shards::NONE,
        ),
        store => (Arc::new(store?), Shards::ALL),
    })
}

async fn carried_out(
    records: &Records,
    user: Option<UserId>,
    guild: Option<GuildId>,
) -> Result<()> {
    while records
        .forget_requests(Shards::ALL)
        .await?
        .iter()
        .any(|(_, asked)| Some(*asked) == user)
        || records
            .erase_requests(Shards::ALL)
            .await?
            .iter()
            .any(|asked| Some(*asked) == guild)
    {
        tokio::time::sleep(POLL).await;
    }
    Ok(())
}
