//! Counts nodes, and says when a search must end.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use crate::engine::Limits;

/// Nodes between looks at the time and the stop flag.
const STRIDE: u64 = 256;
/// Leaves time to unwind the search and send the answer.
const USABLE_TIME: f64 = 0.96;

pub struct Timer<'a> {
    started: Instant,
    time: Option<Duration>,
    most_nodes: Option<u64>,
    stop: &'a AtomicBool,
    nodes: u64,
    next_look: u64,
    /// The current task ends at this share of the whole allowance, or at this node.
    task: (f64, u64),
    expired: bool,
}

impl<'a> Timer<'a> {
    pub fn start(limits: &'a Limits) -> Self {
        Self {
            started: Instant::now(),
            time: limits.time.map(|time| time.mul_f64(USABLE_TIME)),
            most_nodes: limits.nodes,
            stop: &limits.stop,
            nodes: 0,
            next_look: STRIDE,
            task: (1.0, u64::MAX),
            expired: false,
        }
    }

    /// Starts a task that may use this share of what is left, and at most `nodes`.
    pub fn allow(&mut self, share: f64, nodes: u64) {
        let used = self.used().min(1.0);
        self.task = (
            used + share * (1.0 - used),
            self.nodes.saturating_add(nodes),
        );
        self.expired = false;
        // Every task gets one stride, so that it has some answer however short the time.
        self.next_look = self.nodes + STRIDE;
    }

    /// Counts a node, and says whether the task must end.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + STRIDE;
            self.expired = self.past(1.0);
        }
        self.expired
    }

    #[inline]
    pub fn expired(&self) -> bool {
        self.expired
    }

    /// Whether this share of the way to the task's end has gone by.
    pub fn past(&self, share: f64) -> bool {
        self.used() >= share * self.task.0
            || self.nodes >= self.task.1
            || self.stop.load(Ordering::Relaxed)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn used(&self) -> f64 {
        let share = |used: f64, all: f64| if all > 0.0 { used / all } else { 1.0 };
        let time = |time: Duration| share(self.started.elapsed().as_secs_f64(), time.as_secs_f64());
        let nodes = |most: u64| share(self.nodes as f64, most as f64);
        (self.time.map_or(0.0, time)).max(self.most_nodes.map_or(0.0, nodes))
    }
}
