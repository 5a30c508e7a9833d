//! The live tables, by channel. A channel's lock admits one change at a time, and is never held across a send.

use std::{
    collections::HashMap,
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::screen::Screen;
use crate::{
    store::records::Shown,
    table::{ChannelId, GuildId, Table, TableId, UserId},
    view::Whereabouts,
};

type SharedRoom = Arc<tokio::sync::Mutex<Room>>;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<ChannelId, (GuildId, SharedRoom)>>);

pub struct Room {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub tables: Vec<Live>,
    /// Tables whose last commit failed. It may have landed all the same, so they must be read again.
    pub unsure: Vec<TableId>,
}

pub struct Live {
    pub table: Arc<Table>,
    pub screen: Arc<Screen>,
    /// The search for the position that stands.
    pub thinking: Option<Thinking>,
}

/// Stops its search when it is dropped.
pub struct Thinking(pub Arc<AtomicBool>);

impl Drop for Thinking {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Live {
    pub fn new(table: Arc<Table>, shown: Shown) -> Self {
        Self {
            screen: Screen::new(table.clone(), shown),
            table,
            thinking: None,
        }
    }

    pub fn whereabouts(&self) -> Whereabouts {
        let Table {
            id, guild, channel, ..
        } = *self.table;
        Whereabouts {
            table: id,
            guild,
            channel,
            message: self.screen.message(),
        }
    }
}

impl Room {
    pub fn find(&self, wanted: impl Fn(&Table) -> bool) -> Option<&Live> {
        self.tables.iter().find(|live| wanted(&live.table))
    }

    pub fn get(&self, id: TableId) -> Option<&Live> {
        self.find(|table| table.id == id)
    }

    /// The game in which `user` is still playing.
    pub fn seat_of(&self, user: UserId) -> Option<&Live> {
        self.find(|table| table.seat_of(user).is_some())
    }

    /// That, or else any table where they have or had a seat.
    pub fn table_of(&self, user: UserId) -> Option<&Live> {
        self.seat_of(user)
            .or_else(|| self.find(|table| table.people().contains(&user)))
    }
}

impl Rooms {
    pub async fn enter(&self, guild: GuildId, channel: ChannelId) -> RoomGuard<'_> {
        let empty = || {
            (
                guild,
                Arc::new(
                    Room {
                        guild,
                        channel,
                        tables: Vec::new(),
                        unsure: Vec::new(),
                    }
                    .into(),
                ),
            )
        };
        let shared: SharedRoom = self.0.lock().entry(channel).or_insert_with(empty).1.clone();
        RoomGuard {
            rooms: self,
            room: shared.lock_owned().await,
        }
    }

    pub fn guild_of(&self, channel: ChannelId) -> Option<GuildId> {
        self.0.lock().get(&channel).map(|(guild, _)| *guild)
    }

    pub fn places(&self) -> Vec<(GuildId, ChannelId)> {
        self.0
            .lock()
            .iter()
            .map(|(channel, (guild, _))| (*guild, *channel))
            .collect()
    }
}

/// A locked room, which leaves memory on release if it is empty and nobody waits for it.
pub struct RoomGuard<'a> {
    rooms: &'a Rooms,
    room: OwnedMutexGuard<Room>,
}

impl Drop for RoomGuard<'_> {
    fn drop(&mut self) {
        if self.room.tables.is_empty() && self.room.unsure.is_empty() {
            let mut rooms = self.rooms.0.lock();
            // One reference is the map's and one this guard's. Others are taken only under the map's lock.
            if Arc::strong_count(OwnedMutexGuard::mutex(&self.room)) == 2 {
                rooms.remove(&self.room.channel);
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
