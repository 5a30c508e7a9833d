//! Keeps each of this process's shards connected.
//!
//! serenity runs each session, resumes included. Its `Client` is not used to start them, because that identifies again
//! without limit, falls back to Discord's own address, and lives on after some fatal close codes.
//!
//! Each shard has a task, in which it is pausing, waiting at the identify gate, or in a session. It counts as connected
//! from a session's READY or RESUMED until its socket is lost. The `reporting` lock is held while the service is told of
//! that, so the service's locks come after it; nothing else is taken under it.

mod identify;
mod session;
mod socket;
mod watcher;

use std::{sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use parking_lot::Mutex;
use serenity::{
    all::{ShardId, ShardInfo},
    http::{Http, HttpBuilder},
};
use tokio::{sync::watch, task::JoinSet, time::Instant};
use tracing::{debug, info, warn};

pub use self::identify::is_running_low;
use self::{identify::Gate, session::Ending};
use super::{Config, DiscordError, events::Events, metrics::Metrics, sender::Sender};
use crate::store::Shards;

/// The pauses between sessions that fail in a row, each of which jitter may double.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(750))
    .with_max_delay(Duration::from_secs(45))
    .with_jitter()
    .without_max_times();
/// A session that lasts this long was no failure, and the next begins at once.
const LASTING: Duration = Duration::from_secs(120);

pub struct Gateway {
    shards: Shards,
    gate: Gate,
    events: Arc<Events>,
    /// serenity takes the token from this. Nothing is sent through it.
    credentials: Arc<Http>,
    metrics: Metrics,
    /// Makes the service hear of changes in the order in which they happened.
    reporting: Mutex<()>,
}

impl Gateway {
    /// Asks Discord where the gateway is.
    pub async fn find(
        config: &Config,
        sender: &Arc<Sender>,
        events: Events,
        metrics: Metrics,
    ) -> Result<Self, DiscordError> {
        let (gate, total) = Gate::open(Arc::clone(sender)).await?;
        let shards = config.shards.unwrap_or(Shards {
            first: 0,
            last: total - 1,
            total,
        });
        metrics
            .shards
            .set(i64::from(shards.last - shards.first) + 1);
        Ok(Self {
            shards,
            gate,
            events: Arc::new(events),
            credentials: Arc::new(
                HttpBuilder::new(&config.token)
                    .client(sender.client().clone())
                    .build(),
            ),
            metrics,
            reporting: Mutex::new(()),
        })
    }

    pub async fn run(self, stop: watch::Receiver<bool>) -> Result<(), DiscordError> {
        let Shards { first, last, total } = self.shards;
        let gateway = Arc::new(self);
        let mut shards = JoinSet::new();
        for id in first..=last {
            let shard = ShardInfo {
                id: ShardId(id),
                total,
            };
            shards.spawn(Arc::clone(&gateway).keep_connected(shard, stop.clone()));
        }
        while let Some(ended) = shards.join_next().await {
            ended
                .map_err(|_| DiscordError::Unreachable("a gateway connection crashed".into()))??;
        }
        Ok(())
    }

    async fn keep_connected(
        self: Arc<Self>,
        shard: ShardInfo,
        mut stop: watch::Receiver<bool>,
    ) -> Result<(), DiscordError> {
        let (mut pauses, mut pause) = (PAUSES.build(), None);
        loop {
            let admission = async {
                tokio::time::sleep(pause.unwrap_or_default()).await;
                self.gate.admit(shard.id.0).await
            };
            let admission = tokio::select! {
                admission = admission => admission,
                _ = stop.wait_for(|stop| *stop) => return Ok(()),
            };
            let began = Instant::now();
            let cause = match admission {
                Ok(url) => match session::run(&self, shard, url, &mut stop).await {
                    Ending::Stopped => return Ok(()),
                    Ending::Fatal(error) => return Err(error),
                    Ending::Lost(cause) => cause,
                },
                Err(DiscordError::Unreachable(cause)) => cause,
                Err(fatal) => return Err(fatal),
            };
            warn!("shard {} needs a new gateway session: {cause}", shard.id);
            if began.elapsed() > LASTING {
                (pauses, pause) = (PAUSES.build(), None);
            } else {
                pause = pauses.next();
            }
        }
    }

    /// Counts a shard as connected for as long as the result is kept.
    fn connected(&self, shard: ShardInfo) -> Connected<'_> {
        let shard = Shards::one(shard.id.0, shard.total);
        self.report(shard, true);
        Connected {
            gateway: self,
            shard,
        }
    }

    /// Hears of every change in one shard's connection.
    fn report(&self, shard: Shards, connected: bool) {
        let _in_order = self.reporting.lock();
        debug!(%shard, connected, "a shard's connection has changed");

        self.metrics
            .shards_connected
            .inc_by(if connected { 1 } else { -1 });
        self.events.service.set_connected(shard, connected);
        if self.metrics.all_shards_connected() {
            info!("connected to Discord, with shards {}", self.shards);
        }
    }
}

struct Connected<'a> {
    gateway: &'a Gateway,
    shard: Shards,
}

impl Drop for Connected<'_> {
    fn drop(&mut self) {
        self.gateway.report(self.shard, false);
    }
}
