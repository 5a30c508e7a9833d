//! Hands the gateway's events to the host.

use std::sync::{Arc, OnceLock};

use serenity::all::{ApplicationId, Event, Ready, UnknownEvent, UserId};
use tracing::warn;

use super::{decode, reply::Responder, sender::Sender};
use crate::host::Host;

pub struct Events {
    pub host: Arc<Host>,
    sender: Arc<Sender>,
    application: ApplicationId,
    /// The same number as the application's, except for old bots.
    bot: OnceLock<UserId>,
}

impl Events {
    pub fn new(host: Arc<Host>, sender: Arc<Sender>, application: ApplicationId) -> Self {
        Self {
            host,
            sender,
            application,
            bot: OnceLock::new(),
        }
    }

    pub fn ready(&self, ready: &Ready) {
        self.bot.get_or_init(|| ready.user.id);
    }

    pub async fn handle(&self, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                let bot = self
                    .bot
                    .get()
                    .copied()
                    .unwrap_or(self.application.get().into());
                if let Some((request, ticket)) = decode::request(event.interaction, bot) {
                    let reply = Responder::new(Arc::clone(&self.sender), ticket);
                    self.host.handle(request, Arc::new(reply)).await;
                }
            }
            Event::ChannelDelete(event) => self.host.channel_deleted(event.channel.id.get()).await,
            Event::ThreadDelete(event) => self.host.channel_deleted(event.thread.id.get()).await,
            // `unavailable` means an outage, after which the server comes back.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.host.guild_removed(event.guild.id.get()).await
            }
            Event::Unknown(event) => self.salvage(event).await,
            _ => {}
        }
    }

    /// serenity gives up on a whole event over any field that has changed shape, even if we need only its id.
    async fn salvage(&self, event: UnknownEvent) {
        let id = event.value["id"].as_str().and_then(|id| id.parse().ok());
        match (event.kind.as_str(), id) {
            ("CHANNEL_DELETE" | "THREAD_DELETE", Some(channel)) => {
                self.host.channel_deleted(channel).await
            }
            ("INTERACTION_CREATE" | "READY", _) => {
                warn!(
                    "Discord sent a {} that kingme cannot read: look for a newer kingme",
                    event.kind
                );
            }
            _ => {}
        }
    }
}
