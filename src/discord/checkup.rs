//! Checks the set-up on Discord's side. It only reads, and begins no gateway session.

use std::{fmt, time::Duration};

use reqwest::{Client, StatusCode, Url};
use serde::de::DeserializeOwned;
use serenity::{
    all::{BotGateway, SessionStartLimit},
    http::{LightMethod, Request, Route},
};
use tokio::time::Instant;

use super::{
    Discord, DiscordError,
    application::Application,
    gateway::is_running_low,
    registration,
    sender::{Failure, Lane},
};

/// How long a request is repeated for, while somebody waits at a terminal.
const PATIENCE: Duration = Duration::from_secs(4);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Ok,
    /// The bot works, but not as well as it could.
    Warn,
    Fail,
}

/// The result of one check, with the cure if it needs one.
pub struct Finding {
    pub grade: Grade,
    pub text: String,
}

impl Finding {
    pub fn new(grade: Grade, text: impl fmt::Display) -> Self {
        let text = text.to_string();
        Self { grade, text }
    }
}

impl Discord {
    pub async fn check(&self) -> Vec<Finding> {
        let mut found = Vec::new();
        if let Err(error) = self.check_into(&mut found).await {
            found.push(Finding::new(Grade::Fail, error));
        }
        found
    }

    /// Stops at a fault that leaves the rest unknown.
    async fn check_into(&self, found: &mut Vec<Finding>) -> Result<(), DiscordError> {
        let application = self.ask::<Application>(Lane::Application, Application::request);
        let application = application.await.map_err(DiscordError::from);
        if !matches!(application, Err(DiscordError::Unreachable(_))) {
            let url = self.config.api_url.as_deref();
            let place = place(url.unwrap_or("https://discord.com"));
            found.push(Finding::new(
                Grade::Ok,
                format!("the API answers at {place}"),
            ));
        }
        let (application, guild) = (application?, self.config.guild);
        let name = application.name.escape_debug();
        found.push(Finding::new(
            Grade::Ok,
            format!("the token is that of {name}"),
        ));
        found.extend(application.findings());

        let lookup = || Request::new(Route::GatewayBot, LightMethod::Get);
        let gateway: BotGateway = self.ask(Lane::Gateway, lookup).await?;
        found.push(check_gateway(&gateway.url).await);
        found.push(check_identifies(&gateway.session_start_limit));

        let route = registration::route(&application, guild);
        let list = || Request::new(route, LightMethod::Get);
        if let Err(failure) = self
            .ask::<serde::de::IgnoredAny>(Lane::CommandList, list)
            .await
        {
            let advice = registration::absence(guild, &failure).ok_or(failure)?;
            found.push(Finding::new(Grade::Warn, advice));
        }
        let links = application.invitations(guild).into_iter();
        found.extend(links.map(|link| Finding::new(Grade::Ok, link)));
        Ok(())
    }

    async fn ask<T: DeserializeOwned>(
        &self,
        lane: Lane,
        request: impl Fn() -> Request<'static> + Sync,
    ) -> Result<T, Failure> {
        let deadline = Instant::now() + PATIENCE;
        self.sender.send_until(deadline, lane, request).await.json()
    }
}

/// The host and port of `url`, which may also hold a password, and whether it is encrypted.
fn place(url: &str) -> String {
    let Ok(url) = Url::parse(url) else {
        return "a malformed address".into();
    };
    let port = url.port().map(|port| format!(":{port}"));
    let tls = matches!(url.scheme(), "https" | "wss");
    format!(
        "{}{}, {} TLS",
        url.host_str().unwrap_or_default(),
        port.unwrap_or_default(),
        if tls { "over" } else { "without" }
    )
}

async fn check_gateway(url: &str) -> Finding {
    let cause = match open_socket(url).await {
        Ok(StatusCode::SWITCHING_PROTOCOLS) => {
            return Finding::new(Grade::Ok, format!("the gateway answers at {}", place(url)));
        }
        Ok(status) => format!("it answered with status {}", status.as_u16()),
        Err(error) => Failure::from(error).to_string(),
    };
    Finding::new(
        Grade::Fail,
        format!(
            "cannot reach the gateway at {}: {cause}. Let WebSockets out to it; they do not go through HTTPS_PROXY",
            place(url)
        ),
    )
}

/// Makes a WebSocket's handshake and hangs up, so that no identify is spent.
async fn open_socket(url: &str) -> reqwest::Result<StatusCode> {
    let client = Client::builder().no_proxy().timeout(HANDSHAKE_TIMEOUT);
    let request = (client.build()?.get(url.replacen("ws", "http", 1)))
        .query(&[("v", "10")])
        .header("Connection", "Upgrade")
        .header("Upgrade", "websocket")
        .header("Sec-WebSocket-Version", "13")
        // Any 16 bytes, in Base64.
        .header("Sec-WebSocket-Key", "a2luZ21lJ3MgZG9jdG9yLg==");
    Ok(request.send().await?.status())
}

fn check_identifies(limit: &SessionStartLimit) -> Finding {
    let left = format!(
        "{} of the day's {} identifies (new gateway sessions) are left",
        limit.remaining, limit.total
    );
    let grade = match limit.remaining {
        0 => Grade::Fail,
        _ if is_running_low(limit) => Grade::Warn,
        _ => return Finding::new(Grade::Ok, left),
    };
    let minutes = limit.reset_after.div_ceil(60_000);
    Finding::new(
        grade,
        format!(
            "{left}, so kingme waits before it connects. Stop whatever keeps restarting it; the count is reset in \
             {minutes} minutes"
        ),
    )
}
