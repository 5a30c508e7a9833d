//! Who may open which game, review or puzzle on the touch board.
//!
//! A link is *stored* from its issue until it is replaced, forgotten, erased or swept. While a page uses it, it also has
//! a [`Pass`] in memory, which is *good* and then *ended*. Whatever ends a link deletes its record first and then ends
//! its pass, and a page takes its pass first and then reads the record again, so none is missed.
//!
//! A person's lock is held while one of their links is replaced. `passes` is a leaf lock.

use std::{
    collections::HashMap,
    fmt::Write as _,
    sync::{Arc, Weak},
    time::Duration,
};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::sync::{OnceCell, watch};

use super::{Stripes, Timekeeper};
use crate::{
    store::{
        Shards, StoreError,
        records::{Link, Opening, ReadError, Records, Target, Write},
    },
    table::{DAY, GuildId, Language, Millis, Table, UserId},
};

/// How long a link outlasts its game, or its issue if it has no game.
const AFTERLIFE: Millis = DAY;
const FIRST_SWEEP: Duration = Duration::from_secs(60);
const SWEEP_PAUSE: Duration = Duration::from_secs(3600);
/// How many links are swept in one commit.
const BATCH: usize = 200;

/// The secret of a link. It has no `Debug` or `Display`, so that it cannot slip into the log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    /// What every token begins with, by which the log's censor knows one.
    pub const MARK: &str = "km_";

    /// It ends in its reader's language, unless that is English, so that a link that has ended can say so in it.
    fn random(language: Language) -> Self {
        let mut secret = [0; 20];
        getrandom::fill(&mut secret).expect("the system gives random numbers");
        let mut token = format!("{}{}", Self::MARK, hex(&secret));
        if !language.is_english() {
            token.extend(["_", language.code()]);
        }
        Self(token)
    }

    /// The language that a token ends in, whether it is a good one or not.
    pub fn language(token: &str) -> Option<Language> {
        Language::named(token.rsplit_once('_')?.1)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

fn hash(token: &str) -> String {
    hex(&Sha256::digest(token))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _infallible = write!(text, "{byte:02x}");
        text
    })
}

/// Why a pass has been ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revoked {
    Replaced,
    Forgotten,
    Erased,
}

/// A link that is in use, shared by the pages that use it.
pub struct Pass {
    pub link: Link,
    /// Its person's, when it was issued.
    pub language: Language,
    revoked: watch::Sender<Option<Revoked>>,
    /// What its pages are given for the rematch.
    heir: OnceCell<Option<Token>>,
    links: Arc<Links>,
}

impl Pass {
    pub fn revoked(&self) -> watch::Receiver<Option<Revoked>> {
        self.revoked.subscribe()
    }

    /// A link to `rematch` for the same person, unless they have one already, which it would end.
    pub async fn carry_to(&self, rematch: &Table) -> Result<Option<Token>, StoreError> {
        let (user, target) = (self.link.user, Target::Table(rematch.id));
        let issue = || (self.links).store(user, self.language, rematch.guild, target, Some(self));
        self.heir.get_or_try_init(issue).await.cloned()
    }

    /// A further link for the same person, unless this one has ended meanwhile.
    pub async fn branch(&self, target: Target) -> Result<Option<Token>, StoreError> {
        let Link { user, guild, .. } = self.link;
        self.links
            .store(user, self.language, guild, target, Some(self))
            .await
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut passes = self.links.passes.lock();
        if (passes.get(&self.link.hash)).is_some_and(|pass| pass.strong_count() == 0) {
            passes.remove(&self.link.hash);
        }
    }
}

pub struct Links {
    records: Arc<Records>,
    time: Arc<Timekeeper>,
    shards: Shards,
    people: Stripes,
    /// By hash.
    passes: Mutex<HashMap<String, Weak<Pass>>>,
}

impl Links {
    pub fn new(records: Arc<Records>, time: Arc<Timekeeper>, shards: Shards) -> Self {
        Self {
            records,
            time,
            shards,
            people: Stripes::default(),
            passes: Mutex::default(),
        }
    }

    /// A new link for `user`, which ends their last one in this game.
    pub async fn issue(
        &self,
        user: UserId,
        language: Language,
        table: &Table,
    ) -> Result<Token, StoreError> {
        self.issue_to(user, language, table.guild, Target::Table(table.id))
            .await
    }

    /// A new link for `user`, which ends the one whose place it takes.
    pub async fn issue_to(
        &self,
        user: UserId,
        language: Language,
        guild: GuildId,
        target: Target,
    ) -> Result<Token, StoreError> {
        let token = self.store(user, language, guild, target, None).await?;
        Ok(token.expect("only a link that has a parent can fail to be given"))
    }

    /// One that has a `parent` does not outlive a forgetting, and gives way to a link that is there for the same game.
    async fn store(
        &self,
        user: UserId,
        language: Language,
        guild: GuildId,
        target: Target,
        parent: Option<&Pass>,
    ) -> Result<Option<Token>, StoreError> {
        let (token, mut write) = (Token::random(language), Write::default());
        let link = Link {
            hash: hash(token.expose()),
            user,
            target,
            guild,
        };
        let _person = self.people.lock(user.0).await;
        let old = readable(self.records.link_before(&link).await)?;
        if old.is_some() && parent.is_some() && link.table().is_some() {
            return Ok(None);
        }
        old.iter().for_each(|old| write.unlink(old));
        write.link(&link);
        let stored = self.records.commit(write).await;
        // A commit that failed may have landed.
        if let Some(pass) = old.and_then(|old| self.pass(&old.hash)) {
            pass.revoked.send_replace(Some(Revoked::Replaced));
        }
        stored?;
        if let Some(parent) = parent
            && !self.is_stored(&parent.link).await?
        {
            let mut write = Write::default();
            write.unlink(&link);
            return self.records.commit(write).await.map(|()| None);
        }
        Ok(Some(token))
    }

    /// The pass of a token whose link is stored.
    pub async fn admit(self: &Arc<Self>, token: &str) -> Result<Option<Arc<Pass>>, StoreError> {
        let Some(link) = readable(self.records.link(&hash(token)).await)? else {
            return Ok(None);
        };
        let pass = {
            let mut passes = self.passes.lock();
            let entry = passes.entry(link.hash.clone()).or_default();
            entry.upgrade().unwrap_or_else(|| {
                let pass = Arc::new(Pass {
                    link,
                    language: Token::language(token).unwrap_or_default(),
                    revoked: watch::Sender::default(),
                    heir: OnceCell::new(),
                    links: self.clone(),
                });
                *entry = Arc::downgrade(&pass);
                pass
            })
        };
        Ok(self.is_stored(&pass.link).await?.then_some(pass))
    }

    /// Whether this process has the link's game.
    pub fn serves(&self, link: &Link) -> bool {
        self.shards.owns(link.guild)
    }

    /// Whether the links to `table` have run out.
    pub fn have_expired(&self, table: &Table) -> bool {
        (table.outcome()).is_some_and(|outcome| outcome.ended + AFTERLIFE <= self.time.wall())
    }

    /// Whether the link that begins at `opening` has run out.
    pub fn has_lapsed(&self, opening: &Opening) -> bool {
        opening.issued.saturating_add(AFTERLIFE) <= self.time.wall()
    }

    /// Stops the pages of a person whose links have been deleted.
    pub fn shut_out(&self, user: UserId) {
        self.revoke(Revoked::Forgotten, |link| link.user == user);
    }

    /// Stops the pages of a server whose links have been deleted.
    pub fn shut_down(&self, guild: GuildId) {
        self.revoke(Revoked::Erased, |link| link.guild == guild);
    }

    /// Deletes the links that have run out, soon after the start and then every hour.
    pub async fn keep_sweeping(self: Arc<Self>) -> Result<(), StoreError> {
        tokio::time::sleep(FIRST_SWEEP).await;
        self.sweep().await?;
        tokio::time::sleep(SWEEP_PAUSE).await;
        Ok(())
    }

    pub async fn sweep(&self) -> Result<(), StoreError> {
        let mut links = self.records.links().await?;
        links.retain(|link| self.serves(link));
        links.sort_unstable_by_key(Link::table);
        let mut spent = Vec::new();
        for of_table in links.chunk_by(|one, other| one.table() == other.table()) {
            let Some(id) = of_table[0].table() else {
                let has_lapsed =
                    |link: &&Link| link.opening().is_some_and(|it| self.has_lapsed(it));
                spent.extend(of_table.iter().filter(has_lapsed));
                continue;
            };
            match self.records.table(id).await {
                Ok(Some(table)) if !self.have_expired(&table) => {}
                Ok(_) => spent.extend(of_table),
                Err(ReadError::Unreadable) => {}
                Err(ReadError::Store(cause)) => return Err(cause),
            }
            tokio::task::yield_now().await;
        }
        for batch in spent.chunks(BATCH) {
            let mut write = Write::default();
            batch.iter().for_each(|link| write.unlink(link));
            self.records.commit(write).await?;
        }
        Ok(())
    }

    async fn is_stored(&self, link: &Link) -> Result<bool, StoreError> {
        Ok(readable(self.records.link(&link.hash).await)?.is_some())
    }

    fn pass(&self, hash: &str) -> Option<Arc<Pass>> {
        self.passes.lock().get(hash)?.upgrade()
    }

    fn revoke(&self, why: Revoked, wanted: impl Fn(&Link) -> bool) {
        // Collected first, since the last owner of a pass takes the lock to drop it.
        let passes: Vec<_> = (self.passes.lock().values().filter_map(Weak::upgrade)).collect();
        for pass in passes.iter().filter(|pass| wanted(&pass.link)) {
            pass.revoked.send_replace(Some(why));
        }
    }
}

/// A link that cannot be read opens nothing.
fn readable(read: Result<Option<Link>, ReadError>) -> Result<Option<Link>, StoreError> {
    match read {
        Err(ReadError::Store(cause)) => Err(cause),
        read => Ok(read.unwrap_or(None)),
    }
}
