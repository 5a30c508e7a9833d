//! What a study shows to someone, in the chat and on the touch board alike. Every way to the engine's opinion is here,
//! so that the quotas and what is off limits hold for both.

use std::sync::Arc;

use futures::FutureExt;

use super::{
    analyses::{Analyses, Pending},
    explorations::{Explorations, Explored},
    given::Given,
    lessons::Lessons,
    peeking::{self, OffLimits},
};
use crate::{
    commands::support::{Asker, Chores, Lookup},
    engine::lines::{self, Appraisal, played},
    live::Thinkers,
    rules::{Game, chinese::Boards},
    table::{TableId, UserId},
    view::{
        Act, Problem, ReviewSource, Spot, Study,
        review::{BookLine, Exploration, Lesson, Opinion, Reviewed, Sight, Step},
    },
};

pub struct Reviews {
    lookup: Arc<Lookup>,
    pub(super) given: Given,
    analyses: Arc<Analyses>,
    lessons: Lessons,
    explorations: Explorations,
}

/// Whether an explored position is shown with its best lines, or at once with whatever is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Patient,
    Prompt,
}

/// What a [`Spot`] stands for.
enum At {
    Step(Step),
    Explored(Arc<Explored>),
    Book(BookLine),
}

impl At {
    fn game(&self) -> &Game {
        match self {
            Self::Book(line) => &line.game,
            Self::Step(step) => &step.game,
            Self::Explored(explored) => &explored.exploration.game,
        }
    }
}

impl Reviews {
    pub fn new(
        lookup: Arc<Lookup>,
        chores: Arc<Chores>,
        thinkers: Arc<Thinkers>,
        boards: Arc<Boards>,
    ) -> Self {
        let analyses = Arc::new(Analyses::new(chores.clone(), thinkers));
        Self {
            lookup,
            given: Given::new(chores, boards),
            lessons: Lessons::new(analyses.clone()),
            explorations: Explorations::new(analyses.clone()),
            analyses,
        }
    }

    /// What `study` leads to, and the study that shows the same again. It waits for no game's analysis.
    pub async fn look(
        &self,
        asker: Asker,
        study: &Study,
        pace: Pace,
    ) -> Result<(Study, Sight), Problem> {
        let (at, off_limits) = self.locate(asker, study).await?;
        let explored = match (study.act, at) {
            (_, At::Explored(explored)) => explored,
            (Act::Explore, at) => {
                let from = Some(study.spot.clone());
                (self.explorations).begin(Exploration::at(at.game().clone(), from))
            }
            (_, At::Book(line)) => return Ok((study.clone(), Sight::Book(line))),
            (act, At::Step(step)) => {
                let sight = self.teach(asker.user, act, step, &off_limits).await?;
                return Ok((study.clone(), sight));
            }
        };
        let mut appraisal = match pace {
            Pace::Patient => self.explorations.appraise(asker.user, &explored).await?,
            Pace::Prompt => explored.appraised(),
        };
        for line in appraisal.iter_mut().flat_map(|it| &mut it.lines) {
            off_limits.cut(&explored.exploration.game, &mut line.moves);
        }
        let study = Study {
            spot: Spot::Explored(explored.id),
            act: match study.act {
                choosing @ Act::Choose(_) => choosing,
                _ => Act::Show,
            },
            angle: study.angle,
        };
        Ok((
            study,
            Sight::Explored(explored.exploration.clone(), appraisal),
        ))
    }

    /// The game as far as `study`, unless that is off limits.
    pub async fn position(&self, asker: Asker, study: &Study) -> Result<Game, Problem> {
        Ok(self.locate(asker, study).await?.0.game().clone())
    }

    /// Refuses the engine's help with `game` where that is off limits. A table's own hints are declared there, so the
    /// table that they are `asked_at` does not count.
    pub async fn allow_help(
        &self,
        user: UserId,
        game: &Game,
        asked_at: Option<TableId>,
    ) -> Result<(), Problem> {
        OffLimits::of(&self.lookup.serious_games(user, asked_at).await?).check(game)
    }

    /// Holds a new exploration, unless it starts off limits.
    pub async fn explore(&self, user: UserId, exploration: Exploration) -> Result<Spot, Problem> {
        self.allow_help(user, &exploration.game, None).await?;
        Ok(Spot::Explored(self.explorations.begin(exploration).id))
    }

    /// The spot after `ply` plies of the exploration that has reached `end`, and the whole of its game.
    pub fn rewind(&self, end: TableId, ply: usize) -> Result<(Spot, Game), Problem> {
        let end = self.explorations.follow(end, Act::Show)?;
        let earlier = self.explorations.rewind(&end, ply);
        Ok((Spot::Explored(earlier.id), end.exploration.game.clone()))
    }

    /// The engine's opinion of any position. `None` if the game is over, or the position is off limits.
    pub async fn appraise(&self, user: UserId, game: &Game) -> Result<Option<Appraisal>, Problem> {
        match self.off_limits(user).await?.has(game) {
            true => Ok(None),
            false => self.analyses.study(user, game, lines::appraise).await,
        }
    }

    /// Whether the game's analysis has begun.
    pub fn knows(&self, source: ReviewSource) -> bool {
        self.analyses.find(source).is_some()
    }

    /// A game, and its analysis, which is begun if need be.
    pub async fn analysed(
        &self,
        asker: Asker,
        source: ReviewSource,
    ) -> Result<(Arc<Reviewed>, Pending), Problem> {
        let known = self.analyses.find(source);
        let game = match (source, &known) {
            // Read at every step, since one of its players may have been forgotten meanwhile.
            (ReviewSource::Stored(id), _) => Arc::new(self.finished(asker, id).await?),
            (ReviewSource::Given(..), Some((game, _))) => game.clone(),
            (ReviewSource::Given(file, index), None) => {
                Arc::new(self.permitted(asker.user, file, index).await?)
            }
        };
        let pending = match known {
            Some((_, pending)) => pending,
            None => self.analyses.begin(asker.user, source, game.clone())?,
        };
        Ok((game, pending))
    }

    async fn off_limits(&self, user: UserId) -> Result<OffLimits, Problem> {
        Ok(OffLimits::of(&self.lookup.serious_games(user, None).await?))
    }

    async fn locate(&self, asker: Asker, study: &Study) -> Result<(At, OffLimits), Problem> {
        let off_limits = self.off_limits(asker.user).await?;
        let at = match study.spot {
            Spot::Book(ref places) => At::Book(BookLine::of(places)),
            Spot::Explored(id) => At::Explored(self.explorations.follow(id, study.act)?),
            Spot::Step(source, ply) => {
                let (reviewed, pending) = self.analysed(asker, source).await?;
                At::Step(Step {
                    source,
                    game: reviewed.game.after(ply),
                    reviewed,
                    opinion: match pending.now_or_never() {
                        Some(Some(analysis)) => Opinion::Ready(analysis),
                        Some(None) => Opinion::Failed,
                        None => Opinion::Awaited,
                    },
                })
            }
        };
        // A review stays open at such a step, and says nothing of it.
        if !matches!((&at, study.act), (At::Step(_), Act::Show)) {
            off_limits.check(at.game())?;
        }
        Ok((at, off_limits))
    }

    /// A step of a review, or a lesson from the mistake that was made there.
    async fn teach(
        &self,
        user: UserId,
        act: Act,
        mut step: Step,
        off_limits: &OffLimits,
    ) -> Result<Sight, Problem> {
        let (game, ply) = (&step.game, step.game.plies());
        let mistake = (step.opinion.analysis()).and_then(|analysis| analysis.mistake_at(ply));
        let (mistake, lesson) = match (act, mistake.copied()) {
            (Act::Why(frame), Some(mistake)) => {
                let mut lines = (self.lessons)
                    .explain(user, step.source, game, mistake)
                    .await?;
                off_limits.cut(game, &mut lines.punishment);
                off_limits.cut(game, &mut lines.better);
                (mistake, Lesson::Why(lines, frame))
            }
            (Act::Choose(_), Some(mistake)) => (mistake, Lesson::Retry(None)),
            (Act::Move(digest), Some(mistake)) => {
                let tried = self.lessons.attempt(user, game, mistake, digest).await?;
                off_limits.check(&played(game, &[tried.0]))?;
                (mistake, Lesson::Retry(Some(tried)))
            }
            // An analysis that has been made again may no longer see a mistake here.
            _ => {
                if off_limits.has(game) || off_limits.has(&game.after(ply.saturating_sub(1))) {
                    step.opinion = Opinion::Withheld;
                }
                return Ok(Sight::Step(step));
            }
        };
        Ok(Sight::Lesson(step, mistake, lesson))
    }

    async fn finished(&self, asker: Asker, id: TableId) -> Result<Reviewed, Problem> {
        let table = self.lookup.game(asker, id).await?;
        if table.is_playing() {
            Err(Problem::StillRunning)
        } else {
            Ok(Reviewed::of_table(table))
        }
    }

    /// A pasted or uploaded game, unless it would advise `user` on a rated or tournament game that they are playing.
    async fn permitted(
        &self,
        user: UserId,
        file: TableId,
        index: usize,
    ) -> Result<Reviewed, Problem> {
        let running = self.lookup.serious_games(user, None).await?;
        let is_forbidden = move |game: &Game| peeking::gives_away(game, &running);
        let record = self.given.record(user, file, index, is_forbidden).await?;
        Ok(Reviewed::of_record(record))
    }
}
