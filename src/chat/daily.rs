//! Posts each day's puzzle in the servers that want it. Days are those of UTC. `due` is a leaf lock.

use std::{collections::HashSet, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};

use super::{
    Pictures, nonce,
    port::{Chat, Undelivered},
};
use crate::{
    engine::puzzles::Puzzle,
    live::Timekeeper,
    store::{
        Shards, StoreError,
        records::{Daily, ReadError, Records, Solver, Write},
    },
    table::{DAY, GuildId, UserId},
    view::puzzle,
};

/// How often to look for a new day, and to try again a post that met a passing fault.
const POLL: Duration = Duration::from_secs(2);
/// Between two posts, which leaves most of Discord's limit to the games at midnight.
const GAP: Duration = Duration::from_millis(100);

pub struct DailyPuzzles {
    records: Arc<Records>,
    chat: Arc<dyn Chat>,
    time: Arc<Timekeeper>,
    shards: Shards,
    pictures: Pictures,
    /// The day for which the servers were listed, and those still to be looked at.
    due: Mutex<(Option<u32>, HashSet<GuildId>)>,
    asked: Notify,
}

impl DailyPuzzles {
    pub fn new(
        records: Arc<Records>,
        chat: Arc<dyn Chat>,
        time: Arc<Timekeeper>,
        shards: Shards,
    ) -> Self {
        Self {
            records,
            chat,
            time,
            shards,
            pictures: Pictures::new(1),
            due: Mutex::default(),
            asked: Notify::new(),
        }
    }

    pub fn today(&self) -> u32 {
        (self.time.wall() / DAY) as u32
    }

    /// Has today's puzzle posted in a server whose set-up has changed, unless it has been.
    pub fn look_at(&self, guild: GuildId) {
        self.due.lock().1.insert(guild);
        self.asked.notify_one();
    }

    /// Notes someone for tomorrow's post.
    pub async fn note_solver(
        &self,
        guild: GuildId,
        day: u32,
        user: UserId,
    ) -> Result<(), ReadError> {
        if day == self.today() && self.records.setup(guild).await?.puzzle.is_some() {
            let mut write = Write::default();
            write.solver(&Solver { guild, day, user });
            self.records.commit(write).await?;
        }
        Ok(())
    }

    /// Waits a moment, and then posts what is due.
    pub async fn keep_posting(self: Arc<Self>) -> Result<(), StoreError> {
        let _either = timeout(POLL, self.asked.notified()).await;
        let today = self.today();
        if self.due.lock().0 != Some(today) {
            let guilds = self.records.puzzle_guilds(self.shards).await?;
            let mut due = self.due.lock();
            due.0 = Some(today);
            due.1.extend(guilds);
        }
        let guilds = std::mem::take(&mut self.due.lock().1);
        for guild in guilds {
            if let Err(cause) = self.post(guild, today).await {
                tracing::debug!("the daily puzzle of server {guild} was not posted: {cause}");
                self.due.lock().1.extend(cause.may_pass().then_some(guild));
            }
        }
        Ok(())
    }

    async fn post(&self, guild: GuildId, day: u32) -> Result<(), Undelivered> {
        let setup = self.records.setup(guild).await?;
        let daily = setup.puzzle.map(|channel| Daily {
            guild,
            channel,
            day,
        });
        if daily.is_some() && daily == self.records.daily(guild).await? {
            return Ok(());
        }
        let mut solvers = self
            .records
            .solvers(guild)
            .await
            .map_err(ReadError::Store)?;
        let mut write = Write::default();
        if let Some(daily) = daily {
            let yesterdays = solvers.iter().filter(|solver| solver.day + 1 == day);
            let named = Vec::from_iter(yesterdays.map(|solver| solver.user));
            let language = setup.language.unwrap_or(setup.puzzle_language);
            let message = puzzle::post(language, Puzzle::of_day(day), day, &named);
            self.chat
                .post(
                    daily.channel,
                    &self.pictures.draw(message).await,
                    nonce(daily),
                )
                .await?;
            write.daily(&daily);
            solvers.retain(|solver| solver.day != day);
        }
        solvers.iter().for_each(|solver| write.drop_solver(solver));
        if !write.is_empty() {
            self.records.commit(write).await.map_err(ReadError::Store)?;
            tokio::time::sleep(GAP).await;
        }
        Ok(())
    }
}
