//! Changes to records, gathered for one atomic commit.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Listing, Shown, Span, keys,
    people::{ForgetRequest, ProfileRecord, StandingRecord},
    running::UptimeRecord,
    servers::{EraseRequest, Visit},
    table::TableRecord,
};
use crate::{
    rules::{Discipline, chinese::Board},
    store::{Batch, SCRUB, Shards},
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
        let (old, new) = (before.map(keys_of).unwrap_or_default(), keys_of(after));
        self.batch.extend(
            old.iter()
                .filter(|key| !new.contains(key))
                .map(|key| (key.clone(), None)),
        );
        let Some((main, lists)) = new.split_first() else {
            return;
        };
        self.batch.push(entry(
            main.clone(),
            TableRecord::FORMAT,
            &TableRecord::of(after),
        ));
        let moved = before.is_some_and(|before| before.channel != after.channel);
        for key in lists.iter().filter(|key| moved || !old.contains(key)) {
            self.put(key.clone(), &Listing::of(after));
        }
        self.boards
            .extend(after.game.board().filter(|_| before.is_none()).cloned());
    }

    pub fn standing(
        &mut self,
        guild: GuildId,
        discipline: Discipline,
        user: UserId,
        standing: &Standing,
    ) {
        self.put(
            keys::standing(guild, discipline, user),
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
        let record = UptimeRecord::of(shards, spans);
        self.batch
            .push(entry(keys::uptime(shards), UptimeRecord::FORMAT, &record));
    }

    /// Notes that a live table could not be played, so that its clock is not charged for that.
    pub fn pause(&mut self, id: TableId) {
        self.batch.push(pause(id));
    }

    pub fn unpause(&mut self, id: TableId) {
        self.batch.push((keys::paused(id), None));
    }

    /// Removes what belongs to the person, and asks the owner of each of `guilds` to do the rest.
    pub fn request_forgetting(&mut self, user: UserId, guilds: impl IntoIterator<Item = GuildId>) {
        self.batch.extend(
            [keys::profile(user), keys::solving(user), SCRUB.to_owned()].map(|key| (key, None)),
        );
        for guild in guilds {
            self.put(keys::forget(guild, user), &ForgetRequest { guild, user });
        }
    }

    /// Removes the person's standings in `guild`, and with them the request.
    pub fn finish_forgetting(&mut self, guild: GuildId, user: UserId) {
        self.batch.extend(
            Discipline::all().map(|discipline| (keys::standing(guild, discipline, user), None)),
        );
        self.batch
            .extend([(keys::forget(guild, user), None), (SCRUB.to_owned(), None)]);
    }

    pub fn visit(&mut self, visit: &Visit) {
        self.batch.push(entry(keys::visit(visit.guild), 2, visit));
    }

    /// Asks the server's owner to erase it.
    pub fn request_erasing(&mut self, guild: GuildId) {
        self.batch
            .push(entry(keys::erase(guild), 2, &EraseRequest { guild }));
    }

    /// Removes the last records of a server, and has what was deleted scrubbed from the files.
    pub fn finish_erasing(&mut self, guild: GuildId) {
        self.batch.extend(
            [keys::erase(guild), keys::visit(guild), SCRUB.to_owned()].map(|key| (key, None)),
        );
    }

    /// Puts a table in a person's list.
    pub fn list(&mut self, user: UserId, table: &Table) {
        let key = match table.is_live() {
            true => format!("{}{}", keys::live_of(user), table.id),
            false => keys::past_of(user) + &keys::newest_first(table.started, table.id),
        };
        self.put(key, &Listing::of(table));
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

    /// Puts a record of a kind that has not changed since format 1, which every release can therefore read.
    pub(super) fn put(&mut self, key: String, record: &impl Serialize) {
        self.batch.push(entry(key, 1, record));
    }
}

/// A record as it is stored: a JSON object that begins with its format.
pub(super) fn entry(key: String, format: u32, record: &impl Serialize) -> (String, Option<String>) {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: u32,
        #[serde(flatten)]
        record: T,
    }
    let json = serde_json::to_string(&Versioned { format, record });
    (key, Some(json.expect("records have only string keys")))
}

#[derive(Serialize, Deserialize)]
pub(super) struct Pause {
    pub table: TableId,
}

pub(super) fn pause(table: TableId) -> (String, Option<String>) {
    entry(keys::paused(table), 2, &Pause { table })
}

/// The keys that a table occupies: its own, then its entries in lists.
fn keys_of(table: &Table) -> Vec<String> {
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
