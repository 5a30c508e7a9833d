//! `/stats`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Command, Handled, Handler, Parts,
    options::{PLAYER, Somebody},
};
use crate::{
    chat::Profiles,
    live::Timekeeper,
    rules::GameKind,
    store::records::Records,
    table::GuildId,
    view::{Problem, club, command::Heading},
};

pub const COMMAND: Command = Command::new("stats", Heading::More, &[PLAYER.offered], build);

struct Stats {
    records: Arc<Records>,
    profiles: Arc<Profiles>,
    time: Arc<Timekeeper>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Stats {
        records: parts.records.clone(),
        profiles: parts.profiles.clone(),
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
        let mut standings = Vec::new();
        for kind in GameKind::ALL {
            standings.push((
                kind,
                self.records.standing(call.place.guild, kind, user).await?,
            ));
        }
        let (profile, viewer) = (self.profiles.get(user).await, call.profile().await);
        call.announce(club::stats(
            call.language,
            user,
            &standings,
            &profile,
            &viewer,
            self.time.wall(),
        ))
        .await
    }
}
