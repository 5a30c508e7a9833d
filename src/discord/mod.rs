//! The Discord adapter: decodes interactions for the service, and delivers its messages.

mod application;
mod chat;
mod checkup;
mod decode;
mod events;
mod gateway;
mod metrics;
mod notice;
mod payload;
mod registration;
mod reply;
mod sender;
mod survey;
mod uploads;

use std::{num::NonZero, sync::Arc};

use prometheus_client::registry::Registry;
use tokio::sync::watch;
use tracing::{info, warn};

pub use self::checkup::{Finding, Grade};
use self::{
    application::Application,
    events::Events,
    gateway::Gateway,
    metrics::Metrics,
    sender::{Failure, Lane, Sender},
};
use crate::{chat::port::Chat, commands::Service, store::Shards};

/// It has no `Debug`, since it holds the token.
pub struct Config {
    pub token: String,
    /// Takes the place of `https://discord.com`.
    pub api_url: Option<String>,
    /// The one server to register the commands in.
    pub guild: Option<NonZero<u64>>,
    /// `None` for as many as Discord recommends.
    pub shards: Option<Shards>,
}

/// What ends the bot. Each says what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token. Open https://discord.com/developers/applications, choose your application, then \
         Bot, then Reset Token, and put the new token in DISCORD_TOKEN. The client secret and the public key are not \
         the token"
    )]
    BadToken,
    #[error("cannot reach Discord: {0}. Check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error("Discord closed the gateway with code {code}: {advice}")]
    Closed { code: u16, advice: &'static str },
}

impl From<Failure> for DiscordError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { status: 401, .. } => Self::BadToken,
            other => Self::Unreachable(other.to_string()),
        }
    }
}

pub struct Discord {
    config: Config,
    sender: Arc<Sender>,
    metrics: Metrics,
}

impl Discord {
    /// Makes no request yet.
    pub fn new(config: Config) -> Result<Self, DiscordError> {
        let metrics = Metrics::default();
        let sender = Arc::new(Sender::new(
            &config.token,
            config.api_url.clone(),
            metrics.clone(),
        )?);
        Ok(Self {
            config,
            sender,
            metrics,
        })
    }

    pub fn chat(&self) -> Arc<dyn Chat> {
        Arc::new(chat::Channels(Arc::clone(&self.sender)))
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        self.metrics.register(registry);
    }

    /// Whether every shard of this process hears from Discord.
    pub fn is_connected(&self) -> bool {
        self.metrics.all_shards_connected()
    }

    /// Serves `service` until `stop` turns true, or something happens that only the operator can mend.
    pub async fn run(
        &self,
        service: Arc<Service>,
        mut stop: watch::Receiver<bool>,
    ) -> Result<(), DiscordError> {
        let introductions = async {
            let application = self.introduce().await?;
            let events = Events::new(service, Arc::clone(&self.sender), application.id);
            let gateway =
                Gateway::find(&self.config, &self.sender, events, self.metrics.clone()).await?;
            Ok::<_, DiscordError>((application, gateway))
        };
        let (application, gateway) = tokio::select! {
            found = introductions => found?,
            _ = stop.wait_for(|stop| *stop) => return Ok(()),
        };
        let registration = async {
            registration::register(&self.sender, &application, self.config.guild).await;
            std::future::pending().await
        };
        tokio::select! {
            ended = gateway.run(stop) => ended,
            never = registration => never,
        }
    }

    /// Logs how to invite the bot, and what the doctor would say is wrong in the developer portal.
    async fn introduce(&self) -> Result<Application, Failure> {
        let sent = self.sender.send(Lane::Application, Application::request);
        let application: Application = sent.await.json()?;
        for invitation in application.invitations(self.config.guild) {
            info!("{invitation}");
        }
        for Finding { grade, text } in application.findings() {
            if grade != Grade::Ok {
                warn!("{text}");
            }
        }
        Ok(application)
    }
}
