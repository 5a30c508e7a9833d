//! The `Replay` button.

use std::time::Duration;

use crate::{
    host::{
        Host,
        call::{Call, Handled},
        painter,
        pool::Task,
    },
    table::TableId,
    view::{Attachment, Problem, notice},
};

/// One game's replay is posted no more often than this.
const REPLAY_PAUSE: Duration = Duration::from_secs(30);

impl Host {
    pub(super) async fn replay(&self, call: &Call, id: TableId) -> Handled {
        let mut message = notice::replay(
            Default::default(),
            &self.game(call, id).await?,
            &self.profile(call.who.id).await,
        );
        let _chore = self.chore(call)?;
        if !self.memory.replayed.claim(id, REPLAY_PAUSE) {
            return Err(Problem::ReplayedJustNow);
        }

        let film = message.attachment.take();
        let drawn = self
            .pools
            .chores
            .run(Task::default(), move |_, _| film.and_then(painter::file));
        call.responder.defer(false).await;
        message.attachment = Some(Attachment::File(
            drawn.await.flatten().ok_or(Problem::Fault)?,
        ));
        self.announce(call, message).await
    }
}
