//! `/games`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Lookup, Opt, Overview, Parts, Play};
use crate::{
    store::records::Records,
    table::GuildId,
    view::{Press, Problem, Whereabouts, club, command::Heading, everyones_games},
};

pub const COMMAND: Command = Command::new("games", Heading::Play, &[EVERYONE.offered], build);

const EVERYONE: Opt<bool> = Opt::flag("everyone");

struct Games {
    lookup: Arc<Lookup>,
    records: Arc<Records>,
    play: Arc<Play>,
    overview: Overview,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Games {
        lookup: parts.lookup.clone(),
        records: parts.records.clone(),
        play: parts.play.clone(),
        overview: Overview::new(parts.live.clone(), parts.setups.clone()),
    })
}

#[async_trait]
impl Handler for Games {
    async fn run(&self, call: &Call) -> Handled {
        match call.option(&EVERYONE)? {
            Some(true) => self.list_everyones(call, 0).await,
            _ => self.list(call, 0).await,
        }
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match *press {
            Press::Games { page } => self.list(call, page).await,
            Press::EveryonesGames { page } => self.list_everyones(call, page).await,
            _ => return None,
        })
    }
}

impl Games {
    async fn list_everyones(&self, call: &Call, page: usize) -> Handled {
        if call.place.guild == GuildId::DMS {
            return Err(Problem::OnlyInServers);
        }
        let (tables, whole) = self.overview.tables(call).await?;
        let games = Vec::from_iter(
            tables
                .into_iter()
                .map(|table| (table.clone(), self.play.message(table.id))),
        );
        call.turn_page(everyones_games(call.language, &games, page, whole))
            .await
    }

    async fn list(&self, call: &Call, page: usize) -> Handled {
        let ((games, unreadable), mut found) =
            (self.lookup.live_of(call.who.id).await?, Vec::new());
        for game in games {
            // Without its message, the link still leads to the channel.
            let message = self
                .records
                .shown(game.id)
                .await
                .ok()
                .flatten()
                .and_then(|shown| shown.message);
            let whereabouts = Whereabouts {
                table: game.id,
                guild: game.guild,
                channel: game.channel,
                message,
            };
            found.push((game, whereabouts));
        }
        call.turn_page(club::games(
            call.language,
            call.who.id,
            found,
            unreadable,
            page,
        ))
        .await
    }
}
