//! `/games`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Lookup, Parts};
use crate::{
    store::records::Records,
    view::{Press, Whereabouts, club, command::Heading},
};

pub const COMMAND: Command = Command::new("games", Heading::Play, &[], build);

struct Games {
    lookup: Arc<Lookup>,
    records: Arc<Records>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Games {
        lookup: parts.lookup.clone(),
        records: parts.records.clone(),
    })
}

#[async_trait]
impl Handler for Games {
    async fn run(&self, call: &Call) -> Handled {
        self.list(call, 0).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Games { page } = *press else {
            return None;
        };
        Some(self.list(call, page).await)
    }
}

impl Games {
    async fn list(&self, call: &Call, page: usize) -> Handled {
        let ((games, unreadable), mut found) = (self.lookup.live_of(call).await?, Vec::new());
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
