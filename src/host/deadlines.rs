//! Doing what is due: bots' moves, pings, timeouts and lapses. It is all derived from the tables after each commit.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{
    Host, now,
    pool::Task,
    rooms::{Live, Room, Thinking},
};
use crate::{
    engine::Options,
    rules::Move,
    store::StoreError,
    table::{Action, Actor, ChannelId, Due, Millis, SECOND, Table},
};

/// How soon to look again at what cannot be done yet.
const RETRY: Millis = SECOND;
/// The wall clock may jump, so no sleep is longer than this.
const LONGEST_SLEEP: Millis = 30 * SECOND;

/// The next moment at which each channel needs looking at.
#[derive(Default)]
pub struct Deadlines {
    agenda: Mutex<Agenda>,
    earlier: Notify,
}

#[derive(Default)]
struct Agenda {
    in_order: BTreeSet<(Millis, ChannelId)>,
    by_channel: HashMap<ChannelId, Millis>,
}

impl Deadlines {
    fn set(&self, channel: ChannelId, at: Option<Millis>) {
        let mut agenda = self.agenda.lock();
        if let Some(old) = agenda.by_channel.remove(&channel) {
            agenda.in_order.remove(&(old, channel));
        }
        if let Some(at) = at {
            agenda.by_channel.insert(channel, at);
            agenda.in_order.insert((at, channel));
            if agenda.in_order.first() == Some(&(at, channel)) {
                self.earlier.notify_one();
            }
        }
    }

    /// A channel that is due, or else how long until one is.
    fn take_due(&self, now: Millis) -> Result<ChannelId, Millis> {
        let mut agenda = self.agenda.lock();
        let &(at, channel) = agenda.in_order.first().ok_or(LONGEST_SLEEP)?;
        if at > now {
            return Err(LONGEST_SLEEP.min(at - now));
        }
        agenda.in_order.pop_first();
        agenda.by_channel.remove(&channel);
        Ok(channel)
    }
}

impl Host {
    pub(super) async fn keep_deadlines(self: Arc<Self>) {
        loop {
            match self.deadlines.take_due(now()) {
                Ok(channel) => self.attend(channel),
                Err(wait) => drop(
                    tokio::time::timeout(
                        Duration::from_millis(wait),
                        self.deadlines.earlier.notified(),
                    )
                    .await,
                ),
            }
        }
    }

    /// Does, in the background, whatever is due in a channel.
    pub(super) fn attend(self: &Arc<Self>, channel: ChannelId) {
        let host = self.clone();
        // A failed commit schedules the next attempt itself.
        tokio::spawn(async move { host.tick(channel).await });
    }

    async fn tick(self: &Arc<Self>, channel: ChannelId) -> Result<(), StoreError> {
        let Some(guild) = self.rooms.guild_of(channel) else {
            return Ok(());
        };
        let mut room = self.room(guild, channel).await?;
        let now = now();
        let is_due = |table: &Table| {
            table
                .due()
                .is_some_and(|(at, due)| at <= now && due != Due::BotMove)
        };
        match room.find(is_due).filter(|_| self.uptime.is_up(now)) {
            // One table at a time: the commit schedules the next.
            Some(live) => {
                let change = self.housekeep(&live.table, Action::Tick);
                self.commit(&mut room, vec![change], None).await?;
            }
            None => self.schedule(&mut room),
        }
        Ok(())
    }

    /// Starts the bots that are to move, and notes when the room next needs looking at.
    pub(super) fn schedule(self: &Arc<Self>, room: &mut Room) {
        let now = now();
        if !room.unsure.is_empty() {
            return self.deadlines.set(room.channel, Some(now + RETRY));
        }
        let next = room
            .tables
            .iter_mut()
            .filter_map(|live| match live.table.due()? {
                (at, _) if at > now => Some(at),
                (_, Due::BotMove) => self.start_bot(live, now),
                _ if self.uptime.is_up(now) => Some(now),
                _ => Some(now + RETRY),
            });
        self.deadlines.set(room.channel, next.min());
    }

    /// If the bot must wait, says when to try again.
    fn start_bot(self: &Arc<Self>, live: &mut Live, now: Millis) -> Option<Millis> {
        let table = live.table.clone();
        // A watched game goes on when its screen has caught up, which calls `attend`.
        if live.thinking.is_some()
            || self.limits.is_closed()
            || (table.watched && live.screen.is_behind())
        {
            return None;
        }
        if !self.store_is_healthy() || (table.watched && !self.pools.moves.has_idle_thread()) {
            return Some(now + RETRY);
        }
        let task = Task {
            yields: table.watched,
            ..Task::lasting(table.terms.level.time())
        };
        live.thinking = Some(Thinking(task.stop.clone()));
        self.pools.prepare_for(&table.game);
        let searched = table.clone();
        let thought = self.pools.moves.run(task, move |bots, limits| {
            let options = Options {
                level: searched.terms.level,
                limits,
                seed: fastrand::u64(..),
                book: true,
            };
            bots.think(&searched.game, &options)
        });
        let host = self.clone();
        tokio::spawn(async move {
            host.play_for_bot(&table, thought.await.flatten().map(|thought| thought.best))
                .await
        });
        None
    }

    async fn play_for_bot(self: &Arc<Self>, searched: &Table, found: Option<Move>) {
        let chosen = found.or_else(|| {
            self.metrics.panics.inc();
            tracing::error!(
                "the bot found no move in game {}, and plays the first legal one",
                searched.id
            );
            searched.game.legal_moves().first().copied()
        });
        let mut room = self.rooms.enter(searched.guild, searched.channel).await;
        let sure = room.unsure.is_empty();
        let same = |live: &&mut Live| {
            live.table.id == searched.id && live.table.counter == searched.counter
        };
        let Some((live, chosen)) = room.tables.iter_mut().find(same).zip(chosen) else {
            return;
        };
        live.thinking = None;
        match self.step(
            &live.table,
            &Actor::Host,
            Action::BotMove {
                chosen,
                guard: searched.guard(),
            },
        ) {
            Ok(change) if sure => drop(self.commit(&mut room, vec![change], None).await),
            Ok(_) => self.schedule(&mut room),
            Err(refusal) => {
                tracing::error!(
                    "the bot's move in game {} was refused: {refusal:?}",
                    searched.id
                );
                self.deadlines.set(room.channel, Some(now() + RETRY));
            }
        }
    }
}
