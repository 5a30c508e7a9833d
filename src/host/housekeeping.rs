//! The host's background loops, other than the deadlines.

use std::{sync::Arc, time::Duration};

use tokio::time::timeout;

use super::{Host, now, uptime::HEARTBEAT};
use crate::store::records::Write;

/// How long a note of what has been shown may wait. A crash in that time costs one needless edit.
const SHOWN_DELAY: Duration = Duration::from_millis(500);
const RECOVERY_PROBE: Duration = Duration::from_secs(1);
/// How often to look for people whom another process has been asked to forget.
const FORGET_POLL: Duration = Duration::from_secs(5);

impl Host {
    pub(super) async fn keep_beating(self: Arc<Self>) {
        loop {
            let pause = if self.store_is_healthy() {
                Duration::from_millis(HEARTBEAT)
            } else {
                RECOVERY_PROBE
            };
            let _either = timeout(pause, self.pulse.notified()).await;
            self.beat().await;
        }
    }

    pub(super) async fn beat(&self) {
        let (now, mut write) = (now(), Write::default());
        write.uptime(self.shards, &self.uptime.spans_after_beat(now));
        if self.store(write).await.is_ok() {
            self.uptime.beat(now);
        }
    }

    pub(super) async fn keep_shown(self: Arc<Self>) {
        loop {
            let _either = timeout(SHOWN_DELAY, self.deliveries.urgent.notified()).await;
            self.save_shown().await;
        }
    }

    pub(super) async fn save_shown(&self) {
        let (unsaved, mut write) = (self.deliveries.unsaved.lock().clone(), Write::default());
        for (id, shown) in &unsaved {
            match shown {
                Some(shown) => write.shown(shown),
                None => write.done_showing(*id),
            }
        }
        if !write.is_empty() && self.store(write).await.is_ok() {
            self.deliveries
                .unsaved
                .lock()
                .retain(|id, shown| unsaved.get(id) != Some(shown));
        }
    }

    pub(super) async fn keep_forgetting(self: Arc<Self>) {
        loop {
            tokio::time::sleep(FORGET_POLL).await;
            for (guild, user) in self
                .records
                .forget_requests(self.shards)
                .await
                .unwrap_or_default()
            {
                // In a task of its own, so that a panic does not end the loop. A request stays until it succeeds.
                let host = self.clone();
                let _retried = tokio::spawn(async move { host.forget_in(guild, user).await }).await;
            }
        }
    }
}
