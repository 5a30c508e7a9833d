//! Learns what happens to a session's socket, which serenity tells only to its log.
//!
//! A session runs under this subscriber in place of the real one, which also keeps the events that serenity prints,
//! tokens and all, out of the log. It goes by the names of serenity's spans, so serenity's version is pinned, and
//! `tests/` covers each signal.

use std::{
    fmt,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use serenity::all::{ShardManager, ShardRunnerMessage};
use tokio::sync::mpsc;
use tracing::{
    Event, Level, Metadata, Subscriber,
    field::Field,
    level_filters::LevelFilter,
    span::{Attributes, Id, Record},
    subscriber::Interest,
};

/// A live session turns twice a second while it is idle, and hears at least one heartbeat's answer a minute.
const MOST_IDLE_TURNS: u32 = 1000;
/// The ids of the span that lasts as long as the session, and of any other.
const RUNNING: Id = Id::from_non_zero_u64(NonZero::<u64>::MIN);
const PASSING: Id = Id::from_non_zero_u64(NonZero::<u64>::MAX);

/// What has happened to a session.
pub enum Signal {
    /// The socket is open, and the identify comes next.
    Opened,
    Connected,
    Resuming,
    Closed(u16),
    Ended(String),
}

/// The places in serenity's code that are watched.
#[derive(Clone, Copy, PartialEq)]
enum Site {
    CannotConnect,
    Run,
    LoopTurn,
    Heard,
    Closed,
    Reconnecting,
    GivingUp,
}

impl Site {
    fn of(metadata: &Metadata<'_>) -> Option<Self> {
        let module = metadata.target().strip_prefix("serenity::gateway::")?;
        Some(match (module, metadata.name()) {
            ("bridge::shard_queuer", _) if *metadata.level() == Level::WARN => Self::CannotConnect,
            ("bridge::shard_runner", "run") => Self::Run,
            ("bridge::shard_runner", "request_restart") => Self::GivingUp,
            ("shard", "do_heartbeat") => Self::LoopTurn,
            ("shard", "handle_event") => Self::Heard,
            ("shard", "handle_gateway_closed") => Self::Closed,
            ("shard", "initialize") => Self::Reconnecting,
            _ => return None,
        })
    }
}

pub struct Watcher {
    signal: mpsc::UnboundedSender<Signal>,
    manager: Arc<ShardManager>,
    idle_turns: AtomicU32,
}

impl Watcher {
    pub fn new(signal: mpsc::UnboundedSender<Signal>, manager: Arc<ShardManager>) -> Self {
        Self {
            signal,
            manager,
            idle_turns: AtomicU32::new(0),
        }
    }

    fn tell(&self, signal: Signal) {
        let _ = self.signal.send(signal);
    }

    fn tell_ended(&self) {
        self.tell(Signal::Ended("the last one has ended".into()));
    }
}

/// Closes the socket, or makes the runner return if it is closed already. serenity's `Shutdown` would spin on that.
/// False if there is no socket yet. The lock is free on the session's thread, where nothing waits while holding it.
pub fn hang_up(manager: &ShardManager) -> bool {
    let runners = manager.runners.try_lock();
    let runner = runners.iter().find_map(|runners| runners.values().next());
    runner
        .map(|runner| {
            runner
                .runner_tx
                .send_to_shard(ShardRunnerMessage::Close(1000, None))
        })
        .is_some()
}

impl Subscriber for Watcher {
    fn register_callsite(&self, metadata: &'static Metadata<'static>) -> Interest {
        Site::of(metadata).map_or(Interest::never(), |_| Interest::sometimes())
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        match Site::of(metadata) {
            Some(Site::CannotConnect | Site::Run | Site::Closed) => return true,
            Some(Site::Reconnecting) => self.tell(Signal::Resuming),
            Some(Site::GivingUp) => self.tell_ended(),
            Some(Site::Heard) => self.idle_turns.store(0, Relaxed),
            // After a close that it does not act on, serenity reads the ended socket in a loop that never yields.
            Some(Site::LoopTurn) if self.idle_turns.fetch_add(1, Relaxed) >= MOST_IDLE_TURNS => {
                hang_up(&self.manager);
            }
            Some(Site::LoopTurn) | None => {}
        }
        false
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        if Site::of(span.metadata()) == Some(Site::Run) {
            self.tell(Signal::Opened);
            return RUNNING;
        }
        span.record(&mut |_: &Field, frame: &dyn fmt::Debug| {
            if let Some(code) = close_code(&format!("{frame:?}")) {
                self.tell(Signal::Closed(code));
            }
        });
        PASSING
    }

    fn try_close(&self, span: Id) -> bool {
        if span == RUNNING {
            self.tell_ended();
        }
        true
    }

    /// The one event that is enabled reads `Err starting shard 0: CAUSE`, and comes before the token is used.
    fn event(&self, event: &Event<'_>) {
        event.record(&mut |_: &Field, message: &dyn fmt::Debug| {
            let message = format!("{message:?}");
            let cause = message
                .split_once(": ")
                .map_or(&*message, |(_, cause)| cause);
            self.tell(Signal::Ended(format!("cannot connect: {cause}")));
        });
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

/// Discord's own codes print as `CloseFrame { code: Library(4011), .. }`.
fn close_code(frame: &str) -> Option<u16> {
    frame
        .split_once("code: Library(")?
        .1
        .split_once(')')?
        .0
        .parse()
        .ok()
}
