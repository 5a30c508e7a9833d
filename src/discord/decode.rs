//! From Discord's interaction to the host's request.

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, CommandDataOptionValue,
    CommandDataResolved, Interaction, InteractionContext, MessageFlags, Permissions, User, UserId,
};

use super::reply::Ticket;
use crate::{
    host::port::{Input, Obstacle, Place, Request, Upload, Value},
    table::{ChannelId, GuildId, Person},
};

/// What an interaction says about where it happened.
struct Scene {
    guild: Option<GuildId>,
    channel: ChannelId,
    thread: bool,
    bot_dm: bool,
    /// The app has been added to this server, and is not here only through the person's own install.
    installed: bool,
    bot: Permissions,
    member: Permissions,
}

/// serenity's types for commands and presses have these fields in common, but no trait.
macro_rules! common_parts {
    ($it:ident) => {{
        let owners = &$it.authorizing_integration_owners.0;
        let scene = Scene {
            guild: $it.guild_id.map(|id| id.get()),
            channel: $it.channel_id.get(),
            thread: $it
                .channel
                .as_ref()
                .is_some_and(|channel| is_thread(channel.kind)),
            bot_dm: $it.context != Some(InteractionContext::PrivateChannel),
            installed: owners.is_empty()
                || owners
                    .iter()
                    .any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_))),
            bot: $it.app_permissions.unwrap_or(Permissions::all()),
            member: $it
                .member
                .as_ref()
                .and_then(|member| member.permissions)
                .unwrap_or_default(),
        };
        (
            Ticket {
                id: $it.id,
                application: $it.application_id,
                token: $it.token,
            },
            scene,
            $it.user,
        )
    }};
}

/// `None` for a kind of interaction that the bot never asks for.
pub fn request(interaction: Interaction, this_bot: UserId) -> Option<(Request, Ticket)> {
    let (input, (ticket, scene, user)) = match interaction {
        Interaction::Command(it) => {
            let options = options(&it.data, this_bot);
            (
                Input::Command {
                    name: it.data.name,
                    options,
                },
                common_parts!(it),
            )
        }
        Interaction::Autocomplete(it) => {
            let focused = it.data.autocomplete()?.name.to_owned();
            let options = options(&it.data, this_bot);
            (
                Input::Autocomplete {
                    name: it.data.name,
                    focused,
                    options,
                },
                common_parts!(it),
            )
        }
        Interaction::Component(it) => {
            let private = it
                .message
                .flags
                .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let press = Input::Press {
                button: it.data.custom_id,
                message: it.message.id.get(),
                private,
            };
            (press, common_parts!(it))
        }
        _ => return None,
    };
    let moderator = allows(scene.member, Permissions::MANAGE_MESSAGES);
    Some((
        Request {
            who: person(&user),
            moderator,
            place: scene.place(),
            input,
        },
        ticket,
    ))
}

impl Scene {
    fn place(&self) -> Place {
        let in_server = self.guild.is_some();
        Place {
            guild: self.guild.unwrap_or(0),
            channel: self.channel,
            obstacle: self.obstacle(),
            forced_private: in_server
                && !self.installed
                && !allows(self.member, Permissions::USE_EXTERNAL_APPS),
            alone: !in_server && self.bot_dm,
        }
    }

    fn obstacle(&self) -> Option<Obstacle> {
        if self.guild.is_none() {
            return (!self.bot_dm).then_some(Obstacle::NotInstalled);
        } else if !self.installed {
            return Some(Obstacle::NotInstalled);
        }
        let sending = if self.thread {
            (
                Permissions::SEND_MESSAGES_IN_THREADS,
                Obstacle::SendMessagesInThreads,
            )
        } else {
            (Permissions::SEND_MESSAGES, Obstacle::SendMessages)
        };
        [
            (Permissions::VIEW_CHANNEL, Obstacle::ViewChannel),
            sending,
            (Permissions::ATTACH_FILES, Obstacle::AttachFiles),
        ]
        .into_iter()
        .find_map(|(needed, obstacle)| (!allows(self.bot, needed)).then_some(obstacle))
    }
}

fn allows(held: Permissions, needed: Permissions) -> bool {
    held.intersects(needed | Permissions::ADMINISTRATOR)
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    )
}

fn person(user: &User) -> Person {
    Person {
        id: user.id.get(),
        name: user.display_name().to_owned(),
    }
}

fn options(data: &CommandData, this_bot: UserId) -> Vec<(String, Value)> {
    (data.options.iter())
        .filter_map(|option| {
            Some((
                option.name.clone(),
                value(&option.value, &data.resolved, this_bot)?,
            ))
        })
        .collect()
}

/// Autocomplete comes without people's and files' details, so those options are left out of it.
fn value(
    value: &CommandDataOptionValue,
    resolved: &CommandDataResolved,
    this_bot: UserId,
) -> Option<Value> {
    use CommandDataOptionValue::{Attachment, Autocomplete, Boolean, Integer, String, User};
    Some(match value {
        String(text) | Autocomplete { value: text, .. } => Value::Text(text.clone()),
        Integer(number) => Value::Integer(*number),
        Boolean(flag) => Value::Flag(*flag),
        User(id) if *id == this_bot => Value::ThisBot,
        User(id) => match resolved.users.get(id)? {
            user if user.bot || user.system => Value::OtherBot,
            user => Value::Person(person(user)),
        },
        Attachment(id) => {
            let file = resolved.attachments.get(id)?;
            Value::Upload(Upload {
                size: file.size.into(),
                source: file.url.clone(),
            })
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::application::NEEDED;

    const SERVER: Scene = Scene {
        guild: Some(7),
        channel: 8,
        thread: false,
        bot_dm: true,
        installed: true,
        bot: NEEDED,
        member: Permissions::empty(),
    };

    #[test]
    fn the_invite_links_permissions_are_enough_and_a_missing_one_is_named() {
        let without = |lost, thread| {
            Scene {
                bot: NEEDED - lost,
                thread,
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
            Scene {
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
        assert!(!place(Permissions::USE_EXTERNAL_APPS).forced_private);
        assert!(!SERVER.place().forced_private);
    }

    #[test]
    fn only_a_dm_with_the_bot_is_a_place_alone() {
        let place = |bot_dm| {
            Scene {
                guild: None,
                bot_dm,
                bot: Permissions::empty(),
                ..SERVER
            }
            .place()
        };
        assert_eq!(
            (place(true).alone, place(true).obstacle, place(true).guild),
            (true, None, 0)
        );
        assert_eq!(
            (place(false).alone, place(false).obstacle),
            (false, Some(Obstacle::NotInstalled))
        );
        assert!(!SERVER.place().alone);
    }
}
