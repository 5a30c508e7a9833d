//! Keeps each of this process's shards connected.
//!
//! serenity runs each session, resumes included. Its `Client` is not used to start them, because that identifies again
//! without limit, falls back to Discord's own address, and lives on after some fatal close codes.

mod identify;
mod session;
mod watcher;

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use serenity::{
    all::{ShardId, ShardInfo},
    http::{Http, HttpBuilder},
};
use tokio::{sync::watch, task::JoinSet, time::Instant};
use tracing::{info, warn};

use self::{identify::Gate, session::Ending};
use super::{Config, DiscordError, events::Events, metrics::Metrics, sender::Sender};
use crate::store::Shards;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct Gateway {
    shards: Shards,
    token: String,
    gate: Gate,
    events: Arc<Events>,
    /// serenity wants one for its handlers' context. It has no token, and nothing is sent through it.
    unused_http: Arc<Http>,
    metrics: Metrics,
    /// Makes the host hear of changes in the order in which they happened.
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
            token: format!("Bot {}", config.token),
            gate,
            events: Arc::new(events),
            unused_http: Arc::new(HttpBuilder::new("").client(sender.client().clone()).build()),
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
        let mut pause = Duration::ZERO;
        loop {
            let admission = async {
                tokio::time::sleep(pause.mul_f64(0.5 + fastrand::f64())).await;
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
            let lasted = began.elapsed() > 2 * LONGEST_PAUSE;
            pause = if lasted {
                Duration::ZERO
            } else {
                (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE)
            };
        }
    }

    /// Counts a shard as connected for as long as the result is kept.
    fn connected(&self) -> Connected<'_> {
        self.report(1);
        Connected(self)
    }

    fn report(&self, change: i64) {
        let _in_order = self.reporting.lock();
        let before = self.metrics.all_shards_connected();
        self.metrics.shards_connected.inc_by(change);
        let after = self.metrics.all_shards_connected();
        if after != before {
            self.events.host.set_connected(after);
        }
        if after {
            info!("connected to Discord, with shards {}", self.shards);
        }
    }
}

struct Connected<'a>(&'a Gateway);

impl Drop for Connected<'_> {
    fn drop(&mut self) {
        self.0.report(-1);
    }
}
