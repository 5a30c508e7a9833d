//! The `Open board` button, which gives a link to the touch board.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Handled, Handler, Parts, Play};
use crate::{
    live::Links,
    table::{Refusal, TableId},
    view::{Plain, Press, TablePress, touch},
};

struct OpenBoard {
    play: Arc<Play>,
    links: Arc<Links>,
    public_url: Option<String>,
}

pub fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(OpenBoard {
        play: parts.play.clone(),
        links: parts.links.clone(),
        public_url: parts.public_url.clone(),
    })
}

#[async_trait]
impl Handler for OpenBoard {
    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(Plain::OpenBoard)) = *press else {
            return None;
        };
        Some(self.open(call, id).await)
    }
}

impl OpenBoard {
    async fn open(&self, call: &Call, id: TableId) -> Handled {
        let Some(base) = &self.public_url else {
            return call.whisper(touch::switched_off(call.language)).await;
        };
        let (table, user) = (self.play.table(call, id).await?, call.who.id);
        if !table.is_playing() {
            return Err(Refusal::NotStarted.into());
        }
        let token = self.links.issue(user, call.language, &table).await?;
        let url = format!("{base}/board#{}", token.expose());
        let plays = table.seat_of(user).is_some();
        call.whisper(touch::link(call.language, plays, url)).await
    }
}
