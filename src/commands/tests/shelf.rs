//! A store that tests can watch, stall and break.

use std::collections::BTreeMap;

use async_trait::async_trait;
use parking_lot::Mutex;

use crate::store::{Batch, Store, StoreError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Commits {
    #[default]
    Work,
    Fail,
    /// They take effect, and only the answer is lost.
    FailAfterLanding,
}

#[derive(Default)]
pub struct Shelf {
    pub entries: Mutex<BTreeMap<String, String>>,
    pub commits: Mutex<Commits>,
    pub reads_fail: Mutex<bool>,
    /// Commits wait while it is held.
    pub gate: tokio::sync::Mutex<()>,
}

#[async_trait]
impl Store for Shelf {
    async fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        match *self.reads_fail.lock() {
            true => Err(StoreError::Unavailable("on purpose".into())),
            false => Ok(self.entries.lock().get(key).cloned()),
        }
    }

    async fn scan(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(String, String)>, StoreError> {
        let wanted =
            |(key, _): &(String, String)| key.starts_with(prefix) && Some(key.as_str()) > after;
        Ok(self
            .entries
            .lock()
            .clone()
            .into_iter()
            .filter(wanted)
            .take(limit)
            .collect())
    }

    async fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        // As a real store does, it lets other requests run meanwhile.
        tokio::task::yield_now().await;
        drop(self.gate.lock().await);
        let (commits, mut entries) = (*self.commits.lock(), self.entries.lock());
        for (key, value) in batch.into_iter().filter(|_| commits != Commits::Fail) {
            match value {
                Some(value) => entries.insert(key, value),
                None => entries.remove(&key),
            };
        }
        (commits == Commits::Work)
            .then_some(())
            .ok_or(StoreError::Unavailable("on purpose".into()))
    }
}
