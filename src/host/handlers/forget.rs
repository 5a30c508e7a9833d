//! `/forget-me`. A person's games span servers, so it is stored as a request that each server's owner carries out.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    host::{
        Host,
        call::{Call, Handled},
    },
    store::{
        StoreError,
        records::{Listing, Write},
    },
    table::{Action, GuildId, UserId},
    view::club,
};

/// How many finished games are rewritten in one commit.
const BATCH: usize = 100;

impl Host {
    pub(in crate::host) async fn forget(self: &Arc<Self>, call: &Call) -> Handled {
        let user = call.who.id;
        let mut listings = self.records.live_of(user).await?;
        listings.extend(self.records.past_of(user, usize::MAX, |_| true).await?);
        let guilds: BTreeSet<GuildId> = listings.iter().map(|listing| listing.guild.0).collect();
        let mut write = Write::default();
        write.request_forgetting(user, guilds.iter().copied());
        self.records.purge_aside(user, &mut write).await?;
        self.store(write).await?;
        self.profiles.forget(user);
        for guild in guilds.into_iter().filter(|guild| self.shards.owns(*guild)) {
            self.forget_in(guild, user).await?;
        }
        self.turn_page(call, club::forgotten(Default::default()))
            .await
    }

    /// Safe to repeat, and to take up again after a crash at any point.
    pub(in crate::host) async fn forget_in(
        self: &Arc<Self>,
        guild: GuildId,
        user: UserId,
    ) -> Result<(), StoreError> {
        let here = |listing: &Listing| listing.guild.0 == guild;
        let live: Vec<Listing> = self
            .records
            .live_of(user)
            .await?
            .into_iter()
            .filter(here)
            .collect();
        for listing in &live {
            let mut room = self.room(guild, listing.channel.0).await?;
            // The first step resigns. If the game goes on without them, a second takes their name out.
            while let Some(live) = room
                .get(listing.table)
                .filter(|live| live.table.named().contains(&user))
            {
                let change = self.housekeep(&live.table, Action::Forget(user));
                self.commit(&mut room, vec![change], None).await?;
            }
        }
        loop {
            let _rewriting = self.guilds.lock(guild).await;
            let (past, mut write) = (
                self.records.past_of(user, BATCH, here).await?,
                Write::default(),
            );
            for listing in &past {
                if let Some(table) = self.records.table(listing.table).await?.map(Arc::new) {
                    write.table(
                        Some(&table),
                        &self.housekeep(&table, Action::Forget(user)).after,
                    );
                }
                write.unlist(user, listing);
                self.memory.reviews.forget(listing.table);
            }
            if past.len() < BATCH {
                live.iter().for_each(|listing| write.unlist(user, listing));
                write.finish_forgetting(guild, user);
                return self.store(write).await;
            }
            self.store(write).await?;
        }
    }
}
