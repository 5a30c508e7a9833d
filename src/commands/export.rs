//! `/export`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Lookup, Parts, options::GAME_ID};
use crate::{
    table::TableId,
    view::{Problem, Suggestion, command::Heading, notice},
};

pub const COMMAND: Command = Command::new("export", Heading::More, &[GAME_ID.offered], build);

struct Export {
    lookup: Arc<Lookup>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Export {
        lookup: parts.lookup.clone(),
    })
}

#[async_trait]
impl Handler for Export {
    async fn run(&self, call: &Call) -> Handled {
        let id = match call.option(&GAME_ID)? {
            Some(typed) => Lookup::id(&typed)?,
            None => self.latest(call).await?,
        };
        call.whisper(notice::export(
            call.language,
            &self.lookup.game(call.asker(), id).await?,
        ))
        .await
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        self.lookup
            .suggest(call, &self.lookup.running_here(call).await?, typed)
            .await
    }
}

impl Export {
    /// The caller's running game here, else their last one here, else the channel's latest.
    async fn latest(&self, call: &Call) -> Result<TableId, Problem> {
        let running = self.lookup.running_here(call).await?;
        if let Some(own) = running
            .iter()
            .find(|table| table.people().contains(&call.who.id))
        {
            return Ok(own.id);
        }
        if let Some(own) = self.lookup.last_own(call).await? {
            return Ok(own.table);
        }
        let finished = self
            .lookup
            .last_here(call)
            .await?
            .map(|listing| (listing.started, listing.table));
        let latest = finished.max(running.first().map(|table| (table.started, table.id)));
        Ok(latest.ok_or(Problem::NothingFinished)?.1)
    }
}
