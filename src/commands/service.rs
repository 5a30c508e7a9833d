//! Puts the layers together, for an adapter to feed. It decides nothing itself.

use std::{
    collections::HashSet, num::NonZeroUsize, sync::Arc, thread::available_parallelism,
    time::Duration,
};

use prometheus_client::registry::Registry;
use tokio::time::{sleep, timeout};

use super::{
    practice::Endings,
    puzzle::Puzzles,
    review::Reviews,
    router::Router,
    support::{Chores, Lookup, Parts, Play, Quota, Speaker, Starter},
};
use crate::{
    chat::{
        BoardSender, DailyPuzzles, Notes, Pictures, Pinger, Presence, Profiles, Screens, Setups,
        Threads, TournamentScreens,
        port::{Chat, Reply, Request},
    },
    engine::checkers::Endgames,
    live::{
        self, Assembly, Background, Driver, Eraser, Links, Live, Servers, Thinkers, TimeSource,
        Timekeeper, Tournaments, Venue,
    },
    render,
    rules::chinese::Boards,
    store::{Shards, Store, StoreError, records::Records},
    table::{ChannelId, GuildId},
};

/// After a restart, the presses that were waiting come before pictures that nobody has asked for.
const WARM_UP_NICENESS: i32 = 10;
/// How long accepted requests get to be stored and shown when the process is told to stop.
const DRAIN_TIME: Duration = Duration::from_millis(2400);
const LAST_WRITE_TIME: Duration = Duration::from_millis(500);

pub struct Config {
    pub store: Arc<dyn Store>,
    pub chat: Arc<dyn Chat>,
    pub time: Arc<dyn TimeSource>,
    pub boards: Boards,
    pub endgames: Arc<Endgames>,
    pub bot_threads: usize,
    pub shards: Shards,
    /// Where the touch board is served, if it is, without a slash at its end.
    pub public_url: Option<String>,
}

pub struct Service {
    router: Router,
    live: Arc<Live>,
    screens: Arc<Screens>,
    driver: Arc<Driver>,
    servers: Arc<Servers>,
    notes: Arc<Notes>,
    background: Arc<Background>,
    parts: Parts,
}

impl Service {
    /// Loads the live tables. Their clocks run once [`Self::set_connected`] says that people can be reached.
    pub async fn start(
        Config {
            store,
            chat,
            time,
            boards,
            endgames,
            bot_threads,
            shards,
            public_url,
        }: Config,
    ) -> Result<Arc<Self>, StoreError> {
        live::spawn("warm-up", WARM_UP_NICENESS, render::warm_up);
        let (records, background) = (Arc::new(Records::new(store)), Arc::<Background>::default());
        let thinkers = Arc::new(Thinkers::start(bot_threads, endgames.clone()));
        let Assembly {
            time,
            ledger,
            live,
            tournaments,
            links,
            eraser,
        } = Assembly::load(&records, time, thinkers.clone(), shards).await?;
        let servers = Arc::new(
            Servers::load(
                live.clone(),
                tournaments.clone(),
                eraser.clone(),
                time.clone(),
                records.clone(),
                shards,
            )
            .await?,
        );
        let driver = Arc::new(Driver::new(
            live.clone(),
            time.clone(),
            thinkers.clone(),
            records.clone(),
            background.clone(),
        ));

        // More pictures at once than there are cores would only make each one later.
        let cores = available_parallelism().map_or(1, NonZeroUsize::get);
        let (profiles, notes) = (
            Arc::new(Profiles::new(records.clone())),
            Arc::new(Notes::new(records.clone())),
        );
        let sender = BoardSender::new(
            chat.clone(),
            profiles.clone(),
            thinkers.clone(),
            Pictures::new(cores),
            public_url.is_some(),
        );
        let pinger = Pinger::new(chat.clone(), profiles.clone());
        let screens = Arc::new(Screens::new(
            live.clone(),
            driver.clone(),
            sender,
            pinger,
            Threads::new(live.clone(), chat.clone()),
            notes.clone(),
            background.clone(),
        ));
        screens.load(&records, shards).await?;
        live.subscribe(driver.clone()).await;

        let (boards, play) = (
            Arc::new(boards),
            Arc::new(Play::new(live.clone(), screens.clone(), records.clone())),
        );
        let setups = Arc::new(Setups::new(records.clone(), chat.clone()));
        let speaker = Speaker::new(
            Pictures::new(cores.div_ceil(2)),
            profiles.clone(),
            setups.clone(),
        );
        let daily = Arc::new(DailyPuzzles::new(
            records.clone(),
            chat.clone(),
            time.clone(),
            shards,
        ));
        let lookup = Arc::new(Lookup::new(
            live.clone(),
            records.clone(),
            time.clone(),
            shards,
        ));
        let chores = Arc::new(Chores::start(&endgames));
        let parts = Parts {
            tournament_screens: TournamentScreens::start(
                tournaments.clone(),
                chat.clone(),
                profiles.clone(),
                setups.clone(),
                background.clone(),
            ),
            tournaments,
            live: live.clone(),
            presence: Arc::new(Presence(screens.clone())),
            links,
            hints: Arc::new(Quota::new(4, 256)),
            public_url,
            starter: Arc::new(Starter::new(
                play.clone(),
                profiles.clone(),
                setups.clone(),
                boards.clone(),
            )),
            reviews: Arc::new(Reviews::new(
                lookup.clone(),
                chores.clone(),
                thinkers.clone(),
                boards.clone(),
            )),
            puzzles: Arc::new(Puzzles::new(
                records.clone(),
                profiles.clone(),
                daily.clone(),
                chores.clone(),
            )),
            endings: Arc::new(Endings::new(thinkers.clone(), chores.clone())),
            daily,
            lookup,
            chores,
            setups,
            records,
            time,
            ledger,
            eraser,
            thinkers,
            profiles,
            boards,
            play,
        };
        driver.start();
        background.repeat("the heartbeat", &parts.time, Timekeeper::keep_beating);
        background.repeat("reading games again", &live, Live::clear_doubts);
        background.repeat("noting what was shown", &notes, Notes::save_soon);
        background.repeat("forgetting people", &parts.eraser, Eraser::poll);
        background.repeat("sweeping links", &parts.links, Links::keep_sweeping);
        background.repeat("noting servers", &servers, Servers::keep_saving);
        background.repeat("erasing servers", &servers, Servers::keep_erasing);
        background.repeat("erasing servers on request", &servers, Servers::poll);
        background.repeat(
            "posting daily puzzles",
            &parts.daily,
            DailyPuzzles::keep_posting,
        );
        background.repeat(
            "running tournaments",
            &parts.tournaments,
            Tournaments::attend,
        );
        let router = Router::new(&parts, speaker, background.clone());
        Ok(Arc::new(Self {
            router,
            live,
            screens,
            driver,
            servers,
            notes,
            background,
            parts,
        }))
    }

    /// Returns once the request has been answered.
    pub async fn handle(&self, request: Request, reply: Arc<dyn Reply>) {
        self.screens.wake();
        self.parts.tournament_screens.wake();
        self.router.handle(request, reply).await;
    }

    /// Says whether the people of these shards can reach the bot. Their clocks run only while they can.
    pub fn set_connected(&self, shards: Shards, connected: bool) {
        self.parts.time.set_connected(shards, connected);
        if connected {
            self.screens.wake();
            self.parts.tournament_screens.wake();
        }
    }

    /// Has every live board sent again. For an adapter whose messages did not outlive the last process, before it connects.
    pub fn show_all_again(&self) {
        self.screens.doubt_all();
        self.parts.tournament_screens.doubt_all();
    }

    /// Takes in a shard's whole list of servers.
    pub fn confirm_servers(&self, application: u64, shard: Shards, members: HashSet<GuildId>) {
        self.screens.keep_out_of(|guild| {
            guild != GuildId::DMS && shard.owns(guild) && !members.contains(&guild)
        });
        self.servers.confirm(application, shard, members);
    }

    /// What the touch board is built from.
    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    /// For an adapter to say which servers the bot is in.
    pub fn servers(&self) -> &Servers {
        &self.servers
    }

    pub async fn channel_deleted(&self, channel: ChannelId) {
        self.parts.setups.doubt(channel);
        self.call_off(|venue| venue.channel == channel).await;
        if let Some(venue) = self.live.venue_of(channel) {
            self.screens.vacate(venue, true).await;
        }
    }

    /// Takes in a server's active threads. One that is missing may have been deleted while the bot was away, and its
    /// tournament would otherwise wait until something was next sent there.
    pub fn confirm_threads(&self, guild: GuildId, active: &HashSet<ChannelId>) {
        for (table, channel) in self.parts.tournaments.games_in(guild) {
            if !active.contains(&channel) {
                self.screens.probe(table);
            }
        }
    }

    pub async fn guild_removed(&self, guild: GuildId) {
        self.call_off(|venue| venue.guild == guild).await;
        for venue in self.live.venues() {
            if venue.guild == guild {
                self.screens.vacate(venue, false).await;
            }
        }
    }

    /// Comes before the games there are ended, which a tournament would take for draws.
    async fn call_off(&self, gone: impl Fn(Venue) -> bool) {
        if let Err(cause) = self.parts.tournaments.call_off(gone).await {
            tracing::warn!("a tournament whose channel is gone could not be called off: {cause}");
        }
    }

    pub fn store_is_healthy(&self) -> bool {
        self.parts.records.health().is_good()
    }

    /// The names of the background jobs that are failing.
    pub fn failing_jobs(&self) -> Vec<&'static str> {
        self.background.failing()
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        self.live.register_metrics(registry);
        self.router.register_metrics(registry);
        self.parts.records.health().register_metrics(registry);
        self.parts.thinkers.register_metrics(registry);
        self.background.register_metrics(registry);
    }

    /// Stops taking requests, and gives those already accepted a moment to be stored and shown.
    pub async fn shut_down(&self) {
        self.router.close();
        self.driver.stop();
        self.parts.thinkers.hurry();
        self.parts.chores.hurry();
        let drained = async {
            let tournaments = &self.parts.tournament_screens;
            while !(self.router.is_idle() && self.screens.is_idle() && tournaments.is_idle()) {
                sleep(Duration::from_millis(10)).await;
            }
        };
        if timeout(DRAIN_TIME, drained).await.is_err() {
            tracing::warn!("stopping with some boards unsent; they go out at the next start");
        }
        self.background.stop();
        self.parts.tournament_screens.stop();
        let last_writes = async {
            tokio::join!(
                self.notes.save(),
                self.servers.save(),
                self.parts.time.beat()
            )
        };
        let _too_slow = timeout(LAST_WRITE_TIME, last_writes).await;
    }

    /// For tests that act with no request behind them.
    #[cfg(test)]
    pub(super) fn insides(&self) -> (&Arc<Live>, &Parts) {
        (&self.live, &self.parts)
    }
}
