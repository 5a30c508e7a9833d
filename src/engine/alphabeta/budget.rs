//! Counts nodes, and says when a search must end.

use std::{sync::atomic::Ordering, time::Instant};

use crate::engine::Limits;

/// Nodes between looks at the clock and the stop flag.
const STRIDE: u64 = 512;
const NODES_A_SECOND: f64 = 6e6;

#[derive(Default)]
pub struct Budget {
    limits: Limits,
    deadline: Option<Instant>,
    nodes: u64,
    next_look: u64,
    spent: bool,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            nodes: 0,
            // Nothing interrupts the first few nodes, so that there is a searched move however short the time.
            next_look: limits.nodes.map_or(STRIDE, |nodes| nodes.clamp(64, STRIDE)),
            spent: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Roughly how many nodes the limits allow.
    pub fn expected_nodes(&self) -> u64 {
        let by_time = self
            .limits
            .time
            .map_or(f64::INFINITY, |time| time.as_secs_f64() * NODES_A_SECOND);
        self.limits.nodes.unwrap_or(u64::MAX).min(by_time as u64)
    }

    /// The depth limit, or `most` if that is less.
    pub fn depth(&self, most: u32) -> u32 {
        self.limits.depth.map_or(most, |depth| depth.clamp(1, most))
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    /// Counts a node.
    #[inline(always)]
    pub fn tick(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look();
        }
    }

    #[cold]
    fn look(&mut self) {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        self.next_look = most.min(self.nodes + STRIDE);
        self.spent |= self.nodes >= most
            || self.limits.stop.load(Ordering::Relaxed)
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline);
    }
}
