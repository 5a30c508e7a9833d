//! Whether the store works, as its latest read and its latest write found.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use prometheus_client::{
    metrics::{
        counter::Counter,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tokio::sync::watch;
use tracing::{error, info};

use crate::store::StoreError;

/// Logs the first failure of each run of them, and the recovery.
pub struct Health {
    writes_work: watch::Sender<bool>,
    reads_work: AtomicBool,
    commit_seconds: Histogram,
    errors: Counter,
}

impl Default for Health {
    fn default() -> Self {
        Self {
            writes_work: watch::Sender::new(true),
            reads_work: AtomicBool::new(true),
            commit_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            errors: Counter::default(),
        }
    }
}

impl Health {
    pub fn is_good(&self) -> bool {
        self.writes_work() && self.reads_work.load(Ordering::Relaxed)
    }

    pub fn writes_work(&self) -> bool {
        *self.writes_work.borrow()
    }

    /// Changes whenever writes begin to fail or to work again.
    pub fn watch_writes(&self) -> watch::Receiver<bool> {
        self.writes_work.subscribe()
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "commit_seconds",
            "Time to make a change durable",
            self.commit_seconds.clone(),
        );
        registry.register(
            "store_errors",
            "Reads and writes that failed",
            self.errors.clone(),
        );
    }

    pub(super) fn note_write(&self, failure: Option<&StoreError>, took: Duration) {
        self.commit_seconds.observe(took.as_secs_f64());
        self.errors.inc_by(failure.is_some().into());
        let works = failure.is_none();
        if self
            .writes_work
            .send_if_modified(|worked| std::mem::replace(worked, works) != works)
        {
            match failure {
                Some(cause) => {
                    error!("{cause}; moves are refused and clocks are stopped until it recovers")
                }
                None => info!("storage works again"),
            }
        }
    }

    pub(super) fn note_read(&self, failure: Option<&StoreError>) {
        self.errors.inc_by(failure.is_some().into());
        match (
            self.reads_work.swap(failure.is_none(), Ordering::Relaxed),
            failure,
        ) {
            (true, Some(cause)) => error!("a read failed: {cause}"),
            (false, None) => info!("storage can be read again"),
            _ => {}
        }
    }
}
