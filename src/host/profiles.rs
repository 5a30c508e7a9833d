//! People's settings, remembered briefly since every board needs them.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use lru::LruCache;
use parking_lot::Mutex;

use super::{Host, limits::Stripes};
use crate::{
    store::{StoreError, records::Write},
    table::{Profile, UserId},
};

/// Another process may change a profile, and this one then follows within this time.
const FRESH: Duration = Duration::from_secs(30);
const REMEMBERED: NonZeroUsize = NonZeroUsize::new(30_000).unwrap();

pub struct Profiles {
    recent: Mutex<LruCache<UserId, (Profile, Instant)>>,
    editing: Stripes,
}

impl Default for Profiles {
    fn default() -> Self {
        Self {
            recent: Mutex::new(LruCache::sparse(REMEMBERED)),
            editing: Stripes::default(),
        }
    }
}

impl Profiles {
    pub fn forget(&self, user: UserId) {
        self.recent.lock().pop(&user);
    }
}

impl Host {
    /// If the store cannot be read, the last known settings, or else the usual ones.
    pub(super) async fn profile(&self, user: UserId) -> Profile {
        let known = self.profiles.recent.lock().get(&user).copied();
        let stale = known.map(|(profile, _)| profile).unwrap_or_default();
        if known.is_some_and(|(_, read)| read.elapsed() < FRESH) || !self.store_is_healthy() {
            return stale;
        }
        let asked = Instant::now();
        let Ok(profile) = self.records.profile(user).await else {
            return stale;
        };
        let mut recent = self.profiles.recent.lock();
        let entry = recent.get_or_insert_mut(user, || (profile, asked));
        // An edit that was stored meanwhile is newer than what was read.
        if entry.1 <= asked {
            *entry = (profile, asked);
        }
        entry.0
    }

    pub(super) async fn edit_profile(
        &self,
        user: UserId,
        edit: impl FnOnce(&mut Profile),
    ) -> Result<Profile, StoreError> {
        let _editing = self.profiles.editing.lock(user).await;
        let mut profile = self.records.profile(user).await?;
        edit(&mut profile);
        let mut write = Write::default();
        write.profile(user, &profile);
        self.store(write).await?;
        self.profiles
            .recent
            .lock()
            .put(user, (profile, Instant::now()));
        Ok(profile)
    }
}
