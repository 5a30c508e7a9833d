//! The channels and their threads. The threads are kept in a file, since the games in them outlast the messages.

use std::{fs, path::PathBuf};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tracing::warn;

use super::{CHANNEL, save};
use crate::table::ChannelId;

/// The second is there for `/setup` to choose.
pub const CHANNELS: [(ChannelId, &str); 2] = [(CHANNEL, "playground"), (ChannelId(3), "lounge")];
/// Past this the oldest is deleted. A round robin of 16 has 120.
const MOST_THREADS: usize = 500;

#[derive(Clone, Serialize, Deserialize)]
pub struct Channel {
    /// A thread has the id of the message that it is on.
    pub id: ChannelId,
    pub name: String,
    /// Only a thread has one.
    pub parent: Option<ChannelId>,
}

pub struct Channels {
    file: PathBuf,
    threads: Mutex<Vec<Channel>>,
}

impl Channels {
    /// A thread that has been lost is to kingme as one that was deleted.
    pub fn load(file: PathBuf) -> Self {
        let saved = fs::read(&file).unwrap_or_default();
        let threads = Mutex::new(serde_json::from_slice(&saved).unwrap_or_default());
        Self { file, threads }
    }

    /// The channels, and then the threads from the oldest.
    pub fn all(&self) -> Vec<Channel> {
        let channel = |(id, name): (_, &str)| Channel {
            id,
            name: name.to_owned(),
            parent: None,
        };
        [&CHANNELS.map(channel)[..], &self.threads.lock()].concat()
    }

    pub fn get(&self, id: ChannelId) -> Option<Channel> {
        self.all().into_iter().find(|channel| channel.id == id)
    }

    /// Does nothing for a thread that is there.
    pub fn add(&self, thread: Channel) {
        let mut threads = self.threads.lock();
        if threads.iter().any(|known| known.id == thread.id) {
            return;
        }
        threads.push(thread);
        if threads.len() > MOST_THREADS {
            threads.remove(0);
        }
        let json = serde_json::to_string(&*threads).expect("a channel has only string keys");
        if let Err(error) = save(&self.file, &json) {
            warn!("cannot write {}: {error}", self.file.display());
        }
    }
}
