//! Does what is due at each table: a bot's move, a ping, a timeout or a lapse. Each is one more action for [`Live`].
//!
//! It subscribes to the tables and derives everything from the newest, so a restart takes the ordinary path. A table is
//! *timed* (in `timed`), *parked* until its shard is up (in `parked`), *thinking*, being *stepped*, or a watched game
//! that waits to be seen. `agenda` may be taken under a room's lock, and only leaf locks are taken under it.
//! `correcting` is taken before it, and under no other.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};

use super::{Background, Denied, Live, Subscriber, Thinkers, Timekeeper, Venue};
use crate::{
    rules::Move,
    store::records::Records,
    table::{Action, Actor, Due, HOUR, Millis, Refusal, SECOND, Table, TableId},
};

/// How soon to look again at what cannot be done yet.
const RETRY: Millis = SECOND;
/// How many tables are stepped at once, so that people's moves do not wait behind a flood after an outage.
const STEPS_AT_ONCE: usize = 64;
/// An error in a deadline waits for the next step if it is under this part of the clock and under [`UNNOTICED`], so that a
/// moment's loss of the gateway does not edit every slow game's board.
const UNNOTICED_PART: Millis = 5000;
const UNNOTICED: Millis = 10 * SECOND;
/// Milliseconds between two corrections of a deadline, which leaves most of Discord's limit on edits to others.
const CORRECTION_GAP: usize = 100;
/// Deadlines are checked a few at a time, which leaves the cores to the first presses after an outage.
const CHECKED_AT_ONCE: usize = 200;
const CHECKING_PAUSE: Duration = Duration::from_millis(5);
const JOB: &str = "keeping deadlines";

pub struct Driver {
    live: Arc<Live>,
    time: Arc<Timekeeper>,
    thinkers: Arc<Thinkers>,
    records: Arc<Records>,
    background: Arc<Background>,
    agenda: Mutex<Agenda>,
    /// Woken when the first deadline becomes an earlier one.
    earlier: Notify,
    steps: Arc<Semaphore>,
    /// Held for a pass over the deadlines, so that shards which come up together do not multiply its pace.
    correcting: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Agenda {
    entries: HashMap<TableId, Entry>,
    /// In steady time.
    timed: BTreeSet<(Millis, TableId)>,
    parked: HashSet<TableId>,
}

struct Entry {
    table: Arc<Table>,
    /// Its place in `timed`.
    at: Option<Millis>,
    /// The search for the position that stands.
    thinking: Option<Thinking>,
    /// The latest revision that its audience has seen.
    seen: u32,
}

/// Stops its search when it is dropped.
struct Thinking(Arc<AtomicBool>);

impl Drop for Thinking {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Agenda {
    /// Whether it is now the first.
    fn set(&mut self, id: TableId, at: Option<Millis>) -> bool {
        self.parked.remove(&id);
        let Some(entry) = self.entries.get_mut(&id) else {
            return false;
        };
        if let Some(old) = std::mem::replace(&mut entry.at, at) {
            self.timed.remove(&(old, id));
        }
        self.timed.extend(at.map(|at| (at, id)));
        at.is_some() && self.timed.first().is_some_and(|(_, first)| *first == id)
    }

    /// A table that is due, or else how long until one is.
    fn take_due(&mut self, now: Millis) -> Result<Arc<Table>, Millis> {
        let &(at, id) = self.timed.first().ok_or(HOUR)?;
        if at > now {
            return Err(HOUR.min(at - now));
        }
        self.set(id, None);
        Ok(self.entries[&id].table.clone())
    }
}

impl Subscriber for Driver {
    fn publish(self: Arc<Self>, table: &Arc<Table>) {
        let mut agenda = self.agenda.lock();
        if !table.is_live() {
            agenda.set(table.id, None);
            agenda.entries.remove(&table.id);
            return;
        }
        let new = || Entry {
            table: table.clone(),
            at: None,
            thinking: None,
            seen: 0,
        };
        let entry = agenda.entries.entry(table.id).or_insert_with(new);
        if std::mem::replace(&mut entry.table, table.clone()).counter != table.counter {
            entry.thinking = None;
        }
        self.plan(&mut agenda, table.id);
    }
}

impl Driver {
    pub fn new(
        live: Arc<Live>,
        time: Arc<Timekeeper>,
        thinkers: Arc<Thinkers>,
        records: Arc<Records>,
        background: Arc<Background>,
    ) -> Self {
        let steps = Arc::new(Semaphore::new(STEPS_AT_ONCE));
        Self {
            live,
            time,
            thinkers,
            records,
            background,
            agenda: Mutex::default(),
            earlier: Notify::new(),
            steps,
            correcting: tokio::sync::Mutex::default(),
        }
    }

    pub fn start(self: &Arc<Self>) {
        self.background.repeat(JOB, self, Self::attend);
    }

    /// Starts nothing more.
    pub fn stop(&self) {
        self.steps.close();
    }

    /// Says that a watched game's audience has seen this revision. Its bots wait for that.
    pub fn seen(self: &Arc<Self>, id: TableId, revision: u32) {
        let mut agenda = self.agenda.lock();
        if let Some(entry) = agenda.entries.get_mut(&id) {
            entry.seen = revision;
            self.plan(&mut agenda, id);
        }
    }

    /// Begins the first thing that is due, or else waits for one.
    async fn attend(self: Arc<Self>) -> Result<(), Infallible> {
        let Ok(turn) = self.steps.clone().acquire_owned().await else {
            return std::future::pending().await;
        };
        let due = self.agenda.lock().take_due(self.time.steady());
        match due {
            Ok(table) if table.bot_to_move() || !self.time.is_up(table.guild) => {
                self.plan(&mut self.agenda.lock(), table.id)
            }
            Ok(table) => self.background.clone().spawn(JOB, async move {
                let _turn = turn;
                self.step(&table, Action::Tick).await;
            }),
            Err(wait) => tokio::select! {
                () = self.time.sleep(wait) => {}
                () = self.earlier.notified() => {}
                () = self.time.shifted() => self.catch_up().await,
            },
        }
        Ok(())
    }

    /// After an outage or a jump of the clock: takes up the parked tables, and has the deadlines corrected.
    /// It takes the lock for one at a time, so that moves go on meanwhile.
    async fn catch_up(self: &Arc<Self>) {
        let parked = Vec::from_iter(self.agenda.lock().parked.iter().copied());
        for id in parked {
            tokio::task::coop::consume_budget().await;
            let agenda = &mut *self.agenda.lock();
            if agenda.parked.remove(&id) {
                self.plan(agenda, id);
            }
        }
        self.background.spawn(JOB, self.clone().correct_deadlines());
    }

    /// Steps the tables that show a wrong deadline, the soonest first.
    async fn correct_deadlines(self: Arc<Self>) {
        let _only_pass = self.correcting.lock().await;
        let timed = Vec::from_iter(self.agenda.lock().timed.iter().map(|(_, id)| *id));
        let mut turns = (self.time.steady()..).step_by(CORRECTION_GAP);
        for ids in timed.chunks(CHECKED_AT_ONCE) {
            for &id in ids {
                let agenda = &mut *self.agenda.lock();
                let misleading =
                    (agenda.entries.get(&id)).filter(|entry| self.misleads(&entry.table));
                if let Some(due) = misleading.and_then(|entry| entry.at) {
                    self.look_at(agenda, id, turns.next().min(Some(due)));
                }
            }
            if ids.len() == CHECKED_AT_ONCE {
                tokio::time::sleep(CHECKING_PAUSE).await;
            }
        }
    }

    fn misleads(&self, table: &Table) -> bool {
        self.time.drift(table) > (table.turn_time() / UNNOTICED_PART).clamp(SECOND, UNNOTICED)
    }

    /// Decides what comes next at a table, and starts its bot if that is to move.
    fn plan(self: &Arc<Self>, agenda: &mut Agenda, id: TableId) {
        let Some(entry) = agenda.entries.get_mut(&id) else {
            return;
        };
        let Some((at, due)) = entry.table.due() else {
            return;
        };
        let (at, now) = (Timekeeper::steady_at(&entry.table, at), self.time.steady());
        let next = match due {
            Due::BotMove if entry.table.bot_pause() == 0 || at <= now => {
                self.start_bot(entry).then_some(now + RETRY)
            }
            _ if at > now || self.time.is_up(entry.table.guild) => Some(at),
            _ => {
                agenda.set(id, None);
                agenda.parked.insert(id);
                return;
            }
        };
        self.look_at(agenda, id, next);
    }

    fn look_at(&self, agenda: &mut Agenda, id: TableId, at: Option<Millis>) {
        if agenda.set(id, at) {
            self.earlier.notify_one();
        }
    }

    /// Whether the bot must be tried again later.
    fn start_bot(self: &Arc<Self>, entry: &mut Entry) -> bool {
        let table = entry.table.clone();
        if entry.thinking.is_some()
            || self.steps.is_closed()
            || (table.watched && entry.seen < table.revision)
        {
            return false;
        }
        if !self.records.health().writes_work()
            || (table.watched && !self.thinkers.has_idle_thread())
        {
            return true;
        }
        let stop = entry.thinking.insert(Thinking(Arc::default())).0.clone();
        let (driver, thought) = (self.clone(), self.thinkers.choose(table.clone(), stop));
        self.background.spawn("the bots' moves", async move {
            driver.play(&table, thought.await).await
        });
        false
    }

    async fn play(&self, table: &Table, found: Option<Move>) {
        let chosen = found.or_else(|| {
            self.background.count_panic();
            tracing::error!(
                "the bot found no move in game {}, and plays the first legal one",
                table.id
            );
            table.game.legal_moves().first().copied()
        });
        if let Some(chosen) = chosen {
            self.step(
                table,
                Action::BotMove {
                    chosen,
                    guard: table.guard(),
                },
            )
            .await;
        }
    }

    /// If it is stored, the next thing is planned when the table is published. Otherwise it is looked at again.
    async fn step(&self, table: &Table, action: Action) {
        let applied = self
            .live
            .apply(Venue::of(table), table.id, &Actor::Host, action);
        match self.background.watch(JOB, applied).await {
            Some(Ok(_)) => return,
            None
            | Some(Err(Denied::Store(_) | Denied::Refused(Refusal::GameOver | Refusal::Stale))) => {
            }
            Some(Err(denied)) => {
                tracing::error!("what was due in game {} was refused: {denied:?}", table.id)
            }
        }
        let mut agenda = self.agenda.lock();
        let entry = agenda.entries.get_mut(&table.id);
        if let Some(entry) = entry.filter(|entry| entry.table.counter == table.counter) {
            entry.thinking = None;
            self.look_at(&mut agenda, table.id, Some(self.time.steady() + RETRY));
        }
    }
}
