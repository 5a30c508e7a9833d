//! `/resign`, its question, and the answers to that.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Play};
use crate::{
    table::{Action, TableId},
    view::{Plain, Press, TablePress, command::Heading, notice},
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
        let Press::Table(id, ref press) = *press else {
            return None;
        };
        Some(match *press {
            TablePress::Plain(Plain::AskResign) => self.ask(call, id).await,
            TablePress::Resign(seat) => self.resign(call, id, seat).await,
            TablePress::Plain(Plain::Resign) => self.resign_unnamed(call, id).await,
            TablePress::Plain(Plain::LeaveUnfinished) => {
                let done = |_: &_| notice::left_unfinished(call.language);
                self.play
                    .confirm(call, id, Action::LeaveUnfinished, None, done)
                    .await
            }
            _ => return None,
        })
    }
}

impl Resign {
    async fn ask(&self, call: &Call, id: TableId) -> Handled {
        let table = self.play.table(call, id).await?;
        let seat = table.require_seat(call.who.id)?;
        call.whisper(notice::resign_question(call.language, &table, seat))
            .await
    }

    async fn resign(&self, call: &Call, id: TableId, seat: usize) -> Handled {
        let done = |table: &_| notice::resigned(call.language, table, seat);
        self.play
            .confirm(call, id, Action::ResignSeat(seat), None, done)
            .await
    }

    /// For a button that names no seat. On one device it could mean either, so the question is put again.
    async fn resign_unnamed(&self, call: &Call, id: TableId) -> Handled {
        let table = self.play.table(call, id).await?;
        if table.is_one_device() {
            return self.ask(call, id).await;
        }
        let seat = table.require_seat(call.who.id)?;
        let done = |table: &_| notice::resigned(call.language, table, seat);
        self.play
            .confirm(call, id, Action::Resign, None, done)
            .await
    }
}
