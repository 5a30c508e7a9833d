//! The `Replay` button.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use super::support::{Call, Chores, Cooldown, Handled, Handler, Lookup, Parts, Quota};
use crate::{
    chat::draw_now,
    table::TableId,
    view::{Attachment, Plain, Press, Problem, TablePress, notice},
};

/// One game's replay is posted no more often than this.
const PAUSE: Duration = Duration::from_secs(30);

struct Replay {
    lookup: Arc<Lookup>,
    chores: Arc<Chores>,
    quota: Quota,
    posted: Cooldown<TableId>,
}

pub fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Replay {
        lookup: parts.lookup.clone(),
        chores: parts.chores.clone(),
        quota: Quota::new(4, 40),
        posted: Cooldown::new(PAUSE),
    })
}

#[async_trait]
impl Handler for Replay {
    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(Plain::Replay)) = *press else {
            return None;
        };
        Some(self.post(call, id).await)
    }
}

impl Replay {
    async fn post(&self, call: &Call, id: TableId) -> Handled {
        let slot = self.quota.take(call.who.id)?;
        let mut message = notice::replay(
            call.public_language().await?,
            &self.lookup.game(call.asker(), id).await?,
            &call.profile().await,
        );
        if !self.posted.claim(id) {
            return Err(Problem::ReplayedJustNow);
        }
        let film = message.attachment.take();
        let (drawn, ()) = tokio::join!(
            self.chores.long(&slot, |_| film.and_then(draw_now)),
            call.responder.defer(false)
        );
        message.attachment = Some(Attachment::File(drawn.flatten().ok_or(Problem::Fault)?));
        call.announce(message).await
    }
}
