//! The one way in which a table changes: step, store, and only then show.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Instant,
};

use super::{
    Host, now,
    rooms::{Live, Room, RoomGuard},
    screen::Answer,
};
use crate::{
    store::{
        StoreError,
        records::{Shown, Write},
    },
    table::{self, Action, Actor, ChannelId, Event, GuildId, Refusal, Standing, Table},
};

/// A step that has been taken but not stored.
pub struct Change {
    /// `None` for a new table.
    pub before: Option<Arc<Table>>,
    pub after: Table,
    pub events: Vec<Event>,
}

impl Change {
    pub fn opening(table: Table) -> Self {
        Self {
            before: None,
            after: table,
            events: Vec::new(),
        }
    }
}

impl Host {
    /// Locks a channel, with its tables as the store has them.
    pub(super) async fn room(
        self: &Arc<Self>,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<RoomGuard<'_>, StoreError> {
        let mut room = self.rooms.enter(guild, channel).await;
        while let Some(&id) = room.unsure.last() {
            let stored = self
                .records
                .table(id)
                .await
                .inspect_err(|_| self.schedule(&mut room))?;
            room.unsure.pop();
            let closed = || {
                room.get(id)
                    .map(|live| self.housekeep(&live.table, Action::Abandon).after)
            };
            if let Some(table) = stored.or_else(closed) {
                self.publish(&mut room, table, &[], None);
            }
            self.schedule(&mut room);
        }
        Ok(room)
    }

    /// Takes a step, after giving the mover back any time for which the bot was down.
    pub(super) fn step(
        &self,
        before: &Arc<Table>,
        actor: &Actor,
        action: Action,
    ) -> Result<Change, Refusal> {
        let (now, seed) = (now(), fastrand::u64(..));
        let credited = match self
            .uptime
            .downtime(before.guild, before.credited_until, now)
        {
            0 => None,
            downtime => {
                Some(table::step(before, &Actor::Host, Action::Credit(downtime), now, seed)?.0)
            }
        };
        let (after, events) = table::step(
            credited.as_ref().unwrap_or(before),
            actor,
            action,
            now,
            seed,
        )?;
        Ok(Change {
            before: Some(before.clone()),
            after,
            events,
        })
    }

    /// One of the host's own steps that are never refused.
    pub(super) fn housekeep(&self, before: &Arc<Table>, action: Action) -> Change {
        self.step(before, &Actor::Host, action)
            .expect("housekeeping is never refused")
    }

    /// Stores `changes` in one write, and then has them shown. `answer` goes to the first one's screen.
    pub(super) async fn commit(
        self: &Arc<Self>,
        room: &mut Room,
        mut changes: Vec<Change>,
        mut answer: Option<Answer>,
    ) -> Result<(), StoreError> {
        let stored = self.store_changes(room.guild, &mut changes).await;
        for Change { after, events, .. } in changes {
            match stored {
                Ok(()) => self.publish(room, after, &events, answer.take()),
                Err(_) => room.unsure.push(after.id),
            }
        }
        self.schedule(room);
        stored
    }

    async fn store_changes(
        &self,
        guild: GuildId,
        changes: &mut [Change],
    ) -> Result<(), StoreError> {
        let has_result = changes.iter().any(|change| change.after.counts());
        let _standings = if has_result {
            Some(self.guilds.lock(guild).await)
        } else {
            None
        };
        let mut write = Write::default();
        for Change { before, after, .. } in changes {
            if after.counts() {
                self.settle(after, &mut write).await?;
            }
            if before.is_none() {
                write.shown(&Shown::nothing(after));
            }
            write.table(before.as_deref(), after);
        }
        self.store(write).await
    }

    async fn settle(&self, table: &mut Table, write: &mut Write) -> Result<(), StoreError> {
        let (guild, kind) = (table.guild, table.game.kind());
        let mut standings = Vec::new();
        for seat in &table.seats {
            standings.push(match seat.user() {
                Some(user) => self.records.standing(guild, kind, user).await?,
                None => Standing::default(),
            });
        }
        table::settle(table, &mut standings);
        for (seat, standing) in table.seats.iter().zip(&standings) {
            if let Some(user) = seat.user() {
                write.standing(guild, kind, user, standing);
            }
        }
        Ok(())
    }

    /// Commits any write, keeping track of the store's health.
    pub(super) async fn store(&self, write: Write) -> Result<(), StoreError> {
        let started = Instant::now();
        let stored = self.records.commit(write).await;
        self.metrics
            .commit_seconds
            .observe(started.elapsed().as_secs_f64());
        let was_healthy = self.store_healthy.swap(stored.is_ok(), Ordering::Relaxed);
        match &stored {
            Ok(()) if was_healthy => {}
            Ok(()) => {
                tracing::info!("storage works again");
                self.pulse.notify_one();
            }
            Err(error) => {
                self.uptime.interrupt();
                self.metrics.store_errors.inc();
                if was_healthy {
                    tracing::error!(
                        "{error}; moves are refused and clocks are stopped until it recovers"
                    );
                }
            }
        }
        stored
    }

    /// Makes a stored table the live one, and has it shown.
    fn publish(
        self: &Arc<Self>,
        room: &mut Room,
        table: Table,
        events: &[Event],
        answer: Option<Answer>,
    ) {
        let table = Arc::new(table);
        let index = room
            .tables
            .iter()
            .position(|live| live.table.id == table.id)
            .unwrap_or_else(|| {
                self.metrics.games.inc();
                room.tables
                    .push(Live::new(table.clone(), Shown::nothing(&table)));
                room.tables.len() - 1
            });
        let live = &mut room.tables[index];
        if live.table.counter != table.counter {
            live.thinking = None;
        }
        live.table = table.clone();
        live.screen.advance(table.clone(), events, answer);
        self.deliver(&live.screen);
        if events.contains(&Event::Moved) {
            self.metrics.moves.inc();
        }
        if !table.is_live() {
            room.tables.remove(index);
            self.metrics.games.dec();
            self.metrics
                .finished
                .inc_by(table.outcome().is_some().into());
        }
    }

    /// Ends the games of a channel that can no longer be reached.
    pub(super) async fn vacate(self: &Arc<Self>, guild: GuildId, channel: ChannelId) {
        let ended = async {
            let mut room = self.room(guild, channel).await?;
            room.tables.iter().for_each(|live| live.screen.cut_off());
            let changes = room
                .tables
                .iter()
                .map(|live| self.housekeep(&live.table, Action::Abandon))
                .collect();
            self.commit(&mut room, changes, None).await
        };
        if let Err(error) = ended.await {
            tracing::warn!(
                "the games of channel {channel}, which is gone, are left to their clocks: {error}"
            );
        }
    }
}
