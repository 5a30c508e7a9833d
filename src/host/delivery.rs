//! Sends what a screen has waiting: one message at a time for each table, and always of its newest state.

use std::{
    collections::HashMap,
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
    port::{Obstacle, Outgoing, Undelivered},
    responder::{Placed, Responder},
    screen::{Answer, Job, Ping, Screen, Way},
};
use crate::{
    store::{
        StoreError,
        records::{Id, Profile, Shown},
    },
    table::{Action, ChannelId, MessageId, PingKind, Table, TableId, UserId},
    view::{self, Focus, Look, notice},
};

/// How long the first response waits for the bot, so that one update usually shows both moves.
const WAIT_FOR_BOT: Duration = Duration::from_millis(150);
/// The least time between two edits of watched games, which keeps them all under 10 a second.
const WATCH_GAP: Duration = Duration::from_millis(120);
/// The pauses before a board is tried again after a passing fault that outlasted the adapter's own retries.
const RETRY_SECONDS: [u64; 6] = [2, 10, 30, 120, 600, 1800];

#[derive(Default)]
pub struct Deliveries {
    /// What has been shown and not yet stored; `None` once nothing more will be.
    pub unsaved: Mutex<HashMap<TableId, Option<Shown>>>,
    /// Asks for `unsaved` to be stored now, because it holds a new message's id.
    pub urgent: Notify,
    senders: AtomicUsize,
    last_watch_slot: Mutex<Option<Instant>>,
}

impl Deliveries {
    pub fn note(&self, id: TableId, shown: Option<Shown>) {
        self.unsaved.lock().insert(id, shown);
    }

    pub fn is_idle(&self) -> bool {
        self.senders.load(Ordering::Relaxed) == 0
    }

    async fn watch_slot(&self) {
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
            let mut saved = screen.state().shown.clone();
            while let Some(job) = screen.next_job() {
                if AssertUnwindSafe(host.perform(&screen, job))
                    .catch_unwind()
                    .await
                    .is_err()
                {
                    host.metrics.panics.inc();
                }
                let shown = screen.state().shown.clone();
                host.deliveries.note(shown.table, Some(shown.clone()));
                if (shown.message, shown.ping) != (saved.message, saved.ping) {
                    host.deliveries.urgent.notify_one();
                }
                saved = shown;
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
        let table = screen.table();
        let outcome = match job {
            Job::Answer(answer) => return self.answer(screen, *answer).await,
            Job::Tidy(ping) => return self.discard(screen, ping, None),
            Job::Ping(ping) => self.ping(screen, ping).await,
            Job::Refresh => {
                if table.watched {
                    self.deliveries.watch_slot().await;
                }
                let refreshed = self
                    .refresh(screen, &self.draw(screen, None, None).await)
                    .await;
                if !self.will_retry(screen, &refreshed) && refreshed.is_err() && table.watched {
                    let (host, table) = (self.clone(), table.clone());
                    tokio::spawn(async move { host.stop_watching(&table).await });
                }
                refreshed
            }
        };
        match outcome {
            Ok(()) => {}
            Err(Undelivered::Blocked(obstacle)) => screen.state().refused = Some(obstacle),
            Err(Undelivered::ChannelGone) => {
                screen.cut_off();
                let host = self.clone();
                tokio::spawn(async move { host.vacate(table.guild, table.channel).await });
            }
            Err(cause) => {
                tracing::debug!("a message of game {} was not delivered: {cause}", table.id)
            }
        }
    }

    async fn answer(self: &Arc<Self>, screen: &Arc<Screen>, mut answer: Answer) {
        let responder = answer.responder.clone();
        {
            let mut state = screen.state();
            state.obstacle = answer.place.obstacle;
            state.reachable = answer.place.obstacle != Some(Obstacle::NotInstalled);
            state.focus = answer.focus.unwrap_or(state.focus);
        }
        if let Some(confirmation) = answer.confirmation.take() {
            let _undelivered = responder
                .update(&self.painter.draw(confirmation).await)
                .await;
        }
        self.wait_for_bot(screen, responder.received + WAIT_FOR_BOT)
            .await;
        let drawn = self.draw(screen, answer.remark.take(), answer.ping).await;
        let placed = match answer.way {
            Way::Post => responder.send(&drawn.message, false).await,
            Way::Update(pressed) => match responder.update(&drawn.message).await {
                Ok(()) => Ok(Placed {
                    id: Some(pressed),
                    own: true,
                }),
                Err(Undelivered::MessageGone) => responder.send(&drawn.message, false).await,
                Err(cause) => Err(cause),
            },
            Way::InPlace => match self.refresh(screen, &drawn).await {
                Ok(()) => return,
                // The request's own token is the last way left to show everyone.
                Err(_) if !answer.place.forced_private => {
                    responder.send(&drawn.message, false).await
                }
                Err(cause) => Err(cause),
            },
        };
        match placed {
            Ok(Placed { id, own }) => {
                self.adopt(screen, &drawn, id, own.then(|| responder.clone()))
            }
            Err(cause) => tracing::debug!(
                "the answer for game {} was not delivered: {cause}",
                drawn.table.id
            ),
        }
        if let Some(aside) = answer.aside.take() {
            let _undelivered = responder.send(&self.painter.draw(aside).await, true).await;
        }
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

    async fn draw(&self, screen: &Screen, remark: Option<String>, ping: Option<UserId>) -> Drawn {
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
            self.discard(screen, old, old_handle);
        }
    }

    /// Deletes a message if it can, without holding anything up.
    fn discard(
        self: &Arc<Self>,
        screen: &Screen,
        message: MessageId,
        handle: Option<Arc<Responder>>,
    ) {
        let (chat, channel) = (self.chat.clone(), channel(screen));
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
                if self.deserves_new_message(screen, table) =>
            {
                (
                    self.chat.post(channel(screen)?, &drawn.message).await?,
                    None,
                )
            }
            Err(cause) => return Err(cause),
        };
        self.adopt(screen, drawn, Some(id), handle);
        Ok(())
    }

    fn deserves_new_message(&self, screen: &Screen, table: &Table) -> bool {
        // Deleting a watched game's message is how one stops it.
        let never_shown = screen.message().is_none() && table.is_live();
        never_shown || (!table.watched && (table.is_live() || table.outcome().is_some()))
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
            .edit(channel(screen)?, id, message)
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

    async fn ping(
        self: &Arc<Self>,
        screen: &Screen,
        Ping {
            user,
            kind,
            counter,
        }: Ping,
    ) -> Result<(), Undelivered> {
        let for_turn = kind != PingKind::Ended;
        if self.profile(user).await.no_pings || (for_turn && screen.state().turn_is_over(counter)) {
            return Ok(());
        }
        let message = self
            .painter
            .draw(notice::ping(&screen.table(), screen.message(), user, kind))
            .await;
        let id = self.chat.post(channel(screen)?, &message).await?;
        let earlier = for_turn
            .then(|| screen.state().shown.ping.replace((Id(id), counter)))
            .flatten();
        if let Some((Id(earlier), _)) = earlier {
            self.discard(screen, earlier, None);
        }
        Ok(())
    }
}

/// The screen's channel, if the bot may be able to speak there.
fn channel(screen: &Screen) -> Result<ChannelId, Undelivered> {
    let state = screen.state();
    state
        .reachable
        .then_some(state.table.channel)
        .ok_or(Undelivered::Blocked(Obstacle::NotInstalled))
}
