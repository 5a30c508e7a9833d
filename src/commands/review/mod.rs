//! `/review`, and every button with which a game or a position is studied.

mod analyses;
mod explorations;
mod given;
mod lessons;
mod peeking;
mod reviews;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use futures::FutureExt;

pub use self::reviews::{Pace, Reviews};
use super::support::{
    Call, Command, Handled, Handler, Lookup, Opt, Parts, Starter,
    options::{GAME_ID, VARIANT},
};
use crate::{
    chat::port::Upload,
    rules::{Game, checkers},
    table::{First, Invitation, TableId},
    view::{
        Act, Angle, Plain, Press, Problem, ReviewSource, Spot, Study, Suggestion, TablePress,
        command::Heading,
        review::{Easel, Exploration},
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
    reviews: Arc<Reviews>,
    offers_board: bool,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Review {
        lookup: parts.lookup.clone(),
        starter: parts.starter.clone(),
        reviews: parts.reviews.clone(),
        offers_board: parts.public_url.is_some(),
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
            (None, Some(pasted), None, None) => {
                self.reviews.given.paste(call, pasted, assumed).await?
            }
            (None, None, Some(upload), None) => {
                self.reviews.given.upload(call, &upload, assumed).await?
            }
            (None, None, None, Some(fen)) => {
                let game = super::checkers::set_up(assumed.unwrap_or_default(), &fen)?;
                let spot = self
                    .reviews
                    .explore(call.who.id, Exploration::at(game, None))
                    .await?;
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
        if let Spot::Step(source, _) = study.spot
            && (anew || !self.reviews.knows(source))
        {
            self.await_analysis(call, source, anew).await?;
        }
        if study.act == Act::Play {
            let game = self.reviews.position(call.asker(), study).await?;
            return self.play_from(call, game).await;
        }
        let (study, sight) = (self.reviews)
            .look(call.asker(), study, Pace::Patient)
            .await?;
        let page = sight.message(Easel {
            language: call.language,
            profile: &call.profile().await,
            study: &study,
            offers_board: self.offers_board,
        });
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
        call.turn_page(self.reviews.given.contents(call, file, page)?)
            .await
    }

    /// Begins a game's analysis if need be, and waits for it unless it is slow to come.
    async fn await_analysis(&self, call: &Call, source: ReviewSource, anew: bool) -> Handled {
        let (_, pending) = self.reviews.analysed(call.asker(), source).await?;
        if pending.clone().now_or_never().is_none() {
            if anew {
                call.responder.defer(true).await
            } else {
                call.responder.acknowledge().await
            }
            let _slow = tokio::time::timeout(WAIT_FOR_ANALYSIS, pending).await;
        }
        Ok(())
    }
}
