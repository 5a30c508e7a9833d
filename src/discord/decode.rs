//! From Discord's interaction to the service's request.
//!
//! The types here name only the fields that kingme uses, so that no other field can make it drop an interaction.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serenity::all::{
    self as model, ApplicationId, ChannelType, CommandOptionType, InteractionContext,
    InteractionId, InteractionType, MessageFlags, Permissions,
};

use super::{application::invite, reply::Ticket};
use crate::{
    chat::port::{Input, Obstacle, Place, Request, Upload, Value},
    table::{ChannelId, GuildId, MessageId, Person, RoleId, UserId},
    view::{Invite, Language},
};

#[derive(Deserialize)]
pub struct Interaction {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
    r#type: InteractionType,
    #[serde(default)]
    data: Data,
    guild_id: Option<model::GuildId>,
    channel_id: Option<model::ChannelId>,
    channel: Option<Channel>,
    context: Option<InteractionContext>,
    /// Keyed by the ways in which the app is installed here.
    authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    app_permissions: Option<Bits>,
    /// In a server, where it holds the user.
    member: Option<Member>,
    /// Read only where there is no member.
    #[serde(default)]
    user: serde_json::Value,
    message: Option<Message>,
    #[serde(default, deserialize_with = "locale")]
    locale: Language,
}

/// English for one that kingme lacks, and for anything that is no locale.
fn locale<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
    let locale = serde_json::Value::deserialize(deserializer)?;
    Ok(locale
        .as_str()
        .and_then(Language::of_locale)
        .unwrap_or_default())
}

/// The key of a server's install among an interaction's owners.
const GUILD_INSTALL: &str = "0";

#[derive(Default, Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<Argument>>,
    resolved: Option<Resolved>,
    custom_id: Option<String>,
}

/// An option as it was given, or typed so far.
#[derive(Deserialize)]
struct Argument {
    name: String,
    r#type: CommandOptionType,
    #[serde(default)]
    value: serde_json::Value,
    focused: Option<bool>,
}

/// The people and files that options name, by id.
#[derive(Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    attachments: Option<HashMap<String, Attachment>>,
}

#[derive(Deserialize)]
struct Attachment {
    size: u64,
    url: String,
}

#[derive(Deserialize)]
struct Channel {
    id: Option<model::ChannelId>,
    r#type: Option<ChannelType>,
    /// Of any shape, like `Member::roles`, since most requests do not need it.
    #[serde(default)]
    parent_id: serde_json::Value,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    permissions: Option<Bits>,
    #[serde(default)]
    roles: serde_json::Value,
}

/// A set of permissions, which Discord writes as a number of any length. Only its low 64 bits are kept.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "serde_json::Value")]
pub struct Bits(pub Permissions);

impl From<serde_json::Value> for Bits {
    fn from(number: serde_json::Value) -> Self {
        let text = number.to_string();
        let digits = text.chars().filter_map(|digit| digit.to_digit(10));
        let append = |bits: u64, digit: u32| bits.wrapping_mul(10).wrapping_add(digit.into());
        Self(Permissions::from_bits_truncate(digits.fold(0, append)))
    }
}

#[derive(Deserialize)]
struct User {
    id: model::UserId,
    username: String,
    global_name: Option<String>,
    bot: Option<bool>,
    system: Option<bool>,
}

#[derive(Deserialize)]
struct Message {
    id: model::MessageId,
    flags: Option<MessageFlags>,
}

/// What an interaction says about where it happened.
struct Origin {
    guild: Option<GuildId>,
    channel: ChannelId,
    kind: Option<ChannelType>,
    parent: Option<ChannelId>,
    bot_dm: bool,
    /// The app has been added to this server, and is not here only through the person's own install.
    installed: bool,
    /// The link that would add the bot, if it is not a member of this server.
    absent: Option<Invite>,
    bot: Permissions,
    member: Permissions,
}

impl Interaction {
    /// `None` for a kind of interaction that the bot never asks for, or one that names no person or channel.
    pub fn request(
        self,
        this_bot: model::UserId,
        is_member: impl Fn(GuildId) -> bool,
    ) -> Option<(Request, Ticket)> {
        let origin = self.origin(is_member)?;
        let request = Request {
            who: match &self.member {
                Some(member) => member.user.person(),
                None => User::deserialize(&self.user).ok()?.person(),
            },
            locale: self.locale,
            moderator: allows(origin.member, Permissions::MANAGE_MESSAGES),
            manager: allows(origin.member, Permissions::MANAGE_GUILD),
            roles: (self.member.as_ref())
                .and_then(|member| Vec::deserialize(&member.roles).ok())
                .unwrap_or_default(),
            place: origin.place(),
            input: self.input(this_bot)?,
        };
        let ticket = Ticket {
            id: self.id,
            application: self.application_id,
            token: self.token,
            channel: origin.channel,
        };
        Some((request, ticket))
    }

    fn origin(&self, is_member: impl Fn(GuildId) -> bool) -> Option<Origin> {
        let channel = self.channel.as_ref();
        let owners = self.authorizing_integration_owners.as_ref();
        Some(Origin {
            guild: self.guild_id.map(|id| GuildId(id.get())),
            channel: ChannelId(self.channel_id.or_else(|| channel?.id)?.get()),
            kind: channel.and_then(|channel| channel.r#type),
            parent: channel.and_then(|channel| ChannelId::deserialize(&channel.parent_id).ok()),
            absent: self
                .guild_id
                .filter(|id| !is_member(GuildId(id.get())))
                .map(|_| invite(self.application_id)),
            bot_dm: self.context != Some(InteractionContext::PrivateChannel),
            installed: owners
                .is_none_or(|owners| owners.is_empty() || owners.contains_key(GUILD_INSTALL)),
            bot: (self.app_permissions).map_or(Permissions::all(), |Bits(bits)| bits),
            member: (self.member.as_ref())
                .and_then(|member| member.permissions)
                .map_or(Permissions::empty(), |Bits(bits)| bits),
        })
    }

    fn input(&self, this_bot: model::UserId) -> Option<Input> {
        let data = &self.data;
        let arguments = || data.options.iter().flatten();
        let options = arguments()
            .filter_map(|it| Some((it.name.clone(), it.value(data.resolved.as_ref(), this_bot)?)))
            .collect();
        Some(match self.r#type {
            InteractionType::Command => Input::Command {
                name: data.name.clone()?,
                options,
            },
            InteractionType::Autocomplete => Input::Autocomplete {
                name: data.name.clone()?,
                focused: arguments()
                    .find(|it| it.focused == Some(true))?
                    .name
                    .clone(),
                options,
            },
            InteractionType::Component => {
                let message = self.message.as_ref()?;
                Input::Press {
                    button: data.custom_id.clone()?,
                    message: MessageId(message.id.get()),
                    private: (message.flags)
                        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
                }
            }
            _ => return None,
        })
    }
}

impl Argument {
    /// Autocomplete may send a number as text, and comes without people's and files' details. What cannot be told from
    /// it is left out.
    fn value(&self, resolved: Option<&Resolved>, this_bot: model::UserId) -> Option<Value> {
        let text = match &self.value {
            serde_json::Value::Null => String::new(),
            serde_json::Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        Some(match self.r#type {
            _ if self.focused == Some(true) => Value::Text(text),
            CommandOptionType::String => Value::Text(without_bots(text, resolved, this_bot)),
            CommandOptionType::Integer => Value::Integer(text.parse().ok()?),
            CommandOptionType::Boolean => Value::Flag(text.parse().ok()?),
            CommandOptionType::User if text.parse() == Ok(this_bot.get()) => Value::ThisBot,
            CommandOptionType::User => match resolved?.users.as_ref()?.get(&text)? {
                user if user.is_bot() => Value::OtherBot,
                user => Value::Person(user.person()),
            },
            CommandOptionType::Channel => Value::Channel(ChannelId(text.parse().ok()?)),
            CommandOptionType::Role => Value::Role(RoleId(text.parse().ok()?)),
            CommandOptionType::Attachment => {
                let file = resolved?.attachments.as_ref()?.get(&text)?;
                Value::Upload(Upload {
                    size: file.size,
                    source: file.url.clone(),
                })
            }
            _ => return None,
        })
    }
}

/// `text` with each mention of a bot as a plain `@bot`, so that what mentions are left are of people.
fn without_bots(text: String, resolved: Option<&Resolved>, this_bot: model::UserId) -> String {
    let users = resolved.into_iter().flat_map(|resolved| &resolved.users);
    let bots = users.flatten().filter(|(_, user)| user.is_bot());
    (bots.map(|(_, bot)| bot.id).chain([this_bot])).fold(text, |text, id| {
        (text.replace(&format!("<@{id}>"), "@bot")).replace(&format!("<@!{id}>"), "@bot")
    })
}

impl User {
    fn is_bot(&self) -> bool {
        self.bot == Some(true) || self.system == Some(true)
    }

    fn person(&self) -> Person {
        Person {
            id: UserId(self.id.get()),
            name: self.global_name.as_ref().unwrap_or(&self.username).clone(),
        }
    }
}

impl Origin {
    fn place(&self) -> Place {
        let in_server = self.guild.is_some();
        Place {
            guild: self.guild.unwrap_or(GuildId::DMS),
            channel: self.channel,
            obstacle: self.obstacle(),
            no_access: match self.kind {
                Some(ChannelType::PrivateThread) => Obstacle::PrivateThread,
                Some(ChannelType::Voice | ChannelType::Stage) => Obstacle::Connect,
                _ => Obstacle::ViewChannel,
            },
            // A person's own install acts with their own permissions.
            forced_private: in_server
                && !self.installed
                && [
                    Permissions::USE_EXTERNAL_APPS,
                    self.sending().0,
                    Permissions::ATTACH_FILES,
                ]
                .into_iter()
                .any(|needed| !allows(self.member, needed)),
            alone: !in_server && self.bot_dm,
            // A channel's parent is its category.
            parent: self.parent.filter(|_| self.kind.is_some_and(is_thread)),
            text_channel: in_server
                && matches!(self.kind, Some(ChannelType::Text | ChannelType::News)),
            may_thread: allows(self.bot, Permissions::CREATE_PUBLIC_THREADS)
                && allows(self.bot, Permissions::SEND_MESSAGES_IN_THREADS),
        }
    }

    /// The permission to send messages here, and the obstacle that its lack is.
    fn sending(&self) -> (Permissions, Obstacle) {
        match self.kind.is_some_and(is_thread) {
            true => (
                Permissions::SEND_MESSAGES_IN_THREADS,
                Obstacle::SendMessagesInThreads,
            ),
            false => (Permissions::SEND_MESSAGES, Obstacle::SendMessages),
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        if self.guild.is_none() {
            return (!self.bot_dm).then_some(Obstacle::NotInstalled);
        } else if let Some(invite) = self.absent {
            return Some(Obstacle::NoBot(invite));
        } else if !self.installed {
            return Some(Obstacle::NotInstalled);
        }
        [
            (Permissions::VIEW_CHANNEL, Obstacle::ViewChannel),
            self.sending(),
            (Permissions::ATTACH_FILES, Obstacle::AttachFiles),
        ]
        .into_iter()
        .find_map(|(needed, obstacle)| (!allows(self.bot, needed)).then_some(obstacle))
    }
}

pub fn allows(held: Permissions, needed: Permissions) -> bool {
    held.intersects(needed | Permissions::ADMINISTRATOR)
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::application::NEEDED;

    const SERVER: Origin = Origin {
        guild: Some(GuildId(7)),
        channel: ChannelId(8),
        kind: None,
        parent: None,
        absent: None,
        bot_dm: true,
        installed: true,
        bot: NEEDED,
        member: Permissions::empty(),
    };

    #[test]
    fn the_invite_links_permissions_are_enough_and_a_missing_one_is_named() {
        let without = |lost, thread: bool| {
            Origin {
                bot: NEEDED - lost,
                kind: thread.then_some(ChannelType::PublicThread),
                ..SERVER
            }
            .obstacle()
        };
        assert_eq!(without(Permissions::SEND_MESSAGES_IN_THREADS, false), None);
        assert_eq!(without(Permissions::SEND_MESSAGES, true), None);
        assert_eq!(
            without(Permissions::SEND_MESSAGES, false),
            Some(Obstacle::SendMessages)
        );
        assert_eq!(
            without(Permissions::SEND_MESSAGES_IN_THREADS, true),
            Some(Obstacle::SendMessagesInThreads)
        );
        assert_eq!(
            without(Permissions::ATTACH_FILES, false),
            Some(Obstacle::AttachFiles)
        );
        assert_eq!(without(NEEDED, false), Some(Obstacle::ViewChannel));
    }

    #[test]
    fn a_user_install_cannot_post_and_may_be_forced_to_whisper() {
        let place = |member| {
            Origin {
                installed: false,
                member,
                ..SERVER
            }
            .place()
        };
        assert_eq!(
            place(Permissions::empty()).obstacle,
            Some(Obstacle::NotInstalled)
        );
        assert!(place(Permissions::empty()).forced_private);
        let enough =
            Permissions::USE_EXTERNAL_APPS | Permissions::SEND_MESSAGES | Permissions::ATTACH_FILES;
        assert!(!place(enough).forced_private);
        assert!(
            enough
                .iter()
                .all(|lost| place(enough - lost).forced_private)
        );
        assert!(!SERVER.place().forced_private);
    }

    #[test]
    fn only_a_dm_with_the_bot_is_a_place_alone() {
        let place = |bot_dm| {
            Origin {
                guild: None,
                bot_dm,
                bot: Permissions::empty(),
                ..SERVER
            }
            .place()
        };
        assert_eq!(
            (place(true).alone, place(true).obstacle, place(true).guild),
            (true, None, GuildId::DMS)
        );
        assert_eq!(
            (place(false).alone, place(false).obstacle),
            (false, Some(Obstacle::NotInstalled))
        );
        assert!(!SERVER.place().alone);
    }
}
