//! The buttons of challenges and lobbies, `Rematch` and `Next level`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Handled, Handler, Parts, Play, Starter};
use crate::{
    store::records::Records,
    table::{Action, First, NoRematch, Proposal, Table, TableId},
    view::{Plain, Press, Problem, TablePress, notice},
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
            Plain::Join => self.answer(call, id, Action::Join).await,
            Plain::Leave => self.play.act(call, id, Action::Leave).await,
            Plain::Disband => {
                let done = |_: &_| notice::disbanded(call.language);
                self.play
                    .confirm(call, id, Action::Disband, None, done)
                    .await
            }
            Plain::Remove => self.play.act(call, id, Action::Remove).await,
            Plain::AddBot => self.play.act(call, id, Action::AddBot).await,
            Plain::Start => self.play.act(call, id, Action::Start).await,
            Plain::Rematch => self.rematch(call, id).await,
            Plain::NextLevel => self.next_level(call, id).await,
            _ => return None,
        })
    }
}

impl Invitations {
    async fn answer(&self, call: &Call, id: TableId, action: Action) -> Handled {
        let hold = self.play.hold(id);
        let applied = self.play.apply(call, id, action).await?;
        self.starter.note_answered(call.who.id, &applied.before);
        Play::show(hold, Play::answer(call, &applied, None))
    }

    /// A finished game, and the caller's proposal to play it again.
    async fn again(&self, call: &Call, id: TableId) -> Result<(Table, Proposal), Problem> {
        let finished = self
            .records
            .table(id)
            .await?
            .filter(|table| table.outcome().is_some());
        let finished = finished.ok_or(Problem::NoRematch(NoRematch::NotAPlayer))?;
        let proposal = finished
            .rematch(&call.who, call.place.obstacle.is_none())
            .map_err(Problem::NoRematch)?;
        Ok((finished, proposal))
    }

    async fn next_level(&self, call: &Call, id: TableId) -> Handled {
        let (won, proposal) = self.again(call, id).await?;
        let proposal = a_level_up(&won, proposal)?;
        self.starter.open(call, proposal).await
    }

    async fn rematch(&self, call: &Call, id: TableId) -> Handled {
        let (finished, proposal) = self.again(call, id).await?;
        // One that stands can be accepted even where the caller could not offer it.
        let tables = self.play.tables_here(call).await?;
        if let Some(standing) = (tables.iter()).find(|table| table.stage.rematch_of() == Some(id)) {
            return self
                .starter
                .accept(call, standing.id, &standing.stage)
                .await;
        }
        let aside =
            (finished.has_forgotten()).then(|| notice::rematch_without_someone(call.language));
        self.starter.open_with_aside(call, proposal, aside).await
    }
}

/// Turns the `rematch` of a game that was `won` into the same game on the same side, against the level above.
pub fn a_level_up(won: &Table, mut rematch: Proposal) -> Result<Proposal, Problem> {
    rematch.terms.level = won.next_level().ok_or(Problem::UnknownButton)?;
    rematch.terms.first = match won.lone_seat() {
        Some(0) => First::Me,
        _ => First::Opponent,
    };
    Ok(rematch)
}
