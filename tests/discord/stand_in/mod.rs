//! A stand-in for Discord on loopback, with the real binary behind it. The load benchmark uses it too.

mod bot;
mod game;
mod gateway;
mod people;
mod rest;
mod server;
mod tls;
mod world;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Router, extract::DefaultBodyLimit, http::StatusCode, routing::get, serve::ListenerExt};
pub use bot::{Bot, Home, Schema};
pub use game::{Game, Record};
pub use gateway::Order;
use parking_lot::{Mutex, MutexGuard};
pub use people::{Answer, Room, User};
pub use rest::{Fault, Limit};
pub use server::PLAIN_ROLE;
use tokio::{net::TcpListener, sync::Notify};
pub use world::{Message, World, snowflake};

pub const TOKEN: &str = "stand-in.token.for-tests";
pub const APPLICATION: u64 = 1_100_000_000_000_000_000;
/// Only turns a hang into a failure.
pub const GUARD: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    /// Where the bot is to connect.
    address: SocketAddr,
    /// In PEM, if it must use TLS there.
    certificate: Option<String>,
    world: Mutex<World>,
    /// One is rung for each change in a channel, so that thousands of waiting games do not all wake.
    bells: Vec<Notify>,
}

impl Discord {
    pub async fn start() -> Self {
        Self::listen(false).await
    }

    /// One that speaks only `https` and `wss`.
    pub async fn start_with_tls() -> Self {
        Self::listen(true).await
    }

    async fn listen(encrypted: bool) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let plain = listener.local_addr().unwrap();
        let (address, certificate) = match encrypted {
            true => tls::front(plain).await,
            false => (plain, None),
        };
        let discord = Self(Arc::new(Shared {
            address,
            certificate,
            world: Mutex::new(World {
                application: world::application(),
                ..World::default()
            }),
            bells: (0..1021).map(|_| Notify::new()).collect(),
        }));
        let routes = Router::new()
            .route("/", get(gateway::upgrade))
            .route("/resume", get(gateway::upgrade))
            .route("/down", get(StatusCode::BAD_GATEWAY))
            .fallback(rest::serve)
            .layer(DefaultBodyLimit::max(25 << 20))
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(async { axum::serve(listener, routes).await });
        discord
    }

    /// `scheme` is `http` or `ws`, and gains its `s` with TLS.
    pub fn url(&self, scheme: &str) -> String {
        let secure = self.certificate().map_or("", |_| "s");
        format!("{scheme}{secure}://{}", self.0.address)
    }

    pub fn certificate(&self) -> Option<&str> {
        self.0.certificate.as_deref()
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock()
    }

    fn bell(&self, channel: u64) -> &Notify {
        &self.0.bells[channel as usize % self.0.bells.len()]
    }

    /// Waits until `find` finds something in the channel.
    pub async fn watch<T>(
        &self,
        channel: u64,
        what: &str,
        find: impl Fn(&World) -> Option<T>,
    ) -> T {
        let deadline = Instant::now() + GUARD;
        loop {
            let rung = self.bell(channel).notified();
            if let Some(found) = find(&self.world()) {
                return found;
            }
            let in_time = tokio::time::timeout_at(deadline.into(), rung).await.is_ok();
            assert!(
                in_time,
                "waited in vain for {what} among {:#?}",
                self.world().messages(channel)
            );
        }
    }

    /// Fails if the bot has done anything that Discord would refuse, or has left somebody unanswered.
    pub fn assert_well_behaved(&self) {
        assert_eq!(self.world().violations, [""; 0]);
    }
}

/// Polls, for what rings no bell.
pub async fn until(what: &str, mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + GUARD;
    while !done() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}
