//! `/board`, and its list of the games to choose from.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Play, options::PLAYER};
use crate::{
    chat::Way,
    table::{Refusal, Table},
    view::{self, Focus, Plain, Press, Problem, TablePress, command::Heading, scene::Spin},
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
        match self.play.chosen(call).await {
            Err(Problem::WhichGame) => self.list(call).await,
            table => self.show(call, &*table?).await,
        }
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(Plain::Show)) = *press else {
            return None;
        };
        Some(async { self.show(call, &*self.play.table(call, id).await?).await }.await)
    }
}

impl Repost {
    async fn list(&self, call: &Call) -> Handled {
        let tables = self.play.tables_here(call).await?;
        if tables.is_empty() {
            return Err(Problem::NoGame);
        }
        let tables = Vec::from_iter(tables.iter().map(Arc::as_ref));
        call.whisper(view::directory(call.language, &tables)).await
    }

    async fn show(&self, call: &Call, table: &Table) -> Handled {
        if self.play.may_repost(call, table) {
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
            table,
            &call.profile().await,
            Spin::default(),
        ))
        .await
    }
}
