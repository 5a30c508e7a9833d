//! Everything that the stand-in knows.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant, UNIX_EPOCH},
};

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{APPLICATION, Fault, Limit, gateway::Session};

pub const EPHEMERAL: u64 = 1 << 6;
/// View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
pub const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
pub const TIMESTAMP: &str = "2026-01-01T00:00:00+00:00";

/// Ids rise, also from one run to the next, and all have the same number of digits.
pub fn snowflake() -> u64 {
    static NEXT: LazyLock<AtomicU64> =
        LazyLock::new(|| (UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64).into());
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[derive(Default)]
pub struct World {
    /// Each channel's messages, oldest first, private ones included.
    pub channels: HashMap<u64, Vec<Message>>,
    /// Each channel's threads, oldest first.
    pub threads: HashMap<u64, Vec<u64>>,
    pub interactions: HashMap<u64, Interaction>,
    pub nonces: HashMap<String, u64>,
    pub uploads: HashMap<String, Vec<u8>>,
    /// Channels in which the bot may not post.
    pub forbidden: HashSet<u64>,
    /// Channels in which every answer is made private, with no sign beforehand.
    pub hushed: HashSet<u64>,
    /// Each channel's type, where it is not plain text.
    pub channel_types: HashMap<u64, u8>,
    /// The servers that have the bot user, and not only the commands.
    pub members: HashSet<u64>,
    /// The people who have Manage Server.
    pub managers: HashSet<u64>,
    /// Of the people whose Discord is not in English.
    pub locales: HashMap<u64, &'static str>,
    /// The people who have been given a role.
    pub role_holders: HashSet<u64>,
    /// What the developer portal has been told.
    pub application: Value,
    pub commands: Vec<Value>,
    /// Changes every event before it is sent.
    pub tamper: Option<fn(&mut Value)>,
    pub refuses_uploads: bool,
    /// How long a request with a file takes to arrive.
    pub upload_time: Duration,
    pub sessions: Vec<Session>,
    pub identifies_used: u64,
    /// Whether the gateway's address is one at which no socket can be opened.
    pub gateway_down: bool,
    pub faults: Vec<Fault>,
    pub limit: Option<Limit>,
    /// Each request as `METHOD /path`, with the status of its answer.
    pub requests: Vec<(String, u16)>,
    pub violations: Vec<String>,
    /// When each person may next act.
    pub paces: HashMap<u64, Instant>,
}

pub struct Interaction {
    pub user: u64,
    pub channel: u64,
    pub sent_at: Instant,
    pub answered_after: Option<Duration>,
    /// The pressed message, until the answer makes one.
    pub original: Option<u64>,
    pub suggestions: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub private_to: Option<u64>,
    /// With its embed's, on further lines.
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    pub file: Option<File>,
    /// Who was notified when it was made. Edits notify nobody.
    pub pinged: Vec<u64>,
    pub loading: bool,
    /// A snowflake from its latest change.
    pub written: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    /// A link's address.
    #[serde(alias = "url")]
    pub custom_id: String,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub alt: Option<String>,
    pub is_png: bool,
    pub size: usize,
    /// Pictures are not kept.
    pub text: String,
}

impl World {
    pub fn messages(&self, channel: u64) -> &[Message] {
        self.channels.get(&channel).map_or(&[], Vec::as_slice)
    }

    pub fn public(&self, channel: u64) -> impl Iterator<Item = &Message> {
        self.messages(channel)
            .iter()
            .filter(|message| message.private_to.is_none())
    }

    pub fn message(&self, channel: u64, id: u64) -> Option<&Message> {
        self.messages(channel)
            .iter()
            .rev()
            .find(|message| message.id == id)
    }

    pub fn count_requests(&self, start: &str, status: u16) -> usize {
        self.requests
            .iter()
            .filter(|(line, answer)| line.starts_with(start) && *answer == status)
            .count()
    }
}

impl Message {
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten().filter(|button| !button.disabled)
    }

    pub fn has(&self, label: &str) -> bool {
        self.buttons().any(|button| button.label == label)
    }

    /// The buttons that name a move or a hole: `11-15`, `22x15` or `c3`.
    pub fn choices(&self) -> impl Iterator<Item = &Button> {
        let is_choice = |label: &str| {
            !label.contains(' ') && label.ends_with(|last: char| last.is_ascii_digit())
        };
        self.buttons()
            .filter(move |button| is_choice(&button.label))
    }

    pub fn has_picture(&self) -> bool {
        self.file
            .as_ref()
            .is_some_and(|file| file.is_png && file.alt.is_some())
    }

    /// Applies the body of a post or an edit, or says which of Discord's rules it breaks.
    pub fn write(&mut self, body: &Value, upload: Option<Bytes>) -> Result<(), &'static str> {
        let check = |holds: bool, rule| if holds { Ok(()) } else { Err(rule) };
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        self.text = body["content"].as_str().unwrap_or_default().into();
        let row = |row: &Value| {
            Deserialize::deserialize(&row["components"]).map_err(|_| "a malformed row")
        };
        self.rows = body["components"]
            .as_array()
            .into_iter()
            .flatten()
            .map(row)
            .collect::<Result<_, _>>()?;
        let listed = &body["attachments"][0];
        check(
            listed.is_null() == upload.is_none(),
            "the attachments are not the uploads",
        )?;
        self.file = upload.map(|bytes| {
            let name = listed["filename"].as_str().unwrap_or_default().to_owned();
            let text = if name.ends_with(".pdn") {
                String::from_utf8_lossy(&bytes).into()
            } else {
                String::new()
            };
            let alt = listed["description"].as_str().map(str::to_owned);
            File {
                name,
                alt,
                is_png: bytes.starts_with(b"\x89PNG"),
                size: bytes.len(),
                text,
            }
        });
        let ids: HashSet<_> = self
            .rows
            .iter()
            .flatten()
            .map(|button| &button.custom_id)
            .collect();
        check(
            ids.len() == self.rows.iter().flatten().count(),
            "two buttons have one id",
        )?;
        check(
            ids.iter().all(|id| (1..=100).contains(&id.len())),
            "a button's id is too long",
        )?;
        check(
            self.rows.len() <= 5 && self.rows.iter().all(|row| (1..=5).contains(&row.len())),
            "too many buttons",
        )?;
        check(self.text.chars().count() <= 2000, "the text is too long")?;
        check(
            !self.text.is_empty() || self.file.is_some() || body["embeds"][0].is_object(),
            "an empty message",
        )?;
        check(
            body["allowed_mentions"]["parse"] == json!([]),
            "it could ping anybody",
        )?;
        if self.written == 0 && self.private_to.is_none() {
            let allowed = list(&body["allowed_mentions"]["users"]);
            let ids = allowed.iter().filter_map(|id| id.as_str()?.parse().ok());
            self.pinged = ids
                .filter(|id| self.text.contains(&format!("<@{id}>")))
                .collect();
        }
        if let Some(embed) = body["embeds"][0]["description"].as_str() {
            check(embed.chars().count() <= 4096, "the embed is too long")?;
            check(
                body["flags"].as_u64().unwrap_or(0) & 4 == 0,
                "the embed is suppressed",
            )?;
            self.text = format!("{}\n{embed}", self.text);
        }
        (self.loading, self.written) = (false, snowflake());
        Ok(())
    }

    pub fn json(&self) -> Value {
        let button = |button: &Button| json!({"type": 2, "style": 2, "label": button.label, "custom_id": button.custom_id});
        let row = |row: &Vec<Button>| json!({"type": 1, "components": Vec::from_iter(row.iter().map(button))});
        let file = |file: &File| {
            let url = format!("https://cdn.invalid/{}/{}", self.id, file.name);
            json!({"id": self.written.to_string(), "filename": file.name, "description": file.alt, "size": file.size,
                   "url": url, "proxy_url": url})
        };
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": bot_user(), "type": 0,
            "content": self.text, "components": Vec::from_iter(self.rows.iter().map(row)), "embeds": [],
            "attachments": Vec::from_iter(self.file.iter().map(file)), "timestamp": TIMESTAMP, "tts": false,
            "pinned": false, "mentions": [], "mention_roles": [], "mention_everyone": false,
            "flags": if self.private_to.is_some() { EPHEMERAL } else { 0 },
        })
    }
}

/// An application that is set up as the README says.
pub fn application() -> Value {
    let install =
        json!({"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.to_string()});
    json!({
        "id": APPLICATION.to_string(), "name": "kingme", "description": "Checkers.", "bot_require_code_grant": false,
        "privacy_policy_url": "https://example.invalid/privacy", "interactions_endpoint_url": null,
        "integration_types_config": {"0": {"oauth2_install_params": install}, "1": {}},
    })
}

pub fn bot_user() -> Value {
    json!({"id": APPLICATION.to_string(), "username": "kingme", "bot": true})
}
