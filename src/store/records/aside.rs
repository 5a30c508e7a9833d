//! The records that format 1 moved under `aside/` because it could not read them.

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Listing, ReadError, Shown,
    board::BoardRecord,
    games::Games,
    keys,
    people::{ForgetRequest, ProfileRecord, StandingRecord},
    reader::{Reader, parse},
    running::UptimeRecord,
    servers,
};
use crate::{
    store::{Batch, Shards, StoreError},
    table::{GuildId, TableId},
};

#[derive(Deserialize)]
struct Aside {
    text: String,
}

/// The text that a record had before it was set aside.
pub fn text(json: String) -> String {
    parse(&json).map_or(json, |Aside { text }| text)
}

/// Every record set aside: the key that it had, and its text. Boards come before the games that need them.
pub async fn all(reader: &Reader) -> Result<Vec<(String, String)>, StoreError> {
    let (mut found, mut pages) = (Vec::new(), reader.pages(keys::ASIDE));
    while let Some(page) = pages.next().await? {
        found.extend(
            page.into_iter()
                .map(|(key, json)| (key[keys::ASIDE.len()..].to_owned(), text(json))),
        );
    }
    Ok(found)
}

/// The changes that put a record back, if it is one of these shards', can now be read, and has not been replaced.
pub async fn put_back(
    reader: &Reader,
    games: &Games,
    shards: Shards,
    (key, json): (String, String),
) -> Result<Option<Batch>, ReadError> {
    fn reads<R: DeserializeOwned>(json: &str) -> bool {
        parse::<R>(json).is_ok()
    }
    let parts: Vec<&str> = key.split('/').collect();
    let owner = match parts[..] {
        ["board", ..] => None,
        _ => servers::owner(&key, &json).or(Some(GuildId::DMS)),
    };
    if owner.is_some_and(|guild| !shards.owns(guild)) || reader.text(&key).await?.is_some() {
        return Ok(None);
    }
    let mut batch = vec![(format!("{}{key}", keys::ASIDE), None)];
    let readable = match parts[..] {
        ["live", id] => {
            let id: TableId = id.parse().map_err(|_| ReadError::Unreadable)?;
            batch.push(super::write::pause(id));
            games.read(&key, &json).await.is_ok() && games.summary(id).await?.is_none()
        }
        ["game", _] => games.read(&key, &json).await.is_ok(),
        ["board", _] => reads::<BoardRecord>(&json),
        ["shown", _] => reads::<Shown>(&json),
        ["standing", ..] => reads::<StandingRecord>(&json),
        ["person", _, "profile"] => reads::<ProfileRecord>(&json),
        ["person" | "channel", ..] => reads::<Listing>(&json),
        ["forget", ..] => reads::<ForgetRequest>(&json),
        ["uptime", ..] => reads::<UptimeRecord>(&json),
        _ => false,
    };
    batch.push((key, Some(json)));
    Ok(readable.then_some(batch))
}
