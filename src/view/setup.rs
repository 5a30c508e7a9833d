//! A server's set-up, as its managers see it.

use super::{Language, Message, Obstacle, Permission, RoleFault, board, markup, say, words};
use crate::{
    rules::Discipline,
    table::{ChannelId, Setup},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerSetting {
    Channel,
    Threads,
    Puzzle,
    Champion,
    Variant,
    Language,
}

impl ServerSetting {
    pub const ALL: [Self; 6] = [
        Self::Channel,
        Self::Threads,
        Self::Puzzle,
        Self::Champion,
        Self::Variant,
        Self::Language,
    ];

    /// That of its option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Channel => "channel",
            Self::Threads => "threads",
            Self::Puzzle => "puzzle",
            Self::Champion => "champion",
            Self::Variant => "variant",
            Self::Language => "language",
        }
    }
}

/// What keeps a setting from working.
#[derive(Clone, Debug)]
pub enum Flaw {
    ChannelGone,
    /// In this channel, or else in the server.
    Lacks(Vec<Permission>, Option<ChannelId>),
    Role(RoleFault),
}

/// `absence` says that the bot is not in the server, and `checked` that its permissions could be looked up.
pub fn message(
    language: Language,
    setup: &Setup,
    flaws: impl Fn(ServerSetting) -> Vec<Flaw>,
    absence: Option<Obstacle>,
    checked: bool,
) -> Message {
    let mut lines = vec![say!(language, "setup")];
    for setting in ServerSetting::ALL {
        lines.push(state(language, setting, setup));
        lines.extend(
            flaws(setting)
                .iter()
                .map(|it| format!("⚠️ {}", flaw(language, it))),
        );
    }
    lines.push(match absence {
        Some(absence) => board::advice(language, absence).text,
        None if checked => say!(language, "setup-how"),
        None => say!(language, "setup-unchecked"),
    });
    Message::new(lines.join("\n"))
}

fn state(language: Language, setting: ServerSetting, setup: &Setup) -> String {
    let on =
        match setting {
            ServerSetting::Channel => (setup.channel)
                .map(|it| say!(language, "setup-channel", channel = markup::channel(it))),
            ServerSetting::Threads => setup.threads.then(|| say!(language, "setup-threads")),
            ServerSetting::Puzzle => (setup.puzzle)
                .map(|it| say!(language, "setup-puzzle", channel = markup::channel(it))),
            ServerSetting::Champion => (setup.champion)
                .map(|it| say!(language, "setup-champion", role = format!("<@&{it}>"))),
            ServerSetting::Variant => (setup.variant).map(|it| {
                say!(
                    language,
                    "setup-variant",
                    game = Discipline::Checkers(it).name()
                )
            }),
            ServerSetting::Language => Some(match setup.language {
                Some(chosen) => say!(language, "setup-language", language = chosen.name()),
                None => say!(language, "setup-language-off"),
            }),
        };
    on.unwrap_or_else(|| say!(language, "setup-off", setting = setting.name()))
}

fn flaw(language: Language, flaw: &Flaw) -> String {
    match flaw {
        Flaw::ChannelGone => say!(language, "setup-channel-gone"),
        Flaw::Role(fault) => role_fault(language, *fault),
        Flaw::Lacks(lacking, channel) => {
            let names = words::all_of(language, lacking.iter().map(|it| permission(language, *it)));
            match channel.map(markup::channel) {
                Some(channel) => say!(
                    language,
                    "setup-lacks-in",
                    permissions = names,
                    channel = channel
                ),
                None => say!(language, "setup-lacks", permissions = names),
            }
        }
    }
}

fn permission(language: Language, permission: Permission) -> String {
    let name = match permission {
        Permission::ViewChannel => "view-channel",
        Permission::SendMessages => "send-messages",
        Permission::AttachFiles => "attach-files",
        Permission::CreateThreads => "create-threads",
        Permission::SendInThreads => "send-in-threads",
        Permission::ManageRoles => "manage-roles",
    };
    say!(language, "setup-permission", permission = name)
}

pub(super) fn role_fault(language: Language, fault: RoleFault) -> String {
    match fault {
        RoleFault::Gone => say!(language, "role-gone"),
        RoleFault::Powerful => say!(language, "role-powerful"),
        RoleFault::PowerfulIn(channel) => say!(
            language,
            "role-powerful-in",
            channel = markup::channel(channel)
        ),
        RoleFault::NotGiven => say!(language, "role-not-given"),
        RoleFault::TooHigh => say!(language, "role-too-high"),
    }
}

#[test]
fn a_set_up_with_every_flaw_fits_in_every_language() {
    use Permission::*;
    let channel = Some(ChannelId(u64::MAX));
    let setup = Setup {
        channel,
        threads: true,
        puzzle: channel,
        champion: Some(crate::table::RoleId(u64::MAX)),
        ..Setup::default()
    };
    let flaws = |setting| match setting {
        ServerSetting::Channel | ServerSetting::Puzzle => vec![Flaw::Lacks(
            vec![ViewChannel, SendMessages, AttachFiles],
            channel,
        )],
        ServerSetting::Threads => vec![Flaw::Lacks(vec![CreateThreads, SendInThreads], channel)],
        ServerSetting::Champion => vec![
            Flaw::Lacks(vec![ManageRoles], None),
            Flaw::Role(RoleFault::PowerfulIn(ChannelId(u64::MAX))),
        ],
        ServerSetting::Variant | ServerSetting::Language => Vec::new(),
    };
    for language in Language::all() {
        super::tests::assert_fits(&message(language, &setup, flaws, None, true));
    }
}
