//! `/settings`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Opt, Parts, options::text};
use crate::{
    chat::Profiles,
    view::{Language, Press, Setting, club, command::Heading},
};

pub const COMMAND: Command = Command::new("settings", Heading::More, &[LANGUAGE.offered], build);

/// `auto` is `None`.
const LANGUAGE: Opt<Option<Language>> =
    Opt::choice("language", &CHOICES, |value| match text(value)? {
        "auto" => Some(None),
        code => Language::named(code).map(Some),
    });
const CHOICES: [&str; Language::COUNT + 1] = {
    let mut choices = ["auto"; _];
    choices.split_at_mut(1).1.copy_from_slice(Language::CODES);
    choices
};

struct Settings {
    profiles: Arc<Profiles>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Settings {
        profiles: parts.profiles.clone(),
    })
}

#[async_trait]
impl Handler for Settings {
    async fn run(&self, call: &Call) -> Handled {
        let user = call.who.id;
        let profile = match call.option(&LANGUAGE)? {
            Some(language) => self.profiles.edit(user, |it| it.language = language).await,
            None => self.profiles.read(user).await,
        };
        call.whisper(club::settings(call.locale, &profile?)).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Setting(setting, on) = *press else {
            return None;
        };
        Some(self.change(call, setting, on).await)
    }
}

impl Settings {
    async fn change(&self, call: &Call, setting: Setting, on: bool) -> Handled {
        let profile = self.profiles.edit(call.who.id, |profile| match setting {
            Setting::FixedBoard => profile.fixed_board = on,
            Setting::NoPings => profile.no_pings = on,
            Setting::HighContrast => profile.high_contrast = on,
        });
        call.turn_page(club::settings(call.locale, &profile.await?))
            .await
    }
}
