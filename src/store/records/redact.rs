//! Taking a person out of a game whose record cannot be read. Their wish comes before leaving it as it is.

use serde_json::Value;

use crate::table::UserId;

/// The record with the person's seats made anonymous; `None` if it would still hold their id, and must go.
pub fn without(json: &str, user: UserId) -> Option<String> {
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
    if let Some(starter) = record.get_mut("starter").filter(|starter| **starter == id) {
        *starter = Value::Null;
    }
    Some(record.to_string()).filter(|json| !json.contains(&format!("\"{id}\"")))
}
