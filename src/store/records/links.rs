//! The links to the touch board. A token is never stored: a link is found by its token's hash.
//!
//! Each is kept twice, under that hash and in its person's list, and both name its server, which is how erasing finds them.

use serde::{Deserialize, Serialize};

use super::{ALL, ReadError, Records, Write, write::entry};
use crate::{
    store::StoreError,
    table::{ChannelId, GuildId, Millis, TableId, UserId},
};

const BY_HASH: &str = "link/";

/// One person's way into one game, or into something to study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The SHA-256 of its token, in hexadecimal.
    pub hash: String,
    pub user: UserId,
    #[serde(flatten)]
    pub target: Target,
    pub guild: GuildId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Table(TableId),
    Review(Opening),
    Puzzle(Opening),
}

/// Where a link to a review, an analysis or a puzzle begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// The id of a button that shows it.
    pub button: String,
    /// Where it was asked for, which decides whose games may be seen.
    pub channel: ChannelId,
    pub issued: Millis,
}

impl Link {
    pub fn table(&self) -> Option<TableId> {
        match self.target {
            Target::Table(id) => Some(id),
            Target::Review(_) | Target::Puzzle(_) => None,
        }
    }

    pub fn opening(&self) -> Option<&Opening> {
        match &self.target {
            Target::Table(_) => None,
            Target::Review(opening) | Target::Puzzle(opening) => Some(opening),
        }
    }

    fn keys(&self) -> [String; 2] {
        [by_hash(&self.hash), self.by_person()]
    }

    /// A person has room for one link to each game, and in each server for one to a review and one to a puzzle.
    fn by_person(&self) -> String {
        let list = list_of(self.user);
        match self.target {
            Target::Table(id) => format!("{list}{id}"),
            Target::Review(_) => format!("{list}review/{}", self.guild),
            Target::Puzzle(_) => format!("{list}puzzle/{}", self.guild),
        }
    }
}

fn by_hash(hash: &str) -> String {
    format!("{BY_HASH}{hash}")
}

fn list_of(user: UserId) -> String {
    format!("person/{user}/link/")
}

impl Write {
    pub fn link(&mut self, link: &Link) {
        self.batch
            .extend(link.keys().map(|key| entry(key, 2, link)));
    }

    pub fn unlink(&mut self, link: &Link) {
        self.batch.extend(link.keys().map(|key| (key, None)));
    }
}

impl Records {
    pub async fn link(&self, hash: &str) -> Result<Option<Link>, ReadError> {
        self.reader.get(&by_hash(hash)).await
    }

    /// The link whose place `new` would take.
    pub async fn link_before(&self, new: &Link) -> Result<Option<Link>, ReadError> {
        self.reader.get(&new.by_person()).await
    }

    /// Every link, on every shard.
    pub async fn links(&self) -> Result<Vec<Link>, StoreError> {
        self.reader.collect(BY_HASH, ALL, Some).await
    }

    /// Adds to `write` the removal of all of this person's links, and gives their servers.
    pub async fn unlink_all(
        &self,
        user: UserId,
        write: &mut Write,
    ) -> Result<Vec<GuildId>, StoreError> {
        let links: Vec<Link> = self.reader.collect(&list_of(user), ALL, Some).await?;
        links.iter().for_each(|link| write.unlink(link));
        Ok(links.iter().map(|link| link.guild).collect())
    }
}
