//! The bot's application, as the developer portal has it: its invite link, and what there would keep it from working.

use std::{collections::HashMap, num::NonZero};

use serde::Deserialize;
use serenity::{
    all::{ApplicationId, InstallationContext, Permissions},
    http::{LightMethod, Request, Route},
};

use super::{Finding, Grade};
use crate::view::Invite;

/// What the bot needs to post boards and pings by itself, and to give a game a thread.
pub const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    description: Option<String>,
    privacy_policy_url: Option<String>,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    /// The ways of installing that the developer portal allows, by number.
    integration_types_config: Option<HashMap<String, Option<Install>>>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<InstallSettings>,
}

/// What Discord's own Add App button asks for.
#[derive(Deserialize)]
struct InstallSettings {
    scopes: Option<Vec<String>>,
    permissions: Option<Permissions>,
}

pub fn invite(application: ApplicationId) -> Invite {
    Invite {
        application: application.get(),
        permissions: NEEDED.bits(),
    }
}

impl Application {
    pub fn request() -> Request<'static> {
        Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get)
    }

    /// How to invite the bot. `guild` is the one server that has the commands, if there is one.
    pub fn invitations(&self, guild: Option<NonZero<u64>>) -> Vec<String> {
        let (name, link) = (self.name.escape_debug(), invite(self.id));
        let anywhere = (guild.is_none() && self.allows(InstallationContext::User)).then(|| {
            format!(
                "or to your account, to play anywhere: {}",
                link.for_account()
            )
        });
        [format!("add {name} to a server: {link}")]
            .into_iter()
            .chain(anywhere)
            .collect()
    }

    /// One for each setting in the developer portal that matters.
    pub fn findings(&self) -> Vec<Finding> {
        let is_set = |text: &Option<String>| text.as_ref().is_some_and(|it| !it.trim().is_empty());
        let check = |sound: bool, good: &str, grade, fault: &str| match sound {
            true => Finding::new(Grade::Ok, good),
            false => Finding::new(grade, fault),
        };
        vec![
            check(
                !is_set(&self.interactions_endpoint_url),
                "commands come by the gateway",
                Grade::Fail,
                "no command will reach kingme while the application has an Interactions Endpoint URL: clear it in \
                 the developer portal, under General Information",
            ),
            check(
                self.bot_require_code_grant != Some(true),
                "an invite link needs no code grant",
                Grade::Fail,
                "no invite link can add the bot while Requires OAuth2 Code Grant is on: turn it off in the developer \
                 portal, under Bot",
            ),
            match self.install_fault() {
                None => Finding::new(
                    Grade::Ok,
                    "Discord's Add App button adds the bot, with its permissions",
                ),
                Some(fault) => Finding::new(Grade::Warn, fault),
            },
            check(
                is_set(&self.privacy_policy_url),
                "the application has a privacy policy",
                Grade::Warn,
                "the application has no Privacy Policy URL, which Discord's terms require: publish docs/privacy.md, \
                 and enter its address in the developer portal, under General Information",
            ),
            check(
                is_set(&self.description),
                "the application has a description",
                Grade::Warn,
                "the application has no description: write one that says how to report a problem, in the developer \
                 portal, under General Information",
            ),
        ]
    }

    pub fn allows(&self, install: InstallationContext) -> bool {
        let allowed = self.integration_types_config.as_ref();
        allowed.is_none_or(|allowed| allowed.is_empty() || allowed.contains_key(&key(install)))
    }

    fn install_fault(&self) -> Option<String> {
        const WHERE: &str = "in the developer portal, under Installation";
        if !self.allows(InstallationContext::Guild) {
            return Some(format!(
                "no server can add the bot: tick Guild Install {WHERE}"
            ));
        }
        let settings = self.server_install_settings();
        let scopes = settings.and_then(|settings| settings.scopes.as_ref());
        let granted = (settings.and_then(|settings| settings.permissions)).unwrap_or_default();
        let lacking = match granted.administrator() {
            true => Permissions::empty(),
            false => NEEDED - granted,
        };
        let names = |permissions: Permissions| permissions.get_permission_names().join(", ");
        if !scopes.into_iter().flatten().any(|scope| scope == "bot") {
            Some(format!(
                "Discord's Add App button adds only the commands, so games there have no pings or ratings: {WHERE}, \
                 give Guild Install the scope bot, and the permissions {}",
                names(NEEDED)
            ))
        } else {
            (!lacking.is_empty()).then(|| {
                format!(
                    "Discord's Add App button asks for too few permissions: {WHERE}, give Guild Install {}",
                    names(lacking)
                )
            })
        }
    }

    fn server_install_settings(&self) -> Option<&InstallSettings> {
        let installs = self.integration_types_config.as_ref()?;
        let install = installs.get(&key(InstallationContext::Guild))?.as_ref()?;
        install.oauth2_install_params.as_ref()
    }
}

fn key(install: InstallationContext) -> String {
    u8::from(install).to_string()
}
