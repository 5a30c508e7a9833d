//! Who may do what in a server, worked out from its roles and its channels' overwrites.
//!
//! They are fetched for each question and never kept, so that no answer rests on a permission that has since changed.

use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{self as model, ChannelType, Permissions},
    http::{LightMethod, Request, Route},
};

use super::{
    decode::{Bits, allows},
    notice::Named,
    sender::{Failure, Lane, Sender},
};
use crate::{
    chat::port::{Permission, RoleFault, Survey},
    table::{ChannelId, RoleId, UserId},
};

pub struct Server {
    guild: Guild,
    /// With the active threads.
    channels: Vec<Channel>,
    bot: Member,
}

#[derive(Deserialize)]
struct Guild {
    /// The id of the server is also that of `@everyone`.
    #[serde(rename = "id")]
    everyone: RoleId,
    owner_id: UserId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    /// In decimal. It is kept whole, since a permission that kingme has never heard of is one all the same.
    permissions: String,
    position: i64,
    managed: bool,
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
    r#type: ChannelType,
    parent_id: Option<ChannelId>,
    permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
struct Overwrite {
    /// Of a role or a member. No id is both.
    id: RoleId,
    allow: String,
    deny: String,
}

#[derive(Deserialize)]
struct Threads {
    threads: Vec<Channel>,
}

#[derive(Deserialize)]
struct Member {
    user: Named<UserId>,
    roles: Vec<RoleId>,
}

pub async fn take(sender: &Sender, guild_id: model::GuildId) -> Result<Server, Failure> {
    async fn get<T: DeserializeOwned>(
        sender: &Sender,
        lane: Lane,
        route: Route<'_>,
    ) -> Result<T, Failure> {
        sender
            .send(lane, || Request::new(route, LightMethod::Get))
            .await
            .json()
    }
    let lane = |what| Lane::Survey(what, guild_id.get());
    let bot = async {
        let Named { id: user_id } = get(sender, lane("look up the bot"), Route::UserMe).await?;
        get(
            sender,
            lane("look up a member"),
            Route::GuildMember { guild_id, user_id },
        )
        .await
    };
    let (guild, mut channels, Threads { threads }, bot) = tokio::try_join!(
        get(sender, lane("look up a server"), Route::Guild { guild_id }),
        get::<Vec<_>>(
            sender,
            lane("look up the channels"),
            Route::GuildChannels { guild_id }
        ),
        get(
            sender,
            lane("look up the threads"),
            Route::GuildThreadsActive { guild_id }
        ),
        bot,
    )?;
    channels.extend(threads);
    Ok(Server {
        guild,
        channels,
        bot,
    })
}

fn known(decimal: &str) -> Permissions {
    Bits::from(serde_json::Value::from(decimal)).0
}

impl Channel {
    fn overwrites(&self) -> impl Iterator<Item = &Overwrite> {
        self.permission_overwrites.iter().flatten()
    }
}

impl Server {
    fn channel(&self, id: ChannelId) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.id == id)
    }

    fn server_wide(&self, user: UserId, roles: &[RoleId]) -> Permissions {
        let held = |role: &&Role| role.id == self.guild.everyone || roles.contains(&role.id);
        let owner = (user == self.guild.owner_id).then_some(Permissions::ADMINISTRATOR);
        (self.guild.roles.iter().filter(held))
            .map(|role| known(&role.permissions))
            .chain(owner)
            .collect()
    }

    /// Discord applies the overwrite of `@everyone`, then those of the member's roles together, and then their own.
    fn in_channel(&self, channel: &Channel, user: UserId, roles: &[RoleId]) -> Permissions {
        let mut held = self.server_wide(user, roles);
        for ids in [&[self.guild.everyone], roles, &[RoleId(user.0)]] {
            let theirs = || channel.overwrites().filter(|it| ids.contains(&it.id));
            held -= theirs()
                .map(|it| known(&it.deny) - Permissions::ADMINISTRATOR)
                .collect();
            held |= theirs()
                .map(|it| known(&it.allow) - Permissions::ADMINISTRATOR)
                .collect();
        }
        held
    }
}

impl Survey for Server {
    fn has(&self, channel: ChannelId) -> bool {
        self.channel(channel).is_some()
    }

    fn shows(&self, channel: ChannelId, user: UserId, roles: &[RoleId]) -> bool {
        let Some(channel) = self.channel(channel) else {
            return false;
        };
        let parent = channel.parent_id.and_then(|id| self.channel(id));
        let (deciding, needed) = match channel.r#type {
            ChannelType::PublicThread | ChannelType::NewsThread => {
                (parent, Permissions::VIEW_CHANNEL)
            }
            // Who has been added to it is not known.
            ChannelType::PrivateThread => (parent, Permissions::MANAGE_THREADS),
            _ => (Some(channel), Permissions::VIEW_CHANNEL),
        };
        let held = deciding.map(|channel| self.in_channel(channel, user, roles));
        held.is_some_and(|held| allows(held, Permissions::VIEW_CHANNEL) && allows(held, needed))
    }

    fn allows(&self, channel: Option<ChannelId>, permission: Permission) -> bool {
        let (user, roles) = (self.bot.user.id, &self.bot.roles);
        let held = match channel.map(|id| self.channel(id)) {
            None => self.server_wide(user, roles),
            Some(None) => Permissions::empty(),
            Some(Some(channel)) => self.in_channel(channel, user, roles),
        };
        let needed = match permission {
            Permission::ViewChannel => Permissions::VIEW_CHANNEL,
            Permission::SendMessages => Permissions::SEND_MESSAGES,
            Permission::AttachFiles => Permissions::ATTACH_FILES,
            Permission::CreateThreads => Permissions::CREATE_PUBLIC_THREADS,
            Permission::SendInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::ManageRoles => Permissions::MANAGE_ROLES,
        };
        allows(held, needed)
    }

    fn fault_of(&self, id: RoleId) -> Option<RoleFault> {
        let roles = &self.guild.roles;
        let Some(role) = roles.iter().find(|role| role.id == id) else {
            return Some(RoleFault::Gone);
        };
        let grants = |it: &Overwrite| it.id == id && it.allow != "0";
        let overwritten = (self.channels.iter()).find(|channel| channel.overwrites().any(grants));
        // Among roles of one position, the older is the higher.
        let above = |own: &Role| {
            self.bot.roles.contains(&own.id) && (own.position, role.id) > (role.position, own.id)
        };
        if role.managed || id == self.guild.everyone {
            Some(RoleFault::NotGiven)
        } else if role.permissions != "0" {
            Some(RoleFault::Powerful)
        } else if let Some(channel) = overwritten {
            Some(RoleFault::PowerfulIn(channel.id))
        } else {
            (!roles.iter().any(above)).then_some(RoleFault::TooHigh)
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    const VIEW: &str = "1024";

    /// Everyone may view. Channel 21 is for role 3 but not for member 8; 22 and 23 are its threads.
    fn server() -> Server {
        let role = |id: u8, permissions, position| json!({"id": id.to_string(), "permissions": permissions, "position": position, "managed": id == 2});
        let overwrite = |id, allow, deny| json!({"id": id, "allow": allow, "deny": deny});
        let roles = [
            role(1, VIEW, 0),
            role(2, "268435456", 5),
            role(3, "0", 1),
            role(4, "0", 1),
            role(5, "8", 1),
            role(6, "0", 6),
            role(7, "1180591620717411303424", 1),
        ];
        let channels = json!([
            {"id": "20", "type": 0, "parent_id": null, "permission_overwrites": []},
            {"id": "21", "type": 0, "permission_overwrites": [overwrite("8", "0", VIEW), overwrite("3", VIEW, "0"), overwrite("1", "0", VIEW)]},
            {"id": "22", "type": 11, "parent_id": "21"},
            {"id": "23", "type": 12, "parent_id": "21"},
        ]);
        Server {
            guild: from_value(json!({"id": "1", "owner_id": "10", "roles": roles})).unwrap(),
            channels: from_value(channels).unwrap(),
            bot: from_value(json!({"user": {"id": "11"}, "roles": ["2"]})).unwrap(),
        }
    }

    #[test]
    fn a_member_sees_what_their_roles_and_the_overwrites_allow() {
        let seen = |user, roles: &[RoleId]| {
            Vec::from_iter(
                (20..25).filter(|id| server().shows(ChannelId(*id), UserId(user), roles)),
            )
        };
        assert_eq!(seen(9, &[]), [20]);
        assert_eq!(seen(9, &[RoleId(3)]), [20, 21, 22]);
        assert_eq!(seen(8, &[RoleId(3)]), [20]);
        assert_eq!(seen(8, &[RoleId(5)]), [20, 21, 22, 23]);
        assert_eq!(seen(10, &[]), [20, 21, 22, 23]);
        let may = |channel: Option<u64>, what| server().allows(channel.map(ChannelId), what);
        assert!(may(None, Permission::ManageRoles) && may(Some(20), Permission::ViewChannel));
        assert!(!may(Some(21), Permission::ViewChannel) && !may(Some(20), Permission::AttachFiles));
    }

    #[test]
    fn only_a_role_without_any_permission_and_below_the_bots_can_be_won() {
        use RoleFault::*;
        let faults = Vec::from_iter((1..=8).map(|id| server().fault_of(RoleId(id))));
        let in_channel = PowerfulIn(ChannelId(21));
        let wanted = [
            Some(NotGiven),
            Some(NotGiven),
            Some(in_channel),
            None,
            Some(Powerful),
            Some(TooHigh),
            Some(Powerful),
            Some(Gone),
        ];
        assert_eq!(faults, wanted);
    }
}
