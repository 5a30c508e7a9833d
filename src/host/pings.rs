//! Pings go out beside a table's board, so that a slow one never holds it up.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use super::{
    Host,
    delivery::{RETRY_SECONDS, nonce},
    port::Undelivered,
    screen::{Ping, Screen},
};
use crate::{store::records::Id, table::PingKind, view::notice};

impl Host {
    pub(super) fn ping(self: &Arc<Self>, screen: &Arc<Screen>, ping: Ping) {
        let (host, screen) = (self.clone(), screen.clone());
        host.deliveries.senders.fetch_add(1, Ordering::Relaxed);
        tokio::spawn(async move {
            let mut sent = host.send_ping(&screen, ping).await;
            host.deliveries.senders.fetch_sub(1, Ordering::Relaxed);
            for seconds in RETRY_SECONDS {
                if matches!(sent, Err(Undelivered::Failed(_))) {
                    tokio::time::sleep(Duration::from_secs(seconds)).await;
                    sent = host.send_ping(&screen, ping).await;
                }
            }
            if let Err(cause) = sent {
                host.note_undelivered(&screen, &cause);
            }
        });
    }

    async fn send_ping(
        self: &Arc<Self>,
        screen: &Arc<Screen>,
        Ping {
            user,
            kind,
            counter,
        }: Ping,
    ) -> Result<(), Undelivered> {
        let for_turn = kind != PingKind::Ended;
        if self.profile(user).await.no_pings || (for_turn && screen.state().turn_is_over(counter)) {
            return Ok(());
        }
        let message = self
            .painter
            .draw(notice::ping(
                Default::default(),
                &screen.table(),
                screen.message(),
                user,
                kind,
            ))
            .await;
        let id = self
            .chat
            .post(
                screen.channel()?,
                &message,
                nonce((screen.table().id, counter, user, kind)),
            )
            .await?;
        if !for_turn {
            return Ok(());
        }
        let needless = {
            let mut state = screen.state();
            if state.turn_is_over(counter) {
                Some(id)
            } else {
                state
                    .shown
                    .ping
                    .replace((Id(id), counter))
                    .map(|(earlier, _)| earlier.0)
            }
        };
        if let Some(needless) = needless {
            self.discard(screen, needless, None);
        }
        if needless != Some(id) {
            self.deliveries.save(screen, true);
            // The turn may have ended this instant, with nobody left to tidy up.
            self.deliver(screen);
        }
        Ok(())
    }
}
