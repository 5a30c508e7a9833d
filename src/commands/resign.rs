//! `/resign`, its question, and the answers to that.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Play};
use crate::{
    chat::Way,
    table::{Action, TableId},
    view::{Message, Plain, Press, TablePress, command::Heading, notice},
};

pub const COMMAND: Command = Command::new("resign", Heading::Play, &[], build);

struct Resign {
    play: Arc<Play>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Resign {
        play: parts.play.clone(),
    })
}

#[async_trait]
impl Handler for Resign {
    async fn run(&self, call: &Call) -> Handled {
        self.ask(call, self.play.own(call).await?).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(plain)) = *press else {
            return None;
        };
        Some(match plain {
            Plain::AskResign => self.ask(call, id).await,
            Plain::Resign => {
                self.leave(call, id, Action::Resign, notice::resigned(call.language))
                    .await
            }
            Plain::LeaveUnfinished => {
                self.leave(
                    call,
                    id,
                    Action::LeaveUnfinished,
                    notice::left_unfinished(call.language),
                )
                .await
            }
            _ => return None,
        })
    }
}

impl Resign {
    async fn ask(&self, call: &Call, id: TableId) -> Handled {
        let table = self.play.table(call, id).await?;
        call.whisper(notice::resign_question(
            call.language,
            &table,
            table.require_seat(call.who.id)?,
        ))
        .await
    }

    /// The question is a private message apart from the board, and `confirmation` replaces it.
    async fn leave(
        &self,
        call: &Call,
        id: TableId,
        action: Action,
        confirmation: Message,
    ) -> Handled {
        let hold = self.play.hold(id);
        self.play.apply(call, id, action).await?;
        let mut answer = call.answer(Way::InPlace);
        answer.confirmation = Some(confirmation);
        Play::show(hold, answer)
    }
}
