//! Sends what a screen has waiting: one message at a time for each table, and always of its newest state.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use futures::FutureExt;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{
    Host,
    port::{Chat, Obstacle, Outgoing, Undelivered},
    responder::{Placed, Responder},
    screen::{Answer, Job, Screen, Way},
};
use crate::{
    store::{
        StoreError,
        records::{Id, Shown},
    },
    table::{Action, MessageId, Profile, Table, TableId, UserId},
    view::{self, Focus, Look, notice},
};

/// How long the first response waits for the bot, so that one update usually shows both moves.
const WAIT_FOR_BOT: Duration = Duration::from_millis(150);
/// The least time between two edits of watched games, which keeps them all under 10 a second.
const WATCH_GAP: Duration = Duration::from_millis(120);
/// The pauses before a board is tried again after a passing fault that outlasted the adapter's own retries.
pub const RETRY_SECONDS: [u64; 6] = [2, 10, 30, 120, 600, 1800];

#[derive(Default)]
pub struct Deliveries {
    /// What has been shown and not yet stored; `None` once nothing more will be.
    pub unsaved: Mutex<HashMap<TableId, Option<Shown>>>,
    /// Asks for `unsaved` to be stored now, because it holds a new message's id.
    pub urgent: Notify,
    pub senders: AtomicUsize,
    last_watch_slot: Mutex<Option<Instant>>,
}

impl Deliveries {
    pub fn note(&self, id: TableId, shown: Option<Shown>) {
        self.unsaved.lock().insert(id, shown);
    }

    /// Has the screen's state stored. A new message's id is `urgent`: losing it would leave the message behind.
    pub fn save(&self, screen: &Screen, urgent: bool) {
        let state = screen.state();
        self.note(state.table.id, Some(state.shown.clone()));
        if urgent {
            self.urgent.notify_one();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.senders.load(Ordering::Relaxed) == 0
    }

    /// Waits for a watched game's turn, which never comes ahead of a real game's message.
    async fn watch_slot(&self, chat: &dyn Chat) {
        loop {
            self.next_watch_slot().await;
            if !chat.is_congested() {
                return;
            }
        }
    }

    async fn next_watch_slot(&self) {
        let slot = {
            let mut last = self.last_watch_slot.lock();
            let free = last.map_or(Instant::now(), |last| Instant::now().max(last + WATCH_GAP));
            *last.insert(free)
        };
        tokio::time::sleep_until(slot.into()).await;
    }
}

/// A table's message, drawn.
struct Drawn {
    table: Arc<Table>,
    message: Outgoing,
}

impl Host {
    /// Has whatever the screen holds sent, in the background.
    pub(super) fn deliver(self: &Arc<Self>, screen: &Arc<Screen>) {
        if !screen.begin_sending() {
            return;
        }
        let (host, screen) = (self.clone(), screen.clone());
        host.deliveries.senders.fetch_add(1, Ordering::Relaxed);
        tokio::spawn(async move {
            while let Some(job) = screen.next_job() {
                let before = screen.message();
                if AssertUnwindSafe(host.perform(&screen, job))
                    .catch_unwind()
                    .await
                    .is_err()
                {
                    host.metrics.panics.inc();
                }
                host.deliveries.save(&screen, screen.message() != before);
            }
            let state = screen.state();
            if !state.table.is_live() && state.failures == 0 {
                host.deliveries.note(state.table.id, None);
            } else if state.table.watched {
                host.attend(state.table.channel);
            }
            host.deliveries.senders.fetch_sub(1, Ordering::Relaxed);
        });
    }

    async fn perform(self: &Arc<Self>, screen: &Arc<Screen>, job: Job) {
        match job {
            Job::Answer(answer) => self.answer(screen, *answer).await,
            Job::Tidy(ping) => self.discard(screen, ping, None),
            Job::Ping(ping) => self.ping(screen, ping),
            Job::Refresh => self.catch_up(screen).await,
        }
    }

    /// Brings the message up to date when there is no request to answer with it.
    async fn catch_up(self: &Arc<Self>, screen: &Arc<Screen>) {
        let (changed, table) = (screen.changed.notified(), screen.table());
        if table.watched && table.is_live() {
            tokio::select! {
                () = self.deliveries.watch_slot(&*self.chat) => {}
                // Somebody has asked for something, and comes first.
                () = changed => return screen.state().attempted = 0,
            }
        }
        let refreshed = self
            .refresh(screen, &self.draw(screen, None, None).await)
            .await;
        let lasting = !self.will_retry(screen, &refreshed);
        if let Err(cause) = refreshed {
            self.note_undelivered(screen, &cause);
            if lasting && table.watched {
                let host = self.clone();
                tokio::spawn(async move {
                    // Nothing else would end it, since its bots wait for its screen.
                    while host.stop_watching(&table).await.is_err() {
                        tokio::time::sleep(Duration::from_secs(RETRY_SECONDS[0])).await;
                    }
                });
            }
        }
    }

    pub(super) fn note_undelivered(self: &Arc<Self>, screen: &Screen, cause: &Undelivered) {
        let (host, table) = (self.clone(), screen.table());
        match cause {
            Undelivered::Blocked(obstacle) => screen.state().refused = Some(*obstacle),
            Undelivered::ChannelGone => {
                screen.cut_off();
                tokio::spawn(async move { host.vacate(table.guild, table.channel).await });
            }
            Undelivered::Rejected(_) => {
                tracing::warn!("a message of game {} was rejected: {cause}", table.id)
            }
            _ => tracing::debug!("a message of game {} was not delivered: {cause}", table.id),
        }
    }

    async fn answer(self: &Arc<Self>, screen: &Arc<Screen>, mut answer: Answer) {
        let responder = answer.responder.clone();
        let Some(way) = screen.take_up(&answer) else {
            return responder.acknowledge().await;
        };
        if let Some(confirmation) = answer.confirmation.take() {
            let _undelivered = responder
                .update(&self.painter.draw(confirmation).await)
                .await;
        }
        self.wait_for_bot(screen, responder.received + WAIT_FOR_BOT)
            .await;
        let drawn = self.draw(screen, answer.remark.take(), answer.ping).await;
        let shown = self.place(screen, &drawn, &answer, way).await;
        if let Err(cause) = &shown {
            tracing::debug!(
                "the answer for game {} was not delivered: {cause}",
                drawn.table.id
            );
        }
        if way == Way::InPlace && answer.place.forced_private {
            answer.aside = Some(notice::done_elsewhere(Default::default(), shown.is_ok()));
        }
        if let Some(aside) = answer.aside.take() {
            let _undelivered = responder.send(&self.painter.draw(aside).await, true).await;
        }
    }

    async fn place(
        self: &Arc<Self>,
        screen: &Screen,
        drawn: &Drawn,
        answer: &Answer,
        way: Way,
    ) -> Result<(), Undelivered> {
        let responder = &answer.responder;
        let Placed { id, own } = match way {
            Way::Post => responder.send(&drawn.message, false).await?,
            Way::Update(pressed) => match responder.update(&drawn.message).await {
                Err(Undelivered::MessageGone) => responder.send(&drawn.message, false).await?,
                updated => updated.map(|()| Placed {
                    id: Some(pressed),
                    own: true,
                })?,
            },
            Way::InPlace => match self.refresh(screen, drawn).await {
                // The request's own token is the last way left to show everyone.
                Err(_) if !answer.place.forced_private => {
                    responder.send(&drawn.message, false).await?
                }
                refreshed => return refreshed,
            },
        };
        self.adopt(screen, drawn, id, own.then(|| responder.clone()));
        Ok(())
    }

    async fn wait_for_bot(&self, screen: &Screen, until: Instant) {
        // Under load the bot would not be in time, and everybody's wait would only add up.
        while self.pools.moves.backlog() == 0 {
            let changed = screen.changed.notified();
            let table = screen.table();
            if !table.bot_to_move()
                || table.watched
                || tokio::time::timeout_at(until.into(), changed)
                    .await
                    .is_err()
            {
                break;
            }
        }
    }

    async fn draw(
        &self,
        screen: &Screen,
        remark: Option<crate::view::Remark>,
        ping: Option<UserId>,
    ) -> Drawn {
        let table = screen.table();
        let profile = match view::viewer(&table) {
            Some(user) => self.profile(user).await,
            None => Profile::default(),
        };
        let look = {
            let state = screen.state();
            let focus = if state.focus.0 == table.counter {
                state.focus.1
            } else {
                Focus::default()
            };
            Look {
                language: Default::default(),
                profile,
                focus,
                remark,
                obstacle: state.obstacle.or(state.refused),
            }
        };
        let mut message = view::table_message(&table, &look);
        message.pings.extend(ping);
        Drawn {
            message: self.painter.draw(message).await,
            table,
        }
    }

    /// Notes that the table's message is now `id`, showing `drawn`, and deletes the one that it replaces.
    fn adopt(
        self: &Arc<Self>,
        screen: &Screen,
        drawn: &Drawn,
        id: Option<MessageId>,
        handle: Option<Arc<Responder>>,
    ) {
        let mut state = screen.state();
        let old_handle = std::mem::replace(&mut state.handle, handle);
        let old = std::mem::replace(&mut state.shown.message, id.map(Id));
        (state.shown.revision, state.failures, state.refused) = (drawn.table.revision, 0, None);
        drop(state);
        if let Some(Id(old)) = old.filter(|old| Some(old.0) != id) {
            screen.state().discarded(old);
            self.discard(screen, old, old_handle);
        }
    }

    /// Deletes a message if it can, without holding anything up.
    pub(super) fn discard(
        self: &Arc<Self>,
        screen: &Screen,
        message: MessageId,
        handle: Option<Arc<Responder>>,
    ) {
        let (chat, channel) = (self.chat.clone(), screen.channel());
        tokio::spawn(async move {
            let by_token = match handle.filter(|handle| handle.is_usable()) {
                Some(handle) => handle.reply.delete().await,
                None => Err(Undelivered::Expired),
            };
            if let (Err(Undelivered::Expired), Ok(channel)) = (by_token, channel) {
                let _left_behind = chat.delete(channel, message).await;
            }
        });
    }

    /// Edits the table's message, or posts it anew if it has been deleted or its thread has closed.
    async fn refresh(self: &Arc<Self>, screen: &Screen, drawn: &Drawn) -> Result<(), Undelivered> {
        let table = &drawn.table;
        let (id, handle) = match self.edit(screen, &drawn.message).await {
            Ok(id) => (id, screen.state().handle.clone()),
            Err(Undelivered::MessageGone | Undelivered::Blocked(Obstacle::ThreadClosed))
                if deserves_new_message(screen, table) =>
            {
                (self.post(screen, drawn).await?, None)
            }
            Err(cause) => return Err(cause),
        };
        self.adopt(screen, drawn, Some(id), handle);
        Ok(())
    }

    async fn post(&self, screen: &Screen, drawn: &Drawn) -> Result<MessageId, Undelivered> {
        let channel = screen.channel()?;
        let id = self
            .chat
            .post(
                channel,
                &drawn.message,
                nonce((drawn.table.id, screen.message())),
            )
            .await?;
        if screen.state().failures > 0 {
            // An earlier attempt may have got through unannounced, and this would then be its message.
            self.chat.edit(channel, id, &drawn.message).await?;
        }
        Ok(id)
    }

    async fn edit(&self, screen: &Screen, message: &Outgoing) -> Result<MessageId, Undelivered> {
        let handle = screen
            .state()
            .handle
            .clone()
            .filter(|handle| handle.is_usable());
        if let Some(handle) = handle {
            match handle.reply.edit(message).await {
                Err(Undelivered::Expired) => screen.state().handle = None,
                edited => return edited,
            }
        }
        let id = screen.message().ok_or(Undelivered::MessageGone)?;
        self.chat
            .edit(screen.channel()?, id, message)
            .await
            .map(|()| id)
    }

    /// Arranges another refresh if this one met a fault that may pass.
    fn will_retry(
        self: &Arc<Self>,
        screen: &Arc<Screen>,
        refreshed: &Result<(), Undelivered>,
    ) -> bool {
        let mut state = screen.state();
        let pause = RETRY_SECONDS
            .get(state.failures as usize)
            .filter(|_| matches!(refreshed, Err(Undelivered::Failed(_))));
        state.failures = pause.map_or(0, |_| state.failures + 1);
        let Some(&seconds) = pause else { return false };
        let (host, screen) = (self.clone(), screen.clone());
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_secs(seconds)).await;
            screen.state().attempted = 0;
            host.deliver(&screen);
        });
        true
    }

    async fn stop_watching(self: &Arc<Self>, table: &Table) -> Result<(), StoreError> {
        let mut room = self.room(table.guild, table.channel).await?;
        let Some(live) = room.get(table.id) else {
            return Ok(());
        };
        live.screen.cut_off();
        let change = self.housekeep(&live.table, Action::Abandon);
        self.commit(&mut room, vec![change], None).await
    }
}

fn deserves_new_message(screen: &Screen, table: &Table) -> bool {
    // Deleting a watched game's message is how one stops it.
    let never_shown = screen.message().is_none() && table.is_live();
    never_shown || (!table.watched && (table.is_live() || table.outcome().is_some()))
}

/// The same for every attempt at the post that `purpose` names.
pub fn nonce(purpose: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(purpose)
}
