//! `/leaderboard`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Command, Handled, Handler, Parts,
    options::{GAME_KIND, Opt, text},
};
use crate::{
    live::{Ledger, Timekeeper},
    rules::GameKind,
    table::{GuildId, Month, Period},
    view::{Press, Problem, club, command::Heading},
};

const THIS_MONTH: Opt<bool> =
    Opt::choice("period", &["all", "month"], |value| match text(value)? {
        "all" => Some(false),
        "month" => Some(true),
        _ => None,
    });

pub const COMMAND: Command = Command::new(
    "leaderboard",
    Heading::More,
    &[GAME_KIND.offered, THIS_MONTH.offered],
    build,
);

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
        let kind = call.option(&GAME_KIND)?.unwrap_or(GameKind::Checkers);
        let period = match call.option(&THIS_MONTH)? {
            Some(true) => self.this_month(),
            _ => Period::AllTime,
        };
        self.show(call, kind, period, 0).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let (kind, period, page) = match *press {
            Press::Leaderboard { kind, page } => (kind, Period::AllTime, page),
            Press::MonthLeaderboard { kind, page } => (kind, self.this_month(), page),
            _ => return None,
        };
        Some(self.show(call, kind, period, page).await)
    }
}

impl Leaderboard {
    fn this_month(&self) -> Period {
        Period::Month(Month::of(self.time.wall()))
    }

    async fn show(&self, call: &Call, kind: GameKind, period: Period, page: usize) -> Handled {
        if call.place.guild == GuildId::DMS {
            return Err(Problem::NeedsServer);
        }
        let ranking = self.ledger.ranking(call.place.guild, kind, period).await?;
        let message = club::leaderboard(
            call.language,
            kind,
            period,
            &ranking,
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
