//! Hands the gateway's events to the service.

use std::sync::{Arc, OnceLock};

use serenity::all::{ApplicationId, UserId};

use super::{notice::News, reply::InteractionReply, sender::Sender};
use crate::{
    commands::Service,
    table::{ChannelId, GuildId},
};

pub struct Events {
    pub service: Arc<Service>,
    sender: Arc<Sender>,
    application: ApplicationId,
    /// The same number as the application's, except for old bots.
    bot: OnceLock<UserId>,
}

impl Events {
    pub fn new(service: Arc<Service>, sender: Arc<Sender>, application: ApplicationId) -> Self {
        Self {
            service,
            sender,
            application,
            bot: OnceLock::new(),
        }
    }

    pub fn ready(&self, bot: UserId) {
        self.bot.get_or_init(|| bot);
    }

    pub async fn handle(&self, news: News) {
        match news {
            News::Interaction(interaction) => {
                let bot = self
                    .bot
                    .get()
                    .copied()
                    .unwrap_or(self.application.get().into());
                if let Some((request, ticket)) = interaction.request(bot) {
                    let reply = InteractionReply::new(Arc::clone(&self.sender), ticket);
                    self.service.handle(request, Arc::new(reply)).await;
                }
            }
            News::ChannelDeleted(channel) => {
                self.service.channel_deleted(ChannelId(channel.get())).await
            }
            News::Removed(guild) => self.service.guild_removed(GuildId(guild.get())).await,
        }
    }
}
