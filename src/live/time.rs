//! Where the time comes from, so that a test can move it.

use std::time::{Duration, Instant, UNIX_EPOCH};

use async_trait::async_trait;

use crate::table::{Millis, SECOND};

#[async_trait]
pub trait TimeSource: Send + Sync {
    /// The system clock, counted from 1970. It may be wrong, and may jump either way.
    fn wall(&self) -> Millis;

    /// The time since any fixed moment. It never jumps.
    fn elapsed(&self) -> Millis;

    /// Returns when [`Self::elapsed`] has grown by `time`.
    async fn sleep(&self, time: Millis);

    /// How often the process records that it is working.
    fn heartbeat(&self) -> Millis {
        5 * SECOND
    }
}

/// The machine's own clocks.
pub struct SystemTime(Instant);

impl Default for SystemTime {
    fn default() -> Self {
        Self(Instant::now())
    }
}

#[async_trait]
impl TimeSource for SystemTime {
    fn wall(&self) -> Millis {
        UNIX_EPOCH
            .elapsed()
            .map_or(0, |time| time.as_millis() as Millis)
    }

    fn elapsed(&self) -> Millis {
        self.0.elapsed().as_millis() as Millis
    }

    async fn sleep(&self, time: Millis) {
        tokio::time::sleep(Duration::from_millis(time)).await;
    }
}
