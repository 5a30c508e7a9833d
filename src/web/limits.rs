//! How much the internet may hold of this process, and the count of what was closed for wanting more.
//!
//! A visitor is a *connection* until it is upgraded, a *stranger* until it has signed in, and then a *page*. Each stage
//! has its own number of places. A porch's `waiting` is a leaf lock.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge},
    registry::Registry,
};
use tokio::{sync::oneshot, time::Instant};

use crate::{
    commands::touch::{Quota, Slot},
    table::UserId,
    view::{Problem, touch::Shut},
};

pub const MOST_FRAME_BYTES: usize = 4096;
pub const SIGN_IN_TIME: Duration = Duration::from_secs(10);
/// The frames that a socket may send at once, and each second.
const BURST: u32 = 60;
const PER_SECOND: u32 = 20;
const MOST_PAGES: usize = 10_000;
const PAGES_EACH: usize = 32;
const MOST_IN_PORCH: usize = 1024;

/// Why a visitor was closed: the `cause` label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Origin,
    /// A frame that is too long, or is not the page's.
    Frame,
    Flood,
    /// It did not sign in, answer or read in time.
    Silence,
    Token,
    Crowd,
}

impl Cause {
    const ALL: [Self; 6] = [
        Self::Origin,
        Self::Frame,
        Self::Flood,
        Self::Silence,
        Self::Token,
        Self::Crowd,
    ];

    pub fn name(self) -> &'static str {
        ["origin", "frame", "flood", "silence", "token", "crowd"][self as usize]
    }
}

pub struct Limits {
    pub connections: Porch,
    pub strangers: Porch,
    pages: Quota,
    /// A quarter of the pages are kept for players.
    onlookers: Quota,
    open: Gauge,
    most: Gauge,
    closed: Family<[(&'static str, &'static str); 1], Counter>,
}

/// One page's place, until it is dropped.
pub struct Place {
    _slots: (Slot, Option<Slot>),
    open: Gauge,
}

impl Limits {
    /// Visitors get half of the files that the process may open, so that the store and Discord never lack one.
    pub fn of_this_process() -> Self {
        Self::within(open_file_limit() / 2)
    }

    fn within(files: usize) -> Self {
        let porch = (files / 8).clamp(1, MOST_IN_PORCH);
        let pages = files.saturating_sub(2 * porch).min(MOST_PAGES);
        let most = Gauge::default();
        most.set(pages as i64);
        Self {
            connections: Porch::new(porch),
            strangers: Porch::new(porch),
            pages: Quota::new(PAGES_EACH, pages),
            onlookers: Quota::new(PAGES_EACH, pages - pages / 4),
            open: Gauge::default(),
            most,
            closed: Family::default(),
        }
    }

    pub fn seat(&self, user: UserId, plays: bool) -> Result<Place, Shut> {
        let take = |quota: &Quota| match quota.take(user) {
            Err(Problem::TooFast) => Err(Shut::TooManyOwn),
            taken => taken.map_err(|_| Shut::TooMany),
        };
        let onlooker = (!plays).then(|| take(&self.onlookers)).transpose()?;
        let _slots = (take(&self.pages)?, onlooker);
        self.open.inc();
        let open = self.open.clone();
        Ok(Place { _slots, open })
    }

    pub fn count(&self, cause: Cause) {
        self.closed.get_or_create(&[("cause", cause.name())]).inc();
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        // A series that starts at zero lets `rate()` see its first rise.
        for cause in Cause::ALL {
            (self.closed.get_or_create(&[("cause", cause.name())])).inc_by(0);
        }
        registry.register("pages", "Touch boards that are open", self.open.clone());
        let most = "The most touch boards that may be open";
        registry.register("pages_limit", most, self.most.clone());
        let closed = "Sockets and connections that a limit closed";
        registry.register("closed", closed, self.closed.clone());
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.open.dec();
    }
}

/// Raises the soft limit, which is often 1,024, as far as there is use for, and gives it.
#[cfg(target_os = "linux")]
fn open_file_limit() -> usize {
    use rustix::process::{Resource::Nofile, getrlimit, setrlimit};
    let (mut limit, wanted) = (
        getrlimit(Nofile),
        2 * (MOST_PAGES + 2 * MOST_IN_PORCH) as u64,
    );
    let allowed = limit.maximum.unwrap_or(u64::MAX).min(wanted);
    limit.current = limit.current.map(|current| current.max(allowed));
    let _then_it_stays = setrlimit(Nofile, limit);
    getrlimit(Nofile).current.unwrap_or(wanted).min(wanted) as usize
}

#[cfg(not(target_os = "linux"))]
fn open_file_limit() -> usize {
    if cfg!(windows) { 8192 } else { 256 }
}

/// Where those wait who have not shown who they are. When it is full the oldest goes, so that idlers cannot keep out
/// a player, who is through in a moment.
pub struct Porch {
    most: usize,
    waiting: Arc<Mutex<Waiting>>,
}

#[derive(Default)]
struct Waiting {
    arrivals: u64,
    /// Dropping one pushes its holder out.
    holders: BTreeMap<u64, oneshot::Sender<()>>,
}

pub struct Ticket {
    number: u64,
    pushed_out: oneshot::Receiver<()>,
    waiting: Arc<Mutex<Waiting>>,
}

impl Porch {
    fn new(most: usize) -> Self {
        let waiting = Arc::default();
        Self { most, waiting }
    }

    pub fn enter(&self) -> Ticket {
        let (mut waiting, (holder, pushed_out)) = (self.waiting.lock(), oneshot::channel());
        if waiting.holders.len() >= self.most {
            waiting.holders.pop_first();
        }
        waiting.arrivals += 1;
        let number = waiting.arrivals;
        waiting.holders.insert(number, holder);
        Ticket {
            number,
            pushed_out,
            waiting: self.waiting.clone(),
        }
    }
}

impl Ticket {
    pub async fn pushed_out(&mut self) {
        let _dropped = (&mut self.pushed_out).await;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.waiting.lock().holders.remove(&self.number);
    }
}

/// The frames that one socket may still send.
pub struct Allowance {
    /// When all that it has sent will have been paid for.
    clear_at: Instant,
}

impl Allowance {
    pub fn new(now: Instant) -> Self {
        Self { clear_at: now }
    }

    /// Whether one more frame is allowed.
    pub fn spend(&mut self, now: Instant) -> bool {
        let cost = Duration::from_secs(1) / PER_SECOND;
        self.clear_at = self.clear_at.max(now) + cost;
        self.clear_at <= now + cost * BURST
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_burst_and_a_steady_rate_pass_and_one_frame_more_does_not() {
        let start = Instant::now();
        let mut allowance = Allowance::new(start);
        assert!((0..60).all(|_| allowance.spend(start)));
        assert!((1..=500).all(|n| allowance.spend(start + Duration::from_millis(50 * n))));
        assert!(!allowance.spend(start + Duration::from_millis(50 * 500)));
    }

    #[test]
    fn a_full_porch_loses_its_oldest_and_one_who_leaves_makes_room() {
        let porch = Porch::new(2);
        let (mut oldest, leaving) = (porch.enter(), porch.enter());
        drop(leaving);
        let mut second = porch.enter();
        assert!(oldest.pushed_out().now_or_never().is_none());
        let _third = porch.enter();
        assert!(oldest.pushed_out().now_or_never().is_some());
        assert!(second.pushed_out().now_or_never().is_none());
    }

    #[test]
    fn neither_one_person_nor_all_the_onlookers_can_take_every_place() {
        let (limits, mut places) = (Limits::within(128), Vec::new());
        let mut fill = |mut users: &mut dyn Iterator<Item = u64>, plays| {
            let refusal = (&mut users).find_map(|user| {
                let seated = limits.seat(UserId(user), plays);
                seated.map(|place| places.push(place)).err()
            });
            (refusal.unwrap(), limits.open.get())
        };
        assert_eq!(
            fill(&mut std::iter::repeat(1), false),
            (Shut::TooManyOwn, 32)
        );
        assert_eq!(fill(&mut (2..), false), (Shut::TooMany, 72));
        assert_eq!(fill(&mut (2..), true), (Shut::TooMany, 96));
        places.clear();
        assert_eq!(limits.open.get(), 0);
    }
}
