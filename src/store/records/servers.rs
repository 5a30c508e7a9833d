//! Records about whole servers, and finding all that is stored of one.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{aside, games::guild_of, keys};
use crate::{
    store::{Batch, Entry},
    table::{GuildId, Millis},
};

/// The bot's stay in a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub guild: GuildId,
    /// The application whose bot it was, in decimal.
    pub application: String,
    /// When it was found to have been removed.
    pub left: Option<Millis>,
}

/// An operator's request that a server be erased.
#[derive(Serialize, Deserialize)]
pub struct EraseRequest {
    pub guild: GuildId,
}

/// The server that an entry belongs to, whether or not the rest of it can be read.
pub fn owner(key: &str, json: &str) -> Option<GuildId> {
    match key.split('/').collect::<Vec<_>>()[..] {
        ["aside", ..] => owner(&key[keys::ASIDE.len()..], &aside::text(json.to_owned())),
        ["standing", guild, ..] => guild.parse().ok().map(GuildId),
        _ => guild_of(json),
    }
}

/// The deletion of what `page` holds of `guilds`. The records that have them erased stay, to outlast a crash.
pub fn deletions(page: Vec<Entry>, guilds: &HashSet<GuildId>) -> Vec<(GuildId, Batch)> {
    let wanted = page
        .into_iter()
        .filter(|(key, _)| !key.starts_with(keys::ERASE) && !key.starts_with(keys::VISIT));
    let delete = |(key, json): Entry| {
        let guild = owner(&key, &json).filter(|guild| guilds.contains(guild))?;
        let pause = key
            .strip_prefix(keys::LIVE)
            .map(|id| format!("{}{id}", keys::PAUSED));
        Some((
            guild,
            pause
                .into_iter()
                .chain([key])
                .map(|key| (key, None))
                .collect(),
        ))
    };
    wanted.filter_map(delete).collect()
}
