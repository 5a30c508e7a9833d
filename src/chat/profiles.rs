//! People's settings, remembered briefly since every board needs them.
//!
//! A person's lock is held while their profile is read into memory or rewritten, and no other lock is taken under it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;

use crate::{
    live::Stripes,
    store::records::{ReadError, Records, Write},
    table::{Profile, UserId},
};

/// Another process may change a profile, and this one then follows within this time.
const FRESH: Duration = Duration::from_secs(30);
const REMEMBERED: usize = 30_000;

pub struct Profiles {
    records: Arc<Records>,
    recent: Cache<UserId, (Profile, Instant)>,
    people: Stripes,
}

impl Profiles {
    pub fn new(records: Arc<Records>) -> Self {
        Self {
            records,
            recent: Cache::new(REMEMBERED),
            people: Stripes::default(),
        }
    }

    /// If the store cannot be read, the last known settings, or else the usual ones.
    pub async fn get(&self, user: UserId) -> Profile {
        let known = self.recent.get(&user);
        let stale = known.map(|(profile, _)| profile).unwrap_or_default();
        if known.is_some_and(|(_, read)| read.elapsed() < FRESH)
            || !self.records.health().writes_work()
        {
            return stale;
        }
        self.read(user).await.unwrap_or(stale)
    }

    /// The settings that were last read, however long ago.
    pub fn last_known(&self, user: UserId) -> Option<Profile> {
        self.recent.get(&user).map(|(profile, _)| profile)
    }

    /// The profile as it is stored now.
    pub async fn read(&self, user: UserId) -> Result<Profile, ReadError> {
        let _person = self.people.lock(user.0).await;
        Ok(self.remember(user, self.records.profile(user).await?))
    }

    pub async fn edit(
        &self,
        user: UserId,
        edit: impl FnOnce(&mut Profile),
    ) -> Result<Profile, ReadError> {
        let _person = self.people.lock(user.0).await;
        let (mut profile, mut write) = (self.records.profile(user).await?, Write::default());
        edit(&mut profile);
        write.profile(user, &profile);
        self.records.commit(write).await?;
        Ok(self.remember(user, profile))
    }

    pub fn forget(&self, user: UserId) {
        self.recent.remove(&user);
    }

    fn remember(&self, user: UserId, profile: Profile) -> Profile {
        self.recent.insert(user, (profile, Instant::now()));
        profile
    }
}
