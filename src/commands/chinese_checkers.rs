//! `/chinese-checkers`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Command, Handled, Handler, Opt, OptionKind, Parts, Starter,
    options::{BOARD, CLOCK, FIRST, INVITE, LEVEL_OR_AUTO, OPEN, OPPONENT, PLAYERS, RATED},
};
use crate::{
    rules::{Discipline, chinese::Boards},
    view::{Press, Problem, Suggestion, command::Heading, suggest},
};

pub const COMMAND: Command = Command::new(
    "chinese-checkers",
    Heading::Start,
    &[
        OPPONENT.offered,
        LEVEL_OR_AUTO.offered,
        FIRST.offered,
        CLOCK.offered,
        OPEN.offered,
        RATED.offered,
        PLAYERS.offered,
        INVITE.offered,
        BOARD.offered,
        PEGS.offered,
    ],
    build,
);

const PEGS: Opt<usize> = Opt::count("pegs", OptionKind::Integer { min: 1, max: 51 });

struct ChineseCheckers {
    starter: Arc<Starter>,
    boards: Arc<Boards>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(ChineseCheckers {
        starter: parts.starter.clone(),
        boards: parts.boards.clone(),
    })
}

#[async_trait]
impl Handler for ChineseCheckers {
    async fn run(&self, call: &Call) -> Handled {
        let game = self.starter.chinese_game(call, call.option(&PEGS)?)?;
        let proposal = Starter::proposal(call, Starter::invitation(call, &game)?, game)?;
        self.starter.open(call, proposal).await
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        Ok(suggest::boards(call.language, &self.boards, typed))
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        (*press == Press::Play(Discipline::ChineseCheckers)).then_some(())?;
        Some(
            async {
                self.starter
                    .first_game(call, self.starter.chinese_game(call, None)?)
                    .await
            }
            .await,
        )
    }
}
