//! The touch board's two addresses, and the doctor's check of the way from one to the other.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result};
use reqwest::{Client, Response, StatusCode, Url, header::HeaderValue, redirect::Policy};
use tokio::{net::TcpListener, task::JoinSet};

use crate::{
    discord::{Finding, Grade},
    web::{self, MARK_HEADER},
};

const PATIENCE: Duration = Duration::from_secs(5);

pub async fn listen(address: SocketAddr) -> Result<TcpListener> {
    let listener = TcpListener::bind(address).await;
    listener.with_context(|| format!("cannot listen on {address} (WEB_ADDR)"))
}

/// What every link begins with.
pub fn base(public_url: &Url) -> String {
    public_url.as_str().trim_end_matches('/').to_owned()
}

/// Opens a socket at `public_url` as a page would. If the bot is not running, the doctor answers for it meanwhile.
pub async fn check(public_url: &Url, address: SocketAddr) -> Result<Vec<Finding>> {
    let (bound, mut stand_in) = (listen(address).await, JoinSet::new());
    let bound =
        bound.map(|listener| stand_in.spawn(async { axum::serve(listener, web::probe()).await }));
    let direct = knock(&format!("http://{}", reachable(address)), public_url).await;
    let own = direct.ok().as_ref().and_then(mark);
    if own.is_none() {
        bound?;
    }
    let base = base(public_url);
    let (grade, text) = judge(knock(&base, public_url).await, own);
    let mut findings = vec![
        Finding::new(Grade::Ok, format!("WEB_ADDR {address} can be used")),
        Finding::new(grade, format!("PUBLIC_URL {base} {text}")),
    ];
    let is_local = matches!(
        public_url.host_str(),
        Some("localhost" | "127.0.0.1" | "[::1]")
    );
    if public_url.scheme() == "http" && !is_local {
        let advice = "PUBLIC_URL is not https, so whoever shares a player's network can take their link. Put a proxy or \
                      a tunnel with a certificate in front: see docs/touch-board.md";
        findings.push(Finding::new(Grade::Warn, advice));
    }
    Ok(findings)
}

/// What an answer from the public address means. `own` is the mark of whatever is at `WEB_ADDR`.
fn judge(answer: reqwest::Result<Response>, own: Option<HeaderValue>) -> (Grade, String) {
    let answer = match answer {
        Ok(answer) => answer,
        // Many home routers let everyone reach their public address but those behind them.
        Err(error) => {
            let cause = anyhow::Error::new(error).root_cause().to_string();
            let advice = "Point its proxy or tunnel at WEB_ADDR, or try it from another network";
            return (
                Grade::Warn,
                format!("cannot be reached from here: {cause}. {advice}"),
            );
        }
    };
    let (status, theirs) = (answer.status(), mark(&answer));
    let fault = match status {
        _ if theirs.is_none() => &format!(
            "is answered with status {}, and not by kingme. Have its proxy or tunnel pass /board, and all under it, to \
             WEB_ADDR",
            status.as_u16()
        ),
        _ if theirs != own => {
            "leads to another kingme than the one at WEB_ADDR. Each process needs an address of its own"
        }
        StatusCode::SWITCHING_PROTOCOLS => {
            return (
                Grade::Ok,
                "leads to WEB_ADDR, and carries WebSockets".to_owned(),
            );
        }
        StatusCode::FORBIDDEN => {
            "is refused as another origin. Restart the bot if the setting has changed, and have the proxy leave the \
             Origin header as it is"
        }
        _ => {
            "leads to WEB_ADDR, but does not carry WebSockets. Have the proxy use HTTP/1.1, and pass on the Upgrade and \
             Connection headers"
        }
    };
    (Grade::Fail, fault.to_owned())
}

async fn knock(base: &str, public_url: &Url) -> reqwest::Result<Response> {
    let client = Client::builder()
        .no_proxy()
        .http1_only()
        .redirect(Policy::none());
    (client.timeout(PATIENCE).build()?)
        .get(format!("{base}/board/socket"))
        .header("origin", public_url.origin().ascii_serialization())
        .header("connection", "upgrade")
        .header("upgrade", "websocket")
        .header("sec-websocket-version", "13")
        .header("sec-websocket-key", "a2luZ21lJ3MgZG9jdG9yLg==")
        .send()
        .await
}

fn mark(answer: &Response) -> Option<HeaderValue> {
    answer.headers().get(MARK_HEADER).cloned()
}

/// An address that stands for every interface cannot be connected to on every system.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    address
}
