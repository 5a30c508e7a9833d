//! `/forget-me`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Quota};
use crate::{
    chat::{Profiles, Setups},
    live::Eraser,
    view::{Press, club, command::Heading},
};

pub const COMMAND: Command = Command::new("forget-me", Heading::More, &[], build);

struct ForgetMe {
    eraser: Arc<Eraser>,
    profiles: Arc<Profiles>,
    setups: Arc<Setups>,
    quota: Quota,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(ForgetMe {
        eraser: parts.eraser.clone(),
        profiles: parts.profiles.clone(),
        setups: parts.setups.clone(),
        quota: Quota::new(2, 64),
    })
}

#[async_trait]
impl Handler for ForgetMe {
    async fn run(&self, call: &Call) -> Handled {
        call.whisper(club::forget_question(call.language)).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::ForgetMe = press else { return None };
        Some(self.forget(call).await)
    }
}

impl ForgetMe {
    async fn forget(&self, call: &Call) -> Handled {
        let _slot = self.quota.take(call.who.id)?;
        self.setups.dethrone(call.who.id).await?;
        let forgotten = self.eraser.forget(call.who.id).await;
        self.profiles.forget(call.who.id);
        forgotten?;
        call.turn_page(club::forgotten(call.language)).await
    }
}
