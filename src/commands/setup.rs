//! `/setup`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Audience, Call, Command, Handled, Handler, Opt, Parts, Quota,
    options::{VARIANT, text},
};
use crate::{
    chat::{
        DailyPuzzles, Setups,
        port::{Permission, Place, RoleFault, Survey},
    },
    table::{ChannelId, GuildId, Language, RoleId, Setup},
    view::{
        Problem,
        command::Heading,
        setup::{self, Flaw, ServerSetting},
    },
};

pub const COMMAND: Command = Command {
    audience: Audience::Managers,
    ..Command::new(
        "setup",
        Heading::More,
        &[
            CHANNEL.offered,
            THREADS.offered,
            PUZZLE.offered,
            CHAMPION.offered,
            VARIANT.offered,
            LANGUAGE.offered,
            CLEAR.offered,
        ],
        build,
    )
};

const CHANNEL: Opt<ChannelId> = Opt::channel("channel");
const THREADS: Opt<bool> = Opt::flag("threads");
const PUZZLE: Opt<ChannelId> = Opt::channel("puzzle");
const CHAMPION: Opt<RoleId> = Opt::role("champion");
const LANGUAGE: Opt<Language> = Opt::choice("language", Language::CODES, |value| {
    Language::named(text(value)?)
});
const CLEAR: Opt<ServerSetting> = Opt::choice(
    "clear",
    &[
        "channel", "threads", "puzzle", "champion", "variant", "language",
    ],
    |value| {
        let name = text(value)?;
        ServerSetting::ALL
            .into_iter()
            .find(|setting| setting.name() == name)
    },
);

struct SetUp {
    setups: Arc<Setups>,
    daily: Arc<DailyPuzzles>,
    quota: Quota,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(SetUp {
        setups: parts.setups.clone(),
        daily: parts.daily.clone(),
        quota: Quota::new(2, 64),
    })
}

#[async_trait]
impl Handler for SetUp {
    async fn run(&self, call: &Call) -> Handled {
        let guild = call.place.guild;
        if guild == GuildId::DMS {
            return Err(Problem::OnlyInServers);
        } else if !call.manager {
            return Err(Problem::NotManager);
        }
        let _slot = self.quota.take(call.who.id)?;
        let (channel, threads) = (call.option(&CHANNEL)?, call.option(&THREADS)?);
        let (puzzle, champion) = (call.option(&PUZZLE)?, call.option(&CHAMPION)?);
        let (variant, clear) = (call.option(&VARIANT)?, call.option(&CLEAR)?);
        let language = call.option(&LANGUAGE)?;
        if let Some(name) = clear.map(ServerSetting::name)
            && call.options.iter().any(|(given, _)| given == name)
        {
            return Err(Problem::SetAndCleared(name));
        }
        let survey = match call.place.obstacle {
            Some(obstacle) if obstacle.is_absence() => None,
            _ => self.setups.survey(guild).await.ok(),
        };
        if let Some(role) = champion {
            // A role that is too high is only reported, since moving it is all that is needed.
            let fault = survey
                .as_ref()
                .ok_or(Problem::RoleUnchecked)?
                .fault_of(role);
            fault
                .filter(|fault| *fault != RoleFault::TooHigh)
                .map_or(Ok(()), |fault| Err(Problem::BadRole(fault)))?;
        }
        let edit = |setup: &mut Setup| {
            *setup = Setup {
                channel: channel.or(setup.channel),
                threads: threads.unwrap_or(setup.threads),
                puzzle: puzzle.or(setup.puzzle),
                champion: champion.or(setup.champion),
                variant: variant.or(setup.variant),
                language: language.or(setup.language),
                puzzle_language: puzzle.map_or(setup.puzzle_language, |_| call.language),
            };
            match clear {
                Some(ServerSetting::Channel) => setup.channel = None,
                Some(ServerSetting::Threads) => setup.threads = false,
                Some(ServerSetting::Puzzle) => setup.puzzle = None,
                Some(ServerSetting::Champion) => setup.champion = None,
                Some(ServerSetting::Variant) => setup.variant = None,
                Some(ServerSetting::Language) => setup.language = None,
                None => {}
            }
        };
        let setup = self.setups.edit(guild, edit).await?;
        self.daily.look_at(guild);
        let flaws = |setting| flaws(setting, &setup, call.place, survey.as_deref());
        call.whisper(setup::message(
            call.language,
            &setup,
            flaws,
            call.place.obstacle.filter(|it| it.is_absence()),
            survey.is_some(),
        ))
        .await
    }
}

/// What keeps a setting from working.
fn flaws(
    setting: ServerSetting,
    setup: &Setup,
    here: Place,
    survey: Option<&dyn Survey>,
) -> Vec<Flaw> {
    use Permission::*;
    const POSTING: &[Permission] = &[ViewChannel, SendMessages, AttachFiles];
    let (channel, needed) = match (setting, *setup) {
        (
            ServerSetting::Channel,
            Setup {
                channel: channel @ Some(_),
                ..
            },
        ) => (channel, POSTING),
        (
            ServerSetting::Puzzle,
            Setup {
                puzzle: channel @ Some(_),
                ..
            },
        ) => (channel, POSTING),
        (
            ServerSetting::Threads,
            Setup {
                threads: true,
                channel,
                ..
            },
        ) => (
            channel.or(here.parent).or(Some(here.channel)),
            &[CreateThreads, SendInThreads][..],
        ),
        (
            ServerSetting::Champion,
            Setup {
                champion: Some(_), ..
            },
        ) => (None, &[ManageRoles][..]),
        _ => return Vec::new(),
    };
    if survey
        .zip(channel)
        .is_some_and(|(survey, channel)| !survey.has(channel))
    {
        return vec![Flaw::ChannelGone];
    }
    let lacks = |permission: &&Permission| {
        survey.is_some_and(|survey| !survey.allows(channel, **permission))
    };
    let mut lacking = Vec::from_iter(needed.iter().filter(lacks).copied());
    if lacking.is_empty() && channel == Some(here.channel) {
        // The request has Discord's own word for this channel.
        lacking.extend(
            here.lacking()
                .filter(|permission| needed.contains(permission)),
        );
    }
    let role = setup
        .champion
        .filter(|_| setting == ServerSetting::Champion);
    let fault = survey
        .zip(role)
        .and_then(|(survey, role)| survey.fault_of(role));
    let lacking = (!lacking.is_empty()).then_some(Flaw::Lacks(lacking, channel));
    lacking.into_iter().chain(fault.map(Flaw::Role)).collect()
}
