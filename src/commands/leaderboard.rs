//! `/leaderboard`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Command, Handled, Handler, Parts, Starter,
    options::{GAME_KIND, Opt, VARIANT, text},
};
use crate::{
    live::{Ledger, Timekeeper},
    rules::{Discipline, GameKind},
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
    &[GAME_KIND.offered, VARIANT.offered, THIS_MONTH.offered],
    build,
);

struct Leaderboard {
    ledger: Arc<Ledger>,
    starter: Arc<Starter>,
    time: Arc<Timekeeper>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Leaderboard {
        ledger: parts.ledger.clone(),
        starter: parts.starter.clone(),
        time: parts.time.clone(),
    })
}

#[async_trait]
impl Handler for Leaderboard {
    async fn run(&self, call: &Call) -> Handled {
        let discipline = match (call.option(&GAME_KIND)?, call.option(&VARIANT)?) {
            (Some(GameKind::ChineseCheckers), Some(_)) => return Err(Problem::CheckersOnly),
            (Some(GameKind::ChineseCheckers), None) => Discipline::ChineseCheckers,
            (Some(GameKind::Checkers) | None, _) => {
                Discipline::Checkers(self.starter.variant(call).await?)
            }
        };
        let period = match call.option(&THIS_MONTH)? {
            Some(true) => self.this_month(),
            _ => Period::AllTime,
        };
        self.show(call, discipline, period, 0).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let (discipline, period, page) = match *press {
            Press::Leaderboard { discipline, page } => (discipline, Period::AllTime, page),
            Press::MonthLeaderboard { discipline, page } => (discipline, self.this_month(), page),
            _ => return None,
        };
        Some(self.show(call, discipline, period, page).await)
    }
}

impl Leaderboard {
    fn this_month(&self) -> Period {
        Period::Month(Month::of(self.time.wall()))
    }

    async fn show(
        &self,
        call: &Call,
        discipline: Discipline,
        period: Period,
        page: usize,
    ) -> Handled {
        if call.place.guild == GuildId::DMS {
            return Err(Problem::NeedsServer);
        }
        let ranking = self
            .ledger
            .ranking(call.place.guild, discipline, period)
            .await?;
        let usual = self.starter.usual_variant(call).await?;
        let message = club::leaderboard(
            call.public_language().await?,
            discipline,
            usual,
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
