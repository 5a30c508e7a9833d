//! The buttons of challenges and lobbies, and `Rematch`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Handled, Handler, Parts, Play, Starter};
use crate::{
    store::records::Records,
    table::{Action, Stage, TableId},
    view::{Plain, Press, Problem, TablePress},
};

struct Invitations {
    play: Arc<Play>,
    starter: Arc<Starter>,
    records: Arc<Records>,
}

pub fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Invitations {
        play: parts.play.clone(),
        starter: parts.starter.clone(),
        records: parts.records.clone(),
    })
}

#[async_trait]
impl Handler for Invitations {
    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(plain)) = *press else {
            return None;
        };
        Some(match plain {
            Plain::Accept => self.answer(call, id, Action::Accept).await,
            Plain::Decline => self.answer(call, id, Action::Decline).await,
            Plain::Cancel => self.play.act(call, id, Action::Cancel).await,
            Plain::Join => self.play.act(call, id, Action::Join).await,
            Plain::Leave => self.play.act(call, id, Action::Leave).await,
            Plain::AddBot => self.play.act(call, id, Action::AddBot).await,
            Plain::Start => self.play.act(call, id, Action::Start).await,
            Plain::Rematch => self.rematch(call, id).await,
            _ => return None,
        })
    }
}

impl Invitations {
    async fn answer(&self, call: &Call, id: TableId, action: Action) -> Handled {
        let hold = self.play.hold(id);
        let applied = self.play.apply(call, id, action).await?;
        self.starter.note_answered(call, &applied.before);
        Play::show(hold, Play::answer(call, &applied, None))
    }

    async fn rematch(&self, call: &Call, id: TableId) -> Handled {
        let finished = self
            .records
            .table(id)
            .await?
            .filter(|table| table.outcome().is_some());
        let proposal = finished
            .and_then(|table| table.rematch(&call.who, call.place.obstacle.is_none()))
            .ok_or(Problem::NoRematch)?;
        // One that stands can be accepted even where the caller could not offer it.
        let tables = self.play.tables_here(call).await?;
        match tables.iter().find(|table| matches!(table.stage, Stage::Challenge { rematch_of, .. } if rematch_of == Some(id))) {
Some(standing) => self.starter.accept_rematch(call, standing.id).await,
None => self.starter.open(call, proposal).await,
}
    }
}
