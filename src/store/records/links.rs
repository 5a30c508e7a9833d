//! The links to the touch board. A token is never stored: a link is found by its token's hash.
//!
//! Each is kept twice, under that hash and in its person's list, and both name its server, which is how erasing finds them.

use serde::{Deserialize, Serialize};

use super::{ALL, ReadError, Records, Write, write::entry};
use crate::{
    store::StoreError,
    table::{GuildId, TableId, UserId},
};

const BY_HASH: &str = "link/";

/// One person's way into one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The SHA-256 of its token, in hexadecimal.
    pub hash: String,
    pub user: UserId,
    pub table: TableId,
    pub guild: GuildId,
}

impl Link {
    fn keys(&self) -> [String; 2] {
        [by_hash(&self.hash), by_person(self.user, self.table)]
    }
}

fn by_hash(hash: &str) -> String {
    format!("{BY_HASH}{hash}")
}

fn list_of(user: UserId) -> String {
    format!("person/{user}/link/")
}

fn by_person(user: UserId, table: TableId) -> String {
    format!("{}{table}", list_of(user))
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

    pub async fn link_of(&self, user: UserId, table: TableId) -> Result<Option<Link>, ReadError> {
        self.reader.get(&by_person(user, table)).await
    }

    /// Every link, on every shard.
    pub async fn links(&self) -> Result<Vec<Link>, StoreError> {
        self.reader.collect(BY_HASH, ALL, Some).await
    }

    /// Adds to `write` the removal of all of this person's links, and gives the servers of their games.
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
