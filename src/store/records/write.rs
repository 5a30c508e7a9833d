//! Changes to records, gathered for one atomic commit.

use std::sync::Arc;

use serde::Serialize;

use super::{
    Id, Listing, Shown, Span, encode, keys,
    people::{ForgetRequest, ProfileRecord, StandingRecord},
    running::UptimeRecord,
    table::TableRecord,
};
use crate::{
    rules::{Game, GameKind, chinese::Board},
    store::{Batch, Shards},
    table::{GuildId, Profile, Standing, Table, TableId, UserId},
};

#[derive(Default)]
pub struct Write {
    pub(super) batch: Batch,
    /// The boards that the tables are played on, which are stored with them unless they are already.
    pub(super) boards: Vec<Arc<Board>>,
}

impl Write {
    pub fn is_empty(&self) -> bool {
        self.batch.is_empty()
    }

    /// Replaces `before` with `after`, in the lists of people and channels too. A closed table leaves no trace.
    pub fn table(&mut self, before: Option<&Table>, after: &Table) {
        let (old, new) = (before.map(homes).unwrap_or_default(), homes(after));
        self.batch.extend(
            old.iter()
                .filter(|key| !new.contains(key))
                .map(|key| (key.clone(), None)),
        );
        let Some((main, lists)) = new.split_first() else {
            return;
        };
        self.put(main.clone(), &TableRecord::of(after));
        for key in lists.iter().filter(|key| !old.contains(key)) {
            self.put(key.clone(), &Listing::of(after));
        }
        if let (None, Game::Chinese(game)) = (before, &after.game) {
            self.boards.push(game.board().clone());
        }
    }

    pub fn standing(&mut self, guild: GuildId, kind: GameKind, user: UserId, standing: &Standing) {
        self.put(
            keys::standing(guild, kind, user),
            &StandingRecord::of(user, standing),
        );
    }

    pub fn profile(&mut self, user: UserId, profile: &Profile) {
        self.put(keys::profile(user), &ProfileRecord::of(profile));
    }

    pub fn shown(&mut self, shown: &Shown) {
        self.put(keys::shown(shown.table), shown);
    }

    /// Nothing more will be shown of this table.
    pub fn done_showing(&mut self, id: TableId) {
        self.batch.push((keys::shown(id), None));
    }

    pub fn uptime(&mut self, shards: Shards, spans: &[Span]) {
        self.put(keys::uptime(shards), &UptimeRecord::of(shards, spans));
    }

    /// Removes what belongs to the person, and asks the owner of each of `guilds` to do the rest.
    pub fn request_forgetting(&mut self, user: UserId, guilds: impl IntoIterator<Item = GuildId>) {
        self.batch.push((keys::profile(user), None));
        for guild in guilds {
            self.put(
                keys::forget(guild, user),
                &ForgetRequest {
                    guild: Id(guild),
                    user: Id(user),
                },
            );
        }
    }

    /// Removes the person's standings in `guild`, and with them the request.
    pub fn finish_forgetting(&mut self, guild: GuildId, user: UserId) {
        self.batch
            .extend(GameKind::ALL.map(|kind| (keys::standing(guild, kind, user), None)));
        self.batch.push((keys::forget(guild, user), None));
    }

    /// Removes the entries in a person's lists for a game whose own record is gone.
    pub fn unlist(&mut self, user: UserId, listing: &Listing) {
        self.batch
            .push((format!("{}{}", keys::live_of(user), listing.table), None));
        self.batch.push((
            keys::past_of(user) + &keys::newest_first(listing.started, listing.table),
            None,
        ));
    }

    fn put(&mut self, key: String, record: &impl Serialize) {
        self.batch.push((key, Some(encode(record))));
    }
}

/// The keys that a table occupies: its own, then its entries in lists.
fn homes(table: &Table) -> Vec<String> {
    let people = table.named().into_iter();
    if table.is_live() {
        let lists = people.map(|user| format!("{}{}", keys::live_of(user), table.id));
        [keys::live(table.id)].into_iter().chain(lists).collect()
    } else if table.outcome().is_some() {
        let lists = people
            .map(keys::past_of)
            .chain([keys::past_in(table.channel)]);
        let end = keys::newest_first(table.started, table.id);
        [keys::finished(table.id)]
            .into_iter()
            .chain(lists.map(|list| list + &end))
            .collect()
    } else {
        Vec::new()
    }
}
