//! Every table's screen, and the senders that work through their jobs.
//!
//! A screen exists from its table's first publication until its ending has been shown. While it is *held*, and for all
//! of them until [`Screens::wake`], only answers are sent. `registry` may be taken under a room's lock, and a screen's
//! under it. Neither is held across a call to Discord.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;

use super::{
    Answer, BoardSender, Notes, Pinger, STORE_RETRY, Threads,
    port::Undelivered,
    screen::{Job, Screen},
};
use crate::{
    live::{Background, Change, Denied, Driver, Live, Subscriber, Venue},
    store::{
        Shards, StoreError,
        records::{ReadError, Records, Shown, Write},
    },
    table::{Action, Actor, GuildId, MessageId, PingKind, PingMark, Table, TableId, UserId},
    view::Remark,
};

const JOB: &str = "sending messages";
/// After a start the screens are looked over a few at a time, which leaves the cores to the first presses.
const WOKEN_AT_ONCE: usize = 100;
const WAKING_PAUSE: Duration = Duration::from_millis(3);

pub struct Screens {
    live: Arc<Live>,
    driver: Arc<Driver>,
    boards: BoardSender,
    pinger: Pinger,
    threads: Threads,
    notes: Arc<Notes>,
    background: Arc<Background>,
    registry: Mutex<Registry>,
    senders: AtomicUsize,
}

#[derive(Default)]
struct Registry {
    screens: HashMap<TableId, Arc<Screen>>,
    holds: HashMap<TableId, usize>,
    /// What was stored at the start, until each table is first published.
    stored: HashMap<TableId, Shown>,
    awake: bool,
}

impl Registry {
    fn only_answers(&self, id: TableId) -> bool {
        !self.awake || self.holds.contains_key(&id)
    }
}

/// Taken before an action whose request will be answered with the board, so that no edit goes out ahead of that answer.
pub struct Hold {
    screens: Arc<Screens>,
    id: TableId,
}

impl Hold {
    /// Whether the table had a screen to give `answer` to. It has if it was live while this was held.
    pub fn answer(self, answer: Answer) -> bool {
        self.screens
            .screen(self.id)
            .map(|screen| screen.queue(answer))
            .is_some()
    }

    /// For an action with no request behind it: has the table's next message carry a line, or notify people.
    pub fn tell(self, remark: Option<Remark>, pings: Vec<UserId>) {
        (self.screens.screen(self.id)).inspect(|screen| screen.add_news(remark, pings));
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut registry = self.screens.registry.lock();
        if let Some(holds) = registry.holds.remove(&self.id).filter(|holds| *holds > 1) {
            registry.holds.insert(self.id, holds - 1);
        }
        self.screens.deliver_in(&mut registry, self.id);
    }
}

impl Subscriber for Screens {
    /// Without it, a table that ended before it was ever shown would be forgotten at a restart.
    fn add_to(&self, change: &Change, write: &mut Write) {
        if change.before.is_none() {
            write.shown(&Shown::nothing(&change.after));
        }
    }

    fn publish(self: Arc<Self>, table: &Arc<Table>) {
        let registry = &mut *self.registry.lock();
        let new = || {
            let shown = registry
                .stored
                .remove(&table.id)
                .unwrap_or_else(|| Shown::nothing(table));
            let unmarked = shown.pinged.is_none();
            let screen = Screen::new(table.clone(), shown);
            if unmarked {
                // Or else a restart would count as sent a ping that has come due since.
                self.notes.take(table.id, Some(screen.shown()), false);
            }
            screen
        };
        registry
            .screens
            .entry(table.id)
            .or_insert_with(new)
            .advance(table.clone());
        self.deliver_in(registry, table.id);
    }
}

impl Screens {
    pub fn new(
        live: Arc<Live>,
        driver: Arc<Driver>,
        boards: BoardSender,
        pinger: Pinger,
        threads: Threads,
        notes: Arc<Notes>,
        background: Arc<Background>,
    ) -> Self {
        Self {
            live,
            driver,
            boards,
            pinger,
            threads,
            notes,
            background,
            registry: Mutex::default(),
            senders: AtomicUsize::new(0),
        }
    }

    /// Reads what has been shown, and subscribes. Games that ended just before the last stop get a screen too.
    pub async fn load(
        self: &Arc<Self>,
        records: &Records,
        shards: Shards,
    ) -> Result<(), StoreError> {
        let stored = records.all_shown(shards).await?;
        self.registry.lock().stored = stored
            .into_iter()
            .map(|shown| (shown.table, shown))
            .collect();
        self.live.subscribe(self.clone()).await;
        for screen in self.ids().into_iter().filter_map(|id| self.screen(id)) {
            self.threads.inherit(&screen.table());
        }
        let leftovers = std::mem::take(&mut self.registry.lock().stored);
        for (id, shown) in leftovers {
            match records.table(id).await {
                Ok(Some(table)) => drop(
                    self.registry
                        .lock()
                        .screens
                        .insert(id, Screen::new(Arc::new(table), shown)),
                ),
                Ok(None) => self.notes.take(id, None, false),
                Err(ReadError::Unreadable) => {}
                Err(ReadError::Store(cause)) => return Err(cause),
            }
        }
        Ok(())
    }

    /// Takes up whatever was unsent when the process last stopped, the first time that it is called.
    pub fn wake(self: &Arc<Self>) {
        if !std::mem::replace(&mut self.registry.lock().awake, true) {
            let screens = self.clone();
            self.background.spawn(JOB, async move {
                for ids in screens.ids().chunks(WOKEN_AT_ONCE) {
                    ids.iter().for_each(|&id| screens.deliver(id));
                    tokio::time::sleep(WAKING_PAUSE).await;
                }
            });
        }
    }

    /// Takes it that no message shows anything, for an adapter whose messages did not outlive the last process.
    pub fn doubt_all(&self) {
        self.registry
            .lock()
            .screens
            .values()
            .for_each(|screen| screen.doubt());
    }

    /// Sends a table's board again, which finds out whether its channel is still there.
    pub fn probe(self: &Arc<Self>, id: TableId) {
        self.screen(id).inspect(|screen| screen.fall_behind());
        self.deliver(id);
    }

    /// Makes no channel request in the servers that lack the bot, until a request from one shows that it is there.
    pub fn keep_out_of(&self, lacks_bot: impl Fn(GuildId) -> bool) {
        let registry = self.registry.lock();
        let screens = registry.screens.values();
        (screens.filter(|screen| lacks_bot(screen.guild))).for_each(|screen| screen.keep_out());
    }

    pub fn hold(self: &Arc<Self>, id: TableId) -> Hold {
        *self.registry.lock().holds.entry(id).or_default() += 1;
        Hold {
            screens: self.clone(),
            id,
        }
    }

    pub fn message(&self, id: TableId) -> Option<MessageId> {
        self.screen(id)?.message()
    }

    /// Whether the table's message is behind it, with nothing on its way to mend that.
    pub fn is_stuck(&self, id: TableId) -> bool {
        let only_answers = self.registry.lock().only_answers(id);
        !only_answers && self.screen(id).is_some_and(|screen| screen.is_stuck())
    }

    /// Whether the table's message may be posted anew now. Onlookers share one turn in 30 seconds, which this takes.
    pub fn may_repost(&self, id: TableId, onlooker: bool) -> bool {
        self.screen(id).is_some_and(|screen| {
            !screen.has_answers_waiting() && (!onlooker || screen.onlooker_may_repost())
        })
    }

    pub fn is_idle(&self) -> bool {
        self.senders.load(Ordering::Relaxed) == 0 && self.pinger.is_idle()
    }

    /// Ends the games of a channel that can no longer be reached. With `remake`, a tournament's game that has lost its
    /// thread goes back to get another.
    pub async fn vacate(&self, venue: Venue, remake: bool) {
        let ended = async {
            for table in self.live.tables_in(venue).await? {
                match table
                    .thread_under
                    .filter(|parent| remake && table.pairing.is_some() && *parent != venue.channel)
                {
                    Some(parent) => {
                        while let Err(Denied::Store(_)) =
                            self.live.relocate(venue, table.id, parent).await
                        {
                            tokio::time::sleep(STORE_RETRY).await;
                        }
                    }
                    None => drop(self.screen(table.id).inspect(|screen| screen.cut_off())),
                }
            }
            self.live.abandon_all(venue).await
        };
        if let Err(cause) = ended.await {
            tracing::warn!(
                "the games of channel {}, which is gone, are left to their clocks: {cause}",
                venue.channel
            );
        }
    }

    async fn abandon(&self, table: &Table) -> Result<(), StoreError> {
        self.screen(table.id).inspect(|screen| screen.cut_off());
        match self
            .live
            .apply(Venue::of(table), table.id, &Actor::Host, Action::Abandon)
            .await
        {
            Err(Denied::Store(cause)) => Err(cause),
            _ => Ok(()),
        }
    }

    pub(super) fn screen(&self, id: TableId) -> Option<Arc<Screen>> {
        self.registry.lock().screens.get(&id).cloned()
    }

    fn ids(&self) -> Vec<TableId> {
        self.registry.lock().screens.keys().copied().collect()
    }

    fn deliver(self: &Arc<Self>, id: TableId) {
        self.deliver_in(&mut self.registry.lock(), id);
    }

    /// Has whatever the screen holds sent, in the background.
    fn deliver_in(self: &Arc<Self>, registry: &mut Registry, id: TableId) {
        let Some(screen) = registry.screens.get(&id).cloned() else {
            return;
        };
        let Some(job) = screen.first_job(registry.only_answers(id)) else {
            return self.rest(registry, &screen);
        };
        self.senders.fetch_add(1, Ordering::Relaxed);
        let screens = self.clone();
        tokio::spawn(async move {
            let mut next = Some(job);
            while let Some(job) = next {
                let before = screen.message();
                screens
                    .background
                    .watch(JOB, screens.perform(&screen, job))
                    .await;
                screens.note(&screen, screen.message() != before);
                let mut registry = screens.registry.lock();
                next = screen.next_job(registry.only_answers(id));
                if next.is_none() {
                    screens.rest(&mut registry, &screen);
                }
            }
            screens.senders.fetch_sub(1, Ordering::Relaxed);
        });
    }

    /// For a screen with no job: lets it go if its table is over, and lets a watched game go on.
    fn rest(&self, registry: &mut Registry, screen: &Screen) {
        let table = screen.table();
        if registry.only_answers(table.id) || !screen.is_at_rest() {
            return;
        }
        if !table.is_live() {
            registry.screens.remove(&table.id);
            self.notes.take(table.id, None, false);
        } else if table.watched {
            self.driver.seen(table.id, screen.shown().revision);
        }
    }

    fn note(&self, screen: &Screen, urgent: bool) {
        // Under the lock, so that a sender and a ping cannot leave an older note over a newer one.
        let (registry, shown) = (self.registry.lock(), screen.shown());
        if registry.screens.contains_key(&shown.table) {
            self.notes.take(shown.table, Some(shown), urgent);
        }
    }

    async fn perform(self: &Arc<Self>, screen: &Arc<Screen>, job: Job) {
        let table = screen.table();
        let venue = Venue::of(&table);
        match job {
            Job::Answer(answer) => {
                Box::pin(self.boards.answer(screen, *answer)).await;
                let table = screen.table();
                if screen.shown().hidden && table.stage.asks_others() {
                    // If this fails it lapses, as any other does.
                    let _failed = Box::pin(self.live.apply(
                        Venue::of(&table),
                        table.id,
                        &Actor::Host,
                        Action::Unseen,
                    ))
                    .await;
                }
            }
            Job::Delete(message, handle) => {
                let (screens, screen) = (self.clone(), screen.clone());
                self.background.spawn(JOB, async move {
                    screens.boards.delete(&screen, message, handle).await
                });
            }
            Job::Ping(mark, owed) => self.ping(screen.clone(), mark, owed),
            Job::OpenThread => {
                if let Err(cause) = Box::pin(self.threads.open(screen)).await {
                    self.after_failed_refresh(screen.clone(), venue, &cause);
                }
            }
            Job::ShowResult => drop(Box::pin(self.threads.show_result(&screen.table())).await),
            Job::Seen(counter) => {
                let seen = self
                    .live
                    .apply(venue, table.id, &Actor::Host, Action::Seen { counter });
                if let Err(Denied::Store(cause)) = Box::pin(seen).await {
                    self.after_failed_refresh(
                        screen.clone(),
                        venue,
                        &Undelivered::Failed(cause.to_string()),
                    );
                }
            }
            // It has lost its thread since this job was chosen, and the next one makes another.
            Job::Refresh if table.waits_for_own_thread() => screen.try_again(),
            Job::Refresh => {
                if let Err(cause) = self.boards.catch_up(screen).await
                    && venue == Venue::of(&screen.table())
                {
                    self.after_failed_refresh(screen.clone(), venue, &cause);
                }
            }
        }
    }

    fn ping(self: &Arc<Self>, screen: Arc<Screen>, mark: PingMark, owed: Vec<(UserId, PingKind)>) {
        let screens = self.clone();
        tokio::spawn(async move {
            let (mut to_tidy, venue) = (None, Venue::of(&screen.table()));
            let ping = |(user, kind)| {
                screens
                    .background
                    .watch(JOB, screens.pinger.ping(&screen, mark.counter, user, kind))
            };
            for sent in futures::future::join_all(owed.into_iter().map(ping)).await {
                match sent {
                    // It has a new thread by now.
                    Some(Err(_)) if venue != Venue::of(&screen.table()) => {}
                    Some(Err(cause)) => screens.note_undelivered(&screen, venue, &cause),
                    sent => to_tidy = sent.and_then(Result::ok).flatten(),
                }
            }
            screen.note_pings(mark, to_tidy);
            screens.note(&screen, true);
            screens.deliver(screen.table().id);
        });
    }

    fn after_failed_refresh(
        self: &Arc<Self>,
        screen: Arc<Screen>,
        venue: Venue,
        cause: &Undelivered,
    ) {
        self.note_undelivered(&screen, venue, cause);
        let (screens, table, pause) = (self.clone(), screen.table(), screen.note_failure(cause));
        self.background.spawn(JOB, async move {
            if let Some(pause) = pause {
                tokio::time::sleep(pause).await;
                screen.try_again();
                return screens.deliver(table.id);
            }
            // Nothing else would end it, since its bots wait for it to be seen.
            while table.watched && screens.abandon(&table).await.is_err() {
                tokio::time::sleep(STORE_RETRY).await;
            }
        });
    }

    /// `venue` is where it was sent, which the table may have left since.
    fn note_undelivered(self: &Arc<Self>, screen: &Screen, venue: Venue, cause: &Undelivered) {
        let (screens, table) = (self.clone(), screen.table());
        match cause {
            Undelivered::Blocked(obstacle) => screen.note_refusal(*obstacle),
            Undelivered::ChannelGone => {
                if table.pairing.is_none() {
                    screen.cut_off();
                }
                self.background
                    .spawn(JOB, async move { screens.vacate(venue, true).await });
            }
            Undelivered::Rejected(_) => {
                tracing::warn!("a message of game {} was rejected: {cause}", table.id)
            }
            _ => tracing::debug!("a message of game {} was not delivered: {cause}", table.id),
        }
    }
}
