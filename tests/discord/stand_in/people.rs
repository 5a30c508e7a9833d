//! What people do: commands and presses.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    APPLICATION, Discord, Message, snowflake,
    world::{Interaction, PERMISSIONS, TIMESTAMP},
};

/// What a person may always do: 25 things at once, and a little under ten a second.
const PACE: Duration = Duration::from_millis(105);
const BURST: u32 = 24;
const MANAGE_SERVER: u64 = 1 << 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct User(pub u64);

impl User {
    pub fn fresh() -> Self {
        Self(snowflake())
    }

    /// As the value of an option.
    pub fn json(self) -> Value {
        json!({"id": self.0.to_string(), "username": format!("player{}", self.0 % 1000)})
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Room {
    pub guild: u64,
    pub id: u64,
}

/// The bot's first response.
pub struct Answer {
    pub interaction: u64,
    pub after: Duration,
    /// The message that it made, or else the pressed one.
    pub message: Option<Message>,
}

impl Answer {
    pub fn is_private(&self) -> bool {
        self.message
            .as_ref()
            .is_some_and(|message| message.private_to.is_some())
    }
}

impl Discord {
    /// A new channel, in a server on shard 0 of 2.
    pub fn room(&self) -> Room {
        self.room_in(1_300_000_000_000_000_000 >> 23 << 23)
    }

    pub fn room_in(&self, guild: u64) -> Room {
        self.world().add_bot(guild);
        self.room_without_bot(guild)
    }

    /// A new channel in a server that may have only the commands.
    pub fn room_without_bot(&self, guild: u64) -> Room {
        let id = snowflake();
        self.world().channels.insert(id, Vec::new());
        Room { guild, id }
    }

    /// An option's value for a file.
    pub fn upload(&self, name: &str, bytes: &[u8]) -> Value {
        self.world().uploads.insert(name.into(), bytes.into());
        let url = format!("{}/attachments/{name}", self.url("http"));
        json!({"id": snowflake().to_string(), "filename": name, "size": bytes.len(), "url": url, "proxy_url": url})
    }

    /// Runs a slash command, and waits for any placeholder to be filled in.
    pub async fn command(&self, user: User, room: Room, name: &str, options: Value) -> Answer {
        let data = self.command_data(name, &options);
        let mut answer = self.interact(2, user, room, data, None).await;
        if let Some(placeholder) = answer.message.take_if(|message| message.loading) {
            let filled = |world: &super::World| match world.message(room.id, placeholder.id) {
                Some(message) if message.loading => None,
                message => Some(message.cloned()),
            };
            answer.message = self.watch(room.id, "the deferred answer", filled).await;
        }
        answer
    }

    pub async fn suggestions(
        &self,
        user: User,
        room: Room,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        let mut data = self.command_data(name, &json!({option: typed}));
        data["options"][0]["focused"] = true.into();
        let answer = self.interact(4, user, room, data, None).await;
        self.world().interactions[&answer.interaction]
            .suggestions
            .clone()
    }

    /// Presses a button on `message`, which may be an old copy.
    pub async fn press(&self, user: User, room: Room, message: &Message, label: &str) -> Answer {
        let button = message.buttons().find(|button| button.label == label);
        let button = button.unwrap_or_else(|| panic!("no {label} on {message:#?}"));
        let data = json!({"component_type": 2, "custom_id": button.custom_id});
        self.interact(3, user, room, data, Some(message)).await
    }

    /// The newest message, private or not, that has this button.
    pub async fn with_button(&self, room: Room, label: &str) -> Message {
        let find = |world: &super::World| {
            world
                .messages(room.id)
                .iter()
                .rfind(|message| message.has(label))
                .cloned()
        };
        self.watch(room.id, label, find).await
    }

    /// Options get the types with which the bot registered them.
    fn command_data(&self, name: &str, values: &Value) -> Value {
        let world = self.world();
        let command = world
            .commands
            .iter()
            .find(|command| command["name"] == name)
            .expect("a registered command");
        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (key, mut value) in values.as_object().unwrap() {
            let mut declared = command["options"].as_array().unwrap().iter();
            let kind = &declared
                .find(|option| option["name"] == *key)
                .expect("a registered option")["type"];
            if let Some(id) = value["id"].as_str() {
                resolved[if *kind == 6 { "users" } else { "attachments" }][id] = value.clone();
                value = &value["id"];
            }
            options.push(json!({"name": key, "type": kind, "value": value}));
        }
        json!({"id": "1", "name": name, "type": 1, "options": options, "resolved": resolved})
    }

    async fn interact(
        &self,
        kind: u8,
        user: User,
        room: Room,
        data: Value,
        pressed: Option<&Message>,
    ) -> Answer {
        self.pace(user).await;
        let id = snowflake();
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "version": 1,
            "token": format!("token{id}"), "locale": "en-US", "context": 0, "entitlements": [],
            "guild_id": room.guild.to_string(), "channel_id": room.id.to_string(),
            "channel": {"id": room.id.to_string()}, "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": {"0": room.guild.to_string()},
            "member": {"user": user.json(), "roles": [], "joined_at": TIMESTAMP, "flags": 0, "deaf": false,
                       "mute": false, "permissions": PERMISSIONS.to_string()},
        });
        event["data"] = data;
        event["message"] = pressed.map_or(Value::Null, Message::json);
        {
            let mut world = self.world();
            // What shuts the bot out of a private thread or a voice channel does not show in these.
            let kind = world.channel_types.get(&room.id).copied();
            let permissions = if world.forbidden.contains(&room.id) && kind.is_none() {
                0
            } else {
                PERMISSIONS
            };
            if world.managers.contains(&user.0) {
                event["member"]["permissions"] = (PERMISSIONS | MANAGE_SERVER).to_string().into();
            }
            if let Some(locale) = world.locales.get(&user.0) {
                event["locale"] = (*locale).into();
            }
            event["app_permissions"] = permissions.to_string().into();
            event["channel"]["type"] = kind.unwrap_or(0).into();
            let interaction = Interaction {
                user: user.0,
                channel: room.id,
                sent_at: Instant::now(),
                answered_after: None,
                original: pressed.map(|message| message.id),
                suggestions: Vec::new(),
            };
            world.interactions.insert(id, interaction);
            world.dispatch(room.guild, "INTERACTION_CREATE", event);
        }
        self.watch(room.id, "a first response", |world| {
            let interaction = &world.interactions[&id];
            let after = interaction.answered_after?;
            let message = interaction
                .original
                .and_then(|id| world.message(room.id, id))
                .cloned();
            Some(Answer {
                interaction: id,
                after,
                message,
            })
        })
        .await
    }

    async fn pace(&self, user: User) {
        let now = Instant::now();
        let due = {
            let mut world = self.world();
            let busy_until = world.paces.entry(user.0).or_insert(now);
            *busy_until = now.max(*busy_until) + PACE;
            *busy_until
        };
        if let Some(wait) = due.checked_duration_since(now + PACE * BURST) {
            tokio::time::sleep(wait).await;
        }
    }
}
