//! `/end-game`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Audience, Call, Command, Handled, Handler, Parts, Play, options::PLAYER};
use crate::{
    table::{Action, Refusal},
    view::{Remark, command::Heading},
};

pub const COMMAND: Command = Command {
    audience: Audience::Moderators,
    ..Command::new("end-game", Heading::More, &[PLAYER.offered], build)
};

struct EndGame {
    play: Arc<Play>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(EndGame {
        play: parts.play.clone(),
    })
}

#[async_trait]
impl Handler for EndGame {
    async fn run(&self, call: &Call) -> Handled {
        if !call.moderator {
            return Err(Refusal::NotModerator.into());
        }
        let id = self.play.chosen(call).await?.id;
        self.play
            .act_with_remark(call, id, Action::End, Some(Remark::EndedBy(call.who.id)))
            .await
    }
}
