//! `/review`, and every button with which a game or a position is studied.

mod analyses;
mod explorations;
mod given;
mod lessons;
mod peeking;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use futures::FutureExt;

use self::{
    analyses::Analyses,
    explorations::{Explorations, Explored},
    given::Given,
    lessons::Lessons,
    peeking::OffLimits,
};
use super::support::{
    Call, Command, Handled, Handler, Lookup, Opt, Parts, Starter,
    options::{GAME_ID, VARIANT},
};
use crate::{
    chat::port::Upload,
    engine::{lines::played, review::Analysis},
    rules::{Game, checkers},
    table::{First, Invitation, TableId},
    view::{
        Act, Angle, Message, Plain, Press, Problem, ReviewSource, Spot, Study, Suggestion,
        TablePress,
        command::Heading,
        review::{self, BookLine, Easel, Opinion, Reviewed},
    },
};

pub const COMMAND: Command = Command::new(
    "review",
    Heading::More,
    &[
        GAME_ID.offered,
        PDN.offered,
        FILE.offered,
        POSITION.offered,
        VARIANT.offered,
    ],
    build,
);

const PDN: Opt<String> = Opt::text("pdn");
const POSITION: Opt<String> = Opt::text("position");
const FILE: Opt<Upload> = Opt::upload("file");

/// How long the stepper waits for its analysis before it opens without.
const WAIT_FOR_ANALYSIS: Duration = Duration::from_secs(7);

struct Review {
    lookup: Arc<Lookup>,
    starter: Arc<Starter>,
    given: Given,
    analyses: Arc<Analyses>,
    lessons: Lessons,
    explorations: Explorations,
}

/// What a [`Spot`] stands for.
enum At {
    Step(Step),
    Explored(Arc<Explored>),
    Book(BookLine),
}

struct Step {
    source: ReviewSource,
    reviewed: Arc<Reviewed>,
    analysis: Option<Arc<Analysis>>,
    /// As far as this step.
    game: Game,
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

fn build(parts: &Parts) -> Box<dyn Handler> {
    let analyses = Arc::new(Analyses::new(parts.chores.clone(), parts.thinkers.clone()));
    Box::new(Review {
        lookup: parts.lookup.clone(),
        starter: parts.starter.clone(),
        given: Given::new(parts.chores.clone(), parts.boards.clone()),
        lessons: Lessons::new(analyses.clone()),
        explorations: Explorations::new(analyses.clone()),
        analyses,
    })
}

#[async_trait]
impl Handler for Review {
    async fn run(&self, call: &Call) -> Handled {
        let assumed = call.option(&VARIANT)?;
        let (file, games) = match (
            call.option(&GAME_ID)?,
            call.option(&PDN)?,
            call.option(&FILE)?,
            call.option(&POSITION)?,
        ) {
            (None, None, None, None) => {
                return self
                    .open_stored(call, self.latest_finished(call).await?)
                    .await;
            }
            (Some(typed), None, None, None) => {
                return self.open_stored(call, Lookup::id(&typed)?).await;
            }
            (None, Some(pasted), None, None) => self.given.paste(call, pasted, assumed).await?,
            (None, None, Some(upload), None) => self.given.upload(call, &upload, assumed).await?,
            (None, None, None, Some(fen)) => {
                let position = checkers::Position::from_fen(assumed.unwrap_or_default(), &fen)
                    .map_err(Problem::BadFen)?;
                let game = Game::Checkers(checkers::Game::new(position));
                let spot = Spot::Explored(self.explorations.begin(game, None).id);
                return self.study(call, &Study::of(spot), true).await;
            }
            _ => return Err(Problem::OneSource),
        };
        match games {
            1 => self.open(call, ReviewSource::Given(file, 0)).await,
            _ => self.contents(call, file, 0).await,
        }
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        self.lookup.suggest(call, &[], typed).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match *press {
            Press::Table(id, TablePress::Plain(Plain::Review)) => self.open_stored(call, id).await,
            Press::Contents { file, page } => self.contents(call, file, page).await,
            Press::Review { source, ply, spin } => {
                let study = Study {
                    spot: Spot::Step(source, ply),
                    act: Act::Show,
                    angle: Angle {
                        flipped: false,
                        spin,
                    },
                };
                self.study(call, &study, false).await
            }
            Press::Study(ref study) => self.study(call, study, false).await,
            _ => return None,
        })
    }
}

impl Review {
    async fn latest_finished(&self, call: &Call) -> Result<TableId, Problem> {
        let latest = match self.lookup.last_own(call).await? {
            None => self.lookup.last_here(call).await?,
            own => own,
        };
        match latest {
            Some(listing) => Ok(listing.table),
            None if self.lookup.running_here(call).await?.is_empty() => {
                Err(Problem::NothingToReview)
            }
            None => Err(Problem::StillRunning),
        }
    }

    async fn open_stored(&self, call: &Call, id: TableId) -> Handled {
        self.open(call, ReviewSource::Stored(id)).await
    }

    /// Opens a new stepper, whichever message was pressed.
    async fn open(&self, call: &Call, source: ReviewSource) -> Handled {
        self.study(call, &Study::of(Spot::Step(source, 0)), true)
            .await
    }

    /// `anew` tells that the answer will be a new message, and not replace the pressed one.
    async fn study(&self, call: &Call, study: &Study, anew: bool) -> Handled {
        let off_limits = OffLimits::of(&self.lookup.serious_games(call).await?);
        let at = self.locate(call, study, anew).await?;
        // A review stays open at such a step, and says nothing of it.
        if !matches!((&at, study.act), (At::Step(_), Act::Show)) {
            off_limits.check(at.game())?;
        }
        let profile = call.profile().await;
        let easel = Easel {
            language: call.language,
            profile: &profile,
            study,
        };
        let page = match (study.act, at) {
            (Act::Play, at) => return self.play_from(call, at.game().clone()).await,
            (_, At::Explored(explored)) => {
                self.explore(call, easel, &explored, &off_limits).await?
            }
            (Act::Explore, at) => {
                let explored = self
                    .explorations
                    .begin(at.game().clone(), Some(study.spot.clone()));
                self.explore(call, easel, &explored, &off_limits).await?
            }
            (_, At::Book(line)) => line.page(easel),
            (_, At::Step(step)) => self.teach(call, easel, &step, &off_limits).await?,
        };
        match anew {
            true => call.whisper(page).await,
            false => call.turn_page(page).await,
        }
    }

    async fn locate(&self, call: &Call, study: &Study, anew: bool) -> Result<At, Problem> {
        Ok(match study.spot {
            Spot::Book(ref places) => At::Book(BookLine::of(places)),
            Spot::Explored(id) => At::Explored(self.explorations.follow(id, study.act)?),
            Spot::Step(source, ply) => {
                let (reviewed, analysis) = self.analysed(call, source, anew).await?;
                At::Step(Step {
                    source,
                    game: reviewed.game.after(ply),
                    reviewed,
                    analysis,
                })
            }
        })
    }

    /// A step of a review, or a lesson from the mistake that was made there.
    async fn teach(
        &self,
        call: &Call,
        easel: Easel<'_>,
        step: &Step,
        off_limits: &OffLimits,
    ) -> Result<Message, Problem> {
        let (game, ply, analysis) = (&step.game, step.game.plies(), step.analysis.as_deref());
        let mistake = analysis.and_then(|analysis| analysis.mistake_at(ply));
        Ok(match (easel.study.act, mistake) {
            (Act::Why(frame), Some(mistake)) => {
                let mut lines = self
                    .lessons
                    .explain(call, step.source, game, *mistake)
                    .await?;
                off_limits.cut(game, &mut lines.punishment);
                off_limits.cut(game, &mut lines.better);
                review::why(easel, game, &lines, frame)
            }
            (Act::Choose(_), Some(mistake)) => review::retry(easel, game, mistake, None),
            (Act::Move(digest), Some(mistake)) => {
                let tried = self.lessons.attempt(call, game, *mistake, digest).await?;
                off_limits.check(&played(game, &[tried.0]))?;
                review::retry(easel, game, mistake, Some(tried))
            }
            // An analysis that has been made again may no longer see a mistake here.
            _ => {
                let before = game.after(ply.saturating_sub(1));
                let opinion = match analysis {
                    _ if off_limits.has(game) || off_limits.has(&before) => Opinion::Withheld,
                    Some(analysis) => Opinion::Ready(analysis),
                    None => Opinion::Awaited,
                };
                review::stepper(easel, &step.reviewed, opinion, (step.source, ply))
            }
        })
    }

    async fn explore(
        &self,
        call: &Call,
        easel: Easel<'_>,
        explored: &Explored,
        off_limits: &OffLimits,
    ) -> Result<Message, Problem> {
        let mut appraisal = self.explorations.appraise(call, explored).await?;
        for line in appraisal.iter_mut().flat_map(|it| &mut it.lines) {
            off_limits.cut(&explored.exploration.game, &mut line.moves);
        }
        let study = &Study {
            spot: Spot::Explored(explored.id),
            act: match easel.study.act {
                choosing @ Act::Choose(_) => choosing,
                _ => Act::Show,
            },
            angle: easel.study.angle,
        };
        Ok(review::explorer(
            Easel { study, ..easel },
            &explored.exploration,
            appraisal.as_ref(),
        ))
    }

    /// Starts a game against the bot, in which the caller has the side to move.
    async fn play_from(&self, call: &Call, game: Game) -> Handled {
        let (start, first) = match &game {
            Game::Checkers(reached) => (
                Game::Checkers(checkers::Game::new(*reached.position())),
                match reached.position().turn() {
                    checkers::Side::First => First::Me,
                    checkers::Side::Second => First::Opponent,
                },
            ),
            // It has no set-ups, so the new game keeps the moves.
            Game::Chinese(_) => (game, First::Me),
        };
        let mut proposal = Starter::proposal(call, Invitation::Bot, start)?;
        proposal.terms.first = first;
        self.starter.open(call, proposal).await
    }

    async fn contents(&self, call: &Call, file: TableId, page: usize) -> Handled {
        call.turn_page(self.given.contents(call, file, page)?).await
    }

    /// A game, with its analysis unless that is slow to come.
    async fn analysed(
        &self,
        call: &Call,
        source: ReviewSource,
        anew: bool,
    ) -> Result<(Arc<Reviewed>, Option<Arc<Analysis>>), Problem> {
        let known = self.analyses.find(source);
        let game = match (source, &known) {
            // Read at every step, since one of its players may have been forgotten meanwhile.
            (ReviewSource::Stored(id), _) => Arc::new(self.finished(call, id).await?),
            (ReviewSource::Given(..), Some((game, _))) => game.clone(),
            (ReviewSource::Given(file, index), None) => {
                Arc::new(self.permitted(call, file, index).await?)
            }
        };
        let waits = anew || known.is_none();
        let pending = match known {
            Some((_, pending)) => pending,
            None => self.analyses.begin(call.who.id, source, game.clone())?,
        };
        let mut analysis = pending.clone().now_or_never();
        if analysis.is_none() && waits {
            if anew {
                call.responder.defer(true).await
            } else {
                call.responder.acknowledge().await
            }
            analysis = tokio::time::timeout(WAIT_FOR_ANALYSIS, pending).await.ok();
        }
        Ok((game, analysis.flatten()))
    }

    async fn finished(&self, call: &Call, id: TableId) -> Result<Reviewed, Problem> {
        let table = self.lookup.game(call, id).await?;
        if table.is_playing() {
            Err(Problem::StillRunning)
        } else {
            Ok(Reviewed::of_table(table))
        }
    }

    /// A pasted or uploaded game, unless it would advise the caller on a rated or tournament game that they are playing.
    async fn permitted(
        &self,
        call: &Call,
        file: TableId,
        index: usize,
    ) -> Result<Reviewed, Problem> {
        let running = self.lookup.serious_games(call).await?;
        let record = self
            .given
            .record(call, file, index, move |game| {
                peeking::gives_away(game, &running)
            })
            .await?;
        Ok(Reviewed::of_record(record))
    }
}
