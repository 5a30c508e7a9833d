//! `/undo`, and the buttons that ask for and answer a takeback.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Play};
use crate::{
    table::Action,
    view::{Press, Remark, TablePress, command::Heading},
};

pub const COMMAND: Command = Command::new("undo", Heading::Play, &[], build);

struct Undo {
    play: Arc<Play>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Undo {
        play: parts.play.clone(),
    })
}

#[async_trait]
impl Handler for Undo {
    async fn run(&self, call: &Call) -> Handled {
        self.play
            .act(
                call,
                self.play.own(call).await?,
                Action::Undo { guard: None },
            )
            .await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match *press {
            Press::Table(id, TablePress::Undo(guard)) => {
                self.play
                    .act(call, id, Action::Undo { guard: Some(guard) })
                    .await
            }
            Press::Table(id, TablePress::AnswerUndo(request, allow)) => {
                let remark = (!allow).then_some(Remark::UndoRefused(call.who.id));
                self.play
                    .act_with_remark(call, id, Action::AnswerUndo { request, allow }, remark)
                    .await
            }
            _ => return None,
        })
    }
}
