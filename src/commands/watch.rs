//! `/watch`, and its `Stop` button.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Command, Handled, Handler, Parts, Play, Starter,
    options::{BOARD, GAME_KIND, LEVEL, PLAYERS, VARIANT},
};
use crate::{
    rules::{GameKind, chinese::Boards},
    table::{Action, Invitation},
    view::{Plain, Press, Problem, Suggestion, TablePress, command::Heading, suggest},
};

pub const COMMAND: Command = Command::new(
    "watch",
    Heading::More,
    &[
        GAME_KIND.offered,
        VARIANT.offered,
        LEVEL.offered,
        BOARD.offered,
        PLAYERS.offered,
    ],
    build,
);

struct Watch {
    starter: Arc<Starter>,
    play: Arc<Play>,
    boards: Arc<Boards>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Watch {
        starter: parts.starter.clone(),
        play: parts.play.clone(),
        boards: parts.boards.clone(),
    })
}

#[async_trait]
impl Handler for Watch {
    async fn run(&self, call: &Call) -> Handled {
        let chinese_only = call.option(&BOARD)?.is_some()
            || call.option(&PLAYERS)?.is_some_and(|players| players != 2);
        let game = match (call.option(&GAME_KIND)?, chinese_only) {
            (Some(GameKind::Checkers), true) => return Err(Problem::ChineseOnly),
            (Some(GameKind::Checkers) | None, false) => self.starter.checkers_game(call).await?,
            (Some(GameKind::ChineseCheckers), _) | (None, true) => {
                self.starter.chinese_game(call, None)?
            }
        };
        self.starter
            .open(call, Starter::proposal(call, Invitation::Watch, game)?)
            .await
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        Ok(suggest::boards(call.language, &self.boards, typed))
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(Plain::Stop)) = *press else {
            return None;
        };
        Some(self.play.act(call, id, Action::Stop).await)
    }
}
