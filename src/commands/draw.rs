//! `/draw`, and the buttons that offer and answer a draw.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts, Play};
use crate::{
    engine::DrawAnswer,
    table::{Action, TableId},
    view::{Plain, Press, Remark, TablePress, command::Heading, notice},
};

pub const COMMAND: Command = Command::new("draw", Heading::Play, &[], build);

struct Draw {
    play: Arc<Play>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Draw {
        play: parts.play.clone(),
    })
}

#[async_trait]
impl Handler for Draw {
    async fn run(&self, call: &Call) -> Handled {
        let id = self.play.own(call).await?;
        self.offer(call, id, Action::Draw { bots_agree: None })
            .await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match *press {
            Press::Table(id, TablePress::Plain(Plain::Draw)) => {
                self.offer(call, id, Action::TapDraw { bots_agree: None })
                    .await
            }
            Press::Table(id, TablePress::AnswerDraw(offer, accept)) => {
                let remark = (!accept).then_some(Remark::DrawDeclined(call.who.id));
                self.play
                    .act_with_remark(call, id, Action::AnswerDraw { offer, accept }, remark)
                    .await
            }
            _ => return None,
        })
    }
}

impl Draw {
    async fn offer(&self, call: &Call, id: TableId, action: Action) -> Handled {
        let hold = self.play.hold(id);
        let applied = self.play.apply(call, id, action).await?;
        if let Some(declined) = applied.judged.filter(|_| applied.after.is_playing()) {
            drop(hold);
            return call
                .whisper(notice::bot_on_draw(call.language, declined))
                .await;
        }
        let unasked = applied
            .after
            .claim()
            .filter(|_| applied.after.has_bots())
            .map(|_| DrawAnswer::Claimable);
        let remark = applied
            .judged
            .filter(|answer| answer.accepts())
            .or(unasked)
            .map(Remark::BotOnDraw);
        Play::show(hold, Play::answer(call, &applied, remark))
    }
}
