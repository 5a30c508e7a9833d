//! A server's set-up, and what is kept for its daily puzzle and its champion.

use serde::{Deserialize, Serialize};

use super::{ALL, ReadError, Records, Write, write::entry};
use crate::{
    rules::checkers::Variant,
    store::{Shards, StoreError},
    table::{ChannelId, GuildId, Language, RoleId, Setup, UserId},
};

const SETUP: &str = "setup/";
const DAILY: &str = "daily/";
const SOLVED: &str = "solved/";
const CHAMPION: &str = "champion/";

#[derive(Serialize, Deserialize)]
struct SetupRecord {
    guild: GuildId,
    channel: Option<ChannelId>,
    threads: bool,
    puzzle: Option<ChannelId>,
    champion: Option<RoleId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    puzzle_language: Language,
}

/// The last daily puzzle that was posted in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Daily {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub day: u32,
}

/// That someone solved a day's puzzle from a server's post.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Solver {
    pub guild: GuildId,
    pub day: u32,
    pub user: UserId,
}

/// Whom the bot has given a server's champion's role, so that it can take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Champion {
    pub guild: GuildId,
    pub role: RoleId,
    pub user: UserId,
}

impl Solver {
    fn key(&self) -> String {
        format!("{SOLVED}{}/{}/{}", self.guild, self.day, self.user)
    }
}

impl Records {
    pub async fn setup(&self, guild: GuildId) -> Result<Setup, ReadError> {
        let record = self.reader.get(&format!("{SETUP}{guild}")).await?;
        let setup = |it: SetupRecord| Setup {
            channel: it.channel,
            threads: it.threads,
            puzzle: it.puzzle,
            champion: it.champion,
            variant: it.variant,
            language: it.language,
            puzzle_language: it.puzzle_language,
        };
        Ok(record.map(setup).unwrap_or_default())
    }

    /// The servers of these shards that want a daily puzzle.
    pub async fn puzzle_guilds(&self, shards: Shards) -> Result<Vec<GuildId>, StoreError> {
        let ours = move |it: SetupRecord| it.puzzle.and(shards.owns(it.guild).then_some(it.guild));
        self.reader.collect(SETUP, ALL, ours).await
    }

    pub async fn daily(&self, guild: GuildId) -> Result<Option<Daily>, ReadError> {
        self.reader.get(&format!("{DAILY}{guild}")).await
    }

    pub async fn solvers(&self, guild: GuildId) -> Result<Vec<Solver>, StoreError> {
        self.reader
            .collect(&format!("{SOLVED}{guild}/"), ALL, Some)
            .await
    }

    pub async fn champion(&self, guild: GuildId) -> Result<Option<Champion>, ReadError> {
        self.reader.get(&format!("{CHAMPION}{guild}")).await
    }

    /// Where this person is the champion, on every shard.
    pub async fn titles_of(&self, user: UserId) -> Result<Vec<Champion>, StoreError> {
        let theirs = move |it: Champion| (it.user == user).then_some(it);
        self.reader.collect(CHAMPION, ALL, theirs).await
    }

    /// Adds to `write` the removal of this person from every server's solvers and champions.
    pub async fn purge_honours(&self, user: UserId, write: &mut Write) -> Result<(), StoreError> {
        let theirs = move |it: Solver| (it.user == user).then_some(it);
        for solver in self.reader.collect(SOLVED, ALL, theirs).await? {
            write.drop_solver(&solver);
        }
        let titles = self.titles_of(user).await?.into_iter();
        write
            .batch
            .extend(titles.map(|it| (format!("{CHAMPION}{}", it.guild), None)));
        Ok(())
    }
}

impl Write {
    pub fn setup(
        &mut self,
        guild: GuildId,
        Setup {
            channel,
            threads,
            puzzle,
            champion,
            variant,
            language,
            puzzle_language,
        }: Setup,
    ) {
        let record = SetupRecord {
            guild,
            channel,
            threads,
            puzzle,
            champion,
            variant,
            language,
            puzzle_language,
        };
        self.batch
            .push(entry(format!("{SETUP}{guild}"), 2, &record));
    }

    pub fn daily(&mut self, daily: &Daily) {
        self.batch
            .push(entry(format!("{DAILY}{}", daily.guild), 2, daily));
    }

    pub fn solver(&mut self, solver: &Solver) {
        self.batch.push(entry(solver.key(), 2, solver));
    }

    pub fn drop_solver(&mut self, solver: &Solver) {
        self.batch.push((solver.key(), None));
    }

    pub fn champion(&mut self, champion: &Champion) {
        self.batch
            .push(entry(format!("{CHAMPION}{}", champion.guild), 2, champion));
    }
}
