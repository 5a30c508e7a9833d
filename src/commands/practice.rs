//! `/practice`, and its `Next ending` button.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use tokio::time::timeout;

use super::support::{Call, Chores, Command, Handled, Handler, Opt, Parts, Quota, Starter};
use crate::{
    engine::{
        Level,
        checkers::practice::{Ending, Outlook},
    },
    live::Thinkers,
    rules::{Game, checkers},
    store::records::Records,
    table::{Coaching, Invitation, Table, TableId, UserId},
    view::{Plain, Press, Problem, Suggestion, TablePress, coaching, command::Heading},
};

pub const COMMAND: Command = Command::new("practice", Heading::More, &[THEME.offered], build);

/// Suggested and not a choice, since the themes depend on the tables that there are.
const THEME: Opt<String> = Opt::suggested("theme");

/// How long suggestions wait for tables that are still being built.
const TABLES_WAIT: Duration = Duration::from_secs(1);

struct Practice {
    starter: Arc<Starter>,
    records: Arc<Records>,
    endings: Arc<Endings>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Practice {
        starter: parts.starter.clone(),
        records: parts.records.clone(),
        endings: parts.endings.clone(),
    })
}

#[async_trait]
impl Handler for Practice {
    async fn run(&self, call: &Call) -> Handled {
        let ending = match call.option(&THEME)? {
            Some(typed) => coaching::ending_named(call.language, &typed),
            None => Some(Ending::TwoKings),
        };
        self.open(call, ending).await
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        let offered = timeout(TABLES_WAIT, self.endings.offered()).await;
        let built_in = |_| Vec::from_iter(Ending::ALL.into_iter().filter(|it| it.is_built_in()));
        Ok(coaching::suggest_endings(
            call.language,
            &offered.unwrap_or_else(built_in),
            typed,
        ))
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, TablePress::Plain(Plain::NextEnding)) = *press else {
            return None;
        };
        Some(self.next(call, id).await)
    }
}

impl Practice {
    async fn next(&self, call: &Call, id: TableId) -> Handled {
        let played = self.records.table(id).await?;
        self.open(call, self.endings.after(played.as_ref()).await)
            .await
    }

    async fn open(&self, call: &Call, ending: Option<Ending>) -> Handled {
        let (game, coaching) = self.endings.deal(call.who.id, ending).await?;
        let mut proposal = Starter::proposal(call, Invitation::Bot, game)?;
        proposal.terms.level = Level::Master;
        proposal.terms.coaching = Some(coaching);
        self.starter.open(call, proposal).await
    }
}

/// Deals endings, for the chat and the touch board alike.
pub struct Endings {
    thinkers: Arc<Thinkers>,
    chores: Arc<Chores>,
    quota: Quota,
}

impl Endings {
    pub fn new(thinkers: Arc<Thinkers>, chores: Arc<Chores>) -> Self {
        let quota = Quota::new(2, 256);
        Self {
            thinkers,
            chores,
            quota,
        }
    }

    async fn offered(&self) -> Vec<Ending> {
        let endgames = self.thinkers.american_tables().await;
        Vec::from_iter(Ending::ALL.into_iter().filter(|it| it.is_in(&endgames)))
    }

    /// The theme that follows a finished game's, and after the last the first again.
    pub async fn after(&self, played: Option<&Table>) -> Option<Ending> {
        let (played, offered) = (
            played.and_then(|table| table.terms.ending()),
            self.offered().await,
        );
        let at = (offered.iter()).position(|it| played.is_some_and(|(ending, _)| ending == *it));
        at.and_then(|at| offered.get(at + 1))
            .or(offered.first())
            .copied()
    }

    /// A start of that theme, and the term that makes its table one for practice.
    pub async fn deal(
        &self,
        user: UserId,
        ending: Option<Ending>,
    ) -> Result<(Game, Coaching), Problem> {
        let (slot, offered) = (self.quota.take(user)?, self.offered().await);
        let Some(ending) = ending.filter(|ending| offered.contains(ending)) else {
            return Err(Problem::UnknownEnding(offered));
        };
        let endgames = self.thinkers.american_tables().await;
        let deal = move |_: &mut _| ending.deal(&endgames, &mut fastrand::Rng::new());
        let start = self.chores.short(&slot, deal).await.flatten();
        let game = Game::Checkers(checkers::Game::new(start.ok_or(Problem::Fault)?.into()));
        Ok((game, Coaching::Ending(ending, Outlook::Unknown)))
    }
}
