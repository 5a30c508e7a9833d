//! Servers' set-ups, and the champion's role.
//!
//! A server's lock is held while its set-up is rewritten, and another while its role is handed over. Nothing else
//! waits for that one, so it may be held across calls to Discord.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;

use super::port::{Chat, Survey, Undelivered};
use crate::{
    live::Stripes,
    store::{
        StoreError,
        records::{Champion, ReadError, Records, Write},
    },
    table::{ChannelId, GuildId, Setup, UserId},
};

/// How long it is believed that a games channel exists, or does not.
const FRESH: Duration = Duration::from_secs(300);
/// A game's start waits no longer than this to learn that.
const PATIENCE: Duration = Duration::from_secs(1);
const REMEMBERED: usize = 10_000;

pub struct Setups {
    records: Arc<Records>,
    chat: Arc<dyn Chat>,
    edits: Stripes,
    handovers: Stripes,
    existing: Cache<ChannelId, (bool, Instant)>,
}

impl Setups {
    pub fn new(records: Arc<Records>, chat: Arc<dyn Chat>) -> Self {
        Self {
            records,
            chat,
            edits: Stripes::default(),
            handovers: Stripes::default(),
            existing: Cache::new(REMEMBERED),
        }
    }

    /// One that cannot be read counts as none, so that it keeps nobody from playing.
    pub async fn get(&self, guild: GuildId) -> Result<Setup, StoreError> {
        if guild == GuildId::DMS {
            return Ok(Setup::default());
        }
        match self.records.setup(guild).await {
            Ok(setup) => Ok(setup),
            Err(ReadError::Unreadable) => Ok(Setup::default()),
            Err(ReadError::Store(cause)) => Err(cause),
        }
    }

    pub async fn edit(
        &self,
        guild: GuildId,
        edit: impl FnOnce(&mut Setup),
    ) -> Result<Setup, ReadError> {
        let _guild = self.edits.lock(guild.0).await;
        let (before, mut write) = (self.records.setup(guild).await?, Write::default());
        let mut setup = before;
        edit(&mut setup);
        if setup != before {
            write.setup(guild, setup);
            self.records.commit(write).await?;
        }
        setup.channel.inspect(|channel| self.doubt(*channel));
        Ok(setup)
    }

    pub async fn survey(&self, guild: GuildId) -> Result<Box<dyn Survey>, Undelivered> {
        self.chat.survey(guild).await
    }

    /// Whether a games channel is still there. A deleted one must not keep games out of all the others.
    pub async fn exists(&self, guild: GuildId, channel: ChannelId) -> bool {
        if let Some((exists, _)) = self
            .existing
            .get(&channel)
            .filter(|(_, at)| at.elapsed() < FRESH)
        {
            return exists;
        }
        // So that a crowd asks once.
        self.existing.insert(channel, (true, Instant::now()));
        let survey = tokio::time::timeout(PATIENCE, self.chat.survey(guild)).await;
        let exists = !matches!(survey, Ok(Ok(survey)) if !survey.has(channel));
        self.existing.insert(channel, (exists, Instant::now()));
        exists
    }

    /// Has a channel looked for again when it next matters.
    pub fn doubt(&self, channel: ChannelId) {
        self.existing.remove(&channel);
    }

    /// Passes the champion's role to `winner`, if the server has one that may be won. It may be repeated, and fails
    /// only where that is worth doing.
    pub async fn crown(&self, guild: GuildId, winner: UserId) -> Result<(), Undelivered> {
        let _guild = self.handovers.lock(guild.0).await;
        match self.hand_over(guild, winner).await {
            Err(cause) if !cause.may_pass() => {
                tracing::info!(
                    "the champion's role of server {guild} was not handed over: {cause}"
                );
                Ok(())
            }
            done => done,
        }
    }

    async fn hand_over(&self, guild: GuildId, user: UserId) -> Result<(), Undelivered> {
        let Some(role) = self.records.setup(guild).await?.champion else {
            return Ok(());
        };
        if let Some(fault) = self.chat.survey(guild).await?.fault_of(role) {
            return Err(Undelivered::Rejected(format!(
                "the role may not be won ({fault:?})"
            )));
        }
        let new = Champion { guild, role, user };
        if let Some(old) = self
            .records
            .champion(guild)
            .await?
            .filter(|old| *old != new)
        {
            // The old role may be gone, or out of reach, and that must not keep the new one from its winner.
            let taken = self.chat.set_role(guild, old.user, old.role, false).await;
            taken.or_else(|cause| if cause.may_pass() { Err(cause) } else { Ok(()) })?;
        }
        // Stored first, so that nobody holds the role unknown to the next handover.
        let mut write = Write::default();
        write.champion(&new);
        self.records.commit(write).await.map_err(ReadError::Store)?;
        self.chat.set_role(guild, user, role, true).await
    }

    /// Takes back the roles of someone who is about to be forgotten, since no later handover could.
    pub async fn dethrone(&self, user: UserId) -> Result<(), StoreError> {
        for Champion { guild, role, .. } in self.records.titles_of(user).await? {
            let _undelivered =
                tokio::time::timeout(PATIENCE, self.chat.set_role(guild, user, role, false)).await;
        }
        Ok(())
    }
}

impl From<ReadError> for Undelivered {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Unreadable => Self::Rejected("a record cannot be read".into()),
            ReadError::Store(cause) => Self::Failed(cause.to_string()),
        }
    }
}
