//! `/opening`.

use std::sync::Arc;

use async_trait::async_trait;
use quick_cache::sync::Cache;

use super::support::{
    Call, Chores, Command, Handled, Handler, Opt, OptionKind, Parts, Quota, Starter,
    options::{BOARD, GAME_KIND},
};
use crate::{
    engine::chinese::opening::{self, Opening, OpeningError, Wait},
    rules::{
        GameKind,
        chinese::{Boards, Game},
    },
    view::{
        Problem, Spot, Study, Suggestion,
        command::Heading,
        opening::best_opening,
        review::{BookLine, Easel},
        suggest,
    },
};

pub const COMMAND: Command = Command::new(
    "opening",
    Heading::More,
    &[GAME_KIND.offered, BOARD.offered, MOVES.offered],
    build,
);

const MOVES: Opt<usize> = Opt::count("moves", OptionKind::Integer { min: 1, max: 99 });
const DEFAULT_MOVES: u32 = 5;

struct Openings {
    offers_board: bool,
    starter: Arc<Starter>,
    boards: Arc<Boards>,
    chores: Arc<Chores>,
    quota: Quota,
    /// By the board's hash and the number of moves.
    found: Cache<(String, u32), Result<Opening, OpeningError>>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Openings {
        offers_board: parts.public_url.is_some(),
        starter: parts.starter.clone(),
        boards: parts.boards.clone(),
        chores: parts.chores.clone(),
        quota: Quota::new(4, 40),
        found: Cache::new(256),
    })
}

#[async_trait]
impl Handler for Openings {
    async fn run(&self, call: &Call) -> Handled {
        match call.option(&GAME_KIND)? {
            Some(GameKind::Checkers) => open_book(call, self.offers_board).await,
            Some(GameKind::ChineseCheckers) | None => self.show_best(call).await,
        }
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        Ok(suggest::boards(call.language, &self.boards, typed))
    }
}

/// The book's first page. Its buttons are a study's, which `/review` answers.
async fn open_book(call: &Call, offers_board: bool) -> Handled {
    if call.option(&BOARD)?.is_some() || call.option(&MOVES)?.is_some() {
        return Err(Problem::BookOptions);
    }
    let easel = Easel {
        language: call.language,
        profile: &call.profile().await,
        study: &Study::of(Spot::Book(Vec::new())),
        offers_board,
    };
    call.whisper(BookLine::of(&[]).page(easel)).await
}

impl Openings {
    async fn show_best(&self, call: &Call) -> Handled {
        let start = Game::new(self.starter.board(call)?, 2, None).map_err(Problem::BadSetup)?;
        let largest = opening::largest_depth(&start, Wait::Discord);
        let depth = call
            .option(&MOVES)?
            .map_or(DEFAULT_MOVES.min(largest), |moves| {
                u32::try_from(moves).unwrap_or(u32::MAX)
            });
        if !(1..=largest).contains(&depth) {
            return Err(Problem::TooDeep(largest));
        }
        let found = self
            .search(call, start.clone(), depth)
            .await?
            .map_err(Problem::NoOpening)?;
        call.announce(best_opening(
            call.public_language().await?,
            &start,
            &found,
            &call.profile().await,
        ))
        .await
    }

    /// Those who ask for the same one share its search.
    async fn search(
        &self,
        call: &Call,
        start: Game,
        depth: u32,
    ) -> Result<Result<Opening, OpeningError>, Problem> {
        let key = (start.board().hash().to_owned(), depth);
        if let Some(found) = self.found.get(&key) {
            return Ok(found);
        }
        let slot = self.quota.take(call.who.id)?;
        let search = async {
            self.chores
                .long(&slot, move |limits| {
                    opening::best(&start, depth, &limits.stop)
                })
                .await
                .ok_or(Problem::Fault)
        };
        tokio::join!(
            self.found.get_or_insert_async(&key, search),
            call.responder.defer(false)
        )
        .0
    }
}
