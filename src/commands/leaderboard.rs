//! `/leaderboard`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, options::GAME_KIND};
use crate::{
    live::{Ledger, Timekeeper},
    rules::GameKind,
    table::GuildId,
    view::{Press, Problem, club, command::Heading},
};

pub const COMMAND: Command =
    Command::new("leaderboard", Heading::More, &[GAME_KIND.offered], build);

struct Leaderboard {
    ledger: Arc<Ledger>,
    time: Arc<Timekeeper>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Leaderboard {
        ledger: parts.ledger.clone(),
        time: parts.time.clone(),
    })
}

#[async_trait]
impl Handler for Leaderboard {
    async fn run(&self, call: &Call) -> Handled {
        self.show(
            call,
            call.option(&GAME_KIND)?.unwrap_or(GameKind::Checkers),
            0,
        )
        .await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Leaderboard { kind, page } = *press else {
            return None;
        };
        Some(self.show(call, kind, page).await)
    }
}

impl Leaderboard {
    async fn show(&self, call: &Call, kind: GameKind, page: usize) -> Handled {
        if call.place.guild == GuildId::DMS {
            return Err(Problem::NeedsServer);
        }
        let message = club::leaderboard(
            call.language,
            kind,
            &self.ledger.ranking(call.place.guild, kind).await?,
            page,
            self.time.wall(),
        );
        if call.pressed.is_some() {
            call.replace(message).await
        } else {
            call.announce(message).await
        }
    }
}
