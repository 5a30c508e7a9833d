//! Time that passes as usual, and that tests can also move.

use std::sync::atomic::{AtomicI64, Ordering};

use async_trait::async_trait;
use tokio::sync::watch;

use crate::{
    live::{SystemTime, TimeSource},
    table::{DAY, Millis},
};

#[derive(Default)]
pub struct TestTime {
    real: SystemTime,
    skipped: watch::Sender<Millis>,
    /// How far the system clock is out.
    error: AtomicI64,
}

impl TestTime {
    pub fn pass(&self, time: Millis) {
        self.skipped.send_modify(|skipped| *skipped += time);
    }

    pub fn put_clock_out(&self, by: i64) {
        self.error.store(by, Ordering::Relaxed);
    }
}

#[async_trait]
impl TimeSource for TestTime {
    fn wall(&self) -> Millis {
        (self.real.wall() + *self.skipped.borrow())
            .saturating_add_signed(self.error.load(Ordering::Relaxed))
    }

    fn elapsed(&self) -> Millis {
        self.real.elapsed() + *self.skipped.borrow()
    }

    async fn sleep(&self, time: Millis) {
        let (until, mut skipped) = (self.elapsed() + time, self.skipped.subscribe());
        while let Some(left @ 1..) = until.checked_sub(self.elapsed()) {
            tokio::select! {
                () = self.real.sleep(left) => {}
                _ = skipped.changed() => {}
            }
        }
    }

    /// So long that time which a test passes does not look like a frozen process.
    fn heartbeat(&self) -> Millis {
        30 * DAY
    }
}
