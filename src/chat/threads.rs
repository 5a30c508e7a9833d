//! Gives a game a thread of its own, and shows its result on the message that the thread began from.
//!
//! A challenge or lobby becomes that message, and is played where it is if its thread cannot be made. A tournament's
//! game has no such message, and waits until it has a thread.

use std::sync::Arc;

use super::{
    STORE_RETRY, nonce,
    port::{Chat, Outgoing, Undelivered},
    screen::Screen,
};
use crate::{
    live::{Denied, Live, Venue},
    table::{Action, Actor, MessageId, Table},
    view::{Language, thread},
};

pub struct Threads {
    live: Arc<Live>,
    chat: Arc<dyn Chat>,
}

impl Threads {
    pub fn new(live: Arc<Live>, chat: Arc<dyn Chat>) -> Self {
        Self { live, chat }
    }

    pub(super) async fn open(&self, screen: &Screen) -> Result<(), Undelivered> {
        let (table, language) = (screen.table(), Language::default());
        let (venue, name) = (Venue::of(&table), thread::name(language, &table));
        let on = match table.pairing {
            Some(_) => Ok(None),
            None => screen.message().map(Some).ok_or(Undelivered::MessageGone),
        };
        let made = async { self.chat.open_thread(screen.channel()?, on?, &name).await }.await;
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

    /// Shows how a game ended on the message of its thread, which has the thread's id.
    pub(super) async fn show_result(&self, table: &Table) -> Result<(), Undelivered> {
        let parent = table.thread_under.ok_or(Undelivered::ChannelGone)?;
        let message = Outgoing::new(thread::signpost(Language::default(), table));
        self.chat
            .edit(parent, MessageId(table.channel.0), &message)
            .await
    }
}
