//! Who has which game's page in view. The chat knows that only for as long as the game is live.
//!
//! The map is a leaf lock.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

use crate::{
    chat::Viewing,
    table::{TableId, UserId},
};

type Key = (TableId, UserId);

/// How many pages each person has in view.
#[derive(Clone, Default)]
pub struct Viewers(Arc<Mutex<HashMap<Key, usize>>>);

/// One page in view, until it is dropped.
pub struct InView {
    viewers: Viewers,
    key: Key,
    _in_chat: Viewing,
}

impl Viewers {
    pub fn add(&self, key: Key, in_chat: Viewing) -> InView {
        *self.0.lock().entry(key).or_default() += 1;
        InView {
            viewers: self.clone(),
            key,
            _in_chat: in_chat,
        }
    }

    pub fn contains(&self, key: Key) -> bool {
        self.0.lock().contains_key(&key)
    }
}

impl Drop for InView {
    fn drop(&mut self) {
        let mut pages = self.viewers.0.lock();
        if let Some(count) = pages.remove(&self.key).filter(|count| *count > 1) {
            pages.insert(self.key, count - 1);
        }
    }
}
