//! Hands the gateway's events to the host.

use std::sync::{Arc, OnceLock};

use serenity::all::{ApplicationId, UserId};

use super::{notice::News, reply::InteractionReply, sender::Sender};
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
                    self.host.handle(request, Arc::new(reply)).await;
                }
            }
            News::ChannelDeleted(channel) => self.host.channel_deleted(channel.get()).await,
            News::Removed(guild) => self.host.guild_removed(guild.get()).await,
        }
    }
}
