//! Tells Discord of the slash commands.

use std::{num::NonZero, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde_json::{Map, Value, json};
use serenity::{
    all::{
        ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
        InteractionContext, Permissions,
    },
    http::{LightMethod, Request, Route},
};
use tracing::{error, info, warn};

use super::{
    application::Application,
    payload::Body,
    sender::{Failure, Lane, Sender, code},
};
use crate::{
    commands::{Audience, COMMANDS, Command, CommandOption, OptionKind},
    view::{
        Language,
        command::{about, choice_label, option_about},
    },
};

const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(5))
    .with_max_delay(Duration::from_secs(60))
    .without_max_times();

/// The type of the command that Discord makes when Activities are turned on. It refuses a list that leaves that out.
const ENTRY_POINT: u8 = 4;
/// What Discord says of a command, but does not take.
const READ_ONLY: [&str; 5] = [
    "application_id",
    "version",
    "guild_id",
    "name_localized",
    "description_localized",
];

/// Keeps trying, since a server refuses until somebody has followed the invite link. Only a 400 is final.
pub async fn register(sender: &Sender, application: &Application, guild: Option<NonZero<u64>>) {
    let registered = (|| replace_all(sender, application, guild))
        .retry(PAUSES)
        .when(|failure| !matches!(failure, Failure::Refused { status: 400, .. }))
        .notify(|failure, _| match absence(guild, failure) {
            Some(advice) => warn!("{advice}"),
            None => warn!("could not register the commands, and will try again: {failure}"),
        });
    match registered.await {
        Ok(()) => info!("registered {} commands", COMMANDS.len()),
        Err(failure) => error!(
            "could not register the commands, so they stay as they were. Look for a newer kingme: {failure}"
        ),
    }
}

/// The cure, if `failure` means that the bot is not in the one server that is to have the commands.
pub fn absence(guild: Option<NonZero<u64>>, failure: &Failure) -> Option<String> {
    let guild = guild.filter(|_| failure.has_code(code::MISSING_ACCESS))?;
    Some(format!(
        "the bot is not in the server {guild} (DISCORD_GUILD_ID): add it with the invite link, and its commands will \
         appear within a minute"
    ))
}

pub fn route(application: &Application, guild: Option<NonZero<u64>>) -> Route<'static> {
    let application_id = application.id;
    guild.map_or(Route::Commands { application_id }, |guild| {
        Route::GuildCommands {
            application_id,
            guild_id: guild.into(),
        }
    })
}

async fn replace_all(
    sender: &Sender,
    application: &Application,
    guild: Option<NonZero<u64>>,
) -> Result<(), Failure> {
    let route = route(application, guild);
    let ours = |it| json!(command(application, it, guild.is_none()));
    let mut commands: Vec<_> = COMMANDS.iter().map(ours).collect();
    if guild.is_none() {
        commands.extend(entry_point(sender, route).await?);
    }
    let body = Body::new(&commands, None);
    let request = || body.on(Request::new(route, LightMethod::Put));
    sender.send(Lane::Commands, request).await.outcome.map(drop)
}

async fn entry_point(sender: &Sender, route: Route<'_>) -> Result<Option<Value>, Failure> {
    let whole = || Some(vec![("with_localizations", "true".to_owned())]);
    let request = || Request::new(route, LightMethod::Get).params(whole());
    let registered: Vec<Map<String, Value>> =
        sender.send(Lane::CommandList, request).await.json()?;
    let is_it = |command: &Map<_, _>| command.get("type") == Some(&json!(ENTRY_POINT));
    Ok(registered.into_iter().find(is_it).map(|mut command| {
        command.retain(|field, value| !value.is_null() && !READ_ONLY.contains(&field.as_str()));
        command.into()
    }))
}

fn command(application: &Application, command: &Command, global: bool) -> CreateCommand {
    let mut built = CreateCommand::new(command.name)
        .description(about(Language::default(), command.name))
        .set_options(
            command
                .options
                .iter()
                .map(|it| option(command.name, it))
                .collect(),
        );
    let mut installs = vec![InstallationContext::Guild, InstallationContext::User];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    installs.retain(|&install| application.allows(install));
    built = match command.audience {
        Audience::Everyone | Audience::Members => built,
        Audience::Moderators => built.default_member_permissions(Permissions::MANAGE_MESSAGES),
        Audience::Managers => built.default_member_permissions(Permissions::MANAGE_GUILD),
    };
    if command.audience != Audience::Everyone {
        installs.truncate(1);
        contexts.truncate(1);
    } else if application.allows(InstallationContext::User) {
        contexts.push(InteractionContext::PrivateChannel);
    }
    if global {
        built.integration_types(installs).contexts(contexts)
    } else {
        built
    }
}

fn option(command: &str, option: &CommandOption) -> CreateCommandOption {
    use CommandOptionType::{Attachment, Boolean, Channel, Integer, Role, String, User};
    let of = |kind| {
        CreateCommandOption::new(
            kind,
            option.name,
            option_about(Language::default(), command, option.name),
        )
        .required(option.required)
    };
    match option.kind {
        OptionKind::Text | OptionKind::Mentions => of(String),
        OptionKind::Suggested => of(String).set_autocomplete(true),
        OptionKind::Choice(choices) => (choices.iter()).fold(of(String), |built, value| {
            built.add_string_choice(
                choice_label(Language::default(), command, option.name, value),
                *value,
            )
        }),
        // serenity takes no negative bound, and no command has one.
        OptionKind::Integer { min, max } => of(Integer)
            .min_int_value(min.cast_unsigned())
            .max_int_value(max.cast_unsigned()),
        OptionKind::IntegerChoice(numbers) => (numbers.iter())
            .fold(of(Integer), |built, &number| {
                built.add_int_choice(number.to_string(), number as i32)
            }),
        OptionKind::Flag => of(Boolean),
        OptionKind::Person => of(User),
        OptionKind::Upload => of(Attachment),
        OptionKind::Channel => {
            of(Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
        }
        OptionKind::Role => of(Role),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(name: &str, portal: Value) -> (Value, Value) {
        let application = json!({"id": "1", "name": "kingme", "integration_types_config": portal});
        let application: Application = serde_json::from_value(application).unwrap();
        let command = COMMANDS
            .iter()
            .find(|command| command.name == name)
            .unwrap();
        let sent = serde_json::to_value(super::command(&application, command, true)).unwrap();
        (sent["integration_types"].clone(), sent["contexts"].clone())
    }

    #[test]
    fn commands_are_offered_wherever_the_developer_portal_allows() {
        assert_eq!(
            offered("checkers", json!({"0": {}, "1": {}})),
            (json!([0, 1]), json!([0, 1, 2]))
        );
        assert_eq!(
            offered("checkers", json!({"0": {}})),
            (json!([0]), json!([0, 1]))
        );
    }

    #[test]
    fn a_moderators_command_is_offered_only_in_servers() {
        assert_eq!(
            offered("end-game", json!({"0": {}, "1": {}})),
            (json!([0]), json!([0]))
        );
    }
}
