//! `/review` and its stepper.

mod analyses;
mod given;
mod peeking;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use futures::FutureExt;

use self::{analyses::Analyses, given::Given};
use super::support::{
    Call, Command, Handled, Handler, Lookup, Opt, Parts,
    options::{GAME_ID, VARIANT},
};
use crate::{
    chat::port::Upload,
    table::TableId,
    view::{
        Message, Plain, Press, Problem, ReviewSource, Suggestion, TablePress,
        command::Heading,
        review::{self, Bookmark, Reviewed},
        scene::Spin,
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
    given: Given,
    analyses: Analyses,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Review {
        lookup: parts.lookup.clone(),
        given: Given::new(parts.chores.clone(), parts.boards.clone()),
        analyses: Analyses::new(parts.chores.clone(), parts.thinkers.clone()),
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
                self.step(call, Bookmark { source, ply, spin }).await
            }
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
        call.whisper(
            self.stepper(
                call,
                Bookmark {
                    source,
                    ply: 0,
                    spin: Spin::default(),
                },
                true,
            )
            .await?,
        )
        .await
    }

    async fn step(&self, call: &Call, at: Bookmark) -> Handled {
        call.turn_page(self.stepper(call, at, false).await?).await
    }

    async fn contents(&self, call: &Call, file: TableId, page: usize) -> Handled {
        call.turn_page(self.given.contents(call, file, page)?).await
    }

    /// `anew` tells that the stepper will be a new message, and not replace the pressed one.
    async fn stepper(&self, call: &Call, at: Bookmark, anew: bool) -> Result<Message, Problem> {
        let known = self.analyses.find(at.source);
        let game = match (at.source, &known) {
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
            None => self.analyses.begin(call.who.id, at.source, game.clone())?,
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
        Ok(review::stepper(
            call.language,
            &game,
            analysis.flatten().as_deref(),
            at,
            &call.profile().await,
        ))
    }

    async fn finished(&self, call: &Call, id: TableId) -> Result<Reviewed, Problem> {
        let table = self.lookup.game(call, id).await?;
        if table.is_playing() {
            Err(Problem::StillRunning)
        } else {
            Ok(Reviewed::of_table(&table))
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
