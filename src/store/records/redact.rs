//! Taking a person out of records that cannot be read. Their wish comes before leaving those as they are.

use serde_json::{Value, json};

use super::{
    Listing, ReadError, Write, aside, keys,
    reader::{Reader, parse},
};
use crate::{
    store::{FORMAT, StoreError},
    table::{TableId, UserId},
};

pub async fn table(
    reader: &Reader,
    id: TableId,
    user: UserId,
    write: &mut Write,
) -> Result<(), StoreError> {
    records(reader, [keys::live(id), keys::finished(id)], user, write).await
}

/// A record that cannot be made anonymous goes, unless a newer kingme wrote it: that one is left to do it properly.
pub async fn records(
    reader: &Reader,
    keys: [String; 2],
    user: UserId,
    write: &mut Write,
) -> Result<(), StoreError> {
    for key in keys {
        match reader.text(&key).await {
            Ok(Some(json)) => match (without(&json, user), newer_format(&json)) {
                (None, Some(found)) => return Err(StoreError::NewerFormat { found }),
                (redacted, _) => write.batch.push((key, redacted)),
            },
            Ok(None) | Err(ReadError::Unreadable) => {}
            Err(ReadError::Store(cause)) => return Err(cause),
        }
    }
    Ok(())
}

pub async fn aside(reader: &Reader, user: UserId, write: &mut Write) -> Result<(), StoreError> {
    let id = user.to_string();
    for (key, json) in aside::all(reader).await? {
        let own = key.split('/').any(|part| part == id);
        if own || names(&json, user) {
            let key = format!("{}{key}", keys::ASIDE);
            match without(&json, user).filter(|_| !own) {
                Some(text) => write.put(key, &json!({"text": text})),
                None => write.batch.push((key, None)),
            }
        }
    }
    Ok(())
}

pub async fn listings(
    reader: &Reader,
    user: UserId,
    write: &mut Write,
) -> Result<Vec<TableId>, StoreError> {
    let mut tables = Vec::new();
    for list in [keys::live_of(user), keys::past_of(user)] {
        let mut pages = reader.pages(&list);
        while let Some(page) = pages.next().await? {
            for (key, json) in page {
                if parse::<Listing>(&json).is_err() {
                    tables.extend(keys::listed_table(&key));
                    write.batch.push((key, None));
                }
            }
        }
    }
    Ok(tables)
}

fn names(json: &str, user: UserId) -> bool {
    json.contains(&format!("\"{user}\""))
}

fn newer_format(json: &str) -> Option<u32> {
    let format = serde_json::from_str::<Value>(json).ok()?["format"].as_u64()?;
    u32::try_from(format).ok().filter(|format| *format > FORMAT)
}

/// The record with the person's seats and entries made anonymous; `None` if it would still hold their id.
fn without(json: &str, user: UserId) -> Option<String> {
    let (mut record, id): (Value, _) = (serde_json::from_str(json).ok()?, user.to_string());
    let seats = record.get_mut("seats").and_then(Value::as_array_mut);
    for occupant in seats
        .into_iter()
        .flatten()
        .filter_map(|seat| seat.get_mut("occupant"))
    {
        if occupant["person"]["id"] == id {
            *occupant = "anonymous".into();
        }
    }
    let entrants = record.get_mut("entrants").and_then(Value::as_array_mut);
    for entrant in entrants.into_iter().flatten() {
        if entrant["person"]["id"] == id {
            entrant["person"] = Value::Null;
        }
    }
    for field in ["starter", "creator"] {
        if let Some(user) = record.get_mut(field).filter(|user| **user == id) {
            *user = Value::Null;
        }
    }
    Some(record.to_string()).filter(|json| !names(json, user))
}
