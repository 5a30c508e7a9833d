//! `/opening`.

use futures::FutureExt;

use super::{Cache, Pending};
use crate::{
    engine::chinese::opening::{self, Opening, OpeningError, Wait},
    host::{
        Host,
        call::{Call, Handled, Options},
        pool::Task,
    },
    rules::chinese::Game,
    view::{Problem, opening::best_opening},
};

const DEFAULT_MOVES: u32 = 5;

/// By the board's hash and the number of moves.
pub type Openings = Cache<(String, u32), Pending<Result<Opening, OpeningError>>, 256>;

impl Host {
    pub(in crate::host) async fn opening(&self, call: &Call, options: &Options) -> Handled {
        let start = Game::new(self.board_named(options)?, 2, None).map_err(Problem::BadSetup)?;
        let largest = opening::largest_depth(&start, Wait::Discord);
        let depth = options
            .count("moves")
            .map_or(DEFAULT_MOVES.min(largest), |moves| {
                u32::try_from(moves).unwrap_or(u32::MAX)
            });
        if !(1..=largest).contains(&depth) {
            return Err(Problem::TooDeep(largest));
        }
        let key = (start.board().hash().to_owned(), depth);
        let search = match self.memory.openings.get(&key) {
            Some(search) => search,
            None => {
                let (chore, game) = (self.chore(call)?, start.clone());
                let search = self.pools.chores.run(Task::default(), move |_, limits| {
                    let _chore = chore;
                    opening::best(&game, depth, &limits.stop)
                });
                let search = search.boxed().shared();
                self.memory.openings.put(key, search.clone());
                search
            }
        };
        if search.peek().is_none() {
            call.responder.defer(false).await;
        }
        let found = search
            .await
            .ok_or(Problem::Fault)?
            .map_err(Problem::NoOpening)?;
        self.announce(
            call,
            best_opening(
                Default::default(),
                &start,
                &found,
                &self.profile(call.who.id).await,
            ),
        )
        .await
    }
}
