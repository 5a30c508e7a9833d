//! Which servers the bot is in, and erasing those that it has been out of for 30 days.
//!
//! A server has a *visit* once this process's shard has seen the bot there. The visit is *marked* when the bot is removed
//! or a READY leaves the server out, and unmarked when it is back. Only the application that was last there marks or erases
//! it, and only after a READY for that shard. `state` is a leaf lock.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tracing::{info, warn};

use super::{Eraser, Live, Timekeeper, Tournaments, Venue, eraser::POLL};
use crate::{
    store::{
        Shards, StoreError,
        records::{Records, Visit, Write},
    },
    table::{DAY, GuildId, Millis},
};

const KEPT_FOR: Millis = 30 * DAY;
const AFTER_FAILURE: Duration = Duration::from_secs(5);
/// A first READY may list thousands of servers, and no move should wait behind them all.
const VISITS_AT_ONCE: usize = 50;
const VISITS_PAUSE: Duration = Duration::from_millis(10);

pub struct Servers {
    live: Arc<Live>,
    tournaments: Arc<Tournaments>,
    eraser: Arc<Eraser>,
    time: Arc<Timekeeper>,
    records: Arc<Records>,
    state: Mutex<State>,
    to_save: Notify,
    to_erase: Notify,
}

#[derive(Default)]
struct State {
    members: HashSet<GuildId>,
    visits: HashMap<GuildId, Visit>,
    unsaved: HashSet<GuildId>,
    /// The shards that have had a READY, and its application.
    confirmed: Vec<(Shards, String)>,
    /// The servers that the bot was removed from while it was away, whose games are still to be ended.
    deserted: HashSet<GuildId>,
}

impl State {
    fn join(&mut self, application: u64, guild: GuildId) {
        self.members.insert(guild);
        self.deserted.remove(&guild);
        let visit = Visit {
            guild,
            application: application.to_string(),
            left: None,
        };
        let earlier = self.visits.insert(guild, visit.clone());
        if earlier.as_ref() != Some(&visit) {
            self.unsaved.insert(guild);
        }
        if earlier.is_some_and(|earlier| earlier.left.is_some()) {
            info!("the bot is back in server {guild}, whose data is therefore kept");
        }
    }

    /// Whether it has marked the server.
    fn leave(&mut self, application: u64, guild: GuildId, now: Millis) -> bool {
        self.members.remove(&guild);
        let visit = self.visits.get_mut(&guild);
        let Some(visit) = visit
            .filter(|visit| visit.left.is_none() && visit.application == application.to_string())
        else {
            return false;
        };
        visit.left = Some(now);
        self.unsaved.insert(guild);
        warn!(
            "the bot has been removed from server {guild}, whose data will be erased in 30 days unless it is added again"
        );
        true
    }

    fn is_due(&self, guild: GuildId, now: Millis) -> bool {
        self.visits.get(&guild).is_some_and(|visit| {
            let confirms = |(shards, application): &(Shards, String)| {
                shards.owns(guild) && *application == visit.application
            };
            visit
                .left
                .is_some_and(|left| left.saturating_add(KEPT_FOR) <= now)
                && self.confirmed.iter().any(confirms)
        })
    }
}

impl Servers {
    pub async fn load(
        live: Arc<Live>,
        tournaments: Arc<Tournaments>,
        eraser: Arc<Eraser>,
        time: Arc<Timekeeper>,
        records: Arc<Records>,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        let visits = records
            .visits(shards)
            .await?
            .into_iter()
            .map(|visit| (visit.guild, visit))
            .collect();
        let state = Mutex::new(State {
            visits,
            ..State::default()
        });
        Ok(Self {
            live,
            tournaments,
            eraser,
            time,
            records,
            state,
            to_save: Notify::new(),
            to_erase: Notify::new(),
        })
    }

    pub fn has_bot(&self, guild: GuildId) -> bool {
        self.state.lock().members.contains(&guild)
    }

    /// Takes in a shard's whole list of servers.
    pub fn confirm(&self, application: u64, shard: Shards, members: HashSet<GuildId>) {
        let (now, mut state) = (self.time.latest(), self.state.lock());
        let absent = |guild: &GuildId| shard.owns(*guild) && !members.contains(guild);
        for guild in Vec::from_iter(
            state
                .visits
                .keys()
                .chain(&state.members)
                .copied()
                .filter(absent),
        ) {
            if state.leave(application, guild, now) {
                state.deserted.insert(guild);
            }
        }
        members
            .into_iter()
            .for_each(|guild| state.join(application, guild));
        self.to_save.notify_one();
        if state.confirmed.iter().all(|(other, _)| *other != shard) {
            state.confirmed.push((shard, application.to_string()));
            self.to_erase.notify_one();
        }
    }

    pub fn join(&self, application: u64, guild: GuildId) {
        self.state.lock().join(application, guild);
        self.to_save.notify_one();
    }

    pub fn leave(&self, application: u64, guild: GuildId) {
        let now = self.time.latest();
        self.state.lock().leave(application, guild, now);
        self.to_save.notify_one();
    }

    /// Waits for a change, and stores it.
    pub async fn keep_saving(self: Arc<Self>) -> Result<(), StoreError> {
        self.to_save.notified().await;
        let saved = self.save().await;
        Self::retry_if_failed(saved, &self.to_save).await
    }

    pub async fn save(&self) -> Result<(), StoreError> {
        let (visits, deserted): (Vec<Visit>, HashSet<GuildId>) = {
            let state = self.state.lock();
            (
                state
                    .unsaved
                    .iter()
                    .filter_map(|guild| state.visits.get(guild))
                    .cloned()
                    .collect(),
                state.deserted.clone(),
            )
        };
        if visits.is_empty() {
            return Ok(());
        }
        let gone = |venue: Venue| deserted.contains(&venue.guild);
        self.tournaments.call_off(gone).await?;
        for venue in if deserted.is_empty() {
            Vec::new()
        } else {
            self.live.venues()
        } {
            if deserted.contains(&venue.guild) {
                self.live.abandon_all(venue).await?;
            }
        }
        for some in visits.chunks(VISITS_AT_ONCE) {
            let mut write = Write::default();
            some.iter().for_each(|visit| write.visit(visit));
            self.records.commit(write).await?;
            if some.len() == VISITS_AT_ONCE {
                tokio::time::sleep(VISITS_PAUSE).await;
            }
        }
        let state = &mut *self.state.lock();
        state.deserted.retain(|guild| !deserted.contains(guild));
        for visit in visits.iter().filter(|visit| {
            state
                .visits
                .get(&visit.guild)
                .is_none_or(|now| now == *visit)
        }) {
            state.unsaved.remove(&visit.guild);
        }
        Ok(())
    }

    /// Waits for a shard's first READY or for a day, and erases the servers that are due.
    pub async fn keep_erasing(self: Arc<Self>) -> Result<(), StoreError> {
        tokio::select! {
            () = self.to_erase.notified() => {}
            () = self.time.sleep(DAY) => {}
        }
        Self::retry_if_failed(self.erase_due().await, &self.to_erase).await
    }

    pub async fn erase_due(&self) -> Result<(), StoreError> {
        let now = self.time.wall();
        let due = {
            let state = self.state.lock();
            state
                .visits
                .keys()
                .copied()
                .filter(|guild| state.is_due(*guild, now))
                .collect()
        };
        let erased = self
            .eraser
            .erase(due, &|guild| !self.state.lock().is_due(guild, now))
            .await;
        erased.map(|erased| self.drop_visits(erased))
    }

    /// Waits a moment, and then erases the servers that an operator has asked for. Each request stays until it succeeds.
    pub async fn poll(self: Arc<Self>) -> Result<(), StoreError> {
        tokio::time::sleep(POLL).await;
        self.drop_visits(self.eraser.erase_requested().await?);
        Ok(())
    }

    fn drop_visits(&self, erased: HashSet<GuildId>) {
        let mut state = self.state.lock();
        for guild in erased {
            if state.members.contains(&guild) {
                // The bot came back at the last moment, or never left.
                state.unsaved.insert(guild);
                self.to_save.notify_one();
            } else {
                state.visits.remove(&guild);
            }
        }
    }

    async fn retry_if_failed(
        outcome: Result<(), StoreError>,
        again: &Notify,
    ) -> Result<(), StoreError> {
        if outcome.is_err() {
            tokio::time::sleep(AFTER_FAILURE).await;
            again.notify_one();
        }
        outcome
    }
}
