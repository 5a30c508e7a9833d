//! Gives a game a thread of its own, and shows its result on the message that the thread began from.
//!
//! A challenge or lobby becomes that message, and is played where it is if its thread cannot be made. A tournament's
//! game has no such message, and waits until it has a thread. Discord would make that one twice if it were asked twice,
//! so a game that was waiting when the last process died first looks for a thread that was made for it.
//!
//! Both locks are leaves.

use std::{collections::HashSet, sync::Arc};

use parking_lot::Mutex;
use quick_cache::sync::Cache;

use super::{
    STORE_RETRY, nonce,
    port::{Chat, EmptyThread, Outgoing, Undelivered},
    screen::Screen,
};
use crate::{
    live::{Denied, Live, Venue},
    table::{Action, Actor, ChannelId, GuildId, MessageId, Table, TableId},
    view::thread,
};

/// How many servers' empty threads are remembered, so that a whole round asks once.
const REMEMBERED: usize = 256;

pub struct Threads {
    live: Arc<Live>,
    chat: Arc<dyn Chat>,
    /// The games for which the last process may have made a thread.
    inherited: Mutex<HashSet<TableId>>,
    unclaimed: Cache<GuildId, Arc<Mutex<Vec<EmptyThread>>>>,
}

impl Threads {
    pub fn new(live: Arc<Live>, chat: Arc<dyn Chat>) -> Self {
        Self {
            live,
            chat,
            inherited: Mutex::default(),
            unclaimed: Cache::new(REMEMBERED),
        }
    }

    /// Takes note of a table as the last process left it.
    pub(super) fn inherit(&self, table: &Table) {
        let waiting = table.waits_for_own_thread();
        self.inherited.lock().extend(waiting.then_some(table.id));
    }

    pub(super) async fn open(&self, screen: &Screen) -> Result<(), Undelivered> {
        let table = screen.table();
        let language = table.terms.language;
        let (venue, name) = (Venue::of(&table), thread::name(language, &table));
        let on = match table.pairing {
            Some(_) => Ok(None),
            None => screen.message().map(Some).ok_or(Undelivered::MessageGone),
        };
        let made = async {
            let channel = screen.channel()?;
            match self.left_behind(&table, &name).await {
                Some(thread) => Ok(thread),
                None => self.chat.open_thread(channel, on?, &name).await,
            }
        };
        let made = made.await;
        if let (Err(cause), Some(pairing)) = (&made, &table.pairing) {
            if let (Undelivered::Blocked(_), false, Ok(channel)) =
                (cause, screen.is_retrying(), screen.channel())
            {
                let (plea, once) = (
                    Outgoing::new(thread::plea(language)),
                    nonce((pairing.tournament, pairing.round, "threads")),
                );
                let _undelivered = self.chat.post(channel, &plea, once).await;
            }
            return made.map(drop);
        }
        let settle = async || match &made {
            Ok(thread) => self.live.relocate(venue, table.id, *thread).await,
            Err(_) => (self
                .live
                .apply(venue, table.id, &Actor::Host, Action::StayInChannel)
                .await)
                .map(drop),
        };
        while let Err(Denied::Store(_)) = settle().await {
            tokio::time::sleep(STORE_RETRY).await;
        }
        Ok(())
    }

    /// The thread that the last process made for this game, if it died before it could store that.
    async fn left_behind(&self, table: &Table, name: &str) -> Option<ChannelId> {
        self.inherited.lock().take(&table.id)?;
        let listed = async {
            // Not knowing costs no more than a thread that stays empty.
            let threads = self.chat.empty_threads(table.guild).await;
            Ok::<_, Undelivered>(Arc::new(Mutex::new(threads.unwrap_or_default())))
        };
        let unclaimed = self.unclaimed.get_or_insert_async(&table.guild, listed);
        let its_own = |thread: &mut EmptyThread| {
            (thread.parent, thread.name.as_str()) == (table.channel, name)
                && thread.made >= table.started
        };
        let unclaimed = unclaimed.await.ok()?;
        let named_alike = || unclaimed.lock().extract_if(.., its_own).next();
        // Two pairs can have the same names.
        let mut candidates = std::iter::from_fn(named_alike).map(|thread| thread.id);
        candidates.find(|thread| self.live.venue_of(*thread).is_none())
    }

    /// Shows how a game ended on the message of its thread, which has the thread's id.
    pub(super) async fn show_result(&self, table: &Table) -> Result<(), Undelivered> {
        let parent = table.thread_under.ok_or(Undelivered::ChannelGone)?;
        let message = Outgoing::new(thread::signpost(table.terms.language, table));
        self.chat
            .edit(parent, MessageId(table.channel.0), &message)
            .await
    }
}
