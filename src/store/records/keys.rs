//! Where each kind of record is kept.

use crate::{
    rules::Discipline,
    store::Shards,
    table::{ChannelId, GuildId, Millis, TableId, UserId},
};

pub const LIVE: &str = "live/";
pub const SHOWN: &str = "shown/";
pub const UPTIME: &str = "uptime/";
pub const FORGET: &str = "forget/";
pub const ERASE: &str = "erase/";
pub const VISIT: &str = "visit/";
pub const PAUSED: &str = "paused/";
/// Where format 1 moved what it could not read.
pub const ASIDE: &str = "aside/";

pub fn live(id: TableId) -> String {
    format!("{LIVE}{id}")
}

pub fn finished(id: TableId) -> String {
    format!("game/{id}")
}

pub fn shown(id: TableId) -> String {
    format!("{SHOWN}{id}")
}

pub fn paused(id: TableId) -> String {
    format!("{PAUSED}{id}")
}

pub fn board(hash: &str) -> String {
    format!("board/{hash}")
}

pub fn profile(user: UserId) -> String {
    format!("person/{user}/profile")
}

pub fn solving(user: UserId) -> String {
    format!("person/{user}/puzzles")
}

pub fn live_of(user: UserId) -> String {
    format!("person/{user}/live/")
}

pub fn past_of(user: UserId) -> String {
    format!("person/{user}/past/")
}

pub fn past_in(channel: ChannelId) -> String {
    format!("channel/{channel}/")
}

/// The end of a finished game's key in a list: it counts down, so that a scan meets the newest first.
pub fn newest_first(started: Millis, id: TableId) -> String {
    format!("{:016x}-{id}", u64::MAX - started)
}

/// The table that the key of an entry in a list ends in.
pub fn listed_table(key: &str) -> Option<TableId> {
    key.rsplit(['/', '-']).next()?.parse().ok()
}

pub fn standings(guild: GuildId, discipline: Discipline) -> String {
    format!("standing/{guild}/{}/", discipline.name())
}

pub fn standing(guild: GuildId, discipline: Discipline, user: UserId) -> String {
    format!("{}{user}", standings(guild, discipline))
}

pub fn uptime(shards: Shards) -> String {
    format!("{UPTIME}{shards}")
}

pub fn forget(guild: GuildId, user: UserId) -> String {
    format!("{FORGET}{guild}/{user}")
}

pub fn erase(guild: GuildId) -> String {
    format!("{ERASE}{guild}")
}

pub fn visit(guild: GuildId) -> String {
    format!("{VISIT}{guild}")
}
