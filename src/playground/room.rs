//! The recent messages of every channel and thread, held in memory.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::watch;

use super::{Channels, seats::Seat};
use crate::{
    chat::port::{Outgoing, Undelivered},
    table::{ChannelId, MessageId, UserId},
};

/// In one channel or thread, and in all.
const MAX_MESSAGES: usize = 200;
const MAX_IN_ALL: usize = 2000;
const MAX_FILE_BYTES: usize = 64 << 20;

/// The command that a message answers.
#[derive(Clone, Debug, Serialize)]
pub struct Asked {
    pub seat: Seat,
    pub command: String,
}

#[derive(Clone)]
pub struct Posted {
    pub id: MessageId,
    pub channel: ChannelId,
    /// The room's revision when this message last changed.
    pub revision: u64,
    /// `None` until a deferred answer is filled in.
    pub content: Option<Arc<Outgoing>>,
    pub only_for: Option<Seat>,
    pub asked: Option<Asked>,
    /// As on Discord, only a new message pings. An edit can only end a ping.
    pub pinged: Vec<Seat>,
}

impl Posted {
    fn is_for(&self, seat: Seat) -> bool {
        self.only_for.is_none_or(|owner| owner == seat)
    }

    fn file_bytes(&self) -> usize {
        let file = self
            .content
            .as_ref()
            .and_then(|content| content.attachment.as_ref());
        file.map_or(0, |file| file.bytes.len())
    }
}

#[derive(Default)]
struct History {
    revision: u64,
    messages: BTreeMap<MessageId, Posted>,
}

impl History {
    /// Revisions are microseconds, and a message's id is its first revision, so no restart repeats one.
    fn advance(&mut self) -> u64 {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        self.revision = (self.revision + 1).max(now.as_micros() as u64);
        self.revision
    }

    /// Drops whatever changed longest ago, so that a board in play outlives the talk round it.
    fn trim(&mut self) {
        let bytes = |history: &Self| {
            history
                .messages
                .values()
                .map(Posted::file_bytes)
                .sum::<usize>()
        };
        while (self.messages.len() > MAX_IN_ALL || bytes(self) > MAX_FILE_BYTES)
            && let Some(stalest) = self.messages.values().min_by_key(|posted| posted.revision)
        {
            let id = stalest.id;
            self.messages.remove(&id);
        }
    }
}

/// The one server. Every change wakes the pages that wait for news. No two of its locks are held together.
pub struct Room {
    history: watch::Sender<History>,
    pub(super) channels: Channels,
    /// Who has the role.
    pub(super) champions: Mutex<BTreeSet<UserId>>,
}

impl Room {
    pub fn new(channels: Channels) -> Self {
        let room = Self {
            history: watch::Sender::default(),
            channels,
            champions: Mutex::default(),
        };
        room.touch();
        room
    }

    fn change<T>(&self, change: impl FnOnce(&mut BTreeMap<MessageId, Posted>, u64) -> T) -> T {
        let mut outcome = None;
        self.history.send_modify(|history| {
            let revision = history.advance();
            outcome = Some(change(&mut history.messages, revision));
            history.trim();
        });
        outcome.expect("send_modify runs its closure")
    }

    /// Wakes the pages for a change outside the messages.
    pub(super) fn touch(&self) {
        self.change(|_, _| ());
    }

    pub(super) fn add(
        &self,
        channel: ChannelId,
        content: Option<&Outgoing>,
        only_for: Option<Seat>,
        asked: Option<Asked>,
    ) -> MessageId {
        let pings = |seat: &Seat| content.is_some_and(|content| content.pings.contains(&seat.id()));
        self.change(|messages, revision| {
            let id = MessageId(revision);
            let posted = Posted {
                id,
                channel,
                revision,
                content: content.cloned().map(Arc::new),
                only_for,
                asked,
                pinged: Seat::all().filter(pings).collect(),
            };
            messages.insert(id, posted);
            let here = || messages.values().filter(|posted| posted.channel == channel);
            let stalest = here().min_by_key(|posted| posted.revision);
            if let Some(stalest) = stalest
                .map(|it| it.id)
                .filter(|_| here().count() > MAX_MESSAGES)
            {
                messages.remove(&stalest);
            }
            id
        })
    }

    pub(super) fn replace(&self, id: MessageId, content: &Outgoing) -> Result<(), Undelivered> {
        self.change(|messages, revision| {
            let posted = messages.get_mut(&id).ok_or(Undelivered::MessageGone)?;
            (posted.content, posted.revision) = (Some(Arc::new(content.clone())), revision);
            (posted.pinged).retain(|seat| content.pings.contains(&seat.id()));
            Ok(())
        })
    }

    pub(super) fn remove(&self, id: MessageId) -> Result<(), Undelivered> {
        self.change(|messages, _| {
            messages
                .remove(&id)
                .map(drop)
                .ok_or(Undelivered::MessageGone)
        })
    }

    pub(super) fn get(&self, id: MessageId, seat: Seat) -> Option<Posted> {
        let history = self.history.borrow();
        history
            .messages
            .get(&id)
            .filter(|posted| posted.is_for(seat))
            .cloned()
    }

    pub(super) async fn changed_since(&self, revision: u64) {
        // The sender is `self`, so the channel cannot close.
        let _ = self
            .history
            .subscribe()
            .wait_for(|history| history.revision != revision)
            .await;
    }

    /// The revision, and the messages that a seat can see, oldest first.
    pub(super) fn seen_by(&self, seat: Seat) -> (u64, Vec<Posted>) {
        let history = self.history.borrow();
        let visible = history
            .messages
            .values()
            .filter(|posted| posted.is_for(seat));
        (history.revision, visible.cloned().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playground::CHANNEL;

    fn empty() -> Room {
        Room::new(Channels::load(Default::default()))
    }

    #[test]
    fn a_private_message_is_for_its_seat_alone() {
        let (room, seats) = (empty(), Vec::from_iter(Seat::all()));
        let id = room.add(
            CHANNEL,
            Some(&Outgoing::new("a hint")),
            Some(seats[1]),
            None,
        );
        let sees = |seat| (room.seen_by(seat).1.len(), room.get(id, seat).is_some());
        assert_eq!([sees(seats[0]), sees(seats[1])], [(0, false), (1, true)]);
    }

    #[test]
    fn a_full_history_keeps_the_message_that_is_still_being_edited() {
        let (room, message) = (empty(), Outgoing::new("text"));
        let [board, talk] = [(); 2].map(|()| room.add(CHANNEL, Some(&message), None, None));
        for _ in 0..MAX_MESSAGES {
            room.replace(board, &message).unwrap();
            room.add(CHANNEL, Some(&message), None, None);
        }
        assert_eq!(room.replace(talk, &message), Err(Undelivered::MessageGone));
        assert_eq!(
            room.seen_by(Seat::all().next().unwrap()).1.len(),
            MAX_MESSAGES
        );
    }
}
