//! The one way in which a table changes: step, store, and only then publish.
//!
//! All of that happens under the lock of the table's room. `subscribers` is a leaf lock, released before any is called.

use std::{
    cmp::Ordering,
    sync::{Arc, Weak},
    time::Duration,
};

use parking_lot::Mutex;
use prometheus_client::{metrics::counter::Counter, registry::Registry};

use super::{
    Applied, Change, Denied, Ledger, Subscriber, Thinkers, Timekeeper, Venue,
    census::Census,
    rooms::{Room, RoomGuard, Rooms},
    seating::{self, Displaced},
    startup,
};
use crate::{
    engine::DrawAnswer,
    store::{
        Shards, StoreError,
        records::{ReadError, Records},
    },
    table::{Action, Actor, ChannelId, Event, GuildId, Proposal, Refusal, Table, TableId},
};

/// How often a room whose commit failed is read again, if nobody enters it.
const DOUBT_POLL: Duration = Duration::from_secs(1);

pub struct Live {
    records: Arc<Records>,
    time: Arc<Timekeeper>,
    ledger: Arc<Ledger>,
    thinkers: Arc<Thinkers>,
    rooms: Rooms,
    census: Census,
    subscribers: Mutex<Vec<Weak<dyn Subscriber>>>,
    moves: Counter,
    finished: Counter,
}

impl Live {
    /// Loads the live tables of `shards`. No limit applies to them.
    pub async fn load(
        records: Arc<Records>,
        time: Arc<Timekeeper>,
        ledger: Arc<Ledger>,
        thinkers: Arc<Thinkers>,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        let tables = startup::load(&records, &time, shards).await?;
        let live = Self {
            records,
            time,
            ledger,
            thinkers,
            rooms: Rooms::default(),
            census: Census::default(),
            subscribers: Mutex::default(),
            moves: Counter::default(),
            finished: Counter::default(),
        };
        for table in tables {
            live.publish(&mut *live.rooms.enter(Venue::of(&table)).await, table);
        }
        Ok(live)
    }

    /// Hands `subscriber` every live table, and from then on each new one for as long as it exists.
    pub async fn subscribe(&self, subscriber: Arc<dyn Subscriber>) {
        self.subscribers.lock().push(Arc::downgrade(&subscriber));
        for venue in self.venues() {
            let room = self.rooms.enter(venue).await;
            room.tables()
                .iter()
                .for_each(|table| subscriber.clone().publish(table));
        }
    }

    /// The channels that have a live table.
    pub fn venues(&self) -> Vec<Venue> {
        self.rooms.venues(None)
    }

    pub fn venues_in(&self, guild: GuildId) -> Vec<Venue> {
        self.rooms.venues(Some(guild))
    }

    pub fn venue_of(&self, channel: ChannelId) -> Option<Venue> {
        self.rooms.venue_of(channel)
    }

    pub async fn tables_in(&self, venue: Venue) -> Result<Vec<Arc<Table>>, StoreError> {
        Ok(self.room(venue).await?.tables().to_vec())
    }

    pub async fn get(&self, venue: Venue, id: TableId) -> Result<Option<Arc<Table>>, StoreError> {
        Ok(self.room(venue).await?.get(id).cloned())
    }

    /// Opens a table under `id`, unless that is live already. The limits on seats and tables bind people, not the host.
    pub async fn open(
        &self,
        actor: &Actor,
        id: TableId,
        proposal: Proposal,
    ) -> Result<Arc<Table>, Denied> {
        let mut room = self
            .room(Venue {
                guild: proposal.guild,
                channel: proposal.channel,
            })
            .await?;
        if let Some(opened) = room.get(id) {
            return Ok(opened.clone());
        }
        let (displaced, _place) = match actor {
            Actor::Host => (Vec::new(), None),
            Actor::Person { person, .. } => (
                seating::make_room(&room, &proposal, &self.time)?,
                Some(self.census.reserve(person.id, true)?),
            ),
        };
        let after = Table {
            id,
            ..self.time.open(proposal)
        };
        self.commit(
            &mut room,
            Change {
                before: None,
                after,
                events: Vec::new(),
            },
            displaced,
        )
        .await
    }

    /// Takes an action, and returns once it is stored and published.
    pub async fn apply(
        &self,
        venue: Venue,
        id: TableId,
        actor: &Actor,
        mut action: Action,
    ) -> Result<Applied, Denied> {
        // The bots' answer to a draw offer, and the table's counter in the position that they judged.
        let mut judged: Option<(DrawAnswer, u32)> = None;
        loop {
            let mut room = self.room(venue).await?;
            let before = room.get(id).ok_or_else(|| missing(&action))?.clone();
            if let Action::Draw { bots_agree } | Action::TapDraw { bots_agree } = &mut action {
                judged.take_if(|(answer, counter)| answer.accepts() && *counter != before.counter);
                *bots_agree = judged.map(|(answer, _)| answer.accepts());
            }
            let change = self.time.step(&before, actor, action.clone())?;
            if let [Event::AskBots(seats)] = &change.events[..] {
                drop(room);
                let answer = self
                    .thinkers
                    .judge_draw(before.clone(), seats.clone())
                    .await;
                judged = Some((answer.ok_or(Denied::Fault)?, before.counter));
                continue;
            }
            let (displaced, _place) = match (actor, &action) {
                (Actor::Person { person, .. }, Action::Accept | Action::Join) => (
                    seating::free(&room, person.id, Some(id))?,
                    Some(self.census.reserve(person.id, false)?),
                ),
                _ => (Vec::new(), None),
            };
            let after = self.commit(&mut room, change, displaced).await?;
            return Ok(Applied {
                before,
                after,
                judged: judged.map(|(answer, _)| answer),
            });
        }
    }

    /// Takes a table to another channel of its server: to its thread, or back if that is gone.
    pub async fn relocate(
        &self,
        from: Venue,
        id: TableId,
        channel: ChannelId,
    ) -> Result<(), Denied> {
        let to = Venue { channel, ..from };
        let (mut old, mut new) = match from.channel.cmp(&channel) {
            Ordering::Equal => return Ok(()),
            Ordering::Less => (self.room(from).await?, self.room(to).await?),
            Ordering::Greater => {
                let new = self.room(to).await?;
                (self.room(from).await?, new)
            }
        };
        let before = old.get(id).ok_or(Refusal::GameOver)?;
        let change = self
            .time
            .step(before, &Actor::Host, Action::Relocate(channel))?;
        old.doubt(id);
        self.commit(&mut new, change, Vec::new()).await?;
        self.census.replace(old.take(id).as_deref(), None);
        Ok(())
    }

    /// Ends every table of a channel without a result.
    pub async fn abandon_all(&self, venue: Venue) -> Result<(), StoreError> {
        for table in self.tables_in(venue).await? {
            if let Err(Denied::Store(cause)) = self
                .apply(venue, table.id, &Actor::Host, Action::Abandon)
                .await
            {
                return Err(cause);
            }
        }
        Ok(())
    }

    /// Waits a moment, and then reads again the rooms whose commits have failed.
    pub async fn clear_doubts(self: Arc<Self>) -> Result<(), StoreError> {
        tokio::time::sleep(DOUBT_POLL).await;
        let mut outcome = Ok(());
        for venue in self.rooms.take_unsure() {
            outcome = outcome.and(self.room(venue).await.map(drop));
        }
        outcome
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        self.census.register_metrics(registry);
        registry.register(
            "games_finished",
            "Games that have ended",
            self.finished.clone(),
        );
        registry.register(
            "moves",
            "Moves played by people and bots",
            self.moves.clone(),
        );
    }

    /// Locks a channel, with its tables as the store has them.
    async fn room(&self, venue: Venue) -> Result<RoomGuard<'_>, StoreError> {
        let mut room = self.rooms.enter(venue).await;
        while let Some(id) = room.next_doubt() {
            let stored = match self.records.table(id).await {
                Ok(Some(table)) => Some(table),
                // Only a closed invitation leaves no record.
                Ok(None) => room
                    .get(id)
                    .and_then(|table| self.time.step(table, &Actor::Host, Action::Abandon).ok())
                    .map(|change| change.after),
                Err(ReadError::Unreadable) => None,
                Err(ReadError::Store(cause)) => return Err(cause),
            };
            match stored {
                Some(table) if table.channel != venue.channel => {
                    self.census.replace(room.take(id).as_deref(), None)
                }
                Some(table) => drop(self.publish(&mut room, table)),
                None => room.drop_doubt(id),
            }
        }
        Ok(room)
    }

    /// Stores `change` and what it does to other tables in one write, and gives its table.
    async fn commit(
        &self,
        room: &mut Room,
        mut change: Change,
        displaced: Displaced,
    ) -> Result<Arc<Table>, Denied> {
        self.thinkers.appraise(&mut change.after).await;
        let mut changes = Vec::new();
        for (table, action) in displaced {
            changes.push(self.time.step(&table, &Actor::Host, action)?);
        }
        changes.push(change);
        changes
            .iter()
            .for_each(|change| room.doubt(change.after.id));
        self.ledger.store(&mut changes, &self.subscribers()).await?;
        let mut last = None;
        for Change { after, events, .. } in changes {
            self.moves.inc_by(events.contains(&Event::Moved).into());
            last = Some(self.publish(room, after));
        }
        last.ok_or(Denied::Fault)
    }

    fn publish(&self, room: &mut Room, table: Table) -> Arc<Table> {
        let table = Arc::new(table);
        self.census
            .replace(room.put(&table).as_deref(), Some(&table));
        self.finished.inc_by(table.outcome().is_some().into());
        self.subscribers()
            .into_iter()
            .for_each(|subscriber| subscriber.publish(&table));
        table
    }

    fn subscribers(&self) -> Vec<Arc<dyn Subscriber>> {
        let mut subscribers = self.subscribers.lock();
        subscribers.retain(|subscriber| subscriber.strong_count() > 0);
        subscribers.iter().filter_map(Weak::upgrade).collect()
    }
}

/// Why `action` cannot be taken at a table that is no longer live.
fn missing(action: &Action) -> Refusal {
    use Action::{Accept, AddBot, Cancel, Decline, Disband, Join, Leave, Remove, Start};
    match action {
        Accept | Decline | Cancel | Join | Leave | Disband | AddBot | Remove | Start => {
            Refusal::NoLongerOpen
        }
        _ => Refusal::GameOver,
    }
}
