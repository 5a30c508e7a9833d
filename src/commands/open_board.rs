//! The `Open board` button, which gives a link to the touch board.

use std::sync::Arc;

use async_trait::async_trait;

use super::{
    support::{Call, Handled, Handler, Parts, Play},
    touch::Studies,
};
use crate::{
    live::{Links, Token},
    table::{Refusal, TableId},
    view::{Plain, Press, TablePress, touch},
};

struct OpenBoard {
    play: Arc<Play>,
    links: Arc<Links>,
    studies: Studies,
    public_url: Option<String>,
}

pub fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(OpenBoard {
        play: parts.play.clone(),
        links: parts.links.clone(),
        studies: Studies::new(parts),
        public_url: parts.public_url.clone(),
    })
}

#[async_trait]
impl Handler for OpenBoard {
    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match (press, &self.public_url) {
            (Press::Table(id, TablePress::Plain(Plain::OpenBoard)), Some(base)) => {
                self.open_game(call, base, *id).await
            }
            (Press::OnBoard(shown), Some(base)) => self.open_study(call, base, shown).await,
            (Press::Table(_, TablePress::Plain(Plain::OpenBoard)) | Press::OnBoard(_), None) => {
                call.whisper(touch::switched_off(call.language)).await
            }
            _ => return None,
        })
    }
}

impl OpenBoard {
    async fn open_game(&self, call: &Call, base: &str, id: TableId) -> Handled {
        let (table, user) = (self.play.table(call, id).await?, call.who.id);
        if !table.is_playing() {
            return Err(Refusal::NotStarted.into());
        }
        let url = url(base, &self.links.issue(user, call.language, &table).await?);
        let plays = table.seat_of(user).is_some();
        call.whisper(touch::link(call.language, plays, url)).await
    }

    async fn open_study(&self, call: &Call, base: &str, shown: &Press) -> Handled {
        let url = url(
            base,
            &self
                .studies
                .issue(call.asker(), call.language, shown)
                .await?,
        );
        call.whisper(touch::study_link(call.language, shown, url))
            .await
    }
}

fn url(base: &str, token: &Token) -> String {
    format!("{base}/board#{}", token.expose())
}
