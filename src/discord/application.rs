//! The bot's application: its invite link and its slash commands.

use std::{collections::HashMap, num::NonZero, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde::{Deserialize, de::IgnoredAny};
use serenity::{
    all::{
        ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
        InteractionContext, Permissions,
    },
    http::{LightMethod, Request, Route},
};
use tracing::{info, warn};

use super::{
    payload::Body,
    sender::{Failure, Lane, Sender, code},
};
use crate::{
    commands::{COMMANDS, Command, CommandOption, OptionKind},
    view::{
        Language,
        command::{about, choice_label, option_about},
    },
};

/// What the bot needs to post boards and pings by itself.
pub const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(5))
    .with_max_delay(Duration::from_secs(60))
    .without_max_times();

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    name: String,
    /// The ways of installing that the developer portal allows, by number.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
    interactions_endpoint_url: Option<String>,
}

impl Application {
    pub async fn fetch(sender: &Sender) -> Result<Self, Failure> {
        let request = || Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        sender.send(Lane::Application, request).await.json()
    }

    /// Logs how to invite the bot, and what in the developer portal would keep it from working.
    pub fn introduce(&self, guild: Option<NonZero<u64>>) {
        let link = format!("https://discord.com/oauth2/authorize?client_id={}", self.id);
        let (name, permissions) = (&self.name, NEEDED.bits());
        info!(
            "add {name} to a server: {link}&scope=bot+applications.commands&permissions={permissions}"
        );
        if guild.is_none() && self.allows(InstallationContext::User) {
            info!(
                "or to your account, to play anywhere: {link}&scope=applications.commands&integration_type=1"
            );
        }
        if self
            .interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty())
        {
            warn!(
                "no command will reach kingme while the application has an Interactions Endpoint URL: clear it in the \
                 developer portal, under General Information"
            );
        }
    }

    /// Keeps trying, since a server refuses until somebody has followed the invite link.
    pub async fn register_commands(&self, sender: &Sender, guild: Option<NonZero<u64>>) {
        let commands: Vec<_> = COMMANDS
            .iter()
            .map(|command| self.command(command, guild.is_none()))
            .collect();
        let body = Body::new(&commands, None);
        let route = match guild {
            Some(guild) => Route::GuildCommands {
                application_id: self.id,
                guild_id: guild.into(),
            },
            None => Route::Commands {
                application_id: self.id,
            },
        };
        let request = || body.on(Request::new(route, LightMethod::Put));
        let attempt = || async { sender.send(Lane::Commands, request).await.outcome };
        let registering = attempt.retry(PAUSES).notify(|failure, _| match guild {
            Some(guild) if failure.has_code(code::MISSING_ACCESS) => warn!(
                "the bot is not in the server {guild} (DISCORD_GUILD_ID): add it with the invite link, and its \
                 commands will appear within a minute"
            ),
            _ => warn!("could not register the commands, and will try again: {failure}"),
        });
        if registering.await.is_ok() {
            info!("registered {} commands", commands.len());
        }
    }

    fn allows(&self, install: InstallationContext) -> bool {
        let allowed = self
            .integration_types_config
            .as_ref()
            .filter(|allowed| !allowed.is_empty());
        allowed.is_none_or(|allowed| allowed.contains_key(&u8::from(install).to_string()))
    }

    fn command(&self, command: &Command, global: bool) -> CreateCommand {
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
        installs.retain(|&install| self.allows(install));
        if command.for_moderators {
            built = built.default_member_permissions(Permissions::MANAGE_MESSAGES);
            installs.truncate(1);
            contexts.truncate(1);
        } else if self.allows(InstallationContext::User) {
            contexts.push(InteractionContext::PrivateChannel);
        }
        if global {
            built.integration_types(installs).contexts(contexts)
        } else {
            built
        }
    }
}

fn option(command: &str, option: &CommandOption) -> CreateCommandOption {
    use CommandOptionType::{Attachment, Boolean, Integer, String, User};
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
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn offered(name: &str, portal: Value) -> (Value, Value) {
        let application = json!({"id": "1", "name": "kingme", "integration_types_config": portal});
        let application: Application = serde_json::from_value(application).unwrap();
        let command = COMMANDS
            .iter()
            .find(|command| command.name == name)
            .unwrap();
        let sent = serde_json::to_value(application.command(command, true)).unwrap();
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
