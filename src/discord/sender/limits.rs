//! Discord's rate limits, as its headers tell them.
//!
//! A bucket is unknown (nothing waits), known (its count and reset come from an answer), or guessed (the clock has
//! refilled it, and the next answer makes it known or removes it). Over all buckets lie the global limit's slots, a hold
//! after a global 429, and a pause that avoids a ban. The limiter has no lock or clock of its own: the sender gives both.

use std::{
    collections::{HashMap, VecDeque},
    num::NonZero,
    time::Duration,
};

use lru::LruCache;
use reqwest::{StatusCode, header::HeaderMap};
use tokio::time::Instant;

/// Requests a second, over all routes but those of interactions.
const GLOBAL_LIMIT: usize = 50;
/// A little over the second, since requests do not all travel equally fast.
const GLOBAL_WINDOW: Duration = Duration::from_millis(1050);
/// A bucket matters for a few seconds, and the global limit lets far fewer than this begin in that time.
const MOST_BUCKETS: NonZero<usize> = NonZero::new(8192).unwrap();
/// A new window starts when Discord gets its first request, so its end is known only from that request's answer. Those
/// who wait look for it this often, for this long.
const POLL: Duration = Duration::from_millis(100);
const ANSWER_TIME: Duration = Duration::from_secs(5);
/// Discord bans an address for 10,000 answers of 401, 403 or 429 in ten minutes.
const MOST_INVALID: u32 = 5000;
const INVALID_WINDOW: Duration = Duration::from_secs(600);

/// A route, with the channel or interaction by which Discord counts its requests.
#[derive(Clone, Copy, Debug)]
pub enum Lane {
    Callback,
    Original(u64),
    FollowUp(u64),
    Post(u64),
    Edit(u64),
    Delete(u64),
    Thread(u64),
    Role(u64),
    /// What it is, and the server.
    Survey(&'static str, u64),
    Application,
    Commands,
    CommandList,
    Gateway,
}

impl Lane {
    pub fn name(self) -> &'static str {
        match self {
            Self::Callback => "answer an interaction",
            Self::Original(_) => "change an answer",
            Self::FollowUp(_) => "send a follow-up",
            Self::Post(_) => "post a message",
            Self::Edit(_) => "edit a message",
            Self::Delete(_) => "delete a message",
            Self::Thread(_) => "make a thread",
            Self::Role(_) => "give or take a role",
            Self::Survey(what, _) => what,
            Self::Application => "look up the application",
            Self::Commands => "register the commands",
            Self::CommandList => "look up the commands",
            Self::Gateway => "look up the gateway",
        }
    }

    pub fn is_interaction(self) -> bool {
        matches!(self, Self::Callback | Self::Original(_) | Self::FollowUp(_))
    }

    /// An interaction has one callback, so that needs no bucket.
    fn subject(self) -> Option<u64> {
        match self {
            Self::Callback => None,
            Self::Original(id)
            | Self::FollowUp(id)
            | Self::Post(id)
            | Self::Edit(id)
            | Self::Delete(id)
            | Self::Thread(id)
            | Self::Role(id)
            | Self::Survey(_, id) => Some(id),
            Self::Application | Self::Commands | Self::CommandList | Self::Gateway => Some(0),
        }
    }
}

/// The rate-limit headers of one answer.
#[derive(Default)]
pub struct Quota {
    bucket: Option<u32>,
    limit: Option<u32>,
    remaining: Option<u32>,
    reset_after: Option<Duration>,
    pub retry_after: Option<Duration>,
    pub global: bool,
}

impl Quota {
    pub fn read(headers: &HeaderMap) -> Self {
        let text = |name: &str| headers.get(name)?.to_str().ok();
        let count = |name| text(name)?.parse().ok();
        let time = |name| seconds(text(name)?.parse().ok()?);
        Self {
            bucket: text("x-ratelimit-bucket").map(|name| crc32fast::hash(name.as_bytes())),
            limit: count("x-ratelimit-limit"),
            remaining: count("x-ratelimit-remaining"),
            reset_after: time("x-ratelimit-reset-after"),
            retry_after: time("retry-after"),
            global: text("x-ratelimit-global").is_some()
                || text("x-ratelimit-scope") == Some("global"),
        }
    }
}

/// A wait that Discord asks for, kept to a day.
pub fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(86_400.0)).ok()
}

/// When a request may go.
#[derive(Debug, PartialEq, Eq)]
pub enum Clearance {
    Now,
    /// The request has been counted, and may go then.
    At(Instant),
    AskAgain(Instant),
    TooLate,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum BucketName {
    /// Until Discord has named the route's bucket, which other routes may share.
    Route(&'static str),
    Given(u32),
}

struct Bucket {
    limit: u32,
    remaining: u32,
    resets_at: Instant,
    /// The longest time to a reset that has been seen.
    window: Duration,
    /// It was refilled by the clock, and no answer has told of the new window yet.
    guessed: bool,
}

pub struct RateLimiter {
    names: HashMap<&'static str, u32>,
    buckets: LruCache<(BucketName, u64), Bucket>,
    /// When the latest requests under the global limit went, or will go.
    slots: VecDeque<Instant>,
    held_until: Instant,
    /// Until when a ban is being avoided.
    paused_until: Instant,
    invalid: u32,
    invalid_since: Instant,
}

impl RateLimiter {
    pub fn new(now: Instant) -> Self {
        Self {
            names: HashMap::new(),
            buckets: LruCache::new(MOST_BUCKETS),
            slots: VecDeque::new(),
            held_until: now,
            paused_until: now,
            invalid: 0,
            invalid_since: now,
        }
    }

    pub fn clear(&mut self, lane: Lane, now: Instant, deadline: Instant) -> Clearance {
        let later = |then| {
            if then < deadline {
                Clearance::AskAgain(then)
            } else {
                Clearance::TooLate
            }
        };
        if !lane.is_interaction() && self.held_until > now {
            return later(self.held_until);
        }
        // A shard that cannot look up the gateway hears no presses, so that waits for no post.
        let global = !lane.is_interaction() && !matches!(lane, Lane::Gateway);
        if global && self.paused_until > now {
            return later(self.paused_until);
        }
        let slot = if global { self.next_slot(now) } else { now };
        if slot > now && slot >= deadline {
            return Clearance::TooLate;
        }
        if let Some(bucket) = self.key(lane).and_then(|key| self.buckets.get_mut(&key)) {
            if bucket.resets_at <= now {
                (bucket.remaining, bucket.resets_at, bucket.guessed) =
                    (bucket.limit, now + bucket.window + ANSWER_TIME, true);
            }
            let Some(remaining) = bucket.remaining.checked_sub(1) else {
                return later(if bucket.guessed {
                    now + POLL
                } else {
                    bucket.resets_at
                });
            };
            bucket.remaining = remaining;
        }
        if global {
            if self.slots.len() == GLOBAL_LIMIT {
                self.slots.pop_front();
            }
            self.slots.push_back(slot);
        }
        if slot > now {
            Clearance::At(slot)
        } else {
            Clearance::Now
        }
    }

    pub fn is_congested(&self, now: Instant) -> bool {
        self.next_slot(now)
            .max(self.held_until)
            .max(self.paused_until)
            > now
    }

    fn next_slot(&self, now: Instant) -> Instant {
        let oldest = self
            .slots
            .front()
            .filter(|_| self.slots.len() == GLOBAL_LIMIT);
        oldest.map_or(now, |oldest| now.max(*oldest + GLOBAL_WINDOW))
    }

    pub fn observe(&mut self, lane: Lane, status: StatusCode, quota: &Quota, now: Instant) {
        if matches!(status.as_u16(), 401 | 403 | 429) {
            self.count_invalid(now);
        }
        if let Some(name) = quota.bucket {
            self.names.insert(lane.name(), name);
        }
        let (Some(key), Some(remaining), Some(reset_after)) =
            (self.key(lane), quota.remaining, quota.reset_after)
        else {
            // Discord has stopped limiting this route.
            if let Some(key) = self
                .key(lane)
                .filter(|key| self.buckets.peek(key).is_some_and(|bucket| bucket.guessed))
            {
                self.buckets.pop(&key);
            }
            return;
        };
        let resets_at = now + reset_after;
        let bucket = self.buckets.get_or_insert_mut(key, || Bucket::empty(now));
        // Requests still on their way are in our count, but not yet in Discord's.
        let ours = if bucket.resets_at > now {
            bucket.remaining
        } else {
            remaining
        };
        *bucket = Bucket {
            limit: quota
                .limit
                .unwrap_or(bucket.limit)
                .max(remaining.saturating_add(1)),
            remaining: remaining.min(ours),
            resets_at: if bucket.guessed {
                resets_at
            } else {
                resets_at.max(bucket.resets_at)
            },
            window: bucket.window.max(reset_after),
            guessed: false,
        };
    }

    /// Keeps back every request that a 429 speaks for.
    pub fn hold(&mut self, lane: Lane, global: bool, until: Instant) {
        if global {
            self.held_until = self.held_until.max(until);
        } else if let Some(key) = self.key(lane) {
            let bucket = self.buckets.get_or_insert_mut(key, || Bucket::empty(until));
            let known = if bucket.guessed {
                until
            } else {
                bucket.resets_at
            };
            (bucket.remaining, bucket.resets_at, bucket.guessed) = (0, until.max(known), false);
        }
    }

    /// A ban would stop the answers to people too, so everything else waits before it comes to that.
    fn count_invalid(&mut self, now: Instant) {
        if now >= self.invalid_since + INVALID_WINDOW {
            (self.invalid, self.invalid_since) = (0, now);
        }
        self.invalid += 1;
        if self.invalid == MOST_INVALID {
            tracing::warn!(
                "Discord has refused {MOST_INVALID} requests in ten minutes: posts are paused to avoid a ban"
            );
            self.paused_until = self.invalid_since + INVALID_WINDOW;
        }
    }

    fn key(&self, lane: Lane) -> Option<(BucketName, u64)> {
        let given = self.names.get(lane.name()).copied();
        Some((
            given.map_or(BucketName::Route(lane.name()), BucketName::Given),
            lane.subject()?,
        ))
    }
}

impl Bucket {
    fn empty(resets_at: Instant) -> Self {
        Self {
            limit: 1,
            remaining: 0,
            resets_at,
            window: Duration::ZERO,
            guessed: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn quota(remaining: u32) -> Quota {
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-bucket", "abcd".parse().unwrap());
        headers.insert("x-ratelimit-limit", 2.into());
        headers.insert("x-ratelimit-remaining", remaining.into());
        headers.insert("x-ratelimit-reset-after", "5.0".parse().unwrap());
        Quota::read(&headers)
    }

    fn fresh() -> (RateLimiter, Instant, Instant) {
        let now = Instant::now();
        (RateLimiter::new(now), now, now + 30 * SECOND)
    }

    #[test]
    fn an_empty_bucket_holds_its_channel_until_the_reset_and_then_lets_only_its_limit_through() {
        let (mut limits, now, deadline) = fresh();
        let reset = now + 5 * SECOND;
        limits.observe(Lane::Post(1), StatusCode::OK, &quota(1), now);
        assert_eq!(limits.clear(Lane::Post(1), now, deadline), Clearance::Now);
        assert_eq!(
            limits.clear(Lane::Post(1), now, deadline),
            Clearance::AskAgain(reset)
        );
        assert_eq!(limits.clear(Lane::Post(1), now, reset), Clearance::TooLate);
        assert_eq!(limits.clear(Lane::Post(2), now, deadline), Clearance::Now);
        let turns = [(); 3].map(|()| limits.clear(Lane::Post(1), reset, deadline));
        assert_eq!(
            turns,
            [
                Clearance::Now,
                Clearance::Now,
                Clearance::AskAgain(reset + POLL)
            ]
        );
        limits.observe(Lane::Post(1), StatusCode::OK, &quota(1), reset + SECOND);
        assert_eq!(
            limits.clear(Lane::Post(1), reset + 5 * SECOND, deadline),
            Clearance::AskAgain(reset + 6 * SECOND)
        );
    }

    #[test]
    fn routes_that_discord_puts_in_one_bucket_share_it() {
        let (mut limits, now, deadline) = fresh();
        limits.observe(Lane::Edit(1), StatusCode::OK, &quota(1), now);
        limits.observe(Lane::Post(1), StatusCode::OK, &quota(0), now);
        assert_eq!(
            limits.clear(Lane::Edit(1), now, deadline),
            Clearance::AskAgain(now + 5 * SECOND)
        );
    }

    #[test]
    fn the_global_limit_spaces_posts_but_not_answers() {
        let (mut limits, now, deadline) = fresh();
        for channel in 0..50 {
            assert_eq!(
                limits.clear(Lane::Post(channel), now, deadline),
                Clearance::Now
            );
        }
        assert_eq!(
            limits.clear(Lane::Post(50), now, deadline),
            Clearance::At(now + GLOBAL_WINDOW)
        );
        limits.hold(Lane::Post(0), true, now + 9 * SECOND);
        assert_eq!(
            limits.clear(Lane::Delete(7), now, deadline),
            Clearance::AskAgain(now + 9 * SECOND)
        );
        assert_eq!(limits.clear(Lane::Callback, now, deadline), Clearance::Now);
        assert_eq!(
            limits.clear(Lane::FollowUp(3), now, deadline),
            Clearance::Now
        );
    }

    #[test]
    fn posts_pause_well_before_refusals_would_earn_a_ban() {
        let (mut limits, now, deadline) = fresh();
        for _ in 0..MOST_INVALID {
            limits.observe(Lane::Post(1), StatusCode::FORBIDDEN, &Quota::default(), now);
        }
        assert_eq!(
            limits.clear(Lane::Post(2), now, deadline),
            Clearance::TooLate
        );
        assert_eq!(limits.clear(Lane::Callback, now, deadline), Clearance::Now);
        let later = now + INVALID_WINDOW;
        assert_eq!(
            limits.clear(Lane::Post(2), later, later + SECOND),
            Clearance::Now
        );
    }

    #[test]
    fn buckets_do_not_pile_up() {
        let (mut limits, now, _) = fresh();
        for interaction in 0..20_000 {
            limits.observe(Lane::Original(interaction), StatusCode::OK, &quota(1), now);
        }
        assert_eq!(limits.buckets.len(), MOST_BUCKETS.get());
    }

    #[test]
    fn a_queue_of_posts_is_congestion_and_never_holds_up_the_gateway() {
        let now = Instant::now();
        let (mut limits, deadline) = (RateLimiter::new(now), now + INVALID_WINDOW / 2);
        assert!(!limits.is_congested(now));
        for channel in 0..200 {
            limits.clear(Lane::Post(channel), now, deadline);
        }
        assert!(limits.is_congested(now));
        (0..MOST_INVALID).for_each(|_| limits.count_invalid(now));
        assert_eq!(
            limits.clear(Lane::Post(1), now, deadline),
            Clearance::TooLate
        );
        assert_eq!(limits.clear(Lane::Gateway, now, deadline), Clearance::Now);
    }
}
