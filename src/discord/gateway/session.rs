//! One gateway session, from its identify until it can no longer be resumed.

use std::{pin::pin, sync::Arc, time::Duration};

use async_trait::async_trait;
use serenity::all::{
    ActivityData, Context, Event, GatewayIntents, OnlineStatus, PresenceData, RawEventHandler,
    Shard, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerOptions,
};
use tokio::{
    sync::{Mutex, mpsc, watch},
    time::{Instant, sleep_until, timeout},
};
use tracing::{info, instrument::WithSubscriber, subscriber::NoSubscriber};

use super::{
    Gateway,
    watcher::{Signal, Watcher, hang_up},
};
use crate::discord::{DiscordError, events::Events};

/// Commands and presses need no intent. This one tells of deleted channels and of removal from a server.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// serenity sets no limit on connecting, or on the number of resumes that it tries without a pause.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const MOST_RESUMES: u32 = 5;
/// serenity looks at its orders twice a second.
const GOODBYE: Duration = Duration::from_millis(700);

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
        events: Arc::clone(&gateway.events),
        url: Arc::new(Mutex::new(url)),
        signal: signal.clone(),
    };
    let connecting = timeout(
        CONNECT_TIMEOUT,
        connect(gateway, shard, handler).with_subscriber(NoSubscriber::new()),
    );
    let mut runner = tokio::select! {
        connected = connecting => match connected {
            Ok(Ok(runner)) => runner,
            Ok(Err(error)) => return Ending::Lost(error.to_string()),
            Err(_) => return Ending::Lost("the gateway does not answer".into()),
        },
        _ = stop.wait_for(|stop| *stop) => return Ending::Stopped,
    };
    gateway.metrics.sessions.inc();
    let messenger = ShardMessenger::new(&runner);
    let mut running = pin!(
        runner
            .run()
            .with_subscriber(Watcher::new(signal, messenger.clone()))
    );
    let (mut connected, mut resumes, mut give_up) = (None, 0, Instant::now() + CONNECT_TIMEOUT);
    loop {
        let signal = tokio::select! {
            biased;
            Some(signal) = signals.recv() => signal,
            _ = stop.wait_for(|stop| *stop) => break,
            () = sleep_until(give_up), if connected.is_none() => return Ending::Lost("the gateway does not answer".into()),
            _ = &mut running => {
                let fatal = std::iter::from_fn(|| signals.try_recv().ok()).find_map(fatal);
                return fatal.map_or(Ending::Lost("the last one has ended".into()), Ending::Fatal);
            }
        };
        if let Some(error) = fatal(signal) {
            return Ending::Fatal(error);
        }
        match signal {
            Signal::Connected => {
                connected.get_or_insert_with(|| gateway.connected());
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
            Signal::Closed(_) => connected = None,
        }
    }
    // Without a goodbye the bot would seem to be online for another minute.
    hang_up(&messenger);
    tokio::select! {
        _ = timeout(GOODBYE, running) => {}
        _ = signals.recv() => {}
    }
    Ending::Stopped
}

/// The close codes after which Discord must not be asked again.
fn fatal(signal: Signal) -> Option<DiscordError> {
    let Signal::Closed(code) = signal else {
        return None;
    };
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

async fn connect(
    gateway: &Gateway,
    info: ShardInfo,
    handler: Handler,
) -> Result<ShardRunner, Box<serenity::Error>> {
    let presence = PresenceData {
        activity: Some(ActivityData::custom("/checkers · /help")),
        status: OnlineStatus::Online,
    };
    let shard = Shard::new(
        Arc::clone(&handler.url),
        &gateway.token,
        info,
        INTENTS,
        Some(presence),
    )
    .await?;
    Ok(ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(handler)],
        manager: idle_manager(gateway, info).map_err(serenity::Error::Io)?,
        shard,
        http: Arc::clone(&gateway.unused_http),
    }))
}

/// A runner must have a manager to ask for a new session. This one starts none, so the runner just returns.
fn idle_manager(gateway: &Gateway, shard: ShardInfo) -> std::io::Result<Arc<ShardManager>> {
    // The manager spawns the task that starts sessions. On this runtime that never runs.
    let nowhere = tokio::runtime::Builder::new_current_thread().build()?;
    let entered = nowhere.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: shard.id.0,
        shard_init: 0,
        shard_total: shard.total,
        ws_url: Arc::default(),
        http: Arc::clone(&gateway.unused_http),
        intents: INTENTS,
        presence: None,
    });
    drop(entered);
    nowhere.shutdown_background();
    // The runner would wait five seconds for this.
    manager.shutdown_finished(shard.id);
    Ok(manager)
}

struct Handler {
    events: Arc<Events>,
    /// Where serenity connects, also to resume.
    url: Arc<Mutex<String>>,
    signal: mpsc::UnboundedSender<Signal>,
}

/// serenity spawns a task for each event.
#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::Ready(event) => {
                self.events.ready(&event.ready);
                *self.url.lock().await = event.ready.resume_gateway_url;
            }
            Event::Resumed(_) => {}
            Event::Unknown(event) if event.kind == "RESUMED" => {}
            event => return self.events.handle(event).await,
        }
        let _ = self.signal.send(Signal::Connected);
    }
}
