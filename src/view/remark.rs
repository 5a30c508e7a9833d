//! A line on the live board about what has just happened.

use super::{Language, markup::mention, say};
use crate::{
    engine::DrawAnswer,
    table::{MOVES_AFTER_REFUSAL, Question, UserId},
};

/// Something that has just happened, which the table itself no longer tells.
#[derive(Clone, Debug)]
pub enum Remark {
    TakenBack,
    DrawDeclined(UserId),
    UndoRefused(UserId),
    Retracted(UserId, Question),
    EndedBy(UserId),
    BotOnDraw(DrawAnswer),
}

impl Remark {
    pub(super) fn text(&self, language: Language) -> String {
        match *self {
            Self::TakenBack => say!(language, "remark-taken-back"),
            Self::DrawDeclined(user) => {
                say!(language, "remark-draw-declined", player = mention(user))
            }
            Self::UndoRefused(user) => {
                say!(language, "remark-undo-refused", player = mention(user))
            }
            Self::Retracted(user, question) => say!(
                language,
                "remark-retracted",
                player = mention(user),
                question = question.name()
            ),
            Self::EndedBy(user) => say!(language, "remark-ended-by", player = mention(user)),
            Self::BotOnDraw(answer) => bot_on_draw(language, answer),
        }
    }
}

fn bot_on_draw(language: Language, answer: DrawAnswer) -> String {
    let wait = MOVES_AFTER_REFUSAL;
    match answer {
        DrawAnswer::Claimable => say!(language, "bot-draw-claimable"),
        DrawAnswer::ProvedDraw => say!(language, "bot-draw-proved-draw"),
        DrawAnswer::ProvedLoss => say!(language, "bot-draw-proved-loss"),
        DrawAnswer::Behind => say!(language, "bot-draw-behind"),
        DrawAnswer::GoingNowhere => say!(language, "bot-draw-going-nowhere"),
        DrawAnswer::ProvedWin => say!(language, "bot-draw-proved-win", count = wait),
        DrawAnswer::TooEarly => say!(language, "bot-draw-too-early", count = wait),
        DrawAnswer::Ahead => say!(language, "bot-draw-ahead", count = wait),
        DrawAnswer::StillPlay => say!(language, "bot-draw-still-play", count = wait),
    }
}
