//! When people could play, shard by shard, so that clocks are charged for no other time.
//!
//! A heartbeat extends a shard's last span while its gateway and the store both work. Any stored spans that cover a
//! server count for it, so the sum stays right when the shards are divided anew. All times here are steady time.

use crate::{
    store::{Shards, records::Span},
    table::{GuildId, Millis},
};

const MOST_SPANS: usize = 64;

#[derive(Clone)]
pub struct Uptime {
    logs: Vec<Log>,
    /// With no heartbeat for this long, a span ended at the last one.
    silence: Millis,
}

#[derive(Clone)]
struct Log {
    shards: Shards,
    spans: Vec<Span>,
    /// Since when.
    connected: Option<Millis>,
    /// Whether the last span is still growing.
    open: bool,
    /// Whether this process has run these shards.
    own: bool,
}

impl Log {
    fn stored((shards, spans): (Shards, Vec<Span>)) -> Self {
        Self {
            shards,
            spans,
            connected: None,
            open: false,
            own: false,
        }
    }

    fn is_up(&self, now: Millis, silence: Millis) -> bool {
        self.open
            && self
                .spans
                .last()
                .is_some_and(|(_, end)| now <= end + silence)
    }

    /// Whether it began a span.
    fn beat(&mut self, now: Millis, silence: Millis) -> bool {
        let continues = self.is_up(now, silence);
        // A beat that was still being stored when the shard came back says nothing of the time before that.
        let connected = self.connected.is_some_and(|since| since <= now);
        match self.spans.last_mut() {
            Some((_, end)) if continues => *end = now.max(*end),
            _ if connected => self.spans.push((now, now)),
            _ => {}
        }
        self.open = connected;
        if self.spans.len() > MOST_SPANS {
            // Forgetting the shortest outage costs the least.
            let gap = |at: &usize| self.spans[*at].0.saturating_sub(self.spans[at - 1].1);
            if let Some(at) = (1..self.spans.len() - 1).min_by_key(gap) {
                self.spans[at - 1].1 = self.spans.remove(at).1;
            }
        }
        self.open && !continues
    }
}

impl Uptime {
    pub fn new(stored: Vec<(Shards, Vec<Span>)>, silence: Millis) -> Self {
        Self {
            logs: stored.into_iter().map(Log::stored).collect(),
            silence,
        }
    }

    /// The end of the latest span of any shard.
    pub fn latest(&self) -> Millis {
        self.logs
            .iter()
            .flat_map(|log| &log.spans)
            .map(|(_, end)| *end)
            .max()
            .unwrap_or(0)
    }

    pub fn set_connected(&mut self, shards: Shards, connected: bool, now: Millis) {
        if self.logs.iter().all(|log| log.shards != shards) {
            self.logs.push(Log::stored((shards, Vec::new())));
        }
        for log in self.logs.iter_mut().filter(|log| log.shards == shards) {
            (log.connected, log.own) = (connected.then(|| log.connected.unwrap_or(now)), true);
            if !connected {
                log.beat(now, self.silence);
            }
        }
    }

    /// Whether some shard has come up.
    pub fn beat(&mut self, now: Millis) -> bool {
        let own = self.logs.iter_mut().filter(|log| log.own);
        own.fold(false, |came_up, log| log.beat(now, self.silence) | came_up)
    }

    /// The spans that this process stores.
    pub fn own(&self) -> impl Iterator<Item = (Shards, &[Span])> {
        self.logs
            .iter()
            .filter(|log| log.own)
            .map(|log| (log.shards, &log.spans[..]))
    }

    /// The store has failed, so nobody has been able to move since the last heartbeat.
    pub fn interrupt(&mut self) {
        self.logs.iter_mut().for_each(|log| log.open = false);
    }

    pub fn is_up(&self, guild: GuildId, now: Millis) -> bool {
        self.covering(guild).any(|log| log.is_up(now, self.silence))
    }

    /// How much of the time from `since` to `now` this server had no working bot.
    pub fn downtime(&self, guild: GuildId, since: Millis, now: Millis) -> Millis {
        let mut spans = vec![(now, now)];
        for log in self.covering(guild) {
            spans.extend(log.spans.iter().filter(|(_, end)| *end >= since));
            let current = log.spans.last().filter(|_| log.is_up(now, self.silence));
            spans.extend(current.map(|(start, _)| (*start, now)));
        }
        spans.sort_unstable();
        let (mut reached, mut down) = (since, 0);
        for (start, end) in spans {
            down += start.min(now).saturating_sub(reached);
            reached = reached.max(end);
        }
        down
    }

    fn covering(&self, guild: GuildId) -> impl Iterator<Item = &Log> {
        self.logs.iter().filter(move |log| log.shards.owns(guild))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SILENCE: Millis = 15_000;
    const GUILDS: [GuildId; 2] = [GuildId(0), GuildId(1 << 22)];

    fn shard(id: u32) -> Shards {
        Shards {
            first: id,
            last: id,
            total: 2,
        }
    }

    fn running(uptime: &mut Uptime, from: Millis, to: Millis) {
        uptime.set_connected(Shards::ALL, true, from);
        (from..=to)
            .step_by(5000)
            .for_each(|now| _ = uptime.beat(now));
    }

    #[test]
    fn the_time_between_two_processes_is_down() {
        let mut uptime = Uptime::new(vec![(Shards::ALL, vec![(0, 10_000)])], SILENCE);
        assert_eq!(uptime.downtime(GUILDS[0], 4_000, 50_000), 40_000);
        running(&mut uptime, 60_000, 90_000);
        let down = [4_000, 30_000, 70_000].map(|since| uptime.downtime(GUILDS[0], since, 92_000));
        assert_eq!(down, [50_000, 30_000, 0]);
    }

    #[test]
    fn a_lost_gateway_a_failed_store_and_a_frozen_process_are_all_down() {
        let mut uptime = Uptime::new(Vec::new(), SILENCE);
        running(&mut uptime, 0, 10_000);
        uptime.set_connected(Shards::ALL, false, 12_000);
        running(&mut uptime, 15_000, 20_000);
        uptime.interrupt();
        running(&mut uptime, 24_000, 29_000);
        assert_eq!(uptime.downtime(GUILDS[0], 0, 30_000), 3_000 + 4_000);
        assert_eq!(uptime.downtime(GUILDS[0], 25_000, 129_000), 100_000);
    }

    #[test]
    fn a_shard_that_is_down_stops_only_its_own_servers() {
        let mut uptime = Uptime::new(Vec::new(), SILENCE);
        (0..2).for_each(|id| uptime.set_connected(shard(id), true, 0));
        assert!(uptime.beat(0));
        uptime.set_connected(shard(1), false, 2_000);
        assert!(!uptime.beat(5_000));
        assert_eq!(
            GUILDS.map(|guild| uptime.is_up(guild, 6_000)),
            [true, false]
        );
        assert_eq!(
            GUILDS.map(|guild| uptime.downtime(guild, 0, 6_000)),
            [0, 4_000]
        );
    }

    #[test]
    fn another_division_of_shards_counts_only_for_its_own_servers() {
        let uptime = Uptime::new(vec![(shard(1), vec![(0, 9_000)])], SILENCE);
        assert_eq!(
            GUILDS.map(|guild| uptime.downtime(guild, 0, 10_000)),
            [10_000, 1_000]
        );
    }

    #[test]
    fn a_crash_loop_does_not_grow_the_record_or_lose_a_long_outage() {
        let mut uptime = Uptime::new(vec![(Shards::ALL, vec![(0, 1)])], SILENCE);
        for restart in 0..500 {
            running(
                &mut uptime,
                1_000_000 + restart * 10,
                1_000_000 + restart * 10,
            );
            uptime.interrupt();
        }
        assert_eq!(uptime.logs[0].spans.len(), MOST_SPANS);
        assert_eq!(uptime.downtime(GUILDS[0], 1, 1_000_000), 999_999);
    }
}
