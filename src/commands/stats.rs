//! `/stats`.

use std::sync::Arc;

use async_trait::async_trait;
use futures::future::try_join_all;

use super::support::{
    Call, Command, Handled, Handler, Parts, Starter,
    options::{PLAYER, Somebody},
};
use crate::{
    chat::Profiles,
    live::{Ledger, Timekeeper},
    rules::Discipline,
    store::records::Records,
    table::GuildId,
    view::{Problem, club, command::Heading},
};

pub const COMMAND: Command = Command::new("stats", Heading::More, &[PLAYER.offered], build);

struct Stats {
    records: Arc<Records>,
    ledger: Arc<Ledger>,
    profiles: Arc<Profiles>,
    starter: Arc<Starter>,
    time: Arc<Timekeeper>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Stats {
        records: parts.records.clone(),
        ledger: parts.ledger.clone(),
        profiles: parts.profiles.clone(),
        starter: parts.starter.clone(),
        time: parts.time.clone(),
    })
}

#[async_trait]
impl Handler for Stats {
    async fn run(&self, call: &Call) -> Handled {
        let user = match call.option(&PLAYER)? {
            None => call.who.id,
            Some(Somebody::Person(player)) => player.id,
            Some(Somebody::ThisBot | Somebody::OtherBot) => return Err(Problem::NotAPerson),
        };
        // Results from direct messages are nobody else's business.
        if call.place.guild == GuildId::DMS && user != call.who.id {
            return Err(Problem::NeedsServer);
        }
        let guild = call.place.guild;
        let standing = |discipline| self.ledger.standing(guild, discipline, user);
        let standings = try_join_all(Discipline::all().map(standing)).await?;
        let career = club::Career {
            user,
            standings: Discipline::all().zip(standings).collect(),
            usual: self.starter.usual_variant(call).await?,
            tournaments_won: self.records.tournaments_won(guild, user).await?,
            profile: self.profiles.get(user).await,
            puzzle_ratings: (self.records.solving(user).await.unwrap_or_default()).ratings,
        };
        let (viewer, now) = (call.profile().await, self.time.wall());
        call.announce(club::stats(
            call.public_language().await?,
            &career,
            call.who.id,
            &viewer,
            now,
        ))
        .await
    }
}
