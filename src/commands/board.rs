//! `/board`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Play, options::PLAYER};
use crate::{
    chat::Way,
    table::Refusal,
    view::{self, Focus, command::Heading, scene::Spin},
};

pub const COMMAND: Command = Command::new("board", Heading::Play, &[PLAYER.offered], build);

struct Repost {
    play: Arc<Play>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Repost {
        play: parts.play.clone(),
    })
}

#[async_trait]
impl Handler for Repost {
    async fn run(&self, call: &Call) -> Handled {
        let table = self.play.chosen(call).await?;
        if self.play.may_repost(call, &table) {
            let mut answer = call.answer(Way::Post);
            answer.focus =
                (table.mover() == Some(call.who.id)).then_some((table.counter, Focus::default()));
            return Play::show(self.play.hold(table.id), answer);
        }
        if table.is_pending() {
            return Err(Refusal::NotStarted.into());
        }
        call.whisper(view::private_board(
            call.language,
            &table,
            &call.profile().await,
            Spin::default(),
        ))
        .await
    }
}
