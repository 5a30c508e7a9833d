//! `/review` and its stepper.

mod analyses;
mod given;
mod lessons;
mod peeking;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use futures::FutureExt;

use self::{analyses::Analyses, given::Given, lessons::Lessons, peeking::OffLimits};
use super::support::{
    Call, Command, Handled, Handler, Lookup, Opt, Parts, Starter,
    options::{GAME_ID, VARIANT},
};
use crate::{
    chat::port::Upload,
    engine::review::Analysis,
    rules::{Game, checkers},
    table::{First, Invitation, TableId},
    view::{
        Act, Angle, Plain, Press, Problem, ReviewSource, Spot, Study, Suggestion, TablePress,
        command::Heading,
        review::{self, Easel, Opinion, Reviewed},
    },
};

pub const COMMAND: Command = Command::new(
    "review",
    Heading::More,
    &[GAME_ID.offered, PDN.offered, FILE.offered, VARIANT.offered],
    build,
);

const PDN: Opt<String> = Opt::text("pdn");
const FILE: Opt<Upload> = Opt::upload("file");

/// How long the stepper waits for its analysis before it opens without.
const WAIT_FOR_ANALYSIS: Duration = Duration::from_secs(7);

struct Review {
    lookup: Arc<Lookup>,
    starter: Arc<Starter>,
    given: Given,
    analyses: Arc<Analyses>,
    lessons: Lessons,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    let analyses = Arc::new(Analyses::new(parts.chores.clone(), parts.thinkers.clone()));
    Box::new(Review {
        lookup: parts.lookup.clone(),
        starter: parts.starter.clone(),
        given: Given::new(parts.chores.clone(), parts.boards.clone()),
        lessons: Lessons::new(analyses.clone()),
        analyses,
    })
}

#[async_trait]
impl Handler for Review {
    async fn run(&self, call: &Call) -> Handled {
        let assumed = self.starter.variant(call).await?;
        let (file, games) = match (
            call.option(&GAME_ID)?,
            call.option(&PDN)?,
            call.option(&FILE)?,
        ) {
            (None, None, None) => {
                return self
                    .open_stored(call, self.latest_finished(call).await?)
                    .await;
            }
            (Some(typed), None, None) => return self.open_stored(call, Lookup::id(&typed)?).await,
            (None, Some(pasted), None) => self.given.paste(call, pasted, assumed).await?,
            (None, None, Some(upload)) => self.given.upload(call, &upload, assumed).await?,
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
        let study = Study {
            spot: Spot::Step(source, 0),
            act: Act::Show,
            angle: Angle::default(),
        };
        self.study(call, &study, true).await
    }

    /// `anew` tells that the answer will be a new message, and not replace the pressed one.
    async fn study(&self, call: &Call, study: &Study, anew: bool) -> Handled {
        let profile = call.profile().await;
        let easel = Easel {
            language: call.language,
            profile: &profile,
            study,
        };
        let off_limits = OffLimits::of(&self.lookup.serious_games(call).await?);
        let Spot::Step(source, ply) = study.spot;
        let (reviewed, analysis) = self.analysed(call, source, anew).await?;
        let ply = ply.min(reviewed.game.plies());
        let game = reviewed.game.after(ply);
        let mistake = (analysis.as_deref()).and_then(|analysis| analysis.mistake_at(ply));
        if study.act != Act::Show {
            off_limits.check(&game)?;
        }
        let page = match (study.act, mistake) {
            (Act::Play, _) => return self.play_from(call, game).await,
            (Act::Why(frame), Some(mistake)) => {
                let mut lines = self.lessons.explain(call, source, &game, *mistake).await?;
                off_limits.cut(&game, &mut lines.punishment);
                off_limits.cut(&game, &mut lines.better);
                review::why(easel, &game, &lines, frame)
            }
            (Act::Choose(_), Some(mistake)) => review::retry(easel, &game, mistake, None),
            (Act::Move(digest), Some(mistake)) => {
                let tried = self.lessons.attempt(call, &game, *mistake, digest).await?;
                review::retry(easel, &game, mistake, Some(tried))
            }
            // An analysis that has been made again may no longer see a mistake here.
            (Act::Show, _) | (_, None) => {
                let before = reviewed.game.after(ply.saturating_sub(1));
                let opinion = match analysis.as_deref() {
                    _ if off_limits.has(&game) || off_limits.has(&before) => Opinion::Withheld,
                    Some(analysis) => Opinion::Ready(analysis),
                    None => Opinion::Awaited,
                };
                review::stepper(easel, &reviewed, opinion, (source, ply))
            }
        };
        match anew {
            true => call.whisper(page).await,
            false => call.turn_page(page).await,
        }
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
