//! The live tournaments and their running games, as they were last stored.
//!
//! A tournament is *in doubt* from the start of a commit until its record is known again, and *stirred* from a change to
//! it or to one of its games until it has been attended to. `state` is a leaf lock.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::{
    live::{Change, Subscriber, Venue},
    store::records::Write,
    table::{ChannelId, GuildId, Millis, Table, TableId, TournamentId},
    tournament::{Score, Tournament},
};

#[derive(Default)]
pub struct Register {
    state: Mutex<State>,
    bell: Notify,
}

#[derive(Default)]
struct State {
    tournaments: HashMap<TournamentId, Arc<Tournament>>,
    doubts: HashMap<TournamentId, ChannelId>,
    stirred: HashSet<TournamentId>,
    games: HashMap<TableId, Venue>,
}

impl Subscriber for Register {
    fn add_to(&self, change: &Change, write: &mut Write) {
        let table = &change.after;
        if let (Some(pairing), Some(score)) = (&table.pairing, Score::of(table)) {
            write.notice(pairing.tournament, table.guild, table.id, score);
        }
    }

    fn publish(self: Arc<Self>, table: &Arc<Table>) {
        let Some(pairing) = &table.pairing else {
            return;
        };
        let mut state = self.state.lock();
        if table.is_live() {
            state.games.insert(table.id, Venue::of(table));
        } else {
            state.games.remove(&table.id);
            state.stirred.insert(pairing.tournament);
            self.bell.notify_one();
        }
    }
}

impl Register {
    pub fn get(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        self.state.lock().tournaments.get(&id).cloned()
    }

    pub fn all(&self, wanted: impl Fn(&Tournament) -> bool) -> Vec<Arc<Tournament>> {
        let state = self.state.lock();
        let all = state.tournaments.values();
        all.filter(|it| wanted(it)).cloned().collect()
    }

    pub fn count(&self) -> usize {
        self.state.lock().tournaments.len()
    }

    /// The channel of a tournament that is live, or may be.
    pub fn channel_of(&self, id: TournamentId) -> Option<ChannelId> {
        let state = self.state.lock();
        let known = state.tournaments.get(&id).map(|it| it.channel);
        known.or(state.doubts.get(&id).copied())
    }

    /// Where a tournament's game is being played.
    pub fn venue_of(&self, table: TableId) -> Option<Venue> {
        self.state.lock().games.get(&table).copied()
    }

    pub fn games_in(&self, guild: GuildId) -> Vec<(TableId, ChannelId)> {
        let state = self.state.lock();
        let here = state.games.iter().filter(|(_, venue)| venue.guild == guild);
        here.map(|(table, venue)| (*table, venue.channel)).collect()
    }

    /// Makes `tournament` the one under its id, or lets it go if it is live no more.
    pub fn put(&self, tournament: Arc<Tournament>) {
        if !tournament.is_live() {
            return self.remove(tournament.id);
        }
        let mut state = self.state.lock();
        state.doubts.remove(&tournament.id);
        state.stirred.insert(tournament.id);
        state.tournaments.insert(tournament.id, tournament);
        self.bell.notify_one();
    }

    pub fn remove(&self, id: TournamentId) {
        let mut state = self.state.lock();
        state.doubts.remove(&id);
        state.tournaments.remove(&id);
    }

    pub fn doubt(&self, tournament: &Tournament) {
        (self.state.lock().doubts).insert(tournament.id, tournament.channel);
    }

    pub fn doubts_in(&self, channel: ChannelId) -> Vec<TournamentId> {
        let state = self.state.lock();
        let here = state.doubts.iter().filter(|(_, its)| **its == channel);
        here.map(|(id, _)| *id).collect()
    }

    /// Returns once a tournament has been stirred since it last returned. It serves one caller.
    pub async fn stirred(&self) {
        self.bell.notified().await;
    }

    /// Has a tournament attended to at the next look, without bringing that forward.
    pub fn put_off(&self, id: TournamentId) {
        self.state.lock().stirred.insert(id);
    }

    /// Those that are stirred or in doubt, whose time has come, or whose games have outlasted them.
    pub fn take_due(&self, now: Millis) -> HashSet<TournamentId> {
        let mut state = self.state.lock();
        let mut due = std::mem::take(&mut state.stirred);
        let waiting = state.tournaments.values().filter(|it| {
            it.due().is_some_and(|at| at <= now) || (it.is_over() && it.unscored().next().is_some())
        });
        due.extend(waiting.map(|it| it.id).chain(state.doubts.keys().copied()));
        due
    }
}
