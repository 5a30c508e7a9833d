//! The time as tables see it: only time in which people could play is charged, whatever the system clock does.
//!
//! *Steady time* starts at the system clock's reading, or at the last stored heartbeat if that is later, and then never
//! jumps. The *skew* is the system clock's lead over it. A table's moments are in system time, which Discord shows, and
//! it keeps the skew at which they were taken. So when the clock is put right, the next step moves them all with it.
//!
//! `uptime` is a leaf lock.

use std::{
    borrow::Cow,
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::{Change, TimeSource, uptime::Uptime};
use crate::{
    store::{
        Shards, StoreError,
        records::{Records, Write},
    },
    table::{self, Action, Actor, GuildId, Millis, Proposal, Refusal, SECOND, Table},
};

/// The system clock has jumped when it is this far from where it was expected.
const JUMP: u64 = SECOND;
/// How often a failed store is tried.
const RECOVERY_PROBE: Duration = Duration::from_secs(1);

pub struct Timekeeper {
    source: Arc<dyn TimeSource>,
    records: Arc<Records>,
    /// Steady time, less the source's elapsed time.
    origin: Millis,
    skew: AtomicI64,
    uptime: Mutex<Uptime>,
    writes_work: tokio::sync::Mutex<watch::Receiver<bool>>,
    /// Brings the next heartbeat forward.
    pulse: Notify,
    shifted: Notify,
}

#[derive(Clone, Copy)]
struct Now {
    steady: Millis,
    skew: i64,
}

impl Now {
    fn wall(self) -> Millis {
        self.steady.saturating_add_signed(self.skew)
    }
}

impl Timekeeper {
    pub async fn load(
        source: Arc<dyn TimeSource>,
        records: Arc<Records>,
    ) -> Result<Self, StoreError> {
        let uptime = Uptime::new(records.uptime(source.wall()).await?, 3 * source.heartbeat());
        Ok(Self {
            origin: source
                .wall()
                .max(uptime.latest())
                .saturating_sub(source.elapsed()),
            skew: AtomicI64::new(0),
            uptime: Mutex::new(uptime),
            writes_work: records.health().watch_writes().into(),
            pulse: Notify::new(),
            shifted: Notify::new(),
            source,
            records,
        })
    }

    /// The time of day, counted from 1970.
    pub fn wall(&self) -> Millis {
        self.now().wall()
    }

    /// The later of system time and steady time, for a moment that a slow clock must not put in the past.
    pub(super) fn latest(&self) -> Millis {
        self.wall().max(self.steady())
    }

    pub(super) fn steady(&self) -> Millis {
        self.origin + self.source.elapsed()
    }

    /// One of a table's moments, in steady time.
    pub(super) fn steady_at(table: &Table, moment: Millis) -> Millis {
        moment.saturating_add_signed(table.skew.saturating_neg())
    }

    pub(super) async fn sleep(&self, time: Millis) {
        self.source.sleep(time).await;
    }

    fn now(&self) -> Now {
        let (steady, wall) = (self.steady(), self.source.wall());
        let (mut skew, measured) = (
            self.skew.load(Ordering::Relaxed),
            wall.wrapping_sub(steady).cast_signed(),
        );
        if skew.abs_diff(measured) > JUMP {
            skew = measured;
            self.skew.store(skew, Ordering::Relaxed);
            self.shifted.notify_one();
        }
        Now { steady, skew }
    }

    pub(super) fn open(&self, proposal: Proposal) -> Table {
        let now = self.now();
        Table {
            skew: now.skew,
            ..Table::open(proposal, now.wall(), fastrand::u64(..))
        }
    }

    /// Takes a step, after giving the mover back any time for which the bot was down.
    pub(super) fn step(
        &self,
        before: &Arc<Table>,
        actor: &Actor,
        action: Action,
    ) -> Result<Change, Refusal> {
        let now = self.now();
        let credited = self.credited_at(before, now);
        let (after, events) = table::step(&credited, actor, action, now.wall(), fastrand::u64(..))?;
        Ok(Change {
            before: Some(before.clone()),
            after,
            events,
        })
    }

    /// The table with its true deadline. Its record is credited only at its next change.
    pub fn credited<'a>(&self, table: &'a Table) -> Cow<'a, Table> {
        self.credited_at(table, self.now())
    }

    /// The table with the mover's turn begun again.
    pub(super) fn restarted(&self, table: &Table) -> Table {
        credit(table, Millis::MAX, self.now())
    }

    fn credited_at<'a>(&self, table: &'a Table, now: Now) -> Cow<'a, Table> {
        match (self.downtime(table, now), table.skew == now.skew) {
            (0, true) => Cow::Borrowed(table),
            (downtime, _) => Cow::Owned(credit(table, downtime, now)),
        }
    }

    /// How far the table's own deadline is from its true one.
    pub(super) fn drift(&self, table: &Table) -> Millis {
        let now = self.now();
        let jump = now.skew.saturating_sub(table.skew);
        jump.saturating_add_unsigned(self.downtime(table, now))
            .unsigned_abs()
    }

    fn downtime(&self, table: &Table, now: Now) -> Millis {
        let since = Self::steady_at(table, table.credited_until);
        self.uptime.lock().downtime(table.guild, since, now.steady)
    }

    /// Says whether the people of these shards can reach the bot. Their clocks run only while they can.
    pub fn set_connected(&self, shards: Shards, connected: bool) {
        self.uptime
            .lock()
            .set_connected(shards, connected, self.steady());
        self.pulse.notify_one();
    }

    pub(super) fn is_up(&self, guild: GuildId) -> bool {
        self.uptime.lock().is_up(guild, self.steady())
    }

    /// Returns once a shard has come up, or the system clock has jumped, since it last returned. It serves one caller.
    pub(super) async fn shifted(&self) {
        self.shifted.notified().await;
    }

    /// Waits for the next heartbeat, and stores it.
    pub async fn keep_beating(self: Arc<Self>) -> Result<(), Infallible> {
        let mut writes_work = self.writes_work.lock().await;
        let failed = !*writes_work.borrow();
        tokio::select! {
            () = self.source.sleep(self.source.heartbeat()) => {}
            () = tokio::time::sleep(RECOVERY_PROBE), if failed => {}
            () = self.pulse.notified() => {}
            _ = writes_work.changed() => self.uptime.lock().interrupt(),
        }
        self.beat().await;
        Ok(())
    }

    /// A span counts only as far as it has been stored. The store's own health tells of a failure.
    pub async fn beat(&self) {
        let (now, mut write) = (self.now().steady, Write::default());
        let mut after = self.uptime.lock().clone();
        after.beat(now);
        after
            .own()
            .for_each(|(shards, spans)| write.uptime(shards, spans));
        let stored = self.records.commit(write).await;
        // The shards seem to be down during a write as slow as this.
        let was_slow = self.steady() - now > self.source.heartbeat();
        let mut uptime = self.uptime.lock();
        if stored.is_err() {
            uptime.interrupt();
        } else if uptime.beat(now) || was_slow {
            self.shifted.notify_one();
        }
    }
}

fn credit(table: &Table, downtime: Millis, now: Now) -> Table {
    let action = Action::Credit {
        downtime,
        skew: now.skew,
    };
    table::step(table, &Actor::Host, action, now.wall(), 0)
        .expect("credit is never refused")
        .0
}
