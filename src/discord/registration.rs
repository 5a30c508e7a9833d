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
        command::{about, choice_label, name, option_about, option_name},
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

/// A text in each language but English, under each of that language's locales.
fn localised(text: impl Fn(Language) -> String) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::all().filter(|language| !language.is_english());
    others.flat_map(move |language| language.locales().zip(std::iter::repeat(text(language))))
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
    for (locale, text) in localised(|language| name(language, command.name)) {
        built = built.name_localized(locale, text);
    }
    for (locale, text) in localised(|language| about(language, command.name)) {
        built = built.description_localized(locale, text);
    }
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
    let about = |language| option_about(language, command, option.name);
    let of = |kind| {
        let mut built = CreateCommandOption::new(kind, option.name, about(Language::default()));
        for (locale, text) in localised(|language| option_name(language, option.name)) {
            built = built.name_localized(locale, text);
        }
        for (locale, text) in localised(about) {
            built = built.description_localized(locale, text);
        }
        built.required(option.required)
    };
    match option.kind {
        OptionKind::Text | OptionKind::Mentions => of(String),
        OptionKind::Suggested => of(String).set_autocomplete(true),
        OptionKind::Choice(choices) => (choices.iter()).fold(of(String), |built, value| {
            let label = |language| choice_label(language, command, option.name, value);
            built.add_string_choice_localized(label(Language::default()), *value, localised(label))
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

    /// All that Discord has, but for its two of English.
    const LOCALES: &str = "id da de es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th \
        zh-CN ja zh-TW ko";

    fn sent(name: &str, portal: Value) -> Value {
        let application = json!({"id": "1", "name": "kingme", "integration_types_config": portal});
        let application: Application = serde_json::from_value(application).unwrap();
        let command = COMMANDS
            .iter()
            .find(|command| command.name == name)
            .unwrap();
        serde_json::to_value(super::command(&application, command, true)).unwrap()
    }

    fn offered(name: &str, portal: Value) -> (Value, Value) {
        let sent = sent(name, portal);
        (sent["integration_types"].clone(), sent["contexts"].clone())
    }

    fn items<'a>(node: &'a Value, field: &str) -> &'a [Value] {
        node[field].as_array().map_or(&[], Vec::as_slice)
    }

    /// What a command, an option or a choice takes of a command's 8,000 characters: the longest of each of its texts.
    fn size(node: &Value) -> usize {
        let longest = |field: &str| {
            let localised = node[format!("{field}_localizations")].as_object();
            let texts = localised
                .into_iter()
                .flat_map(Map::values)
                .chain([&node[field]]);
            let lengths = texts.filter_map(|text| Some(text.as_str()?.chars().count()));
            lengths
                .inspect(|it| assert!((1..=100).contains(it), "{node}"))
                .fold(0, usize::max)
        };
        assert!(items(node, "choices").len() <= 25, "{node}");
        let inner = items(node, "options").iter().chain(items(node, "choices"));
        longest("name") + longest("description") + longest("value") + inner.map(size).sum::<usize>()
    }

    fn assert_named_apart(siblings: &[Value], locale: &str) {
        let mut taken = std::collections::HashSet::new();
        for node in siblings {
            assert!(
                node["description_localizations"][locale].is_string(),
                "{locale}: {node}"
            );
            let (english, own) = (&node["name"], &node["name_localizations"][locale]);
            let is_free =
                taken.insert(english.as_str()) && (own == english || taken.insert(own.as_str()));
            assert!(
                own.is_string() && is_free,
                "{locale}: {english} or {own} is taken"
            );
            assert_named_apart(items(node, "options"), locale);
        }
    }

    #[test]
    fn every_locale_of_every_language_keeps_to_discords_rules() {
        let commands = Vec::from_iter(COMMANDS.iter().map(|it| sent(it.name, json!({"0": {}}))));
        for command in &commands {
            assert!(size(command) <= 8000, "/{}", command["name"]);
        }
        for language in Language::all().filter(|language| !language.is_english()) {
            assert_ne!(language.locales().count(), 0, "{}", language.code());
            for locale in language.locales() {
                assert!(LOCALES.split(' ').any(|it| it == locale), "{locale}");
                assert_eq!(Language::of_locale(locale), Some(language), "{locale}");
                assert_named_apart(&commands, locale);
            }
        }
    }

    #[test]
    fn checkers_is_found_under_its_own_name() {
        let names = &sent("checkers", json!({"0": {}}))["name_localizations"];
        let found = ["es-ES", "es-419", "pt-BR", "ru"].map(|locale| &names[locale]);
        assert_eq!(found, ["damas", "damas", "damas", "шашки"]);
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
