//! `/help`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Opt, Parts, Play, Starter, options::text};
use crate::{
    rules::{checkers::Variant, chinese::Boards},
    view::{
        Press, Problem,
        command::Heading,
        help::{TOPIC_NAMES, help},
    },
};

pub const COMMAND: Command = Command::new("help", Heading::More, &[TOPIC.offered], build);

const TOPIC: Opt<String> =
    Opt::choice("topic", TOPIC_NAMES, |value| text(value).map(str::to_owned));

struct Help {
    boards: Arc<Boards>,
    play: Arc<Play>,
    starter: Arc<Starter>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Help {
        boards: parts.boards.clone(),
        play: parts.play.clone(),
        starter: parts.starter.clone(),
    })
}

#[async_trait]
impl Handler for Help {
    async fn run(&self, call: &Call) -> Handled {
        self.show(call, &call.option(&TOPIC)?.unwrap_or_default(), 0)
            .await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Help { topic, page } = press else {
            return None;
        };
        Some(self.show(call, topic, *page).await)
    }
}

impl Help {
    /// What checkers means to the caller: the variant that they are playing here, or else their server's.
    async fn variant(&self, call: &Call) -> Result<Variant, Problem> {
        let tables = self.play.tables_here(call).await?;
        let own = tables
            .iter()
            .find(|table| table.seat_of(call.who.id).is_some());
        match own.and_then(|table| table.game.variant()) {
            Some(variant) => Ok(variant),
            None => self.starter.usual_variant(call).await,
        }
    }

    async fn show(&self, call: &Call, topic: &str, page: usize) -> Handled {
        let commands: Vec<_> = super::COMMANDS
            .iter()
            .map(|command| (command.heading, command.name))
            .collect();
        // Help is given even while the store is down.
        let topic = match topic {
            "checkers" => self.variant(call).await.unwrap_or_default().name(),
            other => other,
        };
        call.turn_page(help(
            call.language,
            topic,
            page,
            &self.boards,
            &call.profile().await,
            &commands,
        ))
        .await
    }
}
