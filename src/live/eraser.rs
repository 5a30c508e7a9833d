//! Forgetting a person, and erasing a server. Either may be asked of a process that does not own all that it touches, so
//! it is stored as a request that each server's owner carries out.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
    time::Duration,
};

use super::{Denied, Ledger, Links, Live, Timekeeper, Tournaments, Venue};
use crate::{
    store::{
        Shards, StoreError,
        records::{Listing, ReadError, Records, Write},
    },
    table::{Action, Actor, GuildId, UserId},
};

/// How many finished games are rewritten in one commit.
const BATCH: usize = 100;
/// How often to look for requests that another process has stored.
pub(super) const POLL: Duration = Duration::from_secs(5);

pub struct Eraser {
    live: Arc<Live>,
    tournaments: Arc<Tournaments>,
    links: Arc<Links>,
    ledger: Arc<Ledger>,
    time: Arc<Timekeeper>,
    records: Arc<Records>,
    shards: Shards,
}

impl Eraser {
    pub fn new(
        live: Arc<Live>,
        tournaments: Arc<Tournaments>,
        links: Arc<Links>,
        ledger: Arc<Ledger>,
        time: Arc<Timekeeper>,
        records: Arc<Records>,
        shards: Shards,
    ) -> Self {
        Self {
            live,
            tournaments,
            links,
            ledger,
            time,
            records,
            shards,
        }
    }

    /// Returns once the request is stored, and carried out in this process's servers.
    pub async fn forget(&self, user: UserId) -> Result<(), StoreError> {
        self.mend_lists(user).await?;
        let mut listings = self.records.live_of(user).await?;
        listings.extend(self.records.past_of(user, usize::MAX, |_| true).await?);
        let mut guilds: BTreeSet<GuildId> = listings.iter().map(|listing| listing.guild).collect();
        let entered = self.records.tournaments_of(user).await?;
        guilds.extend(entered.into_iter().map(|(guild, _)| guild));
        let mut write = Write::default();
        guilds.extend(self.records.unlink_all(user, &mut write).await?);
        write.request_forgetting(user, guilds.iter().copied());
        self.records.purge_aside(user, &mut write).await?;
        self.records.purge_honours(user, &mut write).await?;
        self.records.commit(write).await?;
        for guild in guilds {
            if self.shards.owns(guild) {
                self.forget_in(guild, user).await?;
            }
        }
        Ok(())
    }

    /// Writes anew the unreadable entries of the person's lists, by which their games are found.
    async fn mend_lists(&self, user: UserId) -> Result<(), StoreError> {
        let mut write = Write::default();
        for id in self.records.unlist_unreadable(user, &mut write).await? {
            match self.records.table(id).await {
                Ok(table) => table.iter().for_each(|table| write.list(user, table)),
                Err(ReadError::Unreadable) => self.records.redact(id, user, &mut write).await?,
                Err(ReadError::Store(cause)) => return Err(cause),
            }
        }
        if write.is_empty() {
            return Ok(());
        }
        self.records.commit(write).await
    }

    /// Waits a moment, and then forgets the people who have asked. Each request stays until it succeeds.
    pub async fn poll(self: Arc<Self>) -> Result<(), StoreError> {
        tokio::time::sleep(POLL).await;
        let mut outcome = Ok(());
        for (guild, user) in self.records.forget_requests(self.shards).await? {
            outcome = outcome.and(self.forget_in(guild, user).await);
        }
        outcome
    }

    /// Gives the servers that it has erased.
    pub(super) async fn erase_requested(&self) -> Result<HashSet<GuildId>, StoreError> {
        let requested = self.records.erase_requests(self.shards).await?;
        self.erase(requested.into_iter().collect(), &|_| false)
            .await
    }

    /// Returns once the request is stored, and carried out if the server is this process's.
    pub async fn erase_server(&self, guild: GuildId) -> Result<(), StoreError> {
        let mut write = Write::default();
        write.request_erasing(guild);
        self.records.commit(write).await?;
        self.erase(
            HashSet::from_iter(self.shards.owns(guild).then_some(guild)),
            &|_| false,
        )
        .await
        .map(drop)
    }

    /// Ends the games of `guilds` and deletes all that is stored of them. Gives those that were not `spared` meanwhile, and
    /// in which no new game began. Safe to repeat, and to take up again after a crash at any point.
    pub(super) async fn erase(
        &self,
        mut guilds: HashSet<GuildId>,
        spared: &(dyn Fn(GuildId) -> bool + Sync),
    ) -> Result<HashSet<GuildId>, StoreError> {
        if guilds.is_empty() {
            return Ok(guilds);
        }
        let gone = |venue: Venue| guilds.contains(&venue.guild);
        self.tournaments.call_off(gone).await?;
        for venue in self.live.venues() {
            if guilds.contains(&venue.guild) {
                self.live.abandon_all(venue).await?;
            }
        }
        let spare = |guilds: &mut HashSet<GuildId>| {
            self.live
                .venues()
                .iter()
                .for_each(|venue| _ = guilds.remove(&venue.guild));
            guilds.retain(|guild| !spared(*guild));
        };
        self.records.erase(&mut guilds, spare).await?;
        for &guild in &guilds {
            self.links.shut_down(guild);
            let (_guild, mut write) = (
                self.ledger.lock_for_rewriting(guild).await,
                Write::default(),
            );
            write.finish_erasing(guild);
            self.records.commit(write).await?;
            tracing::info!("all that was stored of server {guild} has been erased");
        }
        Ok(guilds)
    }

    /// Safe to repeat, and to take up again after a crash at any point.
    async fn forget_in(&self, guild: GuildId, user: UserId) -> Result<(), StoreError> {
        self.links.shut_out(user);
        self.tournaments.forget(guild, user).await?;
        let here = move |listing: &Listing| listing.guild == guild;
        let mut live = self.records.live_of(user).await?;
        live.retain(here);
        for listing in &live {
            self.unseat(listing, user).await?;
        }
        loop {
            let _guild = self.ledger.lock_for_rewriting(guild).await;
            let (past, mut write) = (
                self.records.past_of(user, BATCH, here).await?,
                Write::default(),
            );
            let last = past.len() < BATCH;
            self.ledger
                .forget_rival(guild, user, &past, &mut write)
                .await?;
            for listing in &past {
                self.anonymise(listing, user, &mut write).await?;
            }
            if last {
                for listing in &live {
                    match self.records.table(listing.table).await {
                        // It moved to its thread meanwhile. The request stays, and finds it there.
                        Ok(Some(table)) if table.is_live() && table.channel != listing.channel => {
                            return Ok(());
                        }
                        Ok(_) => {}
                        Err(ReadError::Unreadable) => {
                            self.records.redact(listing.table, user, &mut write).await?
                        }
                        Err(ReadError::Store(cause)) => return Err(cause),
                    }
                    write.unlist(user, listing);
                }
                write.finish_forgetting(guild, user);
            }
            self.records.commit(write).await?;
            if last {
                return Ok(());
            }
        }
    }

    /// The first step resigns. If the game goes on without them, a second takes their name out.
    async fn unseat(&self, listing: &Listing, user: UserId) -> Result<(), StoreError> {
        let (venue, id) = (
            Venue {
                guild: listing.guild,
                channel: listing.channel,
            },
            listing.table,
        );
        while self
            .live
            .get(venue, id)
            .await?
            .is_some_and(|table| table.named().contains(&user))
        {
            if let Err(Denied::Store(cause)) = self
                .live
                .apply(venue, id, &Actor::Host, Action::Forget(user))
                .await
            {
                return Err(cause);
            }
        }
        Ok(())
    }

    async fn anonymise(
        &self,
        listing: &Listing,
        user: UserId,
        write: &mut Write,
    ) -> Result<(), StoreError> {
        match self.records.table(listing.table).await {
            Ok(Some(table)) => {
                let table = Arc::new(table);
                let change = self.time.step(&table, &Actor::Host, Action::Forget(user));
                change
                    .into_iter()
                    .for_each(|change| write.table(Some(&table), &change.after));
            }
            Ok(None) => {}
            Err(ReadError::Unreadable) => self.records.redact(listing.table, user, write).await?,
            Err(ReadError::Store(cause)) => return Err(cause),
        }
        write.unlist(user, listing);
        Ok(())
    }
}
