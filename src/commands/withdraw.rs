//! The button that withdraws a draw offer or a takeback request.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Handled, Handler, Parts, Play};
use crate::{
    table::{Action, TableId},
    view::{Press, Remark, TablePress, notice},
};

struct Withdraw {
    play: Arc<Play>,
}

pub fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Withdraw {
        play: parts.play.clone(),
    })
}

#[async_trait]
impl Handler for Withdraw {
    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Retract(offer)) = *press else {
            return None;
        };
        Some(self.withdraw(call, id, offer).await)
    }
}

impl Withdraw {
    async fn withdraw(&self, call: &Call, id: TableId, offer: u32) -> Handled {
        let table = self.play.table(call, id).await?;
        let shown = table.question().filter(|(_, shown)| shown.id == offer);
        let remark = shown.map(|(question, _)| Remark::Retracted(call.who.id, question));
        let done = |_: &_| notice::retracted(call.language);
        self.play
            .confirm(call, id, Action::Retract(offer), remark, done)
            .await
    }
}
