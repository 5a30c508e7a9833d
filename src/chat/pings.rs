//! Sends a table's pings. They go out beside its board, so that a slow one never holds that up.

use std::{sync::Arc, time::Duration};

use backon::Retryable;
use tokio::sync::Semaphore;

use super::{
    Profiles, RETRIES, nonce,
    port::{Chat, Outgoing, Undelivered},
    screen::Screen,
};
use crate::{
    table::{MessageId, PingKind, UserId},
    view::notice,
};

/// How many pings may wait for Discord's limit on channel requests.
const AT_ONCE: usize = 128;
/// Enough for a whole day of faults.
const MOST_RETRIES: usize = 52;

const RELOAD_TIME: Duration = Duration::from_secs(3);

pub struct Pinger {
    chat: Arc<dyn Chat>,
    profiles: Arc<Profiles>,
    turns: Semaphore,
}

impl Pinger {
    pub fn new(chat: Arc<dyn Chat>, profiles: Arc<Profiles>) -> Self {
        Self {
            chat,
            profiles,
            turns: Semaphore::new(AT_ONCE),
        }
    }

    /// Tries until it is sent, refused or no longer wanted. Gives the message, if that is to go when its turn ends.
    pub(super) async fn ping(
        &self,
        screen: &Screen,
        counter: u32,
        user: UserId,
        kind: PingKind,
    ) -> Result<Option<MessageId>, Undelivered> {
        // Someone who looks away without moving is pinged then. A moment is allowed for a page that is only reloading.
        while screen.is_viewed_by(user) {
            if !kind.is_for_turn() || screen.turn_is_over(counter) {
                return Ok(None);
            }
            screen
                .until(|screen| !screen.is_viewed_by(user) || screen.turn_is_over(counter))
                .await;
            if !screen.turn_is_over(counter) {
                tokio::time::sleep(RELOAD_TIME).await;
            }
        }
        let attempt = || async move {
            let _turn = self.turns.acquire().await;
            // Boxed, so that the many that may be waiting above are small.
            Box::pin(self.send(screen, counter, user, kind)).await
        };
        let pauses = RETRIES.with_max_times(MOST_RETRIES);
        attempt.retry(pauses).when(Undelivered::may_pass).await
    }

    pub(super) fn is_idle(&self) -> bool {
        self.turns.available_permits() == AT_ONCE
    }

    async fn send(
        &self,
        screen: &Screen,
        counter: u32,
        user: UserId,
        kind: PingKind,
    ) -> Result<Option<MessageId>, Undelivered> {
        let for_turn = kind.is_for_turn();
        if self.profiles.get(user).await.no_pings || (for_turn && screen.turn_is_over(counter)) {
            return Ok(None);
        }
        let table = screen.table();
        let notice = notice::ping(table.terms.language, &table, screen.message(), user, kind);
        let message = Outgoing {
            pings: notice.pings,
            ..Outgoing::new(notice.text)
        };
        let id = self
            .chat
            .post(
                screen.channel()?,
                &message,
                nonce((table.id, counter, user, kind)),
            )
            .await?;
        Ok(for_turn.then_some(id))
    }
}
