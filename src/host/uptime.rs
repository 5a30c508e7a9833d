//! When people could play, so that clocks are charged for no other time.
//!
//! A heartbeat extends the current span while the gateway and the store both work. The spans are stored by shards,
//! and any that cover a server count for it, so the sum stays right when the shards are divided anew.

use parking_lot::Mutex;

use crate::{
    store::{Shards, records::Span},
    table::{GuildId, Millis, SECOND},
};

pub const HEARTBEAT: Millis = 5 * SECOND;
/// With no heartbeat for this long, the span ended at the last one.
const SILENCE: Millis = 3 * HEARTBEAT;
const MOST_SPANS: usize = 64;

pub struct Uptime {
    /// From processes with other shards.
    others: Vec<(Shards, Vec<Span>)>,
    own: Mutex<Own>,
}

#[derive(Clone, Default)]
struct Own {
    spans: Vec<Span>,
    connected: bool,
    /// Whether the last span is still growing.
    open: bool,
}

impl Own {
    fn is_up(&self, now: Millis) -> bool {
        self.open
            && self
                .spans
                .last()
                .is_some_and(|(_, end)| now <= end + SILENCE)
    }

    fn beat(&mut self, now: Millis) {
        let continues = self.is_up(now);
        match self.spans.last_mut() {
            Some((_, end)) if continues => *end = now.max(*end),
            _ if self.connected => self.spans.push((now, now)),
            _ => {}
        }
        self.open = self.connected;
        if self.spans.len() > MOST_SPANS {
            // Forgetting the shortest outage costs the least.
            let gap = |at: &usize| self.spans[*at].0.saturating_sub(self.spans[at - 1].1);
            if let Some(at) = (1..self.spans.len() - 1).min_by_key(gap) {
                self.spans[at - 1].1 = self.spans.remove(at).1;
            }
        }
    }
}

impl Uptime {
    pub fn new(shards: Shards, mut stored: Vec<(Shards, Vec<Span>)>) -> Self {
        let spans = stored
            .extract_if(.., |(theirs, _)| *theirs == shards)
            .flat_map(|(_, spans)| spans)
            .collect();
        Self {
            others: stored,
            own: Mutex::new(Own {
                spans,
                ..Own::default()
            }),
        }
    }

    pub fn set_connected(&self, connected: bool, now: Millis) {
        let mut own = self.own.lock();
        own.connected = connected;
        if !connected {
            own.beat(now);
        }
    }

    /// The spans as they will be once a heartbeat at `now` has been stored.
    pub fn spans_after_beat(&self, now: Millis) -> Vec<Span> {
        let mut own = self.own.lock().clone();
        own.beat(now);
        own.spans
    }

    pub fn beat(&self, now: Millis) {
        self.own.lock().beat(now);
    }

    /// The store has failed, so nobody has been able to move since the last heartbeat.
    pub fn interrupt(&self) {
        self.own.lock().open = false;
    }

    pub fn is_up(&self, now: Millis) -> bool {
        self.own.lock().is_up(now)
    }

    /// How much of the time from `since` to `now` this server had no working bot.
    pub fn downtime(&self, guild: GuildId, since: Millis, now: Millis) -> Millis {
        let own = self.own.lock();
        let current = own
            .spans
            .last()
            .filter(|_| own.is_up(now))
            .map(|(start, _)| (*start, now));
        let others = self
            .others
            .iter()
            .filter(|(shards, _)| shards.owns(guild))
            .flat_map(|(_, spans)| spans);
        let mut spans: Vec<Span> = own
            .spans
            .iter()
            .chain(others)
            .chain(&current)
            .copied()
            .filter(|(_, end)| *end >= since)
            .collect();
        spans.sort_unstable();
        let (mut reached, mut down) = (since, 0);
        for (start, end) in spans.into_iter().chain([(now, now)]) {
            down += start.min(now).saturating_sub(reached);
            reached = reached.max(end);
        }
        down
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn running(uptime: &Uptime, from: Millis, to: Millis) {
        uptime.set_connected(true, from);
        (from..=to)
            .step_by(HEARTBEAT as usize)
            .for_each(|now| uptime.beat(now));
    }

    #[test]
    fn the_time_between_two_processes_is_down() {
        let uptime = Uptime::new(Shards::ALL, vec![(Shards::ALL, vec![(0, 10_000)])]);
        assert_eq!(uptime.downtime(0, 4_000, 50_000), 40_000);
        running(&uptime, 60_000, 90_000);
        assert_eq!(
            [4_000, 30_000, 70_000].map(|since| uptime.downtime(0, since, 92_000)),
            [50_000, 30_000, 0]
        );
    }

    #[test]
    fn a_lost_gateway_a_failed_store_and_a_frozen_process_are_all_down() {
        let uptime = Uptime::new(Shards::ALL, Vec::new());
        running(&uptime, 0, 10_000);
        uptime.set_connected(false, 12_000);
        running(&uptime, 15_000, 20_000);
        uptime.interrupt();
        running(&uptime, 24_000, 29_000);
        assert_eq!(uptime.downtime(0, 0, 30_000), 3_000 + 4_000);
        assert_eq!(uptime.downtime(0, 25_000, 129_000), 100_000);
    }

    #[test]
    fn another_division_of_shards_counts_only_for_its_own_servers() {
        let uptime = Uptime::new(
            Shards::ALL,
            vec![(
                Shards {
                    first: 1,
                    last: 1,
                    total: 2,
                },
                vec![(0, 9_000)],
            )],
        );
        assert_eq!(
            [0, 1 << 22].map(|guild| uptime.downtime(guild, 0, 10_000)),
            [10_000, 1_000]
        );
    }

    #[test]
    fn a_crash_loop_does_not_grow_the_record_or_lose_a_long_outage() {
        let uptime = Uptime::new(Shards::ALL, vec![(Shards::ALL, vec![(0, 1)])]);
        for restart in 0..500 {
            running(&uptime, 1_000_000 + restart * 10, 1_000_000 + restart * 10);
            uptime.interrupt();
        }
        assert_eq!(uptime.own.lock().spans.len(), MOST_SPANS);
        assert_eq!(uptime.downtime(0, 1, 1_000_000), 999_999);
    }
}
