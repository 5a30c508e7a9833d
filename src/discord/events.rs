//! Hands the gateway's events to the service.

use std::sync::{Arc, OnceLock};

use serenity::all::{ApplicationId, UserId};

use super::{
    notice::{News, Notice},
    reply::InteractionReply,
    sender::Sender,
};
use crate::{
    commands::Service,
    store::Shards,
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

    /// Learns which servers the bot is in. It must be called in the order of a shard's events, before each is handled.
    pub fn note(&self, shard: Shards, notice: &Notice) {
        let (servers, application) = (self.service.servers(), self.application.get());
        match notice {
            Notice::Ready(ready) => {
                self.bot.get_or_init(|| ready.user.id);
                if let Some(guilds) = &ready.guilds {
                    self.service.confirm_servers(
                        application,
                        shard,
                        guilds.iter().map(|guild| GuildId(guild.id.get())).collect(),
                    );
                }
            }
            Notice::News(News::Joined(guild, _)) => servers.join(application, GuildId(guild.get())),
            Notice::News(News::Removed(guild)) => servers.leave(application, GuildId(guild.get())),
            Notice::Resumed | Notice::News(News::Interaction(_) | News::ChannelDeleted(_)) => {}
        }
    }

    pub async fn handle(&self, news: News) {
        match news {
            News::Interaction(interaction) => {
                let bot = self
                    .bot
                    .get()
                    .copied()
                    .unwrap_or(self.application.get().into());
                if let Some((request, ticket)) =
                    interaction.request(bot, |guild| self.service.servers().has_bot(guild))
                {
                    let reply = InteractionReply::new(Arc::clone(&self.sender), ticket);
                    self.service.handle(request, Arc::new(reply)).await;
                }
            }
            News::ChannelDeleted(channel) => {
                self.service.channel_deleted(ChannelId(channel.get())).await
            }
            News::Removed(guild) => self.service.guild_removed(GuildId(guild.get())).await,
            News::Joined(guild, Some(threads)) => {
                let active = threads.iter().map(|id| ChannelId(id.get())).collect();
                (self.service).confirm_threads(GuildId(guild.get()), &active);
            }
            News::Joined(_, None) => {}
        }
    }
}
