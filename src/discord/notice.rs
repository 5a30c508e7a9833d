//! The gateway's events that kingme acts on, each read for the few fields that it needs.
//!
//! serenity gives up on a whole event over any field of an unexpected shape, and hands over its JSON instead. An
//! interaction that it did read is turned back into JSON, so that one reader, in `decode`, serves both.

use serde::Deserialize;
use serde_json::{Value, from_value, to_value};
use serenity::all::{self as model, ChannelId, Event, GuildId, UserId};
use tracing::warn;

use super::decode::Interaction;

pub enum Notice {
    Ready(Ready),
    Resumed,
    News(News),
}

/// What has happened on Discord, as opposed to the session.
pub enum News {
    Interaction(Box<Interaction>),
    /// A channel or a thread.
    ChannelDeleted(ChannelId),
    /// The bot is in this server: newly, or again after an outage. It has these active threads, if they are listed.
    Joined(GuildId, Option<Vec<ChannelId>>),
    /// The bot is no longer in this server.
    Removed(GuildId),
}

#[derive(Deserialize)]
pub struct Ready {
    pub user: Named<UserId>,
    pub resume_gateway_url: String,
    /// Every server of this shard that the bot is in. Without the list, nothing is known.
    pub guilds: Option<Vec<Named<GuildId>>>,
}

/// Any object of which only the id matters.
#[derive(Deserialize)]
pub struct Named<Id> {
    pub id: Id,
}

#[derive(Deserialize)]
struct GuildCreate {
    id: GuildId,
    #[serde(default)]
    threads: Value,
}

#[derive(Deserialize)]
struct GuildDelete {
    id: GuildId,
    unavailable: Option<bool>,
}

/// `None` for an event that is of no use to kingme, or that lacks something it needs.
pub fn read(event: Event) -> Option<Notice> {
    let deleted = |channel| Some(Notice::News(News::ChannelDeleted(channel)));
    match event {
        Event::Ready(event) => Some(Notice::Ready(Ready {
            user: Named {
                id: event.ready.user.id,
            },
            resume_gateway_url: event.ready.resume_gateway_url,
            guilds: Some(
                event
                    .ready
                    .guilds
                    .iter()
                    .map(|guild| Named { id: guild.id })
                    .collect(),
            ),
        })),
        Event::Resumed(_) => Some(Notice::Resumed),
        Event::InteractionCreate(event) => {
            read_json("INTERACTION_CREATE", json_of(event.interaction)?)
        }
        Event::ChannelDelete(event) => deleted(event.channel.id),
        Event::ThreadDelete(event) => deleted(event.thread.id),
        Event::GuildCreate(event) => {
            let threads = event.guild.threads.iter().map(|thread| thread.id).collect();
            Some(Notice::News(News::Joined(event.guild.id, Some(threads))))
        }
        Event::GuildDelete(event) => removal(event.guild.id, event.guild.unavailable),
        Event::Unknown(event) => read_json(&event.kind, event.value),
        _ => None,
    }
}

fn read_json(kind: &str, json: Value) -> Option<Notice> {
    let notice = match kind {
        "READY" => from_value(json).map(|ready| Some(Notice::Ready(ready))),
        "RESUMED" => Ok(Some(Notice::Resumed)),
        "INTERACTION_CREATE" => {
            from_value(json).map(|it| Some(Notice::News(News::Interaction(it))))
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            from_value(json).map(|Named { id }| Some(Notice::News(News::ChannelDeleted(id))))
        }
        "GUILD_CREATE" => from_value(json).map(|GuildCreate { id, threads }| {
            let ids = |threads: Vec<Named<_>>| threads.into_iter().map(|it| it.id).collect();
            Some(Notice::News(News::Joined(
                id,
                from_value(threads).ok().map(ids),
            )))
        }),
        "GUILD_DELETE" => from_value(json)
            .map(|GuildDelete { id, unavailable }| removal(id, unavailable == Some(true))),
        _ => Ok(None),
    };
    // serde's error would quote the value, which may be a token or somebody's text.
    notice.unwrap_or_else(|_| {
        warn!("Discord sent a {kind} that kingme cannot read: look for a newer kingme");
        None
    })
}

/// `unavailable` means an outage, after which the server comes back.
fn removal(guild: GuildId, unavailable: bool) -> Option<Notice> {
    (!unavailable).then_some(Notice::News(News::Removed(guild)))
}

/// `None` for a kind of interaction that the bot never asks for.
fn json_of(interaction: model::Interaction) -> Option<Value> {
    use model::Interaction::{Autocomplete, Command, Component};
    let kind = u8::from(interaction.kind());
    let json = match interaction {
        Command(it) | Autocomplete(it) => to_value(it),
        Component(mut it) => {
            // The pressed message's buttons are most of a press, and are not read.
            it.message.components.clear();
            to_value(it)
        }
        _ => return None,
    };
    let mut json = json.unwrap_or_default();
    json["type"] = kind.into();
    Some(json)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::chat::port::{Input, Request, Value as Given};

    /// Also tells whether serenity could read the event.
    fn hear(kind: &str, json: &Value) -> (Option<Notice>, bool) {
        let event: Event = from_value(json!({"t": kind, "d": json})).unwrap();
        let known = !matches!(event, Event::Unknown(_));
        (read(event), known)
    }

    fn request(json: &Value) -> (Request, bool) {
        let (Some(Notice::News(News::Interaction(it))), known) = hear("INTERACTION_CREATE", json)
        else {
            panic!("dropped {json}")
        };
        (it.request(UserId::new(99), |_| true).unwrap().0, known)
    }

    fn interaction(kind: u8, data: Value) -> Value {
        let user = json!({"id": "5", "username": "ann", "global_name": "Ann"});
        json!({
            "id": "1", "application_id": "2", "type": kind, "version": 1, "token": "t", "locale": "en-US",
            "context": 0, "entitlements": [], "attachment_size_limit": 1, "app_permissions": "1024",
            "guild_id": "3", "channel_id": "4", "channel": {"id": "4", "type": 11},
            "authorizing_integration_owners": {"0": "3"}, "data": data,
            "member": {"user": user, "roles": [], "flags": 0, "deaf": false, "mute": false, "permissions": "8192"},
            "message": {
                "id": "6", "channel_id": "4", "author": user, "content": "", "timestamp": "2024-01-01T00:00:00Z",
                "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
                "embeds": [], "pinned": false, "type": 0, "flags": 64,
            },
        })
    }

    #[test]
    fn an_odd_field_that_kingme_does_not_use_changes_nothing() {
        let option = |name, kind, value| json!({"name": name, "type": kind, "value": value});
        let command = json!({
            "id": "1", "name": "checkers", "type": 1,
            "options": [
                option("text", 3, json!("11-15")), option("number", 4, json!(6)), option("flag", 5, json!(true)),
                option("person", 6, json!("7")), option("bot", 6, json!("8")), option("us", 6, json!("99")),
                option("file", 11, json!("9")),
            ],
            "resolved": {
                "users": {"7": {"id": "7", "username": "bob"}, "8": {"id": "8", "username": "b", "bot": true}},
                "attachments": {"9": {"id": "9", "filename": "f", "size": 3, "url": "u", "proxy_url": "p"}},
            },
        });
        let press = json!({"component_type": 2, "custom_id": "go"});
        for plain in [interaction(2, command), interaction(3, press)] {
            let (expected, known) = request(&plain);
            assert!(known && expected.moderator && expected.who.name == "Ann");
            assert!(match &expected.input {
                Input::Command { options, .. } => matches!(
                    options.iter().map(|(_, value)| value).collect::<Vec<_>>()[..],
                    [
                        Given::Text(_),
                        Given::Integer(6),
                        Given::Flag(true),
                        Given::Person(_),
                        Given::OtherBot,
                        Given::ThisBot,
                        Given::Upload(_)
                    ]
                ),
                Input::Press {
                    button, private, ..
                } => button == "go" && *private,
                Input::Autocomplete { .. } => false,
            });
            for (parent, field, value) in [
                ("/member/user", "avatar", json!("not a hash")),
                (
                    "/member/user",
                    "avatar_decoration_data",
                    json!({"asset": "x", "sku_id": null}),
                ),
                ("", "channel_id", Value::Null),
                ("", "entitlements", json!(7)),
                ("", "user", json!({"id": "5"})),
                (
                    "",
                    "app_permissions",
                    json!((1024 + (1_u128 << 70)).to_string()),
                ),
                (
                    "/member",
                    "permissions",
                    json!((8192 + (1_u128 << 64)).to_string()),
                ),
            ] {
                let mut odd = plain.clone();
                odd.pointer_mut(parent).unwrap()[field] = value;
                let (found, known) = request(&odd);
                assert!(!known, "{field}");
                assert_eq!(format!("{found:?}"), format!("{expected:?}"));
            }
        }
    }

    #[test]
    fn a_bot_cannot_be_mentioned_in_a_text_option() {
        let data = json!({
            "id": "1", "name": "chinese-checkers", "type": 1,
            "options": [{"name": "invite", "type": 3, "value": "<@7> <@!8> <@99>"}],
            "resolved": {"users": {"7": {"id": "7", "username": "bob"}, "8": {"id": "8", "username": "b", "bot": true}}},
        });
        let input = request(&interaction(2, data)).0.input;
        assert!(format!("{input:?}").contains("<@7> @bot @bot"), "{input:?}");
    }

    #[test]
    fn autocomplete_takes_numbers_as_text_and_leaves_out_half_typed_ones() {
        let data = json!({"id": "1", "name": "checkers", "type": 1, "options": [
            {"name": "players", "type": 4, "value": "6"},
            {"name": "bots", "type": 4, "value": "-"},
            {"name": "board", "type": 3, "value": 12, "focused": true},
        ]});
        let Input::Autocomplete {
            focused, options, ..
        } = request(&interaction(4, data)).0.input
        else {
            panic!("not autocomplete")
        };
        assert_eq!(focused, "board");
        assert!(
            matches!(&options[..], [(_, Given::Integer(6)), (_, Given::Text(typed))] if typed == "12")
        );
    }

    #[test]
    fn a_ready_that_serenity_cannot_read_still_connects() {
        let json = json!({"user": {"id": "5", "avatar": 0}, "resume_gateway_url": "wss://resume"});
        let (Some(Notice::Ready(ready)), false) = hear("READY", &json) else {
            panic!("dropped")
        };
        assert_eq!(
            (ready.user.id.get(), &*ready.resume_gateway_url),
            (5, "wss://resume")
        );
    }
}
