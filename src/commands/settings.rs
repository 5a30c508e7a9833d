//! `/settings`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts};
use crate::{
    chat::Profiles,
    view::{Press, Setting, club, command::Heading},
};

pub const COMMAND: Command = Command::new("settings", Heading::More, &[], build);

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
        call.whisper(club::settings(
            call.language,
            &self.profiles.read(call.who.id).await?,
        ))
        .await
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
        call.turn_page(club::settings(call.language, &profile.await?))
            .await
    }
}
