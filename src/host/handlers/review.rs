//! `/review` and its stepper. Pasted and uploaded records are held in memory only, and never stored.

use std::{collections::HashSet, sync::Arc, thread, time::Duration};

use futures::FutureExt;

use super::{Cache, Pending};
use crate::{
    engine::review::{self, Analysis},
    host::{
        Host,
        call::{Call, Handled, Options},
        pool::Task,
    },
    rules::{Game, pdn, text},
    table::{MOST_PLIES, TableId},
    view::{
        self, Problem, ReviewSource,
        review::{Bookmark, Reviewed},
        scene::Spin,
    },
};

const MAX_FILE: usize = 1 << 20;
/// The most text that is held for all uploads together.
const TEXT_BUDGET: usize = 24 << 20;
/// How long the stepper waits for its analysis before it opens without.
const WAIT_FOR_ANALYSIS: Duration = Duration::from_secs(7);
/// While bots queue for live games, an analysis waits up to this many pauses before each position.
const PAUSE: Duration = Duration::from_millis(50);
const MOST_PAUSES: usize = 20;

#[derive(Default)]
pub struct Reviews {
    texts: Cache<TableId, Arc<Given>, 1000>,
    open: Cache<ReviewSource, Arc<Review>, 256>,
}

/// A pasted or uploaded text, with a line about each of its games.
struct Given {
    text: String,
    entries: Vec<view::review::Entry>,
}

struct Review {
    game: Reviewed,
    analysis: Pending<Arc<Analysis>>,
}

impl Reviews {
    /// Drops a review whose caption may name someone who has been forgotten.
    pub fn forget(&self, game: TableId) {
        self.open.remove(&ReviewSource::Stored(game));
    }

    fn keep(&self, given: Arc<Given>) -> TableId {
        let id = TableId::from_random(fastrand::u64(..));
        let weight = |given: &Given| {
            given.text.len()
                + given
                    .entries
                    .iter()
                    .map(view::review::Entry::bytes)
                    .sum::<usize>()
        };
        let mut texts = self.texts.0.lock();
        let mut held: usize = texts.iter().map(|(_, given)| weight(given)).sum();
        while held > TEXT_BUDGET
            && let Some((_, dropped)) = texts.pop_lru()
        {
            held -= weight(&dropped);
        }
        texts.put(id, given);
        id
    }
}

impl Host {
    pub(in crate::host) async fn review(
        self: &Arc<Self>,
        call: &Call,
        options: &Options,
    ) -> Handled {
        let text = match (
            options.text("game"),
            options.text("pdn"),
            options.upload("file"),
        ) {
            (None, None, None) => {
                return self
                    .review_stored(call, self.latest_finished(call).await?)
                    .await;
            }
            (Some(id), None, None) => {
                return self
                    .review_stored(call, self.game_named(call, id).await?.id)
                    .await;
            }
            (None, Some(pasted), None) => pasted.to_owned(),
            (None, None, Some(upload)) if upload.size > MAX_FILE as u64 => {
                return Err(Problem::TooLarge);
            }
            (None, None, Some(upload)) => {
                let _chore = self.chore(call)?;
                call.responder.defer(true).await;
                let bytes = call
                    .responder
                    .reply
                    .download(upload, MAX_FILE)
                    .await
                    .map_err(|_| Problem::NotDownloaded)?;
                text::decode(&bytes).into_owned()
            }
            _ => return Err(Problem::OneSource),
        };
        let host = self.clone();
        let given = self.read(call, move || {
            let entries = pdn::read(&text, &host.boards)
                .map(|game| view::review::entry(&game))
                .collect();
            Arc::new(Given { text, entries })
        });
        let given = given.await?;
        match given.entries.len() {
            0 => Err(Problem::NoGameInText),
            1 => {
                self.step_through(
                    call,
                    ReviewSource::Given(self.memory.reviews.keep(given), 0),
                    0,
                    Spin::default(),
                )
                .await
            }
            _ => {
                self.contents(call, self.memory.reviews.keep(given), 0)
                    .await
            }
        }
    }

    /// Parses off the async threads, where it need not wait behind analyses.
    async fn read<T: Send + 'static>(
        &self,
        call: &Call,
        parse: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let _chore = self.chore(call)?;
        tokio::task::spawn_blocking(parse)
            .await
            .map_err(|_| Problem::Fault)
    }

    async fn latest_finished(self: &Arc<Self>, call: &Call) -> Result<TableId, Problem> {
        let latest = match self.last_own(call).await? {
            None => self.records.past_in(call.place.channel, 1).await?.pop(),
            own => own,
        };
        match latest {
            Some(listing) => Ok(listing.table),
            None if self.running_here(call).await?.is_empty() => Err(Problem::NothingToReview),
            None => Err(Problem::StillRunning),
        }
    }

    /// Opens a new stepper, whichever message was pressed.
    pub(super) async fn review_stored(self: &Arc<Self>, call: &Call, id: TableId) -> Handled {
        let at = Bookmark {
            source: ReviewSource::Stored(id),
            ply: 0,
            spin: Spin::default(),
        };
        self.whisper(call, self.stepper(call, at, true).await?)
            .await
    }

    pub(in crate::host) async fn contents(
        &self,
        call: &Call,
        file: TableId,
        page: usize,
    ) -> Handled {
        let given = self
            .memory
            .reviews
            .texts
            .get(&file)
            .ok_or(Problem::ReviewExpired)?;
        self.turn_page(
            call,
            view::review::contents(Default::default(), file, &given.entries, page),
        )
        .await
    }

    pub(in crate::host) async fn step_through(
        self: &Arc<Self>,
        call: &Call,
        source: ReviewSource,
        ply: usize,
        spin: Spin,
    ) -> Handled {
        self.turn_page(
            call,
            self.stepper(call, Bookmark { source, ply, spin }, call.pressed.is_none())
                .await?,
        )
        .await
    }

    /// `anew` tells that the stepper will be a new message, and not replace the pressed one.
    async fn stepper(
        self: &Arc<Self>,
        call: &Call,
        at: Bookmark,
        anew: bool,
    ) -> Result<view::Message, Problem> {
        let (review, begun) = match self.memory.reviews.open.get(&at.source) {
            Some(review) => (review, false),
            None => (self.begin_review(call, at.source).await?, true),
        };
        let mut analysis = review.analysis.clone().now_or_never();
        if analysis.is_none() && (begun || anew) {
            if anew {
                call.responder.defer(true).await
            } else {
                call.responder.acknowledge().await
            }
            analysis = tokio::time::timeout(WAIT_FOR_ANALYSIS, review.analysis.clone())
                .await
                .ok();
        }
        Ok(view::review::stepper(
            Default::default(),
            &review.game,
            analysis.flatten().as_deref(),
            at,
            &self.profile(call.who.id).await,
        ))
    }

    async fn begin_review(
        self: &Arc<Self>,
        call: &Call,
        source: ReviewSource,
    ) -> Result<Arc<Review>, Problem> {
        let game = match source {
            ReviewSource::Stored(id) => match self.game(call, id).await? {
                table if table.is_playing() => return Err(Problem::StillRunning),
                table => Reviewed::of_table(&table),
            },
            ReviewSource::Given(file, index) => {
                Reviewed::of_record(self.given_game(call, file, index).await?)
            }
        };
        let (chore, host, position) = (self.chore(call)?, self.clone(), game.game.clone());
        self.pools.prepare_for(&position);
        let analysis = self.pools.chores.run(Task::default(), move |bots, _| {
            let _chore = chore;
            let wait = || {
                (0..MOST_PAUSES)
                    .take_while(|_| host.pools.moves.backlog() > 0)
                    .for_each(|_| thread::sleep(PAUSE))
            };
            Arc::new(review::analyse(bots, &position, wait))
        });
        let review = Arc::new(Review {
            game,
            analysis: analysis.boxed().shared(),
        });
        self.memory.reviews.open.put(source, review.clone());
        Ok(review)
    }

    async fn given_game(
        self: &Arc<Self>,
        call: &Call,
        file: TableId,
        index: usize,
    ) -> Result<pdn::Record, Problem> {
        let given = self
            .memory
            .reviews
            .texts
            .get(&file)
            .ok_or(Problem::ReviewExpired)?;
        let mut rated = self.live_tables_of(call).await?;
        rated.retain(|table| table.is_playing() && table.unrated().is_none());
        let host = self.clone();
        let checked = self.read(call, move || {
            let record = pdn::read(&given.text, &host.boards)
                .nth(index)
                .ok_or(Problem::ReviewExpired)?
                .map_err(Problem::BadRecord)?;
            if record.game.plies() > MOST_PLIES {
                return Err(Problem::TooLong(MOST_PLIES));
            }
            let seen = fingerprints(&record.game);
            match rated.iter().any(|running| gives_away(&seen, &running.game)) {
                true => Err(Problem::OwnRunningGame),
                false => Ok(record),
            }
        });
        checked.await?
    }
}

/// Of every position of a game, the start first.
fn fingerprints(game: &Game) -> Vec<u32> {
    let mut position = game.after(0);
    let start = position.fingerprint();
    let later = game
        .moves()
        .into_iter()
        .map_while(|played| position.play(played).ok().map(|()| position.fingerprint()));
    [start].into_iter().chain(later).collect()
}

/// Whether analysing the positions `seen` would advise on `running`: they pass through where it stands, by whatever
/// moves or set-up, or they stop on the way there. The usual start is in every game, so it gives nothing away.
fn gives_away(seen: &[u32], running: &Game) -> bool {
    let reached: HashSet<u32> = fingerprints(running).into_iter().skip(1).collect();
    !reached.is_empty()
        && (seen.contains(&running.fingerprint())
            || seen.last().is_some_and(|end| reached.contains(end)))
}
