//! Rations new gateway sessions. Discord resets the token of a bot that starts more than its share in a day.
//!
//! A shard locks its lane, then `known`, and keeps both through every wait, the request to Discord included: those who
//! queue behind it must not identify either.

use std::{sync::Arc, time::Duration};

use serenity::{
    all::{BotGateway, SessionStartLimit},
    http::{LightMethod, Request, Route},
};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep, sleep_until},
};
use tracing::warn;

use crate::discord::{
    DiscordError,
    sender::{Lane, Sender},
};

/// Each of Discord's `max_concurrency` lanes takes one identify in five seconds.
const SPACING: Duration = Duration::from_millis(5200);
/// Left unused, for the bot's other processes that are asking at the same moment.
const RESERVE: u64 = 10;
const DAY: Duration = Duration::from_secs(86_400);

pub struct Gate {
    sender: Arc<Sender>,
    /// Discord's latest word, and when it was given.
    known: Mutex<(BotGateway, Instant)>,
    /// When each lane is next free.
    lanes: Vec<Mutex<Instant>>,
}

impl Gate {
    /// Also gives the number of shards that Discord recommends.
    pub async fn open(sender: Arc<Sender>) -> Result<(Self, u32), DiscordError> {
        let (gateway, now) = ask(&sender).await?;
        let (shards, lanes) = (
            gateway.shards.max(1),
            gateway.session_start_limit.max_concurrency.clamp(1, 1024),
        );
        let lanes = (0..lanes).map(|_| Mutex::new(now)).collect();
        Ok((
            Self {
                sender,
                known: Mutex::new((gateway, now)),
                lanes,
            },
            shards,
        ))
    }

    /// Waits until `shard` may identify, and gives the address to do it at.
    pub async fn admit(&self, shard: u32) -> Result<String, DiscordError> {
        let mut free_at = self.lanes[shard as usize % self.lanes.len()].lock().await;
        sleep_until(*free_at).await;
        let mut known = self.known.lock().await;
        if known.1.elapsed() >= SPACING / 2 {
            *known = ask(&self.sender).await?;
        }
        let limit = &mut known.0.session_start_limit;
        if let Some(wait) = back_off(limit) {
            warn!(
                "only {} of the day's {} gateway sessions are left, so kingme waits {} s before it connects. If it has \
                 been restarting in a loop, the cause is earlier in the log",
                limit.remaining,
                limit.total,
                wait.as_secs()
            );
            sleep(wait).await;
        }
        limit.remaining = limit.remaining.saturating_sub(1);
        *free_at = Instant::now() + SPACING;
        Ok(known.0.url.clone())
    }
}

async fn ask(sender: &Sender) -> Result<(BotGateway, Instant), DiscordError> {
    let sent = sender.send(Lane::Gateway, || {
        Request::new(Route::GatewayBot, LightMethod::Get)
    });
    Ok((sent.await.json()?, Instant::now()))
}

/// Once half are used, what is left is spread over the time until the count is reset.
fn back_off(limit: &SessionStartLimit) -> Option<Duration> {
    let spare = limit.remaining.saturating_sub(RESERVE).max(1);
    let wait = Duration::from_millis(limit.reset_after / spare).clamp(SPACING, DAY);
    is_running_low(limit).then_some(wait)
}

pub fn is_running_low(limit: &SessionStartLimit) -> bool {
    limit.remaining < limit.total.div_ceil(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait(remaining: u64, reset_after: Duration) -> Option<Duration> {
        let reset_after = u64::try_from(reset_after.as_millis()).unwrap();
        let limit = serde_json::json!({"total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1});
        back_off(&serde_json::from_value(limit).unwrap())
    }

    #[test]
    fn a_restart_never_waits_until_half_of_the_identifies_are_used() {
        assert_eq!(wait(500, DAY), None);
        assert!(wait(499, DAY).is_some());
    }

    #[test]
    fn a_crash_loop_cannot_use_up_the_days_identifies() {
        let (mut remaining, mut left) = (1000, DAY);
        while let Some(later) = left
            .checked_sub(wait(remaining, left).unwrap_or_default())
            .filter(|left| !left.is_zero())
        {
            (remaining, left) = (remaining - 1, later);
            assert!(remaining >= RESERVE);
        }
    }
}
