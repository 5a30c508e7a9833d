//! Learns what happens to a session's socket, which serenity tells only to its log.
//!
//! A session runs under this subscriber in place of the real one, which also keeps the events that serenity prints,
//! tokens and all, out of the log. It goes by the names of serenity's spans, so serenity's version is pinned, and
//! `tests/` covers each signal.

use std::{
    fmt,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use serenity::all::{ShardMessenger, ShardRunnerMessage};
use tokio::sync::mpsc;
use tracing::{
    Event, Metadata, Subscriber,
    field::Field,
    level_filters::LevelFilter,
    span::{Attributes, Id, Record},
    subscriber::Interest,
};

const CLOSED: &str = "handle_gateway_closed";
const RECONNECTING: &str = "initialize";
const LOOP_TURN: &str = "do_heartbeat";
const HEARD: &str = "handle_event";
/// A live session turns twice a second while it is idle, and hears at least one heartbeat's answer a minute.
const MOST_IDLE_TURNS: u32 = 1000;

#[derive(Clone, Copy)]
pub enum Signal {
    Connected,
    Resuming,
    Closed(u16),
}

pub struct Watcher {
    signal: mpsc::UnboundedSender<Signal>,
    messenger: ShardMessenger,
    idle_turns: AtomicU32,
}

impl Watcher {
    pub fn new(signal: mpsc::UnboundedSender<Signal>, messenger: ShardMessenger) -> Self {
        Self {
            signal,
            messenger,
            idle_turns: AtomicU32::new(0),
        }
    }
}

/// Closes the socket, or makes the runner return if it is closed already. serenity's `Shutdown` would spin on that.
pub fn hang_up(messenger: &ShardMessenger) {
    messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
}

impl Subscriber for Watcher {
    fn register_callsite(&self, metadata: &'static Metadata<'static>) -> Interest {
        let watched = metadata.is_span()
            && [CLOSED, RECONNECTING, LOOP_TURN, HEARD].contains(&metadata.name());
        if watched {
            Interest::sometimes()
        } else {
            Interest::never()
        }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        match metadata.name() {
            RECONNECTING => drop(self.signal.send(Signal::Resuming)),
            HEARD => self.idle_turns.store(0, Relaxed),
            // After a close that it does not act on, serenity reads the ended socket in a loop that never yields.
            LOOP_TURN if self.idle_turns.fetch_add(1, Relaxed) >= MOST_IDLE_TURNS => {
                hang_up(&self.messenger)
            }
            _ => {}
        }
        metadata.name() == CLOSED
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        span.record(&mut |_: &Field, frame: &dyn fmt::Debug| {
            if let Some(code) = close_code(&format!("{frame:?}")) {
                let _ = self.signal.send(Signal::Closed(code));
            }
        });
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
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
