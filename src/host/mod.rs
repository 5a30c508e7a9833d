//! Owns the live tables: takes requests, commits changes, keeps deadlines and runs the bots.

mod call;
pub mod commands;
mod commit;
mod deadlines;
mod delivery;
mod handlers;
mod housekeeping;
mod limits;
mod metrics;
mod painter;
mod pings;
mod pool;
pub mod port;
mod profiles;
mod responder;
mod rooms;
mod router;
mod screen;
#[cfg(test)]
mod tests;
mod uptime;

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc, Once,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, SystemTime},
};

use parking_lot::Mutex;
use prometheus_client::registry::Registry;
use tokio::{sync::Notify, task::AbortHandle};

use self::{
    deadlines::Deadlines,
    delivery::Deliveries,
    limits::{Limits, Stripes},
    metrics::Metrics,
    painter::Painter,
    pool::Pools,
    port::Chat,
    profiles::Profiles,
    rooms::{Live, Rooms},
    screen::Screen,
    uptime::Uptime,
};
use crate::{
    engine::checkers::Endgames,
    rules::chinese::Boards,
    store::{
        Shards, Store, StoreError,
        records::{Records, Shown},
    },
    table::{ChannelId, GuildId, Millis},
};

/// How long accepted requests get to be stored and shown when the process is told to stop.
const DRAIN_TIME: Duration = Duration::from_millis(2400);
const LAST_WRITE_TIME: Duration = Duration::from_millis(500);

pub struct Config {
    pub store: Arc<dyn Store>,
    pub chat: Arc<dyn Chat>,
    pub boards: Boards,
    /// Where the endgame tables are cached.
    pub data_dir: PathBuf,
    pub bot_threads: usize,
    pub shards: Shards,
}

pub struct Host {
    records: Records,
    chat: Arc<dyn Chat>,
    boards: Boards,
    shards: Shards,
    rooms: Rooms,
    deadlines: Deadlines,
    deliveries: Deliveries,
    uptime: Uptime,
    pools: Pools,
    painter: Painter,
    profiles: Profiles,
    limits: Limits,
    metrics: Metrics,
    memory: handlers::Memory,
    /// Held while a server's standings or finished games are read and rewritten. Taken after a room, never before.
    guilds: Stripes,
    store_healthy: AtomicBool,
    /// Brings the next heartbeat forward.
    pulse: Notify,
    /// The messages of games that ended just before the last stop, which may not show it yet.
    leftovers: Mutex<Vec<Arc<Screen>>>,
    resumed: Once,
    loops: Mutex<Vec<AbortHandle>>,
}

impl Host {
    /// Loads the live tables. What is due at them is done once [`Self::set_connected`] says that people can be reached.
    pub async fn start(config: Config) -> Result<Arc<Self>, StoreError> {
        let Config {
            store,
            chat,
            boards,
            data_dir,
            bot_threads,
            shards,
        } = config;
        let records = Records::new(store);
        let metrics = Metrics::default();
        let host = Arc::new(Self {
            uptime: Uptime::new(shards, records.uptime().await?),
            pools: Pools::start(bot_threads, &Endgames::new(&data_dir), &metrics),
            records,
            chat,
            boards,
            shards,
            metrics,
            rooms: Rooms::default(),
            deadlines: Deadlines::default(),
            deliveries: Deliveries::default(),
            painter: Painter::start(),
            profiles: Profiles::default(),
            limits: Limits::default(),
            memory: handlers::Memory::default(),
            guilds: Stripes::default(),
            store_healthy: AtomicBool::new(true),
            pulse: Notify::new(),
            leftovers: Mutex::default(),
            resumed: Once::new(),
            loops: Mutex::default(),
        });
        host.load().await?;
        *host.loops.lock() = vec![
            tokio::spawn(host.clone().keep_deadlines()).abort_handle(),
            tokio::spawn(host.clone().keep_shown()).abort_handle(),
            tokio::spawn(host.clone().keep_beating()).abort_handle(),
            tokio::spawn(host.clone().keep_forgetting()).abort_handle(),
        ];
        Ok(host)
    }

    async fn load(&self) -> Result<(), StoreError> {
        let shown = self.records.all_shown(self.shards).await?;
        let mut shown: HashMap<_, _> = shown
            .into_iter()
            .map(|shown| (shown.table, shown))
            .collect();
        for table in self.records.live_tables(self.shards).await? {
            let shown = shown
                .remove(&table.id)
                .unwrap_or_else(|| Shown::nothing(&table));
            let mut room = self.rooms.enter(table.guild, table.channel).await;
            room.tables.push(Live::new(Arc::new(table), shown));
            self.metrics.games.inc();
        }
        for (id, shown) in shown {
            match self.records.table(id).await? {
                Some(table) => self
                    .leftovers
                    .lock()
                    .push(Screen::new(Arc::new(table), shown)),
                None => self.deliveries.note(id, None),
            }
        }
        Ok(())
    }

    /// Says whether people can reach the bot. Clocks run only while they can.
    pub fn set_connected(self: &Arc<Self>, connected: bool) {
        self.uptime.set_connected(connected, now());
        self.pulse.notify_one();
        if connected {
            self.resume_once();
        }
    }

    /// With many shards, the first request comes long before they are all connected.
    fn resume_once(self: &Arc<Self>) {
        self.resumed
            .call_once(|| drop(tokio::spawn(self.clone().resume(false))));
    }

    /// Sends every live board again, for an adapter whose messages did not outlive the last process.
    pub async fn show_all_again(self: &Arc<Self>) {
        self.clone().resume(true).await;
    }

    /// Takes up whatever was due or unshown when the process last stopped.
    async fn resume(self: Arc<Self>, all_lost: bool) {
        for (guild, channel) in self.rooms.places() {
            let mut room = self.rooms.enter(guild, channel).await;
            for live in &room.tables {
                if all_lost {
                    live.screen.doubt();
                }
                self.deliver(&live.screen);
            }
            self.schedule(&mut room);
        }
        std::mem::take(&mut *self.leftovers.lock())
            .iter()
            .for_each(|screen| self.deliver(screen));
    }

    pub async fn channel_deleted(self: &Arc<Self>, channel: ChannelId) {
        if let Some(guild) = self.rooms.guild_of(channel) {
            self.vacate(guild, channel).await;
        }
    }

    pub async fn guild_removed(self: &Arc<Self>, removed: GuildId) {
        for (guild, channel) in self
            .rooms
            .places()
            .into_iter()
            .filter(|(guild, _)| *guild == removed)
        {
            self.vacate(guild, channel).await;
        }
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        self.metrics.register(registry);
    }

    /// Whether the latest write succeeded.
    pub fn store_is_healthy(&self) -> bool {
        self.store_healthy.load(Ordering::Relaxed)
    }

    /// Stops taking requests, and gives those already accepted a moment to be stored and shown.
    pub async fn shut_down(&self) {
        self.limits.close();
        self.pools.hurry();
        let drained = async {
            while !(self.limits.is_idle() && self.deliveries.is_idle()) {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        if tokio::time::timeout(DRAIN_TIME, drained).await.is_err() {
            tracing::warn!("stopping with some boards unsent; they go out at the next start");
        }
        self.loops.lock().drain(..).for_each(|task| task.abort());
        let last_writes = async { tokio::join!(self.save_shown(), self.beat()) };
        let _too_slow = tokio::time::timeout(LAST_WRITE_TIME, last_writes).await;
    }
}

fn now() -> Millis {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_millis() as Millis)
}
