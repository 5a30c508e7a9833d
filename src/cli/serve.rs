//! `kingme serve`.

use std::{future::pending, pin::pin, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use prometheus_client::registry::Registry;
use tokio::{net::TcpListener, sync::watch, time::timeout};
use tracing::info;

use super::{
    Settings,
    library::Library,
    monitor::{self, Monitor},
    runtime, touch,
};
use crate::{
    commands::{self, Service, touch::Touch},
    discord::Discord,
    engine::checkers::Endgames,
    live::SystemTime,
    store::{Database, PostgresStore, Shards, SledStore, Snapshots, Store, backup::DailyBackups},
    web::{self, Site},
};

/// With the service's three seconds, this keeps a stop within five.
const GOODBYE: Duration = Duration::from_millis(800);

/// Runs the Discord bot, and logs its invite link
///
/// It needs DISCORD_TOKEN; `kingme --help` lists the other settings. Ctrl-C or SIGTERM stops it, and every game goes on
/// at the next start.
#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_: Args, settings: &Settings) -> Result<()> {
    runtime::block_on(async {
        let mut stop = pin!(runtime::stop_signal()?);
        let bot = tokio::select! {
            bot = Bot::start(settings) => bot?,
            () = &mut stop => return Ok(()),
        };
        bot.run_until(stop).await
    })
}

struct Storage {
    store: Arc<dyn Store>,
    snapshots: Arc<dyn Snapshots>,
    postgres: Option<Arc<PostgresStore>>,
}

impl Storage {
    async fn open(settings: &Settings, shards: Shards) -> Result<Self> {
        let Some(url) = &settings.database_url else {
            let folder = settings.data_dir.clone();
            let store =
                Arc::new(tokio::task::spawn_blocking(move || SledStore::open(&folder)).await??);
            return Ok(Self {
                store: store.clone(),
                snapshots: store,
                postgres: None,
            });
        };
        let database = Database::new(url.expose())?;
        let store = Arc::new(database.claim(shards, Database::PATIENCE).await?);
        Ok(Self {
            store: store.clone(),
            snapshots: Arc::new(database),
            postgres: Some(store),
        })
    }

    async fn ousted(&self) {
        match &self.postgres {
            Some(store) => store.ousted().await,
            None => pending().await,
        }
    }
}

struct Bot {
    shards: Shards,
    storage: Storage,
    discord: Arc<Discord>,
    service: Arc<Service>,
}

impl Bot {
    /// Does everything that can fail without Discord, so that a bad setting costs no gateway session.
    async fn start(settings: &Settings) -> Result<Self> {
        let discord = Arc::new(Discord::new(settings.discord()?)?);
        let listener = match settings.http_addr {
            Some(address) => Some(monitor::listen(address).await?),
            None => None,
        };
        let board = match &settings.public_url {
            Some(url) => Some((url, touch::listen(settings.web_addr).await?)),
            None => None,
        };
        let shards = settings.shards.unwrap_or(Shards::ALL);
        let storage = Storage::open(settings, shards).await?;
        let service = Service::start(commands::Config {
            store: Arc::clone(&storage.store),
            chat: discord.chat(),
            boards: Library::load(settings).boards,
            endgames: Endgames::new(&settings.data_dir),
            time: Arc::new(SystemTime::default()),
            bot_threads: settings.bot_threads,
            shards,
            public_url: settings.public_url.as_ref().map(touch::base),
        })
        .await?;
        let mut registry = Registry::with_prefix("kingme");
        if let Some((url, listener)) = board {
            let site = Site::start(Touch::new(service.parts()), Some(url.clone())).await;
            site.register_metrics(&mut registry);
            let address = listener.local_addr()?;
            info!("serving the touch board on http://{address}, for {url}");
            tokio::spawn(web::serve(site, listener));
        }
        let bot = Self {
            shards,
            storage,
            discord,
            service,
        };
        bot.start_chores(settings, listener, registry);
        Ok(bot)
    }

    fn start_chores(
        &self,
        settings: &Settings,
        listener: Option<TcpListener>,
        mut registry: Registry,
    ) {
        self.service.register_metrics(&mut registry);
        self.discord.register_metrics(&mut registry);
        // A backup holds the whole database, so of the processes that share one, only the first writes it.
        let backups = DailyBackups::new(Arc::clone(&self.storage.snapshots), &settings.data_dir);
        if self.storage.postgres.is_none() || self.shards.first == 0 {
            backups.register_metrics(&mut registry);
            tokio::spawn(backups.clone().run());
        }
        if let Some(listener) = listener {
            let (discord, service) = (Arc::clone(&self.discord), Arc::clone(&self.service));
            let postgres = self.storage.postgres.clone();
            let monitor = Monitor {
                registry,
                failing_jobs: Box::new({
                    let service = service.clone();
                    move || {
                        let backup = backups.is_failing().then_some("the daily backup");
                        service.failing_jobs().into_iter().chain(backup).collect()
                    }
                }),
                gateway_is_up: Box::new(move || discord.is_connected()),
                store_is_up: Box::new(move || {
                    service.store_is_healthy()
                        && postgres.as_ref().is_none_or(|store| store.is_connected())
                }),
            };
            tokio::spawn(monitor.serve(listener));
        }
    }

    async fn run_until(self, stop: impl Future<Output = ()>) -> Result<()> {
        let (hang_up, hung_up) = watch::channel(false);
        let mut gateway = pin!(self.discord.run(Arc::clone(&self.service), hung_up));
        tokio::select! {
            () = stop => info!("stopping"),
            ended = &mut gateway => {
                self.service.shut_down().await;
                return Ok(ended?);
            }
            () = self.storage.ousted() => return Err(anyhow!(
                "another kingme took over shards {} while this one was cut off from the database. Nothing is lost. If \
                 that was not meant, give each process SHARDS that do not overlap",
                self.shards
            )),
        }
        // The gateway stays up meanwhile, so that a late press is still answered.
        self.service.shut_down().await;
        hang_up.send_replace(true);
        let _ = timeout(GOODBYE, gateway).await;
        Ok(())
    }
}
