//! One gateway session, from its identify until it can no longer be resumed.
//!
//! It is connecting, connected or resuming, and the signals of its socket and its handler move it between them. The one
//! lock is on the gateway's address, which serenity copies out to connect and READY replaces.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use serenity::all::{
    ActivityData, Context, Event, GatewayIntents, OnlineStatus, PresenceData, RawEventHandler,
    ShardInfo, ShardManagerOptions,
};
use tokio::{
    runtime,
    sync::{Mutex, mpsc, watch},
    time::{Instant, sleep_until, timeout},
};
use tracing::{Dispatch, dispatcher, info};

use super::{
    Gateway,
    socket::{GOODBYE, Socket},
    watcher::Signal,
};
use crate::discord::{
    DiscordError,
    events::Events,
    notice::{self, Notice},
};
use crate::store::Shards;

/// Commands and presses need no intent. This one tells of deleted channels and of removal from a server.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// serenity sets no limit on connecting, or on the number of resumes that it tries without a pause.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const MOST_RESUMES: u32 = 5;

pub enum Ending {
    Stopped,
    Lost(String),
    Fatal(DiscordError),
}

pub async fn run(
    gateway: &Gateway,
    shard: ShardInfo,
    url: String,
    stop: &mut watch::Receiver<bool>,
) -> Ending {
    let (signal, mut signals) = mpsc::unbounded_channel();
    let handler = Handler {
        runtime: runtime::Handle::current(),
        log: dispatcher::get_default(Dispatch::clone),
        events: Arc::clone(&gateway.events),
        shard: Shards::one(shard.id.0, shard.total),
        url: Arc::new(Mutex::new(url)),
        signal: signal.clone(),
    };
    let socket = match Socket::open(options(gateway, shard, handler), signal) {
        Ok(socket) => socket,
        Err(error) => return Ending::Lost(error.to_string()),
    };
    let (mut connected, mut resumes, mut give_up) = (None, 0, Instant::now() + CONNECT_TIMEOUT);
    loop {
        let signal = tokio::select! {
            biased;
            Some(signal) = signals.recv() => signal,
            _ = stop.wait_for(|stop| *stop) => break,
            () = sleep_until(give_up), if connected.is_none() => return Ending::Lost("the gateway does not answer".into()),
        };
        match signal {
            Signal::Opened => {
                gateway.metrics.sessions.inc();
                give_up = Instant::now() + CONNECT_TIMEOUT;
            }
            Signal::Connected => {
                connected.get_or_insert_with(|| gateway.connected(shard));
                resumes = 0;
            }
            Signal::Resuming if resumes == MOST_RESUMES => {
                return Ending::Lost("it cannot be resumed".into());
            }
            Signal::Resuming => {
                info!("shard {} lost the gateway, and is resuming", shard.id);
                (connected, resumes, give_up) =
                    (None, resumes + 1, Instant::now() + CONNECT_TIMEOUT);
            }
            Signal::Closed(code) => match fatal(code) {
                Some(error) => return Ending::Fatal(error),
                None => (connected, give_up) = (None, Instant::now() + CONNECT_TIMEOUT),
            },
            Signal::Ended(cause) => return Ending::Lost(cause),
        }
    }
    socket.close();
    let _ = timeout(GOODBYE, signals.recv()).await;
    Ending::Stopped
}

/// The close codes after which Discord must not be asked again.
fn fatal(code: u16) -> Option<DiscordError> {
    let advice = match code {
        4004 => return Some(DiscordError::BadToken),
        4010 => {
            "it does not accept these shards. Check SHARDS; a large bot's total must be a multiple of the number \
                 that Discord gave it"
        }
        4011 => {
            "the bot is in too many servers for its number of shards. Raise the total in SHARDS, or unset SHARDS \
                 and start kingme again"
        }
        4012 => "it no longer speaks this version of its API. Upgrade kingme",
        4013 | 4014 => {
            "it refuses the GUILDS intent, the only one that kingme asks for. Check the Bot page in the \
                        developer portal, and upgrade kingme"
        }
        _ => return None,
    };
    Some(DiscordError::Closed { code, advice })
}

fn options(gateway: &Gateway, shard: ShardInfo, handler: Handler) -> ShardManagerOptions {
    ShardManagerOptions {
        data: Arc::default(),
        shard_index: shard.id.0,
        shard_init: 1,
        shard_total: shard.total,
        ws_url: Arc::clone(&handler.url),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(handler)],
        http: Arc::clone(&gateway.credentials),
        intents: INTENTS,
        presence: Some(PresenceData {
            activity: Some(ActivityData::custom("/checkers · /help")),
            status: OnlineStatus::Online,
        }),
    }
}

#[derive(Clone)]
struct Handler {
    /// The process's own, which outlives the socket's.
    runtime: runtime::Handle,
    /// The process's own. On the socket's thread the watcher stands in its place.
    log: Dispatch,
    events: Arc<Events>,
    shard: Shards,
    /// Where serenity connects, also to resume.
    url: Arc<Mutex<String>>,
    signal: mpsc::UnboundedSender<Signal>,
}

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        // The socket's runtime has one thread, so events come here in order. Once spawned they have none.
        let noted = || notice::read(event).inspect(|notice| self.events.note(self.shard, notice));
        if let Some(notice) = dispatcher::with_default(&self.log, noted) {
            self.runtime.spawn(self.clone().hear(notice));
        }
    }
}

impl Handler {
    async fn hear(self, notice: Notice) {
        match notice {
            Notice::Ready(ready) => *self.url.lock().await = ready.resume_gateway_url,
            Notice::Resumed => {}
            Notice::News(news) => return self.events.handle(news).await,
        }
        let _ = self.signal.send(Signal::Connected);
    }
}
