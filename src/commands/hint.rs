//! `/hint`, and its button.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use super::{
    review::Reviews,
    support::{Call, Command, Cooldown, Handled, Handler, Parts, Play, Quota},
};
use crate::{
    live::Thinkers,
    table::{Action, TableId},
    view::{Plain, Press, Problem, TablePress, command::Heading, notice},
};

pub const COMMAND: Command = Command::new("hint", Heading::Play, &[], build);

struct Hint {
    play: Arc<Play>,
    thinkers: Arc<Thinkers>,
    reviews: Arc<Reviews>,
    quota: Arc<Quota>,
    /// By table and counter, so that the others are told once a turn.
    announced: Cooldown<(TableId, u32)>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Hint {
        play: parts.play.clone(),
        thinkers: parts.thinkers.clone(),
        reviews: parts.reviews.clone(),
        quota: parts.hints.clone(),
        announced: Cooldown::new(Duration::MAX),
    })
}

#[async_trait]
impl Handler for Hint {
    async fn run(&self, call: &Call) -> Handled {
        self.give(call, self.play.own(call).await?).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(Plain::Hint)) = *press else {
            return None;
        };
        Some(self.give(call, id).await)
    }
}

impl Hint {
    async fn give(&self, call: &Call, id: TableId) -> Handled {
        let _slot = self.quota.take(call.who.id)?;
        if let Ok(table) = self.play.table(call, id).await {
            self.reviews
                .allow_help(call.who.id, &table.game, Some(id))
                .await?;
        }
        let table = self.play.apply(call, id, Action::Hint).await?.after;
        let thought = self.thinkers.hint(table.clone());
        call.responder.defer(true).await;
        let thought = thought.await.ok_or(Problem::Fault)?;
        call.whisper(notice::hint(
            call.language,
            &table,
            &call.profile().await,
            &thought,
        ))
        .await?;
        if table.people().len() > 1 && self.announced.claim((id, table.counter)) {
            call.announce(notice::hint_taken(table.terms.language, call.who.id))
                .await?;
        }
        Ok(())
    }
}
