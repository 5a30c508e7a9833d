//! Stores what has been shown, a little later and many at a time. `unsaved` is a leaf lock.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};

use crate::{
    store::{
        StoreError,
        records::{Records, Shown, Write},
    },
    table::TableId,
};

/// How long a note may wait. A crash in that time costs one needless edit.
const DELAY: Duration = Duration::from_millis(500);

pub struct Notes {
    records: Arc<Records>,
    /// `None` once nothing more will be shown.
    unsaved: Mutex<HashMap<TableId, Option<Shown>>>,
    urgent: Notify,
}

impl Notes {
    pub fn new(records: Arc<Records>) -> Self {
        Self {
            records,
            unsaved: Mutex::default(),
            urgent: Notify::new(),
        }
    }

    /// A note of a new message is `urgent`: losing it would leave that message behind, or send it again.
    pub(super) fn take(&self, id: TableId, shown: Option<Shown>, urgent: bool) {
        self.unsaved.lock().insert(id, shown);
        if urgent {
            self.urgent.notify_one();
        }
    }

    pub async fn save_soon(self: Arc<Self>) -> Result<(), StoreError> {
        let _either = timeout(DELAY, self.urgent.notified()).await;
        self.save().await
    }

    pub async fn save(&self) -> Result<(), StoreError> {
        let (unsaved, mut write) = (self.unsaved.lock().clone(), Write::default());
        for (id, shown) in &unsaved {
            match shown {
                Some(shown) => write.shown(shown),
                None => write.done_showing(*id),
            }
        }
        if !write.is_empty() {
            self.records.commit(write).await?;
            self.unsaved
                .lock()
                .retain(|id, shown| unsaved.get(id) != Some(shown));
        }
        Ok(())
    }
}
