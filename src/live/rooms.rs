//! The live tables, by channel.
//!
//! A room's lock admits one change at a time. It is held across the commit, and never across a call to Discord. To move
//! a table two are held, the lower channel's first. A room is *sure* when its tables are as the store has them, and *unsure* from the start of a commit until that is known
//! again. `index` is a leaf lock, which may be taken with a room's.

use std::{
    collections::{HashMap, HashSet},
    ops::{Deref, DerefMut},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::Venue;
use crate::table::{ChannelId, GuildId, Table, TableId};

#[derive(Default)]
pub struct Rooms {
    index: Mutex<Index>,
}

#[derive(Default)]
struct Index {
    rooms: HashMap<ChannelId, (GuildId, Arc<tokio::sync::Mutex<Room>>)>,
    unsure: HashSet<Venue>,
}

#[derive(Default)]
pub struct Room {
    tables: Vec<Arc<Table>>,
    /// Tables whose last commit may or may not have landed, so they must be read again.
    unsure: Vec<TableId>,
}

impl Room {
    pub fn tables(&self) -> &[Arc<Table>] {
        &self.tables
    }

    pub fn find(&self, wanted: impl Fn(&Table) -> bool) -> Option<&Arc<Table>> {
        self.tables.iter().find(|table| wanted(table))
    }

    pub fn get(&self, id: TableId) -> Option<&Arc<Table>> {
        self.find(|table| table.id == id)
    }

    pub fn doubt(&mut self, id: TableId) {
        self.unsure.push(id);
    }

    pub fn next_doubt(&self) -> Option<TableId> {
        self.unsure.last().copied()
    }

    pub fn drop_doubt(&mut self, id: TableId) {
        self.unsure.retain(|other| *other != id);
    }

    /// Lets go of a table that is in another room now.
    pub fn take(&mut self, id: TableId) -> Option<Arc<Table>> {
        self.drop_doubt(id);
        self.tables.extract_if(.., |table| table.id == id).next()
    }

    /// Makes `table` the one under its id, or lets it go if it is over. Gives the one that it replaces.
    pub fn put(&mut self, table: &Arc<Table>) -> Option<Arc<Table>> {
        self.drop_doubt(table.id);
        match (
            self.tables.iter().position(|old| old.id == table.id),
            table.is_live(),
        ) {
            (Some(index), true) => Some(std::mem::replace(&mut self.tables[index], table.clone())),
            (Some(index), false) => Some(self.tables.remove(index)),
            (None, live) => {
                self.tables.extend(live.then(|| table.clone()));
                None
            }
        }
    }
}

impl Rooms {
    pub async fn enter(&self, venue: Venue) -> RoomGuard<'_> {
        let empty = || (venue.guild, Arc::default());
        let room = self
            .index
            .lock()
            .rooms
            .entry(venue.channel)
            .or_insert_with(empty)
            .1
            .clone();
        RoomGuard {
            rooms: self,
            venue,
            room: room.lock_owned().await,
        }
    }

    pub fn venue_of(&self, channel: ChannelId) -> Option<Venue> {
        self.index
            .lock()
            .rooms
            .get(&channel)
            .map(|&(guild, _)| Venue { guild, channel })
    }

    pub fn venues(&self, only: Option<GuildId>) -> Vec<Venue> {
        self.index
            .lock()
            .rooms
            .iter()
            .map(|(&channel, &(guild, _))| Venue { guild, channel })
            .filter(|venue| only.is_none_or(|guild| guild == venue.guild))
            .collect()
    }

    /// The rooms that have been left unsure since the last call.
    pub fn take_unsure(&self) -> HashSet<Venue> {
        std::mem::take(&mut self.index.lock().unsure)
    }
}

/// A locked room, which leaves memory on release if it is empty and nobody waits for it.
pub struct RoomGuard<'a> {
    rooms: &'a Rooms,
    venue: Venue,
    room: OwnedMutexGuard<Room>,
}

impl Drop for RoomGuard<'_> {
    fn drop(&mut self) {
        if !self.room.unsure.is_empty() {
            self.rooms.index.lock().unsure.insert(self.venue);
        } else if self.room.tables.is_empty() {
            let mut index = self.rooms.index.lock();
            // One reference is the index's and one this guard's. Others are taken only under the index's lock.
            if Arc::strong_count(OwnedMutexGuard::mutex(&self.room)) == 2 {
                index.rooms.remove(&self.venue.channel);
            }
        }
    }
}

impl Deref for RoomGuard<'_> {
    type Target = Room;

    fn deref(&self) -> &Room {
        &self.room
    }
}

impl DerefMut for RoomGuard<'_> {
    fn deref_mut(&mut self) -> &mut Room {
        &mut self.room
    }
}
