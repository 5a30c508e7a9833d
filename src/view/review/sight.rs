//! What a study shows, before it is worded for the chat or for the touch board.

use std::sync::Arc;

use super::{
    BookLine, Easel, Exploration, Opinion, Reviewed,
    explorer::explorer,
    lesson::{Frame, Tried, retry, why},
    stepper::stepper,
};
use crate::{
    engine::{
        lines::Appraisal,
        review::{Explanation, Mistake},
    },
    rules::Game,
    view::{Message, ReviewSource},
};

/// It holds nothing that is off limits to the person whom it is for.
pub enum Sight {
    Step(Step),
    /// At the step just before a mistake.
    Lesson(Step, Mistake, Lesson),
    /// There is no appraisal once the game is over, or while it has not been waited for.
    Explored(Exploration, Option<Appraisal>),
    Book(BookLine),
}

pub struct Step {
    pub source: ReviewSource,
    pub reviewed: Arc<Reviewed>,
    pub opinion: Opinion,
    /// As far as this step.
    pub game: Game,
}

pub enum Lesson {
    /// With the number of the frame.
    Why(Explanation, usize),
    Retry(Tried),
}

impl Sight {
    pub fn message(&self, easel: Easel) -> Message {
        match self {
            Self::Step(step) => {
                let at = (step.source, step.game.plies());
                stepper(easel, &step.reviewed, &step.opinion, at)
            }
            Self::Lesson(step, _, Lesson::Why(explanation, frame)) => {
                why(easel, &Frame::new(&step.game, explanation, *frame))
            }
            Self::Lesson(step, mistake, Lesson::Retry(tried)) => {
                retry(easel, &step.game, mistake, *tried)
            }
            Self::Explored(exploration, appraisal) => {
                explorer(easel, exploration, appraisal.as_ref())
            }
            Self::Book(line) => line.page(easel),
        }
    }
}
